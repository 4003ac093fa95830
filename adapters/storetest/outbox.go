package storetest

import (
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/store"
)

func letter(to, body string) store.OutboxMessage {
	return store.OutboxMessage{To: to, Body: []byte(body)}
}

func urgent(to, body string) store.OutboxMessage {
	return store.OutboxMessage{To: to, Body: []byte(body), Urgent: true}
}

func (b *bench) post(letters ...store.OutboxMessage) {
	b.Helper()
	b.commit(store.Commit{At: noon, Messages: letters})
}

func (b *bench) take(order store.Order) *store.Queue {
	b.Helper()
	q, _, err := b.s.Take(b.Context(), order, long)
	b.must(err)
	return q
}

func (b *bench) settle(q *store.Queue, outcome store.Outcome) {
	b.Helper()
	b.must(b.s.Settle(b.Context(), q, outcome))
}

// drain delivers all that is ready, and lists it as "to:body".
func (b *bench) drain(order store.Order) (sent []string) {
	b.Helper()
	for q := b.take(order); q != nil; q = b.take(order) {
		sent = append(sent, q.Head.To+":"+string(q.Head.Body))
		b.settle(q, store.Outcome{Done: true, State: q.State})
	}
	return sent
}

func (b *bench) queues() []string {
	b.Helper()
	queues, err := b.s.Queues(b.Context())
	b.must(err)
	return queues
}

func queuesInOrder(b *bench) {
	first := store.OutboxMessage{To: "y", Name: "ballot", Edit: true, Urgent: true, Body: []byte("1")}
	b.post(first, letter("x", "2"), letter("y", "3"), letter("x", "same"), letter("x", "same"))
	q := b.take(store.AsCommitted)
	b.equal("head", q.Head, store.QueuedMessage{OutboxMessage: first, At: noon})
	b.equal("while y is leased", b.drain(store.AsCommitted), []string{"x:2", "x:same", "x:same"})
	b.settle(q, store.Outcome{Done: true, State: []byte("memo")})
	b.equal("afterwards", b.drain(store.AsCommitted), []string{"y:3"})
	b.equal("kept", b.queues(), []string{"y"})
	b.post(letter("y", "4"))
	b.equal("memo", string(b.take(store.AsCommitted).State), "memo")
}

func urgentFirst(b *bench) {
	letters := []store.OutboxMessage{letter("x", "1"), letter("y", "2"), urgent("y", "3"), letter("y", "4"), urgent("z", "5")}
	b.post(letters...)
	b.equal("urgent first", b.drain(store.UrgentFirst), []string{"y:2", "y:3", "z:5", "x:1", "y:4"})
	b.post(letters...)
	b.equal("as committed", b.drain(store.AsCommitted), []string{"x:1", "y:2", "y:3", "y:4", "z:5"})
}

func editsCoalesce(b *bench) {
	named := func(name, body string, edit bool) store.OutboxMessage {
		return store.OutboxMessage{To: "x", Name: name, Edit: edit, Body: []byte(body)}
	}
	b.post(named("a", "in flight", true))
	q := b.take(store.AsCommitted)
	b.post(named("a", "stale", true), named("ab", "other", true), named("a", "closed", true))
	b.post(named("a", "new", false), named("a", "stale", true), named("a", "tally", true))
	b.settle(q, store.Outcome{Done: true})
	b.equal("sent", b.drain(store.AsCommitted), []string{"x:other", "x:closed", "x:new", "x:tally"})
}

func queuePassesOn(b *bench) {
	b.post(letter("x", "1"), letter("x", "2"))
	frozen, _, err := b.s.Take(b.Context(), store.UrgentFirst, brief)
	b.must(err)
	var heir *store.Queue
	Eventually(b, "the lease to end", func() bool { heir = b.take(store.UrgentFirst); return heir != nil })
	b.equal("late settle", b.s.Settle(b.Context(), frozen, store.Outcome{Done: true}), store.ErrLeaseLost)
	_, err = b.s.Renew(b.Context(), frozen, long)
	b.equal("late renewal", err, store.ErrLeaseLost)

	_, err = b.s.Renew(b.Context(), heir, 3*long)
	b.must(err)
	_, wait, err := b.s.Take(b.Context(), store.UrgentFirst, long)
	b.must(err)
	b.equal("renewed", wait > 2*long, true)
	b.settle(heir, store.Outcome{})
	b.equal("sent", b.drain(store.AsCommitted), []string{"x:1", "x:2"})
}

func queueWaits(b *bench) {
	b.post(letter("told", "1"), letter("paced", "2"), letter("brief", "3"))
	b.settle(b.take(store.AsCommitted), store.Outcome{Wait: long})
	b.settle(b.take(store.AsCommitted), store.Outcome{Wait: long, UnlessUrgent: true})
	b.settle(b.take(store.AsCommitted), store.Outcome{Wait: brief, UnlessUrgent: true})
	Eventually(b, "the wait to end", func() bool { return len(b.drain(store.AsCommitted)) == 1 })
	b.commit(store.Commit{Messages: []store.OutboxMessage{urgent("told", "4"), urgent("paced", "5")}, Reopen: []string{"told"}})
	b.equal("sent", b.drain(store.UrgentFirst), []string{"paced:2", "paced:5"})
}

func parkAndReopen(b *bench) {
	reopen := store.Commit{Reopen: []string{"x", "unknown"}}
	b.post(letter("x", "1"))
	q := b.take(store.AsCommitted)
	b.commit(reopen)
	reopened, err := b.s.Renew(b.Context(), q, long)
	b.must(err)
	b.equal("reopened during the send", reopened, true)
	b.settle(q, store.Outcome{Park: true})

	b.commit(reopen)
	b.settle(b.take(store.AsCommitted), store.Outcome{Park: true})
	b.post(urgent("x", "2"))
	b.equal("while parked", b.drain(store.AsCommitted), []string{})
	b.commit(reopen)
	b.equal("reopened", b.drain(store.AsCommitted), []string{"x:1", "x:2"})
	b.equal("left behind", b.queues(), []string{})
}

func parkedIsCapped(b *bench) {
	var letters []store.OutboxMessage
	for i := range store.MaxParked + 2 {
		letters = append(letters, letter("x", fmt.Sprint(i)))
	}
	b.post(letters[:store.MaxParked]...)
	b.settle(b.take(store.AsCommitted), store.Outcome{Park: true})
	b.post(letters[store.MaxParked:]...)
	b.commit(store.Commit{Reopen: []string{"x"}})
	b.equal("oldest kept", string(b.take(store.AsCommitted).Head.Body), "2")
}

func moveKeepsOrder(b *bench) {
	b.post(letter("other", "0"), letter("old", "1"), letter("new", "2"), urgent("old", "3"), letter("new", "4"))
	b.settle(b.take(store.UrgentFirst), store.Outcome{MoveTo: "new", State: []byte("half sent")})
	b.equal("queues", b.queues(), []string{"new", "other"})
	q := b.take(store.UrgentFirst)
	b.equal("memo", string(q.State), "half sent")
	b.settle(q, store.Outcome{})
	b.equal("sent", b.drain(store.UrgentFirst), []string{"new:1", "new:2", "new:3", "other:0", "new:4"})
}

func purgeForgets(b *bench) {
	b.post(letter("x", "1"), letter("x", "2"), letter("y", "3"))
	b.settle(b.take(store.AsCommitted), store.Outcome{Done: true, State: []byte("names")})
	q := b.take(store.AsCommitted)
	b.must(b.s.Purge(b.Context(), "x"))
	b.equal("settle", b.s.Settle(b.Context(), q, store.Outcome{State: q.State}), store.ErrLeaseLost)
	b.equal("queues", b.queues(), []string{"y"})
	b.post(letter("x", "4"))
	b.equal("sent", b.drain(store.AsCommitted), []string{"y:3", "x:4"})
}

func commitRings(b *bench) {
	b.commit(founding("a"))
	b.equal("without letters", len(b.s.Enqueued()), 0)
	b.post(letter("x", "1"))
	b.equal("with letters", len(b.db.Namespace(b.Name()).Enqueued()), 1)
}

func followersGoWithTheHead(b *bench) {
	large := strings.Repeat("5", 2000)
	b.post(letter("x", "1"), letter("y", "alone"), letter("x", "2"), letter("x", "3"), letter("x", "4"))
	b.post(letter("x", large), letter("x", "6"))
	q, other := b.take(store.AsCommitted), b.take(store.AsCommitted)
	b.equal("more", []bool{q.More, other.More}, []bool{true, false})
	following := func(limit, size int) (bodies []string, seqs []uint64) {
		found, err := b.s.Following(b.Context(), q, limit, size)
		b.must(err)
		for _, f := range found {
			bodies, seqs = append(bodies, string(f.Body)), append(seqs, f.Seq)
		}
		return bodies, seqs
	}
	bodies, _ := following(10, 1000)
	b.equal("within a size", bodies, []string{"2", "3", "4"})
	bodies, seqs := following(2, 1<<20)
	b.equal("within a count", bodies, []string{"2", "3"})
	b.settle(q, store.Outcome{Done: true, AlsoDone: seqs})
	b.equal("left", b.drain(store.AsCommitted), []string{"x:4", "x:" + large, "x:6"})
}

func bodyIsReplaced(b *bench) {
	b.post(urgent("x", "job"), letter("y", "2"), letter("x", "3"))
	b.settle(b.take(store.AsCommitted), store.Outcome{Body: []byte("picture")})
	q := b.take(store.AsCommitted)
	b.equal("head", q.Head, store.QueuedMessage{OutboxMessage: urgent("x", "picture"), At: noon})
	b.settle(q, store.Outcome{})
	b.equal("sent", b.drain(store.AsCommitted), []string{"x:picture", "y:2", "x:3"})

	b.post(store.OutboxMessage{To: "x", Name: "a", Edit: true, Body: []byte("old")})
	q = b.take(store.AsCommitted)
	b.post(store.OutboxMessage{To: "x", Name: "a", Edit: true, Body: []byte("new")})
	b.settle(q, store.Outcome{Body: []byte("superseded")})
	b.equal("after an edit", b.drain(store.AsCommitted), []string{"x:new"})
}
