package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// standingDays is how long a standing vote outlasts its owner's last word.
const standingDays = 7

// Vote is one person's say on one day.
type Vote struct {
	By  PersonID `json:"by"`
	Day int      `json:"day"`
	// Orders is nil for someone who has voted only on the route.
	Orders *rules.Orders `json:"orders,omitempty"`
	Route  string        `json:"route,omitempty"`
}

// Tally is the state of the coming march's ballot.
type Tally struct {
	// Votes are those that count, standing ones included.
	Votes []Vote
	// Orders are what the march would do if it began now.
	Orders rules.Orders
	// Silent is set when neither a player nor the GM has said anything.
	Silent bool
	// Capped is set when a forced march was asked for by too few.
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

// voters lists everyone who may vote.
func (t *Turn) voters() []PersonID {
	var voters []PersonID
	for c := range t.World.Party.InPlay {
		if id := t.Seat(c.ID).Player; id != Nobody && !t.Person(id).Away(t.Now) && !slices.Contains(voters, id) {
			voters = append(voters, id)
		}
	}
	return voters
}

// cast returns a person's vote on the coming march, or nil.
func (t *Turn) cast(by PersonID) *Vote {
	for i, v := range t.Votes {
		if v.By == by && v.Day == t.DayNumber()+1 {
			return &t.Votes[i]
		}
	}
	return nil
}

// ordersOf returns what a person asks of the coming march, if the party can do it.
func (t *Turn) ordersOf(id PersonID) *rules.Orders {
	person := t.Person(id)
	orders := person.Standing
	if person.lapsed(t.Now) {
		orders = nil
	}
	if vote := t.cast(id); vote != nil && vote.Orders != nil {
		orders = vote.Orders
	}
	if orders == nil || !t.World.Party.Can(orders.Pace) {
		return nil
	}
	return orders
}

// YetToVote lists those who may vote on the pace and have not.
func (t *Turn) YetToVote() []PersonID {
	return slices.DeleteFunc(t.voters(), func(id PersonID) bool { return t.ordersOf(id) != nil })
}

// Tally counts the ballot. The most votes win, a tie goes to the slower, and no votes means Normal.
func (t *Turn) Tally() Tally {
	voters := t.voters()
	var tally Tally
	for _, id := range voters {
		if orders := t.ordersOf(id); orders != nil {
			tally.Votes = append(tally.Votes, Vote{By: id, Orders: orders})
		}
	}
	switch {
	case t.Decree != nil:
		tally.Orders = *t.Decree
	case len(tally.Votes) == 0:
		tally.Orders, tally.Silent = rules.At(rules.Normal), true
	default:
		tally.decide(len(voters))
	}
	tally.Orders = t.World.Party.Feasible(tally.Orders)
	return tally
}

// decide takes the winning pace, with the lower median of its voters' hours and
// bursts. A forced march needs more than half of all who may vote.
func (t *Tally) decide(voters int) {
	winner := rules.Rest
	for pace := rules.Slow; pace <= rules.Fast; pace++ {
		if t.Count(pace) > t.Count(winner) {
			winner = pace
		}
	}
	var hours, bursts []int
	forcing := 0
	for _, v := range t.Votes {
		if v.Orders.Pace == winner {
			hours, bursts = append(hours, v.Orders.Hours), append(bursts, v.Orders.Gallop)
			if v.Orders.Hours > rules.FullDay {
				forcing++
			}
		}
	}
	t.Orders = rules.Orders{Pace: winner, Hours: lowerMedian(hours), Gallop: lowerMedian(bursts)}
	if t.Orders.Hours > rules.FullDay && 2*forcing <= voters {
		t.Orders.Hours, t.Capped = rules.FullDay, true
	}
}

func lowerMedian(values []int) int {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// RouteVotes lists those who have voted for a route.
func (t *Turn) RouteVotes(route *Route) []PersonID {
	return slices.DeleteFunc(t.voters(), func(id PersonID) bool {
		vote := t.cast(id)
		return vote == nil || !names.Same(vote.Route, route.Name)
	})
}

// LeadingRoute is the route that the coming march would take. A tie, or
// silence, goes to the first offered.
func (t *Turn) LeadingRoute() *Route {
	if !t.World.Choosing {
		return t.World.Route()
	}
	return slices.MaxFunc(t.World.RoutesThatAre(Offered), func(a, b *Route) int {
		return len(t.RouteVotes(a)) - len(t.RouteVotes(b))
	})
}

// Vote records the actor's orders for the coming march and, if standing, for all after it.
func (t *Turn) Vote(orders rules.Orders, standing bool) error {
	vote, err := t.ballotPaper()
	if err != nil {
		return err
	}
	if err := t.allows(orders, "vote"); err != nil {
		return err
	}
	vote.Orders = &orders
	if standing {
		t.Person(t.By).Standing = &orders
	}
	t.voted(Voted{Orders: &orders, Standing: standing})
	return nil
}

// VoteRoute records the actor's choice among the routes on offer.
func (t *Turn) VoteRoute(route *Route) error {
	vote, err := t.ballotPaper()
	if err != nil {
		return err
	}
	vote.Route = route.Name
	t.voted(Voted{Route: route.Name})
	return nil
}

// ClearVote withdraws the actor's votes, standing ones too.
func (t *Turn) ClearVote() error {
	if _, err := t.ballotPaper(); err != nil {
		return err
	}
	t.withdrawVotes(t.By)
	t.emit(Voted{})
	return nil
}

func (t *Turn) withdrawVotes(id PersonID) {
	t.Person(id).Standing = nil
	t.Votes = slices.DeleteFunc(t.Votes, func(v Vote) bool { return v.By == id })
}

func (t *Turn) voted(event Voted) {
	t.Person(t.By).AwayUntil = 0
	t.emit(event)
	if t.Pause.Why.EndsWithAVote() {
		t.resume()
	}
}

// ballotPaper returns the actor's vote on the coming march, to fill in.
func (t *Turn) ballotPaper() (*Vote, error) {
	switch {
	case t.Phase() == Idle || t.Phase() == Arrived:
		return nil, Refuse("There is no ballot until the GM starts a journey.").Try("status")
	case t.Voice(t.By) != nil:
	case len(t.CharactersOf(t.By)) > 0:
		return nil, t.OutOfPlay(t.CharactersOf(t.By)[0])
	case t.IsGM(t.By):
		return nil, Refuse("Only someone with a character in play can vote. As GM you can set the pace.").Try("gm pace slow")
	default:
		return nil, Refuse("Only someone with a character in play can vote.").Try("join Kael").Offer("Join", "join")
	}
	if t.cast(t.By) == nil {
		t.Votes = append(t.Votes, Vote{By: t.By, Day: t.DayNumber() + 1})
	}
	return t.cast(t.By), nil
}

// SetPace overrides the coming march's vote. Nil hands it back to the players.
func (t *Turn) SetPace(orders *rules.Orders) error {
	if orders != nil {
		if err := t.allows(*orders, "gm pace"); err != nil {
			return err
		}
	}
	t.markAs(ClockMark)
	t.Decree = orders
	t.emit(Decreed{})
	if t.Pause.Why == Worn {
		t.resume()
	}
	return nil
}

// allows refuses orders that the party cannot carry out, suggesting a line that begins with verb.
func (t *Turn) allows(o rules.Orders, verb string) error {
	party := &t.World.Party
	switch {
	case o.Pace == rules.Rest && (o.Hours != rules.FullDay || o.Gallop > 0):
		return Refuse("A Rest day has no hours of marching and no gallop.").Try(verb + " rest")
	case party.Stuck() && party.Size() > 0 && o.Pace != rules.Rest:
		return Refuse("Someone is too exhausted to move, so the party can only rest.").Try(verb + " rest")
	case party.Travel.By == rules.Vehicle && o.Pace != rules.Rest && o.Pace != rules.Normal:
		return Refuse("A vehicle moves at Normal pace only.").Try(verb + " normal")
	case o.Gallop > 0 && party.Travel.By != rules.Mounted:
		return Refuse("Only a mounted party can gallop.").Try(verb + " " + o.Pace.String())
	case o.Gallop > 0 && o.Pace != rules.Fast:
		return Refuse("A gallop needs a Fast day.").Try(verb + " fast gallop=1")
	case o.Gallop > o.BurstsThatFit():
		return Refuse("With a quarter hour's rest between bursts, %d hours fit only %d of them.", o.Hours, o.BurstsThatFit()).Try(verb + " fast gallop=1")
	}
	return nil
}
