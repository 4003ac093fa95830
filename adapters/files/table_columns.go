package files

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/dice"
)

// gridColumn describes the contents of one column of a grid.
type gridColumn struct {
	index   int
	heading string
	// A numeric column holds mostly rolls, weights or other numbers. In a rising one, each roll is above the last.
	numeric, rising bool
	// A marginal column has no heading and is mostly empty, like notes in a margin.
	marginal bool
}

// subtable is one of the tables in a grid, as the indexes of its columns of rolls and of entries. If the low and
// high ends of each range are in separate columns, high is the second of them.
type subtable struct {
	name              string
	rolls, high, text int
}

var (
	rollHeading   = regexp.MustCompile(`(?i)\b(?:\d*d\d+|die|dice|rolls?|range|min|max|low|high|from|to)\b|d%`)
	weightHeading = regexp.MustCompile(`(?i)\b(?:weight|chance|odds|frequency|probability)`)
)

// readGrid reads the chosen table out of rows in columns.
func (t *tableReader) readGrid(g *grid) error {
	header, body := t.splitHeader(g)
	if len(body) == 0 {
		return nil
	}
	if err := g.repairRows(header, body); err != nil {
		return err
	}
	columns := describeColumns(header, body)
	subtables, err := t.chooseSubtables(t.findSubtables(columns, body), body[0])
	if err != nil {
		return err
	}
	heading := header.cell(subtables[0].rolls)
	others := t.namedDice
	t.namedDice = nil
	t.addNamedDice(heading)
	t.namedDice = append(t.namedDice, others...)
	if weightHeading.MatchString(heading) {
		t.numbers = asWeights
	} else if rollHeading.MatchString(heading) {
		t.numbers = asRolls
	}
	for _, s := range subtables {
		if err := t.readSubtable(s, header, body); err != nil {
			return err
		}
	}
	if subtables[0].rolls == noColumn {
		t.numberRows(t.rows)
	}
	return nil
}

// describeColumns lists the columns that have anything in them.
func describeColumns(header gridRecord, body []gridRecord) []gridColumn {
	var columns []gridColumn
	for index := range maxColumns {
		c := gridColumn{index: index, rising: true}
		c.heading, _ = oneLine(withoutMarkup(header.cell(index)), maxNameLength)
		filled, numbers, previous := 0, 0, -1
		for _, record := range body {
			cell := record.cell(index)
			if blankCell(cell) {
				continue
			}
			filled++
			if r, ok := readRolls(cell); ok {
				numbers, c.rising, previous = numbers+1, c.rising && r.low > previous, r.low
			} else if isDiceOrFraction(cell) {
				numbers, c.rising = numbers+1, false
			}
		}
		c.marginal = c.heading == "" && len(columns) > 1 && 2*filled < len(body)
		c.numeric = 2*numbers > filled
		if filled > 0 {
			columns = append(columns, c)
		}
	}
	return columns
}

// isDiceOrFraction reports whether a cell holds something like 2d4 or 1/4.
func isDiceOrFraction(cell string) bool {
	if len(cell) > 12 {
		return false
	}
	_, err := dice.Parse(cell)
	return err == nil
}

// findRollColumns picks the columns of rolls from among the numeric ones. It tries the strongest evidence first.
func findRollColumns(columns []gridColumn) []gridColumn {
	for _, evidence := range []func(gridColumn) bool{
		func(c gridColumn) bool { return rollHeading.MatchString(c.heading) },
		func(c gridColumn) bool { return weightHeading.MatchString(c.heading) },
		func(c gridColumn) bool { return c.rising && c.index <= firstText(columns) },
		func(c gridColumn) bool { return c.index == columns[0].index || c.heading == "" && len(columns) == 2 },
	} {
		found := slices.DeleteFunc(slices.Clone(columns), func(c gridColumn) bool { return !c.numeric || !evidence(c) })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func firstText(columns []gridColumn) int {
	if i := slices.IndexFunc(columns, func(c gridColumn) bool { return !c.numeric }); i >= 0 {
		return columns[i].index
	}
	return noColumn
}

// findSubtables pairs each column of entries with the nearest column of rolls on its left. If there is one column
// of entries and several of rolls, each column of rolls makes a subtable.
func (t *tableReader) findSubtables(columns []gridColumn, body []gridRecord) []subtable {
	rollColumns, high := findRollColumns(columns), noColumn
	if len(rollColumns) == 2 && areRangeEnds(rollColumns[0].index, rollColumns[1].index, body) {
		rollColumns, high = rollColumns[:1], rollColumns[1].index
	}
	var subtables []subtable
	var unused []string
	for _, c := range columns {
		if !c.numeric && !c.marginal {
			s := subtable{name: c.heading, rolls: noColumn, high: high, text: c.index}
			for i, r := range rollColumns {
				if i == 0 || r.index < c.index {
					s.rolls = r.index
				}
			}
			subtables = append(subtables, s)
		} else if !slices.Contains(rollColumns, c) && c.index != high {
			unused = append(unused, excerpt(cmp.Or(c.heading, "column "+strconv.Itoa(c.index+1))))
		}
	}
	if len(unused) > 0 {
		t.note("Left out what is under %s", joinFirst(unused, 5))
	}
	if len(subtables) == 1 && len(rollColumns) > 1 {
		entries := subtables[0].text
		subtables = nil
		for _, r := range rollColumns {
			subtables = append(subtables, subtable{name: r.heading, rolls: r.index, high: noColumn, text: entries})
		}
	}
	return subtables
}

// areRangeEnds reports whether two columns are the low and high ends of ranges.
func areRangeEnds(from, to int, body []gridRecord) bool {
	previous := -1
	for _, record := range body {
		low, lowKnown := record.rolls(from)
		high, highKnown := record.rolls(to)
		if !lowKnown || !highKnown {
			continue
		}
		if !low.single() || !high.single() || high.low < low.low || low.low < previous {
			return false
		}
		previous = high.low
	}
	return previous >= 0
}
