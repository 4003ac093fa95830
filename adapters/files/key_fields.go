package files

import (
	"strings"
	"unicode"
)

// keyField is what a sheet's column, or a "Label: value" line of a note, gives.
type keyField uint8

const (
	otherField keyField = iota
	hexField
	columnField
	rowField
	terrainField
	// kindField may hold a terrain, or a kind of site such as "lair".
	kindField
	nameField
	// featureField holds a name in some keys, and a description in others.
	featureField
	textField
	townField
	hiddenField
	// secretField holds a tick or a DC in some keys, and a description in others.
	secretField
	visibleField
	sceneField
)

// keyHeadings are in lower case, and without spaces, punctuation or a plural's s.
var keyHeadings = func() map[string]keyField {
	fields := map[string]keyField{}
	for field, headings := range map[keyField]string{
		hexField: "hex hexe hexid hexno hexnum hexnumber hexcode hexref hexkey hexcoord hexcoordinate hexlocation " +
			"hexagon coord coordinate xy xxyy colrow grid gridref mapref position",
		columnField:  "col column x q hexx hexcol hexcolumn",
		rowField:     "row y r hexy hexrow",
		terrainField: "terrain terraintype biome landscape land ground environment baseterrain hexterrain vegetation",
		kindField:    "type kind hextype sitetype category",
		nameField:    "name title label hexname sitename placename locationname featurename poiname landmarkname",
		featureField: "site place location landmark feature poi pointofinterest pointsofinterest notablefeature",
		textField: "text note description desc detail content gmnote dmnote gmtext gm dm gmonly summary info entry " +
			"key comment encounter inhabitant occupant denizen monster creature npc treasure loot hook rumour rumor " +
			"lore lair dungeon hazard trap event clue history whatshere remark",
		townField:    "town istown city settlement",
		hiddenField:  "hidden ishidden hiddendc dc searchdc perceptiondc finddc concealed",
		secretField:  "secret",
		visibleField: "visible obvious",
		sceneField:   "scene scenename",
	} {
		for heading := range strings.FieldsSeq(headings) {
			fields[heading] = field
		}
	}
	return fields
}()

// fieldOf returns what a heading names. A remark in brackets, as in "Notes (GM only)", counts only if it says that
// a name is secret.
func fieldOf(heading string) keyField {
	if len(heading) > 60 {
		return otherField
	}
	heading, remark, _ := strings.Cut(strings.ToLower(plainText(heading)), "(")
	heading, _, _ = strings.Cut(heading, " / ")
	heading = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, heading)
	field := keyHeadings[strings.TrimSuffix(heading, "s")]
	if field == nameField || field == featureField {
		for _, word := range []string{"secret", "hidden", "gm", "dm"} {
			if strings.Contains(remark, word) {
				return textField
			}
		}
	}
	return field
}

// setField reads a cell or a labelled line. The label, if there is one, goes before whatever is kept as text.
func (k *keyReader) setField(e *keyEntry, field keyField, label, raw string) {
	if isEmptyCell(raw) {
		return
	}
	labelled := raw
	if label != "" {
		labelled = label + ": " + raw
	}
	switch {
	case field == otherField:
		e.addAside(labelled)
	case field == textField, (field == nameField || field == featureField) && e.name != "":
		e.addText(labelled)
	case field == nameField:
		length := len(e.text)
		k.readTitle(e, titleText(raw), nameCell)
		if e.name != "" && len(e.text) > length {
			k.notes.splitNames.addHex(e.at)
		}
	case field == featureField:
		k.readTitle(e, titleText(raw), proseTitle)
	case !k.setMark(e, field, plainText(raw)):
		e.addText(labelled)
	}
}

// setMark reads a field that is neither a name nor a text. It reports false if the value should be kept as text.
func (k *keyReader) setMark(e *keyEntry, field keyField, value string) bool {
	yes, isTick := yesOrNo(value)
	switch field {
	case terrainField:
		terrain, more, _ := strings.Cut(value, ". ")
		terrain, name := cutBareName(terrain)
		e.addTerrain(terrain)
		e.addText(joinText(name, ". ", more))
	case kindField:
		if isTerrain(value) {
			e.addTerrain(value)
		} else if !k.readMarks(e, value) {
			e.addAside(value + ".")
		}
	case townField:
		if !isTick && !k.readMarks(e, value) {
			return false
		}
		e.town = e.town || yes
	case secretField:
		if _, ok := readHidden(value); !ok {
			return false
		}
		e.setHidden(value, &k.notes)
	case hiddenField:
		e.setHidden(value, &k.notes)
	case visibleField:
		if isTick && !yes && e.hiddenDC == 0 {
			e.hiddenDC = defaultHiddenDC
		}
		return isTick
	case sceneField:
		e.setScene(value, &k.notes)
	}
	return true
}
