package campaign

import (
	"cmp"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// Newcomer is a character who is about to join.
type Newcomer struct {
	Name  string
	NPC   bool
	Sheet rules.Sheet
	Edits []journey.FieldEdit
	// Placeholder is set when the player gave neither a name nor a sheet.
	Placeholder bool
}

// Join adds a character for the actor, or for nobody if it is an NPC.
// It takes the place of a placeholder of the actor's that nobody has touched.
func (t *Turn) Join(n Newcomer) (rules.ID, error) {
	c := t.Campaign
	if old := c.placeholderOf(t.Actor); old != nil && !n.NPC && !t.hidden {
		return old.ID, t.replacePlaceholder(old.ID, n)
	}
	if len(c.Seats) >= MaxEver {
		return 0, refusal.New("A campaign takes at most %d characters in its life.", MaxEver)
	}
	seat := Seat{Name: n.Name, NPC: n.NPC, Placeholder: n.Placeholder}
	if !n.NPC {
		seat.Player = t.Actor
	}
	if err := cmp.Or(t.checkOpen(), t.checkName(n.Name, 0), c.checkRoomFor(seat.Player, 0)); err != nil {
		return 0, err
	}
	c.Seats = append(c.Seats, seat)
	character := rules.Character{ID: rules.ID(len(c.Seats)), Sheet: n.Sheet, HP: n.Sheet.FullHP(), Benched: true}
	character.Edition = t.game.Ruleset.Edition
	if err := journey.ApplyEdits(&character, n.Edits); err != nil {
		return 0, err
	}
	// The character exists at once, so that the GM can edit them. Only leaving the bench may have to wait.
	if err := t.recordPermanent(journey.Edit{Change: &journey.Enlist{Character: character}}); err != nil {
		return 0, err
	}
	t.emitJoined(Joined{Who: character.ID, Tomorrow: t.editWaitsForTomorrow()})
	return character.ID, t.recordPermanent(t.lateEdit(&journey.Bench{Who: character.ID, Back: true}))
}

func (t *Turn) emitJoined(joined Joined) { t.emit(func(l Listener) { l.Joined(joined) }) }

func (t *Turn) checkOpen() error {
	if setting.Closed.In(&t.game.Settings) && !t.ByGM() {
		return refusal.New("This campaign is closed to new characters. A GM can open it.").Try(action.Status)
	}
	return nil
}

// placeholderOf returns a person's placeholder whose sheet is still blank, or nil.
func (c *Campaign) placeholderOf(id PersonID) *rules.Character {
	for _, who := range c.CharactersOf(id) {
		member := c.Game.World.Party.Member(who)
		if c.Seat(who).Placeholder && member.InPlay() && member.Sheet == rules.NewSheet() {
			return member
		}
	}
	return nil
}

func (t *Turn) replacePlaceholder(who rules.ID, n Newcomer) error {
	if err := t.checkName(n.Name, who); err != nil {
		return err
	}
	seat := t.Campaign.Seat(who)
	t.emitJoined(Joined{Who: who, Replaces: seat.Name, Tomorrow: t.editWaitsForTomorrow()})
	seat.Name, seat.Placeholder = n.Name, false
	if err := t.recordPermanent(t.lateEdit(&journey.ReplaceSheet{Who: who, Sheet: n.Sheet})); err != nil {
		return err
	}
	return t.recordPermanent(t.lateEdit(&journey.EditSheet{Who: who, Edits: n.Edits}))
}

// Rejoin gives the actor a character who is vacant, or brings their own back from the bench.
func (t *Turn) Rejoin(who rules.ID) error {
	c := t.Campaign
	seat, member := c.Seat(who), t.game.World.Party.Member(who)
	switch {
	case seat.Vacant():
		if err := cmp.Or(t.checkOpen(), c.checkRoomFor(t.Actor, who)); err != nil {
			return err
		}
		seat.Player, seat.LeftBy = t.Actor, Nobody
	case seat.Player != t.Actor && (!t.ByGM() || !member.Benched):
		return nameTaken(seat.Name)
	case member.Dead:
		return c.outOfPlay(who)
	case !member.Benched:
		return refusal.New("%s has already joined.", seat.Name).Try(action.Sheet)
	}
	t.emitJoined(Joined{Who: who, Again: true, Tomorrow: member.Benched && t.editWaitsForTomorrow()})
	if !member.Benched {
		return nil
	}
	return t.bench(&journey.Bench{Who: who, Back: true})
}

// SitOut benches a character, or brings them back.
func (t *Turn) SitOut(who rules.ID, back bool) error {
	switch benched := t.game.World.Party.Member(who).Benched; {
	case benched && !back:
		return refusal.About(who, "{name} is already on the bench.")
	case !benched && back:
		return refusal.About(who, "{name} is not on the bench.")
	}
	change := &journey.Bench{Who: who, Back: back}
	t.emitChanged(t.lateEdit(change))
	return t.bench(change)
}

// Suspend benches a character until a GM brings them back.
func (t *Turn) Suspend(who rules.ID) error {
	err := t.SitOut(who, false)
	t.Campaign.Seat(who).Suspended = true
	return err
}

func (t *Turn) bench(change *journey.Bench) error {
	seat := t.Campaign.Seat(change.Who)
	if seat.Suspended && !t.ByGM() {
		return refusal.New("A GM benched %s, so only a GM can bring them back.", seat.Name)
	}
	if err := t.checkEditQuota(); err != nil {
		return err
	}
	seat.Suspended = false
	return t.recordPermanent(t.lateEdit(change))
}

// benchAll benches a person's characters from the next day, and lists those that were not there already.
func (t *Turn) benchAll(id PersonID) (benched []rules.ID) {
	for _, who := range t.Campaign.CharactersOf(id) {
		if t.game.World.Party.Member(who).Benched {
			continue
		}
		if err := t.recordPermanent(journey.Edit{Change: &journey.Bench{Who: who}, Late: true}); err == nil {
			benched = append(benched, who)
		}
	}
	return benched
}

// Dismiss takes a character out of the party.
func (t *Turn) Dismiss(who rules.ID) error {
	edit := journey.Edit{Change: &journey.Dismiss{Who: who}}
	t.emitChanged(edit)
	return t.recordPermanent(edit)
}
