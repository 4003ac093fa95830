package files

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// sampleRows is how many rows are looked at to find a sheet's separator and header.
const sampleRows = 200

// tableRule matches the line under the header of a Markdown table.
var tableRule = regexp.MustCompile(`- *:? *\| *:?-`)

// keySeparator returns the separator that puts the most hexes in a column, or else one that gives a header.
func keySeparator(lines []tableLine) (separator string, hasHexes bool) {
	var sample []tableLine
	for _, line := range lines[:min(len(lines), sampleRows)] {
		sample = append(sample, tableLine{line.number, line.text[:min(len(line.text), maxRawEntryBytes)]})
	}
	best := 0
	for _, candidate := range separators {
		if sheet, ok := findKeySheet(splitRecords(sample, candidate)); ok {
			score := 2 * sheet.countHexes()
			if sheet.header.cells != nil {
				score++
			}
			if score > best {
				best, separator = score, candidate
			}
		}
	}
	return separator, best > 1
}

// keySheet is a key's rows of cells, and what each column gives.
type keySheet struct {
	// header has no cells if the sheet has no header.
	header gridRecord
	rows   []gridRecord
	fields []keyField
	// hasFirstColumn is set if 4 stands for 0004, and hasTwoDigitRows if 3.1 stands for 03.10.
	hasFirstColumn, hasTwoDigitRows bool
}

func headerFields(r gridRecord) []keyField {
	fields := make([]keyField, min(len(r.cells), maxColumns))
	for i := range fields {
		fields[i] = fieldOf(r.cell(i))
	}
	return fields
}

// isKeyHeader reports whether a row has one of a key's main headings, or two of its others.
func isKeyHeader(r gridRecord) bool {
	fields := headerFields(r)
	known := slices.DeleteFunc(slices.Clone(fields), func(f keyField) bool { return f == otherField })
	isMain := func(f keyField) bool { return f == hexField || f == terrainField || f == nameField || f == textField }
	return len(fields) > 1 && (len(known) > 1 || slices.ContainsFunc(known, isMain))
}

// findKeySheet finds the header and the hexes. It reports false if the rows are not a key's.
func findKeySheet(rows []gridRecord) (keySheet, bool) {
	var withoutHexes *keySheet
	for i, r := range rows[:min(len(rows), sampleRows)] {
		if hex, ok := parseKeyHex(r.cell(0)); ok && len(r.cells) > 1 && !hex.couldBeRolls() {
			break
		}
		if !isKeyHeader(r) {
			continue
		}
		s := keySheet{header: r, rows: rows[i+1:], fields: headerFields(r)}
		if !s.findHexColumn() {
			continue
		}
		// A title such as "Hex, by hex" may come before the real header.
		if s.countHexes() > 0 && (!isKeyHeader(s.rows[0]) || s.hasHex(s.rows[0])) {
			return s, true
		}
		if withoutHexes == nil {
			withoutHexes = &s
		}
	}
	s := keySheet{rows: rows, fields: []keyField{hexField}}
	if count := s.countHexes(); count > 0 && 2*count >= len(s.sample()) {
		return s, true
	}
	if withoutHexes != nil {
		return *withoutHexes, true
	}
	return keySheet{}, false
}

func (s *keySheet) sample() []gridRecord { return s.rows[:min(len(s.rows), sampleRows)] }

// findHexColumn leaves one column of hexes, or else a pair for the column and the row. A column with a heading such
// as "Location", "ID" or none is the hexes if its cells are.
func (s *keySheet) findHexColumn() bool {
	column := slices.Index(s.fields, hexField)
	isPair := column == noColumn && slices.Contains(s.fields, columnField) && slices.Contains(s.fields, rowField)
	for i, field := range s.fields {
		if column == noColumn && !isPair && mostCells(s.sample(), i, isSurelyHex) {
			column, s.fields[i] = i, hexField
		} else if field == hexField && i != column || !isPair && (field == columnField || field == rowField) {
			s.fields[i] = otherField
		}
	}
	return column != noColumn || isPair
}

func isSurelyHex(cell string) bool {
	hex, ok := parseKeyHex(cell)
	return ok && !hex.couldBeRolls()
}

// mostCells reports whether over half of a column's filled cells pass a test.
func mostCells(rows []gridRecord, column int, is func(string) bool) bool {
	filled, passed := 0, 0
	for _, r := range rows {
		if cell := r.cell(column); !isEmptyCell(cell) && filled < sampleRows {
			filled++
			if is(cell) {
				passed++
			}
		}
	}
	return 2*passed > filled
}

func (s *keySheet) hasHex(r gridRecord) bool {
	_, _, ok := s.cutHex(r)
	return ok && len(r.cells) > 1
}

func (s *keySheet) countHexes() int {
	count := 0
	for _, r := range s.sample() {
		if s.hasHex(r) {
			count++
		}
	}
	return count
}

// cutHex returns a row's hex. Where the comma of 3,4 has split it, the row comes back with the two cells joined.
func (s *keySheet) cutHex(r gridRecord) (keyHex, gridRecord, bool) {
	column := slices.Index(s.fields, hexField)
	if column == noColumn {
		whole := func(f keyField) string {
			return strings.TrimSuffix(plainText(r.cell(slices.Index(s.fields, f))), ".0")
		}
		hex, ok := parseKeyHex(whole(columnField) + ", " + whole(rowField))
		return hex, r, ok
	}
	cell, next := r.cell(column), r.cell(column+1)
	if isDigits(cell) && len(cell) < 3 {
		if s.hasFirstColumn {
			cell = "00" + strings.Repeat("0", 2-len(cell)) + cell
		} else if isDigits(next) && len(next) < 3 && (column+1 == len(s.fields) || s.fields[column+1] != otherField) {
			cell += ", " + next
			r.cells = slices.Concat(r.cells[:column], []string{cell}, r.cells[column+2:])
		}
	}
	hex, ok := parseKeyHex(cell)
	return hex, r, ok && (s.header.cells != nil || !hex.couldBeRolls())
}

// findLostZeros looks for signs that a spreadsheet has taken the hexes for numbers.
func (s *keySheet) findLostZeros() {
	column, hasHundreds, countsPast99 := slices.Index(s.fields, hexField), false, false
	for _, r := range s.rows {
		cell := r.cell(column)
		hasHundreds = hasHundreds || len(cell) == 3 && isDigits(cell) && cell[0] != '0'
		countsPast99 = countsPast99 || cell == "99"
		if len(cell) == 4 && cell[0] != '0' && (cell[1:3] == ".0" || cell[1:3] == ",0") {
			s.hasTwoDigitRows = true
		}
	}
	s.hasFirstColumn = hasHundreds && !countsPast99
}

func isProse(cell string) bool { return strings.Count(cell, " ") >= 3 }

// guessFields says what the columns of a sheet with no header give: the terrain, then a name, and the rest text.
func (s *keySheet) guessFields(notes *keyNotes) {
	rows, width := make([]gridRecord, 0, len(s.rows)), 0
	for _, r := range s.rows {
		if _, r, ok := s.cutHex(r); ok {
			rows, width = append(rows, r), max(width, min(len(r.cells), maxColumns))
		}
	}
	notes.guessedColumns.add("hex")
	for column := 1; column < width; column++ {
		field, word := textField, "text"
		isName := func(cell string) bool { return looksLikeName(plainText(cell)) }
		if !slices.Contains(s.fields, terrainField) && mostCells(rows, column, isTerrainOrTown) {
			field, word = terrainField, "terrain"
		} else if !slices.Contains(s.fields, featureField) && mostCells(rows, column, isName) {
			field, word = featureField, "name"
		}
		s.fields = append(s.fields, field)
		notes.guessedColumns.addLazily(func() string { return word })
	}
}

func isTerrainOrTown(cell string) bool {
	return isTerrain(cell) || strings.EqualFold(cell, "town") || strings.EqualFold(cell, "city")
}

// settleFields decides the columns whose headings leave it open, and returns the label of each.
func (s *keySheet) settleFields(notes *keyNotes) []string {
	labels, texts := make([]string, len(s.fields)), 0
	hasName, hasTerrain := slices.Contains(s.fields, nameField), slices.Contains(s.fields, terrainField)
	for i, field := range s.fields {
		heading, _ := oneLine(plainText(s.header.cell(i)), maxNameLength)
		isFilled := mostCells(s.rows, i, func(string) bool { return true })
		switch {
		case field == featureField && hasName, field == otherField && mostCells(s.rows, i, isProse):
			s.fields[i] = textField
		case field == kindField && !hasTerrain && mostCells(s.rows, i, isTerrainOrTown):
			s.fields[i] = terrainField
		case field == otherField && isFilled && heading == "":
			notes.otherColumns.add("column " + strconv.Itoa(i+1))
		case field == otherField && isFilled:
			notes.otherColumns.add(heading)
		}
		// The first text needs no label.
		if s.fields[i] == textField {
			texts++
		}
		if s.fields[i] != textField || texts > 1 {
			labels[i] = strings.TrimRight(heading, ":?")
		}
	}
	return labels
}

// readSheet reads rows of cells, if they are a key's.
func (k *keyReader) readSheet(rows []gridRecord) error {
	s, ok := findKeySheet(rows)
	if !ok {
		return nil
	}
	for _, r := range rows[:len(rows)-len(s.rows)] {
		if s.hasHex(r) {
			k.notes.notHexes.addText(r.line, strings.Join(r.cells, " "))
		}
	}
	s.findLostZeros()
	if s.header.cells == nil {
		s.guessFields(&k.notes)
	}
	labels := s.settleFields(&k.notes)
	for _, r := range s.rows {
		hex, r, ok := s.cutHex(r)
		if !ok {
			if !slices.Equal(r.cells, s.header.cells) {
				k.notes.notHexes.addText(r.line, strings.Join(r.cells, " "))
			}
			continue
		}
		if s.hasTwoDigitRows && len(hex.row) == 1 && (hex.separator == "." || hex.separator == ",") &&
			len(hex.column) < 3 {
			hex.at.Row *= 10
			k.notes.lostZeros.add(fmt.Sprintf("%s.%s is %s", hex.column, hex.row, hex.at))
		}
		if k.separator == "," || k.separator == ";" {
			r = s.rejoinText(r, k.separator)
		}
		if err := k.add(k.readRow(&keyEntry{at: hex.at}, r, s.fields, labels)); err != nil {
			return err
		}
	}
	return nil
}

// rejoinText mends a text that was typed with the separator in it and no quotation marks, since its second half could
// otherwise fall under the name.
func (s *keySheet) rejoinText(r gridRecord, separator string) gridRecord {
	if strings.HasPrefix(r.cells[min(1, len(r.cells)-1)], " ") && s.fields[0] != textField {
		return r // This row has a space after every separator.
	}
	cells := make([]string, 0, len(r.cells))
	for i := 0; i < len(r.cells); {
		start, isText := i, len(cells) < len(s.fields) && s.fields[len(cells)] == textField
		for i++; isText && i < len(r.cells) && strings.HasPrefix(r.cells[i], " "); i++ {
			hasSpareCells := len(cells)+1+len(r.cells)-i > len(s.fields)
			if !hasSpareCells && !beginsWith(r.cell(i), unicode.IsLower) {
				break
			}
		}
		cells = append(cells, strings.Join(r.cells[start:i], separator))
	}
	return gridRecord{r.line, cells}
}

// readRow reads a row's cells into its entry. Cells beyond the header are text.
func (k *keyReader) readRow(e *keyEntry, r gridRecord, fields []keyField, labels []string) *keyEntry {
	read := func(wanted func(keyField) bool) {
		for i, field := range fields {
			if wanted(field) {
				k.setField(e, field, labels[i], r.cell(i))
			}
		}
	}
	// The terrain is read first, to count over one in brackets after a name. Unknown columns end the text.
	read(func(f keyField) bool { return f == terrainField })
	read(func(f keyField) bool {
		return !slices.Contains([]keyField{hexField, columnField, rowField, terrainField, otherField}, f)
	})
	for i := len(fields); i < len(r.cells); i++ {
		e.addText(r.cell(i))
	}
	read(func(f keyField) bool { return f == otherField })
	return e
}
