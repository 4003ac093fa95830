package bestiary

import (
	_ "embed" // for the built-in tables
	"strings"
	"sync"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// builtinRows holds a table for each terrain. The file's first lines describe its format.
//
//go:embed builtin.txt
var builtinRows string

// Builtin returns the built-in table for a terrain. The table is shared, and must not be changed.
func Builtin(terrain rules.Terrain) *Table { return builtinTables()[terrain.String()] }

var builtinTables = sync.OnceValue(func() map[string]*Table {
	tables := make(map[string]*Table)
	var table *Table
	for _, cells := range dataRows(builtinRows) {
		if len(cells) == 1 {
			table = &Table{Name: strings.Trim(cells[0], "[]"), Dice: dice.MustParse("2d8")}
			tables[table.Name] = table
			continue
		}
		kind, text, roll := cells[0], cells[1], table.Dice.Min()+len(table.Entries)
		entry := Entry{Low: roll, High: roll, Text: text}
		if kind == "monsters" {
			entry = NewEntry(roll, roll, text)
		}
		table.Entries = append(table.Entries, entry)
	}
	return tables
})

// dataRows splits an embedded file into rows of tab-separated cells. It skips blank lines and comments.
func dataRows(file string) [][]string {
	var rows [][]string
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}
