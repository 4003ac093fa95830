package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The limits of one expression.
const (
	MaxDice  = 1000
	MaxSides = 1_000_000

	// maxTotal bounds every intermediate result, so that no product overflows.
	maxTotal  = 1_000_000_000
	maxTerms  = 50
	maxDepth  = 20
	maxLength = 2000
)

// asciiSigns replaces typographic dashes and arithmetic signs with their ASCII forms.
var asciiSigns = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "×", "*", "÷", "/",
	"≤", "<=", "≥", ">=")

// annotation matches what other dice rollers allow around dice: an inline roll's brackets, a remark on a term as in
// 1d8[fire], and a comment.
var annotation = regexp.MustCompile(`^\s*\[\[(?:/r(?:oll)? )?|\]\]\s*$|\[[\pL ]*\]|\s#.*`)

var advantageWords = []string{"adv", "advantage", "dis", "disadvantage"}

// Parse reads dice notation: numbers and dice (2d6, d%), with + - × / and
// brackets; kh, kl, dh and dl to keep or drop the highest or lowest; ro to
// reroll once; min and max to limit a face; and a last
// word adv or dis for the d20. An error is a sentence for whoever typed it.
func Parse(text string) (Expr, error) {
	if len(text) > maxLength {
		return Expr{}, errors.New("That is too long for one roll.")
	}
	words := strings.Fields(annotation.ReplaceAllString(asciiSigns.Replace(strings.ToLower(text)), " "))
	var p parser
	if last := len(words) - 1; last > 0 && slices.Contains(advantageWords, words[last]) {
		p.advantage, words = words[last], words[:last]
	}
	p.rest = strings.Join(words, " ")
	if !strings.ContainsAny(p.rest, "0123456789%") && p.rest != "d" {
		return Expr{}, errors.New("There are no dice in that. Write them like 2d6+3.")
	}
	root, err := p.sum()
	switch {
	case err != nil:
		return Expr{}, err
	case p.rest != "":
		return Expr{}, p.unexpected()
	case p.advantage != "":
		return Expr{}, errors.New("Advantage and disadvantage need a single d20, as in 1d20+5 adv.")
	}
	return Expr{root: root}, nil
}

// MustParse is [Parse] for notation that is known to be right.
func MustParse(text string) Expr {
	e, err := Parse(text)
	if err != nil {
		panic(fmt.Sprintf("dice: %q: %v", text, err))
	}
	return e
}

type parser struct {
	rest         string
	advantage    string // one of advantageWords, until it is applied to a d20
	terms, depth int
}

// peek returns the next byte, or "" at the end.
func (p *parser) peek() string { return p.rest[:min(1, len(p.rest))] }

func (p *parser) skip(n int) { p.rest = p.rest[n:] }

func (p *parser) skipSpace() { p.rest = strings.TrimPrefix(p.rest, " ") }

// digits consumes a whole number. One that is too large reads as maxTotal + 1.
func (p *parser) digits() (n int, ok bool) {
	after := strings.TrimLeft(p.rest, "0123456789")
	read := p.rest[:len(p.rest)-len(after)]
	p.rest = after
	n, _ = strconv.Atoi(read) // clamps on overflow
	return min(n, maxTotal+1), read != ""
}

var (
	sumOperators     = map[string]operator{"+": add, "-": subtract}
	productOperators = map[string]operator{"*": multiply, "x": multiply, "/": divide}
)

func (p *parser) sum() (*node, error) { return p.chain(p.product, sumOperators) }

func (p *parser) product() (*node, error) { return p.chain(p.signed, productOperators) }

// chain reads operands that are joined, left to right, by operators of equal precedence.
func (p *parser) chain(operand func() (*node, error), operators map[string]operator) (*node, error) {
	left, err := operand()
	for err == nil {
		p.skipSpace()
		op, ok := operators[p.peek()]
		if !ok {
			break
		}
		p.skip(1)
		var right *node
		right, err = operand()
		if err == nil {
			left, err = join(left, op, right)
		}
	}
	return left, err
}

func (p *parser) signed() (*node, error) {
	unsigned := strings.TrimLeft(p.rest, "+- ")
	negative := strings.Count(strings.TrimSuffix(p.rest, unsigned), "-")%2 == 1
	p.rest = unsigned
	n, err := p.term()
	switch {
	case err != nil || !negative:
		return n, err
	case n.op == negate:
		return n.right, nil
	}
	return &node{op: negate, right: n, min: -n.max, max: -n.min, count: n.count}, nil
}

func (p *parser) term() (*node, error) {
	if p.peek() == "(" {
		return p.bracket()
	}
	p.terms++
	if p.terms > maxTerms {
		return nil, fmt.Errorf("A roll can have at most %d parts.", maxTerms)
	}
	n, counted := p.digits()
	switch {
	case p.peek() == "d":
		p.skip(1)
		if !counted {
			n = 1
		}
		return p.pool(n)
	case !counted:
		return nil, p.unexpected()
	case n > maxTotal:
		return nil, errTooLarge
	}
	return &node{op: number, min: int64(n), max: int64(n)}, nil
}

func (p *parser) bracket() (*node, error) {
	p.skip(1)
	p.depth++
	if p.depth > maxDepth {
		return nil, fmt.Errorf("Brackets can go at most %d deep.", maxDepth)
	}
	n, err := p.sum()
	p.depth--
	switch {
	case err != nil:
		return nil, err
	case p.peek() == ")":
		p.skip(1)
		return n, nil
	case p.rest == "":
		return nil, errors.New("A bracket is opened and never closed.")
	}
	return nil, p.unexpected()
}

// pool reads what follows the d.
func (p *parser) pool(count int) (*node, error) {
	sides, ok := p.digits()
	if !ok && p.peek() == "%" {
		p.skip(1)
		sides, ok = 100, true
	}
	switch {
	case !ok:
		return nil, errors.New("A die needs its number of sides straight after the d, as in 2d6.")
	case sides < 1:
		return nil, errors.New("A die needs at least one side.")
	case sides > MaxSides:
		return nil, errors.New("A die can have at most a million sides.")
	case count < 1:
		return nil, fmt.Errorf("Roll at least one die, as in 1d%d.", sides)
	case count > MaxDice:
		return nil, errTooMany
	}
	n := &node{op: pool, count: count, sides: sides, keep: count}
	if err := p.modifiers(n); err != nil {
		return nil, err
	}
	if p.advantage != "" && count == 1 && sides == 20 {
		n.count, n.lowest, p.advantage = 2, strings.HasPrefix(p.advantage, "dis"), ""
	}
	n.min, n.max = int64(n.keep)*int64(n.faces.limit(1)), int64(n.keep)*int64(n.faces.limit(sides))
	return n, nil
}

var (
	errTooMany  = errors.New("One roll can throw at most 1,000 dice.")
	errTooLarge = errors.New("That could come to more than a billion, which is too much to roll.")
)

// join applies an operator. The operands are independent, so the bounds of the
// result are among the four pairings of theirs.
func join(left *node, op operator, right *node) (*node, error) {
	switch {
	case op == add && right.op == negate:
		op, right = subtract, right.right
	case op == subtract && right.op == negate:
		op, right = add, right.right
	case op == divide && right.min <= 0 && right.max >= 0:
		return nil, errors.New("That could divide by zero.")
	}
	a, b := op.apply(left.min, right.min), op.apply(left.min, right.max)
	c, d := op.apply(left.max, right.min), op.apply(left.max, right.max)
	n := &node{op: op, left: left, right: right, count: left.count + right.count}
	n.min, n.max = min(a, b, c, d), max(a, b, c, d)
	switch {
	case n.count > MaxDice:
		return nil, errTooMany
	case n.max > maxTotal || n.min < -maxTotal:
		return nil, errTooLarge
	}
	return n, nil
}

// unexpected says why what comes next cannot be read.
func (p *parser) unexpected() error {
	if p.rest == "" {
		return errors.New("That ends in a sign with nothing after it.")
	}
	switch c := p.rest[0]; {
	case c == '.' || c == ',':
		return errors.New("Dice take whole numbers, with no point or comma.")
	case c == '@':
		return errors.New("A reference to a sheet (with @) cannot be looked up here. Write the number itself.")
	case c == '!':
		return errors.New("Exploding dice have no greatest roll, and are not rolled here.")
	case c == ')':
		return errors.New("A closing bracket is out of place.")
	case c == '(' || '0' <= c && c <= '9':
		return fmt.Errorf("A sign is missing before “%.20s”. Put +, - or × there.", p.rest)
	}
	return fmt.Errorf("“%.20s” cannot be read as dice. Write them like 2d6+3, 4d6kh3 or 1d20+5 adv.", p.rest)
}
