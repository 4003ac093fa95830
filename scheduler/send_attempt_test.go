package scheduler_test

import (
	"context"
	"errors"
	"io"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

func named(name string, l store.OutboxMessage) store.OutboxMessage {
	l.Name = name
	return l
}

func edit(name string, l store.OutboxMessage) store.OutboxMessage {
	l.Name, l.Edit = name, true
	return l
}

func withReceipt(to, text, receipt string) store.OutboxMessage {
	m := say(text)
	m.Receipt = receipt
	return format1Message(to, m)
}

func (p *fakePlatform) deliver(t *testing.T, s store.Store, messages ...store.OutboxMessage) {
	t.Helper()
	post(t, s, messages...)
	must(t, p.courier(s).Drain(t.Context()))
}

func TestDrainKeepsTheOrderOfCommitsAndIgnoresLimits(t *testing.T) {
	s, p := onFile(t), &fakePlatform{limits: perChatAndGlobal(time.Hour, time.Hour)}
	p.deliver(t, s, message("#b", "1|2"), message("@a", "3"), answer("#c"), message("#b", "4"))
	equal(t, p.transcript(), []string{"#b 1", "#b 2", "@a 3", "#c answer", "#b 4"})
}

func TestEditsReplaceTheLastPart(t *testing.T) {
	s, p := onFile(t), &fakePlatform{}
	p.deliver(t, s, named("day", message("#a", "top|ballot")), edit("day", message("#a", "top|1 vote")),
		edit("day", message("#a", "top|2 votes")))
	p.deliver(t, s, edit("day", message("#a", "top|longer|3 votes")), edit("unknown", message("#a", "a|b")))
	p.deliver(t, s, edit("day", message("#a", "closed")))
	equal(t, p.transcript(), []string{
		"#a top", "#a ballot", "#a 2 votes over 2", "#a longer over 3", "#a 3 votes",
		"#a a", "#a b", "#a closed over 5",
	})
}

func TestOnlyTheLatestNamesAreRemembered(t *testing.T) {
	s, p := onFile(t), &fakePlatform{}
	for i := range 100 {
		p.deliver(t, s, named(strconv.Itoa(i), message("#a", "day")))
	}
	p.deliver(t, s, edit("80", message("#a", "recent")), edit("0", message("#a", "old")))
	equal(t, p.transcript()[100:], []string{"#a recent over 81", "#a old"})
}

func TestARetryRepeatsNoPart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{answer: resultOnce("2", chat.Retry{Cause: io.EOF})}
		observer := &fakeObserver{}
		courier := scheduler.NewCourier(s, p, p, scheduler.Options{Log: quiet.Log, Observer: observer})
		post(t, s, message("#a", "1|2|3"), message("#b", "4"))
		equal(t, errors.Is(courier.Drain(t.Context()), io.EOF), true)
		time.Sleep(time.Second)
		must(t, courier.Drain(t.Context()))
		equal(t, p.transcript(), []string{"#a 1", "#b 4", "#a 2", "#a 3"})
		equal(t, []int64{observer.tries.Load(), observer.age.Load()}, []int64{5, int64(time.Second)})
	})
}

func TestARetriedEditIsStillAnEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{answer: resultOnce("tally", chat.Retry{})}
		post(t, s, named("day", message("#a", "top|ballot")), edit("day", message("#a", "top|tally")))
		background(t, p.courier(s).Run)
		time.Sleep(time.Minute)
		equal(t, p.transcript(), []string{"#a top", "#a ballot", "#a tally over 2"})
	})
}

func TestWhatCannotBeSentIsDroppedWithoutAReceipt(t *testing.T) {
	s, p := onFile(t), &fakePlatform{answer: resultOnce("bad", chat.Rejected{Cause: io.EOF})}
	p.deliver(t, s, withReceipt("@a", "bad|good", "rejected"), store.OutboxMessage{To: "@a", Body: []byte("{")},
		withReceipt("@a", "export", "ended"))
	equal(t, p.transcript(), []string{"@a good", "@a export"})
	equal(t, p.eventTexts(), []string{"delivered ended"})
}

func TestAFailingEngineRepeatsNoMessageAndBlocksNoQueueForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failures := map[string]int{"delivered soon": 3, "delivered never": 1000}
		s, p := onFile(t), &fakePlatform{onEvent: func(text string) error {
			failures[text]--
			if failures[text] >= 0 {
				return io.EOF
			}
			return nil
		}}
		post(t, s, withReceipt("#a", "1", "never"), withReceipt("#a", "2", "soon"))
		background(t, p.courier(s).Run)
		time.Sleep(time.Hour)
		equal(t, p.transcript(), []string{"#a 1", "#a 2"})
		equal(t, p.eventTexts(), []string{"delivered soon"})
	})
}

func TestWhatANewerReleaseStoredIsLeftForIt(t *testing.T) {
	for name, c := range map[string]struct{ body, state string }{
		"a message":                {`{"format":3,"text":[{"t":"x"}],"job":{}}`, `{"names":[{"n":"a","r":"1"}]}`},
		"a message of a new shape": {`{"text":"x","format":3}`, ``},
		"a state":                  {`{"format":2,"text":[{"t":"x"}],"job":{}}`, `{"format":3}`},
		"a state of a new shape":   {`{"format":2,"text":[{"t":"x"}]}`, `{"names":7,"format":3}`},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, p := onFile(t), &fakePlatform{}
				post(t, s, store.OutboxMessage{To: "#a", Body: []byte(c.body)}, message("#b", "other"))
				must(t, s.RestoreQueue(t.Context(), store.QueueSnapshot{To: "#a", State: []byte(c.state)}, true))
				before, _ := s.DumpQueue(t.Context(), "#a")
				equal(t, errors.Is(p.courier(s).Drain(t.Context()), chat.ErrNewerFormat), true)
				equal(t, p.runFor(t, s, time.Hour), []string{"#b other"})
				after, err := s.DumpQueue(t.Context(), "#a")
				must(t, err)
				equal(t, after, before)
			})
		})
	}
}

func TestAQueueFollowsItsChat(t *testing.T) {
	s, p := onFile(t), &fakePlatform{answer: resultOnce("2", chat.Moved{To: "new/7"})}
	p.deliver(t, s, named("day", message("#old/7", "ballot")), message("#old/7", "1|2"),
		edit("day", message("#old/7", "tally")))
	equal(t, p.transcript(), []string{"#old/7 ballot", "#old/7 1", "#new/7 2", "#new/7 tally"})
	equal(t, p.eventTexts(), []string{"moved old/7 to new/7"})
}

func TestAnUnreachableQueueWaitsAndIsReportedEachTimeItParks(t *testing.T) {
	s, p := onFile(t), &fakePlatform{}
	p.answer = func(context.Context, chat.Delivery) chat.Result { return chat.Unreachable{} }
	reopen := store.Commit{Reopen: []string{"@gm"}}
	p.deliver(t, s, message("@gm", "1"))
	p.deliver(t, s, message("@gm", "2"))
	must(t, s.Commit(t.Context(), reopen)...)
	p.deliver(t, s)
	equal(t, p.eventTexts(), []string{"unreachable @gm", "unreachable @gm"})

	// The GM says /start while a send is on its way to being refused.
	p.answer = func(ctx context.Context, _ chat.Delivery) chat.Result {
		p.answer = nil
		must(t, s.Commit(ctx, reopen)...)
		return chat.Unreachable{}
	}
	must(t, s.Commit(t.Context(), reopen)...)
	p.deliver(t, s)
	equal(t, p.transcript(), []string{"@gm 1", "@gm 2"})
	equal(t, len(p.eventTexts()), 2)
}
