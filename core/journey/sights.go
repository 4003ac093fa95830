package journey

import (
	"hash/crc32"
	"slices"

	"github.com/daymarch/daymarch/core/bestiary"
)

// MaxSightsSeen is how many of the latest sights a world remembers, which is more than a built-in table has.
const MaxSightsSeen = 16

func sightChecksum(e bestiary.Entry) uint32 { return crc32.ChecksumIEEE([]byte(e.Text)) }

// freshSight returns a sight of a built-in table in place of one that the party has seen: the one that it has gone
// longest without. Any other row stays as it is, so the odds of monsters do not change.
func (w *World) freshSight(table *bestiary.Table, row bestiary.Entry) bestiary.Entry {
	if row.Monsters || !table.IsBuiltin() {
		return row
	}
	seenAt := func(e bestiary.Entry) int { return slices.Index(w.SightsSeen, sightChecksum(e)) }
	fresh := row
	for _, other := range table.Entries {
		if !other.Monsters && seenAt(other) < seenAt(fresh) {
			fresh = other
		}
	}
	fresh.Low, fresh.High = row.Low, row.High
	return fresh
}

// noteSight remembers a row that was drawn, if it was a sight.
func (w *World) noteSight(drawn *bestiary.Table) {
	if drawn == nil || drawn.Entries[0].Monsters {
		return
	}
	w.SightsSeen = latest(MoveToEnd(w.SightsSeen, sightChecksum(drawn.Entries[0])), MaxSightsSeen)
}
