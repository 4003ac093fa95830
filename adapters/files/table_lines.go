package files

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
)

const (
	// maxTableLines allows for a full table whose every row is wrapped many times.
	maxTableLines = 10 * bestiary.MaxEntries
	maxLineBytes  = 100_000
)

var (
	otherFormat       = regexp.MustCompile(`(?i)^(?:<(?:!doctype|html|table|\?xml)|results:$|"\w+" ?: ?["[{])`)
	rowAfterSemicolon = regexp.MustCompile(`; *(\d+(?:[-–]\d+|\+)?[.:)]? )`)
)

// textTables finds the tables in a file that is text, but not JSON.
func textTables(content string) ([]*tableReader, error) {
	lines, err := tableLines(content)
	if err != nil {
		return nil, err
	}
	content = strings.TrimRight(content, " \t\n,;") // A spreadsheet may save a million empty rows.
	if strings.Count(content, "\n") > 5*maxTableLines {
		return nil, errTooManyEntries
	}
	if found, isNote, err := noteTables(content); isNote || err != nil {
		return found, err
	}
	if i := slices.IndexFunc(lines, func(l tableLine) bool { return otherFormat.MatchString(l.start()) }); i >= 0 {
		return nil, fmt.Errorf("That looks like HTML, YAML or a piece of JSON (line %d). %s",
			lines[i].number, tableAdvice)
	}
	return (&tableReader{unit: "line"}).readLines(lines), nil
}

// readLines reads lines of text, which may be in columns.
func (t *tableReader) readLines(lines []tableLine) []*tableReader {
	if len(lines) == 0 {
		return nil
	}
	g, err := findGrid(lines)
	switch {
	case err != nil:
		return t.only(err)
	case g != nil:
		return t.readGrids(g)
	}
	return t.only(t.readList(singleCells(lines)))
}

// readCells reads rows that are already in cells.
func (t *tableReader) readCells(records []gridRecord) []*tableReader {
	if !slices.ContainsFunc(records, func(r gridRecord) bool { return r.filled() > 1 }) {
		lines := make([]tableLine, len(records))
		for i, r := range records {
			lines[i] = tableLine{r.line, strings.TrimSpace(strings.Join(r.cells, " "))}
		}
		return t.only(t.readList(lines))
	}
	g := newGrid(withoutMargin(records), "\t")
	if !g.hasRolls() {
		g.rollColumn = noColumn
	}
	return t.readGrids(g)
}

// withoutMargin drops the empty columns on the left of a sheet.
func withoutMargin(records []gridRecord) []gridRecord {
	margin := maxColumns
	for _, r := range records {
		margin = min(margin, slices.IndexFunc(r.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }))
	}
	for i := range records {
		records[i].cells = records[i].cells[margin:]
	}
	return records
}

// singleCells undoes the quotes and the empty cells of a CSV file that has one column.
func singleCells(lines []tableLine) []tableLine {
	for _, separator := range []string{",", ";"} {
		isCSV := slices.ContainsFunc(lines, func(l tableLine) bool { return strings.HasPrefix(l.text, `"`) }) ||
			!slices.ContainsFunc(lines, func(l tableLine) bool { return !strings.HasSuffix(l.text, separator) })
		if !isCSV {
			continue
		}
		records := splitRecords(lines, separator)
		if slices.ContainsFunc(records, func(r gridRecord) bool { return r.filled() > 1 }) {
			continue
		}
		lines = nil
		for _, r := range records {
			lines = append(lines, tableLine{r.line, strings.TrimSpace(strings.Join(r.cells, ""))})
		}
		break
	}
	return lines
}

// tableLines splits a file into lines, leaving out blank lines, empty rows, horizontal rules and front matter.
func tableLines(content string) ([]tableLine, error) {
	if typed := strings.TrimSpace(content); !strings.Contains(typed, "\n") && len(typed) < maxRawEntryBytes {
		content = rowAfterSemicolon.ReplaceAllString(typed, "\n$1") // rows typed on one line
	}
	var lines []tableLine
	for line := range contentLines(content) {
		switch {
		case len(line.text) > maxLineBytes:
			return nil, fmt.Errorf("Line %d is over 100 KB long, which is too long for a row. "+
				"Put each row on a line of its own.", line.number)
		case len(lines) == maxTableLines:
			return nil, errTooManyEntries
		}
		lines = append(lines, line)
	}
	return lines, nil
}
