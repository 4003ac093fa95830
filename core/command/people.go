package command

import (
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
)

// player is the sender or, for a GM who names a character, whoever plays them.
func (c *Call) player() campaign.PersonID {
	if len(c.words) == 0 {
		return c.By
	}
	if who := c.own(c.text()); c.err == nil && c.Seat(who.ID).Player != campaign.Nobody {
		return c.Seat(who.ID).Player
	}
	c.fail("Nobody plays that character.")
	return c.By
}

func away(c *Call) error {
	var days int
	c.lastIs("days", "day")
	if n := len(c.words); n > 0 && strings.ContainsAny(c.words[n-1].text[:min(1, len(c.words[n-1].text))], "-0123456789") {
		days = c.whole(strings.TrimSuffix(fold(c.last()), "d"), "days", 1, 366)
	}
	c.GoAway(c.player(), time.Duration(days)*24*time.Hour)
	return c.done()
}

func back(c *Call) error {
	id := c.player()
	if own := c.CharactersOf(id); c.Voice(id) == nil && len(own) > 0 && !c.Person(id).Away(c.Now) {
		return c.OutOfPlay(own[0])
	}
	c.ComeBack(id)
	return c.done()
}

func leave(c *Call) error {
	who := c.own(c.text())
	if err := c.done(); err != nil {
		return err
	}
	return c.SitOut(who.ID, false)
}

func forget(c *Call) error {
	if c.By == campaign.Nobody {
		return campaign.Refuse("This campaign holds nothing about you.").Try("help")
	}
	if c.confirmed(ConfirmForget) {
		c.Forget(c.By)
	}
	return c.done()
}

func bench(c *Call) error {
	back := len(c.words) > 1 && c.lastIs("off")
	who := c.character(c.text())
	switch err := c.done(); {
	case err != nil:
		return err
	case back:
		return c.SitOut(who.ID, true)
	}
	return c.Suspend(who.ID)
}

// about makes a command that does something to one person.
func about(do func(*campaign.Turn, campaign.Identity) error) func(*Call) error {
	return func(c *Call) error {
		who := c.person(c.text())
		if err := c.done(); err != nil {
			return err
		}
		return do(c.Turn, who)
	}
}

func kick(c *Call) error {
	if (len(c.words) > 1 || c.Input.RepliedTo != nil) && c.lastIs("off") {
		return about((*campaign.Turn).Unkick)(c)
	}
	return about((*campaign.Turn).Kick)(c)
}

func give(c *Call) error {
	at := slices.IndexFunc(c.words, func(w word) bool { return !w.quoted && strings.HasPrefix(w.text, "@") })
	if at < 0 {
		at = c.endOfCharactersName()
	}
	person := c.take(at, len(c.words))
	c.lastIs("to")
	who, to := c.character(c.text()), c.person(person)
	if err := c.done(); err != nil {
		return err
	}
	return c.Give(who.ID, to)
}

// endOfCharactersName counts the most words, from the first, that could name a character.
func (c *Call) endOfCharactersName() int {
	end, text := min(1, len(c.words)), ""
	for i, w := range c.words {
		text = strings.TrimSpace(text + " " + w.text)
		if len(matching(text, c.characterNames())) > 0 {
			end = i + 1
		}
	}
	if end < len(c.words) && fold(c.words[end].text) == "to" {
		end++
	}
	return end
}

func claim(c *Call) error {
	if err := c.done(); err != nil {
		return err
	}
	switch admin, err := c.outside.IsAdmin(); {
	case err != nil:
		return err
	case !admin:
		return campaign.Refuse("Only an administrator of the campaign's chat can claim it, and only in that chat.")
	}
	return c.TakeOver(c.sender())
}
