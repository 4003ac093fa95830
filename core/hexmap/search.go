package hexmap

import (
	"cmp"
	"container/heap"
	"math"
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// Costs has the price of a step for each terrain. They are whole numbers, so that equal sums compare equal.
type Costs []int64

// NewCosts prices a step of each terrain, given as a leg of one unit.
// Each costs a very little more than cost says, so that of two equal paths the shorter is the cheaper.
func NewCosts(ruleset *rules.Ruleset, cost func(rules.Leg) float64) Costs {
	costs := make(Costs, len(ruleset.UsualLegs))
	for terrain := range costs {
		leg := ruleset.NewLeg(rules.Unit, rules.Terrain(terrain))
		costs[terrain] = 1 + int64(math.Round(1e10*max(0, cost(leg))))
	}
	return costs
}

// Search finds the cheapest path between two hexes, by the A* algorithm.
type Search struct {
	// Step gives the terrain of a step, and reports whether it can be taken.
	Step  func(from Coord, d Direction) (rules.Terrain, bool)
	Costs Costs
	// Estimate is the least that a step is expected to cost.
	Estimate int64
	// Limit is the most hexes to look out from before giving up.
	Limit int
}

// reached is the cheapest way to a hex that has been found so far.
type reached struct {
	cost int64
	from Coord
}

// Path returns a path that begins with from, or nil if there is none. Of equal paths it takes a straight one.
func (s *Search) Path(from, to Coord) []Coord {
	best := map[Coord]reached{from: {}}
	open := append(make(candidates, 0, 16), candidate{at: from})
	for looked := 0; len(open) > 0 && looked <= s.Limit; {
		here := open.pop()
		if here.cost > best[here.at].cost {
			continue
		}
		if here.at == to {
			return retrace(best, from, to)
		}
		looked++
		for d, next := range here.at.Neighbours() {
			terrain, passable := s.Step(here.at, Direction(d))
			cost := here.cost + s.Costs[terrain]
			if earlier, seen := best[next]; !passable || seen && earlier.cost <= cost {
				continue
			}
			best[next] = reached{cost, here.at}
			east, south := next.Offset(to)
			open.push(candidate{next, cost, cost + s.Estimate*int64(next.Steps(to)), 3*east*east + south*south})
		}
	}
	return nil
}

func retrace(best map[Coord]reached, from, to Coord) []Coord {
	path := []Coord{to}
	for to != from {
		to = best[to].from
		path = append(path, to)
	}
	slices.Reverse(path)
	return path
}

// candidate is a hex to look out from.
type candidate struct {
	at Coord
	// cost is that of getting to the hex, and total adds an estimate of the rest.
	cost, total int64
	// gap grows with the distance to the goal as the crow flies.
	gap int
}

// candidates is a heap, with the most promising first.
type candidates []candidate

// push and pop do what heap.Push and heap.Pop do, without allocating for each candidate.
func (c *candidates) push(next candidate) {
	*c = append(*c, next)
	heap.Fix(c, len(*c)-1)
}

func (c *candidates) pop() candidate {
	first := (*c)[0]
	heap.Pop(c)
	return first
}

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c *candidates) Push(any)     {}

func (c candidates) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(c[i].total, c[j].total), cmp.Compare(c[i].gap, c[j].gap)) < 0
}

func (c *candidates) Pop() any {
	*c = (*c)[:len(*c)-1]
	return nil
}
