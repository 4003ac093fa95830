package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// Question is one thing that a ballot may ask. Its votes are stored, undone and withdrawn like all others.
type Question interface {
	// Name is how votes on it are stored and typed.
	Name() string
	// decide counts the votes and acts on them, if the question was asked, as a day is about to be marched.
	decide(t *Turn, today *journey.Record) error
}

// ListQuestion is a question whose answer is one of a list of names. It needs no code to be asked, voted on or counted.
type ListQuestion interface {
	Question
	// Choices lists what can be voted for. There are none while the question is not asked.
	// Secret details are included only for a GM.
	Choices(c *Campaign, forGM bool) []Choice
	// Wording gives the question's sentences, given the choice that is winning.
	Wording(leading string) Wording
}

// Choice is one answer to a [ListQuestion]. Its detail may be empty.
type Choice struct{ Name, Detail string }

// Wording is what is said of a [ListQuestion].
type Wording struct {
	// Heading asks it, and Note follows on the same line.
	Heading, Note string
	// NotAsked refuses a vote while there are no choices.
	NotAsked string
}

// Questions are all that a ballot may ask, in the order in which they are shown and decided.
var Questions = []Question{SceneQuestion{}, PaceQuestion{}, WayQuestion{}, RouteQuestion{}}

// Vote is one person's answer to one question on one day.
type Vote struct {
	By       PersonID `json:"by"`
	Day      int      `json:"day"`
	Question string   `json:"question"`
	Choice   string   `json:"choice"`
	// Orders go with a vote on the pace, which also has hours and gallops.
	Orders *rules.Orders `json:"orders,omitzero"`
}

// Ballot counts the votes on the coming march, as they stand at a moment.
type Ballot struct {
	c   *Campaign
	now Instant
}

// Ballot returns the coming march's ballot.
func (c *Campaign) Ballot(now Instant) Ballot { return Ballot{c, now} }

func (t *Turn) ballot() Ballot { return t.Campaign.Ballot(t.Now) }

// voters lists everyone who may vote.
func (b Ballot) voters() []PersonID {
	var voters []PersonID
	for member := range b.c.Game.World.Party.InPlay {
		id := b.c.Seat(member.ID).Player
		if id != Nobody && !b.c.Person(id).Away(b.now) && !slices.Contains(voters, id) {
			voters = append(voters, id)
		}
	}
	return voters
}

// voteOf returns a person's vote on a question, or nil.
func (b Ballot) voteOf(by PersonID, q Question) *Vote {
	g := &b.c.Game
	for i, v := range g.Votes {
		if v.By == by && v.Day == g.DayNumber()+1 && v.Question == q.Name() {
			return &g.Votes[i]
		}
	}
	return nil
}

// VotersFor lists those who have voted for a choice.
func (b Ballot) VotersFor(q Question, choice string) []PersonID {
	return slices.DeleteFunc(b.voters(), func(id PersonID) bool {
		vote := b.voteOf(id, q)
		return vote == nil || !names.Same(vote.Choice, choice)
	})
}

// Day sets up the coming march under some orders, on the way or the route that is winning, as the party expects it.
func (b Ballot) Day(orders rules.Orders) rules.TravelDay {
	if w := &b.c.Game.World; w.Exploring == nil {
		return b.c.DayOn(w, b.Route(), orders)
	}
	return b.DayTowards(b.Way(), orders, false)
}

// Leading returns the choice with the most votes, or "" if the question is not asked.
// A tie, or silence, goes to the first.
func (b Ballot) Leading(q ListQuestion) string {
	choices := q.Choices(b.c, false)
	if len(choices) == 0 {
		return ""
	}
	return slices.MaxFunc(choices, func(x, y Choice) int {
		return len(b.VotersFor(q, x.Name)) - len(b.VotersFor(q, y.Name))
	}).Name
}

// closeBallot decides each question that was asked, and returns the record of the day that is to be marched.
func (t *Turn) closeBallot() (*journey.Record, error) {
	today := &journey.Record{Day: t.game.newDay(rules.OrdersAt(rules.Rest))}
	for _, q := range Questions {
		if err := q.decide(t, today); err != nil {
			return nil, err
		}
	}
	t.game.Votes = slices.DeleteFunc(t.game.Votes, func(v Vote) bool { return v.Day <= today.Day.Number })
	return today, nil
}

// VoteFor records the actor's choice on a question.
func (t *Turn) VoteFor(q Question, choice string) error {
	if err := t.checkMayVote(); err != nil {
		return err
	}
	return t.cast(q, Vote{Choice: choice}, false)
}

func (t *Turn) cast(q Question, vote Vote, standing bool) error {
	vote.By, vote.Day, vote.Question = t.Actor, t.game.DayNumber()+1, q.Name()
	if earlier := t.ballot().voteOf(t.Actor, q); earlier != nil {
		*earlier = vote
	} else {
		t.game.Votes = append(t.game.Votes, vote)
	}
	t.Campaign.Person(t.Actor).AwayUntil, t.voted = 0, true
	t.emit(func(l Listener) { l.Voted(vote, standing) })
	if why := t.game.Pause.Why; why.endsWithAVote() && (why != Exhaustion || !vote.onScene()) {
		return t.resume()
	}
	return nil
}

// ClearVote withdraws the actor's votes, standing ones too.
func (t *Turn) ClearVote() error {
	if err := t.checkMayVote(); err != nil {
		return err
	}
	t.withdrawVotes(t.Actor)
	t.voted = true
	t.emit(Listener.VoteWithdrawn)
	return nil
}

func (t *Turn) withdrawVotes(id PersonID) {
	t.Campaign.Person(id).Standing = nil
	t.game.Votes = slices.DeleteFunc(t.game.Votes, func(v Vote) bool { return v.By == id })
}

func (t *Turn) checkMayVote() error {
	c := t.Campaign
	switch own := c.CharactersOf(t.Actor); {
	case t.game.Phase() == Idle || t.game.Phase() == Arrived:
		return refusal.New("There is no ballot until the GM starts a journey.").Try(action.Status)
	case c.VotingCharacter(t.Actor) != nil:
		return nil
	case len(own) > 0:
		return c.outOfPlay(own[0])
	case t.ByGM():
		return refusal.New("Only someone with a character in play can vote. As GM you can set the pace.").
			Try(action.SetPace(rules.OrdersAt(rules.Slow)))
	}
	return refusal.New("Only someone with a character in play can vote.").
		Try(action.JoinExample).Offer("Join", action.Join)
}
