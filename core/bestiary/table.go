// Package bestiary holds wandering tables: what a party may come upon, one
// built-in table for each terrain, and the senses of the monsters they name.
package bestiary

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sort"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// MaxEntries is the most entries in one table.
const MaxEntries = 2000

// Entry is what is met on a roll from Low to High.
type Entry struct {
	Low  int `json:"low"`
	High int `json:"high"`
	// Text may hold dice, which are rolled when the entry comes up.
	Text string `json:"text"`
	// Monsters is false for a place, a sign or a traveller.
	Monsters bool         `json:"monsters,omitzero"`
	Senses   rules.Senses `json:"senses,omitzero"`
	// Scene, if set, names the scene that the entry leads to.
	Scene string `json:"scene,omitzero"`
}

// Table is a wandering table. Its entries are in order, and cover every total
// of its dice once.
type Table struct {
	Name    string    `json:"name"`
	Dice    dice.Expr `json:"dice"`
	Entries []Entry   `json:"entries"`
}

var (
	noEncounter = regexp.MustCompile(`(?i)^[^\pL\pN]*` +
		`(?:n/a|no (?:random |wandering )?(?:encounters?|events?|monsters?)\b.*)?[^\pL\pN]*$`)
	nothingMet = regexp.MustCompile(`(?i)^\W*(?:none|nil|no ?one|nobody|empty|` +
		`nothing(?: (?:happens|occurs|is met|is encountered|at all|of note|of interest|unusual|special|much|here))?|` +
		`all(?: is)? (?:quiet|clear)|(?:an? )?(?:quiet|uneventful|peaceful)(?: (?:day|night|travel|journey|march))?)` +
		`(?: today| tonight)?(?:\s*$|\s*[.,;:!(–—]| -)`)
)

// NewEntry makes an entry from its text. It sets Monsters unless the text says that nothing is met, and takes
// Senses from any SRD monster that the text names.
func NewEntry(low, high int, text string) Entry {
	entry := Entry{Low: low, High: high, Text: text}
	_, senses, named := Identify(text)
	if !noEncounter.MatchString(text) && (named || !nothingMet.MatchString(text)) {
		entry.Monsters, entry.Senses = true, senses
	}
	return entry
}

// Unmatched reports whether the entry counts as monsters, though it names no known creature.
func (e Entry) Unmatched() bool {
	_, _, named := Identify(e.Text)
	return e.Monsters && !named
}

// WithUnmatchedAsSights returns a copy of the table in which each [Entry.Unmatched] is a sight, and their number.
func (t *Table) WithUnmatchedAsSights() (table *Table, changed int) {
	table = &Table{Name: t.Name, Dice: t.Dice, Entries: slices.Clone(t.Entries)}
	for i, e := range table.Entries {
		if e.Unmatched() {
			table.Entries[i] = Entry{Low: e.Low, High: e.High, Text: e.Text}
			changed++
		}
	}
	return table, changed
}

// Validate says, in a sentence for a GM, why a table cannot be rolled on.
func (t *Table) Validate() error {
	switch {
	case len(t.Entries) == 0:
		return errors.New("The table has no entries.")
	case len(t.Entries) > MaxEntries:
		return fmt.Errorf("A table can have at most 2,000 entries, and this has %d.", len(t.Entries))
	case t.Dice.Count() == 0:
		return errors.New("The table has no dice to roll.")
	}
	next := t.Dice.Min()
	for i, entry := range t.Entries {
		switch {
		case entry.Text == "":
			return fmt.Errorf("Entry %d has no text.", i+1)
		case entry.High < entry.Low:
			return fmt.Errorf("Entry %d runs backwards, from %d to %d.", i+1, entry.Low, entry.High)
		case entry.Low < t.Dice.Min() || entry.High > t.Dice.Max():
			return fmt.Errorf("Entry %d has a roll that %s cannot give.", i+1, t.Dice)
		case entry.Low < next:
			return fmt.Errorf("Two entries have the roll %d.", entry.Low)
		case entry.Low > next:
			return fmt.Errorf("No entry has the roll %d.", next)
		}
		next = entry.High + 1
	}
	if next <= t.Dice.Max() {
		return fmt.Errorf("No entry has the roll %d.", next)
	}
	return nil
}

// At returns the entry for a total. For a total outside the table it returns the first or the last entry.
func (t *Table) At(sum int) Entry {
	if len(t.Entries) == 0 {
		return Entry{}
	}
	return t.Entries[sort.Search(len(t.Entries)-1, func(i int) bool { return t.Entries[i].High >= sum })]
}
