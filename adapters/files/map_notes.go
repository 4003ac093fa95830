package files

import (
	"fmt"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
)

// mapNotes gathers what a map's reader left out or guessed.
type mapNotes struct {
	unread, otherLevels, otherPaths, offMap, bareNames       examples
	unknownWords, repeated, noTerrain, colourOnly, shortened examples
}

func (n *mapNotes) sentences() []string {
	return noteSentences([]exampleNote{
		{"Left out, as neither a hex nor a path: %s.", n.unread},
		{"Left out, as not on the ground level: %s.", n.otherLevels},
		{"Paths left out, as neither roads nor rivers: %s.", n.otherPaths},
		{"Paths left out, as they cross no hex of the map: %s.", n.offMap},
		{"Words that I do not know, and left out: %s.", n.unknownWords},
		{"Left out, as a name needs quotation marks: %s.", n.bareNames},
		{"Given more than once, so the last line counts: %s.", n.repeated},
		{"Taken as plains, having no terrain that I know: %s.", n.noTerrain},
		{"Terrain guessed from the colour alone: %s.", n.colourOnly},
		{"Labels cut short: %s.", n.shortened},
	})
}

// exampleNote is a sentence with a %s for its examples.
type exampleNote struct {
	sentence string
	cases    examples
}

// noteSentences returns the notes that have examples.
func noteSentences(all []exampleNote) []string {
	var notes []string
	for _, note := range all {
		if len(note.cases.names) > 0 {
			notes = append(notes, fmt.Sprintf(note.sentence, note.cases))
		}
	}
	return notes
}

// examples keeps the first few cases of something, and counts the rest.
type examples struct {
	names []string
	more  int
}

const maxExamples = 6

func (e *examples) add(name string) {
	if !slices.Contains(e.names, name) {
		e.addLazily(func() string { return fmt.Sprintf("%.24s", cleanMapText(name)) })
	}
}

func (e *examples) addHex(at hexmap.Coord) { e.addLazily(at.String) }

func (e *examples) addLine(line mapLine) { e.addText(line.number, line.text) }

func (e *examples) addText(line int, text string) {
	e.addLazily(func() string { return fmt.Sprintf("line %d (“%.24s”)", line, cleanMapText(text)) })
}

// addLazily calls name only if there is room for another example, since a file may have a million bad lines.
func (e *examples) addLazily(name func() string) {
	if len(e.names) == maxExamples {
		e.more++
	} else if name := name(); !slices.Contains(e.names, name) {
		e.names = append(e.names, name)
	}
}

func (e examples) String() string {
	list := strings.Join(e.names, ", ")
	if e.more > 0 {
		return fmt.Sprintf("%s and %d more", list, e.more)
	}
	return list
}
