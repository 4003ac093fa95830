package campaign

import (
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
)

// Apply makes a change at once. A GM's change can be undone, and a player's outlasts an undo.
func (t *Turn) Apply(change journey.Change) error { return t.apply(journey.Edit{Change: change}) }

// ApplyTomorrow makes a change that, from a player, affects travel only from the next day.
func (t *Turn) ApplyTomorrow(change journey.Change) error { return t.apply(t.lateEdit(change)) }

// lateEdit marks a change by a player as late. A GM's change always counts at once.
func (t *Turn) lateEdit(change journey.Change) journey.Edit {
	return journey.Edit{Change: change, Late: !t.ByGM()}
}

// editWaitsForTomorrow reports whether a late edit made now leaves the rolls of the current day as they are.
func (t *Turn) editWaitsForTomorrow() bool { return !t.ByGM() && t.game.UnderWay() }

func (t *Turn) apply(edit journey.Edit) error {
	if err := t.checkEditQuota(); err != nil {
		return err
	}
	record := t.recordPermanent
	if t.ByGM() {
		t.checkpointCommand(ChangeEntry)
		record = t.record
	}
	if err := record(edit); err != nil {
		return err
	}
	if t.before.Phase == Arrived {
		t.repostBallot()
	}
	t.emitChanged(edit)
	return nil
}

func (t *Turn) emitChanged(edit journey.Edit) {
	tomorrow := edit.Late && t.game.UnderWay()
	t.emit(func(l Listener) { l.Changed(edit.Change, tomorrow) })
}

// record makes an edit to the world, and keeps it in today's record for replaying.
func (t *Turn) record(edit journey.Edit) error {
	if err := edit.Change.Apply(&t.game.World); err != nil {
		return err
	}
	t.cancelEnding()
	if t.game.Today != nil {
		edit.Secret = edit.Secret || t.hidden
		t.game.Today.Keep(edit)
		t.campStale = t.campStale || t.game.UnderWay()
	}
	return nil
}

// recordPermanent records an edit that no undo takes back.
func (t *Turn) recordPermanent(edit journey.Edit) error {
	edit.Secret = t.hidden
	err := t.record(edit)
	if err == nil {
		t.keepThroughUndo(edit)
	}
	return err
}

// checkEditQuota counts a change against what the actor may make between two marches.
func (t *Turn) checkEditQuota() error {
	if t.game.UnderWay() && len(t.game.Today.Before) >= journey.MaxEdits {
		return tooManyEdits()
	}
	p, today := t.Campaign.Person(t.Actor), t.game.DayNumber()
	if p.EditsDay != today {
		p.Edits, p.EditsDay = 0, today
	}
	p.Edits++
	if p.Edits > maxPlayerEdits && !t.ByGM() {
		return refusal.New("A player can make at most %d changes between two marches.", maxPlayerEdits)
	}
	return nil
}

func tooManyEdits() error {
	return refusal.New("That day has had over %d changes, which is more than I can replay.", journey.MaxEdits)
}
