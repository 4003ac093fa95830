package files

import (
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/dice"
)

// columnRole is what a column of a grid holds.
type columnRole uint8

const (
	// otherRole is for what is left out, such as a difficulty or a page number.
	otherRole columnRole = iota
	rollRole
	// highRole is the high ends of ranges whose low ends are in the column of rolls.
	highRole
	entryRole
	countRole
	descriptionRole
	// regionRole is for a column that says which table each row is in.
	regionRole
)

// gridColumn describes the contents of one column of a grid.
type gridColumn struct {
	index   int
	heading string
	role    columnRole
	// A numeric column holds mostly rolls, weights or other numbers. In a rising one, each roll is above the last.
	numeric, rising bool
	// A marginal column has no heading and is mostly empty, like notes in a margin.
	marginal bool
	// rolls are those of its cells, in order. values counts its different cells, and the others the cells of a kind.
	rolls                                        []rolls
	filled, values, dice, difficulties, terrains int
}

var (
	rollHeading   = regexp.MustCompile(`(?i)\b(?:\d*d\d+|die|dice|rolls?|range|min|max|low|high|from|to)\b|d%`)
	weightHeading = regexp.MustCompile(`(?i)\b(?:weight|chance|odds|frequency|probability)`)
	entryHeading  = regexp.MustCompile(`(?i)^(?:(?:random|wandering) )?` +
		`(?:encounter|monster|creature|result|event|entry|name|item)s?(?:\(s\))?$`)
	countHeading = regexp.MustCompile(`(?i)appearing|^(?:no|nr|num|number|#|n|qty|quantity|amount|count|how many|` +
		`(?:group|pack) size|na)\.?(?: ?(?:app|enc|of )[\w.]*)?(?: \(.*\))?$`)
	descriptionHeading = regexp.MustCompile(`(?i)^(?:description|activity|doing|behaviou?r)s?$`)
	figureHeading      = regexp.MustCompile(`(?i)^(?:id|index|cr|xp|hd|hp|ac|dc|level|lvl|tier|` +
		`page|pg|challenge.*)\.?$`)
	asideHeading = regexp.MustCompile(`(?i)difficult|^(?:(?:[dg]m'?s? )?(?:note|detail|comment)s?\b.*|` +
		`(?:danger|threat)(?: level)?|source|book|reference|link|stats?|stat ?block|type|kind|rarity|attitude|` +
		`reaction|disposition|distance|treasure|loot|tags?)$`)
	regionHeading = regexp.MustCompile(`(?i)^(?:region|terrain|biome|area|location|environment|zone|habitat|table|` +
		`climate|season|time|time of day)s?(?: name| type)?$`)
	timeHeading = regexp.MustCompile(`(?i)\b(?:day|night|dawn|dusk|spring|summer|autumn|fall|winter|level|tier)`)
	difficulty  = regexp.MustCompile(`(?i)^\W*(?:very )?(?:trivial|easy|low|medium|moderate|hard|high|deadly|severe|` +
		`extreme|cr ?[\d/]+)\W*$`)
)

// describeColumns lists the columns that have anything in them, each with its role.
func describeColumns(header gridRecord, body []gridRecord) []gridColumn {
	var columns []gridColumn
	width := 0
	for _, record := range body {
		width = max(width, min(len(record.cells), maxColumns))
	}
	for index := range width {
		c := gridColumn{index: index, heading: headingText(header.cell(index))}
		if header.cell(index) == "#" {
			c.heading = "#"
		}
		c.measure(header, body)
		c.marginal = c.heading == "" && len(columns) > 1 && 2*c.filled < len(body)
		if c.filled > 0 {
			columns = append(columns, c)
		}
	}
	markRollColumns(columns, body)
	markRegionColumns(columns, len(body))
	markTextColumns(columns)
	return columns
}

func (c *gridColumn) measure(header gridRecord, body []gridRecord) {
	values := map[string]bool{}
	c.rising = true
	for _, record := range body {
		cell := record.cell(c.index)
		if blankCell(cell) || cell == header.cell(c.index) && !beginsWith(cell, isDigit) {
			continue
		}
		c.filled, values[cell] = c.filled+1, true
		r, isRoll := readRolls(cell)
		switch {
		case isRoll:
			c.rising = c.rising && (c.rolls == nil || r.low > c.rolls[len(c.rolls)-1].low)
			c.rolls = append(c.rolls, r)
		case isDiceOrFraction(cell):
			c.dice, c.rising = c.dice+1, false
		case len(cell) < 12 && beginsWith(cell, isDigit) && weightHeading.MatchString(c.heading):
			c.rolls, c.rising = append(c.rolls, rolls{}), false // A weight such as 0.6 is refused once it is read.
		case len(cell) < 20 && difficulty.MatchString(cell):
			c.difficulties++
		case len(cell) < 100 && isTerrain(cell):
			c.terrains++
		}
	}
	c.values, c.numeric = len(values), 2*(len(c.rolls)+c.dice) > c.filled
}

// isDiceOrFraction reports whether a cell holds something like 2d4 or 1/4.
func isDiceOrFraction(cell string) bool {
	if strings.HasPrefix(cell, "`") && len(cell) < 80 {
		cell = plainText(cell)
	}
	if len(cell) > 12 {
		return false
	}
	_, err := dice.Parse(cell)
	return err == nil
}

// coversDie reports whether most of a column's rolls follow on from each other, once they are sorted.
func (c gridColumn) coversDie() bool {
	sorted := slices.SortedFunc(slices.Values(c.rolls), func(a, b rolls) int { return a.low - b.low })
	following := 0
	for i := 1; i < len(sorted); i++ {
		if sorted[i].low == sorted[i-1].high+1 {
			following++
		}
	}
	return 2*following >= len(sorted) && following > 0 || len(sorted) == 1 && sorted[0].low == 1 && sorted[0].high > 3
}

// beginsAgain reports whether a column's first roll comes again.
func (c gridColumn) beginsAgain() bool {
	return len(c.rolls) > 1 && slices.ContainsFunc(c.rolls[1:], func(r rolls) bool { return r.low <= c.rolls[0].low })
}

func withRole(columns []gridColumn, role columnRole) []gridColumn {
	return slices.DeleteFunc(slices.Clone(columns), func(c gridColumn) bool { return c.role != role })
}

// markRollColumns picks the columns of rolls from among the numeric ones. It tries the strongest evidence first.
func markRollColumns(columns []gridColumn, body []gridRecord) {
	having := func(evidence func(gridColumn) bool) (found []int) {
		for i, c := range columns {
			if c.numeric && len(c.rolls) > c.dice && evidence(c) {
				found = append(found, i)
			}
		}
		return found
	}
	isOneOfMany := func(c gridColumn) bool {
		isFigure := figureHeading.MatchString(c.heading) || countHeading.MatchString(c.heading)
		return !isFigure && (c.coversDie() || isTerrain(c.heading))
	}
	found := having(func(c gridColumn) bool { return isOneOfMany(c) || rollHeading.MatchString(c.heading) })
	if len(having(isOneOfMany)) < 2 {
		found = nil
	}
	for _, evidence := range []func(gridColumn) bool{
		func(c gridColumn) bool { return rollHeading.MatchString(c.heading) },
		func(c gridColumn) bool { return weightHeading.MatchString(c.heading) },
		func(c gridColumn) bool { return c.rising && c.index <= firstText(columns) },
		isOneOfMany,
		func(c gridColumn) bool {
			isFirst := c.index == columns[0].index || c.heading == "" && len(columns) == 2
			return isFirst && (c.heading == "#" || !countHeading.MatchString(c.heading))
		},
	} {
		if found == nil {
			found = having(evidence)
		}
	}
	for _, i := range found {
		columns[i].role = rollRole
	}
	if len(found) == 2 && areRangeEnds(columns[found[0]], columns[found[1]], body) {
		columns[found[1]].role = highRole
	}
}

func firstText(columns []gridColumn) int {
	if i := slices.IndexFunc(columns, func(c gridColumn) bool { return !c.numeric }); i >= 0 {
		return columns[i].index
	}
	return noColumn
}

// areRangeEnds reports whether two columns are the low and high ends of ranges.
func areRangeEnds(from, to gridColumn, body []gridRecord) bool {
	if to.index != from.index+1 || isTerrain(from.heading) || isTerrain(to.heading) || to.filled > from.filled {
		return false
	}
	previous := -1
	for _, record := range body {
		low, lowKnown := record.rolls(from.index)
		high, highKnown := record.rolls(to.index)
		if !lowKnown || !highKnown {
			continue
		}
		beginsAgain := low.low == from.rolls[0].low
		if !low.single() || !high.single() || high.low < low.low || low.low < previous && !beginsAgain {
			return false
		}
		previous = high.low
	}
	return previous >= 0
}

// markRegionColumns finds the columns that sort the rows into tables. Where each roll is given once, there is only one
// table, and a column of places is an aside.
func markRegionColumns(columns []gridColumn, rows int) {
	rollColumns := withRole(columns, rollRole)
	repeats := len(rollColumns) > 0 && rollColumns[0].beginsAgain()
	if len(rollColumns) > 0 && !repeats && rollColumns[0].coversDie() &&
		!weightHeading.MatchString(rollColumns[0].heading) {
		return
	}
	texts := len(slices.DeleteFunc(slices.Clone(columns), func(c gridColumn) bool { return c.numeric }))
	for i, c := range columns {
		isNamed := regionHeading.MatchString(c.heading) && (c.values < rows || c.terrains == c.filled)
		isBeforeRolls := repeats && c.index < rollColumns[0].index && 2*c.values <= rows
		if c.role == otherRole && c.values > 1 && (texts > 1 || c.numeric) && (isNamed || isBeforeRolls) {
			columns[i].role = regionRole
			if !c.numeric {
				texts--
			}
		}
	}
}

// markTextColumns tells the entries from what is said about them.
func markTextColumns(columns []gridColumn) {
	var texts []*gridColumn
	hasNamedEntry := false
	for i := range columns {
		switch c := &columns[i]; {
		case c.role != otherRole:
		case countHeading.MatchString(c.heading) && (len(c.heading) > 3 || !c.coversDie() || !c.rising),
			c.heading == "" && 2*c.dice > c.filled:
			c.role = countRole
		case !c.numeric && !c.marginal:
			texts = append(texts, c)
			hasNamedEntry = hasNamedEntry || entryHeading.MatchString(c.heading)
		}
	}
	for _, c := range texts {
		isAside := asideHeading.MatchString(c.heading) || figureHeading.MatchString(c.heading) ||
			regionHeading.MatchString(c.heading) || 2*c.difficulties > c.filled
		isAnotherTable := entryHeading.MatchString(c.heading) ||
			strings.Contains(strings.ToLower(c.heading), "encounter") ||
			isTerrain(c.heading) || timeHeading.MatchString(c.heading) || followsRolls(columns, c.index)
		switch {
		case descriptionHeading.MatchString(c.heading):
			c.role = descriptionRole
		case !isAside && (!hasNamedEntry || isAnotherTable):
			c.role = entryRole
		}
	}
	if len(texts) > 0 && len(withRole(columns, entryRole)) == 0 {
		described := slices.IndexFunc(texts, func(c *gridColumn) bool { return c.role == descriptionRole })
		texts[max(described, 0)].role = entryRole
	}
}

// followsRolls reports whether a column is next after one of several columns of rolls.
func followsRolls(columns []gridColumn, index int) bool {
	rollColumns := withRole(columns, rollRole)
	return len(rollColumns) > 1 &&
		slices.ContainsFunc(rollColumns, func(c gridColumn) bool { return c.index == index-1 })
}
