package campaign

import (
	"reflect"
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// timing is what set a step going.
type timing bool

const (
	onTime timing = true
	byHand timing = false
)

// Next plays the next step now.
func (t *Turn) Next() error {
	switch t.Phase() {
	case Marching:
		t.camp(byHand)
		return nil
	case Ballot:
		if t.World.Party.Size() == 0 {
			return nobodyInPlay()
		}
		t.Clock.CampAt = At(t.Schedule.NextCamp(t.Now.Time()))
		return t.march()
	}
	return t.waitingFor()
}

// PlayDays plays on through a number of camps now, or until something holds the clock.
func (t *Turn) PlayDays(n int) error {
	last := t.DaysPosted() + n
	for {
		if err := t.Next(); err != nil {
			return err
		}
		canGoOn := t.Phase() == Marching || t.Phase() == Ballot && t.World.Party.Size() > 0
		if t.DaysPosted() == last || !canGoOn {
			return nil
		}
	}
}

func nobodyInPlay() *Refusal {
	return Refuse("Nobody is in play, so there is no party to march.").Try("join Kael").Offer("Join", "join")
}

// waitingFor says what must happen before the next step can.
func (t *Turn) waitingFor() *Refusal {
	switch t.Phase() {
	case Idle:
		return Refuse("The party has not set off yet.").Try("gm start")
	case Arrived:
		return Refuse("The party has arrived, and needs a new route.").Try(t.ExampleRoute())
	case Review:
		return Refuse("The camp is waiting for your review.").Try("gm post").InPrivate()
	case Encounter:
		return Refuse("The encounter is waiting for you to resolve it.").Try("gm resolve").InPrivate()
	}
	return Refuse("The party is at a stop, which is waiting for you to resolve it.").Try("gm resolve").InPrivate()
}

// ExampleRoute is a line that adds a route under the campaign's ruleset.
func (c *Campaign) ExampleRoute() string {
	if c.Ruleset == rules.Miles {
		return "gm route Highpass: 40 plains; 30 forest"
	}
	return "gm route Highpass: 8 plains; 10 forest"
}

// march closes the ballot and plays the day's first step.
func (t *Turn) march() error {
	t.checkpoint(MarchMark)
	t.newScene()
	chosen := t.World.Choosing
	if chosen {
		if refusal := t.enter(Edit{Change: &ChooseRoute{Name: t.LeadingRoute().Name}}); refusal != nil {
			return refusal
		}
	}
	orders, number := t.Tally().Orders, t.DayNumber()+1
	t.Votes = slices.DeleteFunc(t.Votes, func(v Vote) bool { return v.Day <= number })
	t.Decree, t.Clock.MarchAt = nil, 0
	t.Yesterday, t.Today = t.Today, &Record{Day: &Day{Number: number, Orders: orders}, Start: t.World, Ordered: orders}
	if err := t.rollMarch(t.Today); err != nil {
		return err
	}
	t.World = t.Today.setOff()
	t.Today.Held = t.Today.MetMonsters() && !t.Settings.AutoEncounters
	t.emit(Marched{Day: t.Today.Day, Held: t.Today.Held, RouteChosen: chosen})
	return nil
}

// camp plays the day's second step, and posts it unless the GM must see it first.
func (t *Turn) camp(when timing) {
	t.checkpoint(CampMark)
	t.newScene()
	world, _ := t.rollCamp(t.Today)
	if t.Settings.Review || t.holdsForPeril(t.Today.Day) {
		t.Clock.PostAt, t.stale = t.Now.Add(t.Settings.ReviewFor), false
		t.emit(Reviewing{Day: t.Today.Day})
		return
	}
	t.post(world)
	if when == onTime {
		t.Clock.Opened, t.Clock.Prompt = t.Now, true
		t.setMarch()
	}
}

func (c *Campaign) holdsForPeril(day *Day) bool { return !c.Settings.AutoPeril && day.Camp.Peril() }

// reviewAgain works out the camp in review after a change. A GM who made the
// change is always shown the result; otherwise only one that differs.
func (t *Turn) reviewAgain() {
	was := t.Today.Day
	t.rollCamp(t.Today)
	if t.holdsForPeril(was) || t.reached(t.Clock.PostAt) && t.IsGM(t.By) {
		// The time ran out while a peril held the camp, and the GM has only now begun.
		t.Clock.PostAt = t.Now.Add(t.Settings.ReviewFor)
	}
	if t.IsGM(t.By) || !reflect.DeepEqual(was.Camp, t.Today.Camp) {
		t.newScene()
		t.emit(Reviewing{Day: t.Today.Day})
	}
}

// Post tells the table of the camp that is in review.
func (t *Turn) Post() error {
	if t.Phase() != Review {
		return Refuse("No camp is waiting for review.").Try("status").InPrivate()
	}
	t.checkpoint(PostMark)
	world, _ := t.rollCamp(t.Today)
	t.post(world)
	return nil
}

func (t *Turn) post(world World) {
	t.World, t.Yesterday = world, nil
	t.Today.revise().Posted = true
	t.Shelf.PutDay(t.Today.Day)
	t.newBoard(t.Today.Number)
	t.emit(Posted{Day: t.Today.Day})
	if t.By == Nobody {
		t.pauseIfIdle()
	}
}

// Resolve ends an encounter or a stop. At a stop, the day that is lost is the
// next one, and the rest that is broken is last night's. Tell lets the table know
// of monsters that it had not noticed.
func (t *Turn) Resolve(how Resolution, tell bool) error {
	phase := t.Phase()
	switch phase {
	case Encounter:
		t.markChange()
		t.Today.Held, t.Today.Resolution = false, how
		if tell {
			t.Today.revise().Hidden = false
		}
	case Stopped:
		t.markChange()
		if refusal := t.enter(Edit{Change: &MoveOn{Forfeit: how == LoseDay}}); refusal != nil {
			return refusal
		}
		t.freshBallot()
	case Review:
		return t.waitingFor()
	default:
		return Refuse("No encounter or stop is waiting for you.").Try("status")
	}
	t.emit(Resolved{Was: phase, How: how})
	if phase == Stopped && how == NoRest {
		return t.breakRest(true)
	}
	return nil
}
