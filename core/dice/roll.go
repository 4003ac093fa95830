package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Result is a roll's total and the faces that made it.
type Result struct {
	Total int `json:"total"`
	// Faces has every face in the order thrown. Dropped marks, for each,
	// whether it was left out of the total.
	Faces   []int  `json:"faces,omitempty"`
	Dropped []bool `json:"dropped,omitempty"`
	// Replaced has, by place in Faces, the face first thrown where a reroll or a limit took its place.
	Replaced map[int]int `json:"replaced,omitempty"`
}

// Roll throws the dice from left to right. throw gives a face from 1 to sides.
func (e Expr) Roll(throw func(sides int) int) Result {
	r := Result{Faces: make([]int, 0, e.Count()), Dropped: make([]bool, e.Count())}
	r.Total = int(e.tree().roll(throw, &r))
	return r
}

// Sum is the total that [Expr.Roll] would give, without recording the faces.
func (e Expr) Sum(throw func(sides int) int) int { return int(e.tree().roll(throw, nil)) }

// roll totals a node, and adds its faces to the record if there is one.
func (n *node) roll(throw func(sides int) int, record *Result) int64 {
	switch n.op {
	case number:
		return n.min
	case pool:
		return n.rollPool(throw, record)
	case negate:
		return -n.right.roll(throw, record)
	}
	left := n.left.roll(throw, record)
	return n.op.apply(left, n.right.roll(throw, record))
}

func (n *node) rollPool(throw func(sides int) int, record *Result) (total int64) {
	type die struct{ face, index int }
	thrown := make([]die, 0, 20) // 20d6, the most falling damage, needs no allocation.
	for range n.count {
		first := throw(n.sides)
		d, rerolled := die{face: first}, n.faces.rerolls(first)
		if rerolled {
			d.face = throw(n.sides)
		}
		d.face = n.faces.limit(d.face)
		if record != nil {
			d.index, record.Faces = len(record.Faces), append(record.Faces, d.face)
			if rerolled || d.face != first {
				record.replace(d.index, first)
			}
		}
		thrown = append(thrown, d)
	}
	if n.keep < n.count {
		slices.SortStableFunc(thrown, func(a, b die) int {
			if n.lowest {
				return a.face - b.face
			}
			return b.face - a.face
		})
	}
	for i, d := range thrown {
		if i < n.keep {
			total += int64(d.face)
		} else if record != nil {
			record.Dropped[d.index] = true
		}
	}
	return total
}

func (r *Result) replace(index, first int) {
	if r.Replaced == nil {
		r.Replaced = make(map[int]int)
	}
	r.Replaced[index] = first
}

// maxShownFaces is the most faces of one pool that Show lists, so that a roll fits on a phone's screen.
const maxShownFaces = 30

// Show writes the expression with a roll's faces in place of its dice, and dropped faces in round brackets:
// "[14, (3)] + 5". If the roll has a different number of dice, it writes only the total.
func (e Expr) Show(r Result) string {
	if len(r.Faces) != e.Count() {
		return strconv.Itoa(r.Total)
	}
	next := 0
	p := printer{gap: " ", pool: func(n *node) string {
		var faces []string
		for i := next; i < next+min(n.count, maxShownFaces); i++ {
			face := strconv.Itoa(r.Faces[i])
			if first, ok := r.Replaced[i]; ok {
				face = strconv.Itoa(first) + "→" + face
			}
			if i < len(r.Dropped) && r.Dropped[i] {
				face = "(" + face + ")"
			}
			faces = append(faces, face)
		}
		if n.count > maxShownFaces {
			faces = append(faces, fmt.Sprintf("and %d more", n.count-maxShownFaces))
		}
		next += n.count
		return "[" + strings.Join(faces, ", ") + "]"
	}}
	p.print(e.tree(), 0)
	return p.String()
}
