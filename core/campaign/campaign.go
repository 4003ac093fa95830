// Package campaign is one table's state and every change to it.
//
// A change is made in a [Turn], which is pure: it is given the time and a
// [Shelf], and leaves a changed campaign and a list of [Event]s. A turn that
// fails is thrown away whole, which is why a refusal changes nothing.
package campaign

import (
	"time"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// The limits of a campaign.
const (
	MaxCharacters = 50
	// MaxPerPlayer bounds the living characters of anyone but a GM.
	MaxPerPlayer  = 5
	MaxNameLength = 64
	MaxTextLength = 500
	MaxRoutes     = 20
	MaxLegs       = 500
	MaxLength     = 100_000 * rules.Unit
	MaxStops      = 100
	MaxPursuers   = 20
	MaxBoons      = 200
	MaxTables     = 100
	MaxStores     = 1_000_000 * rules.One
	MaxUndo       = 20
	MaxDaysAtOnce = 100
	// maxEverSeated bounds the people, and the characters, that one campaign ever sees.
	maxEverSeated = 1000
	// maxEdits bounds the edits that are kept for replaying. A player's share of
	// them is small, so that none can use up the GM's rulings or undo.
	maxEdits       = 2000
	maxPlayerEdits = 150
)

// Campaign is all that is known of one table, apart from what is on its [Shelf].
type Campaign struct {
	Frame `json:"frame"`
	Game  `json:"game"`
}

// Frame is the part of a campaign that no undo takes back.
type Frame struct {
	ID      string        `json:"id"`
	Name    string        `json:"name"`
	Chat    string        `json:"chat"`
	Ruleset rules.Ruleset `json:"ruleset"`
	Seed    dice.Seed     `json:"seed"`
	// FreeRolls counts the rolls made outside a day, and keys the next. It never goes back.
	FreeRolls uint32 `json:"free_rolls,omitempty"`

	People  []Person `json:"people,omitempty"`
	Founder PersonID `json:"founder,omitempty"`
	// Barred are the fingerprints of those who were kicked.
	Barred []string `json:"barred,omitempty"`
	Claim  *Claim   `json:"claim,omitempty"`
	Seats  []Seat   `json:"seats,omitempty"`
	// Tables names the wandering tables on the shelf.
	Tables []string `json:"tables,omitempty"`
	HasMap bool     `json:"has_map,omitempty"`
	// Ending is set while the last export is on its way, after which the campaign is deleted.
	Ending bool `json:"ending,omitempty"`

	// NumberedRoutes are the routes that were on offer when buttons named them by their place in the list.
	NumberedRoutes []string `json:"numbered_routes,omitempty"`

	Clock   Clock  `json:"clock"`
	Board   Board  `json:"board"`
	Stamps  Stamps `json:"stamps"`
	History []Mark `json:"history,omitempty"`
}

// Game is the part of a campaign that an undo takes back.
type Game struct {
	Settings Settings          `json:"settings"`
	Schedule calendar.Schedule `json:"schedule"`
	Pause    Pause             `json:"pause"`
	// World is how things stand as the table knows them: a camp that has not
	// been posted has not happened to it.
	World World `json:"world"`
	// Today is the latest day begun. Yesterday is kept until today's camp is posted.
	Today     *Record `json:"today,omitempty"`
	Yesterday *Record `json:"yesterday,omitempty"`
	Votes     []Vote  `json:"votes,omitempty"`
	// Decree is the GM's orders for the coming march, in place of the vote.
	Decree *rules.Orders `json:"decree,omitempty"`
	// Foretold are the rulings on rolls that are yet to be made.
	Foretold []rules.Ruling `json:"foretold,omitempty"`
}

// Settings are a table's choices of how the game is run.
type Settings struct {
	AutoEncounters bool `json:"auto_encounters,omitempty"`
	AutoPeril      bool `json:"auto_peril,omitempty"`
	// Review holds every camp for the GM: for ReviewFor, if that is set.
	Review    bool          `json:"review,omitempty"`
	ReviewFor time.Duration `json:"review_for,omitempty"`
	// IdleDays of silence pause the clock. Zero never does.
	IdleDays int           `json:"idle,omitempty"`
	Notice   time.Duration `json:"notice,omitempty"`
	Closed   bool          `json:"closed,omitempty"`
	HideDCs  bool          `json:"hide_dcs,omitempty"`
	Resting  rules.Resting `json:"resting,omitempty"`
	// Remind is how long before a march those who have not voted are mentioned.
	Remind time.Duration `json:"remind,omitempty"`
}

// New returns a campaign with nobody in it.
func New(id, name, chat string, ruleset rules.Ruleset, seed dice.Seed) *Campaign {
	return &Campaign{
		Frame: Frame{ID: id, Name: name, Chat: chat, Ruleset: ruleset, Seed: seed},
		Game:  Game{Settings: Settings{IdleDays: 3, Notice: 6 * time.Hour}, Schedule: calendar.Default()},
	}
}

// Founded reports whether the campaign has begun. One that has not only keeps
// its chat's place while an import's file is awaited.
func (c *Campaign) Founded() bool { return c.Name != "" }

// Phase is what a campaign is waiting for.
type Phase uint8

// The phases.
const (
	Idle Phase = iota
	Ballot
	Encounter
	Marching
	Review
	Stopped
	Arrived
)

func (p Phase) String() string {
	return rules.Name(p, "idle", "ballot", "encounter", "marching", "review", "stopped", "arrived")
}

// Holds reports whether the clock is waiting for the GM.
func (p Phase) Holds() bool { return p == Encounter || p == Review || p == Stopped }

// Phase follows from the state, so that no change can leave it behind.
func (g *Game) Phase() Phase {
	switch {
	case g.UnderWay() && g.Today.Held:
		return Encounter
	case g.UnderWay() && g.Today.Camp != nil:
		return Review
	case g.UnderWay():
		return Marching
	case g.World.Route() == nil:
		return Idle
	case g.World.Halted:
		return Stopped
	case g.World.Remaining() == 0:
		return Arrived
	}
	return Ballot
}

// UnderWay reports whether a day has been begun and its camp not yet posted.
func (g *Game) UnderWay() bool { return g.Today != nil && !g.Today.Posted }

// DayNumber is the latest day begun, or 0 before the first march.
func (g *Game) DayNumber() int {
	if g.Today == nil {
		return 0
	}
	return g.Today.Number
}

// LastPosted is the latest day whose camp the table has been told of, or nil.
func (g *Game) LastPosted() *Day {
	switch {
	case g.Today != nil && g.Today.Posted:
		return g.Today.Day
	case g.Yesterday != nil:
		return g.Yesterday.Day
	}
	return nil
}

// DaysPosted is how many days the journal holds.
func (g *Game) DaysPosted() int {
	if g.UnderWay() {
		return g.Today.Number - 1
	}
	return g.DayNumber()
}
