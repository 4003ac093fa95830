package files

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// maxEntryLength is in characters, and keeps an entry to one phone screen.
	maxEntryLength = 1000
	maxNameLength  = 64
	// maxRawEntryBytes is how much of an entry is read, including its markup.
	maxRawEntryBytes = 8000
)

// markupBudget counts the text of the entries that have been read from a file. An entry counts in each table that
// has it.
type markupBudget struct{ rows, bytes, marks int }

// spend reports whether some more rows are within the budget.
func (b *markupBudget) spend(rows []tableRow) bool {
	for _, row := range rows {
		raw := row.count + row.text[:min(len(row.text), maxRawEntryBytes)]
		b.rows, b.bytes, b.marks = b.rows+1, b.bytes+len(raw), b.marks+countMarks(raw)
	}
	return b.rows <= maxTableLines && b.bytes <= chat.MaxUpload && b.marks <= maxFileMarks
}

var (
	tableReference = regexp.MustCompile(`\[\pL[^\]]*\]`)
	commentSpan    = regexp.MustCompile(`(?s)%%.*?%%|<!--.*?-->`)
	startsAsCount  = regexp.MustCompile(`^[dD]?\d`)
)

// withCount adds how many appear to an entry.
func withCount(text, count string) string {
	count = plainText(count)
	if r, ok := dateAsRolls(count); ok {
		count = fmt.Sprintf("%d-%d", r.low, r.high)
	}
	switch {
	case blankCell(text) || isEmptyCell(count) || count == "0":
		return text
	case startsAsCount.MatchString(count) && !startsAsCount.MatchString(text):
		return count + " " + text
	}
	return text + " (" + count + ")"
}

// entryText is a row's text as players will see it.
func (t *tableReader) entryText(row tableRow) string {
	raw, _, described := strings.Cut(row.text, "###")
	if described {
		t.noteAt(row.place, "Left out the description after ###")
	}
	if (strings.Contains(raw, "%%") || strings.Contains(raw, "<!--")) && commentSpan.MatchString(raw) {
		raw = commentSpan.ReplaceAllString(raw, "")
		t.noteAt(row.place, "Left out a comment")
	}
	text, cut := oneLine(withCount(plainText(raw), row.count), maxEntryLength)
	if cut || len(raw) > maxRawEntryBytes {
		t.noteAt(row.place, "Cut short, as an entry holds 1,000 characters")
	}
	if tableReference.MatchString(text) {
		t.noteAt(row.place, "Words in [brackets] are kept as they are, and not rolled on another table")
	}
	if text == "" {
		t.noteAt(row.place, "Read as no encounter, having no text")
	}
	if blankCell(text) {
		return "No encounter"
	}
	return text
}

// joinText appends to an entry's text, unless the text is already longer than maxRawEntryBytes.
func joinText(start, gap, more string) string {
	switch {
	case start == "":
		return more
	case more == "" || len(start) > maxRawEntryBytes:
		return start
	}
	return start + gap + more
}
