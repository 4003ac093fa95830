package campaign

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

//revive:disable:exported The methods are those of Question.

// standingDays is how many days a standing vote lasts after its owner's last command or tap.
const standingDays = 7

// PaceQuestion asks how fast the party goes, and is on every ballot. Its votes also have
// hours and gallops, and may stand from day to day, so it is counted by [Ballot.Tally].
type PaceQuestion struct{}

func (PaceQuestion) Name() string { return "pace" }

func (PaceQuestion) decide(t *Turn, today *journey.Record) error {
	today.Ordered = t.ballot().Tally().Orders
	today.Day.Orders, t.game.PaceOverride = today.Ordered, nil
	return nil
}

// Tally is the state of the vote on the pace.
type Tally struct {
	// Votes are those that count, standing ones included.
	Votes []Vote
	// Orders are what the march would do if it began now.
	Orders rules.Orders
	// Standing is the pace that an exploring party would keep on the days after.
	Standing rules.Pace
	// Silent is set when the party would march though nobody has voted and the GM has not set the pace.
	Silent bool
	// Capped is set when the hours were cut to a full day, because too few voted for a forced march.
	Capped bool
}

// Count is the number of votes for a pace.
func (t Tally) Count(pace rules.Pace) int {
	n := 0
	for _, v := range t.Votes {
		if v.Orders.Pace == pace {
			n++
		}
	}
	return n
}

// ordersOf returns what a person asks of the coming march, lowered to the top pace, if the party can do it.
func (b Ballot) ordersOf(id PersonID) *rules.Orders {
	var orders *rules.Orders
	if vote := b.voteOf(id, PaceQuestion{}); vote != nil {
		orders = vote.Orders
	} else if person := b.c.Person(id); !person.standingLapsed(b.now) {
		orders = person.Standing
	}
	if orders == nil || b.c.Game.World.Exploring != nil {
		return orders // an exploring party's pace stands, so it is lowered only for the day
	}
	top := b.TopPace()
	if lowered := orders.AtMost(top); b.c.Game.World.Party.Feasible(*orders).AtMost(top).Pace == lowered.Pace {
		return &lowered
	}
	return nil
}

// TopPace is the fastest that the coming march can be. Until its ballot opens, the ground is not known.
func (b Ballot) TopPace() rules.Pace {
	g := &b.c.Game
	if !g.Ruleset.CapsPace() || g.Phase() != Voting {
		return rules.Fast
	}
	day := b.Day(rules.OrdersAt(rules.Slow))
	return day.TopPace()
}

// Paces lists those that the ballot offers.
func (b Ballot) Paces() []rules.Pace {
	if b.c.Game.World.Exploring != nil {
		return []rules.Pace{rules.Slow, rules.Normal, rules.Fast, rules.Rest}
	}
	return b.c.Game.World.Party.Paces(b.TopPace())
}

// yetToVote lists those who may vote and have not, on the pace or on the way.
func (b Ballot) yetToVote() []PersonID {
	return slices.DeleteFunc(b.voters(), func(id PersonID) bool {
		return b.ordersOf(id) != nil || b.voteOf(id, WayQuestion{}) != nil
	})
}

// Tally counts the votes on the pace. The most votes win, a tie goes to the slower, and no votes means Normal.
// An exploring party keeps its pace until a vote changes it, and rests if it has no heading.
func (b Ballot) Tally() Tally {
	g, voters := &b.c.Game, b.voters()
	var tally Tally
	for _, id := range voters {
		if orders := b.ordersOf(id); orders != nil {
			tally.Votes = append(tally.Votes, Vote{By: id, Orders: orders})
		}
	}
	tally.Standing = rules.Normal
	if e := g.World.Exploring; e != nil {
		tally.Standing = e.Pace
	}
	tally.Orders, tally.Silent = rules.OrdersAt(tally.Standing), len(tally.Votes) == 0
	if !tally.Silent {
		tally.Orders, tally.Capped = tally.winner(len(voters))
	}
	if tally.Orders.Pace != rules.Rest {
		tally.Standing = tally.Orders.Pace
	}
	if g.PaceOverride != nil {
		tally.Orders, tally.Silent, tally.Capped = *g.PaceOverride, false, false
	}
	if g.World.Exploring != nil && g.Phase() == Voting {
		// To choose a way is to choose to march at the pace that stands.
		tally.Silent = tally.Silent && g.WayOverride.IsZero() && len(b.VotedWays()) == 0
		if b.Way().IsZero() {
			tally.Orders, tally.Silent = rules.OrdersAt(rules.Rest), false
		}
	}
	tally.Orders = g.World.Party.Feasible(tally.Orders).AtMost(b.TopPace())
	return tally
}

// winner takes the winning pace, with the lower median of its voters' hours and gallops.
// A forced march is capped at a full day unless more than half of all who may vote ask for one.
func (t Tally) winner(voters int) (orders rules.Orders, capped bool) {
	for pace := rules.Slow; pace <= rules.Fast; pace++ {
		if t.Count(pace) > t.Count(orders.Pace) {
			orders.Pace = pace
		}
	}
	var hours, gallops []int
	forcing := 0
	for _, v := range t.Votes {
		if v.Orders.Pace != orders.Pace {
			continue
		}
		hours, gallops = append(hours, v.Orders.Hours), append(gallops, v.Orders.Gallop)
		if v.Orders.Hours > rules.FullDay {
			forcing++
		}
	}
	orders.Hours, orders.Gallop = lowerMedian(hours), lowerMedian(gallops)
	if orders.Hours > rules.FullDay && 2*forcing <= voters {
		orders.Hours, capped = rules.FullDay, true
	}
	return orders, capped
}

func lowerMedian(values []int) int {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// Vote records the actor's orders for the coming march and, if standing, for all after it.
func (t *Turn) Vote(orders rules.Orders, standing bool) error {
	if err := cmp.Or(t.checkMayVote(), t.checkOrders(orders, action.Vote)); err != nil {
		return err
	}
	if standing {
		t.Campaign.Person(t.Actor).Standing = &orders
	}
	return t.cast(PaceQuestion{}, Vote{Choice: orders.Pace.String(), Orders: &orders}, standing)
}

// OverridePace sets the coming march's orders, whatever the vote. Nil hands them back to the players.
func (t *Turn) OverridePace(orders *rules.Orders) error {
	if orders != nil {
		if err := t.checkOrders(*orders, action.SetPace); err != nil {
			return err
		}
	}
	t.checkpointCommand(ClockEntry)
	t.game.PaceOverride = orders
	t.emit(Listener.PaceOverridden)
	return t.endExhaustionPause()
}

// checkOrders refuses orders that the party cannot carry out, and suggests some that it can.
func (t *Turn) checkOrders(o rules.Orders, suggest func(rules.Orders) action.Action) error {
	party := &t.game.World.Party
	rest, oneGallop := rules.OrdersAt(rules.Rest), rules.Orders{Pace: rules.Fast, Hours: rules.FullDay, Gallop: 1}
	switch {
	case o.Pace == rules.Rest && o != rest:
		return refusal.New("A Rest day has no hours of marching and no gallop.").Try(suggest(rest))
	case t.game.World.Exploring != nil && o.Gallop == 0:
	case party.Stuck() && party.Size() > 0 && o.Pace != rules.Rest:
		return refusal.New("Someone is too exhausted to move, so the party can only rest.").Try(suggest(rest))
	case party.Travel.By == rules.Vehicle && o.Pace != rules.Rest && o.Pace != rules.Normal &&
		!slices.Contains(t.ballot().Paces(), o.Pace):
		return refusal.New("A vehicle moves at Normal pace only.").Try(suggest(rules.OrdersAt(rules.Normal)))
	case o.Gallop > 0 && party.Travel.By != rules.Mounted:
		return refusal.New("Only a mounted party can gallop.").Try(suggest(rules.OrdersAt(o.Pace)))
	case o.Gallop > 0 && o.Pace != rules.Fast:
		return refusal.New("A gallop needs a Fast day.").Try(suggest(oneGallop))
	case o.Gallop > o.BurstsThatFit():
		return refusal.New("With a quarter hour's rest between bursts, %d hours fit only %d of them.",
			o.Hours, o.BurstsThatFit()).Try(suggest(oneGallop))
	}
	return nil
}
