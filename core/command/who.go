package command

import (
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// ref reads an [action.Ref]. Only a button can use one, since anything typed may be a name.
func (c *call) ref(text string) (int, bool) {
	digits, ok := strings.CutPrefix(text, "#")
	n, err := strconv.Atoi(digits)
	return n, ok && err == nil && c.request.tapped()
}

// character finds the member of the party that some text names. After a mistake
// it returns a blank character, so that reading can go on.
func (c *call) character(text string) *rules.Character {
	party := &c.world.Party
	if id, ok := c.ref(text); ok && party.Member(rules.ID(id)) != nil {
		return party.Member(rules.ID(id))
	}
	i, refused := pick(text, "character", c.characterNames())
	if refused != nil {
		c.args.refuse(refused)
		return blankCharacter()
	}
	return &party.Members[i]
}

func (c *call) characterNames() []string {
	var all []string
	for _, member := range c.world.Party.Members {
		all = append(all, c.campaign.NameOf(member.ID))
	}
	return all
}

func blankCharacter() *rules.Character { return &rules.Character{Sheet: rules.NewSheet()} }

// own finds the character that the sender acts for: the one named, or their only one. A GM may name anyone.
func (c *call) own(text string) *rules.Character {
	party, own := &c.world.Party, c.campaign.CharactersOf(c.turn.Actor)
	if text != "" {
		who := c.character(text)
		if !c.turn.ByGM() && !slices.Contains(own, who.ID) {
			c.args.fail("%s is not your character. Only their player or a GM can do that.", c.campaign.NameOf(who.ID))
		}
		return who
	}
	inPlay := slices.DeleteFunc(slices.Clone(own), func(id rules.ID) bool { return !party.Member(id).InPlay() })
	if len(inPlay) > 0 {
		own = inPlay
	}
	if len(own) == 1 {
		return party.Member(own[0])
	}
	if len(own) == 0 && c.turn.ByGM() {
		for who := range party.InPlay {
			own = append(own, who.ID)
		}
	}
	c.args.refuse(c.whichOf(own))
	return blankCharacter()
}

func (c *call) whichOf(characters []rules.ID) *refusal.Error {
	if len(characters) == 0 {
		return needsCharacter()
	}
	again := func(name string) action.Action {
		return action.Line(oneLine(c.request.Command.Name + " " + name + " " + c.request.rest))
	}
	refused := refusal.New("For which character?").Try(again(action.Word(c.campaign.NameOf(characters[0]))))
	for _, id := range characters {
		refused = refused.Offer(c.campaign.NameOf(id), again(action.Ref(id)))
	}
	return refused
}

// active is [call.own] for something that only a character in play can do.
func (c *call) active(text string) *rules.Character {
	who := c.own(text)
	switch {
	case who.Dead:
		c.args.fail("%s is dead.", c.campaign.NameOf(who.ID))
	case who.Benched:
		c.args.fail("%s is on the bench, and takes no part.", c.campaign.NameOf(who.ID))
	}
	return who
}

// target reads a character's name, or "party" for everyone.
func (c *call) target(text string) rules.ID {
	if names.Same(text, "party") {
		return rules.Everyone
	}
	return c.character(text).ID
}

// person finds somebody by a mention, by their name, or by their character's.
// If the text is empty, it is the person whose message the command replies to.
func (c *call) person(text string) campaign.Identity {
	in := c.request.input
	text = strings.TrimPrefix(text, "@")
	switch {
	case text == "" && in.RepliedTo != nil:
		return identity(*in.RepliedTo)
	case len(in.Mentions) > 0 && in.Mentions[0].ID != "":
		return identity(in.Mentions[0])
	}
	player := campaign.Nobody
	if character := c.campaign.Called(text); character != nil {
		player = c.campaign.Seat(character.ID).Player
	}
	var found []campaign.Identity
	for i, p := range c.campaign.People {
		// Anyone can take another's name, for themselves or a character, so a mention matches only a handle.
		named := len(in.Mentions) == 0 && (names.Same(p.Name, text) || player == campaign.PersonID(i+1))
		if text != "" && (named || names.Same(p.Handle, text)) {
			found = append(found, p.Identity)
		}
	}
	if len(found) != 1 {
		c.args.fail("I can't tell who that is. Mention them, or leave the name out " +
			"and send this as a reply to one of their messages.")
		return campaign.Identity{}
	}
	return found[0]
}
