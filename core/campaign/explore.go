package campaign

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
	"github.com/daymarch/daymarch/core/worldgen"
)

// Outset is what was set up for a party that has begun to explore.
type Outset struct {
	// SetUp is set if the campaign was set up to play with no GM. MadeMap and ChoseRules say what more was done then.
	SetUp, MadeMap, ChoseRules bool
	// GaveUpMarch is set if a day was under way, which is now a Rest day.
	GaveUpMarch bool
	Rumours     []hexmap.Rumour
}

// Explore sets the party going with no route. If from is nil, it starts where it is, or else in the first town.
// A campaign with no map is given one, and is set up to play with no GM.
func (t *Turn) Explore(from *hexmap.Coord) (err error) {
	c, w := t.Campaign, &t.game.World
	if w.Exploring != nil && from == nil {
		return t.alreadyExploring()
	}
	t.checkpointCommand(ClockEntry)
	var outset Outset
	if wasUndone := c.MapMadeUnasked && t.game.Today == nil && w.Exploring == nil; !c.HasMap || wasUndone {
		outset, err = t.setUpWorld()
	}
	outset.GaveUpMarch = t.game.UnderWay()
	if from == nil && err == nil {
		from, err = t.startingHex()
	}
	if err != nil {
		return err
	}
	if c.Map.Made && w.Home == nil && len(w.Rumours) == 0 {
		outset.Rumours = c.land.Index().Opening.Rumours
	}
	change := &journey.Explore{
		From: *from, Step: journey.StepOn(c.land, t.game.Ruleset), Home: w.LastTown(c.land, *from),
		Rumours: outset.Rumours,
	}
	t.before.party = 0 // so that settleInHex gives stores to the whole party
	return t.changeCourse(change, func(l Listener) { l.BeganExploring(outset) })
}

func (t *Turn) alreadyExploring() error {
	if t.game.Paused() {
		return refusal.New("The party is already exploring, and the clock is paused.").Try(action.Resume)
	}
	return refusal.New("The party is already exploring.").Try(action.Status)
}

// setUpWorld makes a map if there is none, and chooses the rules and the settings that suit it.
func (t *Turn) setUpWorld() (Outset, error) {
	c, g := t.Campaign, t.game
	outset := Outset{SetUp: true, MadeMap: !c.HasMap, ChoseRules: c.DefaultRules && g.Today == nil}
	if outset.ChoseRules {
		g.Ruleset = rules.Hexcrawl.WithHouseRulesOf(g.Ruleset)
	}
	setting.AutoEncounters.Set(&g.Settings)
	if c.HasMap {
		return outset, nil
	}
	m := t.MakeMap(worldgen.Plan{Columns: worldgen.DefaultColumns, Rows: worldgen.DefaultRows})
	m.Scale = g.Ruleset.UsualScale()
	err := t.PutMap(m)
	c.MapMadeUnasked = true
	return outset, err
}

func (t *Turn) startingHex() (*hexmap.Coord, error) {
	land := t.Campaign.land
	if at, onMap := t.game.World.Hex(); onMap {
		if hex := land.Hex(at); hex.Passable() {
			return &at, nil
		}
	}
	if opening := land.Index().Opening; opening != nil {
		return &opening.Town, nil
	}
	var dry *hexmap.Coord
	for _, each := range land.Whole().Map.Hexes {
		if hex := land.Hex(each.At); hex.Passable() && hex.IsTown() {
			return &each.At, nil
		} else if hex.Passable() && dry == nil {
			dry = &each.At
		}
	}
	if dry == nil {
		return nil, refusal.New("The map is all water, and the party travels by land.").Try(action.NewMap).AsSecret()
	}
	return nil, refusal.New("The map has no town to start from. Say where the party is.").
		Try(action.ExploreFrom(dry.String())).AsSecret()
}

// headHome turns an exploring party towards the last town that it was in.
func (t *Turn) headHome() error {
	w := &t.game.World
	home, err := t.Home()
	if err == nil {
		err = t.checkWay(home)
	}
	if err != nil {
		return err
	}
	if t.game.UnderWay() {
		return t.OverrideWay(home) // today's march has been decided
	}
	err = t.changeCourse(&journey.Steer{Heading: home, Pace: w.Exploring.Pace}, Listener.WayOverridden)
	t.game.WayOverride = home
	return err
}

// Home is the heading for the last town that the party was in.
func (t *Turn) Home() (journey.Heading, error) {
	if home := t.game.World.Home; home != nil {
		return journey.Towards(*home), nil
	}
	return journey.Heading{}, refusal.New("The party has not been in a town yet.").Try(action.Map)
}

// settleInHex has an exploring party look around wherever the turn has left it.
// In a made town, those who have just joined are given stores like the others.
func (t *Turn) settleInHex() error {
	c, w := t.Campaign, &t.game.World
	if w.Exploring == nil || t.Actor == Nobody {
		return nil
	}
	c.land.LookAround(w.Exploring.Hex)
	if w.Party.Size() > t.before.party && c.Map.Made && t.inTown() {
		return t.record(journey.Edit{Change: w.TownStores(t.game.Ruleset)})
	}
	return nil
}

// inTown reports whether the party's camp is in a town.
func (t *Turn) inTown() bool {
	w := &t.game.World
	at, onMap := w.Hex()
	hex := t.Campaign.land.Hex(at)
	if w.Exploring != nil {
		return hex.IsTown() && w.Exploring.Progress == 0
	}
	route := w.Route()
	day := rules.TravelDay{Stops: route.Stops}
	return day.TownAt(w.At) != nil ||
		onMap && hex.Site.Town && hex.IsTown() && route.PlaceOf(route.HexAt(w.At)) == w.At
}
