package files

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/bestiary"
)

// jsonTables finds the tables in JSON from Foundry or 5etools.
func jsonTables(content string) ([]*tableReader, error) {
	root, err := jsonObject(content)
	if err != nil {
		return nil, err
	}
	if root.Get("results").IsArray() {
		t := &tableReader{unit: "result"}
		return t.only(t.readFoundry(root)), nil
	}
	var r fiveToolsReader
	r.readGroup(root)
	for _, key := range []string{"encounter", "table"} {
		for group := range jsonMembers(root.Get(key)) {
			r.readGroup(group)
		}
	}
	if len(r.found) == 0 {
		return nil, errors.New("That JSON is not a Foundry roll table, and has no encounters from 5etools. " +
			"In Foundry, right-click the table and choose Export Data.")
	}
	return r.found, nil
}

// fiveToolsReader collects the tables in a 5etools file.
type fiveToolsReader struct{ found []*tableReader }

// readGroup reads an encounter, which has a table for each range of levels, or else a single table.
func (r *fiveToolsReader) readGroup(group gjson.Result) {
	name := headingText(withoutTags(cmp.Or(group.Get("name").String(), group.Get("location").String())))
	r.readTable(group, name)
	for table := range jsonMembers(group.Get("tables")) {
		r.readTable(table, name)
	}
}

func (r *fiveToolsReader) readTable(table gjson.Result, name string) {
	if len(r.found) > maxFileTables {
		return
	}
	parts := []string{table.Get("captionPrefix").String(), name, table.Get("captionSuffix").String()}
	if caption := table.Get("caption").String(); caption != name {
		parts = append(parts, caption)
	}
	if low, high := table.Get("minlvl"), table.Get("maxlvl"); low.Exists() {
		parts = append(parts, fmt.Sprintf("levels %d-%d", jsonInt(low), jsonInt(high)))
	}
	t := &tableReader{unit: "result", title: name, headings: []string{headingText(strings.Join(parts, " "))}}
	if rows := table.Get("table"); rows.Get("0.min").Exists() {
		t.addNamedDice(cmp.Or(table.Get("diceExpression").String(), "d"+table.Get("diceType").String()))
		r.found = append(r.found, t.only(t.readEncounters(rows))...)
	} else if table.Get("rows.0").Exists() {
		t.unit = "row"
		r.found = append(r.found, t.readFiveToolsGrid(table)...)
	}
}

// readEncounters reads rows that have min, max and a result. A roll of 0 is 00, or 100.
func (t *tableReader) readEncounters(rows gjson.Result) error {
	t.numbers = asRolls
	for row := range jsonMembers(rows) {
		place := len(t.rows) + 1
		low, known := jsonNumber(row.Get("min"))
		result := row.Get("result")
		if !result.Exists() {
			result = row.Get("enc")
		}
		switch {
		case place > bestiary.MaxEntries:
			return errTooManyEntries
		case !known || result.Type != gjson.String:
			return fmt.Errorf("Result %d needs a number under min, and a text under result.", place)
		}
		r := rolls{low: int(low), high: int(low)}
		if high := row.Get("max"); high.Exists() {
			r.high = jsonInt(high)
		}
		if r.high == 0 && (place > 1 || r.low > 0) {
			r.low, r.high = cmp.Or(r.low, 100), 100
		}
		t.rows = append(t.rows, tableRow{rolls: r, place: place, text: withoutTags(result.String())})
	}
	return nil
}

// readFiveToolsGrid reads a table that has colLabels and rows.
func (t *tableReader) readFiveToolsGrid(table gjson.Result) []*tableReader {
	var records []gridRecord
	add := func(line int, row gjson.Result) {
		var cells []string
		for cell := range jsonMembers(row) {
			if len(cells) > maxColumns {
				break
			}
			cells = append(cells, fiveToolsCell(cell))
		}
		if record := newRecord(line, cells); len(record.cells) > 0 {
			records = append(records, record)
		}
	}
	add(0, table.Get("colLabels"))
	line := 0
	for row := range jsonMembers(table.Get("rows")) {
		line++
		if line > bestiary.MaxEntries {
			return t.only(errTooManyEntries)
		}
		if row.IsObject() {
			row = row.Get("row")
		}
		add(line, row)
	}
	return t.readCells(records)
}

func fiveToolsCell(cell gjson.Result) string {
	switch roll := cell.Get("roll"); {
	case !cell.IsObject():
		return withoutTags(cell.String())
	case roll.Get("exact").Exists():
		return fmt.Sprintf("%02d", jsonInt(roll.Get("exact")))
	case roll.Exists():
		return fmt.Sprintf("%02d-%02d", jsonInt(roll.Get("min")), jsonInt(roll.Get("max")))
	}
	texts := []string{cell.Get("entry").String()}
	for entry := range jsonMembers(cell.Get("entries")) {
		texts = append(texts, entry.Str)
	}
	return withoutTags(strings.Join(texts, " "))
}

// fiveToolsTag matches a tag with no other inside it, such as {@creature wolf|MM|wolves}.
var fiveToolsTag = regexp.MustCompile(`\{@(\w+) ?([^{}]*)\}`)

// shownPart says which part of a tag is shown in place of the first, if it is given. For most tags it is part 2.
var shownPart = map[string]int{
	"dice": 0, "damage": 0, "book": 0, "adventure": 0, "filter": 0, "link": 0, "5etools": 0, "footnote": 0,
	"chance": 1, "dc": 1, "hit": 1, "deity": 3, "card": 3, "quickref": 4,
}

// withoutTags replaces 5etools' tags with the words that they show.
func withoutTags(text string) string {
	const deepest = 4
	text = text[:min(len(text), maxRawEntryBytes+1)]
	for range deepest {
		if !strings.Contains(text, "{@") {
			break
		}
		text = fiveToolsTag.ReplaceAllStringFunc(text, tagText)
	}
	return text
}

func tagText(tag string) string {
	name, content, _ := strings.Cut(tag[len("{@"):len(tag)-1], " ")
	parts := strings.Split(content, "|")
	shown, listed := shownPart[name]
	if !listed {
		shown = 2
	}
	switch {
	case shown < len(parts) && parts[shown] != "":
		return parts[shown]
	case name == "chance":
		return parts[0] + " percent"
	case name == "dc":
		return "DC " + parts[0]
	}
	return parts[0]
}
