package campaign

import (
	"time"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// AddPerson returns the number of a person, giving them one if they have none.
func (t *Turn) AddPerson(who Identity) (PersonID, error) {
	c := t.Campaign
	id := c.findEvenIfForgotten(who.Account)
	switch {
	case c.isBarred(who.Account):
		return Nobody, refusal.New("%s was removed from this campaign by a GM, and may not rejoin.", who.Name)
	case id == Nobody && len(c.People) >= MaxEver:
		return Nobody, refusal.New("A campaign takes at most %d people in its life.", MaxEver)
	case id == Nobody:
		c.People = append(c.People, Person{})
		id = PersonID(len(c.People))
	}
	if p := c.Person(id); p.Account == "" {
		p.Identity, p.Fingerprint, p.Seen, p.SeenDay = who, "", t.Now, t.game.DaysPosted()
	}
	return id, nil
}

// SetActor makes someone the turn's actor. It clears and returns any command of theirs that was waiting for a
// confirmation or a file. Reachable says that the platform lets the bot begin a private chat with them.
func (t *Turn) SetActor(who Identity, reachable bool) (pending Pending, err error) {
	t.Actor = t.Campaign.Find(who.Account)
	if t.Actor == Nobody {
		return pending, nil
	}
	p, private := t.Campaign.Person(t.Actor), t.Origin.Private
	pending, p.Pending = p.Waiting(t.Now), nil
	if p.standingLapsed(t.Now) {
		p.Standing = nil
	}
	if who.Name != "" {
		p.Identity = who
	}
	p.HasPrivateChat = p.HasPrivateChat || private || reachable
	if private {
		p.Unreachable = false
	} else {
		p.Gone = false
	}
	if !t.ByGM() {
		return pending, nil
	}
	t.Campaign.Claim = nil
	t.hidden = private && (t.game.Phase() == Review || t.hasSecretEdits())
	if t.hidden {
		err = t.useGMWorld()
	}
	return pending, err
}

// MarkActive notes that the actor's command was obeyed, so that the campaign does not pause as idle. The days
// posted so far count as seen, unless the command was to come back from being away, so that catchup shows them.
func (t *Turn) MarkActive() {
	t.Campaign.Clock.ActiveDay = t.game.DayNumber()
	if t.Actor == Nobody || t.Campaign.Person(t.Actor).Account == "" {
		return
	}
	p := t.Campaign.Person(t.Actor)
	p.Seen = t.Now
	if !t.cameBack {
		p.SeenDay = t.game.DaysPosted()
	}
}

// SetPending keeps a command of the actor's until it is confirmed or its file arrives.
func (t *Turn) SetPending(pending Pending) { t.Campaign.Person(t.Actor).Pending = &pending }

// ChooseForPrivateChat makes this campaign the actor's latest choice, ahead of their others.
func (t *Turn) ChooseForPrivateChat(others []*Campaign) {
	me := t.Campaign.Person(t.Actor)
	me.Chosen = t.Now
	for _, other := range others {
		me.Chosen = max(me.Chosen, other.Person(other.Find(me.Account)).Chosen+1)
	}
}

// GoAway stops counting somebody, for a while or, given zero, until they are back.
func (t *Turn) GoAway(id PersonID, stay time.Duration) {
	p := t.Campaign.Person(id)
	p.AwayUntil = UntilBack
	if stay > 0 {
		p.AwayUntil = t.Now.Add(stay)
	}
	t.withdrawVotes(id)
	t.emit(func(l Listener) { l.WentAway(id) })
}

// ComeBack counts somebody again.
func (t *Turn) ComeBack(id PersonID) error {
	c := t.Campaign
	if own := c.CharactersOf(id); len(own) > 0 && c.VotingCharacter(id) == nil && !c.Person(id).Away(t.Now) {
		return c.outOfPlay(own[0])
	}
	c.Person(id).AwayUntil, t.cameBack = 0, true
	t.emit(func(l Listener) { l.CameBack(id) })
	return nil
}

// Depart takes away the access of someone who has left the chat, and benches their characters.
func (t *Turn) Depart(id PersonID) {
	t.Campaign.Person(id).Gone = true
	t.withdrawVotes(id)
	if benched := t.benchAll(id); len(benched) > 0 {
		t.emit(func(l Listener) { l.Departed(benched) })
	}
}

// Forget removes a person's name and account. Their characters are benched and
// left to whoever claims them, under a new name if they bore the person's own.
func (t *Turn) Forget(id PersonID) error {
	if err := t.useKnownWorld(); err != nil {
		return err
	}
	c, p := t.Campaign, t.Campaign.Person(id)
	t.withdrawVotes(id)
	t.benchAll(id)
	for i := range c.Seats {
		seat := &c.Seats[i]
		if seat.Player != id {
			continue
		}
		seat.Player, seat.LeftBy, seat.Placeholder = Nobody, id, false
		if names.Same(seat.Name, p.Name) || names.Same(seat.Name, p.Handle) {
			c.makeNameless(rules.ID(i + 1))
		}
	}
	c.dropClaimBy(id)
	wasLastGM := c.IsOnlyGM(id)
	t.emit(func(l Listener) { l.Forgotten(wasLastGM) })
	left := Person{Edits: p.Edits, EditsDay: p.EditsDay}
	if t.Actor == id { // when the host purges someone, not even a fingerprint is kept
		left.Fingerprint = c.fingerprint(p.Account)
	}
	*p = left
	return nil
}

// MarkUnreachable notes that a person's private chat cannot be reached.
func (t *Turn) MarkUnreachable(id PersonID, remedy string) {
	if c := t.Campaign; c.IsGM(id) && !c.Person(id).Unreachable {
		c.Person(id).HasPrivateChat, c.Person(id).Unreachable = false, true
		t.emit(func(l Listener) { l.GMUnreachable(id, remedy) })
	}
}
