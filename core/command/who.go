package command

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// character finds the member of the party that some text names. After a mistake
// it returns a stand-in, so that reading can go on.
func (c *Call) character(text string) *rules.Character {
	if id, ok := c.ref(text); ok && c.World.Party.Member(rules.ID(id)) != nil {
		return c.World.Party.Member(rules.ID(id))
	}
	i, refusal := pick(text, "character", c.characterNames())
	if refusal != nil {
		c.refuse(refusal)
		return standIn()
	}
	return &c.World.Party.Members[i]
}

func (c *Call) characterNames() []string {
	names := make([]string, len(c.World.Party.Members))
	for i := range names {
		names[i] = c.NameOf(c.World.Party.Members[i].ID)
	}
	return names
}

func standIn() *rules.Character { return &rules.Character{Sheet: rules.NewSheet()} }

// own finds the character that the sender acts for: the one named, or their only one.
// A GM may name anyone.
func (c *Call) own(text string) *rules.Character {
	if text != "" {
		who := c.character(text)
		if c.err == nil && !c.IsGM(c.By) && !slices.Contains(c.CharactersOf(c.By), who.ID) {
			c.fail("%s is not your character. Only their player or a GM can do that.", c.NameOf(who.ID))
		}
		return who
	}
	own := c.CharactersOf(c.By)
	if inPlay := slices.DeleteFunc(slices.Clone(own), func(id rules.ID) bool { return !c.World.Party.Member(id).InPlay() }); len(inPlay) > 0 {
		own = inPlay
	}
	if len(own) == 1 {
		return c.World.Party.Member(own[0])
	}
	if len(own) == 0 && c.IsGM(c.By) {
		for who := range c.World.Party.InPlay {
			own = append(own, who.ID)
		}
	}
	c.refuse(c.whichOf(own))
	return standIn()
}

func (c *Call) whichOf(characters []rules.ID) *campaign.Refusal {
	if len(characters) == 0 {
		return needsCharacter()
	}
	line := func(name string) string { return oneLine(c.Request.Name + " " + name + " " + c.Request.rest) }
	refusal := campaign.Refuse("For which character?").Try(line(Word(c.NameOf(characters[0]))))
	for _, id := range characters {
		refusal = refusal.Offer(c.NameOf(id), line(Ref(id)))
	}
	return refusal
}

// active is [Call.own] for something that only a character in play can do.
func (c *Call) active(text string) *rules.Character {
	who := c.own(text)
	switch {
	case who.Dead:
		c.fail("%s is dead.", c.NameOf(who.ID))
	case who.Benched:
		c.fail("%s is on the bench, and takes no part.", c.NameOf(who.ID))
	}
	return who
}

// target reads a character's name, or "party" for everyone.
func (c *Call) target(text string) rules.ID {
	if strings.EqualFold(text, "party") {
		return rules.Everyone
	}
	return c.character(text).ID
}

// person finds somebody by a mention, by their name, or by their character's.
// If the text is empty, it is the person whose message the command replies to.
func (c *Call) person(text string) campaign.Identity {
	text = strings.TrimPrefix(text, "@")
	if text == "" && c.Input.RepliedTo != nil {
		return identity(*c.Input.RepliedTo)
	}
	if mentions := c.Input.Mentions; len(mentions) > 0 && mentions[0].ID != "" {
		return identity(mentions[0])
	}
	var found []campaign.Identity
	character := c.Called(text)
	for i, p := range c.People {
		// Anyone can take another's name, for themselves or a character, so a mention matches only a handle.
		named := names.Same(p.Name, text) || character != nil && c.Seat(character.ID).Player == campaign.PersonID(i+1)
		if text != "" && (names.Same(p.Handle, text) || named && len(c.Input.Mentions) == 0) {
			found = append(found, p.Identity)
		}
	}
	if len(found) != 1 {
		c.fail("I can't tell who that is. Mention them, or leave the name out and send this as a reply to one of their messages.")
		return campaign.Identity{}
	}
	return found[0]
}

// route finds one of some routes by name.
func (c *Call) route(text string, among []*campaign.Route) *campaign.Route {
	if i, ok := c.ref(text); ok && 0 <= i && i < len(among) {
		return among[i]
	}
	names := make([]string, len(among))
	for i, route := range among {
		names[i] = route.Name
	}
	i, refusal := pick(text, "route", names)
	if refusal != nil {
		c.refuse(refusal.InPrivate())
		return &campaign.Route{}
	}
	return among[i]
}

func (c *Call) allRoutes() []*campaign.Route {
	routes := make([]*campaign.Route, len(c.World.Routes))
	for i := range routes {
		routes[i] = &c.World.Routes[i]
	}
	return routes
}
