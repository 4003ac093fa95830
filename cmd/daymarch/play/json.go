package play

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
	"github.com/daymarch/daymarch/core/view"
)

// The types here are the JSON that other programs drive the game by. They are a
// contract, and so are kept apart from what is stored.

type jsonAnswer struct {
	OK       bool          `json:"ok"`
	Messages []jsonMessage `json:"messages"`
	State    *State        `json:"state"`
}

type jsonMessage struct {
	To      string   `json:"to"`
	Text    string   `json:"text"`
	Buttons []string `json:"buttons"`
	Files   []string `json:"files"`
}

// State is how a campaign stands.
type State struct {
	Day        int            `json:"day"`
	Phase      string         `json:"phase"`
	Paused     bool           `json:"paused"`
	Due        *time.Time     `json:"due"`
	Pace       *string        `json:"pace"`
	Hours      int            `json:"hours"`
	Travelled  float64        `json:"travelled"`
	Remaining  float64        `json:"remaining"`
	Hex        *hexmap.Coord  `json:"hex"`
	Heading    *string        `json:"heading"`
	Walked     []hexmap.Coord `json:"walked"`
	Food       float64        `json:"food"`
	Water      float64        `json:"water"`
	Characters []Character    `json:"characters"`
	Encounter  *Encounter     `json:"encounter"`
	Night      *Encounter     `json:"night"`
	Rolls      []Roll         `json:"rolls"`
	Scene      *Scene         `json:"scene"`
	Outcome    *Outcome       `json:"outcome"`
}

// Scene is the open ballot's.
type Scene struct {
	Name    string   `json:"name"`
	Text    string   `json:"text"`
	Who     string   `json:"who"`
	Choices []string `json:"choices"`
}

// Outcome is how the latest day's scene went.
type Outcome struct {
	Name    string `json:"name"`
	Choice  string `json:"choice"`
	Success *bool  `json:"success"`
	Text    string `json:"text"`
}

// Character is one of the party.
type Character struct {
	Name        string         `json:"name"`
	Level       int            `json:"level"`
	Scores      map[string]int `json:"scores"`
	Skills      map[string]int `json:"skills"`
	Saves       map[string]int `json:"saves"`
	Has         []string       `json:"has"`
	ConSave     int            `json:"con_save"`
	Darkvision  bool           `json:"darkvision"`
	HP          int            `json:"hp"`
	MaxHP       int            `json:"max_hp"`
	HitDice     int            `json:"hit_dice"`
	Exhaustion  int            `json:"exhaustion"`
	Hunger      float64        `json:"hunger"`
	Dead        bool           `json:"dead"`
	Inspiration bool           `json:"inspiration"`
}

// Encounter is what the latest march or camp met.
type Encounter struct {
	Text      string   `json:"text"`
	Monsters  bool     `json:"monsters"`
	Decides   string   `json:"decides"`
	Surprised []string `json:"surprised"`
}

// Roll is one of the latest day's rolls.
type Roll struct {
	Label   string `json:"label"`
	Dice    []int  `json:"dice"`
	Mode    string `json:"mode"`
	Bonus   int    `json:"bonus"`
	Total   int    `json:"total"`
	DC      int    `json:"dc"`
	Success bool   `json:"success"`
	Ruled   bool   `json:"ruled"`
}

// AnswerInJSON gives each line one line of JSON.
func (s *Session) AnswerInJSON(ctx context.Context, input io.Reader, output io.Writer) error {
	encoder := json.NewEncoder(output)
	encoder.SetEscapeHTML(false)
	for line, err := range scriptLines(input) {
		if err != nil {
			return err
		}
		ok, err := s.Do(ctx, line)
		if err != nil {
			return err
		}
		answer := jsonAnswer{OK: ok, Messages: each(s.console.Unread(), messageJSON)}
		answer.State, err = s.State(ctx)
		if err != nil {
			return err
		}
		if err := encoder.Encode(answer); err != nil {
			return err
		}
	}
	return nil
}

// each converts a list, into one that is never null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func messageJSON(shown console.Shown) jsonMessage {
	m := jsonMessage{
		To: cmp.Or(string(shown.Reader), "table"), Text: shown.Text.String(), Buttons: []string{}, Files: []string{},
	}
	for _, button := range slices.Concat(shown.Buttons...) {
		m.Buttons = append(m.Buttons, button.Label)
	}
	if shown.Path != "" {
		m.Files = append(m.Files, shown.Path)
	}
	return m
}

// State describes the campaign as it will be once any camp in review is posted. It is nil if there is none.
func (s *Session) State(ctx context.Context) (*State, error) {
	turn, err := s.Engine.Inspect(ctx, console.Chat)
	if turn == nil {
		return nil, err
	}
	world, err := turn.AsPosted()
	if err != nil {
		return nil, err
	}
	c, game := turn.Campaign, &turn.Campaign.Game
	state := &State{
		Day: game.DayNumber(), Phase: game.Phase().String(), Paused: game.Paused(), Rolls: []Roll{},
		Walked:    []hexmap.Coord{},
		Travelled: world.At.Float(), Remaining: world.Remaining().Float(),
		Food: world.Party.Food.Float(), Water: world.Party.Water.Float(),
		Characters: each(world.Party.Members, func(member rules.Character) Character {
			return characterJSON(c.NameOf(member.ID), &member)
		}),
	}
	state.addPosition(c, &world)
	if due := c.Due(); due != 0 {
		state.Due = new(due.Time())
	}
	if open := game.OpenScene(); open != nil {
		state.Scene = &Scene{
			Name: open.Scene.Name, Text: view.SceneText(c, open), Who: c.NameOf(open.Featured),
			Choices: each(game.SceneChoices(), func(choice *scene.Choice) string { return choice.Label }),
		}
	}
	if game.Today != nil {
		state.addDay(c, game.Today.Day)
	}
	return state, nil
}

func (state *State) addPosition(c *campaign.Campaign, world *journey.World) {
	if at, onMap := world.Hex(); onMap {
		state.Hex = new(at.Written())
	}
	asPosted := *c
	asPosted.Game.World = *world
	if heading := asPosted.Ballot(c.Clock.Latest).Heading(); !heading.IsZero() {
		state.Heading = new(heading.String())
	}
}

func (state *State) addDay(c *campaign.Campaign, day *journey.Day) {
	if hexes := day.Ground.Hexes; day.Camp != nil && len(hexes) > 0 {
		for _, at := range hexes[1:] {
			state.Walked = append(state.Walked, at.Written())
		}
	}
	state.Pace, state.Hours = new(day.Orders.Pace.String()), day.Orders.Hours
	state.Encounter, state.Night = encounterJSON(c, day.Encounter), encounterJSON(c, day.Night())
	if played := day.Scene; played != nil {
		state.Outcome = &Outcome{Name: played.Name, Choice: played.Label, Text: view.OutcomeText(c, played)}
		if played.Check != nil {
			state.Outcome.Success = &played.Success
		}
	}
	state.Rolls = each(day.Rolls, func(r rules.Roll) Roll {
		faces := each(slices.Concat(r.Faces, r.Extra), func(face int) int { return max(face, -face) })
		return Roll{
			Label: view.Label(c, day, r.Label), Dice: faces, Mode: r.Mode().String(),
			Bonus: r.Bonus, Total: r.Total, DC: r.DC, Success: r.Success, Ruled: r.Ruled,
		}
	})
}

func encounterJSON(c *campaign.Campaign, met *rules.Encounter) *Encounter {
	if met == nil {
		return nil
	}
	return &Encounter{
		Text: met.Text, Monsters: met.Monsters, Decides: met.Decides().String(),
		Surprised: each(met.Surprised, c.NameOf),
	}
}

func characterJSON(name string, c *rules.Character) Character {
	out := Character{
		Name: name, Level: c.Level, Scores: map[string]int{}, Skills: map[string]int{},
		Saves: map[string]int{}, Has: rules.Names(c.Features.List()),
		ConSave: c.Bonus(rules.ConSave), Darkvision: c.Darkvision, HP: c.HP, MaxHP: c.MaxHP(), HitDice: c.DiceLeft(),
		Exhaustion: c.Exhaustion, Hunger: c.Hunger.Float(), Dead: c.Dead, Inspiration: c.Inspired,
	}
	for _, ability := range rules.Values[rules.Ability]() {
		out.Scores[ability.String()] = c.Scores[ability]
		out.Saves[ability.String()] = c.Bonus(ability.Save())
	}
	for skill := range rules.StrSave {
		out.Skills[skill.String()] = c.Bonus(skill)
	}
	return out
}
