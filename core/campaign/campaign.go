// Package campaign is one group's game: its people, its ballot, its clock and its undo history.
//
// A [Campaign] is changed only in a [Turn], which is pure: it is given the time and the campaign's [Parts], and
// ends in a [Result]. A turn that fails is thrown away whole, which is why a refusal changes nothing.
package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// The limits of a campaign.
const (
	MaxNameLength = 64
	MaxTextLength = 500
	MaxTables     = 100
	MaxUndo       = 20
	MaxDaysAtOnce = 100
	// MaxPerPlayer bounds the living characters of anyone but a GM.
	MaxPerPlayer = 5
	// MaxEver bounds the people, and the characters, that one campaign sees in its life.
	MaxEver = 1000
	// maxPlayerEdits is small beside [journey.MaxEdits], so that no player can use up the GM's rulings or undo.
	maxPlayerEdits = 150
)

// Campaign is all that is stored for one group, apart from its [Parts].
type Campaign struct {
	ID   string    `json:"id,omitzero"`
	Name string    `json:"name"`
	Chat string    `json:"chat,omitzero"`
	Seed dice.Seed `json:"seed"`
	// FreeRolls counts the rolls made outside a day, and keys the dice of the next.
	FreeRolls uint32 `json:"free_rolls,omitzero"`

	People  []Person `json:"people,omitempty"`
	Founder PersonID `json:"founder,omitzero"`
	// Barred are the fingerprints of those who were kicked.
	Barred []string `json:"barred,omitempty"`
	Claim  *Claim   `json:"claim,omitzero"`
	Seats  []Seat   `json:"seats,omitempty"`

	// Tables names the GM's own wandering tables.
	Tables     []string   `json:"tables,omitempty"`
	TableOffer TableOffer `json:"table_offer,omitzero"`
	HasMap     bool       `json:"has_map,omitzero"`
	// MapMadeUnasked is set if the map was made because the party began to explore without one.
	MapMadeUnasked bool       `json:"map_made_unasked,omitzero"`
	Map            atlas.Info `json:"map,omitzero"`
	// MapsMade counts the maps that have been made from the seed, and keys the next.
	MapsMade uint32 `json:"maps_made,omitzero"`
	// DefaultRules is set if the campaign was founded without naming a ruleset.
	DefaultRules bool `json:"default_rules,omitzero"`
	// HasScenes is set if the GM has written any. SceneSerial counts the scenes opened, and no undo takes it back.
	HasScenes   bool `json:"has_scenes,omitzero"`
	SceneSerial int  `json:"scene_serial,omitzero"`
	// Ending is set while the last export is on its way, after which the campaign is deleted.
	Ending bool `json:"ending,omitzero"`
	// NumberedRoutes are the routes that were on offer when the campaign was migrated from format 1.
	// The buttons that were sent before then name a route by its place in this list.
	NumberedRoutes []string `json:"numbered_routes,omitempty"`

	Clock     Clock     `json:"clock"`
	Board     Board     `json:"board,omitzero"`
	Revisions Revisions `json:"revisions,omitzero"`
	// History is what can be undone, oldest first. FirstSlot is where the checkpoint of its first entry is.
	History   []Lazy[UndoEntry] `json:"history,omitempty"`
	FirstSlot int               `json:"first_slot,omitzero"`

	// Game is stored as a value of its own, since a checkpoint is a copy of it.
	Game Game `json:"-"`
	// land is set when a turn begins.
	land *atlas.Atlas
}

// Land is the campaign's map, with what the party knows of it. It can be read during a turn and while that is rendered.
func (c *Campaign) Land() *atlas.Atlas { return c.land }

// Game is the part of a campaign that an undo takes back.
type Game struct {
	Ruleset  *rules.Ruleset    `json:"ruleset"`
	Settings setting.Values    `json:"settings"`
	Schedule calendar.Schedule `json:"schedule"`
	Pause    Pause             `json:"pause,omitzero"`
	// World is how things stand as the table knows them. A camp has no effect on it until it is posted.
	World journey.World `json:"world"`
	// Today is the latest day begun. Yesterday is kept until today's camp is posted.
	Today     *journey.Record      `json:"today,omitzero"`
	Yesterday Lazy[journey.Record] `json:"yesterday,omitzero"`
	Votes     []Vote               `json:"votes,omitempty"`
	// PaceOverride is the GM's orders for the coming march, in place of the vote.
	PaceOverride *rules.Orders `json:"pace_override,omitzero"`
	// WayOverride is the GM's heading for the coming march, in place of the vote.
	WayOverride journey.Heading `json:"way_override,omitzero"`
	// PendingRulings are on rolls that are yet to be made.
	PendingRulings []rules.Ruling `json:"pending_rulings,omitempty"`
	Scenes         Scenes         `json:"scenes,omitzero"`
	// Said are the GM's own lines for the next report.
	Said []string `json:"said,omitempty"`
}

// New returns a campaign that has no name and nobody in it.
func New(id, chat string, seed dice.Seed) *Campaign {
	game := Game{Ruleset: rules.Rulesets[0], Settings: setting.Defaults(), Schedule: calendar.Default()}
	return &Campaign{ID: id, Chat: chat, Seed: seed, Game: game}
}

// Founded reports whether the campaign has begun. One that has not only keeps
// its chat's place while an import's file is awaited.
func (c *Campaign) Founded() bool { return c.Name != "" }

// Portable returns a copy without anything that ties the campaign to its chat, its people or its undo history.
func (c *Campaign) Portable() *Campaign {
	portable := &Campaign{
		Name: c.Name, Seed: c.Seed, FreeRolls: c.FreeRolls, Seats: slices.Clone(c.Seats),
		Tables: c.Tables, HasMap: c.HasMap, HasScenes: c.HasScenes, SceneSerial: c.SceneSerial,
		MapsMade: c.MapsMade, DefaultRules: c.DefaultRules, Clock: c.Clock, Game: c.Game,
	}
	portable.Game.Votes = nil
	for i, seat := range c.Seats {
		portable.Seats[i] = Seat{Name: seat.Name, NPC: seat.NPC, Suspended: seat.Suspended}
	}
	return portable
}

// DayOn sets up the next march from a world, on one of its routes.
func (c *Campaign) DayOn(w *journey.World, route *journey.Route, orders rules.Orders) rules.TravelDay {
	return w.TravelDay(&route.Course, c.Game.newDay(orders), &c.Seed)
}

// newDay returns the next day, under the rules as they are now.
func (g *Game) newDay(orders rules.Orders) *journey.Day {
	resting := setting.Resting.In(&g.Settings)
	return &journey.Day{Number: g.DayNumber() + 1, Ruleset: g.Ruleset, Resting: resting, Orders: orders}
}
