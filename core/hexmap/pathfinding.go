package hexmap

import (
	"container/heap"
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
	var costs []float64
	for _, terrain := range rules.Values[rules.Terrain]() {
		costs = append(costs, max(0, cost(ruleset.NewLeg(rules.Unit, terrain))))
	}
	way := Way{Path: []Coord{through[0]}}
	for i, to := range through[1:] {
		steps, ok := m.search(through[i], to, costs)
		if !ok {
			return Way{}, fmt.Errorf("There is no way by land from %s to %s: "+
				"water or the edge of the map lies between.", through[i], to)
		}
		for _, s := range steps {
			way.add(m.Hexes[s.hex].At, ruleset.NewLeg(rules.Unit, s.terrain))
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
			return m.offMapError(at)
		}
		if hex.Water {
			return fmt.Errorf("Hex %s is water, and the party travels by land. Choose a hex on the shore.", at)
		}
	}
	return nil
}

func (w *Way) add(at Coord, leg rules.Leg) {
	w.Path = append(w.Path, at)
	if last := len(w.Legs) - 1; last >= 0 && w.Legs[last].Terrain == leg.Terrain {
		w.Legs[last].Length += rules.Unit
		return
	}
	w.Legs = append(w.Legs, leg)
}

// step is a move between two hexes, given by their indexes. cost and length are totals from the start of the path.
type step struct {
	cost      float64
	length    int
	hex, from int
	terrain   rules.Terrain
}

func (s step) less(other step) bool {
	if s.cost != other.cost {
		return s.cost < other.cost
	}
	return s.length < other.length
}

// search is Dijkstra's algorithm. It returns the steps after the start.
func (m *Map) search(from, to Coord, costs []float64) ([]step, bool) {
	start, _ := m.index(from)
	best := make([]step, m.Len())
	open := &stepHeap{{hex: start}}
	for open.Len() > 0 {
		here := heap.Pop(open).(step)
		if best[here.hex].less(here) {
			continue
		}
		at := m.Hexes[here.hex].At
		if at == to {
			return retrace(best, here), true
		}
		roads := m.Roads[at]
		for side, neighbour := range at.Neighbours() {
			i, ok := m.index(neighbour)
			if !ok || i == start || m.Hexes[i].Water {
				continue
			}
			terrain := m.Hexes[i].Terrain
			if roads.Has(side) {
				terrain = rules.Road
			}
			next := step{here.cost + costs[terrain], here.length + 1, i, here.hex, terrain}
			if unseen := best[i].length == 0; unseen || next.less(best[i]) {
				best[i] = next
				heap.Push(open, next)
			}
		}
	}
	return nil, false
}

func retrace(best []step, last step) []step {
	var steps []step
	for ; last.length > 0; last = best[last.from] {
		steps = append(steps, last)
	}
	slices.Reverse(steps)
	return steps
}

// stepHeap is a heap of steps, the cheapest first.
type stepHeap []step

func (f stepHeap) Len() int           { return len(f) }
func (f stepHeap) Less(i, j int) bool { return f[i].less(f[j]) }
func (f stepHeap) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *stepHeap) Push(s any)        { *f = append(*f, s.(step)) }

func (f *stepHeap) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
