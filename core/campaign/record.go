package campaign

import (
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Day is how a day turned out, and what the journal keeps of it. It is
// replaced, never changed, so an event may hold on to one.
type Day struct {
	Number  int           `json:"number"`
	Orders  rules.Orders  `json:"orders"`
	Weather rules.Weather `json:"weather,omitempty"`
	// Resting is the rest setting that the camp was played under. It is nil in days that were stored without it.
	Resting *rules.Resting `json:"resting,omitempty"`

	Encounter *rules.Encounter `json:"encounter,omitempty"`
	// Hidden is set when the table was not told of the encounter.
	Hidden bool         `json:"hidden,omitempty"`
	Rolls  []rules.Roll `json:"rolls,omitempty"`

	// Camp is nil until the second step has been rolled, and with it comes Ground.
	Camp   *rules.Camp `json:"camp,omitempty"`
	Ground Ground      `json:"ground"`
	Quarry string      `json:"quarry,omitempty"`
	// Pursuers are as the camp left them.
	Pursuers []rules.Pursuer `json:"pursuers,omitempty"`
	Posted   bool            `json:"posted,omitempty"`
	// Corrected is set when the day was worked out again after it was posted.
	Corrected bool `json:"corrected,omitempty"`
}

// Ground is where a day was spent.
type Ground struct {
	Route  string         `json:"route,omitempty"`
	Length rules.Distance `json:"length,omitempty"`
	// Setting, Camp and Next are the terrain at the day's start, at its end, and beyond.
	Setting rules.Terrain `json:"setting,omitempty"`
	Camp    rules.Terrain `json:"camp,omitempty"`
	Next    rules.Terrain `json:"next,omitempty"`
	// Journey and Offset place the route's start within a whole journey.
	Journey int            `json:"journey,omitempty"`
	Offset  rules.Distance `json:"offset,omitempty"`
	// Hexes are those of the GM's map that the day passed, from first to last.
	Hexes []hexmap.Coord `json:"hexes,omitempty"`
}

// Roll returns the day's roll of a label, or nil.
func (d *Day) Roll(label rules.Label) *rules.Roll {
	for i := range d.Rolls {
		if d.Rolls[i].Label == label {
			return &d.Rolls[i]
		}
	}
	return nil
}

// MetMonsters reports whether the march met something that may need fighting.
func (d *Day) MetMonsters() bool { return d.Encounter != nil && d.Encounter.Monsters }

// splitRolls parts the march's rolls from the camp's.
func (d *Day) splitRolls() (march, camp []rules.Roll) {
	n := 0
	for n < len(d.Rolls) && d.Rolls[n].Kind.AtMarch() {
		n++
	}
	return slices.Clip(d.Rolls[:n]), d.Rolls[n:]
}

// Resolution is how the GM ends a hold.
type Resolution uint8

// The resolutions.
const (
	Continue Resolution = iota
	LoseDay
	NoRest
)

func (r Resolution) String() string { return rules.Name(r, "continue", "lose-day", "no-rest") }

// Record is a day with all that is needed to work it out again: the world that
// it began from, the rulings on it, and the edits made since.
type Record struct {
	*Day    `json:"day"`
	Start   World        `json:"start"`
	Ordered rules.Orders `json:"ordered"`
	// MarchedFrom is the world that the march was played from, if a ruling on the day before has since changed Start.
	MarchedFrom *World `json:"marched_from,omitempty"`
	// Drawn is the row that the wandering table gave, so that replacing the table changes no day.
	Drawn   *bestiary.Table `json:"drawn,omitempty"`
	Rulings []rules.Ruling  `json:"rulings,omitempty"`
	// Held is set while the encounter waits for its Resolution.
	Held       bool       `json:"held,omitempty"`
	Resolution Resolution `json:"resolution,omitempty"`
	// Before are the edits made while the day was under way, and After those made since its camp.
	Before []Edit `json:"before,omitempty"`
	After  []Edit `json:"after,omitempty"`
	// Sealed is set once too much has changed since for the day to be worked out again.
	Sealed bool `json:"sealed,omitempty"`
}

// revise gives the record a fresh copy of its day to change.
func (r *Record) revise() *Day {
	day := *r.Day
	r.Day = &day
	return r.Day
}

// atMarch returns the world that the march was played from. A ruling on the day before does not change it.
func (r *Record) atMarch() *World {
	if r.MarchedFrom != nil {
		return r.MarchedFrom
	}
	return &r.Start
}

// setOff returns the world as the march leaves it: without whatever was waiting to be met.
func (r *Record) setOff() World {
	w := r.Start.Clone()
	w.Party.Wake()
	w.Planted = nil
	if met := r.atMarch().pursuerToMeet(); met != nil {
		w.Pursuers = slices.DeleteFunc(w.Pursuers, func(p rules.Pursuer) bool { return p.ID == met.ID })
	}
	return w
}

// beforeCamp returns the world as the camp finds it, and the edits that no longer apply.
func (r *Record) beforeCamp() (World, []Skipped) {
	w := r.setOff()
	skipped := w.replay(r.Before)
	return w, skipped
}

// asMarched returns the party as the day's rolls know it: with all its wounds and
// stores, but with the sheets, jobs, ranks and orders that it had before any late edit.
func (r *Record) asMarched(now *rules.Party) rules.Party {
	late := func(e Edit) bool { return e.Late }
	if !slices.ContainsFunc(r.Before, late) {
		return *now
	}
	early := r.setOff()
	early.replay(slices.DeleteFunc(slices.Clone(r.Before), late))
	party := now.Clone()
	takeChoices(&party, &early.Party)
	for i := range party.Members {
		party.Members[i].StatedMaxHP = now.Members[i].FullHP()
	}
	return party
}

// takeChoices copies from one party to another everything that a late edit can change.
func takeChoices(to, from *rules.Party) {
	to.Habits = from.Habits
	for i := range to.Members {
		if c, source := &to.Members[i], from.Member(to.Members[i].ID); source != nil {
			c.Sheet, c.Job, c.Rank, c.Benched = source.Sheet, source.Job, source.Rank, source.Benched
		}
	}
}

// roller makes the record's rolls, under its own rulings and those foretold for
// rolls that it has not made before.
func (c *Campaign) roller(r *Record, earlier []rules.Roll) *rules.Roller {
	rulings := slices.Clip(r.Rulings)
	for _, ruling := range c.Foretold {
		if r == c.Today && r.Roll(ruling.Label) == nil {
			rulings = append(rulings, ruling)
		}
	}
	return &rules.Roller{Source: &c.Seed, Day: uint32(r.Number), Rulings: rulings, Rolls: earlier}
}

// fulfil moves into the record the foretold rulings that its rolls have used.
func (c *Campaign) fulfil(r *Record, used *rules.Roller) {
	for _, ruling := range used.Rulings[len(r.Rulings):] {
		if r.Roll(ruling.Label) != nil {
			r.Rulings = append(r.Rulings, ruling)
			c.Foretold = slices.DeleteFunc(c.Foretold, func(f rules.Ruling) bool { return f.Label == ruling.Label })
		}
	}
}

// rollMarch works out the record's first step.
func (t *Turn) rollMarch(r *Record) (err error) {
	w := r.atMarch().Clone()
	waiting := w.waiting()
	roller := t.roller(r, nil)
	if waiting != nil {
		rolled := *waiting
		rolled.Text = rollDiceIn(rolled.Text, roller)
		waiting = &rolled
	}
	travel := t.DayOn(&w, w.Route(), r.Number, r.Ordered)
	met := travel.March(roller, waiting, func(leg *rules.Leg) rules.Encounter {
		table := r.Drawn
		if table == nil {
			if table, err = t.Table(leg.TableName()); err != nil {
				return rules.Encounter{}
			}
		}
		row := table.At(roller.Sum(rules.Label{Kind: rules.TableRoll}, table.Dice))
		r.Drawn = &bestiary.Table{Name: table.Name, Dice: table.Dice, Entries: []bestiary.Entry{row}}
		return rules.Encounter{Text: rollDiceIn(row.Text, roller), Monsters: row.Monsters, Senses: row.Senses}
	})
	_, campRolls := r.splitRolls()
	hide := !t.Settings.AutoEncounters
	if met != nil && r.Encounter != nil && r.Encounter.Text == met.Text {
		hide = r.Hidden
	}
	day := r.revise()
	day.Weather, day.Encounter, day.Rolls = travel.Weather, met, slices.Concat(roller.Rolls, campRolls)
	day.Hidden = met != nil && met.Unnoticed && hide
	t.fulfil(r, roller)
	return err
}

// rollDiceIn puts a number in place of each set of dice in an encounter's text.
func rollDiceIn(text string, roller *rules.Roller) string {
	var told []byte
	last := 0
	for i, match := range dice.Find(text) {
		sum := roller.Sum(rules.Label{Kind: rules.TableRoll, Nth: uint16(i + 1)}, match.Expr)
		told = strconv.AppendInt(append(told, text[last:match.Start]...), int64(sum), 10)
		last = match.End
	}
	return string(told) + text[last:]
}

// rollCamp works out the record's second step. It returns the world that this
// and the later edits lead to, and the edits that no longer apply.
func (c *Campaign) rollCamp(r *Record) (World, []Skipped) {
	w, skipped := r.beforeCamp()
	marchRolls, _ := r.splitRolls()
	roller := c.roller(r, slices.Grow(marchRolls, 2*len(w.Party.Members)+1))
	route, edited := w.Route(), w.Party
	w.Party = r.asMarched(&edited)
	travel := c.DayOn(&w, route, r.Number, r.Ordered)
	if r.Posted {
		travel.Resting = c.restingOf(r)
	}
	travel.Forfeit = travel.Forfeit || r.Resolution == LoseDay
	travel.RestBroken = travel.RestBroken || r.Resolution == NoRest
	camp := new(rules.Camp)
	travel.Camp(roller, camp)
	takeChoices(&w.Party, &edited)
	w.At, w.Halted = camp.To, camp.Holds()
	w.nightPasses()

	day := r.revise()
	day.Orders, day.Weather, day.Camp, day.Rolls = travel.Orders, travel.Weather, camp, roller.Rolls
	day.Resting = new(travel.Resting)
	day.Ground, day.Pursuers, day.Quarry = w.ground(route, camp), slices.Clone(w.Pursuers), ""
	if w.Quarry != nil {
		day.Quarry = w.Quarry.Name
	}
	c.fulfil(r, roller)
	skipped = append(skipped, w.replay(r.After)...)
	return w, skipped
}

// restingOf returns the rest setting that a posted day was played under. For a day
// that was stored without it, that is the first which gives the camp that was posted.
func (c *Campaign) restingOf(r *Record) rules.Resting {
	if r.Resting != nil {
		return *r.Resting
	}
	for _, resting := range append([]rules.Resting{c.Settings.Resting}, rules.Values[rules.Resting]()...) {
		trial, unchanged := *r, Campaign{Frame: c.Frame}
		trial.revise().Resting = &resting
		unchanged.rollCamp(&trial)
		if trial.Camp.Rested == r.Camp.Rested && slices.Equal(trial.Camp.Fates, r.Camp.Fates) {
			return resting
		}
	}
	return c.Settings.Resting
}

// freezeResting notes the rest setting in a posted day that lacks it, before anything else in its record changes.
func (c *Campaign) freezeResting(r *Record) {
	if r.Posted && r.Resting == nil {
		resting := c.restingOf(r)
		r.revise().Resting = &resting
	}
}

// knownWorld returns the world as the table knows it while the day is under way.
func (r *Record) knownWorld() World {
	w := r.setOff()
	w.replay(slices.DeleteFunc(slices.Clone(r.Before), func(e Edit) bool { return e.Secret }))
	return w
}

// HasSecretEdits reports whether a GM has made changes in review that the table is yet to see.
func (g *Game) HasSecretEdits() bool {
	return g.UnderWay() && slices.ContainsFunc(g.Today.Before, func(e Edit) bool { return e.Secret })
}

// GMsWorld is the world with the changes that the table is yet to see.
func (g *Game) GMsWorld() World {
	if !g.HasSecretEdits() {
		return g.World
	}
	w, _ := g.Today.beforeCamp()
	return w
}

func (w *World) ground(route *Route, camp *rules.Camp) Ground {
	g := Ground{
		Route: route.Name, Length: route.Legs.Length(), Journey: w.Journey, Offset: w.Behind.Legs.Length(),
		Setting: route.Legs.Ahead(camp.From).Terrain, Camp: route.Legs.Behind(camp.To).Terrain, Next: route.Legs.Ahead(camp.To).Terrain,
	}
	if len(route.Path) > 0 {
		g.Hexes = route.Path[route.HexAt(camp.From) : route.HexAt(camp.To)+1]
	}
	return g
}

// AsPosted is the world as it would be if the camp in review were posted now.
// In any other phase it is the world as it is.
func (c *Campaign) AsPosted() World {
	if c.Phase() != Review {
		return c.World
	}
	trial := *c.Today
	w, _ := c.rollCamp(&trial)
	return w
}

// Known reports whether the table has been told of the step in which a roll was
// made. It is never told of pursuit.
func (d *Day) Known(label rules.Label) bool {
	if label.Kind.AtMarch() {
		return !d.Hidden
	}
	return d.Posted && label.Kind != rules.PursuitRoll
}
