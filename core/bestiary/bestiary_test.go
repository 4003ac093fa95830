package bestiary

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/go-json-experiment/json"

	"github.com/daymarch/daymarch/core/dice"

	"github.com/daymarch/daymarch/core/rules"
)

func TestBuiltinTables(t *testing.T) {
	for _, terrain := range rules.Values[rules.Terrain]() {
		table := Builtin(terrain)
		if err := table.Validate(); err != nil || table.Name != terrain.String() || len(table.Entries) != 20 {
			t.Fatalf("%s has %d entries as %q: %v", terrain, len(table.Entries), table.Name, err)
		}
		odds, monsters := table.Dice.Odds(), 0.0
		for _, e := range table.Entries {
			if _, senses, named := Identify(e.Text); e.Monsters && (!named || senses != e.Senses) {
				t.Errorf("%q has no SRD monster's senses", e.Text)
			}
			if strings.HasSuffix(e.Text, ".") || unicode.IsUpper(rune(e.Text[0])) {
				t.Errorf("%q is not a phrase", e.Text)
			}
			if slices.ContainsFunc(dice.Find(e.Text), func(m dice.Match) bool { return m.Expr.Min() < 2 }) {
				t.Errorf("%q can roll 1 before a plural", e.Text)
			}
			if e.Monsters {
				monsters += odds[e.Low] * float64(e.High-e.Low+1)
			}
		}
		if monsters < 0.4 || monsters > 0.6 {
			t.Errorf("%s is monsters %.2f of the time", terrain, monsters)
		}
	}
}

func TestTheDeadliestBuiltinMonstersAreRare(t *testing.T) {
	deadly := regexp.MustCompile(`Dragon|Giant$|Aboleth|Roc$|Remorhaz|Hydra|Tyrannosaurus|Oni|sphinx|Treant|Naga`)
	for _, terrain := range rules.Values[rules.Terrain]() {
		for _, e := range Builtin(terrain).Entries {
			if name, _, _ := Identify(e.Text); e.Monsters && deadly.MatchString(name) && e.High-e.Low >= 2 {
				t.Errorf("%q comes up on %d to %d", e.Text, e.Low, e.High)
			}
		}
	}
}

func TestIdentify(t *testing.T) {
	for text, want := range map[string]string{
		"2d4 WOLVES": "Wolf", "a pack of dire wolves": "Dire Wolf", "Wolf, Dire": "Dire Wolf",
		"Bear (polar)": "Polar Bear", "Dragon, Green": "Adult Green Dragon",
		"Dragon, Green, Young": "Young Green Dragon", "a red dragon wyrmling": "Red Dragon Wyrmling",
		"giant wolf spiders": "Giant Wolf Spider", "2 swarms of rats": "Swarm of Rats", "harpies": "Harpy",
		"violet fungi": "Violet Fungus", "will-o’-wisps": "Will-o'-Wisp", "lizardmen": "Lizardfolk",
		"werewolves": "Werewolf", "goblins on worgs": "Goblin", "spiders, giant rats": "Giant Rat",
		"in the shadow of an oak, an ogre's camp": "Ogre", "a pirate in a rage": "", "": "",
		"2d4 wolves fleeing a hill giant": "Wolf", "a hill giant chasing wolves": "Hill Giant",
		"1d4 scouts who track a frost giant": "Scout", "a noble elk": "Elk", "on guard, two ogres": "Ogre",
		"wolf tracks that lead to a troll": "Troll", "a dead mammoth, and 2d6 hyenas": "Hyena", "wolf tracks": "Wolf",
		"1d4 shadows around a wraith": "Shadow", "1d4 remorhazes": "Remorhaz", "gynosphinxes": "Gynosphinx",
		"giant octopodes": "Giant Octopus", "liches": "Lich", "2 rhinos": "Rhinoceros",
	} {
		if got, _, ok := Identify(text); got != want || ok != (want != "") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	goblin := rules.Senses{Perception: -1, Stealth: 6, Initiative: 2, Darkvision: true}
	if _, got, _ := Identify("goblins"); got != goblin {
		t.Errorf("goblins have %+v", got)
	}
}

func TestEveryMonsterIsKnownByItsNames(t *testing.T) {
	for _, m := range srdMonsters() {
		for _, name := range m.names() {
			forms := []string{name}
			if !strings.HasSuffix(name, "s") {
				forms = append(forms, plurals(name)...)
			}
			for _, form := range forms {
				if got, senses, _ := Identify("here: " + form + "."); got != m.name || senses != m.senses {
					t.Errorf("%q is taken for %q", form, got)
				}
			}
		}
	}
}

func TestNewEntry(t *testing.T) {
	for text, want := range map[string]bool{
		"No encounter": false, "Nothing.": false, "nothing happens today": false, "None (roll again at dusk)": false,
		"All quiet": false, "No encounter, only wolf tracks": false, "An uneventful day": false, "N/A": false,
		"—": false, "Nothing but teeth": true, "Nothing, until 2 ogres come": true, "A shrine": true,
		"Quiet monks": true, "狼": true, "Empty-eyed dolls": true,
	} {
		if got := NewEntry(1, 1, text); got.Monsters != want {
			t.Errorf("%q: monsters is %v", text, got.Monsters)
		}
	}
}

func TestAt(t *testing.T) {
	table := Table{Dice: dice.MustParse("2d4"), Entries: []Entry{
		{Low: 2, High: 4, Text: "a"}, {Low: 5, High: 5, Text: "b"}, {Low: 6, High: 8, Text: "c"},
	}}
	got := ""
	for sum := range 11 {
		got += table.At(sum).Text
	}
	if got != "aaaaabccccc" {
		t.Errorf("0 to 10 give %s", got)
	}
}

func TestValidateRefuses(t *testing.T) {
	for cause, spans := range map[string][][2]int{
		"no entries": nil, "No entry has the roll 3": {{1, 2}, {4, 6}}, "No entry has the roll 6": {{1, 5}},
		"Two entries": {{1, 3}, {3, 6}}, "cannot give": {{1, 7}}, "backwards": {{1, 0}},
		"2,000": make([][2]int, MaxEntries+1),
	} {
		table := Table{Dice: dice.MustParse("1d6")}
		for _, span := range spans {
			table.Entries = append(table.Entries, NewEntry(span[0], span[1], "elk"))
		}
		if err := table.Validate(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestATableSurvivesJSON(t *testing.T) {
	var got Table
	want := Builtin(rules.Swamp)
	data, _ := json.Marshal(want)
	err := json.Unmarshal(data, &got)
	if err != nil || !got.Dice.Equal(want.Dice) || !slices.Equal(got.Entries, want.Entries) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func BenchmarkIdentify(b *testing.B) {
	for b.Loop() {
		Identify("1d4+2 dire wolves, the leader in a jewelled collar")
	}
}
