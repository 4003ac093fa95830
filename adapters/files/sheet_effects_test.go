package files

import (
	"fmt"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/rules"
)

// foundryMonk is a sixth-level monk with 10 in every score, and places for a version, items and effects.
const foundryMonk = `{"name": "Ila", "type": "character", "_stats": {"systemVersion": %s}, "system": {
	"abilities": {"str": {"value": 10}, "dex": {"value": 10}, "con": {"value": 10}, "int": {"value": 10},
		"wis": {"value": 10}, "cha": {"value": 10}},
	"attributes": {"hp": {"max": 30}, "movement": {"walk": 30}}, "skills": {"sur": {"value": 1}}},
	"items": [%s, {"type": "class", "name": "Wild Monk", "system": {"levels": 6, "hitDice": "d8", "advancement": [
		{"type": "ScaleValue", "title": "Fast Feet", "configuration": {"type": "distance",
			"scale": {"2": {"value": 10}, "6": {"value": 15}, "10": {"value": 20}}}}]}}],
	"effects": [%s]}`

func describeSheet(t *testing.T, file string, markersAndTexts ...string) string {
	t.Helper()
	s, notes := readEdited(t, file, markersAndTexts...)
	return fmt.Sprintf("hp %d, speed %d, survival %d, stealth %d, initiative %d, dark %t, has [%s], %s", s.FullHP(),
		s.Speed, s.Bonus(rules.Survival), s.Bonus(rules.Stealth), s.Bonus(rules.Initiative), s.Darkvision,
		extras(s), notes)
}

func TestFoundry14Changes(t *testing.T) {
	change := func(key, kind, value string) string {
		return fmt.Sprintf(`{"key": %q, "type": %q, "value": %s}`, key, kind, value)
	}
	const hp = "system.attributes.hp.max"
	for _, c := range [][2]string{
		{change(hp, "add", "4") + "," + change(hp, "multiply", "2"), "hp 64"},
		{change(hp, "add", `4, "priority": 1`) + "," + change(hp, "multiply", "2"), "hp 68"},
		{change(hp, "subtract", `"1 + @prof"`), "hp 26"},
		{change(hp, "downgrade", "12"), "hp 12"},
		{change(hp, " Ｏverride.", "12"), "hp 12"},
		{change(hp, "custom", "12"), "Left out an effect of “12”"},
		{change(hp, "add", `"@classes.wild-monk.levels-1"`), "hp 35"},
		{change(hp, "add", `"@classes.bard.levels"`), "Left out an effect of “@classes.bard.levels”"},
		{change("system.attributes.senses.ranges.darkvision", "upgrade", "60"), "dark true"},
		{change("system.attributes.movement.speed", "add", `"@scale.wild-monk.fast-feet"`), "speed 45"},
		{change("system.attributes.movement.bonus", "add", "10"), "speed 40"},
		{change("system.attributes.prof", "add", "1"), "survival 4"},
		{change("flags.dnd5e.observantFeat", "override", "true"), "has [observant]"},
		{change("system.skills.prc.bonuses.passive", "add", "5"), "has [observant]"},
		{change("system.skills.prc.bonuses.passive", "add", "2"), "adds +2 to passive Perception"},
		{change("system.abilities.con.save.roll.mode", "add", "1"), "has [consave]"},
		{change("system.skills.ste.roll.mode", "add", "-1"), "disadvantage on Stealth"},
		{change("system.attributes.death.roll.mode", "add", "1"), "advantage on death saves"},
		{change("flags.midi-qol.advantage.skill.prc", "custom", "1"), "has [perception]"},
		{change("flags.midi-qol.advantage.ability.check.str", "custom", `"raging"`), "condition: “raging”"},
	} {
		item := `{"effects": [{"transfer": true, "system": {"changes": [` + c[0] + `]}}]}`
		if got := describeSheet(t, fmt.Sprintf(foundryMonk, `"5.3.3"`, item, "")); !strings.Contains(got, c[1]) {
			t.Errorf("%s: got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestFoundryItemEffectsCountOnce(t *testing.T) {
	const (
		changes = `"changes": [{"key": "system.attributes.hp.max", "mode": 2, "value": "5"}]}`
		ring    = `{"_id": "r", "system": {"equipped": true}, "effects": [{"name": "Ring", "transfer": true, ` +
			changes + `]}`
		copied = `{"name": "Ring", "origin": "Actor.a.Item.r", ` + changes
		other  = `{"name": "Aid", "origin": "Actor.b.Item.s", ` + changes
	)
	for _, c := range []struct{ version, item, effect, want string }{
		{"null", ring, "", "hp 35"}, {"null", ring, copied, "hp 35"}, {"null", ring, other, "hp 40"},
		{`"2.4.1"`, ring, copied, "hp 35"}, {`"2.4.1"`, strings.Replace(ring, "true", "false", 1), copied, "hp 30"},
	} {
		got := describeSheet(t, fmt.Sprintf(foundryMonk, c.version, c.item, c.effect))
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestFoundryFeatsOfEachEdition(t *testing.T) {
	for _, c := range []struct{ name, flag, edition, want string }{
		{"Remarkable Athlete", "remarkableAthlete", "2014", "stealth 2, initiative 2, dark false, has []"},
		{"Remarkable Athlete", "remarkableAthlete", "2024", "stealth 0, initiative 0"},
		{"Remarkable Athlete", "remarkableAthlete", "2024", "has [athletics initiative]"},
		{"Remarkable Athlete", "none", "2024", "has [athletics initiative]"},
		{"Alert", "initiativeAlert", "2014", "initiative 5"}, {"Alert", "initiativeAlert", "2024", "initiative 3"},
	} {
		feat := fmt.Sprintf(`{"type": "feat", "name": %q, "system": {"source": {"rules": %q}}, "effects": [
			{"transfer": true, "changes": [{"key": "flags.dnd5e.%s", "mode": 5, "value": "true"}]}]}`,
			c.name, c.edition, c.flag)
		if got := describeSheet(t, fmt.Sprintf(foundryMonk, `"5.2.4"`, feat, "")); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestWrappedActor(t *testing.T) {
	for _, actor := range []string{foundryRanger, foundryWarlock} {
		for _, key := range []string{"actor", "data"} {
			wrapped := fmt.Sprintf(`{"systemId": "dnd5e", %q: %s}`, key, actor)
			if got, want := describeSheet(t, wrapped), describeSheet(t, actor); got != want {
				t.Errorf("in %s: got %q, want %q", key, got, want)
			}
		}
	}
}

func TestBeyondModifiers(t *testing.T) {
	const alert = `{"type": "bonus", "subType": "initiative", "value": null, "bonusTypes": [1]},`
	for _, c := range [][2]string{
		{alert, "initiative 5"},
		{alert + `{"type": "half-proficiency", "subType": "initiative"},`, "initiative 5"},
		{`{"type": "proficiency", "subType": "initiative"},`, "initiative 5"},
		{`{"type": "half-proficiency-round-up", "subType": "dexterity-ability-checks"},`, "initiative 4"},
		{`{"type": "advantage", "subType": "initiative", "restriction": ""},
			{"type": "advantage", "subType": "athletics", "restriction": " "},`, "has [athletics initiative]"},
		{`{"type": "bonus.", "subType": "initiative.", "value": 4},`, "initiative 6"},
		{`{"type": "advantage", "subType": "death-saving-throws"},`, "advantage on death saves"},
		{`{"type": "disadvantage", "subType": "stealth"},`, "disadvantage on Stealth"},
		{`{"type": "bonus", "subType": "passive-perception", "value": 5},`, "has [observant]"},
	} {
		if got := describeSheet(t, beyondRanger, "\n \"race\": [", c[0]); !strings.Contains(got, c[1]) {
			t.Errorf("%s: got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestFoundryScrollGivesNoSpell(t *testing.T) {
	for kind, want := range map[string]string{"consumable": "has []", "equipment": "has [goodberry]"} {
		items := `{"_id": "s", "type": "` + kind + `"},
			{"type": "spell", "name": "Goodberry", "flags": {"dnd5e": {"cachedFor": ".Item.s.Activity.a"}}}`
		if got := describeSheet(t, fmt.Sprintf(foundryMonk, `"5.2.4"`, items, "")); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", kind, got, want)
		}
	}
}
