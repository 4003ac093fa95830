package view

import (
	_ "embed" // for the lines of colour
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// sceneryFile holds the reports' lines of colour. Its first lines describe its format.
//
//go:embed scenery.txt
var sceneryFile string

// dailyLines are lines that the reports take in turn, so that a stored day always reads the same.
type dailyLines []string

func (l dailyLines) on(day int) string {
	if len(l) == 0 {
		return ""
	}
	return l[day%len(l)]
}

// terrainLines are the lines that suit one terrain.
type terrainLines struct{ kept, lost, camp, character dailyLines }

// sceneryLines are all the lines of colour. Those for a rest, a town and a lost day are about a character.
type sceneryLines struct {
	terrain             [rules.Desert + 1]terrainLines
	weather             [rules.Heat + 1]dailyLines
	noProgress          dailyLines
	rest, town, lostDay dailyLines
}

var scenery = readScenery(sceneryFile)

func readScenery(file string) *sceneryLines {
	sections := readSections(file)
	lines := func(place, kind string) dailyLines {
		return interleave(sections[place+" "+kind], sections["anywhere "+kind])
	}
	s := &sceneryLines{
		noProgress: sections["anywhere no-progress"],
		rest:       lines("rest", "character"), town: lines("town", "character"), lostDay: lines("lost", "character"),
	}
	for _, terrain := range rules.Values[rules.Terrain]() {
		name := terrain.String()
		s.terrain[terrain] = terrainLines{
			kept: lines(name, "kept"), lost: lines(name, "lost"), character: lines(name, "character"),
			// The order is reversed so that the camp is the terrain's own on the days when the way kept is not.
			camp: interleave(sections["anywhere camp"], sections[name+" camp"]),
		}
	}
	for _, weather := range rules.Values[rules.Weather]() {
		s.weather[weather] = sections["weather "+weather.String()]
	}
	return s
}

// readSections returns the lines under each heading in brackets. It skips blank lines and comments.
func readSections(file string) map[string][]string {
	sections, heading := make(map[string][]string), ""
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			heading = strings.Trim(line, "[]")
		default:
			sections[heading] = append(sections[heading], line)
		}
	}
	return sections
}

// interleave spreads the lines of a evenly among those of b.
func interleave(a, b []string) dailyLines {
	total, fromA := len(a)+len(b), 0
	all := make(dailyLines, total)
	for i := range all {
		if fromA*total < (i+1)*len(a) {
			all[i] = a[fromA]
			fromA++
		} else {
			all[i] = b[i-fromA]
		}
	}
	return all
}

// placeName names a terrain as a place: "Mountains ahead."
func placeName(t rules.Terrain) string {
	return rules.EnumName(t, "a road", "the coast", "plains", "forest", "hills", "jungle", "swamp",
		"mountains", "caves", "ice", "deep snow", "desert")
}
