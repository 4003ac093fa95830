package command

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// prose takes the words that are left as free text, with any quotation marks inside it.
func (c *Call) prose() string {
	for i, w := range c.words {
		if w.quoted && len(c.words) > 1 {
			c.words[i].text = `"` + w.text + `"`
		}
	}
	return c.limited(c.text(), "The text", campaign.MaxTextLength)
}

func plant(c *Call) error {
	met := &rules.Encounter{Monsters: true, Senses: rules.Senses{
		Perception: c.bonus("perception", 0), Stealth: c.bonus("stealth", 0), Darkvision: c.yes("darkvision"),
	}}
	if n := len(c.words); met.Senses.Darkvision && n > 0 && fold(c.words[n-1].text) == "with" {
		c.words = append(c.words, word{text: "darkvision"})
	}
	switch met.Text = c.prose(); {
	case met.Text == "":
		c.fail("That needs to say what the party meets.")
	case strings.EqualFold(met.Text, "off"):
		met = nil
	}
	return c.make(&campaign.Plant{Encounter: met})
}

// stopRoute takes the route that a stop is for: the one named, the current one, or the only one.
func (c *Call) stopRoute() *campaign.Route {
	prepared := c.World.RoutesThatAre(campaign.Prepared)
	switch text, given := c.option("route"); {
	case given:
		return c.route(text, c.allRoutes())
	case c.World.Remaining() > 0 && !c.World.Choosing:
		return c.World.Route()
	case len(prepared) == 1 && !c.World.Choosing:
		return prepared[0]
	case len(c.World.Routes) == 1:
		return &c.World.Routes[0]
	case len(c.World.Routes) == 0:
		c.refuse(campaign.Refuse("A stop needs a route to be on.").Try(c.ExampleRoute()))
	default:
		c.fail("There are several routes. Say which with route=NAME.")
	}
	return &campaign.Route{}
}

func placeStop(c *Call) error {
	if c.empty() {
		return c.answer(Secrets)
	}
	at, given := c.option("at")
	if !given {
		c.fail("That needs at=N: how far along the route the stop is.")
	}
	route := c.stopRoute()
	place := &campaign.PlaceStop{Route: route.Name, Stop: rules.Stop{At: c.distance(at, "at")}}
	if place.Off = len(c.words) == 1 && c.lastIs("off"); !place.Off {
		c.describeStop(&place.Stop)
	}
	c.Secret = c.err != nil || place.Stop.Kind != rules.Town || route.Status == campaign.Prepared
	return c.make(place)
}

// describeStop takes what is at a stop: a town and its name, an obstacle and its figures, or any text.
func (c *Call) describeStop(stop *rules.Stop) {
	if len(c.words) > 0 && !c.words[0].quoted {
		kind := slices.Index(namesOf(rules.Values[rules.StopKind]()), fold(c.words[0].text))
		if stop.Kind = rules.StopKind(max(0, kind)); stop.Kind == rules.Town || stop.Kind != rules.Site && len(c.words) == 1 {
			c.first()
		} else {
			stop.Kind = rules.Site
		}
	}
	switch stop.Kind {
	case rules.Site:
		stop.Text = c.prose()
	case rules.Town:
		// Players are told of a town, so a sentence that only begins with that word must not pass for one.
		asProse := len(c.words) > 3 || slices.ContainsFunc(c.words, func(w word) bool { return !w.quoted && strings.ContainsAny(w.text, ",;:") })
		if stop.Text = c.name(); asProse {
			c.fail("Is that a town, which the players will see, or a secret stop? Put the town's name, or the stop's whole text, in quotes.")
		}
	case rules.Crossing:
		stop.DC, stop.Feet = c.number("dc", minDC, maxDC, 10), c.number("feet", 0, maxFeet, 0)
	default:
		stop.DC, stop.Feet = c.number("dc", minDC, maxDC, 10), c.number("feet", 0, maxFeet, 10)
	}
	if stop.Kind.Halts() && stop.Text == "" {
		c.fail("That needs to say what is there.")
	}
}

func pursuer(c *Call) error {
	if c.empty() {
		return c.answer(Secrets)
	}
	change := &campaign.Pursue{Off: c.lastIs("off")}
	name := c.name()
	p := rules.Pursuer{Name: name, Pace: rules.Normal, DC: rules.PursuitDC}
	var names []string
	for _, old := range c.World.Pursuers {
		names = append(names, old.Name)
	}
	found := matching(name, names)
	known := len(found) == 1 && (change.Off || fold(name) == fold(names[found[0]]))
	switch {
	case known:
		p = c.World.Pursuers[found[0]]
	case name == "" && change.Off && len(names) == 1:
		p = c.World.Pursuers[0]
	case name == "":
		c.fail("That needs the pursuers' name.")
	}
	if gap, given := c.option("gap"); given {
		p.Gap = c.distance(gap, "gap")
	} else if !known && !change.Off {
		c.fail("That needs gap=N: how far behind they are.")
	}
	p.Survival, p.DC = c.bonus("survival", p.Survival), c.number("dc", minDC, maxDC, p.DC)
	if text, given := c.option("pace"); given {
		p.Pace = choose(&c.args, text, "pace", rules.Slow, rules.Normal, rules.Fast)
	}
	change.Pursuer = p
	return c.make(change)
}

func quarry(c *Call) error {
	if c.lastIs("off") {
		c.text()
		return c.make(&campaign.Hunt{})
	}
	q := &rules.Quarry{DC: c.number("dc", minDC, maxDC, 0), Follow: c.yes("follow")}
	if q.Name = c.name(); q.Name == "" || q.DC == 0 {
		c.fail("That needs the quarry's name, and the DC to track it.")
	}
	return c.make(&campaign.Hunt{Quarry: q})
}

func weather(c *Call) error {
	if c.empty() {
		return offering("What weather?", "gm weather", rules.Values[rules.Weather]()...).Offer("Random", "gm weather random")
	}
	sky := campaign.Sky{Random: c.keyword("random")}
	if !sky.Random {
		sky.Days = c.days()
		sky.Weather = choose[rules.Weather](&c.args, c.first(), "weather")
	}
	return c.make(&campaign.SetSky{Sky: sky})
}
