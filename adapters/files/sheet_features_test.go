package files

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/rules"
)

// readEdited reads a file with some text put in after each of some markers.
func readEdited(t *testing.T, file string, markersAndTexts ...string) (rules.Sheet, string) {
	t.Helper()
	for i := 0; i < len(markersAndTexts); i += 2 {
		file = strings.Replace(file, markersAndTexts[i], markersAndTexts[i]+markersAndTexts[i+1], 1)
	}
	_, sheet, notes, err := ReadSheet([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return sheet, strings.Join(notes, " ")
}

// extras names a sheet's features, standing advantage and protection.
func extras(s rules.Sheet) string {
	return strings.Join(append(append(rules.Names(s.Features.List()), rules.Names(s.Advantage.List())...),
		rules.Names(s.Protected.List())...), " ")
}

func TestFoundryFeatures(t *testing.T) {
	const druid = `{"type": "class", "name": "Druid", "system": {"levels": 15}},`
	const berry = `{"type": "spell", "name": "Goodberry", "system": {"level": 1, "method": "spell", "prepared": 0}}`
	for items, want := range map[string]string{
		berry: "goodberry", druid + berry: "",
		druid + strings.Replace(berry, "0}", "2}", 1):                                            "goodberry",
		`{"type": "spell", "name": "Hutte", "system": {"identifier": "tiny-hut"}}`:               "tiny-hut",
		`{"type": "loot", "name": "Goodberry"}, {"type": "feat", "name": "Alarm"}`:               "",
		`{"type": "feat", "name": "Lucky"}`:                                                      "",
		`{"type": "feat", "name": "Lucky", "system": {"requirements": "Halfling"}}`:              "luck",
		`{"type": "feat", "name": "Observant (Wisdom)"}`:                                         "observant",
		`{"type": "feat", "name": "Observant", "system": {"source": {"rules": "2024"}}}`:         "",
		druid + `{"type": "feat", "name": "Timeless Body"}`:                                      "",
		strings.Replace(druid, "Druid", "Monk", 1) + `{"type": "feat", "name": "Timeless Body"}`: "sustained",
		`{"type": "equipment", "name": "Ioun Stone of Sustenance"}`:                              "sustained",
		`{"type": "equipment", "name": "Ring of Warmth", "system": {"equipped": false}}`:         "",
		`{"type": "equipment", "name": "Sentinel Shield"}`:                                       "perception",
		`{"effects": [{"transfer": true, "changes": [{"key": "flags.dnd5e.reliableTalent", "mode": 5, "value": "1"},
			{"key": "system.traits.dr.value", "mode": 2, "value": "fire"},
			{"key": "system.skills.med.roll.mode", "mode": 2, "value": "1"}]}]}`: "reliable medicine hot",
	} {
		if sheet, _ := readEdited(t, foundryRanger, `"items": [`, items+","); extras(sheet) != want {
			t.Errorf("%s: got %q, want %q", items, extras(sheet), want)
		}
	}
}

func TestBeyondFeatures(t *testing.T) {
	sheet, notes := readEdited(t, beyondRanger,
		`"data": {`, `"background": {"definition": {"featureName": "Wanderer"}},
			"feats": [{"definition": {"name": "Lucky"}}, {"definition": {"name": "Observant"}}],
			"spells": {"race": [{"definition": {"name": "Guidance"}}],
				"item": [{"componentId": 8, "definition": {"name": "Alarm"}}]},
			"classSpells": [{"characterClassId": 5, "spells": [{"definition": {"name": "Goodberry", "level": 1}},
				{"prepared": true, "definition": {"name": "Leomund’s Tiny Hut", "level": 3}}]}],`,
		`"level": 3, "isStartingClass": true, `, `"id": 5, `, `"name": "Ranger", `, `"spellPrepareType": 1, `,
		`"classFeatures": [`, `{"definition": {"id": 9, "name": "Tireless", "requiredLevel": 10}},`,
		"\n \"race\": [", `{"type": "resistance", "subType": "cold"},
			{"type": "resistance", "subType": "fire", "restriction": "While raging"},
			{"type": "advantage", "subType": "sleight-of-hand"},
			{"type": "advantage", "subType": "survival", "restriction": "To track"},
			{"type": "advantage", "subType": "saving-throws", "restriction": "Against poison"},`)
	if got, want := extras(sheet), "wanderer tiny-hut observant guidance sleight_of_hand cold"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !strings.Contains(notes, "has+=goodberry") || !strings.Contains(notes, "advantage on Survival") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestOnlyBonusesThatDifferAreStated(t *testing.T) {
	sheet, _ := readEdited(t, beyondRanger, `"race": [`, `{"type": "expertise", "subType": "animal-handling"},
		{"type": "proficiency", "subType": "dexterity-saving-throws"},
		{"type": "bonus", "subType": "initiative", "value": 5},`)
	if sheet.Stated.Skills != rules.SetOf(rules.Nature, rules.Initiative) || sheet.Bonus(rules.Initiative) != 7 ||
		sheet.Proficient != rules.SetOf(rules.Survival, rules.DexSave) ||
		sheet.Expertise != rules.SetOf(rules.Stealth, rules.AnimalHandling) {
		t.Errorf("D&D Beyond gave %+v", sheet)
	}
}

func TestFoundryFillsSkillsSavesAndInitiative(t *testing.T) {
	for edition, initiative := range map[string]int{"2014": 6, "2024": 5} {
		sheet, _ := readEdited(t, foundryRanger, `"skills": {`, `"slt": {"value": 1},`,
			`"attributes": {`, `"init": {"bonus": "2"},`, `"levels": 5,`, `"source": {"rules": "`+edition+`"},`)
		for skill, want := range map[rules.Skill]int{
			rules.SleightOfHand: 6, rules.Medicine: 3, rules.WisSave: 3, rules.Initiative: initiative,
		} {
			if got := sheet.Bonus(skill); got != want {
				t.Errorf("%s: %s is %d, want %d", edition, skill, got, want)
			}
		}
	}
}
