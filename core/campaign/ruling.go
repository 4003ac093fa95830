package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// RecordOf returns the record with the latest roll of a label that the GM can
// still overrule, or nil: today's, or else the last camp's.
func (g *Game) RecordOf(label rules.Label) *Record {
	switch {
	case g.Today != nil && g.Today.Roll(label) != nil:
		return g.Today
	case g.Yesterday != nil && !label.Kind.AtMarch() && g.Yesterday.Roll(label) != nil:
		return g.Yesterday
	}
	return nil
}

// Foretell rules on the next roll of a label to be made.
func (t *Turn) Foretell(ruling rules.Ruling) error {
	if err := fits(ruling, ""); err != nil {
		return err
	}
	if len(t.Foretold) >= maxEdits {
		return Refuse("No more than %d rulings can wait for their rolls.", maxEdits)
	}
	t.markChange()
	t.Foretold = withRuling(t.Foretold, ruling)
	t.emit(Foretold{Ruling: ruling})
	return nil
}

// RecordOn is [Game.RecordOf] for the day of a number or, given 0, for any day.
func (g *Game) RecordOn(day int, label rules.Label) (*Record, error) {
	r := g.RecordOf(label)
	if g.Yesterday != nil && day == g.Yesterday.Number && !label.Kind.AtMarch() && g.Yesterday.Roll(label) != nil {
		r = g.Yesterday
	}
	switch {
	case day > g.DayNumber():
		return nil, Refuse("Day %d has not been played yet. You can rule on a roll before it is made.", day).
			Try("gm rule next nav success")
	case day > 0 && (day < g.DaysPosted() || day < g.DayNumber() && label.Kind.AtMarch()):
		return nil, Refuse("Day %d is too old to overrule: a ruling reaches today's rolls and the last camp's. "+
			"You can take back the steps since, or change the outcome by hand.", day).Try("gm undo")
	case r == nil:
		return nil, Refuse("No such roll was made today or at the last camp.").Try("why")
	case day > 0 && r.Number != day:
		return nil, Refuse("No such roll was made on day %d.", day).Try("why")
	}
	return r, nil
}

// Rule overrules one of a record's rolls, and works its day out again.
func (t *Turn) Rule(r *Record, ruling rules.Ruling) error {
	roll := r.Roll(ruling.Label)
	if len(roll.Faces) == 0 && ruling.Verdict == rules.AsRolled {
		return Refuse("That check was settled without a roll, so it has no die to change. Rule it a success or a failure.")
	}
	if err := fits(ruling, roll.Of); err != nil {
		return err
	}
	t.markChange()
	t.freezeResting(r)
	was := r.Day
	r.Rulings = withRuling(r.Rulings, ruling)
	if ruling.Label.Kind.AtMarch() {
		if err := t.marchAgain(r, ruling.Label); err != nil {
			return err
		}
	}
	skipped, err := t.rework(r, was)
	if err != nil {
		return err
	}
	t.emit(Ruled{Ruling: ruling, Was: was, Now: r.Day, Held: r.Held, Skipped: skipped})
	return nil
}

// fits checks that a ruling suits its kind of roll, whose dice are given if they are known.
func fits(ruling rules.Ruling, notation string) error {
	kind := ruling.Label.Kind
	if ruling.Verdict != rules.AsRolled && !kind.IsCheck() && kind != rules.EncounterRoll {
		return Refuse("That roll neither succeeds nor fails. Give a number, or reroll.")
	}
	low, high := 1, 6
	switch expr, err := dice.Parse(notation); {
	case kind.IsCheck():
		high = 20
	case err == nil:
		low, high = expr.Min(), expr.Max()
	case kind == rules.TableRoll || kind == rules.FallRoll:
		low, high = 0, 1_000_000
	}
	if face := ruling.Face; face != nil && (*face < low || *face > high) {
		return Refuse("Those dice show %d to %d, so they cannot show %d.", low, high, *face)
	}
	return nil
}

func withRuling(rulings []rules.Ruling, next rules.Ruling) []rules.Ruling {
	for i, earlier := range rulings {
		if earlier.Label == next.Label {
			rulings[i] = earlier.Then(next)
			return rulings
		}
	}
	return append(rulings, next)
}

// marchAgain works out the record's march after a ruling on one of its rolls.
func (t *Turn) marchAgain(r *Record, ruled rules.Label) error {
	was := r.Day
	if ruled == (rules.Label{Kind: rules.TableRoll}) && t.roller(r, nil).Sum(ruled, r.Drawn.Dice) != r.Roll(ruled).Total {
		// Another row has dice of its own, which earlier rulings did not mean.
		r.Drawn = nil
		r.Rulings = slices.DeleteFunc(r.Rulings, func(x rules.Ruling) bool { return x.Label.Kind == rules.TableRoll && x.Label.Nth > 0 })
	}
	if err := t.rollMarch(r); err != nil {
		return err
	}
	if was.MetMonsters() && r.MetMonsters() && (ruled.Kind != rules.TableRoll || ruled.Nth > 0 || was.Encounter.Text == r.Encounter.Text) {
		return nil
	}
	r.Held, r.Resolution = r.MetMonsters() && !t.Settings.AutoEncounters, Continue
	if r.Held && r.Posted {
		return tooLate("an encounter that holds the clock")
	}
	if r.Held {
		day := r.revise()
		day.Rolls, _ = day.splitRolls()
		day.Camp = nil
	}
	return nil
}

func tooLate(outcome string) *Refusal {
	return Refuse("That would bring about %s, and a later step has run since. Take that step back first.", outcome).Try("gm undo").InPrivate()
}

// rework works out again all that follows a change to a record, which was as given.
func (t *Turn) rework(r *Record, was *Day) ([]Skipped, error) {
	if r.Sealed {
		return nil, tooManyEdits()
	}
	t.newScene()
	if !r.Posted {
		if r.Camp != nil {
			t.rollCamp(r)
			t.stale = true
		}
		return nil, nil
	}
	world, skipped := t.rollCamp(r)
	r.Corrected = r.Corrected || !t.Secret
	t.Shelf.PutDay(r.Day)
	if r == t.Yesterday {
		if err := t.mayPrecedeAMarch(was, r.Day); err != nil {
			return nil, err
		}
		if met := t.Today.atMarch().pursuerToMeet(); met != nil && !world.hasCaughtUp(met.ID) {
			return nil, tooLate("a march that " + met.Name + " had not caught up with")
		}
		var later []Skipped
		t.Today.MarchedFrom = new(*t.Today.atMarch())
		t.Today.Start, t.stale = world, true
		world, later = t.Today.beforeCamp()
		skipped = append(skipped, later...)
	}
	t.World = world
	for i := range skipped {
		skipped[i].Why = t.named(skipped[i].Why)
	}
	return skipped, nil
}

// mayPrecedeAMarch refuses a new end to a day that the march after it could not have followed.
func (t *Turn) mayPrecedeAMarch(was, now *Day) error {
	switch {
	case now.Camp.Arrived && !was.Camp.Arrived:
		return tooLate("an arrival")
	case now.Camp.Holds() && (!was.Camp.Holds() || was.Camp.To != now.Camp.To):
		return tooLate("a stop")
	case t.holdsForPeril(now) && !was.Camp.Peril():
		return tooLate("a peril")
	}
	return nil
}

// Interrupt declares the night's long rest broken, or started over: tonight's
// while a day is under way, and otherwise the one that the last report told of.
func (t *Turn) Interrupt(restart bool, after rules.Amount) error {
	t.markChange()
	t.emit(Interrupted{Restart: restart, ShortRest: after >= rules.One, Tonight: t.Today == nil || t.UnderWay()})
	return t.breakRest(!restart)
}

func (t *Turn) breakRest(broken bool) error {
	edit := Edit{Change: &BreakRest{Broken: broken}}
	if t.Today != nil {
		t.freezeResting(t.Today)
	}
	if !broken && t.Today != nil && t.Today.Resolution == NoRest {
		t.Today.Resolution = Continue
	}
	if t.Today == nil || t.UnderWay() {
		return orNil(t.enter(edit))
	}
	if len(t.Today.Before) >= maxEdits {
		return tooManyEdits()
	}
	was := t.Today.Day
	t.Today.Before = append(t.Today.Before, edit)
	skipped, err := t.rework(t.Today, was)
	if err == nil {
		t.emit(Reworked{Was: was, Now: t.Today.Day, Skipped: skipped})
	}
	return err
}
