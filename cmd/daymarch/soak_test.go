//go:build unix

package main

import (
	"strings"
	"syscall"
	"testing"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/store"
)

// footprint is all that one replica and its Redis keep.
type footprint struct {
	resourceUse
	// keys leaves out the expiring ones.
	keys, expiring int
	inputs         int
	// checkpoints is the most of any campaign. The bytes of all are the journals' and the rest.
	checkpoints, journal, rest int
}

// TestSoak measures a process and its Redis twice: once the undo history has filled, and many days later.
func TestSoak(t *testing.T) {
	t.Parallel()
	tables, warm, days := 24, 10, 18
	if *fullSize {
		tables, warm, days = 50, 40, 200
	}
	f := newRedisCluster(t, 1, tables)
	var early footprint
	for day := 0; day <= days; day++ {
		f.playDay(day, 0, func() {})
		if day == warm {
			early = f.footprint()
		}
	}
	late := f.footprint()
	t.Logf("day %d: %+v", warm, early)
	t.Logf("day %d: %+v", days, late)

	// The margins are for idle connections, scenes in the undo history and the like, of which
	// there is a bounded but uneven number.
	for _, c := range []struct {
		what        string
		size, limit int
	}{
		{"the heap", late.heap, early.heap + 2<<20},
		{"the count of goroutines", late.goroutines, early.goroutines + 6*tables},
		{"the count of lasting keys", late.keys, early.keys + 10},
		{"the count of remembered inputs", late.inputs, tables * mostInputsADay * 3},
		{"the undo history", late.checkpoints, campaign.MaxUndo},
		{"what is stored beside the journal", late.rest, early.rest * 2},
	} {
		if c.size == 0 || c.size > c.limit {
			t.Errorf("%s is %d, want some and at most %d", c.what, c.size, c.limit)
		}
	}
	f.stopWhenDelivered()
	f.audit(days)
}

func (f *cluster) footprint() (p footprint) {
	f.awaitQuiet()
	f.withStore(func(db store.Database) {
		f.until("the outbox to empty", func() bool { return f.outboxEmpty(db) })
		namespaces, err := db.Namespaces(f.Context())
		f.ok(err)
		for _, name := range namespaces {
			f.measureRecords(&p, db.Namespace(name))
		}
	})
	keys, err := f.admin.Keys(f.Context(), "*").Result()
	f.ok(err)
	for _, key := range keys {
		if strings.HasSuffix(key, ":inputs") {
			p.inputs += int(f.admin.ZCard(f.Context(), key).Val())
		}
		if f.admin.PTTL(f.Context(), key).Val() == -1 {
			p.keys++
		} else {
			p.expiring++
		}
	}
	if !f.replicas[0].signal(syscall.SIGUSR1) {
		f.Fatal("the replica has died")
	}
	p.resourceUse = <-f.replicas[0].resourceUses
	return p
}

func (f *cluster) measureRecords(p *footprint, records store.Archive) {
	ids, err := records.IDs(f.Context())
	f.ok(err)
	for _, id := range ids {
		snapshot, err := records.Dump(f.Context(), id)
		f.ok(err)
		p.rest += len(snapshot.State)
		checkpoints := 0
		for _, part := range snapshot.Parts {
			if strings.HasPrefix(part.Name, "day/") {
				p.journal += len(part.Data)
			} else {
				p.rest += len(part.Data)
			}
			if strings.HasPrefix(part.Name, "undo/") {
				checkpoints++
			}
		}
		p.checkpoints = max(p.checkpoints, checkpoints)
	}
}
