package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// Seat is a character's name and player. It outlasts the character, whom the journal still names.
type Seat struct {
	Name   string   `json:"name"`
	Player PersonID `json:"player,omitzero"`
	NPC    bool     `json:"npc,omitzero"`
	// Suspended is set when it was a GM who benched the character.
	Suspended bool `json:"suspended,omitzero"`
	// Placeholder is set for a character who was made with no name or sheet, and bears their player's name.
	Placeholder bool `json:"placeholder,omitzero"`
	// LeftBy is who played the character until they were forgotten.
	LeftBy PersonID `json:"left_by,omitzero"`
	// Kicked is the character as they were when their player was kicked.
	Kicked *rules.Character `json:"kicked,omitzero"`
}

// Vacant reports whether the character is waiting for a player to claim them.
func (s *Seat) Vacant() bool { return s.Player == Nobody && !s.NPC }

func (s *Seat) broughtBy(id PersonID) bool { return id != Nobody && (s.Player == id || s.LeftBy == id) }

// Seat returns the seat of a member of the party.
func (c *Campaign) Seat(who rules.ID) *Seat { return &c.Seats[who-1] }

// NameOf returns a character's name. An edited export may refer to a character who never was.
func (c *Campaign) NameOf(who rules.ID) string {
	if who == 0 || int(who) > len(c.Seats) {
		return "someone"
	}
	return c.Seat(who).Name
}

// Called returns the member of the party with a name, or nil.
func (c *Campaign) Called(name string) *rules.Character {
	found := c.members(func(seat *Seat) bool { return names.Same(seat.Name, name) })
	if len(found) == 0 {
		return nil
	}
	return c.Game.World.Party.Member(found[0])
}

// CharactersOf lists a person's characters, in play or not.
func (c *Campaign) CharactersOf(id PersonID) []rules.ID {
	return c.members(func(seat *Seat) bool { return id != Nobody && seat.Player == id })
}

// broughtBy lists the members whom a person plays, or left behind when they were forgotten.
func (c *Campaign) broughtBy(id PersonID) []rules.ID {
	return c.members(func(seat *Seat) bool { return seat.broughtBy(id) })
}

func (c *Campaign) members(wanted func(*Seat) bool) []rules.ID {
	var found []rules.ID
	for i := range c.Game.World.Party.Members {
		if who := c.Game.World.Party.Members[i].ID; wanted(c.Seat(who)) {
			found = append(found, who)
		}
	}
	return found
}

// VotingCharacter is the character in whose name a person votes, or nil if they have none in play.
func (c *Campaign) VotingCharacter(id PersonID) *rules.Character {
	for member := range c.Game.World.Party.InPlay {
		if id != Nobody && c.Seat(member.ID).Player == id {
			return member
		}
	}
	return nil
}

// outOfPlay tells the player of a dead or benched character how to take part again.
func (c *Campaign) outOfPlay(who rules.ID) error {
	if c.Game.World.Party.Member(who).Dead {
		return refusal.New("%s is dead. A GM can raise them, or you can join with someone new.", c.NameOf(who)).
			Try(action.JoinAgainExample)
	}
	return refusal.New("%s is sitting out.", c.NameOf(who)).Try(action.Join).Offer("Bring them back", action.Join)
}

// checkName refuses a name that could be taken for a whole side, or for any character but one.
func (t *Turn) checkName(name string, except rules.ID) error {
	if names.Alike(name, "party") || names.Alike(name, "monsters") {
		return refusal.New("The word %s stands for a whole side, so it cannot be a name.", name).Try(action.JoinExample)
	}
	gmWorld, err := t.gmWorld()
	if err != nil {
		return err
	}
	for _, member := range slices.Concat(t.game.World.Party.Members, gmWorld.Party.Members) {
		switch other := t.Campaign.NameOf(member.ID); {
		case member.ID == except:
		case names.Same(other, name):
			return nameTaken(other)
		case names.Alike(other, name):
			return refusal.New("That name looks too much like %s, who is in the party. Choose another.", other)
		}
	}
	return nil
}

func nameTaken(name string) error {
	return refusal.New("There is already a character called %s. Choose another name.", name)
}

// Rename gives a character a new name.
func (t *Turn) Rename(who rules.ID, name string) error {
	if err := cmp.Or(t.checkName(name, who), t.checkEditQuota()); err != nil {
		return err
	}
	seat := t.Campaign.Seat(who)
	was := seat.Name
	seat.Name, seat.Placeholder = name, false
	t.cancelEnding()
	t.emit(func(l Listener) { l.Renamed(who, was) })
	return nil
}

// makeNameless gives a character a name that is nobody's, and removes the old one from the undo history.
func (c *Campaign) makeNameless(who rules.ID) {
	seat := c.Seat(who)
	for i := range c.History {
		origin := &c.History[i].Get().Origin
		if strings.Contains(names.Fold(origin.Line), names.Fold(seat.Name)) {
			origin.Line = ""
		}
	}
	seat.Name = fmt.Sprintf("Traveller %d", who)
}

// Give hands a character to a person, whoever played them before.
func (t *Turn) Give(who rules.ID, to Identity) error {
	id, err := t.AddPerson(to)
	if err != nil {
		return err
	}
	c, seat := t.Campaign, t.Campaign.Seat(who)
	if seat.Player == id {
		return refusal.New("%s already plays %s.", c.Person(id).Name, seat.Name)
	}
	if err := c.checkRoomFor(id, who); err != nil {
		return err
	}
	seat.Player, seat.NPC, seat.LeftBy, seat.Placeholder = id, false, Nobody, false
	t.emit(func(l Listener) { l.Given(who) })
	return nil
}

// checkRoomFor refuses a player one more character than they may have. Those that they left behind count too.
func (c *Campaign) checkRoomFor(id PersonID, another rules.ID) error {
	living := slices.DeleteFunc(c.broughtBy(id), func(who rules.ID) bool {
		return who == another || c.Game.World.Party.Member(who).Dead
	})
	if len(living) >= MaxPerPlayer && !c.IsGM(id) {
		return refusal.New("A player has at most %d living characters. A GM can remove one.", MaxPerPlayer)
	}
	return nil
}
