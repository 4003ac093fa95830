package storetest

import (
	"fmt"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func (f *fixture) dumpQueue(to string) store.QueueSnapshot {
	f.Helper()
	q, err := f.s.DumpQueue(f.Context(), to)
	f.must(err)
	return q
}

func (f *fixture) reserveSeqs(count uint64) uint64 {
	f.Helper()
	base, err := f.s.ReserveSeqs(f.Context(), count)
	f.must(err)
	return base
}

func queuesRestore(f *fixture) {
	f.post(message("parked", "1"), message("a", "2"), message("a", "2"), urgent("u", "3"))
	f.settle(f.take(store.AsCommitted), store.Outcome{Park: true, State: []byte("state")})

	restored := &fixture{T: f.T, db: f.db, s: f.db.Namespace(f.Name() + " restored")}
	f.equal("base", restored.reserveSeqs(4), uint64(0))
	for _, to := range f.queues() {
		f.must(restored.s.RestoreQueue(f.Context(), f.dumpQueue(to), false))
		f.equal("queue", restored.dumpQueue(to), f.dumpQueue(to))
	}
	for _, each := range []*fixture{f, restored} {
		each.post(message("a", "4"))
	}
	f.equal("messages", restored.drain(store.UrgentFirst), f.drain(store.UrgentFirst))
	restored.commit(store.Commit{Reopen: []string{"parked"}})
	q := restored.take(store.UrgentFirst)
	f.equal("parked queue", []string{string(q.Head.Body), string(q.State)}, []string{"1", "state"})
}

func queueRestoresBehindWhatWaits(f *fixture) {
	f.post(message("a", "1"))
	f.settle(f.take(store.AsCommitted), store.Outcome{State: []byte("stored")})
	packed := store.QueuedMessage{OutboxMessage: message("a", "2"), At: noon}.Pack(nil)
	messages := []store.PackedMessage{{Seq: f.reserveSeqs(1) + 1, Packed: packed}}
	q := store.QueueSnapshot{To: "a", Messages: messages, Parked: true, State: []byte("dumped")}
	f.must(f.s.RestoreQueue(f.Context(), q, false))
	f.equal("kept state", string(f.dumpQueue("a").State), "stored")
	f.must(f.s.RestoreQueue(f.Context(), store.QueueSnapshot{To: "a", State: q.State}, true))
	f.equal("replaced state", string(f.dumpQueue("a").State), "dumped")
	f.equal("second message", f.dumpQueue("a").Messages[1:], messages)
	f.equal("messages delivered", len(f.drain(store.AsCommitted)), 2)
}

func inputsAreListed(f *fixture) {
	want := []store.SeenInput{{ID: "z", At: noon}, {ID: "a", At: noon.Add(time.Hour)}}
	for _, input := range want {
		f.commit(store.Commit{Input: input.ID, At: input.At})
	}
	seen, err := f.s.Inputs(f.Context())
	f.must(err)
	f.equal("inputs", seen, want)
}

func probeLeavesNothing(f *fixture) {
	f.must(f.db.Probe(f.Context(), f.Name()))
	names, err := f.db.Namespaces(f.Context())
	f.must(err)
	f.equal("the namespace exists", slices.Contains(names, f.Name()), false)
}

func dumpRestores(f *fixture) {
	first := firstCommit("a")
	for day := range 5000 {
		first.Parts = append(first.Parts, part(fmt.Sprint("journal ", day), "walked"))
	}
	f.commit(first)
	snapshot := f.dump("a")
	f.equal("parts", len(snapshot.Parts), 5002)
	snapshot.Version = 40
	other := &fixture{T: f.T, s: f.db.Namespace(f.Name() + " again")}
	f.must(other.s.Restore(f.Context(), snapshot, false))
	f.equal("copy", other.dump("a"), snapshot)
	f.equal("links", other.find("ann"), []store.ID{"a"})
	f.equal("due", other.nextDue().Next, noon)

	small := store.Snapshot{Record: store.Record{ID: "a", Version: 3}, Links: []string{"cy"}}
	f.equal("unasked", other.s.Restore(f.Context(), small, false), store.ErrExists)
	rival := store.Snapshot{Record: store.Record{ID: "b"}, Owns: snapshot.Owns}
	f.equal("rival", other.s.Restore(f.Context(), rival, true), store.ErrOwned)
	f.must(other.s.Restore(f.Context(), small, true))
	small.Version = 41
	f.equal("overwritten", other.dump("a"), small)
	f.equal("old links", other.find("ann"), []store.ID{})
	f.equal("old due time", other.nextDue(), store.NextDue{})
}
