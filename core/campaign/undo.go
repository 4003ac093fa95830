package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// EntryKind is what an entry of the undo history would take back.
type EntryKind uint8

// The kinds of entry.
const (
	ChangeEntry EntryKind = iota
	// ClockEntry is a change that may start or pause the clock.
	ClockEntry
	MarchEntry
	CampEntry
	PostEntry
)

func (k EntryKind) String() string {
	return rules.EnumName(k, "change", "clock", "march", "camp", "post")
}

// UndoEntry is a step or a GM's change. The game as it was before is a checkpoint in the campaign's [Parts].
type UndoEntry struct {
	Kind EntryKind `json:"kind,omitzero"`
	// Origin is the command, for a change.
	Origin Origin `json:"origin,omitzero"`
	// PlayerEdits are the edits made since that an undo does not take back.
	PlayerEdits []journey.Edit `json:"player_edits,omitempty"`
	// Keyed is a hex as it was before the command changed its site.
	Keyed *KeyedHex `json:"keyed,omitzero"`
	// Revealed is set if the command showed land, which stays seen.
	Revealed bool `json:"revealed,omitzero"`
}

// slot is where the checkpoint of an entry of the history is. The slots are a ring.
func (c *Campaign) slot(entry int) int { return (c.FirstSlot + entry) % MaxUndo }

func (c *Campaign) dropOldestEntries(n int) { c.History, c.FirstSlot = c.History[n:], c.slot(n) }

// checkpoint adds an entry to the history, with the game as it now is.
func (t *Turn) checkpoint(kind EntryKind) {
	c, entry := t.Campaign, UndoEntry{Kind: kind}
	if kind == ChangeEntry || kind == ClockEntry {
		entry.Origin = t.Origin
	}
	c.dropOldestEntries(max(0, len(c.History)+1-MaxUndo))
	if slot := c.slot(len(c.History)); t.Actor == Nobody && len(t.events) == 0 {
		t.Parts.CheckpointTurnStart(slot) // no event means that the clock has changed nothing yet
	} else {
		t.Parts.PutCheckpoint(slot, t.game)
	}
	c.History = append(c.History, Decoded(&entry))
	t.cancelEnding()
	t.newState()
}

// latestEntry is that of the turn's command, once it has one.
func (t *Turn) latestEntry() *UndoEntry { return t.Campaign.History[len(t.Campaign.History)-1].Get() }

// checkpointCommand makes the turn's command one thing to undo, however much it changes.
func (t *Turn) checkpointCommand(kind EntryKind) {
	if !t.checkpointed {
		t.checkpointed = true
		t.checkpoint(kind)
	}
}

// keepThroughUndo remembers edits that must outlast an undo. When there are too many, the oldest entries are given up.
func (t *Turn) keepThroughUndo(edits ...journey.Edit) {
	c := t.Campaign
	if len(c.History) == 0 {
		return
	}
	last := t.latestEntry()
	last.PlayerEdits = append(last.PlayerEdits, edits...)
	total := 0
	for i := range slices.Backward(c.History) {
		total += len(c.History[i].Get().PlayerEdits)
		if total > journey.MaxEdits {
			c.dropOldestEntries(i + 1)
			return
		}
	}
}

// Undo takes back the latest step or GM change, and keeps what players did since.
func (t *Turn) Undo() error {
	c, g, last := t.Campaign, t.game, len(t.Campaign.History)-1
	if last < 0 {
		return refusal.New("There is nothing more to take back. Undo reaches the last %d steps and changes.", MaxUndo)
	}
	earlier, err := t.Parts.Checkpoint(c.slot(last))
	if err != nil {
		return err
	}
	undone := Undone{Entry: *c.History[last].Get(), Day: g.DayNumber(), Posted: g.LastPosted()}
	c.History = c.History[:last]
	t.restore(earlier, undone.Entry.Kind)
	if err := t.useGMWorld(); err != nil {
		return err
	}
	t.hidden = false // each edit that is made again is as secret as it was
	for _, edit := range undone.Entry.PlayerEdits {
		if err := t.record(edit); err != nil {
			undone.Skipped = append(undone.Skipped, journey.Skipped{Edit: edit, Why: refusal.As(err)})
		}
	}
	t.keepThroughUndo(undone.Entry.PlayerEdits...)
	if day := g.LastPosted(); day != nil {
		t.Parts.PutDay(day)
	}
	t.undoOnMap(&undone)
	t.rescheduleAfterUndo(undone.Entry.Kind)
	t.newPrompt()
	t.newState()
	t.cancelEnding()
	t.campStale = true
	t.emit(func(l Listener) { l.Undone(undone) })
	return nil
}

// restore goes back to an earlier game. Votes belong to the players, so of that game's votes
// it takes only those on a ballot that has closed since, or on a scene that has been replaced since.
func (t *Turn) restore(earlier *Game, undone EntryKind) {
	c, g := t.Campaign, t.game
	otherScene := earlier.Scenes.serial() != g.Scenes.serial()
	if otherScene {
		g.dropSceneVotes()
	}
	closed := slices.DeleteFunc(earlier.Votes, func(v Vote) bool {
		return v.Day > g.DayNumber() && (!otherScene || !v.onScene())
	})
	earlier.Votes = slices.Concat(closed, g.Votes)
	endedByVote := earlier.Pause.Why.endsWithAVote() && !g.Paused() && len(g.Votes) > 0
	if undone == ChangeEntry || g.Pause.Why == ChatGone || endedByVote {
		earlier.Pause = g.Pause
	}
	*g = *earlier
	if c.Board.Report > g.DaysPosted() {
		c.Board = Board{Serial: c.Board.Serial + 1, Ballot: g.DayNumber()}
	}
	if undone == MarchEntry {
		t.repostBallot()
	}
}
