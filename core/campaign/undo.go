package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// MarkKind is what an undo would take back.
type MarkKind uint8

// The kinds of mark.
const (
	ChangeMark MarkKind = iota
	// ClockMark is a change that starts or pauses the clock.
	ClockMark
	MarchMark
	CampMark
	PostMark
)

func (k MarkKind) String() string { return rules.Name(k, "change", "clock", "march", "camp", "post") }

// Mark is a step or a GM's change. The game as it was before is on the shelf.
type Mark struct {
	// Slot is where the checkpoint lies. Slots are a ring, so the newest overwrites the oldest.
	Slot int      `json:"slot,omitempty"`
	Kind MarkKind `json:"kind,omitempty"`
	Line string   `json:"line,omitempty"`
	// The table is told nothing of a Secret change, and not the words of one typed in Private.
	Secret  bool `json:"secret,omitempty"`
	Private bool `json:"private,omitempty"`
	// Kept are the edits made since that an undo does not cover.
	Kept []Edit `json:"kept,omitempty"`
}

func (t *Turn) checkpoint(kind MarkKind) {
	mark := Mark{Kind: kind}
	if kind < MarchMark {
		mark.Line, mark.Secret, mark.Private = t.Line, t.Secret, t.Private
	}
	if n := len(t.History); n > 0 {
		mark.Slot = (t.History[n-1].Slot + 1) % MaxUndo
		t.History = t.History[max(0, n+1-MaxUndo):]
	}
	game := &t.Game
	if t.By == Nobody && len(t.Events) == 0 {
		game = nil // the clock changes nothing in the game without telling of it
	}
	t.Shelf.PutCheckpoint(mark.Slot, game)
	t.History = append(t.History, mark)
	t.stayOpen()
	t.newState()
}

// markChange makes the turn's command one thing to undo, however much it changes.
func (t *Turn) markChange() { t.markAs(ChangeMark) }

func (t *Turn) markAs(kind MarkKind) {
	if !t.marked {
		t.marked = true
		t.checkpoint(kind)
	}
}

// keep remembers edits that must outlast an undo. When there are too many, the
// oldest marks are given up.
func (t *Turn) keep(edits ...Edit) {
	if len(t.History) == 0 {
		return
	}
	last := &t.History[len(t.History)-1]
	last.Kept = append(last.Kept, edits...)
	total := 0
	for i, mark := range slices.Backward(t.History) {
		if total += len(mark.Kept); total > maxEdits {
			t.History = t.History[i+1:]
			return
		}
	}
}

// Undo takes back the latest step or GM change, and keeps what players did since.
func (t *Turn) Undo() error {
	if len(t.History) == 0 {
		return Refuse("There is nothing more to take back. Undo reaches the last %d steps and changes.", MaxUndo)
	}
	t.Unseen = false // the edits that are kept stay as secret as they were
	mark := t.History[len(t.History)-1]
	earlier, err := t.Shelf.Checkpoint(mark.Slot)
	if err != nil {
		return err
	}
	undone := Undone{Mark: mark, Day: t.DayNumber(), Posted: t.LastPosted()}
	t.History = t.History[:len(t.History)-1]
	t.restore(earlier, mark.Kind)
	t.World = t.GMsWorld()
	for _, edit := range mark.Kept {
		if refusal := t.enter(edit); refusal != nil {
			undone.Skipped = append(undone.Skipped, Skipped{edit.Change, refusal})
		}
	}
	t.keep(mark.Kept...)
	if day := t.LastPosted(); day != nil {
		t.Shelf.PutDay(day)
	}
	t.rewind(mark.Kind)
	t.newScene()
	t.newState()
	t.stayOpen()
	t.stale = true
	t.emit(undone)
	return nil
}

// restore goes back to an earlier game. Votes belong to the players, so it takes
// from that game only those of a ballot that has closed since.
func (t *Turn) restore(earlier *Game, kind MarkKind) {
	closed := slices.DeleteFunc(earlier.Votes, func(v Vote) bool { return v.Day > t.DayNumber() })
	earlier.Votes = slices.Concat(closed, t.Votes)
	endedByVote := earlier.Pause.Why.EndsWithAVote() && !t.Paused() && len(t.Votes) > 0
	if kind == ChangeMark || t.Pause.Why == ChatGone || endedByVote {
		earlier.Pause = t.Pause
	}
	t.Game = *earlier
	if t.Board.Report > t.DaysPosted() {
		t.Board = Board{Serial: t.Board.Serial + 1, Ballot: t.DayNumber()}
	}
	if kind == MarchMark {
		t.freshBallot()
	}
}
