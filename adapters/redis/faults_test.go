package redis

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/store"
)

// step is a commit that touches every kind of key.
func step(from store.Version) store.Commit {
	at := time.Unix(1e9, 0).AddDate(0, 0, int(from))
	return store.Commit{
		ID: "a", Version: from, State: []byte("state"), Due: at, At: at, Input: fmt.Sprint("tap ", from),
		Parts: []store.Part{{Name: "day", Data: []byte("rain")}}, Link: []string{"ann"}, Own: "chat",
		Messages: []store.OutboxMessage{{To: "x", Urgent: true, Body: []byte("report")}},
	}
}

func deliverAll(t *testing.T, s store.Outbox) (count int) {
	t.Helper()
	for ; ; count++ {
		q, _, err := s.Take(t.Context(), store.UrgentFirst, time.Hour)
		if must(t, err); q == nil {
			return count
		}
		must(t, s.Settle(t.Context(), q, store.Outcome{Done: true}))
	}
}

// resend sends each command again after it has landed, as a client does when the reply is lost.
type resend struct{ between func() }

func (resend) DialHook(next goredis.DialHook) goredis.DialHook { return next }

func (resend) ProcessPipelineHook(next goredis.ProcessPipelineHook) goredis.ProcessPipelineHook {
	return next
}

func (r resend) ProcessHook(next goredis.ProcessHook) goredis.ProcessHook {
	return func(ctx context.Context, cmd goredis.Cmder) error {
		if err := next(ctx, cmd); err != nil || !strings.HasPrefix(cmd.Name(), "eval") {
			return err
		}
		r.between()
		return next(ctx, cmd)
	}
}

func TestAResentCommitSucceedsOnce(t *testing.T) {
	t.Parallel()
	url := redistest.URL(t)
	unlucky, other := connect(t, url), connect(t, url).Namespace("bot")
	unlucky.client.AddHook(resend{between: func() { must(t, other.Commit(t.Context(), step(1))...) }})
	must(t, unlucky.Namespace("bot").Commit(t.Context(), step(0), store.Commit{Messages: step(0).Messages})...)
	if v, letters := version(t, other), deliverAll(t, other); v != 2 || letters != 3 {
		t.Errorf("version %d with %d letters", v, letters)
	}
}

func TestCommitsSurviveAFlushOfScriptsAndAKill(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := connect(t, server.URL()).Namespace("bot")
	must(t, s.Commit(t.Context(), step(0))...)
	must(t, server.Client().ScriptFlush(t.Context()).Err())
	must(t, s.Commit(t.Context(), step(1))...)
	server.Restart()
	must(t, s.Commit(t.Context(), step(2))...)
	if letters := deliverAll(t, s); letters != 3 {
		t.Errorf("%d letters", letters)
	}
}

func TestAFullRedisRefusesWholeCommitsAndStillEmptiesTheOutbox(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s, admin := connect(t, server.URL()).Namespace("bot"), server.Client()
	must(t, s.Commit(t.Context(), step(0))...)
	must(t, admin.ConfigSet(t.Context(), "maxmemory", "1").Err())
	for _, err := range []error{
		s.Commit(t.Context(), step(1))[0],
		s.Commit(t.Context(), store.Commit{ID: "a", Version: 1})[0],
		s.Restore(t.Context(), store.Snapshot{Record: store.Record{ID: "a"}}, true),
	} {
		if err == nil || !strings.Contains(err.Error(), "OOM") {
			t.Errorf("got %v", err)
		}
	}
	if letters := deliverAll(t, s); letters != 1 {
		t.Errorf("%d letters", letters)
	}
	must(t, admin.ConfigSet(t.Context(), "maxmemory", "0").Err())
	must(t, s.Commit(t.Context(), step(1))...)
}

func TestAKeyOfTheWrongTypeStopsACommitBeforeItWrites(t *testing.T) {
	t.Parallel()
	db := connect(t, redistest.URL(t))
	for _, key := range []string{"record:a", "link:ann", "link:chat", "due", "inputs", "seq", "queue:x", "box:x", "urgent"} {
		n := db.namespace(key)
		must(t, db.client.RPush(t.Context(), n.prefix+key, "stranger").Err())
		if n.Commit(t.Context(), step(0))[0] == nil {
			t.Errorf("a damaged %s went unnoticed", key)
		}
		must(t, db.client.Del(t.Context(), n.prefix+key, n.prefix+"seq").Err())
		if left := db.client.Keys(t.Context(), n.prefix+"*").Val(); len(left) > 0 {
			t.Errorf("with a damaged %s, it wrote %v", key, left)
		}
	}
}

func TestLittleIsLeftBehind(t *testing.T) {
	t.Parallel()
	n := connect(t, redistest.URL(t)).namespace("bot")
	for from := range store.Version(30) {
		must(t, n.Commit(t.Context(), step(from))...)
	}
	must(t, n.Commit(t.Context(), store.Commit{ID: "a", Version: 30, Delete: true})...)
	deliverAll(t, n)
	for _, key := range n.client.Keys(t.Context(), "*").Val() {
		if name := strings.TrimPrefix(key, n.prefix); name != "seq" && name != "inputs" && n.client.TTL(t.Context(), key).Val() < 0 {
			t.Errorf("%s stays for ever", name)
		}
	}
	if inputs := n.client.ZCard(t.Context(), n.prefix+"inputs").Val(); inputs != 2 {
		t.Errorf("%d inputs are remembered", inputs)
	}
}

func TestALeasePassesOnWhenItsHolderIsCutOff(t *testing.T) {
	t.Parallel()
	url := redistest.URL(t)
	doomed, err := Open(t.Context(), url)
	must(t, err)
	first, second := doomed.namespace("bot"), connect(t, url).namespace("bot")
	first.holdFor, second.holdFor = time.Second, time.Second

	ctx, stop := context.WithCancel(t.Context())
	var working atomic.Bool
	ended := make(chan error)
	go func() {
		ended <- first.Hold(ctx, "poll", func(ctx context.Context) error {
			working.Store(true)
			<-ctx.Done()
			working.Store(false)
			return ctx.Err()
		})
	}()
	storetest.Eventually(t, "the first holder", working.Load)
	must(t, doomed.Close())
	must(t, second.Hold(ctx, "poll", func(context.Context) error {
		if mine, err := (hold{namespace: second, name: "poll", token: "third"}).ask(ctx, time.Second); mine || err != nil {
			t.Errorf("a third bidder got %v, %v", mine, err)
		}
		return nil
	}))
	storetest.Eventually(t, "the first holder to stop", func() bool { return !working.Load() })
	stop()
	must(t, <-ended)
}
