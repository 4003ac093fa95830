package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// Kick takes away somebody's characters, even those that they left behind, and keeps them from rejoining.
func (t *Turn) Kick(who Identity) error {
	c, id := t.Campaign, t.Campaign.findEvenIfForgotten(who.Account)
	switch {
	case id != Nobody && c.Person(id).GM:
		return refusal.New("%s is a GM. The founder must remove them first.", who.Name).Try(action.RemoveGMExample)
	case c.isBarred(who.Account):
		return refusal.New("%s has already been removed.", who.Name).Try(action.UnkickExample)
	case len(c.Barred) >= MaxEver:
		return refusal.New("A campaign bars at most %d people.", MaxEver)
	}
	t.emit(func(l Listener) { l.Kicked(who.Name) })
	c.Barred = append(c.Barred, c.fingerprint(who.Account))
	if err := t.useKnownWorld(); err != nil || id == Nobody {
		return err
	}
	for _, character := range c.broughtBy(id) {
		c.Seat(character).Kicked = new(*t.game.World.Party.Member(character))
		if err := t.Dismiss(character); err != nil {
			return err
		}
	}
	t.withdrawVotes(id)
	c.dropClaimBy(id)
	return nil
}

// Unkick lets somebody back in, with their characters as they were.
func (t *Turn) Unkick(who Identity) error {
	c, id := t.Campaign, t.Campaign.findEvenIfForgotten(who.Account)
	if !c.isBarred(who.Account) {
		return refusal.New("%s has not been kicked.", who.Name)
	}
	if err := t.useKnownWorld(); err != nil {
		return err
	}
	c.Barred = slices.DeleteFunc(c.Barred, func(barred string) bool { return barred == c.fingerprint(who.Account) })
	var restored []rules.ID
	for i := range c.Seats {
		seat := &c.Seats[i]
		if seat.Kicked == nil || !seat.broughtBy(id) {
			continue
		}
		character := *seat.Kicked
		if err := t.checkName(seat.Name, character.ID); refusal.As(err) != nil {
			c.makeNameless(character.ID)
		}
		if err := t.recordPermanent(journey.Edit{Change: &journey.Enlist{Character: character}}); err != nil {
			return err
		}
		seat.Kicked, restored = nil, append(restored, character.ID)
	}
	t.emit(func(l Listener) { l.Unkicked(who.Name, restored) })
	return nil
}
