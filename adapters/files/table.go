package files

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/phrase"
)

const tableAdvice = "Send the table as a workbook (.xlsx), CSV, Markdown, or JSON from Foundry or 5etools, " +
	"or paste its rows under the command."

// ReadTable reads the wandering tables in a workbook, a Markdown note, JSON from Foundry or 5etools, or rows of text.
// If column is given, it returns only those that have it as their heading, a part of that, or their number. It
// returns at least one table that can be rolled on.
func ReadTable(data []byte, column string) ([]bestiary.Imported, error) {
	found, err := findTables(data)
	if err != nil {
		return nil, err
	}
	chosen, err := chooseTables(found, strings.TrimSpace(column))
	if err != nil {
		return nil, err
	}
	var all []bestiary.Imported
	var budget markupBudget
	for _, t := range chosen {
		imported := bestiary.Imported{Heading: t.label, Terrain: t.terrain()}
		table, err := t.finish(&budget)
		switch {
		case errors.Is(err, errTooMuchMarkup):
			return nil, err
		case err != nil:
			imported.Problem = err.Error()
		default:
			imported.Table, imported.Notes = &table, t.notes()
		}
		all = append(all, imported)
	}
	switch {
	case slices.ContainsFunc(all, func(i bestiary.Imported) bool { return i.Table != nil }):
		return all, nil
	case len(all) == 1:
		return nil, errors.New(all[0].Problem)
	}
	return nil, fmt.Errorf("I can read none of the %d tables in that. The first is %s. %s",
		len(all), excerpt(all[0].Heading), all[0].Problem)
}

// findTables returns a reader for each table in a file, with its rows collected.
func findTables(data []byte) ([]*tableReader, error) {
	if isWorkbook(data) {
		return workbookTables(data)
	}
	content, err := decodeUpload(data, tableAdvice)
	switch {
	case err != nil:
		return nil, err
	case isJSON(content):
		return jsonTables(content)
	}
	return textTables(content)
}

func workbookTables(data []byte) ([]*tableReader, error) {
	sheets, err := readWorkbook(data)
	if err != nil {
		return nil, err
	}
	var found []*tableReader
	for _, sheet := range sheets {
		t := &tableReader{unit: "row", headings: []string{sheet.name}}
		if len(sheet.rows) > maxTableLines {
			found = append(found, t.only(errTooManyEntries)...)
		} else {
			found = append(found, t.readCells(sheet.rows)...)
		}
	}
	return found, nil
}

// tableReader collects a table's rows as its file has them. finish then fits them to dice.
type tableReader struct {
	unit string // what a row's place counts: "line", "row" in a workbook, or "result" in JSON
	// headings are those that the table is under, the outermost first. column tells it from others in its grid, and
	// entryHeading is over its entries. label is made from these, to tell it from all the others in its file.
	headings                    []string
	column, entryHeading, label string
	title                       string
	namedDice                   []dice.Expr // the dice that the file names, the likeliest first
	rows                        []tableRow
	numbers                     numberKind // whether the file says that the rows' numbers are rolls or weights
	// doubtful is set if the rows have no rolls, or are numbered as any list might be.
	doubtful bool
	// aside is set for a column that says more about another table's entries. It is read only if it is asked for.
	aside bool
	// inLongNote is set if the table is among several sections of text.
	inLongNote   bool
	pendingNotes []tableNote
	// err is why the rows could not be collected.
	err error
}

// clone returns a reader for one of several tables, which share what has been read so far.
func (t *tableReader) clone() *tableReader {
	c := *t
	c.headings, c.namedDice = slices.Clone(t.headings), slices.Clone(t.namedDice)
	c.pendingNotes = slices.Clone(t.pendingNotes)
	for i := range c.pendingNotes {
		c.pendingNotes[i].places = slices.Clip(c.pendingNotes[i].places)
	}
	return &c
}

// only returns the reader as the only table found, with the error from reading it, if there was one.
func (t *tableReader) only(err error) []*tableReader {
	t.err = err
	return []*tableReader{t}
}

type tableRow struct {
	rolls
	place int
	text  string
	// count is how many appear, if that has a column of its own.
	count string
}

type numberKind int

const (
	unlabelled numberKind = iota
	asRolls
	asWeights
)

// tableNote is a note for the GM, with the lines or results that it applies to.
type tableNote struct {
	sentence string
	places   []string
}

func (t *tableReader) note(sentence string, args ...any) {
	t.pendingNotes = append(t.pendingNotes, tableNote{sentence: fmt.Sprintf(sentence, args...)})
}

// noteAt adds a note about one place. Notes with the same sentence are merged, to keep the reply short.
func (t *tableReader) noteAt(place int, sentence string) {
	i := slices.IndexFunc(t.pendingNotes, func(r tableNote) bool { return r.sentence == sentence })
	if i < 0 {
		i, t.pendingNotes = len(t.pendingNotes), append(t.pendingNotes, tableNote{sentence: sentence})
	}
	t.pendingNotes[i].places = append(t.pendingNotes[i].places, strconv.Itoa(place))
}

func (t *tableReader) notes() []string {
	var notes []string
	for _, r := range t.pendingNotes {
		switch len(r.places) {
		case 0:
			notes = append(notes, r.sentence+".")
		case 1:
			notes = append(notes, fmt.Sprintf("%s: %s %s.", r.sentence, t.unit, r.places[0]))
		default:
			notes = append(notes, fmt.Sprintf("%s: %ss %s.", r.sentence, t.unit, joinFirst(r.places, 8)))
		}
	}
	return notes
}

const noteNotARow = "Left out, as not a row of the table"

// readHeading reads a line above the rows, which may give a title or name the dice.
func (t *tableReader) readHeading(place int, line string) {
	t.addNamedDice(line)
	if t.title != "" {
		t.noteAt(place, noteNotARow)
		return
	}
	t.title = strings.Trim(line, "#;: ")
}

// addNamedDice records the dice that a title or a heading names.
func (t *tableReader) addNamedDice(heading string) {
	const maxNamedDice = 20
	if len(t.namedDice) > maxNamedDice {
		return
	}
	heading, _ = oneLine(heading, 200)
	for _, match := range dice.Find(heading) {
		t.namedDice = append(t.namedDice, match.Expr)
	}
}

var (
	errTooManyEntries = errors.New("That is more than a table can hold: the limit is 2,000 entries.")
	errNoRows         = errors.New("There are no rows in that. Send one a line, such as “1-3 2d4 wolves”.")
)

// finish chooses the dice that fit the rows, and turns the rows into entries.
func (t *tableReader) finish(budget *markupBudget) (bestiary.Table, error) {
	switch {
	case t.err != nil:
		return bestiary.Table{}, t.err
	case len(t.rows) == 0:
		return bestiary.Table{}, errNoRows
	case len(t.rows) > bestiary.MaxEntries:
		return bestiary.Table{}, errTooManyEntries
	case !slices.ContainsFunc(t.rows, func(row tableRow) bool { return row.text != "" }):
		return bestiary.Table{}, errors.New("That has rolls, but no entries beside them. " +
			"A row is a roll and a text, such as “1-3 2d4 wolves”.")
	case !budget.spend(t.rows):
		return bestiary.Table{}, errTooMuchMarkup
	}
	if t.weighted() {
		if err := t.weightsToRolls(); err != nil {
			return bestiary.Table{}, err
		}
	}
	if err := t.sortRows(); err != nil {
		return bestiary.Table{}, err
	}
	die, err := t.chooseDice()
	if err != nil {
		return bestiary.Table{}, err
	}
	t.rows[0].low, t.rows[len(t.rows)-1].high = die.Min(), die.Max()
	table := bestiary.Table{Dice: die}
	table.Name = headingText(t.title)
	for _, row := range t.rows {
		table.Entries = append(table.Entries, t.entry(row))
	}
	return table, table.Validate()
}

// placeName names a line or a row, at the start of a sentence.
func (t *tableReader) placeName(place int) string {
	return phrase.Title(t.unit) + " " + strconv.Itoa(place)
}
