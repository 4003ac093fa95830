package view

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/daymarch/daymarch/core/rules"
)

func TestEachListOfLinesLastsAMonthAndEachLineIsShort(t *testing.T) {
	check := func(name string, lines dailyLines, longest int) {
		if distinct := slices.Compact(slices.Sorted(slices.Values(lines))); len(distinct) != 30 || len(lines) != 30 {
			t.Errorf("%s has %d lines, of which %d differ", name, len(lines), len(distinct))
		}
		for _, line := range lines {
			if utf8.RuneCountInString(line) > longest {
				t.Errorf("%s: %q is over %d characters", name, line, longest)
			}
		}
	}
	for _, terrain := range rules.Values[rules.Terrain]() {
		lines := scenery.terrain[terrain]
		check(terrain.String()+" kept", lines.kept, 36)
		check(terrain.String()+" lost", lines.lost, 36)
		check(terrain.String()+" camp", lines.camp, 36)
		check(terrain.String()+" character", lines.character, 54)
	}
	for _, weather := range rules.Values[rules.Weather]()[1:] {
		check(weather.String(), scenery.weather[weather], 32)
	}
	check("no progress", scenery.noProgress, 40)
	check("rest", scenery.rest, 54)
	check("town", scenery.town, 54)
	check("lost day", scenery.lostDay, 54)
}

func TestNoLineIsWrittenTwiceOrGivesACharacterAGenderOrAThought(t *testing.T) {
	presumes := regexp.MustCompile(`(?i)\b(he|she|him|his|hers?|himself|herself|thought|felt that|wished|hoped)\b`)
	seen := make(map[string]bool)
	for heading, lines := range readSections(sceneryFile) {
		for _, line := range lines {
			if seen[line] || presumes.MatchString(line) {
				t.Errorf("%s: %q is written twice, or presumes", heading, line)
			}
			if strings.HasSuffix(heading, "character") && !strings.HasSuffix(line, ".") {
				t.Errorf("%s: %q does not end a sentence", heading, line)
			}
			seen[line] = true
		}
	}
}
