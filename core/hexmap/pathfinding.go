package hexmap

import (
	"fmt"
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// MaxWaypoints is the most waypoints that [Map.Way] accepts, counting the start and the end.
const MaxWaypoints = 20

// Way is a path across a map, and the ground that it covers.
type Way struct {
	// Path begins with the start.
	Path []Coord
	// Legs have one unit for each step of the path.
	Legs rules.Legs
}

// Way finds the cheapest path by land through the waypoints, in their order. cost prices entering a hex, given as
// a leg of one unit. Of two paths that cost the same it takes the shorter, and the result is deterministic.
func (m *Map) Way(through []Coord, ruleset *rules.Ruleset, cost func(rules.Leg) float64) (Way, error) {
	if err := m.checkWaypoints(through); err != nil {
		return Way{}, err
	}
	search := Search{Step: m.step, Costs: NewCosts(ruleset, cost), Limit: m.Len()}
	search.Estimate = slices.Min(search.Costs)
	way := Way{Path: []Coord{through[0]}}
	for i, to := range through[1:] {
		path := search.Path(through[i], to)
		if path == nil {
			return Way{}, fmt.Errorf("There is no way by land from %s to %s: "+
				"water or the edge of the map lies between.", through[i], to)
		}
		for j, at := range path[1:] {
			terrain, _ := m.step(path[j], path[j].DirectionOf(at))
			way.Path, way.Legs = append(way.Path, at), way.Legs.Then(ruleset.NewLeg(rules.Unit, terrain))
		}
	}
	if len(way.Legs) == 0 {
		return Way{}, fmt.Errorf("That route starts and ends at %s, and goes nowhere. "+
			"Give another hex to go to, or by.", through[0])
	}
	return way, nil
}

func (m *Map) checkWaypoints(through []Coord) error {
	if len(through) < 2 || len(through) > MaxWaypoints {
		return fmt.Errorf("A route across the map has a start, an end, and at most %d hexes to go by.",
			MaxWaypoints-2)
	}
	for _, at := range through {
		hex, ok := m.Hex(at)
		if !ok {
			return m.OffMapError(at)
		}
		if err := hex.CheckDry(); err != nil {
			return err
		}
	}
	return nil
}

func (m *Map) step(from Coord, d Direction) (rules.Terrain, bool) {
	hex, ok := m.Hex(from.Next(d))
	return hex.TerrainFrom(m.Roads[from], d), ok && !hex.Water
}

// TerrainFrom is the ground of a step in some direction into the hex, from a hex that has the given roads.
func (h Hex) TerrainFrom(roads Sides, d Direction) rules.Terrain {
	if roads.Has(int(d)) {
		return rules.Road
	}
	return h.Terrain
}
