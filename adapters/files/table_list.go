package files

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// numberedLine is a line that starts with a number: a row, or else the wrapped
// end of one ("30 feet wide").
type numberedLine struct {
	tableRow
	index int    // among all the lines
	mark  string // what follows the number, as in "7."
}

var (
	leadingRolls = regexp.MustCompile(`^(?P<rolls>[*_(\[]*` + rollsPattern + `(?:, ?\d{1,3})*)[*_]*` +
		`(?P<mark>[.):\]]|\s+[-–—:=>]+\s|\s|$)[*_]*`)
	// In a list marked with dashes, "2 - 4 goblins" is not a range.
	dashedRow  = regexp.MustCompile(`^\d+(?:[-–]\d+)? [-–—] \pL`)
	dashedOnce = regexp.MustCompile(`^(\d+) [-–—] (\d+ [^-–—:])`)
	listBullet = regexp.MustCompile(`^[-*+•◦▪–]\s+`)
	titleWords = regexp.MustCompile(`(?i)\b(?:encounters|table|wandering monsters)\b|` +
		`^\W*(?:encounter|result|entry|monsters?|text)\W*$|:$`)
	leadingDie = regexp.MustCompile(`^\W*(?:[dD]\d+\W*\p{Lu}|\d*[dD][\d%]+[-+ \dd]*\W*$)`)
)

// leadingNumber reads the rolls that a line starts with.
func leadingNumber(line tableLine) (n numberedLine, ok bool) {
	trimmed := strings.TrimSpace(line.text)
	trimmed = trimmed[len(listBullet.FindString(trimmed)):]
	m := leadingRolls.FindStringSubmatch(trimmed[:min(len(trimmed), 60)])
	if m == nil {
		return n, false
	}
	n.place, n.mark = line.number, strings.TrimSpace(m[leadingRolls.SubexpIndex("mark")])
	n.text = strings.TrimSpace(trimmed[len(m[0]):])
	list := readRollList(m[leadingRolls.SubexpIndex("rolls")])
	if len(list) != 1 {
		return n, false
	}
	n.rolls = list[0]
	decimal := n.mark == "." && n.text != "" && unicode.IsDigit(rune(trimmed[len(m[0])])) &&
		!startsWithDice.MatchString(n.text)
	return n, !decimal
}

var startsWithDice = regexp.MustCompile(`^\d+[dD]\d`)

func (n numberedLine) startsWithCapital() bool { return beginsWith(n.text, unicode.IsUpper) }

// looksLikeFirstRow reports whether a line looks like a first row all by itself.
func (n numberedLine) looksLikeFirstRow() bool {
	if n.single() {
		return n.low <= 2 && n.startsWithCapital()
	}
	return n.low <= 2 || n.startsWithCapital()
}

// continuesIn reports whether one of the next few numbered lines carries on from r.
func (r rolls) continuesIn(later []numberedLine) bool {
	const lookAhead = 6
	later = later[:min(len(later), lookAhead)]
	return slices.ContainsFunc(later, func(n numberedLine) bool { return n.low == r.high+1 })
}

// startsRow reports whether a numbered line is a new row rather than the wrapped end of the row above, mainly by
// whether its number is next in sequence. A line that is out of sequence but looks like a row counts as one, so
// that the gap or the overlap is reported.
func (n numberedLine) startsRow(above numberedLine, later []numberedLine) bool {
	marked := n.mark != "" && n.mark == above.mark
	switch {
	case n.low == above.high+1:
		nextHasSameRoll := len(later) > 0 && later[0].low == n.low
		return marked || n.startsWithCapital() || n.text == "" || !nextHasSameRoll
	case above.continuesIn(later):
		return marked || n.startsWithCapital() && n.low == above.low
	}
	near := above.low <= n.low && n.low <= above.high+2
	return marked || n.startsWithCapital() || near || n.continuesIn(later)
}

// readList reads rows that are not in columns.
func (t *tableReader) readList(lines []tableLine) error {
	if len(lines) == 0 {
		return errNoRows
	}
	dashed := slices.ContainsFunc(lines, func(l tableLine) bool { return dashedRow.MatchString(l.text) })
	var numbered []numberedLine
	for i := range lines {
		lines[i].text = trimBorders(lines[i].text)
		line := lines[i]
		if dashed {
			line.text = dashedOnce.ReplaceAllString(line.text, "$1 : $2")
		}
		if n, ok := leadingNumber(line); ok {
			n.index = i
			numbered = append(numbered, n)
		}
	}
	rows := pickRows(numbered)
	// Counts that happen to be consecutive, as in "2 ogres" and "3 wolves", are not rolls.
	counts := len(rows) > 0 && rows[0].mark == "" && rows[0].single() &&
		!rows[0].startsWithCapital() && rows[0].text != ""
	if len(rows) == 0 || counts && 2*len(rows) <= len(lines) && (rows[0].low > 1 || rows[0].index > len(rows)) {
		return t.readBareList(lines)
	}
	for _, line := range lines[:rows[0].index] {
		t.readHeading(line.number, line.text)
	}
	for i, row := range rows {
		end := len(lines)
		if i+1 < len(rows) {
			end = rows[i+1].index
		}
		t.addWrapped(row.tableRow, lines[row.index+1:end], end == len(lines))
	}
	return nil
}

// trimBorders takes the bars off a Markdown row of one cell, and any separators off the end of a line that has nothing
// after them. A single comma after words stays, since the sentence may go on in the next line.
func trimBorders(line string) string {
	line = strings.Trim(line, "| \t")
	cell := strings.TrimRight(line, ",;")
	if _, isRoll := readRolls(cell); isRoll || len(line)-len(cell) > 1 {
		return cell
	}
	return line
}

// pickRows returns the numbered lines that are rows. It skips a title such as "100 forest encounters", because no
// later number follows on from it.
func pickRows(numbered []numberedLine) []numberedLine {
	var rows []numberedLine
	for i, n := range numbered {
		later := numbered[i+1:]
		if len(rows) > 0 && n.startsRow(rows[len(rows)-1], later) ||
			len(rows) == 0 && (n.mark != "" || n.continuesIn(later) || n.looksLikeFirstRow()) {
			rows = append(rows, n)
		}
	}
	return rows
}

// addWrapped adds a row with the lines under it. A heading ends it, and so
// does a blank line under the last row.
func (t *tableReader) addWrapped(row tableRow, under []tableLine, last bool) {
	end, ended := row.place, false
	for _, line := range under {
		apart := last && row.text != "" && line.number > end+1
		ended = ended || apart || strings.HasPrefix(line.text, "#")
		if ended {
			t.noteAt(line.number, noteNotARow)
			continue
		}
		if row.text != "" {
			t.noteAt(line.number, "Joined to the row above, as the rest of it")
		}
		gap := " "
		if strings.HasSuffix(row.text, "-") && !strings.HasSuffix(row.text, " -") {
			gap = ""
		}
		row.text, end = joinText(row.text, gap, line.text), line.number
	}
	t.rows = append(t.rows, row)
}

// readBareList reads a list without rolls, and gives each line one face of a die.
func (t *tableReader) readBareList(lines []tableLine) error {
	bulleted := listBullet.MatchString(lines[len(lines)-1].text)
	var rows []tableRow
	for i, line := range lines {
		bullet := listBullet.FindString(line.text)
		title := len(rows) == 0 && bullet == "" && (bulleted || isTitle(lines[i:]))
		switch {
		case title:
			t.readHeading(line.number, line.text)
		case strings.HasPrefix(line.text, "#"):
			t.noteAt(line.number, noteNotARow)
		default:
			rows = append(rows, tableRow{place: line.number, text: line.text[len(bullet):]})
		}
	}
	if len(rows) < 2 {
		return errors.New("A table needs at least two rows, one a line, such as “1-3 2d4 wolves”. " +
			"Links are not opened: send the file itself.")
	}
	if !bulleted && isParagraphs(rows) && len(t.namedDice) == 0 {
		return errNoTable
	}
	t.numberRows(rows)
	return nil
}

// isParagraphs reports whether some lines are long, stand apart, and are not as many as a die has faces.
func isParagraphs(rows []tableRow) bool {
	const longLine = 120
	length := 0
	for _, row := range rows {
		length += len(row.text)
	}
	span := rows[len(rows)-1].place - rows[0].place
	return length > longLine*len(rows) && 2*span >= 3*(len(rows)-1) && !slices.Contains(usualSides, len(rows))
}

// isTitle reports whether the first line of a list without rolls is a title.
func isTitle(lines []tableLine) bool {
	first, _ := oneLine(lines[0].text, 200)
	standsApart := len(lines) > 2 && lines[1].number > lines[0].number+1 && lines[2].number == lines[1].number+1
	return standsApart || strings.IndexAny(first, "#;") == 0 ||
		titleWords.MatchString(first) || leadingDie.MatchString(first)
}

// numberRows gives one roll to each row. The rolls start at 1, or at the minimum of the named dice if those have
// as many totals as there are rows.
func (t *tableReader) numberRows(rows []tableRow) {
	next := 1
	if len(t.namedDice) > 0 && t.namedDice[0].Max()-t.namedDice[0].Min()+1 == len(rows) {
		next = t.namedDice[0].Min()
	} else if len(rows) > 0 {
		t.doubtful = true
		t.note("There are no rolls, so each of the %d %ss from %[2]s %d on is one face of the die",
			len(rows), t.unit, rows[0].place)
	}
	for i := range rows {
		rows[i].rolls = rolls{low: next + i, high: next + i}
	}
	t.rows, t.numbers = rows, asRolls
}
