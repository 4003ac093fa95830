package journey

import (
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// Change is something that a person does to the world. It holds the results of
// any dice that it needed, so that replaying it rolls nothing.
type Change interface {
	// Apply makes the change, or returns a refusal and leaves the world as it was.
	Apply(*World) error
	// Describe says what was done, in words that follow the name of whoever did it.
	Describe(Narrator) string
	kind() changeKind
}

// ChangeWithResult is a change whose description does not say how it leaves things.
type ChangeWithResult interface {
	// Result says so in whole sentences. It is called only for a change that has just been made.
	Result(Narrator) string
}

// Edit is a change as it is kept for replaying.
type Edit struct {
	Change Change
	// Late marks a change that does not affect the rolls of a day that is already under way.
	Late bool
	// Secret marks a change that the table does not see until the camp is posted.
	Secret bool
}

// Skipped is a change that no longer applied when it was replayed.
type Skipped struct {
	Edit Edit
	Why  *refusal.Error
}

func (w *World) replay(edits []Edit) []Skipped {
	var skipped []Skipped
	for _, edit := range edits {
		if err := edit.Change.Apply(w); err != nil {
			skipped = append(skipped, Skipped{edit, refusal.As(err)})
		}
	}
	return skipped
}

// Narrator is what a change needs in order to describe itself.
type Narrator struct {
	// World is as the change left it.
	World   *World
	Ruleset *rules.Ruleset
	NameOf  func(rules.ID) string
	ShowDCs bool
}

// Target names a character, or the party.
func (n Narrator) Target(who rules.ID) string {
	if who == rules.Everyone {
		return "the party"
	}
	return n.NameOf(who)
}

// health says how a member of the party is.
func (n Narrator) health(who rules.ID) string {
	name, c := n.NameOf(who), n.World.Party.Member(who)
	switch {
	case c.Dead:
		return name + " is dead."
	case c.Suffocating():
		return fmt.Sprintf("%s is at 0 hit points with no air, and has failed %d of %d death saves.",
			name, c.FailedSaves, rules.FatalSaves)
	case c.HP == 0:
		return name + " is down, at 0 hit points. Death saves are the table's to roll."
	case c.Exhaustion > 0:
		return fmt.Sprintf("%s has %d of %d hit points and exhaustion %d.", name, c.HP, c.MaxHP(), c.Exhaustion)
	}
	return name + " has " + strconv.Itoa(c.HP) + " of " + strconv.Itoa(c.MaxHP()) + " hit points."
}

// member returns a character who is still with the party.
func (w *World) member(who rules.ID) (*rules.Character, error) {
	c := w.Party.Member(who)
	if c == nil {
		return nil, refusal.About(who, "{name} is no longer with the party.")
	}
	return c, nil
}
