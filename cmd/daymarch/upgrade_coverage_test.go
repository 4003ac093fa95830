package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/klauspost/compress/s2"
)

// storedValues is a set of what some stored JSON holds. An entry is "key=value", with or without the key of
// the object around it: "terrain=3" and "legs.terrain=3". A list's length is "history#20".
type storedValues map[string]bool

func (s storedValues) add(outer, key string, value any) {
	switch v := value.(type) {
	case map[string]any:
		for name, field := range v {
			s.add(key, name, field)
		}
	case []any:
		s[fmt.Sprintf("%s#%d", key, len(v))] = true
		for _, item := range v {
			s.add(outer, key, item)
		}
	default:
		s[fmt.Sprintf("%s=%v", key, v)], s[fmt.Sprintf("%s.%s=%v", outer, key, v)] = true, true
	}
}

// addStored reads a value of format 1: the byte 1, and then JSON compressed with S2.
func (s storedValues) addStored(t *testing.T, data []byte) {
	var value any
	text, err := s2.Decode(nil, data[1:])
	if data[0] != 1 || err != nil || json.Unmarshal(text, &value) != nil {
		t.Fatalf("a value is not in format 1: %q", data)
	}
	s.add("", "", value)
}

// addBackup reads the records of a backup of format 1. A state is two values, and then the second one's length.
func (s storedValues) addBackup(t *testing.T, backup []byte) {
	_, entries, _ := bytes.Cut(backup, []byte("\n"))
	for line := range bytes.Lines(entries) {
		var record struct {
			State []byte
			Parts []struct{ Data []byte }
		}
		if err := json.Unmarshal(line, &record); err != nil {
			t.Fatal(err)
		}
		end := len(record.State) - 4
		start := end - int(binary.BigEndian.Uint32(record.State[end:]))
		s.addStored(t, record.State[:start])
		s.addStored(t, record.State[start:end])
		for _, part := range record.Parts {
			s.addStored(t, part.Data)
		}
	}
}

// format1Changes are the kinds of change in format 1.
const format1Changes = `Enlist Dismiss Bench EditSheet ReplaceSheet SetHabits Supply SetTravel Grant Revoke
	PlanRoute DropRoute SetOut TurnBack ChooseRoute Move MoveOn PlaceStop Plant Pursue Hunt SetSky
	Damage Heal Raise Suffocate ShortRest LogDowntime BreakRest`

// format1Enumerations gives the last value of each. Zero is left out, since it is mostly stored as no key at all.
var format1Enumerations = map[string]int{
	"settings.field": 31, "settings.op": 2, "rolls.k": 15, "history.kind": 4, "rulings.verdict": 2,
	"legs.terrain": 11, "legs.going": 2, "legs.climate": 2, "legs.cover": 1, "legs.light": 2, "legs.obscured": 2,
	"stops.kind": 4, "routes.status": 2, "weather": 7, "orders.pace": 3, "job": 3, "rank": 2, "travel.by": 2,
	"resting": 2, "ruleset": 1, "resolution": 2, "boons.mode": 2, "fates.food": 4, "fates.water": 4, "pause.why": 3,
}

func TestFormat1FixturesHoldAllThatCanBeStored(t *testing.T) {
	t.Parallel()
	stored := storedValues{}
	for _, campaign := range format1Campaigns(t) {
		stored.addBackup(t, fixture(t, campaign+"/backup.gz"))
	}
	want := []string{
		"history#20", "before.late=true", "kept.late=true", "after.late=true", "kept.kind=EditSheet", "pause.why=5",
		"barred#1", "pending.line=gm end", "pending.line=forget", "pending.file=true", "claim.by=5", "standing.pace=1",
		"rolls.doomed=32", "fates.strains=16",
		"choosing=true", "has_map=true", "hidden=true", "corrected=true", "foretold#2", "pursuers#2", "decree.pace=3",
	}
	kinds := strings.Fields(format1Changes)
	if len(kinds) != 29 {
		t.Fatalf("%d kinds of change are listed", len(kinds))
	}
	for _, kind := range kinds {
		if !stored["before.kind="+kind] && !stored["after.kind="+kind] {
			t.Errorf("no day's record holds the change %s", kind)
		}
	}
	for key, last := range format1Enumerations {
		for value := 1; value <= last; value++ {
			want = append(want, fmt.Sprintf("%s=%d", key, value))
		}
	}
	for _, entry := range want {
		if !stored[entry] {
			t.Errorf("no backup holds %s", entry)
		}
	}
}
