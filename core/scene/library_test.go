package scene_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

var (
	gendered = regexp.MustCompile(`(?i)\{who\}[^.]*\b(himself|herself)\b`)
	// gmsOwn matches what belongs to the GM's world, and takenLabel what another button may say.
	gmsOwn     = regexp.MustCompile(`(?i)\b(gold pieces?|gp|magic (sword|ring|item)|potion|scroll of)\b`)
	takenLabel = regexp.MustCompile(`(?i)slow|normal|fast|rest|north|south|east|west|\bmap\b|why|join`)
)

func eachBuiltin(t *testing.T, test func(t *testing.T, s *scene.Scene)) {
	for i, s := range scene.Builtin() {
		t.Run(s.Name, func(t *testing.T) { test(t, &scene.Builtin()[i]) })
	}
}

func textsOf(s *scene.Scene) (texts []string) {
	for i := range s.Choices {
		for _, o := range s.Choices[i].Outcomes() {
			texts = append(texts, o.Text)
		}
	}
	return append(texts, s.Text)
}

func TestEachBuiltinSceneFitsAPhone(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, s *scene.Scene) {
		if words := len(strings.Fields(s.Text)); words > 35 || len(s.Choices) > 3 {
			t.Errorf("it has %d words and %d choices", words, len(s.Choices))
		}
		for _, c := range s.Choices {
			if utf8.RuneCountInString(c.Label) > 18 || takenLabel.MatchString(c.Label) {
				t.Errorf("the label %q is too long, or holds a pace, a direction or another button's word", c.Label)
			}
			for _, branch := range []scene.Outcome{c.Success, c.Failure} {
				if words := len(strings.Fields(c.Own.Text + " " + branch.Text)); words > 30 {
					t.Errorf("an outcome of %q has %d words", c.Label, words)
				}
			}
		}
	})
}

func TestEachBuiltinSceneNamesACharacterAndLeavesTheWorldToTheGM(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, s *scene.Scene) {
		all := strings.Join(textsOf(s), "\n")
		if !strings.Contains(s.Text, "{who}") || gendered.MatchString(all) || gmsOwn.MatchString(all) {
			t.Error("its prompt lacks {who}, or it gives the character a gender, or it hands out treasure")
		}
		if strings.Contains(all, "{monsters}") && !s.AfterMonsters {
			t.Error("it names monsters, and does not come after any")
		}
		for _, c := range s.Choices[:len(s.Choices)-1] {
			if c.Own.Text == "" && (c.Success.Text == "" || c.Failure.Text == "") {
				t.Errorf("%q can end with nothing to tell", c.Label)
			}
		}
	})
}

func TestSilenceIsSafeInEachBuiltinScene(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, s *scene.Scene) {
		last := s.Choices[len(s.Choices)-1]
		if !reflect.DeepEqual(last, scene.Choice{Label: last.Label, Own: scene.Outcome{Text: last.Own.Text}}) {
			t.Errorf("the last choice, %q, has a check or an effect", last.Label)
		}
		for i := range s.Choices {
			if slices.ContainsFunc(s.Choices[i].Outcomes(), func(o *scene.Outcome) bool { return o.Hold }) {
				t.Error("it waits for a GM")
			}
		}
	})
}

func TestBuiltinScenesHaveTheirOwnNamesAndEachFollowUpExists(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, s *scene.Scene) {
		if scene.Named(scene.Builtin(), s.Name) != s {
			t.Error("another scene has its name")
		}
		for _, name := range s.FollowUps() {
			if scene.Named(scene.Builtin(), name) == nil {
				t.Errorf("there is no scene called %s", name)
			}
		}
	})
}

// party is what one party makes of the stakes: its modifier on the check, and the worth of an hour and a day's food.
type party struct {
	modifier    int
	hour, meals float64
}

func parties() (all []party) {
	for _, modifier := range []int{-1, 7} {
		all = append(all, party{modifier, 1.6, 0.4}, party{modifier, 0.3, 2}, party{modifier, 0.5, 0.5})
	}
	return all
}

func mean(a scene.Amount) float64 { return float64(a.Signed(a.Dice.Min()+a.Dice.Max())) / 2 }

// worth is a rough price on an outcome's effects. What comes back later counts for a little, whatever it is.
func (p party) worth(o *scene.Outcome) float64 {
	harm := mean(o.Exhaustion) - mean(o.HP)/20
	if o.Everyone {
		harm *= 2
	}
	worth := p.hour*mean(o.Hours) + p.meals*(mean(o.Food)+mean(o.Water)/2) - harm + 0.4*float64(o.Reveal)
	for value, applies := range map[float64]bool{1.5: o.Inspiration, 0.75: o.Then.Scene != "", -3: o.Encounter != ""} {
		if applies {
			worth += value
		}
	}
	if b := o.Bonus; b != nil {
		daily := map[bool]float64{true: 0.7, false: -0.7}[b.Mode != rules.Disadvantage && b.Flat >= 0 && !b.Penalty]
		worth += daily * float64(b.Days)
	}
	return worth
}

func (p party) expects(c *scene.Choice) float64 {
	if c.Check == nil {
		return p.worth(&c.Own)
	}
	chance := (&rules.Check{Bonus: p.modifier, DC: c.Check.DC}).Chance()
	return p.worth(&c.Own) + chance*p.worth(&c.Success) + (1-chance)*p.worth(&c.Failure)
}

// The last choice need not be anyone's best, since it is there for those who do not vote.
func TestEachChoiceIsTheBestForSomePartyAndNoneForAll(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, s *scene.Scene) {
		bestFor, table := make([]int, len(s.Choices)), ""
		for _, p := range parties() {
			var expected []float64
			for i := range s.Choices {
				expected = append(expected, p.expects(&s.Choices[i]))
			}
			bestFor[slices.Index(expected, slices.Max(expected))]++
			table += fmt.Sprintf("\n%+v expects %.1f", p, expected)
		}
		if slices.Contains(bestFor[:len(bestFor)-1], 0) || slices.Contains(bestFor, len(parties())) {
			t.Errorf("the choices are best for %v parties:%s", bestFor, table)
		}
	})
}

func TestTheLibraryIsLargeEnoughEverywhere(t *testing.T) {
	counts, skills := map[string]int{}, map[string]bool{}
	for _, s := range scene.Builtin() {
		if s.AfterMonsters {
			counts["after monsters"]++
		}
		if !s.NamedOnly {
			counts["to draw"]++
			counts["with a consequence"] += min(1, len(s.FollowUps()))
		}
		for _, terrain := range rules.Values[rules.Terrain]() {
			if s.Suits(&scene.Situation{Terrain: terrain, Ruleset: "hex"}) {
				counts[terrain.String()]++
			}
		}
		for _, c := range s.Choices {
			if c.Check != nil {
				skills[c.Check.Skill.Phrase()] = true
			}
		}
	}
	least := map[string]int{"to draw": 100, "with a consequence": 20, "after monsters": 12}
	for _, terrain := range rules.Values[rules.Terrain]() {
		least[terrain.String()] = 20
	}
	for what, n := range least {
		if counts[what] < n {
			t.Errorf("%s: %d scenes, not %d", what, counts[what], n)
		}
	}
	for skill := range rules.StrSave {
		if !skills[skill.Phrase()] {
			t.Errorf("no scene tests %s", skill.Phrase())
		}
	}
	t.Log(len(scene.Builtin()), counts)
}
