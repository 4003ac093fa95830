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

// subtable is one of the tables in a grid, as the indexes of its columns. Any but text may be noColumn.
type subtable struct {
	name                                  string
	rolls, high, text, count, description int
	// sharesEntries is set if other columns of rolls are for the same entries, so that a row need not have a roll.
	sharesEntries bool
}

// region is the rows of a grid that have the same values in its columns of regions.
type region struct {
	name string
	rows []gridRecord
}

// readGrids reads each of the tables that are one above another in a grid.
func (t *tableReader) readGrids(g *grid) []*tableReader {
	parts := g.splitStacked()
	if len(parts) > maxFileTables {
		return t.only(errTooManyTables)
	}
	var found []*tableReader
	var header gridRecord
	for _, part := range parts {
		reader := t.clone()
		titles, own, body := reader.splitHeader(part)
		if own.cells != nil {
			header = own
		}
		if len(parts) > 1 && reader.title != "" {
			reader.headings = append(reader.headings, headingText(reader.title))
		}
		if err := part.repairRows(header, body); err != nil || len(body) == 0 {
			reader.doubtful = part.rollColumn == noColumn
			found = append(found, reader.only(err)...)
			continue
		}
		found = append(found, reader.readGrid(titles, header, body)...)
		if len(found) > maxFileTables {
			return t.only(errTooManyTables)
		}
	}
	return found
}

// readGrid reads the tables under one header.
func (t *tableReader) readGrid(titles, header gridRecord, body []gridRecord) []*tableReader {
	columns := describeColumns(header, body)
	subtables, regions := t.findSubtables(columns), splitRegions(withRole(columns, regionRole), header, body)
	switch {
	case len(subtables) == 0:
		t.doubtful = true
		return t.only(errors.New("That has columns of numbers, but none of entries. " +
			"A row is a roll and a text, such as “1-3, 2d4 wolves”."))
	case len(subtables)*len(regions) > maxFileTables:
		return t.only(errTooManyTables)
	}
	tables := joinSideBySide(subtables, body)
	var found []*tableReader
	for _, region := range regions {
		for _, parts := range tables {
			reader := t.clone()
			reader.column, reader.entryHeading = region.name, headingText(header.cell(parts[0].text))
			if len(tables) > 1 {
				reader.column = joinText(region.name, " ", subtableName(parts[0], subtables, titles, body[0]))
			}
			reader.err = reader.readSubtables(parts, header, region.rows)
			if len(reader.rows) > 0 || reader.err != nil || len(regions) == 1 {
				found = append(found, reader)
			}
		}
	}
	if len(regions) == 1 && !subtables[0].sharesEntries {
		found = append(found, t.readAsides(columns, subtables[0], header, body)...)
	}
	return found
}

// readAsides reads each column of text that is not taken for entries, in case that is the one that is asked for.
func (t *tableReader) readAsides(
	columns []gridColumn, main subtable, header gridRecord, body []gridRecord,
) []*tableReader {
	var found []*tableReader
	for _, c := range columns {
		if !c.numeric && !c.marginal && (c.role == otherRole || c.role == descriptionRole) {
			s := subtable{rolls: main.rolls, high: main.high, text: c.index, count: noColumn, description: noColumn}
			reader := &tableReader{unit: t.unit, headings: t.headings, column: c.heading, namedDice: t.namedDice}
			reader.err = reader.readSubtables([]subtable{s}, header, body)
			reader.aside, reader.doubtful = true, true
			found = append(found, reader)
		}
	}
	return found
}

// subtableName is a subtable's heading. Where several have the same, it is the title above, or else the first entry.
func subtableName(s subtable, all []subtable, titles, first gridRecord) string {
	if s.name != "" && !slices.ContainsFunc(all, func(o subtable) bool { return o != s && o.name == s.name }) {
		return s.name
	}
	for column := s.text; column >= max(s.rolls, 0); column-- {
		if title := headingText(titles.cell(column)); title != "" {
			return title
		}
	}
	const shown = 24
	start, _ := oneLine(headingText(first.cell(s.text))+"…", shown)
	return cmp.Or(s.name, start)
}

// findSubtables pairs each column of entries with the nearest column of rolls on its left. If there is one column
// of entries and several of rolls, each column of rolls makes a subtable.
func (t *tableReader) findSubtables(columns []gridColumn) []subtable {
	entries, rollColumns := withRole(columns, entryRole), withRole(columns, rollRole)
	counts := withRole(columns, countRole)
	countsLead := len(counts) > 0 && len(entries) > 0 && counts[0].index < entries[0].index
	var subtables []subtable
	for i, c := range entries {
		previous, next := noColumn, maxColumns
		if i > 0 {
			previous = entries[i-1].index
		}
		if i+1 < len(entries) {
			next = entries[i+1].index
		}
		s := subtable{name: c.heading, rolls: noColumn, text: c.index}
		s.high = findColumn(columns, highRole, 0, maxColumns)
		s.count = findColumn(columns, countRole, c.index, next)
		s.description = findColumn(columns, descriptionRole, c.index, next)
		if countsLead {
			s.count = findColumn(columns, countRole, previous+1, c.index)
		}
		if len(counts) == 1 && (countsLead || len(rollColumns) < 2 && counts[0].index > entries[len(entries)-1].index) {
			s.count = counts[0].index
		}
		for n, r := range rollColumns {
			if n == 0 || r.index < c.index {
				s.rolls = r.index
			}
		}
		subtables = append(subtables, s)
	}
	if len(subtables) == 1 && len(rollColumns) > 1 {
		s := subtables[0]
		subtables, s.sharesEntries = nil, true
		for _, r := range rollColumns {
			s.name, s.rolls = r.heading, r.index
			subtables = append(subtables, s)
		}
	}
	t.noteUnusedColumns(columns, subtables)
	return subtables
}

// findColumn returns the first column with a role, from one index up to another.
func findColumn(columns []gridColumn, role columnRole, from, to int) int {
	for _, c := range columns {
		if c.role == role && from <= c.index && c.index < to {
			return c.index
		}
	}
	return noColumn
}

func (t *tableReader) noteUnusedColumns(columns []gridColumn, subtables []subtable) {
	var unused []string
	for _, c := range columns {
		uses := func(s subtable) bool {
			return slices.Contains([]int{s.rolls, s.high, s.text, s.count, s.description}, c.index)
		}
		if c.role != regionRole && !slices.ContainsFunc(subtables, uses) {
			unused = append(unused, excerpt(cmp.Or(c.heading, "column "+strconv.Itoa(c.index+1))))
		}
	}
	if len(unused) > 0 {
		t.note("Left out what is under %s", joinFirst(unused, 5))
	}
}

// joinSideBySide groups the subtables that are parts of one long table, whose rolls go on from each part to the next.
func joinSideBySide(subtables []subtable, body []gridRecord) [][]subtable {
	firstRoll := func(s subtable) int {
		for _, record := range body {
			if r, ok := record.rolls(s.rolls); ok {
				return r.low
			}
		}
		return 0
	}
	var tables [][]subtable
	for i, s := range subtables {
		if i > 0 && s.name == subtables[i-1].name && s.rolls > subtables[i-1].text && !s.sharesEntries &&
			firstRoll(s) > firstRoll(subtables[i-1])+1 {
			tables[len(tables)-1] = append(tables[len(tables)-1], s)
		} else {
			tables = append(tables, []subtable{s})
		}
	}
	return tables
}

// splitRegions groups rows by the values in some columns. An empty cell has the value of the one above it, and a list
// of terrains puts its row in the table of each.
func splitRegions(columns []gridColumn, header gridRecord, body []gridRecord) []region {
	if len(columns) == 0 {
		return []region{{rows: body}}
	}
	var regions []region
	places, values := map[string]int{}, make([]string, len(columns))
	for _, record := range body {
		if slices.Equal(record.cells, header.cells) {
			continue
		}
		for i, c := range columns {
			value := headingText(record.cell(c.index))
			if value != "" && c.numeric {
				value = joinText(c.heading, " ", value)
			}
			values[i] = cmp.Or(value, values[i])
		}
		names := []string{strings.TrimSpace(strings.Join(values, " "))}
		if isTerrain(names[0]) {
			names = strings.FieldsFunc(names[0], func(r rune) bool { return strings.ContainsRune(",;/", r) })
		}
		for _, name := range names {
			name = strings.TrimSpace(name)
			key := strings.ToLower(name)
			if _, known := places[key]; !known {
				places[key], regions = len(regions), append(regions, region{name: name})
			}
			regions[places[key]].rows = append(regions[places[key]].rows, record)
		}
	}
	return regions
}

// readSubtables collects the rows of a table from its parts.
func (t *tableReader) readSubtables(parts []subtable, header gridRecord, body []gridRecord) error {
	heading, others := header.cell(parts[0].rolls), t.namedDice
	t.namedDice = nil
	t.addNamedDice(heading)
	t.namedDice = append(t.namedDice, others...)
	switch {
	case weightHeading.MatchString(heading):
		t.numbers = asWeights
	case rollHeading.MatchString(heading):
		t.numbers = asRolls
	}
	for _, s := range parts {
		for _, record := range body {
			if err := t.readRecord(s, header, record); err != nil {
				return err
			}
		}
	}
	if parts[0].rolls == noColumn {
		t.numberRows(t.rows)
	} else if t.numbers == unlabelled && heading != "" && !parts[0].sharesEntries {
		var column gridColumn
		for _, row := range t.rows {
			column.rolls = append(column.rolls, row.rolls)
		}
		t.doubtful = figureHeading.MatchString(heading) || !column.coversDie()
	}
	return nil
}

func (t *tableReader) readRecord(s subtable, header, record gridRecord) error {
	cell, entry := record.cell(s.rolls), record.cell(s.text)
	row := tableRow{place: record.line, text: entry, count: record.cell(s.count)}
	if description := record.cell(s.description); !blankCell(description) {
		row.text = joinText(entry, ": ", description)
	}
	list := readRollList(cell)
	if high, ranged := record.rolls(s.high); ranged && list != nil {
		list[0].high = high.high
	}
	if _, isDate := dateAsRolls(cell); isDate {
		t.noteAt(record.line, "Read as a range, though a spreadsheet has made a date of it")
	}
	switch {
	case len(t.rows) > bestiary.MaxEntries:
		return errTooManyEntries
	case s.rolls == noColumn && entry != "":
		t.rows = append(t.rows, row)
	case list != nil:
		for _, row.rolls = range list {
			t.rows = append(t.rows, row)
		}
	case blankCell(cell) && (entry == "" || cell != "" || s.sharesEntries), s.sharesEntries && isEmptyCell(cell):
		// The row belongs only to the grid's other tables.
	case cell == "" && len(t.rows) == 0:
		return fmt.Errorf("%s has an entry but no roll. Give it a number or a range, such as 1 or 1-5.",
			t.placeName(record.line))
	case cell != header.cell(s.rolls) && (isMalformedRoll(cell, entry) || entry != "" && len(t.rows) == 0):
		return fmt.Errorf("%s has %s where its roll should be. Write a number or a range, such as 7 or 1-5.",
			t.placeName(record.line), excerpt(cell))
	default:
		t.noteAt(record.line, "Left out, having no roll")
	}
	return nil
}

// isMalformedRoll reports whether a cell that is not a roll was meant as one, rather than as a subheading or a
// footnote.
func isMalformedRoll(cell, entry string) bool {
	_, numbered := leadingNumber(tableLine{text: cell})
	return numbered || entry != "" && len(cell) < 12 && strings.ContainsAny(cell, "0123456789")
}
