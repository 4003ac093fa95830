package storetest

import (
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func listsWhatIsDueLater(f *fixture) {
	for id, due := range map[store.ID]time.Time{
		"now": noon, "later": noon.Add(time.Hour), "last": noon.Add(9 * time.Hour), "never": {},
	} {
		f.must(f.s.Commit(f.Context(), store.Commit{ID: id, State: []byte("x"), At: noon, Due: due})[0])
	}
	_, err := f.s.Claim(f.Context(), noon, 1, longLease)
	f.must(err)
	ids, err := f.s.DueAfter(f.Context(), noon)
	f.must(err)
	f.equal("what is due later", ids, []store.ID{"later", "last"})
}

func (f *fixture) claim(now time.Time, limit int, lease time.Duration) (ids []store.ID) {
	f.Helper()
	due, err := f.s.Claim(f.Context(), now, limit, lease)
	f.must(err)
	for _, d := range due {
		snapshot := f.dump(d.ID)
		f.equal("claimed record", d, store.Due{Record: snapshot.Record, Since: snapshot.Due})
		ids = append(ids, d.ID)
	}
	return ids
}

func (f *fixture) nextDue() store.NextDue {
	f.Helper()
	nextDue, err := f.s.NextDue(f.Context())
	f.must(err)
	return nextDue
}

func claimsOnce(f *fixture) {
	early, late, century := noon.Add(-time.Hour), noon.Add(time.Millisecond), noon.AddDate(100, 0, 0)
	f.commit(store.Commit{ID: "a", Due: noon}, store.Commit{ID: "b", Due: early})
	f.commit(store.Commit{ID: "c", Due: noon.Add(1)}, store.Commit{ID: "idle"})
	f.equal("first", f.claim(noon, 1, longLease), []store.ID{"b"})
	f.equal("second", f.claim(noon, 9, longLease), []store.ID{"a"})
	f.equal("next due", f.nextDue(), store.NextDue{Next: late, Oldest: early})
	f.equal("after a jump of the game's clock", f.claim(century, 9, longLease), []store.ID{"c"})
	f.equal("next due", f.nextDue(), store.NextDue{Oldest: early})
	f.commit(store.Commit{ID: "a", Version: 1, Due: noon}, store.Commit{ID: "b", Version: 1})
	f.equal("after commits", f.claim(century, 9, longLease), []store.ID{"a"})
}

func claimPassesOn(f *fixture) {
	f.commit(firstCommit("a"))
	f.equal("first", f.claim(noon, 1, shortLease), []store.ID{"a"})
	Eventually(f, "the lease to end", func() bool { return len(f.claim(noon, 1, longLease)) == 1 })
	step := store.Commit{ID: "a", Version: 1}
	f.equal("both holders", f.s.Commit(f.Context(), step, step), []error{nil, store.ErrConflict})
}
