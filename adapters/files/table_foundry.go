package files

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/bestiary"
)

// readFoundry reads a RollTable of any version. It uses the results' ranges, or their weights if the first result
// has no range.
func (t *tableReader) readFoundry(root gjson.Result) error {
	results := root.Get("results")
	t.title, t.numbers = root.Get("name").String(), asRolls
	t.addNamedDice(root.Get("formula").String())
	if !results.Get("0.range.0").Exists() && results.Get("0.weight").Exists() {
		t.numbers = asWeights
	}
	for result := range jsonMembers(results) {
		place := len(t.rows) + 1
		if place > bestiary.MaxEntries {
			return errTooManyEntries
		}
		r, ok := t.foundryRolls(result)
		if !ok {
			return fmt.Errorf("Result %d has no range of two whole numbers. "+
				"In Foundry, open the table and normalise its results.", place)
		}
		t.rows = append(t.rows, tableRow{rolls: r, place: place, text: foundryText(result)})
	}
	if t.numbers == asRolls {
		slices.SortStableFunc(t.rows, byLowRoll) // results that are drawn together become neighbours
	}
	return nil
}

func (t *tableReader) foundryRolls(result gjson.Result) (rolls, bool) {
	from, to := result.Get("range.0"), result.Get("range.1")
	if t.numbers == asWeights {
		from = result.Get("weight")
		to = from
	}
	low, lowKnown := jsonNumber(from)
	high, highKnown := jsonNumber(to)
	r := rolls{low: int(low), high: int(high)}
	return r, lowKnown && highKnown && float64(r.low) == low && float64(r.high) == high
}

// foundryText returns a result's text. Up to version 12 Foundry keeps it in text; later, in name, description or
// both.
func foundryText(result gjson.Result) string {
	name := strings.TrimSpace(result.Get("name").String())
	description := cmp.Or(result.Get("description").String(), result.Get("text").String())
	switch words := strings.TrimSpace(plainText(description)); {
	case words == "":
		return name
	case strings.HasPrefix(words, name):
		return description
	}
	return joinText(name, ": ", description)
}
