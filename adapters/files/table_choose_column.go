package files

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
)

// chooseSubtables returns the subtable that was asked for. It returns several only if they are parts of one long
// table, set side by side under the same heading.
func (t *tableReader) chooseSubtables(subtables []subtable, first gridRecord) ([]subtable, error) {
	if len(subtables) == 0 {
		return nil, errors.New("That has columns of numbers, but none of entries. " +
			"A row is a roll and a text, such as “1-3, 2d4 wolves”.")
	}
	sideBySide := true
	for i := 1; i < len(subtables); i++ {
		s, left := subtables[i], subtables[i-1]
		sideBySide = sideBySide && s.name == left.name && s.rolls > left.text
	}
	if sideBySide {
		if strings.EqualFold(t.column, subtables[0].name) {
			t.column = ""
		}
		return subtables, nil
	}
	var names []string
	for i, s := range subtables {
		names = append(names, strconv.Itoa(i+1)+" "+excerpt(cmp.Or(s.name, first.cell(s.text)+"…")))
	}
	offer := "Choose one by its heading or number, as in column=1: " + joinFirst(names, 20)
	if t.column == "" {
		return nil, fmt.Errorf("That has %d columns, each a table of its own. %s.", len(subtables), offer)
	}
	switch found := matchingSubtables(subtables, t.column); len(found) {
	case 0:
		return nil, fmt.Errorf("No column is called %s. %s.", excerpt(t.column), offer)
	case 1:
		t.column = ""
		return found, nil
	}
	return nil, fmt.Errorf("More than one column fits %s. %s.", excerpt(t.column), offer)
}

// matchingSubtables finds columns by their heading, their number, or a part of their heading.
func matchingSubtables(subtables []subtable, wanted string) []subtable {
	wanted, _ = oneLine(strings.ToLower(withoutMarkup(wanted)), maxNameLength)
	by := func(fits func(name, wanted string) bool) []subtable {
		differs := func(s subtable) bool { return !fits(strings.ToLower(s.name), wanted) }
		return slices.DeleteFunc(slices.Clone(subtables), differs)
	}
	if found := by(strings.EqualFold); len(found) > 0 {
		return found
	}
	if n, err := strconv.Atoi(wanted); err == nil && 1 <= n && n <= len(subtables) {
		return subtables[n-1 : n]
	}
	if found := by(strings.HasPrefix); len(found) > 0 {
		return found
	}
	return by(strings.Contains)
}

// readSubtable adds a subtable's rows to the table.
func (t *tableReader) readSubtable(s subtable, header gridRecord, body []gridRecord) error {
	for _, record := range body {
		cell, entry := record.cell(s.rolls), record.cell(s.text)
		r, ok := record.rolls(s.rolls)
		if high, ranged := record.rolls(s.high); ranged {
			r.high = high.high
		}
		switch {
		case len(t.rows) > bestiary.MaxEntries:
			return errTooManyEntries
		case ok || s.rolls == noColumn && entry != "":
			t.rows = append(t.rows, tableRow{r, record.line, entry})
		case blankCell(cell) && (entry == "" || cell != ""):
			// The row belongs only to the grid's other tables.
		case cell == "" && len(t.rows) == 0:
			return fmt.Errorf("Line %d has an entry but no roll. Give it a number or a range, such as 1 or 1-5.",
				record.line)
		case cell != header.cell(s.rolls) && (isMalformedRoll(cell, entry) || entry != "" && len(t.rows) == 0):
			return fmt.Errorf("Line %d has %s where its roll should be. Write a number or a range, such as 7 or 1-5.",
				record.line, excerpt(cell))
		default:
			t.noteAt(record.line, "Left out, having no roll")
		}
	}
	return nil
}

// isMalformedRoll reports whether a cell that is not a roll was meant as one, rather than as a subheading or a
// footnote.
func isMalformedRoll(cell, entry string) bool {
	_, numbered := leadingNumber(tableLine{text: cell})
	return numbered || entry != "" && len(cell) < 12 && strings.ContainsAny(cell, "0123456789")
}
