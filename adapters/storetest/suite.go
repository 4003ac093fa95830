// Package storetest is the one suite that every implementation of the storage
// port must pass.
package storetest

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/daymarch/daymarch/core/store"
)

// Run checks a database, in namespaces that are named after the tests.
func Run(t *testing.T, db store.Database) {
	for name, test := range map[string]func(*fixture){
		"a commit lands whole":              commitLandsWhole,
		"a refused commit writes nothing":   refusalWritesNothing,
		"inputs are remembered for a time":  inputsExpire,
		"deleting leaves nothing":           deleteLeavesNothing,
		"names may hold anything":           namesHoldAnything,
		"racing commits all count":          racingCommits,
		"a batch is applied in order":       batchInOrder,
		"what is due is claimed once":       claimsOnce,
		"a claim passes on":                 claimPassesOn,
		"what is due later is listed":       listsWhatIsDueLater,
		"a dump restores":                   dumpRestores,
		"a dumped queue restores":           queuesRestore,
		"restored messages go last":         queueRestoresBehindWhatWaits,
		"inputs are listed":                 inputsAreListed,
		"a probe leaves nothing":            probeLeavesNothing,
		"namespaces are apart":              namespacesApart,
		"queues go in order":                queuesInOrder,
		"urgent queues go first":            urgentFirst,
		"followers are read and removed":    followersGoWithTheHead,
		"a head's body is replaced":         bodyIsReplaced,
		"edits coalesce":                    editsCoalesce,
		"a lease on a queue passes on":      queuePassesOn,
		"a queue waits when told":           queueWaits,
		"a parked queue waits for a reopen": parkAndReopen,
		"a parked queue is capped":          parkedIsCapped,
		"a moved queue keeps its order":     moveKeepsOrder,
		"a purge forgets a queue":           purgeForgets,
		"the outbox agrees with a model":    outboxMatchesModel,
		"rate limits are kept":              rateLimitsKept,
		"a lease runs its work to the end":  holdRunsWork,
		"a commit of messages signals":      commitSignals,
	} {
		t.Run(name, func(t *testing.T) {
			test(&fixture{T: t, db: db, s: db.Namespace(t.Name())})
		})
	}
}

// noon is when the tests' decisions are made: far from the wall clock, which a store must not follow.
var noon = time.Date(1999, 6, 1, 12, 0, 0, 0, time.UTC)

// A lease that no test outlives, and one that they wait out.
const (
	longLease  = time.Hour
	shortLease = 20 * time.Millisecond
)

// fixture is one test with its own namespace.
type fixture struct {
	*testing.T
	db store.Database
	s  store.Store
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateErrors()); diff != "" {
		f.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func (f *fixture) commit(commits ...store.Commit) {
	f.Helper()
	f.equal("commit", f.s.Commit(f.Context(), commits...), make([]error, len(commits)))
}

func (f *fixture) dump(id store.ID) store.Snapshot {
	f.Helper()
	snapshot, err := f.s.Dump(f.Context(), id)
	f.must(err)
	return snapshot
}

func (f *fixture) find(key string) (ids []store.ID) {
	f.Helper()
	found, err := f.s.Find(f.Context(), key)
	f.must(err)
	for _, record := range found {
		f.equal("found record", record, f.dump(record.ID).Record)
		ids = append(ids, record.ID)
	}
	return ids
}

// Eventually waits for something that must happen, with patience enough for a loaded machine.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}
