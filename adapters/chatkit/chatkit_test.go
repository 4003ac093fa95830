package chatkit

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestWorkWaitsOnlyForItsOwnQueues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queues
		first, started := q.Join("#a", "@ann"), make(chan string, 4)
		start := func(name string, addresses ...chat.Address) {
			ticket := q.Join(addresses...)
			go func() {
				defer ticket.Done()
				ticket.Wait()
				started <- name
			}()
		}
		start("same person", "#b", "@ann")
		start("behind that", "#b", "#b")
		start("unrelated", "#c")
		synctest.Wait()
		if len(started) != 1 || <-started != "unrelated" {
			t.Fatal("work began out of turn, or unrelated work waited")
		}
		first.Done()
		synctest.Wait()
		if got := []string{<-started, <-started}; got[0] != "same person" || len(q.last) > 0 {
			t.Errorf("then came %q, and %d queues are left", got, len(q.last))
		}
	})
}

func TestRetryWaitsAsToldAndReturnsTheLastError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		passing, tooFast, lasting := errors.New("passing"), errors.New("too fast"), errors.New("lasting")
		var waits []time.Duration
		retry := Retry{
			FirstWait: time.Second, MaxWait: 3 * time.Second,
			If:         func(err error) bool { return !errors.Is(err, lasting) },
			RetryAfter: func(err error) time.Duration { return map[error]time.Duration{tooFast: time.Hour}[err] },
			BeforeWait: func(_ error, wait time.Duration) { waits = append(waits, wait) },
		}
		errs := []error{passing, passing, passing, tooFast, lasting, nil}
		err := retry.Do(t.Context(), func() error { return errs[len(waits)] })
		want := []time.Duration{time.Second, 2 * time.Second, 3 * time.Second, time.Hour}
		if !errors.Is(err, lasting) || !slices.Equal(waits, want) {
			t.Errorf("got %v after the waits %v", err, waits)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if err := retry.Do(ctx, func() error { return tooFast }); !errors.Is(err, tooFast) {
			t.Errorf("when the context ended, got %v", err)
		}
	})
}

func TestRetryOutageOutlastsAnyOutageThatEndsInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for outage, succeeds := range map[time.Duration]bool{time.Minute: true, 2 * time.Minute: false} {
			began, warnings := time.Now(), 0
			err := RetryOutage(t.Context(), began.Add(time.Minute), func(error) { warnings++ }, func() error {
				if time.Since(began) <= outage {
					return chat.ErrUnavailable
				}
				return nil
			})
			if (err == nil) != succeeds || warnings != 1 {
				t.Errorf("an outage of %v gave %v and %d warnings", outage, err, warnings)
			}
		}
	})
}

func TestAPanicInTheHandlerIsAnErrorAndFreesItsSlot(t *testing.T) {
	buggy := chattest.HandlerFunc(func(context.Context, chat.Input) (chat.Reply, error) { panic("a bug") })
	inbox := NewInbox(buggy, time.Minute)
	for range MaxConcurrent + 1 {
		if _, err := inbox.Handle(t.Context(), chat.Input{}); err == nil || !strings.Contains(err.Error(), "a bug") {
			t.Fatal(err)
		}
	}
}

func TestRedactRemovesSecretsAndPaths(t *testing.T) {
	got := Secrets{"", "sesame"}.Redact(`Post "https://example.org/hooks/T1?x=y": sesame was refused`)
	if got != `Post "https://example.org": [secret] was refused` {
		t.Error(got)
	}
}

func TestACacheIsBoundedInSizeAndTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCache[int, int](time.Hour)
		const latest = cacheCapacity + 99
		for i := range latest + 1 {
			c.Set(i, i)
		}
		time.Sleep(40 * time.Minute)
		if got, ok := c.Get(latest); c.items.Len() != cacheCapacity || !ok {
			t.Errorf("%d entries, and the latest is %d", c.items.Len(), got)
		}
		time.Sleep(40 * time.Minute)
		if _, ok := c.Get(latest); ok {
			t.Error("an entry outlived its time")
		}
	})
}
