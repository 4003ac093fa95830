package files

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
)

// maxFileTables is the most tables that are looked for in one file.
const maxFileTables = 2000

var (
	errTooManyTables = errors.New("That has more than 2,000 tables and lists. Send only the part that you need.")
	errNoTable       = errors.New("I found no table in that. " +
		"A table has a roll and a text in each row, such as “1-3 2d4 wolves”, or is a list.")
)

// chooseTables returns the tables that were asked for or, if none was, all those that seem meant to be rolled on.
func chooseTables(found []*tableReader, wanted string) ([]*tableReader, error) {
	switch {
	case len(found) == 0:
		return nil, errNoRows
	case len(found) > maxFileTables:
		return nil, errTooManyTables
	}
	labelTables(found)
	likely := likelyTables(found)
	labelTables(likely)
	if wanted != "" {
		for _, tables := range [][]*tableReader{likely, found} {
			if matching := matchingTables(tables, wanted); len(matching) > 0 {
				return matching, nil
			}
		}
	}
	switch {
	case len(likely) == 0:
		return nil, fmt.Errorf("I found no table with rolls in that. To use a list that has none, "+
			"give its heading with column=. There are %s.", joinFirst(leftOut(nil, found), 8))
	case wanted != "" && len(likely) > 1:
		var names []string
		for i, t := range likely {
			names = append(names, strconv.Itoa(i+1)+" "+excerpt(t.label))
		}
		return nil, fmt.Errorf("No table or column is called %s. "+
			"Choose one by its heading or number, as in column=1: %s.", excerpt(wanted), joinFirst(names, 20))
	case wanted != "":
		likely[0].note("There is only one table, so %s was not needed", excerpt(wanted))
	}
	if names := leftOut(likely, found); len(likely) == 1 && len(names) > 0 {
		likely[0].note("Left out, as not tables to roll on: %s. To read one, name it with column=", joinFirst(names, 5))
	}
	return likely, nil
}

// leftOut names the lists and tables that are not offered.
func leftOut(likely, found []*tableReader) (names []string) {
	for _, t := range found {
		if !t.aside && !slices.Contains(likely, t) {
			names = append(names, excerpt(t.label))
		}
	}
	return names
}

var encountersHeading = regexp.MustCompile(`(?i)\b(?:encounters(?:$| *[(:–—-])|encounter table|wandering|random)`)

// likelyTables leaves out a note's other lists and tables. One that has no rolls is kept if it is all that the file
// has, or if it lists creatures under a heading that says what it is.
func likelyTables(found []*tableReader) []*tableReader {
	anyRolled := slices.ContainsFunc(found, func(t *tableReader) bool { return !t.doubtful })
	isAll := !anyRolled && !slices.ContainsFunc(found, func(t *tableReader) bool {
		return t.inLongNote || t.unit == "line" && !slices.Equal(t.headings, found[0].headings)
	})
	return slices.DeleteFunc(slices.Clone(found), func(t *tableReader) bool {
		if t.aside || !t.doubtful || isAll {
			return t.aside
		}
		isNamed := t.terrain() != "" || encountersHeading.MatchString(t.heading()) ||
			encountersHeading.MatchString(t.parentHeading()) && len(t.rows) > 3
		isMeant := strings.EqualFold(t.entryHeading, "encounter") || isNamed && t.namesCreatures()
		return t.err != nil || !isMeant
	})
}

// namesCreatures reports whether a third of a table's first rows begin by naming a known creature.
func (t *tableReader) namesCreatures() bool {
	const mostRows, mostBytes, longestRow = 12, 60, 300
	rows, named := t.rows[:min(len(t.rows), mostRows)], 0
	for _, row := range rows {
		_, _, known := bestiary.Identify(row.text[:min(len(row.text), mostBytes)])
		if known && len(row.text) < longestRow {
			named++
		}
	}
	return named > 0 && 3*named >= len(rows)
}

// heading is the nearest one above a table.
func (t *tableReader) heading() string {
	if len(t.headings) == 0 {
		return headingText(t.title)
	}
	return t.headings[len(t.headings)-1]
}

// labelTables gives each table the fewest of its headings that tell it from the others.
func labelTables(found []*tableReader) {
	oneHeading := !slices.ContainsFunc(found, func(t *tableReader) bool { return t.heading() != found[0].heading() })
	uses := map[string]int{}
	for _, t := range found {
		t.label = joinText(t.heading(), " ", t.column)
		if oneHeading && t.column != "" {
			t.label = t.column
		}
		t.label = cmp.Or(t.label, t.entryHeading, "Table")
		uses[t.label]++
	}
	parents := map[string]map[string]bool{}
	for _, t := range found {
		if parents[t.label] == nil {
			parents[t.label] = map[string]bool{}
		}
		parents[t.label][t.parentHeading()] = true
	}
	seen := map[string]int{}
	for _, t := range found {
		if len(parents[t.label]) > 1 {
			t.label = joinText(t.parentHeading(), " ", t.label)
		} else if uses[t.label] > 1 && t.column == "" && t.label != t.entryHeading &&
			!entryHeading.MatchString(t.entryHeading) {
			t.label = joinText(t.label, " ", t.entryHeading)
		}
		seen[t.label]++
		if n := seen[t.label]; n > 1 {
			t.label += " (" + strconv.Itoa(n) + ")"
		}
	}
}

func (t *tableReader) parentHeading() string {
	if len(t.headings) < 2 {
		return ""
	}
	return t.headings[len(t.headings)-2]
}

// matchingTables finds tables by their heading, their number, or a part of their headings.
func matchingTables(tables []*tableReader, wanted string) []*tableReader {
	wanted = strings.ToLower(headingText(wanted))
	by := func(fits func(name, wanted string) bool, names func(*tableReader) []string) []*tableReader {
		return slices.DeleteFunc(slices.Clone(tables), func(t *tableReader) bool {
			return !slices.ContainsFunc(names(t), func(name string) bool { return fits(strings.ToLower(name), wanted) })
		})
	}
	label := func(t *tableReader) []string { return []string{t.label} }
	own := func(t *tableReader) []string { return []string{t.label, t.column, t.heading()} }
	all := func(t *tableReader) []string {
		return []string{strings.Join(append(own(t), t.headings...), " "), t.entryHeading, t.terrain()}
	}
	hasWords := func(name, wanted string) bool {
		isMissing := func(word string) bool { return !strings.Contains(name, word) }
		return !slices.ContainsFunc(strings.Fields(wanted), isMissing)
	}
	var numbered []*tableReader
	if n, err := strconv.Atoi(wanted); err == nil && 1 <= n && n <= len(tables) {
		numbered = tables[n-1 : n]
	}
	for _, found := range [][]*tableReader{
		by(strings.EqualFold, label), by(strings.EqualFold, own), numbered,
		by(strings.HasPrefix, own), by(strings.Contains, own), by(hasWords, all),
	} {
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// terrain names the terrain of a table's heading, or is empty if the heading has none, or several.
func (t *tableReader) terrain() string {
	heading, terrain := cmp.Or(t.column, t.label), ""
	if _, _, isMonster := bestiary.Identify(heading); isMonster {
		return ""
	}
	for _, word := range terrainWords(heading) {
		meaning, _ := lookUpMapWord(word)
		switch {
		case meaning.priority <= priorityColour || meaning.water:
		case terrain != "" && terrain != meaning.terrain.String():
			return ""
		default:
			terrain = meaning.terrain.String()
		}
	}
	return terrain
}
