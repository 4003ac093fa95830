package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// trustSetting is shared by serve and doctor.
type trustSetting struct {
	TrustRedis bool `var:"DAYMARCH_TRUST_REDIS" help:"Run even on a Redis that seems to evict or not to persist."`
}

const trustHint = "If this Redis keeps its data safe in some other way, set DAYMARCH_TRUST_REDIS=1."

// checkDurability says whether the store will keep its data. Of a trusted Redis it gives only advice.
func (t trustSetting) checkDurability(ctx context.Context, db store.Database) []chat.Finding {
	findings := db.Check(ctx)
	if _, isRedis := db.(*redis.Database); isRedis && t.TrustRedis {
		for i := range findings {
			findings[i].Advice = true
		}
	}
	return findings
}

// isProblem reports whether a finding is a problem, and more than advice.
func isProblem(f chat.Finding) bool { return f.Problem != "" && !f.Advice }

// refuseUnsafeRedis returns an error, with the remedies, if the findings show that Redis can lose campaigns.
func refuseUnsafeRedis(db store.Database, findings []chat.Finding) error {
	if _, isRedis := db.(*redis.Database); !isRedis || !slices.ContainsFunc(findings, isProblem) {
		return nil
	}
	var text strings.Builder
	printFindings(&text, slices.DeleteFunc(slices.Clone(findings), func(f chat.Finding) bool { return !isProblem(f) }))
	return fmt.Errorf("this Redis can lose campaigns, so the bot was not started.\n%s%s", &text, trustHint)
}

// trialFinding is the finding for a trial of the store that ended with err.
func trialFinding(db store.Database, subject string, err error) chat.Finding {
	f := chat.Finding{Subject: subject}
	if err == nil {
		return f
	}
	f.Problem = fmt.Sprintf("It failed: %v", err)
	if _, isRedis := db.(*redis.Database); isRedis {
		f.Remedy = redis.Remedy(err)
	} else if !errors.Is(err, bolt.ErrDamaged) { // which gives its own
		f.Remedy = "Check that the data file's disk has room and is not read-only."
	}
	return f
}

// trialPrefix begins the name of a namespace that doctor makes and deletes.
const trialPrefix = "doctor:"

// tryStore does what serve does to a store, in a namespace of its own.
func tryStore(ctx context.Context, db store.Database, now time.Time) (err error) {
	name := trialPrefix + rand.Text()
	if err := db.Probe(ctx, name); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Drop(context.WithoutCancel(ctx), name)) }()
	s, value := db.Namespace(name), []byte(name)
	commit := store.Commit{
		ID: "trial", State: value, Due: now, At: now, Input: "trial", Own: "trial",
		Messages: []store.OutboxMessage{{To: "trial", Body: value}},
	}
	if err := s.Commit(ctx, commit)[0]; err != nil {
		return err
	}
	due, err := s.Claim(ctx, now.Add(time.Second), 1, time.Minute)
	if err != nil {
		return err
	}
	queue, _, err := s.Take(ctx, store.UrgentFirst, time.Minute)
	if err != nil {
		return err
	}
	if len(due) != 1 || queue == nil || !bytes.Equal(due[0].State, value) || !bytes.Equal(queue.Head.Body, value) {
		return errors.New("what was written does not read back")
	}
	if _, _, err := s.Reserve(ctx, chat.Limit{Key: "trial", Every: time.Second}, 0); err != nil {
		return err
	}
	return s.Settle(ctx, queue, store.Outcome{Done: true})
}
