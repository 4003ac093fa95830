package command

import (
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func placeStop(c *call) error {
	a := &c.args
	c.turn.Origin.Secret = true
	if a.empty() {
		return c.show(view.Secrets)
	}
	route := c.stopRoute()
	place := &journey.PlaceStop{Route: route.Name, Stop: rules.Stop{At: c.stopPlace(route)}}
	place.Off = len(a.words) == 1 && a.lastIs("off")
	if !place.Off {
		a.describeStop(&place.Stop)
	}
	c.turn.Origin.Secret = a.err != nil || view.IsSecretChange(c.world, place)
	if place.Off {
		return c.apply(place)
	}
	return c.applyLarge(place)
}

// leadingZero matches a number that can only have been meant as a hex.
var leadingZero = regexp.MustCompile(`^0\d`)

// stopPlace takes how far along a route a stop is, or the hex that it is in.
func (c *call) stopPlace(route *journey.Route) rules.Distance {
	a := &c.args
	at, byDistance := a.option("at")
	place, byHex := a.option("hex")
	switch {
	case byDistance == byHex:
		a.fail("That needs at=N, which is how far along the route the stop is, or else its hex, as in hex=0103.")
	case byDistance && leadingZero.MatchString(at):
		refused := refusal.New("at= is always a distance. For a hex, write hex=%s.", phrase.Clip(at, 20))
		refused.Typo, refused.Meant = "at", "hex"
		a.err = refused
	case byDistance:
		return a.distance(at, "at")
	case len(route.Path) == 0:
		a.fail("%s was typed as legs, so it is not on the map. Give the distance along it, with at=N.", route.Name)
	default:
		hex, first := c.place(place), 0
		if route == c.world.Route() && slices.Contains(route.Path[route.HexAt(c.world.At)+1:], hex) {
			first = route.HexAt(c.world.At) + 1 // a route may pass a hex twice
		}
		if i := slices.Index(route.Path[first:], hex); i >= 0 {
			return route.PlaceOf(first + i)
		}
		a.fail("%s does not pass through hex %s.", route.Name, hex)
	}
	return 0
}

// stopRoute takes the route that a stop is for: the one named, the current one, or the only one.
func (c *call) stopRoute() *journey.Route {
	w, prepared := c.world, c.world.RoutesThatAre(journey.Prepared)
	switch text, given := c.args.option("route"); {
	case given:
		return c.route(text)
	case w.Exploring != nil:
		c.args.refuse(refusal.New("An exploring party has no route for a stop to be on. Key a hex instead.").
			Try(action.KeyExample(w.Exploring.Hex.String())))
	case w.Remaining() > 0 && !w.Choosing:
		return w.Route()
	case len(prepared) == 1 && !w.Choosing:
		return prepared[0]
	case len(w.Routes) == 1:
		return &w.Routes[0]
	case len(w.Routes) == 0:
		c.args.refuse(refusal.New("A stop needs a route to be on.").Try(c.game.RouteExample()))
	default:
		c.args.fail("There are several routes. Say which with route=NAME.")
	}
	return &journey.Route{}
}

// stopKind takes a first word that says what kind of stop follows. An obstacle's word must stand alone.
func (a *args) stopKind() rules.StopKind {
	for _, kind := range rules.Values[rules.StopKind]() {
		if (kind == rules.Town || !kind.Halts() && len(a.words) == 1) && a.firstIs(kind.String()) {
			return kind
		}
	}
	return rules.Site
}

// describeStop takes what is at a stop: a town and its name, an obstacle and its figures, or any text.
func (a *args) describeStop(stop *rules.Stop) {
	stop.Kind = a.stopKind()
	switch stop.Kind {
	case rules.Site:
		stop.Text = a.prose()
	case rules.Town:
		// Players are told of a town, so a sentence that only begins with that word must not pass for one.
		isProse := len(a.words) > 3 || slices.ContainsFunc(a.words, func(w word) bool {
			return !w.quoted && strings.ContainsAny(w.text, ",;:")
		})
		stop.Text = a.name()
		if isProse {
			a.fail("Is that a town, which the players will see, or a secret stop? " +
				"Put the town's name, or the stop's whole text, in quotes.")
		}
	case rules.Crossing:
		stop.DC, stop.Feet = a.number("dc", minDC, maxDC, 10), a.number("feet", 0, maxFeet, 0)
	default:
		stop.DC, stop.Feet = a.number("dc", minDC, maxDC, 10), a.number("feet", 0, maxFeet, 10)
	}
	if stop.Kind.Halts() && stop.Text == "" {
		a.fail("That needs to say what is there.")
	}
}
