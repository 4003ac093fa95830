package storetest

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func part(name, data string) store.Part { return store.Part{Name: name, Data: []byte(data)} }

// firstCommit writes some of everything.
func firstCommit(id store.ID) store.Commit {
	return store.Commit{
		ID: id, State: []byte("first"), Due: noon, At: noon,
		Parts: []store.Part{part("day 1", "rain"), part("map", "hills")},
		Link:  []string{"ann", "bo"}, Own: "chat of " + string(id),
	}
}

func commitLandsWhole(f *fixture) {
	missing, err := f.s.Load(f.Context(), "a")
	f.must(err)
	f.equal("missing record", missing, store.Record{ID: "a"})

	f.commit(firstCommit("b"), firstCommit("a"))
	f.commit(store.Commit{
		ID: "a", Version: 1, State: []byte("second"), Due: noon.Add(time.Hour),
		Parts: []store.Part{part("day 1", "again"), {Name: "day 1"}, {Name: "empty"}, part("empty", "")},
		Link:  []string{"cy", "chat of a"}, Unlink: []string{"bo", "nobody"},
	})
	record, err := f.s.Load(f.Context(), "a")
	f.must(err)
	f.equal("record", record, store.Record{ID: "a", Version: 2, State: []byte("second")})
	f.equal("snapshot", f.dump("a"), store.Snapshot{
		Record: record, Due: noon.Add(time.Hour),
		Parts: []store.Part{part("empty", ""), part("map", "hills")},
		Links: []string{"ann", "cy"}, Owns: []string{"chat of a"},
	})
	parts, err := f.s.Parts(f.Context(), store.PartKeys("a", "map", "day 1", "empty")...)
	f.must(err)
	f.equal("parts", []any{string(parts[0]), parts[1] == nil, parts[2] == nil}, []any{"hills", true, false})
	parts, err = f.s.Parts(f.Context())
	f.must(err)
	f.equal("no parts", len(parts), 0)
	f.equal("ann's", f.find("ann"), []store.ID{"a", "b"})
	f.equal("bo's", f.find("bo"), []store.ID{"b"})
}

func refusalWritesNothing(f *fixture) {
	f.commit(firstCommit("a"), firstCommit("b"), store.Commit{Input: "seen", At: noon})
	before := f.dump("a")
	try := func(version store.Version, input, own string) store.Commit {
		return store.Commit{
			ID: "a", Version: version, Input: input, Own: own, At: noon, State: []byte("new"),
			Parts: []store.Part{{Name: "map"}}, Link: []string{"cy"}, Messages: []store.OutboxMessage{{To: "x"}},
		}
	}
	errs := f.s.Commit(f.Context(),
		try(7, "seen", "chat of b"), try(0, "new", ""), try(2, "new", "chat of b"), try(1, "new", "chat of b"))
	f.equal("refusals", errs, []error{store.ErrRepeat, store.ErrConflict, store.ErrConflict, store.ErrOwned})
	f.equal("record", f.dump("a"), before)
	f.equal("messages", f.drain(store.AsCommitted), []string{})
	f.commit(try(1, "new", "chat of a"))
}

func inputsExpire(f *fixture) {
	at := func(d time.Duration) store.Commit { return store.Commit{Input: "tap", At: noon.Add(d)} }
	errs := f.s.Commit(f.Context(), at(0), at(-time.Minute),
		at(store.InputMemory-time.Second), at(store.InputMemory), at(store.InputMemory+time.Hour))
	f.equal("repeats", errs, []error{nil, store.ErrRepeat, store.ErrRepeat, nil, store.ErrRepeat})
}

func deleteLeavesNothing(f *fixture) {
	f.commit(firstCommit("a"))
	f.commit(store.Commit{ID: "a", Version: 1, Delete: true, Messages: []store.OutboxMessage{message("x", "farewell")}})
	f.equal("snapshot", f.dump("a"), store.Snapshot{Record: store.Record{ID: "a"}})
	f.equal("links", append(f.find("ann"), f.find("chat of a")...), []store.ID{})
	f.equal("next due", f.nextDue(), store.NextDue{})
	f.equal("messages", f.drain(store.AsCommitted), []string{"x:farewell"})
	f.commit(firstCommit("a"))
}

func namesHoldAnything(f *fixture) {
	names := []string{
		"a", "a:b", "a\x00", "{x}", "}{", "*", "%2A", "a b", "\xff\xfe", "версия", "state", "version", "\n",
	}
	slices.Sort(names)
	var ids []store.ID
	for _, name := range names {
		ids = append(ids, store.ID(name))
		f.commit(store.Commit{
			ID: store.ID(name), State: []byte(name), Parts: []store.Part{part(name, "part")},
			Own: name, Input: name, At: noon, Due: noon, Messages: []store.OutboxMessage{message(name, name)},
		})
	}
	for _, id := range ids {
		f.equal("found", f.find(string(id)), []store.ID{id})
		f.equal("snapshot", f.dump(id), store.Snapshot{
			Record: store.Record{ID: id, Version: 1, State: []byte(id)},
			Due:    noon, Parts: []store.Part{part(string(id), "part")}, Owns: []string{string(id)},
		})
	}
	listed, err := f.s.IDs(f.Context())
	f.must(err)
	f.equal("IDs", listed, ids)
	f.equal("claimed", f.claim(noon, 99, longLease), ids)
	f.equal("queues", f.queues(), names)
}

func racingCommits(f *fixture) {
	const voters = 12
	var wg sync.WaitGroup
	for range voters {
		wg.Go(func() {
			err := store.ErrConflict
			for errors.Is(err, store.ErrConflict) {
				var r store.Record
				r, err = f.s.Load(f.Context(), "a")
				if err == nil {
					vote := store.Commit{ID: "a", Version: r.Version, State: append(r.State, 'v')}
					err = f.s.Commit(f.Context(), vote)[0]
				}
			}
			if err != nil {
				f.Error(err)
			}
		})
	}
	wg.Wait()
	f.equal("votes", f.dump("a").Record,
		store.Record{ID: "a", Version: voters, State: slices.Repeat([]byte("v"), voters)})
}

func batchInOrder(f *fixture) {
	var commits []store.Commit
	for version := range store.Version(150) {
		commits = append(commits, store.Commit{ID: "a", Version: version, Due: noon})
	}
	commits[149].Due = time.Time{}
	f.commit(commits...)
	f.equal("version", f.dump("a").Version, store.Version(150))
	f.equal("next due", f.nextDue(), store.NextDue{})
}

func namespacesApart(f *fixture) {
	names := []string{f.Name() + "*", f.Name() + "*}:record:a", f.Name() + "z"}
	exists := func(name string) bool {
		all, err := f.db.Namespaces(f.Context())
		f.must(err)
		return slices.Contains(all, name)
	}
	for _, name := range names {
		first := firstCommit("a")
		first.Input, first.Messages = "tap", []store.OutboxMessage{message("x", "hello")}
		f.must(f.db.Namespace(name).Commit(f.Context(), first)[0])
	}
	f.must(f.db.Drop(f.Context(), names[0]))
	f.must(f.db.Drop(f.Context(), names[0]))
	for i, name := range names {
		record, err := f.db.Namespace(name).Load(f.Context(), "a")
		f.must(err)
		f.equal(name, []bool{exists(name), record.Version == 1}, []bool{i > 0, i > 0})
	}
}
