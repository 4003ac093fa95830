package dice

// maxOddsTotals is the most totals that Odds computes, which is enough for the largest wandering table.
const maxOddsTotals = 2000

// Odds is the exact chance of each total, for sums and differences of plain
// dice and numbers. It is nil for anything else, and for anything large.
func (e Expr) Odds() map[int]float64 {
	if e.IsZero() || e.Max()-e.Min() >= maxOddsTotals || e.Count() > 100 || !e.root.isAdditive() {
		return nil
	}
	odds := make(map[int]float64)
	for offset, chance := range e.root.convolve([]float64{1}) {
		odds[e.Min()+offset] = chance
	}
	return odds
}

func (n *node) isAdditive() bool {
	if n == nil {
		return true
	}
	return n.op != multiply && n.op != divide && (n.op != pool || n.keep == n.count) &&
		n.faces == faceRule{} &&
		n.left.isAdditive() && n.right.isAdditive()
}

// convolve adds a node's dice to a distribution, in which chances[i] is the chance of the minimum total plus i. A
// die is symmetrical, so subtracting it gives the same shape as adding it.
func (n *node) convolve(chances []float64) []float64 {
	if n == nil {
		return chances
	}
	if n.op != pool {
		return n.right.convolve(n.left.convolve(chances))
	}
	for range n.count {
		wider := make([]float64, len(chances)+n.sides-1)
		for total, chance := range chances {
			for face := range n.sides {
				wider[total+face] += chance / float64(n.sides)
			}
		}
		chances = wider
	}
	return chances
}
