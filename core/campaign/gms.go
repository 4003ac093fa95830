package campaign

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/refusal"
)

// claimDays is how long GMs must stay silent after being told of a claim.
const claimDays = 14

// Claim is a chat administrator's request to take over from silent GMs. Any command from a GM cancels it.
type Claim struct {
	By PersonID `json:"by"`
	At Instant  `json:"at"`
}

// GrantableAt is when the claim can be completed.
func (c *Claim) GrantableAt() Instant { return c.At.Add(claimDays * aDay) }

func (c *Campaign) dropClaimBy(id PersonID) {
	if c.Claim != nil && c.Claim.By == id {
		c.Claim = nil
	}
}

// CheckFounder refuses anyone but the founder, for as long as the founder is a GM.
// The argument completes the sentence "Only the founder can …".
func (t *Turn) CheckFounder(doWhat string) error {
	if c := t.Campaign; t.Actor != c.Founder && c.IsGM(c.Founder) {
		return refusal.New("Only the founder, %s, can %s.", c.Person(c.Founder).Name, doWhat)
	}
	return nil
}

// AddGM makes somebody a co-GM, even one who had been kicked.
func (t *Turn) AddGM(who Identity) error {
	if t.Campaign.isBarred(who.Account) {
		if err := t.Unkick(who); err != nil {
			return err
		}
	}
	id, err := t.AddPerson(who)
	if err != nil {
		return err
	}
	p := t.Campaign.Person(id)
	if p.GM {
		return refusal.New("%s is already a GM.", p.Name)
	}
	p.GM = true
	t.emit(func(l Listener) { l.GMChanged(id) })
	return nil
}

// RemoveGM takes away a co-GM's powers.
func (t *Turn) RemoveGM(who Identity) error {
	c, id := t.Campaign, t.Campaign.Find(who.Account)
	switch err := t.CheckFounder("remove a GM"); {
	case err != nil:
		return err
	case id == Nobody || !c.Person(id).GM:
		return refusal.New("%s is not a GM.", who.Name)
	case id == t.Actor:
		return refusal.New("You cannot remove yourself: the campaign needs a GM who answers for it.")
	}
	c.Person(id).GM, c.Person(id).Pending = false, nil
	t.emit(func(l Listener) { l.GMChanged(id) })
	return nil
}

// TakeOver is an administrator's claim to the campaign. It is granted at once if the
// GMs have left, and otherwise once they have been told and have stayed silent.
func (t *Turn) TakeOver(who Identity) error {
	id, err := t.AddPerson(who)
	if err != nil {
		return err
	}
	c := t.Campaign
	t.Actor = id
	repeated := c.Claim != nil && c.Claim.By == id
	switch {
	case c.IsGM(id):
		return refusal.New("You are already a GM here.").Try(action.Panel)
	case len(c.GMs()) == 0 || repeated && t.Now >= c.Claim.GrantableAt():
		c.Person(id).GM, c.Founder, c.Claim = true, id, nil
	case !repeated:
		c.Claim = &Claim{By: id, At: t.Now}
	}
	t.emit(func(l Listener) { l.Claimed(repeated) })
	return nil
}
