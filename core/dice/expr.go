package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Expr is parsed dice notation, such as 1d20+5. It is immutable, so copies are safe to share. The zero value has
// no dice and totals 0.
type Expr struct {
	_    [0]func() // Forbids ==, which would compare pointers. Use Equal.
	root *node
}

type operator uint8

const (
	number operator = iota
	pool
	negate
	add
	subtract
	multiply
	divide
)

func (o operator) sign() string {
	return [...]string{negate: "-", add: "+", subtract: "-", multiply: "×", divide: "/"}[o]
}

// precedence is higher for an operator that binds more tightly.
func (o operator) precedence() int {
	return [...]int{add: 1, subtract: 1, multiply: 2, divide: 2, negate: 3, number: 4, pool: 4}[o]
}

// apply does the arithmetic. Division rounds down, as it does everywhere in the game.
func (o operator) apply(a, b int64) int64 {
	switch o {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// node is a number, a pool of like dice, or an operator with its operands.
type node struct {
	op          operator
	left, right *node // negate has only a right
	// min and max bound the total. For a number, both are its value.
	min, max int64
	// count is the number of dice in this node and its operands.
	count int
	// A pool totals its highest keep dice, or its lowest if lowest is set.
	sides, keep int
	lowest      bool
	faces       faceRule
}

// IsZero reports whether the expression is empty.
func (e Expr) IsZero() bool { return e.root == nil }

// Equal reports whether two expressions are written alike.
func (e Expr) Equal(other Expr) bool { return e.String() == other.String() }

var zeroNode = &node{op: number}

func (e Expr) tree() *node {
	if e.IsZero() {
		return zeroNode
	}
	return e.root
}

// Min is the least total that can be rolled.
func (e Expr) Min() int { return int(e.tree().min) }

// Max is the greatest total that can be rolled.
func (e Expr) Max() int { return int(e.tree().max) }

// Count is the number of dice thrown, kept or not.
func (e Expr) Count() int { return e.tree().count }

// String is the canonical notation, which [Parse] reads back.
func (e Expr) String() string {
	if e.IsZero() {
		return ""
	}
	p := printer{pool: (*node).notation}
	p.print(e.root, 0)
	return p.String()
}

// MarshalText writes the canonical notation.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads notation, and takes an empty text for no dice.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*e = Expr{}
		return nil
	}
	*e, err = Parse(string(text))
	return err
}

func (n *node) notation() string {
	plain := strconv.Itoa(n.count) + "d" + strconv.Itoa(n.sides) + n.faces.notation()
	switch {
	case n.keep == n.count:
		return plain
	case n.lowest:
		return fmt.Sprintf("%skl%d", plain, n.keep)
	}
	return fmt.Sprintf("%skh%d", plain, n.keep)
}

// printer writes an expression with only the brackets that it needs.
type printer struct {
	strings.Builder
	gap  string             // written on each side of an operator
	pool func(*node) string // formats a pool of dice
}

func (p *printer) print(n *node, precedence int) {
	if n.op.precedence() < precedence {
		p.WriteString("(")
		defer p.WriteString(")")
	}
	switch n.op {
	case number:
		p.WriteString(strconv.FormatInt(n.min, 10))
	case pool:
		p.WriteString(p.pool(n))
	case negate:
		p.WriteString(n.op.sign())
		p.print(n.right, n.op.precedence())
	default:
		p.print(n.left, n.op.precedence())
		p.WriteString(p.gap + n.op.sign() + p.gap)
		p.print(n.right, n.op.precedence()+1)
	}
}
