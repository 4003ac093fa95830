package files

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/daymarch/daymarch/core/dice"
)

// rolls is the range of totals that select a row.
type rolls struct {
	low, high      int
	orLess, orMore bool
	percent        bool // written as a percentage, which makes it a weight
}

func (r rolls) single() bool { return r.low == r.high && !r.orLess && !r.orMore }

// rollsPattern has groups for a sign before, the two numbers, and a sign after.
const rollsPattern = `(?i:([≤≥]|<=|>=|up to)? ?(\d{1,7})(?:\.0+)?(?: ?(?:[-‐‑‒–—−~]+|to|\.\.) ?(\d{1,7}))?` +
	`(\+| ?%| (?:or|and) (?:less|lower|under|below|fewer|more|higher|over|above|up))?)`

var onlyRolls = regexp.MustCompile(`^` + rollsPattern + `[.):]?$`)

// readRolls reads the first run of rolls in a cell.
func readRolls(cell string) (rolls, bool) {
	if list := readRollList(cell); len(list) > 0 {
		return list[0], true
	}
	return rolls{}, false
}

var (
	betweenRolls = regexp.MustCompile(` ?[,&] ?| (?:or|and) (\d)`)
	// oneNumber matches a thousand or a decimal that is written with a comma.
	oneNumber = regexp.MustCompile(`\d,\d{3}|[0-8],0$`)
)

// readRollList reads a cell such as 7, 1-5, "11,12" or "1-3, 7". It joins the rolls that follow on from each other.
func readRollList(cell string) []rolls {
	const longest = 60
	cell = strings.Trim(cell, "*_`'=\"([] \t")
	if len(cell) > longest || !strings.ContainsFunc(cell, unicode.IsDigit) {
		return nil
	}
	if r, ok := readRange(cell); ok {
		return []rolls{r}
	}
	if r, ok := dateAsRolls(cell); ok {
		return []rolls{r}
	}
	if !betweenRolls.MatchString(cell) || oneNumber.MatchString(cell) && cell != "99,100" {
		return nil
	}
	var list []rolls
	for part := range strings.SplitSeq(betweenRolls.ReplaceAllString(cell, ",$1"), ",") {
		r, ok := readRange(part)
		last := len(list) - 1
		if part == "0" && last >= 0 {
			r = rolls{low: 10, high: 10}
		}
		switch {
		case !ok || last >= 0 && r.low <= list[last].high:
			return nil
		case last >= 0 && r.low == list[last].high+1:
			list[last].high, list[last].orMore = r.high, r.orMore
		default:
			list = append(list, r)
		}
	}
	return list
}

const monthNames = "jan feb mar apr may jun jul aug sep oct nov dec"

// rangeAsDate matches the dates that spreadsheets make of a range: 5-Jan, Jan-40, 1/5/2024 or 2024-01-05.
var rangeAsDate = regexp.MustCompile(`(?i)^(?:(\d\d?)[-. ]+([a-z]{3})\.?(?:-\d\d)?|([a-z]{3})[-. ]+(\d\d?)|` +
	`(\d\d?)[/.](\d\d?)[/.]\d{2,4}|\d{4}-(\d\d)-(\d\d)(?:[ T]00:00:00)?)$`)

// dateAsRolls returns the range that a spreadsheet has made a date of. Whether the day or the month was typed first,
// the lower number begins the range.
func dateAsRolls(cell string) (rolls, bool) {
	m := rangeAsDate.FindStringSubmatch(cell)
	if m == nil {
		return rolls{}, false
	}
	first, second := dieFace(m[1]+m[4]+m[5]+m[7], true), dieFace(m[6]+m[8], false)
	if name := strings.ToLower(m[2] + m[3]); name != "" {
		second = 1 + slices.Index(strings.Fields(monthNames), name)
	}
	return rolls{low: min(first, second), high: max(first, second)}, second > 0
}

// readRange reads a roll such as 7, 01–05, 91-00, 10+ or 2 or less.
func readRange(cell string) (rolls, bool) {
	m := onlyRolls.FindStringSubmatch(strings.ToLower(width.Fold.String(cell)))
	if m == nil {
		return rolls{}, false
	}
	r := rolls{low: dieFace(m[2], m[2] != "0" && m[3] == "")}
	r.high = r.low
	if m[3] != "" {
		r.high = dieFace(m[3], true)
	}
	switch sign := strings.TrimSpace(m[1] + m[4]); sign[strings.LastIndex(sign, " ")+1:] {
	case "":
	case "%":
		r.percent = r.low == r.high
	case "≤", "<=", "to", "less", "lower", "under", "below", "fewer":
		r.orLess = true
	default:
		r.orMore = true
	}
	return r, true
}

// dieFace reads a number. At the top of a die, 0 is 10 and 00 is 100.
func dieFace(digits string, top bool) int {
	n, _ := strconv.Atoi(digits)
	if n == 0 && top {
		return int(math.Pow10(len(digits)))
	}
	return n
}

// weighted reports whether the rows' numbers are weights. Numbers that mostly count up by one are rolls, even if
// some are mistyped.
func (t *tableReader) weighted() bool {
	sum, counting, seen := 0, 0, make(map[int]bool)
	for i, row := range t.rows {
		if !row.single() {
			return false
		}
		if i > 0 && row.low == t.rows[i-1].low+1 {
			counting++
		}
		sum, seen[row.low] = sum+row.low, true
	}
	switch {
	case t.numbers == asWeights || t.rows[0].percent:
		return true
	case t.numbers == asRolls || 2*counting >= len(t.rows)-1:
		return false
	case len(t.namedDice) > 0:
		return t.namedDice[0].Max() == sum
	}
	// Five or more numbers with no repeat and no gap are rolls that are out of order.
	least := slices.MinFunc(t.rows, byLowRoll).low
	most := slices.MaxFunc(t.rows, byLowRoll).low
	return len(t.rows) < 5 || len(seen) < len(t.rows) || most-least >= len(t.rows)
}

func byLowRoll(a, b tableRow) int { return a.low - b.low }

// weightsToRolls gives each row as many faces of one die as its weight.
func (t *tableReader) weightsToRolls() error {
	var rows []tableRow
	faces := 0
	for _, row := range t.rows {
		if row.low <= 0 {
			t.noteAt(row.place, "Left out, with a weight of 0")
			continue
		}
		row.rolls = rolls{low: faces + 1, high: faces + row.low}
		faces, rows = row.high, append(rows, row)
		if faces > dice.MaxSides {
			return fmt.Errorf("The weights pass a million at %s %d. Use smaller ones.", t.unit, row.place)
		}
	}
	if faces == 0 {
		return errors.New("Every row has a weight of 0, so none could come up.")
	}
	t.rows, t.namedDice = rows, nil
	t.note("The numbers are read as weights, not rolls: they add up to a d%d", faces)
	return nil
}

// sortRows sorts the rows, merges those with the same rolls, trims overlaps and refuses gaps.
func (t *tableReader) sortRows() error {
	var rows []tableRow
	for _, row := range t.rows {
		if row.high < row.low {
			return fmt.Errorf("The rolls at %s %d run backwards, from %d to %d.", t.unit, row.place, row.low, row.high)
		}
		if last := len(rows) - 1; last >= 0 && rows[last].rolls == row.rolls {
			if row.count != "" {
				row.text = withCount(row.text, row.count)
			}
			rows[last].text = joinText(rows[last].text, "; ", row.text)
			t.noteAt(row.place, "Joined to the row above, which has the same roll")
			continue
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, byLowRoll)
	t.rows = rows
	t.fillD66Gaps()
	for i := 1; i < len(rows); i++ {
		above, row := rows[i-1], &rows[i]
		switch {
		case row.low > above.high+1:
			return fmt.Errorf("No row has the roll %d, which should come before %s %d. "+
				"Add one (“%[1]d No encounter” will do) and send it again.", above.high+1, t.unit, row.place)
		case row.high <= above.high || row.low <= above.low || above.orMore || row.orLess:
			return fmt.Errorf("Two rows have the roll %d, at %ss %d and %d. "+
				"Mend one or, if there are several tables, put a heading over each.",
				row.low, t.unit, above.place, row.place)
		case row.low <= above.high:
			t.noteAt(row.place, t.overlapNote(row.low, above.high))
			row.low = above.high + 1
		}
	}
	return nil
}

// overlapNote names the rolls of an overlap. Once there are several notes, it gives one general sentence instead.
func (t *tableReader) overlapNote(low, high int) string {
	switch {
	case len(t.pendingNotes) > 5:
		return "More rows overlap, and the earlier keeps the rolls"
	case low == high:
		return fmt.Sprintf("Two rows overlap at %d, and the earlier keeps it", low)
	}
	return fmt.Sprintf("Two rows overlap from %d to %d, and the earlier keeps those", low, high)
}

// fillD66Gaps detects a d66 table, which is read as tens and units on two d6. Totals such as 17 to 20 cannot be
// rolled, so they are added to the row before, and the table has no gaps.
func (t *tableReader) fillD66Gaps() {
	offDie := func(r tableRow) bool { return (r.low-1)%10 > 5 || (r.high-1)%10 > 5 }
	if t.rows[0].low != 11 || t.rows[len(t.rows)-1].high != 66 || slices.ContainsFunc(t.rows, offDie) {
		return
	}
	for i, row := range t.rows {
		if row.high%10 == 6 && row.high < 66 {
			t.rows[i].high += 4
		}
	}
	t.namedDice = []dice.Expr{dice.MustParse("1d6×10+1d6")}
}

// chooseDice returns the first dice named in the file that fit the rows, or else the likeliest dice that do.
func (t *tableReader) chooseDice() (dice.Expr, error) {
	first, last := t.rows[0], t.rows[len(t.rows)-1]
	fits := func(die dice.Expr) bool {
		return (die.Min() == first.low || first.orLess && die.Min() < first.low) &&
			(die.Max() == last.high || last.orMore && die.Max() > last.high)
	}
	if i := slices.IndexFunc(t.namedDice, fits); i >= 0 {
		return t.namedDice[i], nil
	}
	for _, notation := range likelyDice(first.rolls, last.rolls) {
		die, err := dice.Parse(notation)
		switch {
		case err != nil || !fits(die):
			continue
		case len(t.namedDice) > 0:
			t.note("The file says %s, but its rows run from %d to %d, so it is rolled on %s",
				t.namedDice[0], first.low, last.high, die)
		case die.Count() > 1 || last.orMore:
			t.note("No die is named, and the rows run from %d to %d, so it is rolled on %s", first.low, last.high, die)
		}
		return die, nil
	}
	return dice.Expr{}, fmt.Errorf("The rows run from %d (%s %d) to %d, which fits no usual dice. "+
		"Add any missing rows, or name the dice in a line above them, such as “2d6”.",
		first.low, t.unit, first.place, last.high)
}

var usualSides = []int{4, 6, 8, 10, 12, 20, 100}

// likelyDice are the dice that a table might be meant for, the likeliest first.
// Rows that start above 1 are a bell curve, never a flat die.
func likelyDice(first, last rolls) []string {
	const maxDice = 4
	var likely []string
	switch {
	case first.low > maxDice:
		return nil
	case first.low == 2 && last.high == 20:
		return []string{"1d12+1d8"}
	case first.low == 0:
		return []string{fmt.Sprintf("1d%d-1", last.high+1)}
	}
	for _, sides := range usualSides {
		likely = append(likely, fmt.Sprintf("%dd%d", first.low, sides))
	}
	return append(likely, fmt.Sprintf("1d%d", last.high), "1d6+1d4", "1d8+1d6", "1d10+1d8", "1d12+1d10")
}
