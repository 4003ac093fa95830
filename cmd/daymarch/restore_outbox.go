package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// outboxPlan is how one namespace's queues are restored.
//
// A store that has the backup's campaigns, and is not behind it, is the one that the backup
// was made from. It has sent the backup's messages or still holds them, so they are left out.
type outboxPlan struct {
	// lastSeq is the highest sequence number in the backup.
	lastSeq uint64
	// known is set if the store has one of the backup's campaigns, and newer if
	// an older version of one is about to be overwritten.
	known, newer bool
	// base is added to each sequence number, once reserved is set. In a new store it is 0,
	// so that a queue's state still says how much of a long message has been sent.
	base     uint64
	reserved bool
	// unparked lists the queues that had messages and were not parked.
	unparked []string
}

// outboxPlans holds a plan for each namespace.
type outboxPlans map[string]*outboxPlan

func (plans outboxPlans) of(namespace string) *outboxPlan {
	if plans[namespace] == nil {
		plans[namespace] = new(outboxPlan)
	}
	return plans[namespace]
}

// reopen lets the restored messages be sent, once their campaigns are back.
func (plans outboxPlans) reopen(ctx context.Context, db store.Database, now time.Time) error {
	for namespace, plan := range plans {
		for queues := range slices.Chunk(plan.unparked, reopensAtOnce) {
			if err := db.Namespace(namespace).Commit(ctx, store.Commit{Reopen: queues, At: now})[0]; err != nil {
				return err
			}
		}
	}
	return nil
}

const reopensAtOnce = 1000

// scan is called for every entry before any is restored.
func (p *outboxPlan) scan(e backupEntry) {
	q := e.Queue
	if q == nil || len(q.Messages) == 0 {
		return
	}
	p.lastSeq = max(p.lastSeq, q.Messages[len(q.Messages)-1].Seq)
	if !q.Parked {
		p.unparked = append(p.unparked, q.To)
	}
}

// compare is called for every campaign of the namespace before any queue is restored.
func (p *outboxPlan) compare(ctx context.Context, s store.Records, e backupEntry, overwrite bool) error {
	stored, err := s.Load(ctx, e.ID)
	if stored.Version > 0 {
		p.known = true
		p.newer = p.newer || overwrite && stored.Version < e.Version
	}
	return err
}

// prepare returns a queue with only the messages that are to be restored, under reserved numbers.
// It is parked, so that a serve which is running sends no message before its campaign is back.
func (p *outboxPlan) prepare(ctx context.Context, s store.Archive, q store.QueueSnapshot) (store.QueueSnapshot, error) {
	if len(q.Messages) == 0 || p.known && !p.newer {
		return store.QueueSnapshot{To: q.To, State: q.State}, nil
	}
	stored, err := s.DumpQueue(ctx, q.To)
	if err == nil && !p.reserved {
		p.base, err = s.ReserveSeqs(ctx, p.lastSeq)
		p.reserved = true
	}
	waiting := map[string]int{}
	for _, message := range stored.Messages {
		waiting[string(message.Packed)]++
	}
	prepared := store.QueueSnapshot{To: q.To, Parked: true, State: q.State}
	for _, message := range q.Messages {
		if waiting[string(message.Packed)] > 0 { // an earlier restore put it there
			waiting[string(message.Packed)]--
			continue
		}
		if message.Seq <= q.LastUrgent {
			prepared.LastUrgent = p.base + message.Seq
		}
		message.Seq += p.base
		prepared.Messages = append(prepared.Messages, message)
	}
	return prepared, err
}

// restoreInputs has a store remember inputs, so that one which a platform sends again is not acted on twice.
func restoreInputs(ctx context.Context, s store.Records, inputs []entryInput) error {
	commits := make([]store.Commit, len(inputs))
	for i, input := range inputs {
		commits[i] = store.Commit{Input: input.ID, At: input.At}
	}
	for _, err := range s.Commit(ctx, commits...) {
		if err != nil && !errors.Is(err, store.ErrRepeat) {
			return err
		}
	}
	return nil
}
