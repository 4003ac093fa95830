package journey

import (
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// Inputs are what a record's day is played from, besides the record and the world that it began with.
type Inputs struct {
	Seed *dice.Seed
	// Pending, if set, are rulings on rolls that are yet to be made. Each that is used moves into the record.
	Pending *[]rules.Ruling
	Land    *atlas.Atlas
}

func (r *Record) roller(in Inputs, earlier []rules.Roll) *rules.Roller {
	rulings := slices.Clip(r.Rulings)
	if in.Pending != nil {
		for _, ruling := range *in.Pending {
			if r.Day.Roll(ruling.Label) == nil {
				rulings = append(rulings, ruling)
			}
		}
	}
	return &rules.Roller{Source: in.Seed, Day: uint32(r.Day.Number), Rulings: rulings, Rolls: earlier}
}

// consumeRulings moves into the record the pending rulings that its rolls have used.
func (r *Record) consumeRulings(in Inputs, used *rules.Roller) {
	for _, ruling := range used.Rulings[len(r.Rulings):] {
		if r.Day.Roll(ruling.Label) != nil {
			r.Rulings = append(r.Rulings, ruling)
			*in.Pending = slices.DeleteFunc(*in.Pending, func(p rules.Ruling) bool { return p.Label == ruling.Label })
		}
	}
}

// Tables finds a wandering table by its name.
type Tables func(name string) (*bestiary.Table, error)

// PlayMarch plays the record's first step, or plays it again. Monsters that nobody notices
// are kept from the table if hide is set, but an encounter that was already met stays as hidden as it was.
func (r *Record) PlayMarch(in Inputs, start *World, tables Tables, hide bool) error {
	roller, waiting := r.roller(in, nil), r.Waiting
	played := r.playScene(roller, start)
	if played.ChangedWorld() {
		start = new(start.Clone())
		r.applyPlayed(played, start)
	}
	if waiting != nil {
		waiting = new(*waiting)
		waiting.Text = rollDiceIn(waiting.Text, roller, false)
	}
	var err error
	travel := &r.groundIn(start, in).travel
	met := travel.March(roller, waiting, func(leg *rules.Leg) (drawn rules.Encounter) {
		drawn, err = r.draw(roller, start, tables, leg.TableName(), false)
		return drawn
	})
	if sameEncounter(r.Day.Encounter, met) {
		hide = r.Day.Hidden
	}
	_, campRolls := r.Day.splitRolls()
	day := r.Revise()
	day.Weather, day.Encounter, day.Rolls = travel.Weather, met, slices.Concat(roller.Rolls, campRolls)
	day.Scene, day.Hidden = played, met != nil && met.Unnoticed && hide
	r.consumeRulings(in, roller)
	return err
}

func sameEncounter(a, b *rules.Encounter) bool { return a != nil && b != nil && a.Text == b.Text }

// drawn is where the record keeps the row that was drawn by day, or by night.
func (r *Record) drawn(night bool) **bestiary.Table {
	if night {
		return &r.DrawnAtNight
	}
	return &r.Drawn
}

// draw rolls on a wandering table or, if the day has already done so, gives the same row.
// A ruling can move the camp to other ground, and the night's row is then drawn anew.
func (r *Record) draw(
	roller *rules.Roller, w *World, tables Tables, name string, night bool,
) (met rules.Encounter, err error) {
	table := *r.drawn(night)
	if table == nil || night && table.Name != name {
		table, err = tables(name)
	}
	if err != nil {
		return met, err
	}
	row := table.At(roller.Sum(rules.Label{Kind: rules.TableRoll, Night: night}, table.Dice))
	if !roller.Rolls[len(roller.Rolls)-1].Ruled {
		row = w.freshSight(table, row)
	}
	*r.drawn(night) = &bestiary.Table{Name: table.Name, Dice: table.Dice, Entries: []bestiary.Entry{row}}
	text := rollDiceIn(row.Text, roller, night)
	return rules.Encounter{Text: text, Monsters: row.Monsters, Senses: row.Senses, Scene: row.Scene}, nil
}

// rollDiceIn puts a number in place of each set of dice in an encounter's text.
func rollDiceIn(text string, roller *rules.Roller, night bool) string {
	var rolled []byte
	last := 0
	for i, match := range dice.Find(text) {
		sum := roller.Sum(rules.Label{Kind: rules.TableRoll, Nth: uint16(i + 1), Night: night}, match.Expr)
		rolled = strconv.AppendInt(append(rolled, text[last:match.Start]...), int64(sum), 10)
		last = match.End
	}
	return string(rolled) + text[last:]
}

// PlayCamp plays the record's second step, or plays it again. It returns the world
// that the camp and the edits since lead to, and the edits that no longer apply.
// The night's monsters are hidden as [Record.PlayMarch] hides the day's.
func (r *Record) PlayCamp(in Inputs, start *World, tables Tables, hide bool) (World, []Skipped, error) {
	w, skipped := r.BeforeCamp(start)
	err := r.playCamp(in, &w, r.partyAsMarched(start, &w.Party), tables, hide)
	skipped = append(skipped, w.replay(r.After)...)
	return w, skipped, err
}

// IsUnedited reports whether the day is under way, and only its scene has changed the world since it began.
func (r *Record) IsUnedited() bool { return !r.Day.Posted && len(r.Before) == 0 && r.Start == nil }

// PlayUneditedCamp is [Record.PlayCamp] for a day that [Record.IsUnedited]. It needs only the world as it is now.
func (r *Record) PlayUneditedCamp(in Inputs, now *World, tables Tables, hide bool) (World, error) {
	w := now.Clone()
	err := r.playCamp(in, &w, w.Party, tables, hide)
	return w, err
}

// playCamp changes a world by the camp, whose rolls are made for the party as it marched.
func (r *Record) playCamp(in Inputs, w *World, marched rules.Party, tables Tables, hide bool) (err error) {
	marchRolls, _ := r.Day.splitRolls()
	roller := r.roller(in, slices.Grow(marchRolls, 2*len(w.Party.Members)+1))

	edited := w.Party
	w.Party = marched
	ground := r.groundIn(w, in)
	ground.readyCamp()
	travel := &ground.travel
	travel.Forfeit = travel.Forfeit || r.Resolution == LoseDay
	travel.RestBroken = travel.RestBroken || r.Resolution == NoRest
	travel.DrawAtNight = func(leg *rules.Leg) (drawn rules.Encounter) {
		drawn, err = r.draw(roller, w, tables, leg.TableName(), true)
		return drawn
	}
	camp := new(rules.Camp)
	if r.Day.Encounter != nil {
		w.noteSight(r.Drawn)
	}
	travel.Camp(roller, camp)
	if camp.Night != nil {
		w.noteSight(r.DrawnAtNight)
	}
	copyChoices(&w.Party, &edited)
	spent := ground.endCamp(camp)
	w.endNight()

	if r.Day.Posted && sameEncounter(r.Day.Night(), camp.Night) {
		hide = r.Day.NightHidden
	}
	day := r.Revise()
	day.NightHidden = camp.Night != nil && camp.Night.Unnoticed && hide
	day.Orders, day.Weather, day.Camp, day.Rolls = travel.Orders, travel.Weather, camp, roller.Rolls
	day.Ground, day.Pursuers, day.Quarry = spent, slices.Clone(w.Pursuers), ""
	if w.Quarry != nil {
		day.Quarry = w.Quarry.Name
	}
	r.consumeRulings(in, roller)
	return err
}

// partyAsMarched returns the party that the day's rolls are made for. It has the wounds
// and stores that it has now, but the sheets, jobs, ranks and orders that it had before any late edit.
func (r *Record) partyAsMarched(start *World, now *rules.Party) rules.Party {
	if !slices.ContainsFunc(r.Before, isLate) {
		return *now
	}
	early, party := r.without(isLate, start), now.Clone()
	copyChoices(&party, &early.Party)
	for i := range party.Members {
		party.Members[i].StatedMaxHP = now.Members[i].FullHP()
	}
	return party
}

// copyChoices copies from one party to another everything that a late edit can change.
func copyChoices(to, from *rules.Party) {
	to.StandingOrders = from.StandingOrders
	for i := range to.Members {
		if c, source := &to.Members[i], from.Member(to.Members[i].ID); source != nil {
			c.Sheet, c.Job, c.Rank, c.Benched = source.Sheet, source.Job, source.Rank, source.Benched
		}
	}
}
