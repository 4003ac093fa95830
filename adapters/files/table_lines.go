package files

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
)

const (
	// maxTableLines allows for a full table whose every row is wrapped many times.
	maxTableLines = 10 * bestiary.MaxEntries
	maxLineBytes  = 100_000
)

var (
	// rangeAsDate matches the date that a spreadsheet makes of a range such as 1-5.
	rangeAsDate = regexp.MustCompile(`(?i)^"?(\d\d?[-. ]+` + monthName + `|` + monthName + `[- ]\d\d?|` +
		`\d\d?[/.]\d\d?[/.]\d{2,4}|\d{4}-\d\d-\d\d)"?[,;\t]`)
	otherFormat       = regexp.MustCompile(`(?i)^(?:<(?:!doctype|html|table|\?xml)|results:$|"\w+" ?: ?["[{]|\{\\rtf)`)
	rowAfterSemicolon = regexp.MustCompile(`; *(\d+(?:[-–]\d+|\+)?[.:)]? )`)
)

const monthName = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`

// readText reads every table that is not JSON.
func (t *tableReader) readText(content string) error {
	lines, err := tableLines(content)
	if err != nil || len(lines) == 0 {
		return err
	}
	g, err := findGrid(lines)
	switch {
	case err != nil:
		return err
	case g != nil:
		return t.readGrid(g)
	}
	return t.readList(lines)
}

// tableLines splits a file into lines, leaving out blank lines, empty rows, horizontal rules and front matter.
func tableLines(content string) ([]tableLine, error) {
	if typed := strings.TrimSpace(content); !strings.Contains(typed, "\n") && len(typed) < maxRawEntryBytes {
		content = rowAfterSemicolon.ReplaceAllString(typed, "\n$1") // rows typed on one line
	}
	var lines []tableLine
	for line := range contentLines(content) {
		number, start := line.number, line.start()
		switch {
		case len(line.text) > maxLineBytes:
			return nil, fmt.Errorf("Line %d is over 100 KB long, which is too long for a row. "+
				"Put each row on a line of its own.", number)
		case len(lines) == maxTableLines:
			return nil, errTooManyEntries
		case otherFormat.MatchString(start):
			return nil, fmt.Errorf("That looks like HTML, YAML, rich text or a piece of JSON (line %d). "+
				"Copy the rows and paste them, or save them as CSV.", number)
		case rangeAsDate.MatchString(start):
			return nil, fmt.Errorf("Line %d starts with a date, %s: "+
				"a spreadsheet has probably changed a range such as 1-5. "+
				"Format that column as text, and type the rolls again.",
				number, excerpt(rangeAsDate.FindStringSubmatch(start)[1]))
		}
		lines = append(lines, line)
	}
	return lines, nil
}
