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

// builtinHighs has the highest roll of each row of a built-in table.
var builtinHighs = [...]int{1, 3, 6, 10, 15, 21, 28, 35, 42, 50, 58, 65, 72, 79, 85, 90, 94, 97, 99, 100}

var builtinTables = sync.OnceValue(func() map[string]*Table {
	tables := make(map[string]*Table)
	var table *Table
	for _, cells := range dataRows(builtinRows) {
		if len(cells) == 1 {
			table = &Table{Name: strings.Trim(cells[0], "[]"), Dice: dice.MustParse("1d100")}
			tables[table.Name] = table
			continue
		}
		kind, text, row := cells[0], cells[1], len(table.Entries)
		entry := Entry{Low: 1, High: builtinHighs[row], Text: text}
		if row > 0 {
			entry.Low = builtinHighs[row-1] + 1
		}
		if kind == "monsters" {
			entry = NewEntry(entry.Low, entry.High, text)
		} else if len(cells) > 2 {
			entry.Scene = cells[2]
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

// IsBuiltin reports whether a table is one that [Builtin] returns.
func (t *Table) IsBuiltin() bool { return builtinTables()[t.Name] == t }
