// Package scene is the short scenes that a ballot may hold: their form, the file that
// they are written in, and the built-in library. Package journey plays them.
package scene

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// The limits of a GM's scenes.
const (
	MaxScenes  = 1000
	MinChoices = 2
	MaxChoices = 4
	// MaxLabel and MaxText are in letters.
	MaxLabel = 40
	MaxText  = 500
)

// Scene is a few lines and a few choices.
type Scene struct {
	Name string `json:"name"`
	// Text may hold {who}, for the featured character, and {monsters}. An outcome's may also hold {roller}.
	Text    string   `json:"text"`
	Choices []Choice `json:"choices"`

	// Where, Weather and Rules say when it may be drawn. Each that is empty allows any.
	Where   rules.Set[rules.Terrain] `json:"where,omitzero"`
	Weather rules.Set[rules.Weather] `json:"weather,omitzero"`
	Rules   []string                 `json:"rules,omitempty"`
	// NamedOnly scenes are never drawn.
	NamedOnly bool `json:"named_only,omitzero"`
	// Needs must all be remembered, and Unless none.
	Needs  []string `json:"needs,omitempty"`
	Unless []string `json:"unless,omitempty"`
	// AfterMonsters scenes are drawn only after monsters that no GM ran.
	AfterMonsters bool `json:"after_monsters,omitzero"`
	// Who, if set, features the best at that skill.
	Who *Skill `json:"who,omitzero"`
	// SameWho features, in a follow-up, whoever was featured in the scene that led to it.
	SameWho bool `json:"same_who,omitzero"`
	// Asked marks a GM's plain question, which a tie or silence leaves undecided.
	Asked bool `json:"asked,omitzero"`
}

// Choice is one thing that the party can do.
type Choice struct {
	Label string `json:"label"`
	Check *Check `json:"check,omitzero"`
	// Own applies whatever the check gives, and then Success or Failure does.
	Own     Outcome `json:"own,omitzero"`
	Success Outcome `json:"success,omitzero"`
	Failure Outcome `json:"failure,omitzero"`
}

// Check is the roll that a choice depends on.
type Check struct {
	Skill Skill  `json:"skill"`
	DC    int    `json:"dc"`
	By    Roller `json:"by,omitzero"`
}

// Roller says who makes a check.
type Roller uint8

// The rollers. With Everyone, half must succeed.
const (
	Featured Roller = iota
	Best
	Everyone
)

func (r Roller) String() string { return rules.EnumName(r, "featured", "best", "everyone") }

// AppendText stores a roller by name.
func (r Roller) AppendText(b []byte) ([]byte, error) { return rules.AppendName(b, r) }

// UnmarshalText reads what AppendText wrote.
func (r *Roller) UnmarshalText(text []byte) error { return rules.ReadName(r, text) }

// Outcome is some text and its effects.
type Outcome struct {
	Text string `json:"text,omitzero"`
	// Hours are gained on the next day that covers ground. Food and Water are days' worth for each in play.
	Hours Amount `json:"hours,omitzero"`
	Food  Amount `json:"food,omitzero"`
	Water Amount `json:"water,omitzero"`
	// HP and Exhaustion are for the featured character or, if Everyone is set, for all.
	HP         Amount `json:"hp,omitzero"`
	Exhaustion Amount `json:"exhaustion,omitzero"`
	Everyone   bool   `json:"everyone,omitzero"`

	Bonus       *rules.Bonus `json:"bonus,omitzero"`
	Inspiration bool         `json:"inspiration,omitzero"`
	// Reveal maps the land so many hexes around.
	Reveal int `json:"reveal,omitzero"`

	// The rest are never shown as stakes.
	Remember  []string `json:"remember,omitempty"`
	Forget    []string `json:"forget,omitempty"`
	Then      FollowUp `json:"then,omitzero"`
	Encounter string   `json:"encounter,omitzero"`
	Hold      bool     `json:"hold,omitzero"`
}

// HasEffect reports whether the outcome is more than text.
func (o *Outcome) HasEffect() bool { return !reflect.DeepEqual(*o, Outcome{Text: o.Text}) }

// FollowUps names the scenes that this one can lead to.
func (s *Scene) FollowUps() (names []string) {
	for i := range s.Choices {
		for _, o := range s.Choices[i].Outcomes() {
			if o.Then.Scene != "" {
				names = append(names, o.Then.Scene)
			}
		}
	}
	return names
}

// FollowUp makes a scene due some days later.
type FollowUp struct {
	Scene string `json:"scene"`
	Days  int    `json:"days"`
}

// Amount is a number or some dice, gained or lost.
type Amount struct {
	Dice dice.Expr `json:"dice"`
	Loss bool      `json:"loss,omitzero"`
}

// IsZero reports whether there is no amount.
func (a Amount) IsZero() bool { return a.Dice.IsZero() }

// Signed gives a roll of the amount its sign.
func (a Amount) Signed(sum int) int {
	if a.Loss {
		return -sum
	}
	return sum
}

// Fixed returns the amount of a number.
func Fixed(n int) Amount {
	expr, err := dice.Parse(strconv.Itoa(max(n, -n)))
	if n == 0 || err != nil {
		return Amount{}
	}
	return Amount{Dice: expr, Loss: n < 0}
}

// Number is an amount that has no dice, with its sign.
func (a Amount) Number() int { return a.Signed(a.Dice.Max()) }

// MostLost is the most that the amount can take.
func (a Amount) MostLost() int {
	if a.Loss {
		return a.Dice.Max()
	}
	return 0
}

// Outcomes lists the choice's own outcome, and those of its check.
func (c *Choice) Outcomes() []*Outcome { return []*Outcome{&c.Own, &c.Success, &c.Failure} }

// Situation is what decides which scenes suit a ballot.
type Situation struct {
	Terrain    rules.Terrain
	Weather    rules.Weather
	Ruleset    string
	Remembered []string
	// AfterMonsters asks for the scenes that come after monsters, in place of the rest.
	AfterMonsters bool
}

// Suits reports whether the scene may be drawn.
func (s *Scene) Suits(at *Situation) bool {
	remembered := func(name string) bool { return slices.Contains(at.Remembered, name) }
	return !s.NamedOnly && s.AfterMonsters == at.AfterMonsters &&
		(s.Where == 0 || s.Where.Has(at.Terrain)) && (s.Weather == 0 || s.Weather.Has(at.Weather)) &&
		(len(s.Rules) == 0 || slices.Contains(s.Rules, at.Ruleset)) &&
		!slices.ContainsFunc(s.Needs, func(name string) bool { return !remembered(name) }) &&
		!slices.ContainsFunc(s.Unless, remembered)
}

// Fill puts names in place of {who}, {roller} and {monsters}. The last gets a capital where it begins a sentence.
func Fill(text, who, roller, monsters string) string {
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(text, "{")
		if !found && filled.Len() == 0 {
			return text
		}
		filled.WriteString(before)
		name, rest, _ := strings.Cut(after, "}")
		switch {
		case !found:
			return filled.String()
		case name == "who":
			filled.WriteString(who)
		case name == "roller":
			filled.WriteString(roller)
		case name == "monsters" && endsASentence(filled.String()):
			filled.WriteString(phrase.Title(monsters))
		case name == "monsters":
			filled.WriteString(monsters)
		default:
			filled.WriteByte('{')
			rest = after
		}
		text = rest
	}
}

// endsASentence reports whether what follows some text begins a sentence.
func endsASentence(text string) bool {
	last, spaced := strings.CutSuffix(text, " ")
	last = strings.TrimRight(last, `"”`)
	return text == "" || spaced && strings.ContainsAny(last[max(0, len(last)-1):], ".!?")
}

// Named returns the scene of a name among some, or nil.
func Named(scenes []Scene, name string) *Scene {
	if i := slices.IndexFunc(scenes, func(s Scene) bool { return s.Name == name }); i >= 0 {
		return &scenes[i]
	}
	return nil
}

// Names lists the names of some scenes.
func Names(scenes []Scene) (names []string) {
	for i := range scenes {
		names = append(names, scenes[i].Name)
	}
	return names
}
