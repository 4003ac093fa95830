package storetest

import (
	"fmt"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func message(to, body string) store.OutboxMessage {
	return store.OutboxMessage{To: to, Body: []byte(body)}
}

func urgent(to, body string) store.OutboxMessage {
	return store.OutboxMessage{To: to, Body: []byte(body), Urgent: true}
}

func (f *fixture) post(messages ...store.OutboxMessage) {
	f.Helper()
	f.commit(store.Commit{At: noon, Messages: messages})
}

func (f *fixture) take(order store.Order) *store.Queue {
	f.Helper()
	q, _, err := f.s.Take(f.Context(), order, longLease)
	f.must(err)
	return q
}

func (f *fixture) settle(q *store.Queue, outcome store.Outcome) {
	f.Helper()
	f.must(f.s.Settle(f.Context(), q, outcome))
}

// drain delivers all that is ready, and lists it as "to:body".
func (f *fixture) drain(order store.Order) (sent []string) {
	f.Helper()
	for q := f.take(order); q != nil; q = f.take(order) {
		sent = append(sent, q.Head.To+":"+string(q.Head.Body))
		f.settle(q, store.Outcome{Done: true, State: q.State})
	}
	return sent
}

func (f *fixture) queues() []string {
	f.Helper()
	queues, err := f.s.Queues(f.Context())
	f.must(err)
	return queues
}

func queuesInOrder(f *fixture) {
	first := store.OutboxMessage{To: "y", Name: "ballot", Edit: true, Urgent: true, Body: []byte("1")}
	f.post(first, message("x", "2"), message("y", "3"), message("x", "same"), message("x", "same"))
	q := f.take(store.AsCommitted)
	f.equal("head", q.Head, store.QueuedMessage{OutboxMessage: first, At: noon})
	f.equal("while y is leased", f.drain(store.AsCommitted), []string{"x:2", "x:same", "x:same"})
	f.settle(q, store.Outcome{Done: true, State: []byte("state")})
	f.equal("afterwards", f.drain(store.AsCommitted), []string{"y:3"})
	f.equal("kept", f.queues(), []string{"y"})
	f.post(message("y", "4"))
	f.equal("state", string(f.take(store.AsCommitted).State), "state")
}

func urgentFirst(f *fixture) {
	messages := []store.OutboxMessage{
		message("x", "1"), message("y", "2"), urgent("y", "3"), message("y", "4"), urgent("z", "5"),
	}
	f.post(messages...)
	f.equal("urgent first", f.drain(store.UrgentFirst), []string{"y:2", "y:3", "z:5", "x:1", "y:4"})
	f.post(messages...)
	f.equal("as committed", f.drain(store.AsCommitted), []string{"x:1", "y:2", "y:3", "y:4", "z:5"})
}

func editsCoalesce(f *fixture) {
	named := func(name, body string, edit bool) store.OutboxMessage {
		return store.OutboxMessage{To: "x", Name: name, Edit: edit, Body: []byte(body)}
	}
	f.post(named("a", "in flight", true))
	q := f.take(store.AsCommitted)
	f.post(named("a", "stale", true), named("ab", "other", true), named("a", "closed", true))
	f.post(named("a", "new", false), named("a", "stale", true), named("a", "tally", true))
	f.settle(q, store.Outcome{Done: true})
	f.equal("sent", f.drain(store.AsCommitted), []string{"x:other", "x:closed", "x:new", "x:tally"})
}

func queuePassesOn(f *fixture) {
	f.post(message("x", "1"), message("x", "2"))
	frozen, _, err := f.s.Take(f.Context(), store.UrgentFirst, shortLease)
	f.must(err)
	var successor *store.Queue
	Eventually(f, "the lease to end", func() bool {
		successor = f.take(store.UrgentFirst)
		return successor != nil
	})
	f.equal("late settle", f.s.Settle(f.Context(), frozen, store.Outcome{Done: true}), store.ErrLeaseLost)
	_, err = f.s.Renew(f.Context(), frozen, longLease)
	f.equal("late renewal", err, store.ErrLeaseLost)

	_, err = f.s.Renew(f.Context(), successor, 3*longLease)
	f.must(err)
	_, wait, err := f.s.Take(f.Context(), store.UrgentFirst, longLease)
	f.must(err)
	f.equal("renewed", wait > 2*longLease, true)
	f.settle(successor, store.Outcome{})
	f.equal("sent", f.drain(store.AsCommitted), []string{"x:1", "x:2"})
}

func queueWaits(f *fixture) {
	f.post(message("told", "1"), message("paced", "2"), message("brief", "3"))
	f.settle(f.take(store.AsCommitted), store.Outcome{Wait: longLease})
	f.settle(f.take(store.AsCommitted), store.Outcome{Wait: longLease, UnlessUrgent: true})
	f.settle(f.take(store.AsCommitted), store.Outcome{Wait: shortLease, UnlessUrgent: true})
	Eventually(f, "the wait to end", func() bool { return len(f.drain(store.AsCommitted)) == 1 })
	answers := []store.OutboxMessage{urgent("told", "4"), urgent("paced", "5")}
	f.commit(store.Commit{Messages: answers, Reopen: []string{"told"}})
	f.equal("sent", f.drain(store.UrgentFirst), []string{"paced:2", "paced:5"})
}

func parkAndReopen(f *fixture) {
	reopen := store.Commit{Reopen: []string{"x", "unknown"}}
	f.post(message("x", "1"))
	q := f.take(store.AsCommitted)
	f.commit(reopen)
	reopened, err := f.s.Renew(f.Context(), q, longLease)
	f.must(err)
	f.equal("reopened during the send", reopened, true)
	f.settle(q, store.Outcome{Park: true})

	f.commit(reopen)
	f.settle(f.take(store.AsCommitted), store.Outcome{Park: true})
	f.post(urgent("x", "2"))
	f.equal("while parked", f.drain(store.AsCommitted), []string{})
	f.commit(reopen)
	f.equal("reopened", f.drain(store.AsCommitted), []string{"x:1", "x:2"})
	f.equal("left behind", f.queues(), []string{})
}

func parkedIsCapped(f *fixture) {
	var messages []store.OutboxMessage
	for i := range store.MaxParked + 2 {
		messages = append(messages, message("x", fmt.Sprint(i)))
	}
	f.post(messages[:store.MaxParked]...)
	f.settle(f.take(store.AsCommitted), store.Outcome{Park: true})
	f.post(messages[store.MaxParked:]...)
	f.commit(store.Commit{Reopen: []string{"x"}})
	f.equal("oldest kept", string(f.take(store.AsCommitted).Head.Body), "2")
}

func moveKeepsOrder(f *fixture) {
	f.post(message("other", "0"), message("old", "1"), message("new", "2"), urgent("old", "3"), message("new", "4"))
	f.settle(f.take(store.UrgentFirst), store.Outcome{MoveTo: "new", State: []byte("half sent")})
	f.equal("queues", f.queues(), []string{"new", "other"})
	q := f.take(store.UrgentFirst)
	f.equal("state", string(q.State), "half sent")
	f.settle(q, store.Outcome{})
	f.equal("sent", f.drain(store.UrgentFirst), []string{"new:1", "new:2", "new:3", "other:0", "new:4"})
}

func purgeForgets(f *fixture) {
	f.post(message("x", "1"), message("x", "2"), message("y", "3"))
	f.settle(f.take(store.AsCommitted), store.Outcome{Done: true, State: []byte("names")})
	q := f.take(store.AsCommitted)
	f.must(f.s.Purge(f.Context(), "x"))
	f.equal("settle", f.s.Settle(f.Context(), q, store.Outcome{State: q.State}), store.ErrLeaseLost)
	f.equal("queues", f.queues(), []string{"y"})
	f.post(message("x", "4"))
	f.equal("sent", f.drain(store.AsCommitted), []string{"y:3", "x:4"})
}

func commitSignals(f *fixture) {
	f.commit(firstCommit("a"))
	f.equal("without messages", len(f.s.Enqueued()), 0)
	f.commit(store.Commit{ID: "due", Due: time.UnixMilli(1)})
	f.equal("with a due time", len(f.s.Scheduled()), 1)
	f.post(message("x", "1"))
	f.equal("with messages", len(f.db.Namespace(f.Name()).Enqueued()), 1)
}

func followersGoWithTheHead(f *fixture) {
	large := strings.Repeat("5", 2000)
	f.post(message("x", "1"), message("y", "alone"), message("x", "2"), message("x", "3"), message("x", "4"))
	f.post(message("x", large), message("x", "6"))
	q, other := f.take(store.AsCommitted), f.take(store.AsCommitted)
	f.equal("more", []bool{q.More, other.More}, []bool{true, false})
	following := func(limit, size int) (bodies []string, seqs []uint64) {
		found, err := f.s.Following(f.Context(), q, limit, size)
		f.must(err)
		for _, follower := range found {
			bodies, seqs = append(bodies, string(follower.Body)), append(seqs, follower.Seq)
		}
		return bodies, seqs
	}
	bodies, _ := following(10, 1000)
	f.equal("within a size", bodies, []string{"2", "3", "4"})
	bodies, seqs := following(2, 1<<20)
	f.equal("within a count", bodies, []string{"2", "3"})
	f.settle(q, store.Outcome{Done: true, AlsoDone: seqs})
	f.equal("left", f.drain(store.AsCommitted), []string{"x:4", "x:" + large, "x:6"})
}

func bodyIsReplaced(f *fixture) {
	f.post(urgent("x", "job"), message("y", "2"), message("x", "3"))
	f.settle(f.take(store.AsCommitted), store.Outcome{Body: []byte("picture")})
	q := f.take(store.AsCommitted)
	f.equal("head", q.Head, store.QueuedMessage{OutboxMessage: urgent("x", "picture"), At: noon})
	f.settle(q, store.Outcome{})
	f.equal("sent", f.drain(store.AsCommitted), []string{"x:picture", "y:2", "x:3"})

	f.post(store.OutboxMessage{To: "x", Name: "a", Edit: true, Body: []byte("old")})
	q = f.take(store.AsCommitted)
	f.post(store.OutboxMessage{To: "x", Name: "a", Edit: true, Body: []byte("new")})
	f.settle(q, store.Outcome{Body: []byte("superseded")})
	f.equal("after an edit", f.drain(store.AsCommitted), []string{"x:new"})
}
