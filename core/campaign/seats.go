package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// Seat is a character's name and player. It outlasts the character, whom the journal still names.
type Seat struct {
	Name   string   `json:"name"`
	Player PersonID `json:"player,omitempty"`
	NPC    bool     `json:"npc,omitempty"`
	// Suspended is set when it was a GM who benched the character.
	Suspended bool `json:"suspended,omitempty"`
	// Placeholder is set for a character who was made with no name or sheet, and bears their player's name.
	Placeholder bool `json:"placeholder,omitempty"`
	// LeftBy is who played the character until they asked to be forgotten.
	LeftBy PersonID `json:"left_by,omitempty"`
	// Kicked is the character as they were when their player was kicked.
	Kicked *rules.Character `json:"kicked,omitempty"`
}

// Vacant reports whether the character is waiting for a player to claim them.
func (s *Seat) Vacant() bool { return s.Player == Nobody && !s.NPC }

// Seat returns a character's seat.
func (c *Campaign) Seat(who rules.ID) *Seat { return &c.Seats[who-1] }

// NameOf returns a character's name.
func (c *Campaign) NameOf(who rules.ID) string { return c.Seat(who).Name }

// Called returns the member of the party with a name, or nil.
func (c *Campaign) Called(name string) *rules.Character {
	for i := range c.World.Party.Members {
		if member := &c.World.Party.Members[i]; names.Same(c.NameOf(member.ID), name) {
			return member
		}
	}
	return nil
}

// CharactersOf lists a person's characters, in play or not.
func (c *Campaign) CharactersOf(id PersonID) []rules.ID {
	var own []rules.ID
	for i := range c.World.Party.Members {
		if who := c.World.Party.Members[i].ID; id != Nobody && c.Seat(who).Player == id {
			own = append(own, who)
		}
	}
	return own
}

// Voice is the character in whose name a person votes, or nil if they have none in play.
func (c *Campaign) Voice(id PersonID) *rules.Character {
	for member := range c.World.Party.InPlay {
		if id != Nobody && c.Seat(member.ID).Player == id {
			return member
		}
	}
	return nil
}

// Newcomer is a character who is about to join.
type Newcomer struct {
	Name     string
	NPC      bool
	Sheet    rules.Sheet
	Settings []Setting
	// Placeholder is set when the player gave neither a name nor a sheet.
	Placeholder bool
}

// Join adds a character for the actor, or for nobody if it is an NPC. It takes
// the place of a placeholder of the actor's that nobody has touched.
func (t *Turn) Join(n Newcomer) (rules.ID, error) {
	if old := t.placeholderOf(t.By); old != nil && !n.NPC && !t.Unseen {
		return old.ID, t.replacePlaceholder(old.ID, n)
	}
	switch {
	case t.Settings.Closed && !t.IsGM(t.By):
		return 0, closedToNewcomers()
	case len(t.Seats) >= maxEverSeated:
		return 0, Refuse("A campaign takes at most %d characters in its life.", maxEverSeated)
	}
	seat := Seat{Name: n.Name, NPC: n.NPC, Placeholder: n.Placeholder}
	if !n.NPC {
		seat.Player = t.By
	}
	if err := cmp.Or(t.checkName(n.Name, 0), t.checkRoomFor(seat.Player, 0)); err != nil {
		return 0, err
	}
	t.Seats = append(t.Seats, seat)
	c := rules.Character{ID: rules.ID(len(t.Seats)), Sheet: n.Sheet, HP: n.Sheet.FullHP(), Benched: true}
	if refusal := applySettings(&c, n.Settings); refusal != nil {
		return 0, t.named(refusal)
	}
	// The character exists at once, so that the GM can edit them, and leaves the bench when they may.
	if refusal := t.enterForGood(Edit{Change: &Enlist{Character: c}}); refusal != nil {
		return 0, refusal
	}
	late := !t.IsGM(t.By)
	t.emit(Joined{Who: c.ID, Tomorrow: late && t.UnderWay()})
	return c.ID, orNil(t.enterForGood(Edit{Change: &Bench{Who: c.ID, Back: true}, Late: late}))
}

// placeholderOf returns a person's placeholder whose sheet is still blank, or nil.
func (c *Campaign) placeholderOf(id PersonID) *rules.Character {
	for _, who := range c.CharactersOf(id) {
		member := c.World.Party.Member(who)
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
	seat, late := t.Seat(who), !t.IsGM(t.By)
	t.emit(Joined{Who: who, Replaces: seat.Name, Tomorrow: late && t.UnderWay()})
	seat.Name, seat.Placeholder = n.Name, false
	if refusal := t.enterForGood(Edit{Change: &ReplaceSheet{Who: who, Sheet: n.Sheet}, Late: late}); refusal != nil {
		return refusal
	}
	return orNil(t.enterForGood(Edit{Change: &EditSheet{Who: who, Settings: n.Settings}, Late: late}))
}

// checkName refuses a name that could be taken for a whole side, or for any character but one.
func (c *Campaign) checkName(name string, except rules.ID) error {
	if names.Alike(name, "party") || names.Alike(name, "monsters") {
		return Refuse("The word %s stands for a whole side, so it cannot be a name.", name).Try("join Kael")
	}
	for _, member := range slices.Concat(c.World.Party.Members, c.GMsWorld().Party.Members) {
		switch other := c.NameOf(member.ID); {
		case member.ID == except:
		case names.Same(other, name):
			return Refuse("There is already a character called %s. Choose another name.", other)
		case names.Alike(other, name):
			return Refuse("That name looks too much like %s, who is in the party. Choose another.", other)
		}
	}
	return nil
}

// checkRoomFor refuses a player one more character than they may have. Those that they left behind count too.
func (c *Campaign) checkRoomFor(id PersonID, another rules.ID) error {
	if id == Nobody || c.IsGM(id) {
		return nil
	}
	living := slices.DeleteFunc(c.broughtBy(id), func(who rules.ID) bool {
		return who == another || c.World.Party.Member(who).Dead
	})
	if len(living) >= MaxPerPlayer {
		return Refuse("A player has at most %d living characters. A GM can remove one.", MaxPerPlayer)
	}
	return nil
}

// broughtBy lists the members whom a person plays, or left behind when they were forgotten.
func (c *Campaign) broughtBy(id PersonID) []rules.ID {
	var all []rules.ID
	for _, member := range c.World.Party.Members {
		if seat := c.Seat(member.ID); seat.Player == id || seat.LeftBy == id {
			all = append(all, member.ID)
		}
	}
	return all
}

// Rename gives a character a new name.
func (t *Turn) Rename(who rules.ID, name string) error {
	if err := cmp.Or(t.checkName(name, who), t.afford()); err != nil {
		return err
	}
	seat := t.Seat(who)
	t.emit(Renamed{Who: who, Was: seat.Name})
	seat.Name, seat.Placeholder = name, false
	t.stayOpen()
	return nil
}

// Give hands a character to a person, whoever played them before.
func (t *Turn) Give(who rules.ID, to Identity) error {
	id, err := t.Enrol(to)
	if err != nil {
		return err
	}
	seat := t.Seat(who)
	if seat.Player == id {
		return Refuse("%s already plays %s.", t.Person(id).Name, seat.Name)
	}
	if err := t.checkRoomFor(id, who); err != nil {
		return err
	}
	seat.Player, seat.NPC, seat.LeftBy, seat.Placeholder = id, false, Nobody, false
	t.emit(Given{Who: who})
	return nil
}

func closedToNewcomers() *Refusal {
	return Refuse("This campaign is closed to new characters. A GM can open it.").Try("status")
}

// Rejoin gives the actor a character who is vacant, or their own back from the bench.
func (t *Turn) Rejoin(who rules.ID) error {
	seat, c := t.Seat(who), t.World.Party.Member(who)
	switch {
	case seat.Vacant() && t.Settings.Closed && !t.IsGM(t.By):
		return closedToNewcomers()
	case seat.Vacant():
		if err := t.checkRoomFor(t.By, who); err != nil {
			return err
		}
		seat.Player, seat.LeftBy = t.By, Nobody
	case seat.Player != t.By && (!t.IsGM(t.By) || !c.Benched):
		return Refuse("There is already a character called %s. Choose another name.", seat.Name)
	case c.Dead:
		return t.OutOfPlay(who)
	case !c.Benched:
		return Refuse("%s has already joined.", seat.Name).Try("sheet")
	}
	late := !t.IsGM(t.By)
	t.emit(Joined{Who: who, Again: true, Tomorrow: c.Benched && late && t.UnderWay()})
	if !c.Benched {
		return nil
	}
	return t.bench(who, true)
}

// OutOfPlay tells the player of a dead or benched character how to take part again.
func (c *Campaign) OutOfPlay(who rules.ID) *Refusal {
	if c.World.Party.Member(who).Dead {
		return Refuse("%s is dead. A GM can raise them, or you can join with someone new.", c.NameOf(who)).Try("join Wren")
	}
	return Refuse("%s is sitting out.", c.NameOf(who)).Try("join").Offer("Bring them back", "join")
}

// SitOut benches a character, or brings them back.
func (t *Turn) SitOut(who rules.ID, back bool) error {
	switch benched := t.World.Party.Member(who).Benched; {
	case benched && !back:
		return Refuse("%s is already on the bench.", t.NameOf(who))
	case !benched && back:
		return Refuse("%s is not on the bench.", t.NameOf(who))
	}
	t.emit(Changed{Change: &Bench{Who: who, Back: back}, Tomorrow: !t.IsGM(t.By) && t.UnderWay()})
	return t.bench(who, back)
}

// Suspend benches a character until a GM brings them back.
func (t *Turn) Suspend(who rules.ID) error {
	err := t.SitOut(who, false)
	t.Seat(who).Suspended = true
	return err
}

func (t *Turn) bench(who rules.ID, back bool) error {
	seat, gm := t.Seat(who), t.IsGM(t.By)
	if seat.Suspended && !gm {
		return Refuse("A GM benched %s, so only a GM can bring them back.", seat.Name)
	}
	if err := t.afford(); err != nil {
		return err
	}
	seat.Suspended = false
	return orNil(t.enterForGood(Edit{Change: &Bench{Who: who, Back: back}, Late: !gm}))
}

// benchAll benches a person's characters from the next day, and lists those that were not there already.
func (t *Turn) benchAll(id PersonID) []rules.ID {
	return slices.DeleteFunc(t.CharactersOf(id), func(who rules.ID) bool {
		return t.World.Party.Member(who).Benched || t.enterForGood(Edit{Change: &Bench{Who: who}, Late: true}) != nil
	})
}

// Dismiss takes a character out of the party for good.
func (t *Turn) Dismiss(who rules.ID) error {
	t.emit(Changed{Change: &Dismiss{Who: who}})
	return orNil(t.enterForGood(Edit{Change: &Dismiss{Who: who}}))
}

// rename gives a character a name that is nobody's, wherever the old one was typed.
func (t *Turn) rename(who rules.ID) {
	seat := t.Seat(who)
	for i := range t.History {
		if mark := &t.History[i]; strings.Contains(names.Fold(mark.Line), names.Fold(seat.Name)) {
			mark.Line = ""
		}
	}
	seat.Name = fmt.Sprintf("Traveller %d", who)
}
