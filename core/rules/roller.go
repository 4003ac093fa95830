package rules

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/dice"
)

// Roll is the record of a roll that was made.
type Roll struct {
	Label
	Circumstances
	// By is the character who rolled, where the label does not say.
	By ID `json:"by,omitzero"`
	// Dice is the dice in notation, for anything but a check.
	Dice  string `json:"dice,omitzero"`
	Faces []int  `json:"faces,omitzero"`
	// Extra is the faces of dice that bonuses added; those taken away are negative.
	Extra   []int `json:"extra,omitzero"`
	Bonus   int   `json:"bonus,omitzero"`
	Total   int   `json:"total,omitzero"`
	DC      int   `json:"dc,omitzero"`
	Success bool  `json:"success,omitzero"`
	Ruled   bool  `json:"ruled,omitzero"`
	// Features are those that changed what the d20 counted as.
	Features Set[Feature] `json:"features,omitzero"`
	// FirstTotal is the total that failed, if inspiration had the check thrown again.
	FirstTotal *int `json:"first_total,omitzero"`
}

// Roller is the character who made the roll, if one did.
func (r *Roll) Roller() ID { return cmp.Or(r.By, r.Who) }

// SavedBy returns the features without which the roll would have failed.
func (r *Roll) SavedBy() Set[Feature] {
	if r.Features == 0 || !r.Success || r.Ruled || len(r.Faces) == 0 {
		return 0
	}
	best, counted := slices.Max(r.Faces), (&Check{Features: r.Features}).leastFace()
	switch {
	case best < counted && r.Total-counted+best < r.DC:
		return r.Features & leastFaces
	case len(r.Faces) == 1 && r.Total-best+1 < r.DC:
		return r.Features & oneRerollers
	}
	return 0
}

// Roller makes one day's rolls, obeys the rulings on them, and keeps the record.
type Roller struct {
	Source  dice.Source
	Day     uint32
	Rulings []Ruling
	// Quiet keeps no record, which is what makes sampling cheap.
	Quiet bool
	Rolls []Roll
}

// checkResult is what the rules need to know of a check that was rolled.
type checkResult struct {
	total   int
	success bool
	verdict Verdict
	// inspired is set if inspiration was spent.
	inspired bool
}

// activeRoll is one roll under way.
type activeRoll struct {
	source dice.Source
	key    dice.Key
	ruling Ruling
	ruled  bool
	// features are those that have acted on it.
	features Set[Feature]
}

// nightKey is the bit that sets the dice of a night's roll apart from those of the day's.
const nightKey = 1 << 7

func (r *Roller) begin(label Label) *activeRoll {
	t := &activeRoll{source: r.Source,
		key: dice.Key{Day: r.Day, Roll: uint8(label.Kind), Who: uint16(label.Who), Nth: label.Nth}}
	if label.Night {
		t.key.Roll |= nightKey
	}
	for i := range r.Rulings {
		if r.Rulings[i].Label.Covers(label) {
			t.ruling, t.ruled = r.Rulings[i], true
			t.key.Reroll = t.ruling.Rerolls
		}
	}
	return t
}

func (t *activeRoll) next(sides int) int {
	face := t.source.Face(t.key, sides)
	t.key.Die++
	return face
}

// ruledOr is the face that the GM has called, or else the next die.
func (t *activeRoll) ruledOr(sides int) int {
	if t.ruling.Face != nil {
		return *t.ruling.Face
	}
	return t.next(sides)
}

// secondThrow sets the key of a d20 that is thrown again apart from those of all other dice.
const secondThrow = 1 << 15

// d20 is one of a check's dice. A face that the GM has called is never thrown again.
func (t *activeRoll) d20(c *Check) int {
	face := t.ruledOr(20)
	if face != 1 || c.Features&oneRerollers == 0 || t.ruling.Face != nil {
		return face
	}
	again := t.key
	again.Die = (again.Die - 1) | secondThrow
	t.features |= c.Features & oneRerollers
	return t.source.Face(again, 20)
}

func (t *activeRoll) judge(success bool) bool {
	if t.ruling.Verdict != AsRolled {
		return t.ruling.Verdict == Success
	}
	return success
}

// firstExtraDie is where a bonus's dice start. The two before it are the d20s,
// which always exist, so that gaining advantage moves no other die.
const firstExtraDie = 2

// extra rolls the bonuses' dice, and gives their faces if there is a record to keep.
func (r *Roller) extra(t *activeRoll, bonuses []*Bonus) (total int, faces []int) {
	t.key.Die = firstExtraDie
	for _, b := range bonuses {
		total += b.signed(b.Dice.Sum(func(sides int) int {
			face := t.next(sides)
			if !r.Quiet {
				faces = append(faces, b.signed(face))
			}
			return face
		}))
	}
	return total, faces
}

// Check rolls a check and reports whether it succeeded.
func (r *Roller) Check(c *Check) bool { return r.check(c, 0).success }

// inspiredThrow sets the dice of a check that inspiration has thrown again apart from those of any reroll.
const inspiredThrow = 1 << 15

// check spends no inspiration on a face that the GM has called, nor where their verdict goes against the second throw.
func (r *Roller) check(c *Check, by ID) checkResult {
	t := r.begin(c.Label)
	first := r.throw(t, c, by)
	if !c.Inspired || first.total >= c.DC || c.AutoFail != 0 || t.ruling.Face != nil {
		return first
	}
	t = r.begin(c.Label)
	t.key.Reroll ^= inspiredThrow
	again := Roller{Quiet: r.Quiet}
	second := again.throw(t, c, by)
	if second.success != (second.total >= c.DC) {
		return first
	}
	if !r.Quiet {
		again.Rolls[0].FirstTotal = new(first.total)
		r.Rolls[len(r.Rolls)-1] = again.Rolls[0]
	}
	second.inspired = true
	return second
}

func (r *Roller) throw(t *activeRoll, c *Check, by ID) checkResult {
	var d20s [2]int
	var thrown, total int
	var extra []int
	if c.AutoFail == 0 {
		d20s[0], thrown = t.d20(c), 1
		total = d20s[0]
		if mode := c.Mode(); mode != Plain {
			d20s[1], thrown = t.d20(c), 2
			if (d20s[1] > total) == (mode == Advantage) {
				total = d20s[1]
			}
		}
		if c.Features != 0 && total < c.leastFace() {
			total, t.features = c.leastFace(), t.features|c.Features&leastFaces
		}
		total += c.Bonus
		if len(c.Extra) > 0 {
			var sum int
			sum, extra = r.extra(t, c.Extra)
			total += sum
		}
	}
	success := t.judge(c.AutoFail == 0 && total >= c.DC)
	if !r.Quiet {
		r.Rolls = append(r.Rolls, Roll{
			Label: c.Label, Circumstances: c.Circumstances, By: by, Faces: append([]int(nil), d20s[:thrown]...),
			Extra: extra, Bonus: c.Bonus, Total: total, DC: c.DC, Success: success, Ruled: t.ruled,
			Features: t.features,
		})
	}
	return checkResult{total: total, success: success, verdict: t.ruling.Verdict}
}

// Sum rolls an expression. A ruled face stands for the whole sum.
func (r *Roller) Sum(label Label, expr dice.Expr) int {
	t := r.begin(label)
	result := expr.Roll(t.next)
	if face := t.ruling.Face; face != nil {
		if len(result.Faces) == 1 && result.Faces[0] == result.Total {
			result.Faces[0] = *face
		}
		result.Total = *face
	}
	if !r.Quiet {
		r.Rolls = append(r.Rolls,
			Roll{Label: label, Dice: expr.String(), Faces: result.Faces, Total: result.Total, Ruled: t.ruled})
	}
	return result.Total
}

// atOrUnder rolls a die that succeeds when it is low.
func (r *Roller) atOrUnder(label Label, chance Chance) bool {
	t := r.begin(label)
	face := t.ruledOr(chance.Sides)
	success := t.judge(face <= chance.Target)
	if !r.Quiet {
		r.Rolls = append(r.Rolls, Roll{
			Label: label, Dice: "1d" + strconv.Itoa(chance.Sides), Faces: []int{face}, Total: face, DC: chance.Target,
			Success: success, Ruled: t.ruled,
		})
	}
	return success
}

// yield rolls a d6 with the check's bonus and bonuses, for a result of at least 1.
func (r *Roller) yield(c *Check) int {
	t := r.begin(c.Label)
	face := t.ruledOr(6)
	sum, extra := r.extra(t, c.Extra)
	total := max(1, face+c.Bonus+sum)
	if !r.Quiet {
		r.Rolls = append(r.Rolls, Roll{Label: c.Label, Dice: "1d6", Faces: []int{face}, Extra: extra, Bonus: c.Bonus,
			Total: total, Ruled: t.ruled})
	}
	return total
}

// Throw rolls an expression that belongs to no step.
func (r *Roller) Throw(expr dice.Expr) dice.Result {
	return expr.Roll(r.begin(Label{Kind: FreeRoll}).next)
}

// Die rolls one die that belongs to no step.
func (r *Roller) Die(sides int) int {
	return r.begin(Label{Kind: FreeRoll}).next(sides)
}
