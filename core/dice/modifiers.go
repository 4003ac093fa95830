package dice

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// faceRule is what happens to each die of a pool before any is kept or dropped. Zero means no rule.
type faceRule struct {
	// A face from rerollFrom to rerollTo is thrown again, once.
	rerollFrom, rerollTo int
	// A face counts as at least floor and at most ceiling.
	floor, ceiling int
}

func (f faceRule) rerolls(face int) bool { return f.rerollFrom <= face && face <= f.rerollTo }

func (f faceRule) limit(face int) int { return min(max(face, f.floor), cmp.Or(f.ceiling, MaxSides)) }

func (f faceRule) notation() (text string) {
	switch {
	case f.rerollTo == 0:
	case f.rerollFrom == f.rerollTo:
		text = "ro" + strconv.Itoa(f.rerollTo)
	case f.rerollFrom == 1:
		text = "ro<" + strconv.Itoa(f.rerollTo+1)
	default:
		text = "ro>" + strconv.Itoa(f.rerollFrom-1)
	}
	if f.floor > 0 {
		text += "min" + strconv.Itoa(f.floor)
	}
	if f.ceiling > 0 {
		text += "max" + strconv.Itoa(f.ceiling)
	}
	return text
}

// modifier matches one suffix of a pool. The groups are a keep or a drop, a reroll with its comparison, and a limit.
var modifier = regexp.MustCompile(`^(?:([kdp][hl]|[kd]\d)|(r[or]?)([<>]?=?)\d|(min?|max?)\d)`)

// modifiers reads a pool's suffixes, in any order. Each kind may be given once.
func (p *parser) modifiers(n *node) error {
	for kept := false; ; {
		var err error
		switch m := modifier.FindStringSubmatch(p.rest); {
		case m == nil:
			return nil
		case m[1] != "" && kept:
			return errors.New("Dice can be kept or dropped only once, as in 4d6kh3.")
		case m[1] != "":
			kept, err = true, p.keep(n, strings.TrimRight(m[1], "0123456789"))
		case m[2] != "":
			err = p.reroll(n, m[2], m[3])
		default:
			err = p.limit(n, m[4])
		}
		if err != nil {
			return err
		}
	}
}

// keep reads a suffix that keeps (k) or drops (d, p) some dice. Alone, k keeps the highest and d drops the lowest.
func (p *parser) keep(n *node, suffix string) error {
	p.skip(len(suffix))
	some, ok := p.digits()
	if !ok {
		some = 1
	}
	n.keep, n.lowest = some, suffix == "kl" || suffix == "dh" || suffix == "ph"
	if suffix[0] != 'k' {
		n.keep = n.count - some
	}
	switch {
	case n.keep > n.count:
		return errors.New("That keeps more dice than it rolls.")
	case n.keep < 1:
		return errors.New("That leaves no die to count.")
	}
	return nil
}

func (p *parser) reroll(n *node, suffix, comparison string) error {
	if suffix == "rr" || n.faces.rerollTo > 0 {
		return errors.New("A die is rerolled only once here, as in 2d6ro<3.")
	}
	p.skip(len(suffix) + len(comparison))
	face, _ := p.digits()
	from, to := face, face
	switch comparison {
	case "<":
		from, to = 1, face-1
	case "<=":
		from = 1
	case ">":
		from, to = face+1, n.sides
	case ">=":
		to = n.sides
	}
	n.faces.rerollFrom, n.faces.rerollTo = max(from, 1), min(to, n.sides)
	if n.faces.rerollFrom > n.faces.rerollTo {
		return errors.New("That rerolls no face of the die. To reroll a 1 or a 2, write 2d6ro<3.")
	}
	return nil
}

func (p *parser) limit(n *node, suffix string) error {
	p.skip(len(suffix))
	face, _ := p.digits()
	bound := &n.faces.ceiling
	if strings.HasPrefix(suffix, "mi") {
		bound = &n.faces.floor
	}
	repeated := *bound != 0
	*bound = face
	if repeated || face < 1 || face > n.sides || n.faces.floor > cmp.Or(n.faces.ceiling, n.sides) {
		return errors.New("A die takes one least and one greatest face from among its own, as in 1d20min10.")
	}
	return nil
}
