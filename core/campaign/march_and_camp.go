package campaign

import (
	"reflect"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// Next plays the next step now.
func (t *Turn) Next() error {
	switch t.game.Phase() {
	case Marching:
		return t.camp()
	case Voting:
		if t.game.World.Party.Size() == 0 {
			return nobodyInPlay()
		}
		t.Campaign.Clock.CampAt = At(t.game.Schedule.NextCamp(t.Now.Time()))
		return t.march()
	case Idle:
		return refusal.New("The party has not set off yet.").Try(action.Start)
	case Arrived:
		return refusal.New("The party has arrived, and needs a new route.").Try(t.game.RouteExample())
	case Review:
		return awaitingReview()
	case Encounter:
		return refusal.New("The encounter is waiting for you to resolve it.").Try(action.Resolve).AsSecret()
	default:
		return refusal.New("The party is at a stop, which is waiting for you to resolve it.").
			Try(action.Resolve).AsSecret()
	}
}

func nobodyInPlay() error {
	return refusal.New("Nobody is in play, so there is no party to march.").
		Try(action.JoinExample).Offer("Join", action.Join)
}

func awaitingReview() error {
	return refusal.New("The camp is waiting for your review.").Try(action.Post).AsSecret()
}

// PlayDays plays on through a number of camps now, or until something holds the clock.
func (t *Turn) PlayDays(n int) error {
	g := t.game
	last := g.DaysPosted() + n
	for {
		if err := t.Next(); err != nil {
			return err
		}
		canGoOn := g.Phase() == Marching || g.Phase() == Voting && g.World.Party.Size() > 0
		if g.DaysPosted() == last || !canGoOn {
			return nil
		}
	}
}

// inputs returns what a record's day is played from. Pending rulings are for today's alone.
func (t *Turn) inputs(r *journey.Record) journey.Inputs {
	in := journey.Inputs{Seed: &t.Campaign.Seed, Land: t.Campaign.land}
	if r == t.game.Today {
		in.Pending = &t.game.PendingRulings
	}
	return in
}

// march closes the ballot and plays the day's first step.
func (t *Turn) march() error {
	g := t.game
	if err := t.drawScene(); err != nil {
		return err
	}
	t.checkpoint(MarchEntry)
	t.newPrompt()
	today, err := t.closeBallot()
	if err != nil {
		return err
	}
	t.Campaign.Clock.MarchAt = 0
	g.Yesterday, g.Today = Decoded(g.Today), today
	today.Begin(t.inputs(today), &g.World)
	t.Parts.PutDayStart(today.Day.Number, &g.World)
	if err := t.playMarch(today); err != nil {
		return err
	}
	today.ApplyScene(&g.World)
	day := today.Day
	held := t.holdsFor(day.Encounter) || day.Scene.Holds()
	if day.Scene != nil && (day.Scene.Holds() || day.Encounter.IsFight() && !day.Hidden) {
		day = today.Revise()
		day.SceneTold = true
	}
	today.Held = held
	t.emit(func(l Listener) { l.Marched(day, held) })
	return nil
}

func (t *Turn) playMarch(r *journey.Record) error {
	start, err := t.marchStart(r)
	if err != nil {
		return err
	}
	return r.PlayMarch(t.inputs(r), start, t.Table, t.game.holdsEncounters())
}

func (g *Game) holdsEncounters() bool { return !setting.AutoEncounters.In(&g.Settings) }

func (t *Turn) holdsFor(met *rules.Encounter) bool { return met.IsFight() && t.game.holdsEncounters() }

func (g *Game) holdsForPeril(day *journey.Day) bool {
	return day.Camp.Peril() && !setting.AutoPeril.In(&g.Settings)
}

// playCamp plays a record's second step. A camp that is not yet posted uses the current rest setting.
func (t *Turn) playCamp(r *journey.Record) (journey.World, []journey.Skipped, error) {
	if resting := setting.Resting.In(&t.game.Settings); !r.Day.Posted && r.Day.Resting != resting {
		r.Revise().Resting = resting
	}
	if r.IsUnedited() {
		world, err := r.PlayUneditedCamp(t.inputs(r), &t.game.World, t.Table, t.game.holdsEncounters())
		return world, nil, err
	}
	start, err := t.campStart(r)
	if err != nil {
		return journey.World{}, nil, err
	}
	return r.PlayCamp(t.inputs(r), start, t.Table, t.game.holdsEncounters())
}

// camp plays the day's second step, and posts it unless the GM must see it first.
func (t *Turn) camp() error {
	t.checkpoint(CampEntry)
	t.newPrompt()
	world, _, err := t.playCamp(t.game.Today)
	if err != nil {
		return err
	}
	if setting.Review.In(&t.game.Settings) == 0 && !t.game.holdsForPeril(t.game.Today.Day) {
		t.post(world)
		return nil
	}
	t.campStale = false
	t.restartReviewTime()
	t.emitReviewing()
	return nil
}

// campIfOverdue plays a camp whose hour passed during the hold or the pause that this turn has ended.
func (t *Turn) campIfOverdue() error {
	freed := t.before.Phase == Encounter || t.before.paused
	if freed && t.game.Phase() == Marching && t.game.running() && t.Campaign.Clock.CampAt <= t.Now {
		return t.camp()
	}
	return nil
}

func (t *Turn) emitReviewing() {
	day := t.game.Today.Day
	t.emit(func(l Listener) { l.Reviewing(day) })
}

// reviewAgain works out the camp in review after a change. A GM who made the
// change is always shown the result. After a player's change they are shown it only if it differs.
func (t *Turn) reviewAgain() error {
	today := t.game.Today
	was := today.Day
	if _, _, err := t.playCamp(today); err != nil {
		return err
	}
	if t.game.holdsForPeril(was) || t.reached(t.Campaign.Clock.PostAt) && t.ByGM() {
		t.restartReviewTime() // otherwise a camp that is no longer a peril would post itself at once
	}
	if t.ByGM() || !reflect.DeepEqual(was.Camp, today.Day.Camp) {
		t.newPrompt()
		t.emitReviewing()
	}
	return nil
}

// AsPosted returns the world as it would be if the camp in review were posted now.
// In any other phase that is the world as it is.
func (t *Turn) AsPosted() (journey.World, error) {
	if t.game.Phase() != Review {
		return t.game.World, nil
	}
	world, _, err := t.playCamp(new(*t.game.Today))
	return world, err
}

// Post tells the table of the camp that is in review.
func (t *Turn) Post() error {
	if t.game.Phase() != Review {
		return refusal.New("No camp is waiting for review.").Try(action.Status).AsSecret()
	}
	t.checkpoint(PostEntry)
	world, _, err := t.playCamp(t.game.Today)
	if err == nil {
		t.post(world)
	}
	return err
}

func (t *Turn) post(world journey.World) {
	day := t.game.Today.Revise()
	day.Posted, t.game.Today.NightHeld = true, t.holdsFor(day.Night())
	day.Said, t.game.Said = t.game.Said, nil
	t.game.World, t.game.Yesterday = world, Lazy[journey.Record]{}
	t.Parts.PutDay(day)
	day.MarkOn(t.Campaign.land)
	t.newBoard(day.Number)
	t.emit(func(l Listener) { l.Posted(day) })
	if t.Actor == Nobody {
		t.pauseIfIdle()
	}
}

// Resolve ends an encounter or a stop. After camp, LoseDay loses the next day and NoRest takes back last night's rest.
// If tell is set, the players are told of monsters that they had not noticed.
func (t *Turn) Resolve(how journey.Resolution, tell bool) error {
	phase := t.game.Phase()
	if phase == Review {
		return awaitingReview()
	}
	if !phase.Holds() {
		return refusal.New("No encounter or stop is waiting for you.").Try(action.Status)
	}
	t.checkpointCommand(ChangeEntry)
	afterCamp := !t.game.UnderWay()
	t.emit(func(l Listener) { l.Resolved(afterCamp, how) })
	if afterCamp {
		return t.resolveAfterCamp(how, tell)
	}
	t.game.Today.Held, t.game.Today.Resolution = false, how
	if tell {
		t.game.Today.Revise().Hidden = false
	}
	return t.campIfOverdue()
}

// resolveAfterCamp ends the night's encounter if there is one, and otherwise the stop.
func (t *Turn) resolveAfterCamp(how journey.Resolution, tell bool) (err error) {
	if today := t.game.Today; today.NightHeld {
		err = t.endNight(today, how, tell)
	} else {
		err = t.record(journey.Edit{Change: &journey.MoveOn{Forfeit: how == journey.LoseDay}})
	}
	if err != nil {
		return err
	}
	t.repostBallot()
	if how == journey.NoRest {
		return t.breakRest(true)
	}
	return nil
}

func (t *Turn) endNight(today *journey.Record, how journey.Resolution, tell bool) error {
	today.NightHeld = false
	if was := today.Day; tell && was.NightHidden {
		today.Revise().NightHidden = false
		t.Parts.PutDay(today.Day)
		t.emit(func(l Listener) { l.Replayed(Replay{Was: was, Now: today.Day}) })
	}
	if how == journey.LoseDay && t.game.World.Travelling() {
		return t.record(journey.Edit{Change: &journey.ForfeitDay{}})
	}
	return nil
}
