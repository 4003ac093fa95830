package files

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/scene"
)

// defaultHiddenDC is for a site that is marked hidden with no DC.
const defaultHiddenDC = 15

// keyEntry is what a key says of one hex.
type keyEntry struct {
	at hexmap.Coord
	// terrain holds words for setTerrain.
	terrain string
	// terrainTitle is a title of one word that was taken for the terrain.
	terrainTitle string
	name, scene  string
	town         bool
	hiddenDC     int
	// text still has its markup. It may hold asides alone, which do not make the hex a site, so see hasText.
	text    []byte
	hasText bool
}

func (e *keyEntry) addText(text string) {
	if !isEmptyCell(text) {
		e.addAside(text)
		e.hasText = e.hasText || strings.ContainsFunc(plainText(text), isWordRune)
	}
}

// addAside adds to the text, without making the hex a site.
func (e *keyEntry) addAside(text string) {
	if len(e.text) <= maxRawEntryBytes {
		e.text = append(append(e.text, text...), ' ')
	}
}

// merge adds a later entry for the same hex. If either is hidden, so is the whole.
func (e *keyEntry) merge(later *keyEntry) {
	if e.name != "" && later.name != "" && later.name != e.name {
		e.addText(later.name + ":")
	}
	if e.scene != "" && later.scene != "" && later.scene != e.scene {
		e.addText("Scene: " + later.scene + ".")
	}
	if string(e.text) != string(later.text) {
		e.addAside(string(later.text))
	}
	e.name, e.scene = cmp.Or(e.name, later.name), cmp.Or(e.scene, later.scene)
	e.terrain = cmp.Or(e.terrain, later.terrain)
	e.town, e.hasText, e.hiddenDC = e.town || later.town, e.hasText || later.hasText, max(e.hiddenDC, later.hiddenDC)
}

func (e *keyEntry) shortName(notes *keyNotes) string {
	name, cut := oneLine(e.name, hexmap.MaxLabel)
	if cut {
		notes.longNames.addHex(e.at)
	}
	e.name = name
	return name
}

func (e *keyEntry) site(notes *keyNotes) hexmap.Site {
	text, cut := oneLine(plainText(string(e.text)), hexmap.MaxSiteText)
	if cut || len(e.text) > maxRawEntryBytes+1 {
		notes.longTexts.addHex(e.at)
	}
	site := hexmap.Site{Name: e.shortName(notes), Text: text, Town: e.town, HiddenDC: e.hiddenDC, Scene: e.scene}
	if site.Name == "" {
		notes.unnamed.addHex(e.at)
		site.Name = "Site at " + e.at.String()
	}
	return site
}

// addTerrain reads a terrain, in which "town" or "city" makes a town.
func (e *keyEntry) addTerrain(text string) {
	words := terrainWords(strings.ToLower(text))
	isRuin := hasAnyWord(words, notLivedIn...)
	words = slices.DeleteFunc(words, func(word string) bool {
		meaning, _ := lookUpMapWord(word)
		isTown := meaning.settlement == hexmap.Town
		e.town = e.town || isTown && !isRuin
		return isTown || blankCell(word)
	})
	e.terrain = joinText(e.terrain, " ", strings.Join(words, " "))
}

// yesOrNo reads a tick box.
func yesOrNo(text string) (yes, ok bool) {
	switch strings.ToLower(strings.Trim(text, " .!")) {
	case "yes", "y", "true", "x", "[x]", "1", "1.0", "✓", "✔", "✔️", "✅", "☑":
		return true, true
	case "no", "n", "false", "0", "0.0", "[ ]", "☐", "✗", "❌", "off":
		return false, true
	}
	return false, isEmptyCell(text)
}

var hiddenValue = regexp.MustCompile(`(?i)^(?:(?:yes|hidden|secret|perception|search|dc)[ =:,(]*)*(\d+)(?:\.0)?\)?` +
	`(?: perception)?$`)

// readHidden reads yes, no or a DC.
func readHidden(text string) (dc int, ok bool) {
	yes, ok := yesOrNo(text)
	switch word := strings.ToLower(text); {
	case yes || word == "hidden" || word == "secret":
		return defaultHiddenDC, true
	case word == "visible" || word == "obvious":
		return 0, true
	}
	if match := hiddenValue.FindStringSubmatch(text); !ok && match != nil {
		dc, _ = strconv.Atoi(match[1])
		return dc, dc <= hexmap.MaxHiddenDC
	}
	return 0, ok
}

// setHidden hides the site unless the value plainly says not to.
func (e *keyEntry) setHidden(value string, notes *keyNotes) {
	dc, ok := readHidden(value)
	if !ok {
		dc = defaultHiddenDC
		notes.unclearDCs.addHex(e.at)
		e.addText("Hidden: " + value)
	}
	// A DC counts over a plain yes, whichever comes first.
	if dc > 0 && (e.hiddenDC == 0 || dc != defaultHiddenDC) {
		e.hiddenDC = dc
	}
}

func (e *keyEntry) setScene(value string, notes *keyNotes) {
	value = strings.Trim(strings.TrimPrefix(value, "scene="), `"“”.`)
	name := scene.FoldName(value)
	switch yes, isTick := yesOrNo(value); {
	case isTick && !yes:
	case isTick || len(strings.Fields(value)) > 4 || !scene.IsName(name):
		notes.badScenes.addHex(e.at)
		e.addText("Scene: " + value)
	default:
		e.scene = name
	}
}
