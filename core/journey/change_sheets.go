package journey

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// Op is how an edit changes a value.
type Op uint8

// The operations.
const (
	Assign Op = iota
	Adjust
	// Derive has a bonus or the hit point maximum follow from the scores again.
	Derive
	// Add and Remove put names into a list, and take them out.
	Add
	Remove
)

func (o Op) String() string { return rules.EnumName(o, "assign", "adjust", "derive", "add", "remove") }

// FieldEdit is a change to one field of a sheet.
type FieldEdit struct {
	Field *Field `json:"field"`
	Op    Op     `json:"op,omitzero"`
	Value
}

func (e FieldEdit) apply(c *rules.Character) error {
	field, value := e.Field, e.Value
	low, high := field.Bounds(c)
	if e.Op == Adjust {
		value.Number += field.Get(c).Number
	}
	if e.Op == Adjust && field.StopsAtBounds {
		value.Number = min(max(value.Number, low), high)
	}
	switch {
	case e.Op == Derive:
		field.Derive(c)
	case (e.Op == Add || e.Op == Remove) && field.include != nil:
		field.include(c, e.Names, e.Op == Add)
	case field.Name == HitPoints && c.Dead:
		return refusal.About(c.ID, "{name} is dead, and has no hit points to change.")
	case field.Name == HitPoints && c.Suffocating() && e.Number > 0:
		return cannotBreathe(c.ID)
	case value.Number < low || value.Number > high:
		return refusal.About(c.ID, "{name} cannot have that %s: it goes from %d to %d.", field.Name, low, high)
	default:
		field.set(c, value)
	}
	return nil
}

// describe words the edit. For one character it gives the value that was reached.
func (e FieldEdit) describe(c *rules.Character) string {
	switch {
	case c != nil:
		return e.Field.Format(e.Field.Get(c))
	case e.Op == Derive:
		return "from the scores"
	case e.Op == Add:
		return "with " + e.Field.Format(e.Value)
	case e.Op == Remove:
		return "without " + e.Field.Format(e.Value)
	case e.Op == Adjust && e.Number < 0:
		return "down " + strings.TrimPrefix(e.Field.Format(Value{Number: -e.Number}), "+")
	case e.Op == Adjust:
		return "up " + strings.TrimPrefix(e.Field.Format(e.Value), "+")
	}
	return e.Field.Format(e.Value)
}

// changeSheet makes a change to a character's sheet. Someone who was unhurt stays so when their maximum rises.
func changeSheet(c *rules.Character, change func(*rules.Character) error) error {
	unhurt, full := c.HP == c.MaxHP() && !c.Dead, c.FullHP()
	if err := change(c); err != nil {
		return err
	}
	if c.HP > c.MaxHP() || unhurt && c.FullHP() != full {
		c.HP = c.MaxHP()
	}
	return nil
}

// ApplyEdits makes edits to a character, in the order given.
func ApplyEdits(c *rules.Character, edits []FieldEdit) error {
	for _, edit := range edits {
		if err := changeSheet(c, edit.apply); err != nil {
			return err
		}
	}
	return nil
}

// EditSheet sets fields on one character, or on everyone in play.
type EditSheet struct {
	Who   rules.ID    `json:"who,omitzero"`
	Edits []FieldEdit `json:"edits"`
}

var editSheetKind = register[EditSheet]("edit-sheet")

func (*EditSheet) kind() changeKind { return editSheetKind }

func (e *EditSheet) Apply(w *World) error {
	if _, err := w.member(e.Who); err != nil && e.Who != rules.Everyone {
		return err
	}
	members := slices.Clone(w.Party.Members)
	for i := range members {
		if c := &members[i]; c.ID == e.Who || e.Who == rules.Everyone && c.InPlay() {
			if err := ApplyEdits(c, e.Edits); err != nil {
				return err
			}
		}
	}
	w.Party.Members = members
	return nil
}

func (e *EditSheet) Describe(n Narrator) string {
	var edits phrase.List
	for _, edit := range e.Edits {
		edits.Add(edit.Field.Name + " " + edit.describe(n.World.Party.Member(e.Who)))
	}
	return "changed " + n.Target(e.Who) + ": " + edits.Commas()
}

func (e *EditSheet) Result(n Narrator) string {
	c := n.World.Party.Member(e.Who)
	if c != nil && (c.HP == 0 || e.Edits[len(e.Edits)-1].Field.Name == HitPoints) {
		return n.health(e.Who)
	}
	return ""
}

// ReplaceSheet puts an imported sheet in place of a character's own, keeping what such files do not say.
type ReplaceSheet struct {
	Who   rules.ID    `json:"who"`
	Sheet rules.Sheet `json:"sheet"`
}

var replaceSheetKind = register[ReplaceSheet]("replace-sheet")

func (*ReplaceSheet) kind() changeKind { return replaceSheetKind }

func (r *ReplaceSheet) Apply(w *World) error {
	c, err := w.member(r.Who)
	if err != nil {
		return err
	}
	return changeSheet(c, func(c *rules.Character) error {
		sheet := r.Sheet
		sheet.Protected, sheet.Favours = sheet.Protected|c.Protected, sheet.Favours|c.Favours
		sheet.Features, sheet.Advantage = sheet.Features|c.Features, sheet.Advantage|c.Advantage
		sheet.Slots = sheet.Slots || c.Slots
		c.Sheet = sheet
		return nil
	})
}

func (r *ReplaceSheet) Describe(n Narrator) string {
	return "imported a new sheet for " + n.NameOf(r.Who)
}
