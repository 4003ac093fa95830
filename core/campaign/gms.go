package campaign

import (
	"cmp"
	"slices"
)

// ClaimDays is how long GMs must stay silent after being told of a claim.
const ClaimDays = 14

// Claim is a chat administrator's bid to take over from silent GMs. A word from any GM ends it.
type Claim struct {
	By PersonID `json:"by"`
	At Instant  `json:"at"`
}

// Ripe is when the claim can be completed.
func (c *Claim) Ripe() Instant { return c.At.Add(ClaimDays * aDay) }

// MustBeFounder refuses anyone but the founder or, once the founder has left, any GM.
func (t *Turn) MustBeFounder(to string) error {
	if t.By != t.Founder && t.IsGM(t.Founder) {
		return Refuse("Only the founder, %s, can %s.", t.Person(t.Founder).Name, to)
	}
	return nil
}

// AddGM makes somebody a co-GM, even one who had been kicked.
func (t *Turn) AddGM(who Identity) error {
	if slices.Contains(t.Barred, t.fingerprint(who.Account)) {
		if err := t.Unkick(who); err != nil {
			return err
		}
	}
	id, err := t.Enrol(who)
	if err != nil {
		return err
	}
	if t.Person(id).GM {
		return Refuse("%s is already a GM.", t.Person(id).Name)
	}
	t.Person(id).GM = true
	t.emit(GMChanged{Who: id})
	return nil
}

// RemoveGM takes away a co-GM's powers.
func (t *Turn) RemoveGM(who Identity) error {
	id := t.Find(who.Account)
	switch err := t.MustBeFounder("remove a GM"); {
	case err != nil:
		return err
	case id == Nobody || !t.Person(id).GM:
		return Refuse("%s is not a GM.", who.Name)
	case id == t.By:
		return Refuse("You cannot remove yourself: the campaign needs a GM who answers for it.")
	}
	t.Person(id).GM, t.Person(id).Pending = false, nil
	t.emit(GMChanged{Who: id})
	return nil
}

// Kick takes away somebody's characters, even those that they left behind, and keeps them from rejoining.
func (t *Turn) Kick(who Identity) error {
	id := cmp.Or(t.Find(who.Account), t.findForgotten(who.Account))
	switch {
	case id != Nobody && t.Person(id).GM:
		return Refuse("%s is a GM. The founder must remove them first.", who.Name).Try("gm remove @person")
	case slices.Contains(t.Barred, t.fingerprint(who.Account)):
		return Refuse("%s has already been removed.", who.Name).Try("gm kick @person off")
	case len(t.Barred) >= maxEverSeated:
		return Refuse("A campaign bars at most %d people.", maxEverSeated)
	}
	t.actOpenly()
	t.emit(Kicked{Name: who.Name})
	t.Barred = append(t.Barred, t.fingerprint(who.Account))
	if id == Nobody {
		return nil
	}
	for _, character := range t.broughtBy(id) {
		t.Seat(character).Kicked = new(*t.World.Party.Member(character))
		if err := t.Dismiss(character); err != nil {
			return err
		}
	}
	t.withdrawVotes(id)
	if t.Claim != nil && t.Claim.By == id {
		t.Claim = nil
	}
	return nil
}

// Unkick lets somebody back in, with their characters as they were.
func (t *Turn) Unkick(who Identity) error {
	i := slices.Index(t.Barred, t.fingerprint(who.Account))
	if i < 0 {
		return Refuse("%s has not been kicked.", who.Name)
	}
	t.actOpenly()
	t.Barred = slices.Delete(t.Barred, i, i+1)
	id, event := cmp.Or(t.Find(who.Account), t.findForgotten(who.Account)), Unkicked{Name: who.Name}
	for i := range t.Seats {
		seat := &t.Seats[i]
		if seat.Kicked == nil || id == Nobody || seat.Player != id && seat.LeftBy != id {
			continue
		}
		character := *seat.Kicked
		if t.checkName(seat.Name, character.ID) != nil {
			t.rename(character.ID)
		}
		if refusal := t.enterForGood(Edit{Change: &Enlist{Character: character}}); refusal != nil {
			return refusal
		}
		seat.Kicked, event.Restored = nil, append(event.Restored, character.ID)
	}
	t.emit(event)
	return nil
}

// TakeOver is an administrator's claim to the campaign: granted at once if its
// GMs have left, and otherwise once they have been told and stayed silent.
func (t *Turn) TakeOver(who Identity) (err error) {
	if t.By, err = t.Enrol(who); err != nil {
		return err
	}
	mine := t.Claim != nil && t.Claim.By == t.By
	switch {
	case t.IsGM(t.By):
		return Refuse("You are already a GM here.").Try("gm")
	case len(t.GMs()) == 0 || mine && t.Now >= t.Claim.Ripe():
		t.Person(t.By).GM, t.Founder, t.Claim = true, t.By, nil
	case !mine:
		t.Claim = &Claim{By: t.By, At: t.Now}
	}
	t.emit(Claimed{Renewed: mine})
	return nil
}
