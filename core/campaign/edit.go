package campaign

import (
	"fmt"
	"reflect"
	"sync"

	"github.com/goccy/go-json"
)

// Change is something that a person does to the world. It holds the results of
// any dice that it needed, so that replaying it rolls nothing.
type Change interface {
	// apply makes the change, or refuses and leaves the world as it was.
	apply(*World) *Refusal
}

// changes are the kinds of change. Each is stored under its type's name, so
// renaming one changes the format.
var changes = []Change{
	&Enlist{}, &Dismiss{}, &Bench{}, &EditSheet{}, &ReplaceSheet{},
	&SetHabits{}, &Supply{}, &SetTravel{}, &Grant{}, &Revoke{},
	&PlanRoute{}, &DropRoute{}, &SetOut{}, &TurnBack{}, &ChooseRoute{}, &Move{}, &MoveOn{}, &PlaceStop{},
	&Plant{}, &Pursue{}, &Hunt{}, &SetSky{},
	&Damage{}, &Heal{}, &Raise{}, &Suffocate{}, &ShortRest{}, &LogDowntime{}, &BreakRest{},
}

// Edit is a change as it is kept for replaying.
type Edit struct {
	Change Change
	// Late marks a change that must not sway a day that is already under way.
	Late bool
	// Secret marks a change that the table does not see until the camp is posted.
	Secret bool
}

// Skipped is an edit that no longer applied when it was replayed.
type Skipped struct {
	Change Change
	Why    *Refusal
}

// storedEdit is an edit with the name of its change's kind.
type storedEdit[C any] struct {
	Kind   string `json:"kind"`
	Change C      `json:"change"`
	Late   bool   `json:"late,omitempty"`
	Secret bool   `json:"secret,omitempty"`
}

func kindOf(c Change) reflect.Type { return reflect.TypeOf(c).Elem() }

var kindsByName = sync.OnceValue(func() map[string]reflect.Type {
	kinds := map[string]reflect.Type{}
	for _, c := range changes {
		kinds[kindOf(c).Name()] = kindOf(c)
	}
	return kinds
})

// MarshalJSON stores the change with the name of its kind.
func (e Edit) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedEdit[Change]{kindOf(e.Change).Name(), e.Change, e.Late, e.Secret})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Edit) UnmarshalJSON(data []byte) error {
	var stored storedEdit[json.RawMessage]
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	kind, known := kindsByName()[stored.Kind]
	if !known {
		return fmt.Errorf("unknown kind of change %q", stored.Kind)
	}
	e.Change, e.Late, e.Secret = reflect.New(kind).Interface().(Change), stored.Late, stored.Secret
	return json.Unmarshal(stored.Change, e.Change)
}

func (w *World) replay(edits []Edit) []Skipped {
	var skipped []Skipped
	for _, edit := range edits {
		if refusal := edit.Change.apply(w); refusal != nil {
			skipped = append(skipped, Skipped{edit.Change, refusal})
		}
	}
	return skipped
}

// enter makes an edit, and files it in today's record on the right side of the camp.
func (t *Turn) enter(edit Edit) *Refusal {
	edit.Secret = edit.Secret || t.Unseen
	if refusal := edit.Change.apply(&t.World); refusal != nil {
		return t.named(refusal)
	}
	t.stayOpen()
	switch r := t.Today; {
	case r == nil || r.Sealed:
	case r.Posted && len(r.After) >= maxEdits:
		r.Sealed, r.Before, r.After = true, nil, nil
	case r.Posted:
		r.After = append(r.After, edit)
	default:
		r.Before, t.stale = append(r.Before, edit), true
	}
	return nil
}

// afford counts a change against what the actor may make between two marches.
func (t *Turn) afford() error {
	if t.UnderWay() && len(t.Today.Before) >= maxEdits {
		return tooManyEdits()
	}
	p := t.Person(t.By)
	if p.EditsDay != t.DayNumber() {
		p.Edits, p.EditsDay = 0, t.DayNumber()
	}
	if p.Edits++; p.Edits > maxPlayerEdits && !t.IsGM(t.By) {
		return Refuse("A player can make at most %d changes between two marches.", maxPlayerEdits)
	}
	return nil
}

func tooManyEdits() *Refusal {
	return Refuse("That day has had over %d changes, which is more than I can replay.", maxEdits)
}

// orNil keeps a nil refusal from becoming an error that is not nil.
func orNil(r *Refusal) error {
	if r == nil {
		return nil
	}
	return r
}

// Make makes a change at once. A GM's can be undone; a player's outlasts an undo.
func (t *Turn) Make(change Change) error { return t.make(Edit{Change: change}) }

// MakeLate makes a change that, from a player, counts only from the next day.
func (t *Turn) MakeLate(change Change) error {
	return t.make(Edit{Change: change, Late: !t.IsGM(t.By)})
}

func (t *Turn) make(edit Edit) error {
	if err := t.afford(); err != nil {
		return err
	}
	var refusal *Refusal
	if t.IsGM(t.By) {
		t.markChange()
		refusal = t.enter(edit)
	} else {
		refusal = t.enterForGood(edit)
	}
	if refusal != nil {
		return refusal
	}
	if err := t.checkWorldSize(edit.Change); err != nil {
		return err
	}
	if t.Was.Phase == Arrived {
		t.freshBallot()
	}
	t.emit(Changed{Change: edit.Change, Tomorrow: edit.Late && t.UnderWay()})
	return nil
}

// enterForGood makes an edit that no undo takes back.
func (t *Turn) enterForGood(edit Edit) *Refusal {
	edit.Secret = t.Unseen
	refusal := t.enter(edit)
	if refusal == nil {
		t.keep(edit)
	}
	return refusal
}
