package redis

import (
	"context"
	"errors"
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

// fullCommit touches every kind of key.
func fullCommit(from store.Version) store.Commit {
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
		must(t, err)
		if q == nil {
			return count
		}
		must(t, s.Settle(t.Context(), q, store.Outcome{Done: true}))
	}
}

// resendHook sends each command again after it has landed, as a client does when the reply is lost.
type resendHook struct{ between func() }

func (resendHook) DialHook(next goredis.DialHook) goredis.DialHook { return next }

func (resendHook) ProcessPipelineHook(next goredis.ProcessPipelineHook) goredis.ProcessPipelineHook {
	return next
}

func (r resendHook) ProcessHook(next goredis.ProcessHook) goredis.ProcessHook {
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
	resending, other := connect(t, url), connect(t, url).Namespace("bot")
	resending.client.AddHook(resendHook{between: func() { must(t, other.Commit(t.Context(), fullCommit(1))...) }})
	messagesOnly := store.Commit{Messages: fullCommit(0).Messages}
	must(t, resending.Namespace("bot").Commit(t.Context(), fullCommit(0), messagesOnly)...)
	if v, messages := version(t, other), deliverAll(t, other); v != 2 || messages != 3 {
		t.Errorf("version %d with %d messages", v, messages)
	}
}

func TestCommitsSurviveAFlushOfScriptsAndAKill(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := connect(t, server.URL()).Namespace("bot")
	must(t, s.Commit(t.Context(), fullCommit(0))...)
	must(t, server.Client().ScriptFlush(t.Context()).Err())
	must(t, s.Commit(t.Context(), fullCommit(1))...)
	server.Restart()
	must(t, s.Commit(t.Context(), fullCommit(2))...)
	if messages := deliverAll(t, s); messages != 3 {
		t.Errorf("%d messages", messages)
	}
}

func TestAFullRedisRefusesWholeCommitsAndStillEmptiesTheOutbox(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s, admin := connect(t, server.URL()).Namespace("bot"), server.Client()
	must(t, s.Commit(t.Context(), fullCommit(0))...)
	must(t, admin.ConfigSet(t.Context(), "maxmemory", "1").Err())
	for _, err := range []error{
		s.Commit(t.Context(), fullCommit(1))[0],
		s.Commit(t.Context(), store.Commit{ID: "a", Version: 1})[0],
		s.Restore(t.Context(), store.Snapshot{Record: store.Record{ID: "a"}}, true),
	} {
		if err == nil || !strings.Contains(err.Error(), "OOM") || isDamage(err) {
			t.Errorf("got %v", err)
		}
	}
	if messages := deliverAll(t, s); messages != 1 {
		t.Errorf("%d messages", messages)
	}
	must(t, admin.ConfigSet(t.Context(), "maxmemory", "0").Err())
	must(t, s.Commit(t.Context(), fullCommit(1))...)
}

func TestAKeyOfTheWrongTypeStopsACommitBeforeItWrites(t *testing.T) {
	t.Parallel()
	db := connect(t, redistest.URL(t))
	keys := []string{"record:a", "link:ann", "link:chat", "due", "inputs", "seq", "queue:x", "box:x", "urgent"}
	for _, key := range keys {
		n := db.namespace(key)
		must(t, db.client.RPush(t.Context(), n.prefix+key, "stranger").Err())
		if err := n.Commit(t.Context(), fullCommit(0))[0]; !isDamage(err) {
			t.Errorf("a damaged %s gave %v", key, err)
		}
		must(t, db.client.Del(t.Context(), n.prefix+key, n.prefix+"seq").Err())
		if left := db.client.Keys(t.Context(), n.prefix+"*").Val(); len(left) > 0 {
			t.Errorf("with a damaged %s, it wrote %v", key, left)
		}
	}
}

func isDamage(err error) bool { return errors.Is(err, store.ErrDamaged) }

func TestADamagedKeyIsNoOutageAndSparesOtherRecords(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), connect(t, redistest.Start(t).URL())
	load := func(s store.Records) error { _, err := s.Load(ctx, "a"); return err }
	find := func(s store.Records) error { _, err := s.Find(ctx, "chat"); return err }
	parts := func(s store.Records) error { _, err := s.Parts(ctx, store.PartKeys("a", "day")...); return err }
	commit := func(s store.Records) error { return s.Commit(ctx, fullCommit(1))[0] }
	type calls = []func(store.Records) error
	for name, c := range map[string]struct {
		command, key string
		args         []any
		failing      calls
	}{
		"a record of the wrong type": {"set", "record:a", []any{"x"}, calls{load, find, parts, commit}},
		"a link of the wrong type":   {"set", "link:chat", []any{"x"}, calls{find, commit}},
		"a version that is a word":   {"hset", "record:a", []any{"v", "x"}, calls{load, find}},
		"a counter that is a word":   {"set", "seq", []any{"x"}, calls{commit}},
	} {
		n := db.namespace(name)
		must(t, n.Commit(ctx, fullCommit(0))...)
		must(t, db.client.Do(ctx, append([]any{c.command, n.prefix + c.key}, c.args...)...).Err())
		for i, call := range c.failing {
			if err := call(n); !isDamage(err) {
				t.Errorf("with %s, call %d gave %v", name, i, err)
			}
		}
		must(t, n.Commit(ctx, store.Commit{ID: "b"})...)
	}
}

func TestAReadOnlyOrDeadRedisIsAnOutage(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := connect(t, server.URL()).Namespace("bot")
	for _, breakIt := range []func(){
		func() { must(t, server.Client().ConfigSet(t.Context(), "min-replicas-to-write", "1").Err()) },
		server.Kill,
	} {
		breakIt()
		if err := s.Commit(t.Context(), fullCommit(0))[0]; err == nil || isDamage(err) {
			t.Errorf("got %v", err)
		}
	}
}

func TestLittleIsLeftBehind(t *testing.T) {
	t.Parallel()
	n := connect(t, redistest.URL(t)).namespace("bot")
	for from := range store.Version(30) {
		must(t, n.Commit(t.Context(), fullCommit(from))...)
	}
	must(t, n.Commit(t.Context(), store.Commit{ID: "a", Version: 30, Delete: true})...)
	deliverAll(t, n)
	for _, key := range n.client.Keys(t.Context(), "*").Val() {
		name := strings.TrimPrefix(key, n.prefix)
		if name != "seq" && name != "inputs" && n.client.TTL(t.Context(), key).Val() < 0 {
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
	cutOff, err := Open(t.Context(), url)
	must(t, err)
	first, second := cutOff.namespace("bot"), connect(t, url).namespace("bot")
	first.namedLeaseDuration, second.namedLeaseDuration = time.Second, time.Second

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
	must(t, cutOff.Close())
	must(t, second.Hold(ctx, "poll", func(context.Context) error {
		third := namedLease{namespace: second, name: "poll", token: "third"}
		othersFor, err := third.acquire(ctx, time.Second)
		if othersFor == 0 || err != nil {
			t.Errorf("a third process got the lease (%v)", err)
		}
		return nil
	}))
	storetest.Eventually(t, "the first holder to stop", func() bool { return !working.Load() })
	stop()
	must(t, <-ended)
}
