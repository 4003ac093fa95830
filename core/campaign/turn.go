package campaign

import (
	"time"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Shelf holds what a campaign seldom needs, so that a step costs the same on
// day 1,000 as on day 1. What is put there is stored with the turn or not at all.
type Shelf interface {
	Table(name string) (*bestiary.Table, error)
	PutTable(*bestiary.Table)
	Map() (*hexmap.Map, error)
	PutMap(*hexmap.Map)
	// Journal returns the posted days from first to last.
	Journal(first, last int) ([]*Day, error)
	PutDay(*Day)
	Checkpoint(slot int) (*Game, error)
	// PutCheckpoint stores the game as it is at the call. Nil stands for the game
	// as it was loaded, which saves encoding it again.
	PutCheckpoint(slot int, game *Game)
}

// Turn is one decision about a campaign: a person's command, or the clock's.
type Turn struct {
	*Campaign
	Shelf Shelf
	Now   Instant
	// By is who acts: nobody for the clock, and for a stranger.
	By PersonID
	// Line is the command being obeyed, by which an undo will name it.
	Line string
	// Secret is set when the command itself is for the GMs' eyes only.
	Secret bool
	// Private is set when it was given in a private chat.
	Private bool
	// Unseen is set when a GM acts in private on a camp in review. The turn's
	// world is then the GM's until it ends, and its edits are kept from the table.
	Unseen bool
	Events []Event
	// Was is how the turn found things.
	Was Outset

	marked bool
	// stale is set when something has changed that a camp in review depends on.
	stale bool
}

// Outset is how things stood when a turn began.
type Outset struct {
	Phase  Phase
	Paused bool
	Board  Board
	Posted *Day
	Scene  int
}

// Begin starts a turn.
func (c *Campaign) Begin(now time.Time, shelf Shelf) *Turn {
	c.followClockBack(At(now))
	if c.World.Choosing && c.NumberedRoutes == nil {
		for _, route := range c.World.RoutesThatAre(Offered) {
			c.NumberedRoutes = append(c.NumberedRoutes, route.Name)
		}
	}
	return &Turn{
		Campaign: c, Shelf: shelf, Now: At(now),
		Was: Outset{Phase: c.Phase(), Paused: c.Paused(), Board: c.Board, Posted: c.LastPosted(), Scene: c.Stamps.Scene},
	}
}

// End finishes a turn that has not failed, by doing all that follows from it.
func (t *Turn) End() {
	if t.HasSecretEdits() {
		t.World = t.Today.knownWorld()
	}
	t.Clock.Latest = t.Now
	if t.stale && t.Phase() == Review {
		t.reviewAgain()
	}
	freed := t.Was.Phase == Encounter || t.Was.Paused
	if freed && t.Phase() == Marching && t.running() && t.Clock.CampAt <= t.Now {
		t.camp(byHand)
	}
	if t.Phase() != t.Was.Phase {
		t.newScene()
	}
	t.wind()
	if t.Phase() == Ballot && t.Board.Ballot != t.DayNumber()+1 {
		t.newBoard(0)
	}
}

func (t *Turn) emit(e Event) { t.Events = append(t.Events, e) }

// FreeRoller makes a roll outside any day.
func (t *Turn) FreeRoller() *rules.Roller {
	t.FreeRolls++
	return &rules.Roller{Source: &t.Seed, Day: t.FreeRolls}
}

// actOpenly has the rest of the turn change the world that the table sees.
func (t *Turn) actOpenly() {
	if t.HasSecretEdits() {
		t.World = t.Today.knownWorld()
	}
	t.Unseen = false
}

// ForGM returns the turn as a GM knows it, for reading only.
func (t *Turn) ForGM() *Turn {
	if !t.HasSecretEdits() {
		return t
	}
	turn, c := *t, *t.Campaign
	c.World, turn.Campaign = c.GMsWorld(), &c
	return &turn
}
