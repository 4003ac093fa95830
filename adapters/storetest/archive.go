package storetest

import (
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func (b *bench) dumpQueue(to string) store.QueueSnapshot {
	b.Helper()
	q, err := b.s.DumpQueue(b.Context(), to)
	b.must(err)
	return q
}

func (b *bench) reserve(count uint64) uint64 {
	b.Helper()
	base, err := b.s.ReserveSeqs(b.Context(), count)
	b.must(err)
	return base
}

func queuesRestore(b *bench) {
	b.post(letter("parked", "1"), letter("a", "2"), letter("a", "2"), urgent("u", "3"))
	b.settle(b.take(store.AsCommitted), store.Outcome{Park: true, State: []byte("memo")})

	restored := &bench{T: b.T, db: b.db, s: b.db.Namespace(b.Name() + " restored")}
	b.equal("base", restored.reserve(4), uint64(0))
	for _, to := range b.queues() {
		b.must(restored.s.RestoreQueue(b.Context(), b.dumpQueue(to), false))
		b.equal("queue", restored.dumpQueue(to), b.dumpQueue(to))
	}
	for _, each := range []*bench{b, restored} {
		each.post(letter("a", "4"))
	}
	b.equal("letters", restored.drain(store.UrgentFirst), b.drain(store.UrgentFirst))
	restored.commit(store.Commit{Reopen: []string{"parked"}})
	q := restored.take(store.UrgentFirst)
	b.equal("parked queue", []string{string(q.Head.Body), string(q.State)}, []string{"1", "memo"})
}

func queueRestoresBehindWhatWaits(b *bench) {
	b.post(letter("a", "1"))
	b.settle(b.take(store.AsCommitted), store.Outcome{State: []byte("stored")})
	packed := store.QueuedMessage{OutboxMessage: letter("a", "2"), At: noon}.Pack(nil)
	letters := []store.PackedMessage{{Seq: b.reserve(1) + 1, Packed: packed}}
	q := store.QueueSnapshot{To: "a", Messages: letters, Parked: true, State: []byte("dumped")}
	b.must(b.s.RestoreQueue(b.Context(), q, false))
	b.equal("kept memo", string(b.dumpQueue("a").State), "stored")
	b.must(b.s.RestoreQueue(b.Context(), store.QueueSnapshot{To: "a", State: q.State}, true))
	b.equal("replaced memo", string(b.dumpQueue("a").State), "dumped")
	b.equal("second letter", b.dumpQueue("a").Messages[1:], letters)
	b.equal("letters delivered", len(b.drain(store.AsCommitted)), 2)
}

func inputsAreListed(b *bench) {
	want := []store.SeenInput{{ID: "z", At: noon}, {ID: "a", At: noon.Add(time.Hour)}}
	for _, input := range want {
		b.commit(store.Commit{Input: input.ID, At: input.At})
	}
	seen, err := b.s.Inputs(b.Context())
	b.must(err)
	b.equal("inputs", seen, want)
}

func probeLeavesNothing(b *bench) {
	b.must(b.db.Probe(b.Context(), b.Name()))
	names, err := b.db.Namespaces(b.Context())
	b.must(err)
	b.equal("the namespace exists", slices.Contains(names, b.Name()), false)
}
