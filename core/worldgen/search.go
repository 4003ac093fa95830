package worldgen

import (
	"container/heap"
	"iter"
)

// path is a way across the cells, held by its last cell.
type path struct {
	*cell
	// previous is nil at the start.
	previous *path
	cost     int
}

// impassable is the cost of a step that cannot be taken.
const impassable = -1

// search is Dijkstra's algorithm. It yields the cheapest path to each cell from any of the starts, the cheapest
// first. Unlike [hexmap.Map.Way] it can cross water, and a caller that stops early pays only for the cells nearby.
func search(starts []*cell, stepCost func(from *path, to *cell) int) iter.Seq[*path] {
	return func(yield func(*path) bool) {
		best := map[*cell]*path{}
		var open pathHeap
		for _, c := range starts {
			best[c] = &path{cell: c}
			heap.Push(&open, best[c])
		}
		for open.Len() > 0 {
			here := heap.Pop(&open).(*path)
			if best[here.cell] != here {
				continue
			}
			if !yield(here) {
				return
			}
			for _, next := range here.neighbours {
				cost, known := stepCost(here, next), best[next]
				if cost != impassable && (known == nil || here.cost+cost < known.cost) {
					best[next] = &path{next, here, here.cost + cost}
					heap.Push(&open, best[next])
				}
			}
		}
	}
}

// onFoot is a cost for [search] that counts hexes of land.
func onFoot(_ *path, to *cell) int {
	if to.Water {
		return impassable
	}
	return 1
}

// pathHeap is a heap of paths, the cheapest first.
type pathHeap []*path

func (h pathHeap) Len() int           { return len(h) }
func (h pathHeap) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h pathHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *pathHeap) Push(p any)        { *h = append(*h, p.(*path)) }

func (h *pathHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
