package campaign

import (
	"time"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

// Turn is one decision about a campaign: a person's command, or the clock's.
type Turn struct {
	Campaign *Campaign
	Parts    Parts
	Now      Instant
	// Actor is who acts. It is nobody for the clock, and for a stranger.
	Actor  PersonID
	Origin Origin

	game   *Game
	before Before
	events []func(Listener)
	// hidden is set when a GM acts in private on a camp in review. The game's
	// world is then the GM's until the turn ends, and the turn's edits are secret.
	hidden bool
	// checkpointed is set once the turn's command has its entry in the undo history.
	checkpointed bool
	// campStale is set when something has changed that a camp in review depends on.
	campStale bool
	voted     bool
	cameBack  bool
}

// Origin describes the command that a turn obeys.
type Origin struct {
	// Line is the command's words, by which an undo names it.
	Line string `json:"line,omitzero"`
	// Secret is set if only GMs may know of the command, and Private if it was given in a private chat.
	Secret  bool `json:"secret,omitzero"`
	Private bool `json:"private,omitzero"`
}

// Before is how things stood when a turn began.
type Before struct {
	Phase Phase
	Board Board
	// Posted is the latest posted day. It is set only if the board is open, since it may need decoding.
	Posted *journey.Day

	paused bool
	prompt int
	party  int
}

// Result is what a turn did. It is read-only, and so are the campaigns in it.
type Result struct {
	Campaign *Campaign
	// ForGM is the campaign with any changes that the table is yet to see.
	ForGM  *Campaign
	Now    Instant
	Actor  PersonID
	Origin Origin
	Before Before
	// Hidden is set if the turn's changes are kept from the table until the camp is posted.
	Hidden bool
	// Voted is set if the actor cast or withdrew a vote.
	Voted bool

	events []func(Listener)
}

// Tell gives a listener each of the turn's events, in order.
func (r *Result) Tell(l Listener) {
	for _, event := range r.events {
		event(l)
	}
}

// Quiet reports whether the turn had no event.
func (r *Result) Quiet() bool { return len(r.events) == 0 }

// Begin starts a turn.
func (c *Campaign) Begin(now time.Time, parts Parts) *Turn {
	c.resetFutureTimes(At(now))
	g := &c.Game
	before := Before{Phase: g.Phase(), Board: c.Board, paused: g.Paused(), prompt: c.Revisions.Prompt,
		party: g.World.Party.Size()}
	c.land = parts.Atlas()
	if c.Board.Open {
		before.Posted = g.LastPosted()
	}
	return &Turn{Campaign: c, Parts: parts, Now: At(now), game: g, before: before}
}

// End finishes a turn that has not failed. It brings the camp in review, the clock and the board up to date.
func (t *Turn) End() (*Result, error) {
	c, hidden := t.Campaign, t.hidden
	if err := t.useKnownWorld(); err != nil {
		return nil, err
	}
	if err := t.settleInHex(); err != nil {
		return nil, err
	}
	if t.campStale && t.game.Phase() == Review {
		if err := t.reviewAgain(); err != nil {
			return nil, err
		}
	}
	if t.game.Phase() != t.before.Phase {
		t.newPrompt()
	}
	if t.Now > c.TableOffer.Until {
		t.WithdrawTableOffer()
	}
	t.reschedule()
	t.withdrawDrawnScene()
	if err := t.drawScene(); err != nil {
		return nil, err
	}
	if t.game.Phase() == Voting && c.Board.Ballot != t.game.DayNumber()+1 {
		t.newBoard(0)
	}
	result := &Result{
		Campaign: c, ForGM: c, Now: t.Now, Actor: t.Actor, Origin: t.Origin,
		Before: t.before, Hidden: hidden, Voted: t.voted, events: t.events,
	}
	if !t.hasSecretEdits() {
		return result, nil
	}
	world, err := t.gmWorld()
	result.ForGM = new(*c)
	result.ForGM.Game.World = world
	return result, err
}

func (t *Turn) emit(event func(Listener)) { t.events = append(t.events, event) }

// ByGM reports whether the actor is a GM.
func (t *Turn) ByGM() bool { return t.Campaign.IsGM(t.Actor) }

// FreeRoller makes a roll outside any day.
func (t *Turn) FreeRoller() *rules.Roller {
	t.Campaign.FreeRolls++
	return &rules.Roller{Source: &t.Campaign.Seed, Day: t.Campaign.FreeRolls}
}
