package files

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/dice"
)

const tableAdvice = "Send the table as a workbook (.xlsx), CSV, Markdown, or JSON from Foundry or 5etools, " +
	"or paste its rows under the command."

// ReadTable reads a wandering table: a Foundry RollTable, or rows of text with
// or without rolls, in columns or not. Where there are several columns of
// entries, column picks one by its heading or its number. The table's name is
// the file's title, if it has one.
func ReadTable(data []byte, column string) (bestiary.Table, []string, error) {
	content, err := decodeUpload(data, tableAdvice)
	if err != nil {
		return bestiary.Table{}, nil, err
	}
	t := tableReader{unit: "line", column: strings.TrimSpace(column)}
	if isJSON(content) {
		err = t.readFoundry(content)
	} else {
		err = t.readText(content)
	}
	if err != nil {
		return bestiary.Table{}, nil, err
	}
	table, err := t.finish()
	if err != nil {
		return bestiary.Table{}, nil, err
	}
	return table, t.notes(), nil
}

// tableReader collects a table's rows as its file has them. finish then fits them to dice.
type tableReader struct {
	unit         string // what a row's place counts: "line", or "result" in a Foundry table
	column       string // the column that was asked for; cleared once it is found
	title        string
	namedDice    []dice.Expr // the dice that the file names, the likeliest first
	rows         []tableRow
	numbers      numberKind // whether the file says that the rows' numbers are rolls or weights
	pendingNotes []tableNote
}

type tableRow struct {
	rolls
	place int
	text  string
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

var errTooManyEntries = errors.New("That is more than a table can hold: the limit is 2,000 entries.")

// finish chooses the dice that fit the rows, and turns the rows into entries.
func (t *tableReader) finish() (bestiary.Table, error) {
	switch {
	case len(t.rows) == 0:
		return bestiary.Table{}, errors.New("There are no rows in that. Send one a line, such as “1-3 2d4 wolves”.")
	case len(t.rows) > bestiary.MaxEntries:
		return bestiary.Table{}, errTooManyEntries
	case !slices.ContainsFunc(t.rows, func(row tableRow) bool { return row.text != "" }):
		return bestiary.Table{}, errors.New("That has rolls, but no entries beside them. " +
			"A row is a roll and a text, such as “1-3 2d4 wolves”.")
	case t.column != "":
		t.note("There is only one column of entries, so %s was not needed", excerpt(t.column))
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
	table.Name, _ = oneLine(withoutMarkup(t.title), maxNameLength)
	for _, row := range t.rows {
		table.Entries = append(table.Entries, t.entry(row))
	}
	return table, table.Validate()
}
