package bolt

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func openAt(t *testing.T, path string) *File {
	t.Helper()
	f, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func openNew(t *testing.T) *File {
	return openAt(t, filepath.Join(t.TempDir(), "new folder", "daymarch.db"))
}

func TestSuite(t *testing.T) { storetest.Run(t, openNew(t)) }

func TestARestartKeepsTheWorkAndEndsTheLeases(t *testing.T) {
	f, now := openNew(t), time.Unix(1e9, 0)
	path := f.db.Path()
	work := store.Commit{ID: "a", Due: now, Messages: []store.OutboxMessage{{To: "x"}}}
	must(t, f.Namespace("bot").Commit(t.Context(), work)[0])
	for range 2 {
		due, _ := f.Namespace("bot").Claim(t.Context(), now, 1, time.Hour)
		q, _, _ := f.Namespace("bot").Take(t.Context(), store.UrgentFirst, time.Hour)
		if err := f.Close(); len(due) != 1 || q == nil || err != nil {
			t.Fatalf("claimed %v, took %v, closed with %v", due, q, err)
		}
		f = openAt(t, path)
	}
}

func TestASecondOpenIsRefused(t *testing.T) {
	path := openNew(t).db.Path()
	if _, err := Open(path); !errors.Is(err, ErrInUse) || !strings.Contains(err.Error(), path) {
		t.Fatalf("got %v", err)
	}
}

func TestAThrowawaySaysSoAndLeavesNothing(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	f, err := Throwaway()
	if err != nil {
		t.Fatal(err)
	}
	if f.Check(t.Context())[0].Problem == "" || openNew(t).Check(t.Context())[0].Problem != "" {
		t.Error("only the throwaway should have a problem")
	}
	path := f.db.Path()
	if err := f.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(path); !os.IsNotExist(err) {
		t.Errorf("the file is still there: %v", err)
	}
}

func TestAFailedWriteIsUndoneAndSparesItsGroup(t *testing.T) {
	s := openNew(t).Namespace("bot")
	tooLong := store.Commit{ID: "bad", Link: []string{strings.Repeat("k", 1<<16)}}
	errs := s.Commit(t.Context(), store.Commit{ID: "a"}, tooLong, store.Commit{ID: "b"})
	ids, _ := s.IDs(t.Context())
	if errs[0] != nil || !errors.Is(errs[1], store.ErrDamaged) || errs[2] != nil || fmt.Sprint(ids) != "[a b]" {
		t.Fatalf("errors %v, records %v", errs, ids)
	}
}

func TestAQueuesMetadataKeepsItsStoredFormAndItsDamageIsNoOutage(t *testing.T) {
	const stored = `{"head":1,"urgent":2,"parked":true,"reopens":3,"memo":"e30="}`
	n := openNew(t).namespace("bot")
	must(t, n.write(t.Context(), func(tx *namespaceTx) error {
		tx.put(messagesBucket, messageKey("x", 1), []byte("message"))
		tx.put(queuesBucket, groupKey("x", ""), []byte(stored))
		tx.put(queuesBucket, groupKey("damaged", ""), []byte("{"))
		tx.editQueue("x", func(*queueMeta) {})
		if got := string(tx.get(queuesBucket, groupKey("x", ""))); got != stored {
			t.Errorf("it was written back as %s", got)
		}
		return nil
	}))
	if err := n.Commit(t.Context(), store.Commit{Reopen: []string{"damaged"}})[0]; !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestOldInputsAreCleared(t *testing.T) {
	n := openNew(t).namespace("bot")
	for day := range 30 {
		n.Commit(t.Context(), store.Commit{Input: fmt.Sprint(day), At: time.Unix(1e9, 0).AddDate(0, 0, day)})
	}
	var kept []string
	err := n.read(t.Context(), func(t *namespaceTx) {
		kept = append(t.names(inputsBucket, nil), t.names(expiriesBucket, nil)...)
	})
	if err != nil || len(kept) != 4 {
		t.Fatalf("kept %q, %v", kept, err)
	}
}

func TestIdleLimitersAreDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newRateLimiter()
		_ = a.Pause(t.Context(), "idle", time.Second)
		_, _, _ = a.Reserve(t.Context(), chat.Limit{Key: "idle", Every: time.Second}, 0)
		_, _, _ = a.Reserve(t.Context(), chat.Limit{Key: "spent", Every: time.Hour}, 0)
		time.Sleep(sweepEvery)
		wait, _ := a.Peek(t.Context(), chat.Limit{Key: "spent", Every: time.Hour})
		if len(a.limiters) != 1 || len(a.pauses) != 0 || wait == 0 {
			t.Fatalf("limiters %v, pauses %v, wait %v", a.limiters, a.pauses, wait)
		}
	})
}
