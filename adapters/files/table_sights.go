package files

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/scene"
)

// sightMark matches "(sight)" or "(scene=NAME)", with the space before it.
var sightMark = regexp.MustCompile(`(?i)\s*\(\s*(?:sight|scene\s*=([^()]*))\s*\)`)

// entry turns a row into an entry. A row that is marked is a sight, and loses the mark.
func (t *tableReader) entry(row tableRow) bestiary.Entry {
	marks := sightMark.FindAllStringSubmatch(row.text, -1)
	if marks == nil {
		return bestiary.NewEntry(row.low, row.high, t.entryText(row))
	}
	row.text = sightMark.ReplaceAllString(row.text, "")
	sight := bestiary.Entry{Low: row.low, High: row.high, Text: t.entryText(row)}
	for _, mark := range marks {
		if name := scene.FoldName(strings.Trim(mark[1], ` "“”`)); scene.IsName(name) {
			sight.Scene = cmp.Or(sight.Scene, name)
		} else if strings.Contains(mark[0], "=") {
			t.noteAt(row.place, "Read as a plain sight, since a scene's name is up to 64 letters, digits and hyphens")
		}
	}
	return sight
}
