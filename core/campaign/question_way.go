package campaign

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

//revive:disable:exported The methods are those of Question.

// WayQuestion asks an exploring party where it goes. Its choices are headings, and a vote may
// also be for any other place that the party knows, so it is counted by [Ballot.Way].
type WayQuestion struct{}

func (WayQuestion) Name() string { return "way" }

func (WayQuestion) decide(t *Turn, _ *journey.Record) error {
	e := t.game.World.Exploring
	if e == nil {
		return nil
	}
	steer := &journey.Steer{Heading: t.ballot().Way(), Pace: t.ballot().Tally().Standing}
	t.game.WayOverride = journey.Heading{}
	if steer.Heading == e.Heading && steer.Pace == e.Pace {
		return nil
	}
	return t.record(journey.Edit{Change: steer})
}

func (v Vote) onWay() bool { return v.Question == WayQuestion{}.Name() }

// Heading is what a vote on the way is for.
func (v Vote) Heading() (h journey.Heading) {
	if !v.onWay() || h.UnmarshalText([]byte(v.Choice)) != nil {
		return journey.Heading{}
	}
	return h
}

func (g *Game) dropWayVotes() {
	g.Votes, g.WayOverride = slices.DeleteFunc(g.Votes, Vote.onWay), journey.Heading{}
}

// isOpen reports whether the party can set out on a heading, as far as it knows.
func (b Ballot) isOpen(h journey.Heading) bool {
	g := &b.c.Game
	return g.World.Exploring.PathOf(h, b.c.land, g.Ruleset, 1) != nil
}

// Heading is where an exploring party goes if nobody votes.
// On a made map, one that has been reached or blocked turns to the nearest place that is yet to be visited.
func (b Ballot) Heading() journey.Heading {
	switch e := b.c.Game.World.Exploring; {
	case e == nil:
	case b.c.Game.UnderWay() || b.isOpen(e.Heading):
		return e.Heading
	case b.c.Map.Made && (e.Ended || !e.Heading.IsZero()):
		if nearest := b.unvisited(1, everywhere); len(nearest) > 0 {
			return nearest[0]
		}
	}
	return journey.Heading{}
}

// Directions lists those that are not seen to be blocked, clockwise from the north.
func (b Ballot) Directions() (open []journey.Heading) {
	for sides := range 6 {
		if h := journey.Along(hexmap.North.Turned(sides)); b.isOpen(h) {
			open = append(open, h)
		}
	}
	return open
}

// WayVotes is the votes for one heading.
type WayVotes struct {
	Heading journey.Heading
	By      []PersonID
}

// VotedWays lists the headings that have votes, in the order that settles a tie:
// the present heading, the directions, the ballot's places, and then any others.
func (b Ballot) VotedWays() (voted []WayVotes) {
	if b.c.Game.World.Exploring == nil || !slices.ContainsFunc(b.c.Game.Votes, Vote.onWay) {
		return nil
	}
	for _, id := range b.voters() {
		vote := b.voteOf(id, WayQuestion{})
		if vote == nil || !b.isOpen(vote.Heading()) && !b.c.Game.UnderWay() {
			continue
		}
		i := slices.IndexFunc(voted, func(v WayVotes) bool { return v.Heading == vote.Heading() })
		if i < 0 {
			i, voted = len(voted), append(voted, WayVotes{Heading: vote.Heading()})
		}
		voted[i].By = append(voted[i].By, id)
	}
	if len(voted) < 2 {
		return voted
	}
	order := slices.Concat([]journey.Heading{b.Heading()}, b.Directions(), b.Places())
	rank := func(v WayVotes) uint { return uint(slices.Index(order, v.Heading)) } //nolint:gosec // -1 sorts last
	slices.SortFunc(voted, func(x, y WayVotes) int {
		return cmp.Or(cmp.Compare(rank(x), rank(y)), cmp.Compare(x.Heading.String(), y.Heading.String()))
	})
	return voted
}

// Way is where the coming march would go if it began now. If that is nowhere, the day is a Rest day.
func (b Ballot) Way() journey.Heading {
	if g := &b.c.Game; g.World.Exploring != nil && b.isOpen(g.WayOverride) {
		return g.WayOverride
	}
	if voted := b.VotedWays(); len(voted) > 0 {
		return slices.MaxFunc(voted, func(x, y WayVotes) int { return len(x.By) - len(y.By) }).Heading
	}
	return b.Heading()
}

// DayTowards sets up an exploring party's coming march on a heading, by what it knows.
// The ground goes on all the way to a place if toEnd is set, and otherwise only as far as the day could.
func (b Ballot) DayTowards(h journey.Heading, orders rules.Orders, toEnd bool) rules.TravelDay {
	g := &b.c.Game
	return g.World.ExpectedDay(b.c.land, g.newDay(orders), &b.c.Seed, h, toEnd)
}

// VoteWay records the actor's heading for the coming march.
func (t *Turn) VoteWay(h journey.Heading) error {
	if err := cmp.Or(t.checkMayVote(), t.checkWay(h)); err != nil {
		return err
	}
	return t.cast(WayQuestion{}, Vote{Choice: h.Stored()}, false)
}

// OverrideWay sets the coming march's heading, whatever the vote. No heading hands it back to the players.
func (t *Turn) OverrideWay(h journey.Heading) error {
	if err := t.checkWay(h); err != nil {
		return err
	}
	t.checkpointCommand(ClockEntry)
	t.game.WayOverride = h
	t.emit(Listener.WayOverridden)
	return t.endExhaustionPause()
}

// checkWay refuses a heading that the party knows it cannot take. It gives away nothing that the party has not seen.
// While a day is under way, nobody yet knows where the next will begin.
func (t *Turn) checkWay(h journey.Heading) error {
	w, land := &t.game.World, t.Campaign.land
	if w.Exploring == nil {
		return journey.NotExploring()
	}
	place, toPlace := h.Place()
	direction, along := h.Direction()
	if along {
		place = w.Exploring.Hex.Next(direction)
	}
	hex := land.Known(place)
	switch barrier := journey.BarrierIn(&hex); {
	case h.IsZero() || along && t.game.UnderWay():
	case toPlace && !w.Knows(land, place):
		return refusal.New("The party knows nothing of hex %s. It can head for a hex that it has seen, "+
			"for a rumour, or in a direction.", place).Try(action.Map)
	case barrier == journey.Water:
		return refusal.New("Hex %s is water, and the party travels by land.", place).Try(action.Map)
	case barrier == journey.Edge && along:
		return refusal.New("The map ends to the %s.", direction.Phrase()).Try(action.Map)
	case barrier == journey.Edge:
		return refusal.New("Hex %s is past the edge of the map.", place).Try(action.Map)
	case t.game.UnderWay():
	case place == w.Exploring.Hex:
		return refusal.New("The party is already there. To stay, vote for a Rest day.").
			Try(action.Vote(rules.OrdersAt(rules.Rest)))
	case !t.ballot().isOpen(h):
		return refusal.New("The party knows of no way by land to %s.", place).Try(action.Map)
	}
	return nil
}
