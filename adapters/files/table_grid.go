package files

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/dice"
)

// grid is a table's lines, split into cells at one separator.
type grid struct {
	separator string
	records   []gridRecord
	// rollColumn is the column of rolls, and rollCount the most rolls in any column.
	rollColumn, rollCount int
}

func (r gridRecord) rolls(column int) (rolls, bool) { return readRolls(r.cell(column)) }

func (r gridRecord) hasRolls() bool {
	return len(r.cells) > 1 && slices.ContainsFunc(r.cells, func(cell string) bool { return readRollList(cell) != nil })
}

// isTitle reports whether a record has only one cell, or is a Markdown heading.
func (r gridRecord) isTitle() bool {
	return r.filled() < 2 || strings.HasPrefix(r.cell(0), "# ") && !countHeading.MatchString(r.cell(0)) ||
		strings.HasPrefix(r.cell(0), "##")
}

// findGrid splits the lines at the separator that gives the most cells of rolls or, failing that, at one that gives
// regular columns. It returns nil if the lines are not in columns.
func findGrid(lines []tableLine) (*grid, error) {
	var best, regular *grid
	tooManyCells := false
	for _, separator := range separators {
		count := 0
		for _, line := range lines {
			count += strings.Count(line.text, separator)
		}
		tooManyCells = tooManyCells || count > maxCells
		if count == 0 || count > maxCells {
			continue
		}
		g := newGrid(splitRecords(lines, separator), separator)
		if g.hasRolls() && g.rollCount > g.listLikeLines() && (best == nil || g.rollCount > best.rollCount) {
			best = g
		} else if regular == nil && g.regular() {
			regular, g.rollColumn = g, noColumn
		}
	}
	switch {
	case best != nil:
		return best, nil
	case tooManyCells:
		return nil, errors.New("That has too many cells to be a table. Keep only the rolls and their entries.")
	}
	return regular, nil
}

func newGrid(records []gridRecord, separator string) *grid {
	g := &grid{separator: separator, records: records}
	var counts [maxColumns]int
	for _, r := range g.records {
		for column := range min(len(r.cells), maxColumns) {
			if _, ok := r.rolls(column); ok && len(r.cells) > 1 {
				counts[column]++
			}
		}
	}
	g.rollCount = slices.Max(counts[:])
	// Of columns with nearly as many numbers, the first is likeliest to be the rolls.
	g.rollColumn = slices.IndexFunc(counts[:], func(n int) bool { return 4*n >= 3*g.rollCount })
	return g
}

func (g *grid) hasRolls() bool { return g.rollCount > 1 || g.rollCount == 1 && len(g.records) < 3 }

// splitStacked parts the tables that are one above another. A table begins at a title or a header, if the rolls under
// that begin again.
func (g *grid) splitStacked() []*grid {
	var parts []*grid
	start, afterRoll, lowest := 0, 0, -1
	for i, record := range g.records {
		r, ok := record.rolls(g.rollColumn)
		if !ok {
			if record.hasRolls() {
				afterRoll = i + 1
			}
			continue
		}
		between := g.records[afterRoll:i]
		if lowest >= 0 && r.low <= lowest+1 && len(between) > 0 && !g.followsOn(afterRoll-1, r) {
			parts, start, lowest = append(parts, g.part(start, afterRoll)), afterRoll, -1
		}
		if lowest < 0 {
			lowest = r.low
		}
		afterRoll = i + 1
	}
	if parts == nil {
		return []*grid{g}
	}
	return append(parts, g.part(start, len(g.records)))
}

func (g *grid) followsOn(above int, r rolls) bool {
	last, ok := g.records[above].rolls(g.rollColumn)
	return ok && r.low > last.low
}

func (g *grid) part(from, to int) *grid {
	return &grid{separator: g.separator, records: g.records[from:to], rollColumn: g.rollColumn}
}

// listLikeLines counts the lines that read as "7 Wolves", with no separator after the roll.
func (g *grid) listLikeLines() int {
	count := 0
	for i, r := range g.records {
		if _, ok := r.rolls(0); ok && len(r.cells) > 1 {
			if g.hasCommaInRolls(i) {
				count++
			}
			continue
		}
		n, ok := leadingNumber(tableLine{text: r.cell(0)})
		if ok && (n.mark != "" || n.startsWithCapital() || g.rollColumn == 0) {
			count++
		}
	}
	return count
}

// hasCommaInRolls reports whether a line reads as "5,6 A hermit", and the next line does not have the 6.
func (g *grid) hasCommaInRolls(i int) bool {
	r := g.records[i]
	if g.separator != "," || !beginsWith(r.cell(1), unicode.IsDigit) {
		return false
	}
	n, ok := leadingNumber(tableLine{text: strings.Join(r.cells, ",")})
	if !ok || i+1 == len(g.records) {
		return ok && (n.mark != "" || n.startsWithCapital())
	}
	next, ok := leadingNumber(tableLine{text: g.records[i+1].cell(0)})
	return ok && next.low == n.high+1
}

// regular reports whether lines without rolls are in columns. It requires that most lines have the separator, and
// does not count a comma or a semicolon with a space after it, which is likely to be prose.
func (g *grid) regular() bool {
	split, prose := 0, g.separator == "," || g.separator == ";"
	for _, r := range g.records {
		if len(r.cells) > 1 && (!prose || !strings.HasPrefix(r.cells[1], " ")) {
			split++
		}
	}
	return split > 1 && 3*split >= 2*len(g.records) && 2*g.listLikeLines() < len(g.records)
}

// splitHeader separates the header from the rows, and reads any other lines above the rows as headings. titles is
// the row above the header.
func (t *tableReader) splitHeader(g *grid) (titles, header gridRecord, body []gridRecord) {
	first := 1 + slices.IndexFunc(g.records, func(r gridRecord) bool { return r.filled() > 1 })
	if g.rollColumn != noColumn {
		first = g.firstRow()
	}
	// A first row whose roll is malformed must not be mistaken for the header.
	namesRolls := func(r gridRecord) bool { return len(r.cells) > 1 && rollHeading.MatchString(r.cell(g.rollColumn)) }
	if first > 1 && namesRolls(g.records[first-2]) && !namesRolls(g.records[first-1]) && g.startsLate(first) {
		first--
	}
	above := g.records[:first]
	at := len(above) - 1
	for at >= 0 && above[at].isTitle() {
		at--
	}
	if at < 0 { // The header may have no heading over the rolls.
		at = slices.IndexFunc(above, func(r gridRecord) bool { return len(r.cells) > 1 && r.cell(0) == "" })
	}
	for i, r := range above {
		if i == at {
			header = r
		} else {
			t.readHeading(r.line, strings.Trim(strings.Join(r.cells, g.separator), g.separator))
		}
	}
	if at > 0 {
		titles = above[at-1]
	}
	return titles, header, g.records[first:]
}

// startsLate reports whether a row's rolls start above 1, and above the least
// of any dice that are named two records up.
func (g *grid) startsLate(row int) bool {
	r, _ := g.records[row].rolls(g.rollColumn)
	named := dice.Find(g.records[row-2].cell(g.rollColumn))
	return r.low > 1 && (len(named) == 0 || r.low > named[0].Expr.Min())
}

// firstRow returns the index of the first record with a roll. A row that lacks its separator counts, if the next
// row's rolls follow on from it.
func (g *grid) firstRow() int {
	first := slices.IndexFunc(g.records, func(r gridRecord) bool {
		_, ok := r.rolls(g.rollColumn)
		return ok && len(r.cells) > 1 || ok && g.rollColumn == 0 && len(r.cell(0)) < 3
	})
	// In a grid with several columns of rolls, the first rows may have none in this one.
	underHeader := false
	for i, r := range g.records[:max(first, 0)] {
		if underHeader && isEmptyCell(r.cell(g.rollColumn)) && r.hasRolls() {
			return i
		}
		underHeader = underHeader || !r.isTitle()
	}
	if first > 0 {
		next, _ := g.records[first].rolls(g.rollColumn)
		if n, ok := leadingNumber(tableLine{text: g.records[first-1].cell(0)}); ok && n.high+1 == next.low {
			return first - 1
		}
	}
	return first
}

// repairRows separates a roll from its text where a space was typed in place of the separator, and rejoins a text
// that contains the separator.
func (g *grid) repairRows(header gridRecord, body []gridRecord) error {
	width, narrowest := len(header.cells), maxColumns
	for i, r := range body {
		if _, ok := r.rolls(0); !ok && g.rollColumn == 0 {
			if n, ok := leadingNumber(tableLine{text: r.cell(0)}); ok && n.text != "" {
				roll := strings.TrimRight(strings.TrimSuffix(r.cell(0), n.text), " -–—")
				body[i].cells = append([]string{roll, n.text}, r.cells[1:]...)
			}
		}
		if cells := len(body[i].cells); cells > g.rollColumn+1 {
			narrowest = min(narrowest, cells)
		}
	}
	if width == 0 {
		width = narrowest
	}
	if g.separator == "|" || g.separator == "\t" {
		width = maxColumns
	}
	for i, r := range body {
		for g.separator == "," && g.rollColumn != noColumn && len(r.cells) > max(width, g.rollColumn+2) {
			joined := r.cell(g.rollColumn) + "," + r.cell(g.rollColumn+1)
			if len(readRollList(joined)) != 1 {
				break
			}
			r.cells = slices.Replace(r.cells, g.rollColumn, g.rollColumn+2, joined)
			body[i] = r
		}
		switch {
		case len(r.cells) <= width && len(r.cells) <= maxColumns:
		case width == g.rollColumn+2:
			body[i].cells = slices.Concat(r.cells[:width-1], []string{strings.Join(r.cells[width-1:], g.separator)})
		default:
			return fmt.Errorf("Line %d has %d cells, where at most %d fit. "+
				"If an entry has “%s” in it, put the entry in double quotes.",
				r.line, len(r.cells), min(width, maxColumns), g.separator)
		}
	}
	return nil
}
