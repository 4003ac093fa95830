package command

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

var (
	// routeLine parts a route's name from its way, at a colon or a new line.
	routeLine = regexp.MustCompile(`(?s)^\s*(` + quotedText + `|[^:\n]*?) *[:\n](.*)$`)
	// legBreak matches a comma or a "then" that comes before a length, and so parts two legs as a semicolon does.
	legBreak = regexp.MustCompile(`(?i)(?:,| then) +(\d)`)
)

// route finds a route by its name.
func (c *call) route(text string) *journey.Route {
	routes := c.world.Routes
	if i, ok := c.ref(text); ok && 0 <= i && i < len(routes) {
		return &routes[i]
	}
	var known []string
	for _, route := range routes {
		known = append(known, route.Name)
	}
	i, refused := pick(text, "route", known)
	if refused != nil {
		c.args.refuse(refused.AsSecret())
		return &journey.Route{}
	}
	return &routes[i]
}

func planRoute(c *call) error {
	example, m := c.game.RouteExample(), routeLine.FindStringSubmatch(strings.TrimSpace(c.request.rest))
	switch {
	case m != nil && strings.TrimSpace(m[2]) != "":
	case c.args.empty():
		return c.show(view.Routes)
	case c.args.nameThenOff():
		return c.apply(&journey.DropRoute{Name: c.route(strings.TrimSuffix(c.args.text(), ":")).Name})
	default:
		return refusal.New("A route is a name, a colon, and its legs.").Try(example)
	}
	c.args = args{}
	route := journey.Route{Name: c.args.limited(oneLine(unquote(m[1])), "A name", campaign.MaxNameLength)}
	if route.Name == "" || names.Same(route.Name, "back") {
		return refusal.New("A route needs a name of its own, before the colon.").Try(example)
	}
	if way := fromTo.FindStringSubmatch(oneLine(m[2])); way == nil {
		route.Legs = c.legs(m[2])
	} else if err := c.findWay(&route.Course, way); err != nil {
		return err
	}
	if refused := c.args.err; refused != nil && refused.Hint.IsZero() {
		refused.Hint = example
	}
	return c.applyLarge(&journey.PlanRoute{Route: route})
}

func (c *call) legs(text string) rules.Legs {
	var legs rules.Legs
	endsLeg := func(r rune) bool { return r == ';' || r == '\n' }
	for line := range strings.FieldsFuncSeq(legBreak.ReplaceAllString(text, ";$1"), endsLeg) {
		line = strings.TrimRight(strings.TrimSpace(line), ".,")
		if line == "" {
			continue
		}
		if len(legs) == journey.MaxLegs {
			c.args.fail("A route has at most %d legs.", journey.MaxLegs)
			break
		}
		c.args = parseArgs(line)
		legs = append(legs, c.leg())
		if refused := refusal.As(c.args.done()); refused != nil {
			refused.Reason = fmt.Sprintf("In leg %d, %s: %s", len(legs), phrase.Quote(line), refused.Reason)
			c.args = args{err: refused}
			break
		}
	}
	if len(legs) == 0 {
		c.args.fail("A route needs at least one leg.")
	}
	return legs
}

// leg takes a length, a terrain, and whatever differs from the terrain's usual figures.
func (c *call) leg() rules.Leg {
	a, ruleset := &c.args, c.game.Ruleset
	water, waterGiven := a.flag("water")
	if a.keyword("hexes") || a.keyword("hex") {
		c.require(!ruleset.InMiles, "measure a leg in miles")
	}
	if a.keyword("miles") || a.keyword("mile") {
		c.require(ruleset.InMiles, "measure a leg in hexes")
	}
	a.keyword("of")
	length, terrain := a.first(), a.first()
	if quantity.MatchString(terrain) {
		length, terrain = terrain, length
	}
	leg := ruleset.NewLeg(a.distance(length, "the length"), chooseAny[rules.Terrain](a, terrain, "terrain"))
	if leg.Length == 0 {
		a.fail("A leg must have some length.")
	}
	leg.Water = water
	leg.Danger = a.number("danger", 0, rules.MaxDanger, leg.Danger)
	if text, given := a.option("nav"); given && names.Same(text, "off") {
		leg.NavDC = rules.NoNav
	} else if given {
		leg.NavDC = a.whole(text, "nav", rules.MinLegDC, rules.MaxLegDC)
	}
	if text, given := a.option("top"); given {
		c.require(ruleset.CapsPace(), "have no top pace: use going= to slow a leg")
		leg.Top = choose(a, text, "pace", rules.Slow, rules.Normal, rules.Fast)
	}
	leg.ForageDC = a.number("forage", rules.MinLegDC, rules.MaxLegDC, leg.ForageDC)
	choice(a, "going", &leg.Going)
	choice(a, "climate", &leg.Climate)
	choice(a, "light", &leg.Light)
	choice(a, "obscured", &leg.Obscured)
	if text, given := a.option("cover"); given {
		c.require(ruleset.StealthSurprise, "take no account of cover")
		leg.Cover = chooseAny[rules.Cover](a, text, "kind of cover")
	}
	if waterGiven {
		c.require(ruleset.SharedStores, countsNoWater)
	}
	if text, given := a.option("table"); given {
		leg.Table = c.tableName(text)
	}
	return leg
}

func start(c *call) error {
	if len(c.args.words) == 1 && c.args.lastIs("back") {
		return c.do(c.turn.StartBack)
	}
	var route *journey.Route
	if text := c.args.text(); text != "" {
		route = c.route(text)
	}
	return c.do(func() error { return c.turn.Start(route) })
}

func move(c *call) error {
	typed := c.args.text()
	text := strings.ReplaceAll(typed, " ", "")
	if at, isHex := c.parseHex(text); isHex && c.world.Exploring != nil && c.campaign.Land().Hex(at).OnMap {
		return c.moveTo(text) // a hex's column may be below zero
	}
	if by, on := strings.CutPrefix(text, "+"); on {
		return c.apply(&journey.Move{By: c.args.distance(by, "the distance")})
	}
	if by, back := strings.CutPrefix(text, "-"); back {
		return c.apply(&journey.Move{By: -c.args.distance(by, "the distance")})
	}
	if c.world.Exploring != nil || c.campaign.HasMap && text != "" && (len(text) == 4 || !quantity.MatchString(text)) {
		return c.moveTo(typed)
	}
	return refusal.New("Say which way: + moves the party on, and - moves it back.")
}
