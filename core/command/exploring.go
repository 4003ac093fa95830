package command

import (
	"cmp"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// maxReveal is the most hexes around a place that a GM can show at once.
const maxReveal = 300

func explore(c *call) error {
	a := &c.args
	text, _ := a.option("from")
	a.firstIs("from")
	text = phrase.Join(" ", text, a.text())
	var from *hexmap.Coord
	if text != "" {
		from = new(c.dryPlace(text).At)
	}
	return c.do(func() error { return c.turn.Explore(from) })
}

// goTo is a player's vote on the way.
func goTo(c *call) error {
	if c.args.keyword("clear") {
		return c.do(c.turn.ClearVote)
	}
	text := c.args.text()
	heading, err := c.heading(text)
	if err == nil {
		return c.do(func() error { return c.turn.VoteWay(heading) })
	}
	for _, pace := range rules.Values[rules.Pace]() {
		if strings.HasSuffix(" "+names.Fold(text), " "+pace.String()) {
			return refusal.New("The pace has a vote of its own.").Try(action.Vote(rules.OrdersAt(pace)))
		}
	}
	return err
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
	hex := c.dryPlace(withoutLeadIn(text))
	if hex.HasSite() && !hex.Known.Has(atlas.Entered) && !hex.Site.Made {
		c.answer = view.PutOnSite(hex.At)
	}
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
