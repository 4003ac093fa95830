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
	message := say(text)
	message.Receipt = receipt
	return letterOf(to, message)
}

func (p *platform) deliver(t *testing.T, s store.Store, letters ...store.OutboxMessage) {
	t.Helper()
	post(t, s, letters...)
	must(t, p.courier(s).Drain(t.Context()))
}

func TestDrainKeepsTheOrderOfCommitsAndIgnoresLimits(t *testing.T) {
	s, p := onFile(t), &platform{limits: eachAndAll(time.Hour, time.Hour)}
	p.deliver(t, s, letter("#b", "1|2"), letter("@a", "3"), answer("#c"), letter("#b", "4"))
	equal(t, p.transcript(), []string{"#b 1", "#b 2", "@a 3", "#c answer", "#b 4"})
}

func TestEditsReplaceTheLastPart(t *testing.T) {
	s, p := onFile(t), &platform{}
	p.deliver(t, s, named("day", letter("#a", "top|ballot")), edit("day", letter("#a", "top|1 vote")), edit("day", letter("#a", "top|2 votes")))
	p.deliver(t, s, edit("day", letter("#a", "top|longer|3 votes")), edit("unknown", letter("#a", "a|b")))
	p.deliver(t, s, edit("day", letter("#a", "closed")))
	equal(t, p.transcript(), []string{
		"#a top", "#a ballot", "#a 2 votes over 2", "#a longer over 3", "#a 3 votes", "#a a", "#a b", "#a closed over 5",
	})
}

func TestOnlyTheLatestNamesAreRemembered(t *testing.T) {
	s, p := onFile(t), &platform{}
	for i := range 100 {
		p.deliver(t, s, named(strconv.Itoa(i), letter("#a", "day")))
	}
	p.deliver(t, s, edit("80", letter("#a", "recent")), edit("0", letter("#a", "old")))
	equal(t, p.transcript()[100:], []string{"#a recent over 81", "#a old"})
}

func TestARetryRepeatsNoPart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{answer: once("2", chat.Retry{Cause: io.EOF})}
		observer := &tally{}
		courier := scheduler.NewCourier(s, p, p, scheduler.Options{Log: quiet.Log, Observer: observer})
		post(t, s, letter("#a", "1|2|3"), letter("#b", "4"))
		equal(t, errors.Is(courier.Drain(t.Context()), io.EOF), true)
		time.Sleep(time.Second)
		must(t, courier.Drain(t.Context()))
		equal(t, p.transcript(), []string{"#a 1", "#b 4", "#a 2", "#a 3"})
		equal(t, []int64{observer.tries.Load(), observer.age.Load()}, []int64{5, int64(time.Second)})
	})
}

func TestARetriedEditIsStillAnEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{answer: once("tally", chat.Retry{})}
		post(t, s, named("day", letter("#a", "top|ballot")), edit("day", letter("#a", "top|tally")))
		background(t, p.courier(s).Run)
		time.Sleep(time.Minute)
		equal(t, p.transcript(), []string{"#a top", "#a ballot", "#a tally over 2"})
	})
}

func TestWhatCannotBeSentIsDroppedWithoutAReceipt(t *testing.T) {
	s, p := onFile(t), &platform{answer: once("bad", chat.Rejected{Cause: io.EOF})}
	p.deliver(t, s, withReceipt("@a", "bad|good", "spoilt"), store.OutboxMessage{To: "@a", Body: []byte("{")}, withReceipt("@a", "export", "ended"))
	equal(t, p.transcript(), []string{"@a good", "@a export"})
	equal(t, p.eventTexts(), []string{"delivered ended"})
}

func TestAFailingHandlerRepeatsNoMessageAndBlocksNoQueueForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failures := map[string]int{"delivered soon": 3, "delivered never": 1000}
		s, p := onFile(t), &platform{onEvent: func(text string) error {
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

func TestAQueueFollowsItsChat(t *testing.T) {
	s, p := onFile(t), &platform{answer: once("2", chat.Moved{To: "new/7"})}
	p.deliver(t, s, named("day", letter("#old/7", "ballot")), letter("#old/7", "1|2"), edit("day", letter("#old/7", "tally")))
	equal(t, p.transcript(), []string{"#old/7 ballot", "#old/7 1", "#new/7 2", "#new/7 tally"})
	equal(t, p.eventTexts(), []string{"moved old/7 to new/7"})
}

func TestAnUnreachableQueueWaitsAndIsReportedEachTimeItParks(t *testing.T) {
	s, p := onFile(t), &platform{answer: func(context.Context, chat.Delivery) chat.Result { return chat.Unreachable{} }}
	reopen := store.Commit{Reopen: []string{"@gm"}}
	p.deliver(t, s, letter("@gm", "1"))
	p.deliver(t, s, letter("@gm", "2"))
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
