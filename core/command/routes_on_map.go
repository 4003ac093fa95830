package command

import (
	"regexp"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

var (
	// fromTo matches a way from one place to another. Its groups are the two ends, any places between, and the aim.
	fromTo = regexp.MustCompile(`(?i)^(?:from )?(.+?) to (.+?)(?: via (.+?))?(?: (safest|fastest))?$`)
	via    = regexp.MustCompile(`(?i),\s*| via `)
)

// findWay lays a course across the campaign's map. The way is what fromTo matched.
func (c *call) findWay(course *journey.Course, way []string) error {
	ruleset := c.game.Ruleset
	if !c.campaign.HasMap {
		return refusal.New("A route from place to place needs a map, and this campaign has none. Send one, " +
			"or give the legs.").
			Try(c.game.RouteExample())
	}
	land := c.wholeMap()
	var through []hexmap.Coord
	for _, place := range slices.Concat(way[1:2], via.Split(way[3], hexmap.MaxWaypoints), way[2:3]) {
		if place != "" {
			through = append(through, c.place(unquote(place)))
		}
	}
	if c.args.err != nil {
		return c.args.err.Try(action.FindRoute("0101", "0907"))
	}
	found, err := land.Way(through, ruleset, legCost(ruleset, names.Same(way[4], "safest")))
	if err != nil {
		return refusalFrom(err).Try(action.GMMap)
	}
	step := journey.StepOn(c.campaign.Land(), ruleset)
	for i := range found.Legs {
		found.Legs[i].Length = found.Legs[i].Length / rules.Unit * step
	}
	*course = journey.Course{Legs: found.Legs, Path: found.Path, Stops: townsOn(land, found.Path, step)}
	return nil
}

// legCost is the time that a hex takes or, for the safest way, the danger met in that time.
// The other of the two only breaks ties.
func legCost(ruleset *rules.Ruleset, safest bool) func(rules.Leg) float64 {
	return func(leg rules.Leg) float64 {
		time := ruleset.TimeOn(&leg)
		if safest {
			return time * (float64(leg.Danger) + 1e-4)
		}
		return time * (1 + 1e-6*float64(leg.Danger))
	}
}

// townsOn makes a stop of each town that a path passes between its ends.
func townsOn(land *hexmap.Map, path []hexmap.Coord, step rules.Distance) []rules.Stop {
	var towns []rules.Stop
	for i, at := range path[:len(path)-1] {
		if hex, _ := land.Hex(at); i > 0 && hex.Settlement == hexmap.Town && len(towns) < journey.MaxStops {
			name := (&atlas.Hex{Hex: hex}).Name()
			towns = append(towns, rules.Stop{At: rules.Distance(i) * step, Kind: rules.Town, Text: name,
				Unattended: land.Opening != nil})
		}
	}
	return towns
}
