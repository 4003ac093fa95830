package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/view"
)

// player is the sender or, for a GM who names a character, whoever plays them.
func (c *call) player() campaign.PersonID {
	if len(c.args.words) == 0 {
		return c.turn.Actor
	}
	if who := c.own(c.args.text()); c.args.err == nil && c.campaign.Seat(who.ID).Player != campaign.Nobody {
		return c.campaign.Seat(who.ID).Player
	}
	c.args.fail("Nobody plays that character.")
	return c.turn.Actor
}

var startsWithNumber = regexp.MustCompile(`^[-\d]`)

func away(c *call) error {
	a, days := &c.args, 0
	a.lastIs("days", "day")
	if n := len(a.words); n > 0 && startsWithNumber.MatchString(a.words[n-1].text) {
		days = a.whole(strings.TrimSuffix(names.Fold(a.last()), "d"), "days", 1, 366)
	}
	c.turn.GoAway(c.player(), time.Duration(days)*24*time.Hour)
	return a.done()
}

func back(c *call) error { return cmp.Or(c.turn.ComeBack(c.player()), c.args.done()) }

func leave(c *call) error {
	who := c.own(c.args.text())
	return c.do(func() error { return c.turn.SitOut(who.ID, false) })
}

func forget(c *call) error {
	if c.turn.Actor == campaign.Nobody {
		return refusal.New("This campaign holds nothing about you.").Try(action.Help)
	}
	if !c.confirmed(view.ConfirmForget) {
		return c.args.done()
	}
	return c.do(func() error { return c.turn.Forget(c.turn.Actor) })
}

// nameThenOff takes a last word "off", if a name comes before it.
func (a *args) nameThenOff() bool { return len(a.words) > 1 && a.lastIs("off") }

func bench(c *call) error {
	back := c.args.nameThenOff()
	who := c.character(c.args.text()).ID
	if back {
		return c.do(func() error { return c.turn.SitOut(who, true) })
	}
	return c.do(func() error { return c.turn.Suspend(who) })
}

// about makes a command that does something to one person.
func about(act func(*campaign.Turn, campaign.Identity) error) func(*call) error {
	return func(c *call) error {
		who := c.person(c.args.text())
		return c.do(func() error { return act(c.turn, who) })
	}
}

func kick(c *call) error {
	if c.args.nameThenOff() || c.request.input.RepliedTo != nil && c.args.lastIs("off") {
		return about((*campaign.Turn).Unkick)(c)
	}
	return about((*campaign.Turn).Kick)(c)
}

func give(c *call) error {
	a := &c.args
	at := slices.IndexFunc(a.words, func(w word) bool { return !w.quoted && strings.HasPrefix(w.text, "@") })
	if at < 0 {
		at = c.endOfCharactersName()
	}
	person := a.take(at, len(a.words))
	a.lastIs("to")
	who, to := c.character(a.text()), c.person(person)
	return c.do(func() error { return c.turn.Give(who.ID, to) })
}

// endOfCharactersName counts the most words, from the first, that could name a character, and a "to" after them.
func (c *call) endOfCharactersName() int {
	words := c.args.words
	end, text := min(1, len(words)), ""
	for i, w := range words {
		text = strings.TrimSpace(text + " " + w.text)
		if len(matching(text, c.characterNames())) > 0 {
			end = i + 1
		}
	}
	if end < len(words) && names.Same(words[end].text, "to") {
		end++
	}
	return end
}

func claim(c *call) error {
	if err := c.args.done(); err != nil {
		return err
	}
	switch admin, err := c.env.IsAdmin(); {
	case err != nil:
		return err
	case !admin:
		return refusal.New("Only an administrator of the campaign's chat can claim it, and only in that chat.")
	}
	return c.turn.TakeOver(c.sender())
}
