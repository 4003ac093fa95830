package command

import (
	"cmp"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/view"
)

// maxReveal is the most hexes around a place that a GM can show at once.
const maxReveal = 300

func explore(c *call) error {
	a := &c.args
	text, _ := a.option("from")
	a.firstIs("from")
	var from *hexmap.Coord
	if text = phrase.Join(" ", text, a.text()); text != "" {
		from = new(c.dryPlace(text).At)
	}
	return c.do(func() error { return c.turn.Explore(from) })
}

// goTo is a player's vote on the way.
func goTo(c *call) error {
	heading, err := c.heading(c.args.text())
	if err != nil {
		return err
	}
	return c.do(func() error { return c.turn.VoteWay(heading) })
}

func way(c *call) (err error) {
	var heading journey.Heading
	if text := c.args.text(); !strings.EqualFold(text, "off") && !strings.EqualFold(text, "clear") {
		heading, err = c.heading(text)
	}
	if err != nil {
		return err
	}
	return c.do(func() error { return c.turn.OverrideWay(heading) })
}

// moveTo puts an exploring party on a hex.
func (c *call) moveTo(text string) error {
	hex := c.dryPlace(strings.TrimPrefix(text, "to "))
	c.turn.Origin.Line = c.request.Command.Name + " " + hex.At.String() // the name may be a hidden site's
	return c.apply(&journey.MoveTo{To: journey.Place{At: hex.At, Name: hex.Name()}, InTown: hex.IsTown()})
}

func reveal(c *call) error {
	at := c.leadingPlace()
	steps := c.args.whole(cmp.Or(c.args.text(), "0"), "the number of hexes around", 0, maxReveal)
	if err := c.tell(view.Revealed(at, steps)); err != nil {
		return err
	}
	c.turn.Reveal(at, steps)
	return nil
}

func rumour(c *call) error {
	a := &c.args
	change := &journey.SetRumour{Rumour: hexmap.Rumour{At: c.leadingPlace()}}
	change.Off = len(a.words) == 1 && a.lastIs("off")
	change.Rumour.Text = a.prose()
	if change.Rumour.Text == "" && !change.Off {
		a.fail("That needs to say what is rumoured.")
	}
	return c.do(func() error { return c.turn.Rumour(change) })
}
