package storetest

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func part(name, data string) store.Part { return store.Part{Name: name, Data: []byte(data)} }

// founding is a first commit that writes some of everything.
func founding(id store.ID) store.Commit {
	return store.Commit{
		ID: id, State: []byte("first"), Due: noon, At: noon,
		Parts: []store.Part{part("day 1", "rain"), part("map", "hills")},
		Link:  []string{"ann", "bo"}, Own: "chat of " + string(id),
	}
}

func commitLandsWhole(b *bench) {
	missing, err := b.s.Load(b.Context(), "a")
	b.must(err)
	b.equal("missing record", missing, store.Record{ID: "a"})

	b.commit(founding("b"), founding("a"))
	b.commit(store.Commit{
		ID: "a", Version: 1, State: []byte("second"), Due: noon.Add(time.Hour),
		Parts: []store.Part{part("day 1", "again"), {Name: "day 1"}, {Name: "empty"}, part("empty", "")},
		Link:  []string{"cy", "chat of a"}, Unlink: []string{"bo", "nobody"},
	})
	record, err := b.s.Load(b.Context(), "a")
	b.must(err)
	b.equal("record", record, store.Record{ID: "a", Version: 2, State: []byte("second")})
	b.equal("whole", b.dump("a"), store.Snapshot{
		Record: record, Due: noon.Add(time.Hour),
		Parts: []store.Part{part("empty", ""), part("map", "hills")},
		Links: []string{"ann", "cy"}, Owns: []string{"chat of a"},
	})
	parts, err := b.s.Parts(b.Context(), "a", "map", "day 1", "empty")
	b.must(err)
	b.equal("parts", []any{string(parts[0]), parts[1] == nil, parts[2] == nil}, []any{"hills", true, false})
	parts, err = b.s.Parts(b.Context(), "a")
	b.must(err)
	b.equal("no parts", len(parts), 0)
	b.equal("ann's", b.find("ann"), []store.ID{"a", "b"})
	b.equal("bo's", b.find("bo"), []store.ID{"b"})
}

func refusalWritesNothing(b *bench) {
	b.commit(founding("a"), founding("b"), store.Commit{Input: "seen", At: noon})
	before := b.dump("a")
	try := func(version store.Version, input, own string) store.Commit {
		return store.Commit{
			ID: "a", Version: version, Input: input, Own: own, At: noon, State: []byte("new"),
			Parts: []store.Part{{Name: "map"}}, Link: []string{"cy"}, Messages: []store.OutboxMessage{{To: "x"}},
		}
	}
	errs := b.s.Commit(b.Context(), try(7, "seen", "chat of b"), try(0, "new", ""), try(2, "new", "chat of b"), try(1, "new", "chat of b"))
	b.equal("refusals", errs, []error{store.ErrRepeat, store.ErrConflict, store.ErrConflict, store.ErrOwned})
	b.equal("record", b.dump("a"), before)
	b.equal("letters", b.drain(store.AsCommitted), []string{})
	b.commit(try(1, "new", "chat of a"))
}

func inputsExpire(b *bench) {
	at := func(d time.Duration) store.Commit { return store.Commit{Input: "tap", At: noon.Add(d)} }
	errs := b.s.Commit(b.Context(), at(0), at(-time.Minute), at(store.InputMemory-time.Second), at(store.InputMemory), at(store.InputMemory+time.Hour))
	b.equal("repeats", errs, []error{nil, store.ErrRepeat, store.ErrRepeat, nil, store.ErrRepeat})
}

func deleteLeavesNothing(b *bench) {
	b.commit(founding("a"))
	b.commit(store.Commit{ID: "a", Version: 1, Delete: true, Messages: []store.OutboxMessage{letter("x", "farewell")}})
	b.equal("whole", b.dump("a"), store.Snapshot{Record: store.Record{ID: "a"}})
	b.equal("links", append(b.find("ann"), b.find("chat of a")...), []store.ID{})
	b.equal("horizon", b.horizon(), store.NextDue{})
	b.equal("letters", b.drain(store.AsCommitted), []string{"x:farewell"})
	b.commit(founding("a"))
}

func namesHoldAnything(b *bench) {
	names := []string{"a", "a:b", "a\x00", "{x}", "}{", "*", "%2A", "a b", "\xff\xfe", "версия", "state", "version", "\n"}
	slices.Sort(names)
	var ids []store.ID
	for _, name := range names {
		ids = append(ids, store.ID(name))
		b.commit(store.Commit{
			ID: store.ID(name), State: []byte(name), Parts: []store.Part{part(name, "part")},
			Own: name, Input: name, At: noon, Due: noon, Messages: []store.OutboxMessage{letter(name, name)},
		})
	}
	for _, id := range ids {
		b.equal("found", b.find(string(id)), []store.ID{id})
		b.equal("whole", b.dump(id), store.Snapshot{
			Record: store.Record{ID: id, Version: 1, State: []byte(id)},
			Due:    noon, Parts: []store.Part{part(string(id), "part")}, Owns: []string{string(id)},
		})
	}
	listed, err := b.s.IDs(b.Context())
	b.must(err)
	b.equal("IDs", listed, ids)
	b.equal("claimed", b.claim(noon, 99, long), ids)
	b.equal("queues", b.queues(), names)
}

func racingCommits(b *bench) {
	const voters = 12
	var wg sync.WaitGroup
	for range voters {
		wg.Go(func() {
			err := store.ErrConflict
			for errors.Is(err, store.ErrConflict) {
				var r store.Record
				if r, err = b.s.Load(b.Context(), "a"); err == nil {
					err = b.s.Commit(b.Context(), store.Commit{ID: "a", Version: r.Version, State: append(r.State, 'v')})[0]
				}
			}
			if err != nil {
				b.Error(err)
			}
		})
	}
	wg.Wait()
	b.equal("votes", b.dump("a").Record, store.Record{ID: "a", Version: voters, State: slices.Repeat([]byte("v"), voters)})
}

func batchInOrder(b *bench) {
	var commits []store.Commit
	for version := range store.Version(150) {
		commits = append(commits, store.Commit{ID: "a", Version: version, Due: noon})
	}
	commits[149].Due = time.Time{}
	b.commit(commits...)
	b.equal("version", b.dump("a").Version, store.Version(150))
	b.equal("horizon", b.horizon(), store.NextDue{})
}

func (b *bench) claim(now time.Time, limit int, lease time.Duration) (ids []store.ID) {
	b.Helper()
	due, err := b.s.Claim(b.Context(), now, limit, lease)
	b.must(err)
	for _, d := range due {
		whole := b.dump(d.ID)
		b.equal("claimed record", d, store.Due{Record: whole.Record, Since: whole.Due})
		ids = append(ids, d.ID)
	}
	return ids
}

func (b *bench) horizon() store.NextDue {
	b.Helper()
	horizon, err := b.s.NextDue(b.Context())
	b.must(err)
	return horizon
}

func claimsOnce(b *bench) {
	early, late, century := noon.Add(-time.Hour), noon.Add(time.Millisecond), noon.AddDate(100, 0, 0)
	b.commit(store.Commit{ID: "a", Due: noon}, store.Commit{ID: "b", Due: early}, store.Commit{ID: "c", Due: noon.Add(1)}, store.Commit{ID: "idle"})
	b.equal("first", b.claim(noon, 1, long), []store.ID{"b"})
	b.equal("second", b.claim(noon, 9, long), []store.ID{"a"})
	b.equal("horizon", b.horizon(), store.NextDue{Next: late, Oldest: early})
	b.equal("after a jump of the game's clock", b.claim(century, 9, long), []store.ID{"c"})
	b.equal("horizon", b.horizon(), store.NextDue{Oldest: early})
	b.commit(store.Commit{ID: "a", Version: 1, Due: noon}, store.Commit{ID: "b", Version: 1})
	b.equal("after commits", b.claim(century, 9, long), []store.ID{"a"})
}

func claimPassesOn(b *bench) {
	b.commit(founding("a"))
	b.equal("first", b.claim(noon, 1, brief), []store.ID{"a"})
	Eventually(b, "the lease to end", func() bool { return len(b.claim(noon, 1, long)) == 1 })
	step := store.Commit{ID: "a", Version: 1}
	b.equal("both holders", b.s.Commit(b.Context(), step, step), []error{nil, store.ErrConflict})
}

func dumpRestores(b *bench) {
	first := founding("a")
	for day := range 5000 {
		first.Parts = append(first.Parts, part(fmt.Sprint("journal ", day), "walked"))
	}
	b.commit(first)
	whole := b.dump("a")
	b.equal("parts", len(whole.Parts), 5002)
	whole.Version = 40
	other := &bench{T: b.T, s: b.db.Namespace(b.Name() + " again")}
	b.must(other.s.Restore(b.Context(), whole, false))
	b.equal("copy", other.dump("a"), whole)
	b.equal("links", other.find("ann"), []store.ID{"a"})
	b.equal("due", other.horizon().Next, noon)

	small := store.Snapshot{Record: store.Record{ID: "a", Version: 3}, Links: []string{"cy"}}
	b.equal("unasked", other.s.Restore(b.Context(), small, false), store.ErrExists)
	b.equal("rival", other.s.Restore(b.Context(), store.Snapshot{Record: store.Record{ID: "b"}, Owns: whole.Owns}, true), store.ErrOwned)
	b.must(other.s.Restore(b.Context(), small, true))
	small.Version = 41
	b.equal("overwritten", other.dump("a"), small)
	b.equal("old links", other.find("ann"), []store.ID{})
	b.equal("old due time", other.horizon(), store.NextDue{})
}

func namespacesApart(b *bench) {
	names := []string{b.Name() + "*", b.Name() + "*}:record:a", b.Name() + "z"}
	exists := func(name string) bool {
		all, err := b.db.Namespaces(b.Context())
		b.must(err)
		return slices.Contains(all, name)
	}
	for _, name := range names {
		first := founding("a")
		first.Input, first.Messages = "tap", []store.OutboxMessage{letter("x", "hello")}
		b.must(b.db.Namespace(name).Commit(b.Context(), first)[0])
	}
	b.must(b.db.Drop(b.Context(), names[0]))
	b.must(b.db.Drop(b.Context(), names[0]))
	for i, name := range names {
		record, err := b.db.Namespace(name).Load(b.Context(), "a")
		b.must(err)
		b.equal(name, []bool{exists(name), record.Version == 1}, []bool{i > 0, i > 0})
	}
}
