package files

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/core/rules"
)

//go:embed testdata/foundry-ranger.json
var foundryRanger string

// Before dnd5e 3.0 an item's effect is also on the actor, and counts once.
//
//go:embed testdata/foundry-warlock.json
var foundryWarlock string

//go:embed testdata/beyond-ranger.json
var beyondRanger string

// travelBonuses returns the bonuses that a day calls on, and clears all that a sheet says of any bonus.
func travelBonuses(sheet *rules.Sheet) (bonuses [6]int) {
	for i, skill := range []rules.Skill{
		rules.Nature, rules.Survival, rules.Perception, rules.Stealth, rules.Athletics, rules.ConSave,
	} {
		bonuses[i] = sheet.Bonus(skill)
	}
	sheet.Stated, sheet.Proficient, sheet.Expertise = rules.StatedBonuses{}, 0, 0
	return bonuses
}

func TestReadSheet(t *testing.T) {
	for _, c := range []struct {
		file, name, note string
		bonuses          [6]int
		want             rules.Sheet
	}{
		{foundryRanger, "Wren", "“1d4” in skills.ste", [6]int{1, 8, 6, 6, 4, 6}, rules.Sheet{
			Level: 5, Scores: [6]int{8, 16, 14, 10, 15, 10}, HitDie: 10, StatedMaxHP: 46,
			Speed: 35, SwimSpeed: 35, Height: 67, Darkvision: true,
			Favours: rules.SetOf(rules.Forest, rules.Mountains),
		}},
		{foundryWarlock, "Odo", "", [6]int{0, 0, 1, 0, 0, 1}, rules.Sheet{
			Level: 1, Scores: [6]int{10, 10, 10, 10, 10, 16}, HitDie: 8, StatedMaxHP: 9,
			Speed: 25, Height: 72, Slots: true,
		}},
		{beyondRanger, "Tamsin Reed", "all 5 count as d10", [6]int{3, 6, 3, 8, 4, 1}, rules.Sheet{
			Level: 5, Scores: [6]int{19, 14, 12, 13, 16, 8}, HitDie: 10, StatedMaxHP: 37,
			Speed: 25, ClimbSpeed: 25, Height: 67,
			Favours: rules.SetOf(rules.Underground),
		}},
	} {
		name, sheet, notes, err := ReadSheet([]byte(c.file))
		if got := travelBonuses(&sheet); got != c.bonuses {
			t.Errorf("%s: bonuses are %v, want %v", c.name, got, c.bonuses)
		}
		if diff := cmp.Diff(c.want, sheet); err != nil || name != c.name || diff != "" {
			t.Errorf("%s: got %q, %v\n%s", c.name, name, err, diff)
		}
		if all := strings.Join(notes, " "); !strings.Contains(all, c.note) || len(notes) != min(1, len(c.note)) {
			t.Errorf("%s: notes are %q, want %q", c.name, notes, c.note)
		}
	}
}

func TestReadSheetRefuses(t *testing.T) {
	for _, c := range []struct{ file, from, to, cause string }{
		{"https://example.com/characters/1", "", "", "not JSON"},
		{`{"results": []}`, "", "", "no character"},
		{`{"success": false, "data": {}}`, "", "", "public"},
		{foundryRanger[:150], "", "", "line 3"},
		{"[" + foundryRanger + "," + foundryWarlock + "]", "", "", "several"},
		{foundryRanger, `"character"`, `"npc"`, "“npc”"},
		{foundryRanger, `"levels": 5`, `"levels": 21`, "21 levels"},
		{foundryRanger, `"value": 8`, `"value": 31`, "strength comes to 31"},
		{foundryRanger, `"value": 8`, `"value": null`, "no strength score"},
		{foundryRanger, `"1d4"`, `"40"`, "stealth bonus comes to +46"},
		{foundryWarlock, `"type": "class"`, `"type": "feat"`, "no class levels"},
		{foundryWarlock, `"max": 9`, `"max": 10000`, "10000 hit points"},
		{beyondRanger, `"level": 3`, `"level": 19`, "level 21"},
		{beyondRanger, `"level": 3`, `"level": "three"`, "“Ranger” has no level"},
		{beyondRanger, `"modifiers"`, `"other"`, "no modifiers"},
		{beyondRanger, `"inventory": [`, `"inventory": [` + strings.Repeat("0,", maxSheetList), "20,000"},
	} {
		_, _, _, err := ReadSheet([]byte(strings.Replace(c.file, c.from, c.to, 1)))
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}

func FuzzReadSheet(f *testing.F) {
	for _, file := range []string{foundryRanger, foundryWarlock, beyondRanger} {
		f.Add([]byte(file))
	}
	f.Fuzz(checkFuzzedSheet)
}

func checkFuzzedSheet(t *testing.T, data []byte) {
	_, sheet, _, err := ReadSheet(data)
	if err != nil {
		return
	}
	if sheet.Level < 1 || sheet.Level > rules.MaxLevel || sheet.FullHP() < 1 || sheet.FullHP() > rules.MaxHP {
		t.Fatalf("got %+v", sheet)
	}
}
