package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// RecordOn returns the record that holds a roll which can still be overruled: one of today's, or of yesterday's camp.
// If day is 0, it takes the latest roll of the label. Its error is a refusal.
func (g *Game) RecordOn(day int, label rules.Label) (*journey.Record, error) {
	for _, r := range g.Records() {
		canOverrule := r.Day.Roll(label) != nil && (r == g.Today || !label.AtMarch())
		if canOverrule && (day == 0 || day == r.Day.Number) {
			return r, nil
		}
	}
	switch {
	case day == 0:
		return nil, refusal.New("No such roll was made today or at the last camp.").Try(action.Why)
	case day > g.DayNumber():
		return nil, refusal.New("Day %d has not been played yet. You can rule on a roll before it is made.", day).
			Try(action.RuleNextExample)
	case day < g.DaysPosted() || day < g.DayNumber() && label.AtMarch():
		return nil, refusal.New("Day %d is too old to overrule: a ruling reaches today's rolls and the last camp's. "+
			"You can take back the steps since, or change the outcome by hand.", day).Try(action.Undo)
	}
	return nil, refusal.New("No such roll was made on day %d.", day).Try(action.Why)
}

// RuleNext rules on the next roll of a label to be made.
func (t *Turn) RuleNext(ruling rules.Ruling) error {
	if err := journey.CheckRuling(ruling, nil, t.game.Ruleset); err != nil {
		return err
	}
	if len(t.game.PendingRulings) >= journey.MaxEdits {
		return refusal.New("No more than %d rulings can wait for their rolls.", journey.MaxEdits)
	}
	t.checkpointCommand(ChangeEntry)
	t.game.PendingRulings = journey.WithRuling(t.game.PendingRulings, ruling)
	t.emit(func(l Listener) { l.RuledNext(ruling) })
	return nil
}

// Rule overrules one of a record's rolls, and works its day out again.
func (t *Turn) Rule(r *journey.Record, ruling rules.Ruling) error {
	if err := journey.CheckRuling(ruling, r.Day.Roll(ruling.Label), r.Day.Ruleset); err != nil {
		return err
	}
	t.checkpointCommand(ChangeEntry)
	was := r.Day
	r.Rule(t.inputs(r), ruling)
	if ruling.Label.AtMarch() {
		if err := t.replayMarch(r, ruling.Label); err != nil {
			return err
		}
	}
	replay, err := t.replayCamp(r, was)
	if err != nil {
		return err
	}
	if err := t.holdForNewNight(r, was, ruling.Label); err != nil {
		return err
	}
	held := r.Held
	t.emit(func(l Listener) { l.Ruled(ruling, replay, held) })
	return t.campIfOverdue()
}

// replayMarch plays a record's march again after a ruling on one of its rolls.
func (t *Turn) replayMarch(r *journey.Record, ruled rules.Label) error {
	was := r.Day
	if err := t.playMarch(r); err != nil {
		return err
	}
	if ruled.Kind.Info().OfScene {
		if err := t.replayScene(r, was); err != nil {
			return err
		}
	}
	now := r.Day
	sameMonsters := was.Encounter.IsFight() && now.Encounter.IsFight() &&
		(ruled != rules.Label{Kind: rules.TableRoll} || was.Encounter.Text == now.Encounter.Text)
	sameHold := was.Scene.Holds() == now.Scene.Holds()
	if sameHold && (sameMonsters || now.Scene.Holds() && !now.Encounter.IsFight()) {
		return nil
	}
	forMonsters := t.holdsFor(now.Encounter) && (r.Held || !sameMonsters)
	r.Held, r.Resolution = forMonsters || now.Scene.Holds() && (r.Held || !sameHold), journey.Continue
	if r.Held && r.Day.Posted {
		return tooLate("an encounter that holds the clock")
	}
	if r.Held {
		r.DropCamp()
	}
	return nil
}

// replayScene brings the world up to date with a scene that a ruling has changed.
func (t *Turn) replayScene(r *journey.Record, was *journey.Day) error {
	now := r.Revise()
	if was.Scene.Encounter() != now.Scene.Encounter() || encounterText(was) != encounterText(now) {
		return refusal.New("That would change the day's encounter, which has been rolled. " +
			"Take the march back first, and then rule on the next scene roll.").Try(action.Undo).AsSecret()
	}
	now.SceneTold = false
	if now.Posted {
		return nil
	}
	start, err := r.Start, error(nil)
	if start == nil {
		start, err = t.Parts.DayStart(now.Number)
	}
	if err == nil {
		t.game.World, _ = r.BeforeCamp(start)
	}
	return err
}

func encounterText(day *journey.Day) string {
	if day.Encounter == nil {
		return ""
	}
	return day.Encounter.Text
}

// holdForNewNight starts or ends the night's hold, if a ruling has changed what came to a posted camp.
func (t *Turn) holdForNewNight(r *journey.Record, was *journey.Day, ruled rules.Label) error {
	before, now := was.Night(), r.Day.Night()
	recounted := ruled.Kind == rules.TableRoll && ruled.Nth > 0
	if !r.Day.Posted || before.IsFight() && now.IsFight() && (recounted || before.Text == now.Text) {
		return nil
	}
	r.NightHeld = t.holdsFor(now)
	if r.NightHeld && r != t.game.Today {
		return tooLate("an encounter that holds the clock")
	}
	return nil
}

func tooLate(outcome string) error {
	return refusal.New("That would bring about %s, and a later step has run since. Take that step back first.",
		outcome).Try(action.Undo).AsSecret()
}

// replayCamp plays a changed record's camp again, if it has been rolled, with all that has followed it.
func (t *Turn) replayCamp(r *journey.Record, was *journey.Day) (Replay, error) {
	if r.TooManyEdits {
		return Replay{}, tooManyEdits()
	}
	if r.MapReplaced {
		return Replay{}, refusal.New("The map has been replaced since that day, so I cannot work it out again.")
	}
	t.newPrompt()
	if r.Day.Camp == nil {
		return Replay{Was: was, Now: r.Day}, nil
	}
	if was.Posted {
		was.UnmarkOn(t.Campaign.land)
	}
	world, skipped, err := t.playCamp(r)
	if err != nil || !r.Day.Posted {
		t.campStale = true
		return Replay{Was: was, Now: r.Day}, err
	}
	r.Day.Corrected = r.Day.Corrected || !t.Origin.Secret
	t.Parts.PutDay(r.Day)
	r.Day.MarkOn(t.Campaign.land)
	if t.game.Scenes.Open == nil && !slices.Equal(was.Ground.Visits, r.Day.Ground.Visits) {
		t.game.Scenes.DrawnFor = 0 // the party may now have come to a site that has a scene
	}
	if today := t.game.Today; r != today {
		if err := t.checkMarchCouldFollow(was, r.Day, &world); err != nil {
			return Replay{}, err
		}
		today.BeginAgain(world)
		var later []journey.Skipped
		world, later = today.BeforeCamp(today.Start)
		skipped, t.campStale = append(skipped, later...), true
	}
	t.game.World = world
	return Replay{Was: was, Now: r.Day, Skipped: skipped}, nil
}

// checkMarchCouldFollow refuses a new end to yesterday that today's march could not have followed.
func (t *Turn) checkMarchCouldFollow(was, now *journey.Day, world *journey.World) error {
	switch today := t.game.Today; {
	case now.Camp.Arrived && !was.Camp.Arrived:
		return tooLate("an arrival")
	case now.Camp.Holds() && (!was.Camp.Holds() || was.Camp.To != now.Camp.To ||
		!slices.Equal(was.Ground.Hexes, now.Ground.Hexes)):
		return tooLate("a stop")
	case t.game.holdsForPeril(now) && !was.Camp.Peril():
		return tooLate("a peril")
	case today.MetPursuer != 0 && !world.HasCaughtUp(today.MetPursuer):
		return tooLate("a march that " + today.Waiting.Text + " had not caught up with")
	}
	return nil
}

// Interrupt declares the night's long rest broken after some hours, and perhaps begun again.
// That is tonight's rest while a day is under way, and otherwise the one that the last report told of.
func (t *Turn) Interrupt(restart bool, after rules.Amount) error {
	t.checkpointCommand(ChangeEntry)
	event := Interruption{Restart: restart, ShortRest: after >= rules.One,
		Tonight: t.game.Today == nil || t.game.UnderWay()}
	t.emit(func(l Listener) { l.Interrupted(event) })
	return t.breakRest(!restart)
}

func (t *Turn) breakRest(broken bool) error {
	today, edit := t.game.Today, journey.Edit{Change: &journey.BreakRest{Broken: broken}}
	if !broken && today != nil && today.Resolution == journey.NoRest {
		today.Resolution = journey.Continue
	}
	if today == nil || t.game.UnderWay() {
		return t.record(edit)
	}
	if len(today.Before) >= journey.MaxEdits {
		return tooManyEdits()
	}
	today.Before = append(today.Before, edit)
	replay, err := t.replayCamp(today, today.Day)
	t.emit(func(l Listener) { l.Replayed(replay) })
	return err
}
