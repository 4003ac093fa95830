package files

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/core/rules"
)

var (
	classicForm = []string{
		"CharacterName=Ysé (Fen)", "ClassLevel=Druid 5", "Race =Lightfoot Halfling", "Background=Outlander",
		"STR=8", "STRmod=-1", "DEX=14", "DEXmod =+2", "CON=13", "INT=12", "WIS=17", "CHA=10", "ProfBonus=+3",
		"HPMax=33", "Speed=25 ft.", "Height=3'1\"", "Passive=21", "ST Constitution=+2", "Check Box 19=/Off",
		"Survival=+9", "Check Box 40=/Yes", "Perception =", "Check Box 34=/Yes", "Nature=", "Check Box 33=/Off",
		"Athletics=−1", "Features and Traits=Lucky, Brave\r- Observant: I read lips.\rFire resistance",
		"Spells 1014=Guidance", "Spells 1015=Goodberry", "Check Box 251=/Yes",
		"Spells 1023=Create or Destroy Water", "Check Box 309=/Off",
	}
	beyondForm = []string{
		"CharacterName=Orrin", "CLASS  LEVEL=Ranger 3 / Wizard 2", "RACE=Hill Dwarf", "HEIGHT=4'5.5\"",
		"STR=12", "DEX=16", "CON=14", "INT=13", "WIS=14", "CHA=8", "MaxHP=45", "Total=3d10 + 2d6", "Init=+3",
		"DexProf=•", "ST Dexterity=+6", "StealthProf=E", "Stealth =+9", "NatureProf=H", "Nature=+2",
		"AnimalHandlingProf=P", "Animal=+5", "Passive1=12", "AdditionalSenses=Darkvision 60 ft.",
		"Speed=25 ft. (Walking), 20 ft. (Climbing)", "Defenses=Resistances - Cold, Poison",
		"FeaturesTraits1==== RANGER FEATURES ===\n* Natural Explorer • PHB 91\nChoose arctic, coast or",
		"FeaturesTraits2=swamp.\n   | Mountain •\nTireless\n=== FEATS ===",
		"FeaturesTraits3=* Lucky • PHB 167\n* Observant • PHB-2024 205",
		"spellPrepared0=O", "spellName0=Alarm [R]", "spellPrepared1=P", "spellName1=Goodberry",
		"spellPrepared2=O", "spellName2=Create Food and Water",
		"Attuned Name1=Rod of Alertness", "Eq Name0=Boots of Elvenkind",
	}
	form2024 = []string{
		"Text1=Maud", "Text7=Warlock", "Text11=4", "Text8=Human", "Text16=31", "Text17=4", "Text27=30",
		"Text64=9", "Text66=14", "Text67=15", "Text63=10", "Text65=12", "Text68=18", "Text21=-1", "Text26=+4",
		"Text92=-1", "Text80=+3", "Text90=", "Text86=+2", "Text57=Resourceful\nSkillful", "Text58=Alert, Observant",
		"Text106.0=Tiny Hut", "Text1000=", "Check Box24=/Yes", "Check Box36=/Yes", "Check Box32=/Off",
	}
)

func TestPDFForms(t *testing.T) {
	for _, c := range []struct {
		form                []string
		name, extras, notes string
		bonuses             [6]int
		trained, expert     rules.Set[rules.Skill]
		want                rules.Sheet
	}{
		{
			classicForm, "Ysé (Fen)", "goodberry wanderer observant luck guidance hot", "has+=create-water",
			[6]int{1, 9, 6, 2, -1, 2}, rules.SetOf(rules.Perception), rules.SetOf(rules.Survival),
			rules.Sheet{
				Level: 5, Scores: [6]int{8, 14, 13, 12, 17, 10}, HitDie: 8, StatedMaxHP: 33, Speed: 25, Height: 37,
			},
		},
		{
			beyondForm, "Orrin", "goodberry alarm perception cold", "“boots of elvenkind”",
			[6]int{2, 2, 2, 9, 1, 2}, rules.SetOf(rules.AnimalHandling, rules.DexSave), rules.SetOf(rules.Stealth),
			rules.Sheet{
				Level: 5, Scores: [6]int{12, 16, 14, 13, 14, 8}, HitDie: 10, StatedMaxHP: 45, Speed: 25, ClimbSpeed: 20,
				Height: 54, Darkvision: true, Favours: rules.SetOf(rules.Mountains),
			},
		},
		{
			form2024, "Maud", "tiny-hut resourceful", "no bonus for Nature",
			[6]int{0, 3, 1, 4, -1, 2}, rules.SetOf(rules.Survival, rules.Stealth), 0,
			rules.Sheet{
				Level: 4, Scores: [6]int{9, 14, 15, 10, 12, 18}, HitDie: 8, StatedMaxHP: 31, Speed: 30, Height: 72,
				Slots: true,
			},
		},
	} {
		name, sheet, notes, err := ReadSheet(formPDF(c.form...))
		if err != nil || name != c.name || extras(sheet) != c.extras || !strings.Contains(fmt.Sprint(notes), c.notes) {
			t.Errorf("%s: got %q, %q, %q, %v", c.name, name, extras(sheet), notes, err)
		}
		if sheet.Proficient != c.trained || sheet.Expertise != c.expert {
			t.Errorf("%s: trained in %v, expert in %v", c.name, sheet.Proficient.List(), sheet.Expertise.List())
		}
		if got := travelBonuses(&sheet); got != c.bonuses {
			t.Errorf("%s: bonuses are %v, want %v", c.name, got, c.bonuses)
		}
		sheet.Features, sheet.Advantage, sheet.Protected = 0, 0, 0
		if diff := cmp.Diff(c.want, sheet); diff != "" {
			t.Errorf("%s:\n%s", c.name, diff)
		}
	}
}

// describeForm reads a small form with some fields replaced, and describes the sheet and its notes, or the refusal.
func describeForm(edits string) string {
	fields := strings.Split(edits, "|")
	for _, field := range []string{
		"Name=Pim", "ClassLevel=Fighter 5", "STR=16", "DEX=14", "CON=12", "INT=10", "WIS=10", "CHA=10",
	} {
		name, _, _ := strings.Cut(field, "=")
		if !slices.ContainsFunc(fields, func(edit string) bool { return strings.HasPrefix(edit, name+"=") }) {
			fields = append(fields, field)
		}
	}
	_, s, notes, err := ReadSheet(formPDF(fields...))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("level %d d%d, str %d, stealth %+d %v, hp %d, speeds %d %d %d, dark %t, has [%s] %q",
		s.Level, s.HitDie, s.Scores[rules.Str], s.Bonus(rules.Stealth), s.Proficient.List(), s.FullHP(),
		s.Speed, s.ClimbSpeed, s.SwimSpeed, s.Darkvision, extras(s), notes)
}

func TestPDFAsPlayersTypeIt(t *testing.T) {
	for edits, want := range map[string]string{
		"STR=+3|STRmod=17": "str 17", "STR=3|STRmod=17": "str 17", "STR=-1|STRmod=8": "str 8",
		"STR=|STRmod=9": "str 9", "STR=3|STRmod=-4": "str 3", "STR=16 (+3)": "str 16",
		"STR=+3": "does not look like a score", "STR=3": "does not look like a score", "STR=": "no Strength score",
		"STR=16|STRmod=+1": "Strength 16 with a modifier of +1", "STR=31": "strength comes to 31",

		"ClassLevel=5th-level ranger (Hunter)": "level 5 d10", "ClassLevel=Wizard3/Rogue2": "level 5 d6",
		"ClassLevel=Level 7: Monk 3, Bard 4": "level 7 d8", "ClassLevel=Cleric/Barbarian 1/4": "level 5 d12",
		"ClassLevel=Paladin (2024) 5e 9": "level 9 d10", "ClassLevel=Fighter 2 / Witch 2": "level 4 d10",
		"ClassLevel=Waldläufer 6|HDTotal=6d10": "level 6 d10", "ClassLevel=Bard|HD=3d8": "from the hit dice as 3",
		"ClassLevel=Bard": "cannot be told", "ClassLevel=Bard 3 4": "cannot be told", "ClassLevel=Monk 21": "21 levels",
		"Level=6": "does not add up", "ProfBonus=2": "is not that of level 5",

		"Stealth=5": "stealth +5 [stealth]", "Stealth=+ 2 + 4": "stealth +6 []", "Stealth=–1": "lower than its scores",
		"Stealth=+5 (adv)": "Read “+5 (adv)” for Stealth as 5", "Stealth=2+1d4": "Left out “2+1d4”",
		"Stealth=1d4": "Left out “1d4”", "Stealth=--|Box=/On": "stealth +5 [stealth]", "SK Stealth=4": "stealth +4",
		"HPMax=44 hp": "hp 44", "HPMax=lots": "Left out “lots”", "HPMax=": "taken as the average, 39",

		"Speed=35ft": "speeds 35 0 0", "Speed=7,5 m": "speeds 25 0 0", "Speed=40 (swim 20)": "speeds 40 0 20",
		"Speed=climb 20, walk 25\nfly 50": "speeds 25 20 0", "Speed=25/40": "as a walking speed of 25",
		"Speed=9": "Read the speed “9”",

		"Features=Superior Darkvision (120 ft)": "dark true", "Race=Wood Elf": "does not list darkvision",
		"Features=Unseen by darkvision": "dark false", "Features=Lucky": "has []",
		"Features=Resistance to cold while raging": "protected+=cold", "Passive=15": "passive Perception as 15",
		"Features=Keen Smell: advantage on Perception": "advantage+=perception",
		"Features=Advantage on death saves":            "advantage on death saves",
	} {
		if got := describeForm(edits); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q", edits, got, want)
		}
	}
}

func FuzzPDFFields(f *testing.F) {
	for _, form := range [][]string{classicForm, beyondForm, form2024} {
		f.Add(strings.Join(form, "\x00"))
	}
	f.Fuzz(func(t *testing.T, fields string) { checkFuzzedSheet(t, formPDF(strings.Split(fields, "\x00")...)) })
}
