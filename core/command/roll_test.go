package command_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestRollsAsPeopleTypeThem(t *testing.T) {
	g := playtest.OnTheRoad(t, "dan: /join Tam wis=16 dex=14 saves=dex", "eve: /join Dex")
	// In a pattern, # stands for any number.
	for line, want := range map[string]string{
		"dan: /roll 1d20+5 to spot the ford":      "Tam rolls 1d20+5 (to spot the ford): [#] + 5 = #",
		"dan: /roll 1d20 + 3 # stealth adv":       "Tam rolls 1d20+3 (stealth adv): [#] + 3 = #",
		"dan: /roll d20 adv - dc=15 <b>":          "Tam rolls 2d20kh1 (dc=15 <b>): ",
		"dan: /roll 2d6 to take advantage of it":  "Tam rolls 2d6 (to take advantage of it): ",
		"dan: /roll 4d6k3":                        "Tam rolls 4d6kh3: ",
		"dan: /roll 2d6ro<3":                      "Tam rolls 2d6ro<3: ",
		"dan: /roll stealth+1d4":                  "Tam rolls Stealth+1d4: [#] +2 +[#] = #",
		"dan: /roll sleight of hand - 1 the key":  "Tam rolls Sleight of Hand-1 (the key): [#] +2 -1 = #",
		"dan: /roll animal-handling-d4":           "Tam rolls Animal Handling-1d4: [#] +3 -[#] = #",
		"dan: /roll wis":                          "Tam rolls Wisdom: [#] +3 = #",
		"dan: /roll dex save with advantage":      "Tam rolls Dex save: [#, #] +4 = # (advantage)",
		"dan: /roll dis perc":                     "Tam rolls Perception: [#, #] +3 = # (disadvantage)",
		"dan: /roll insight check Mira":           "Tam rolls Insight (Mira): ",
		"dan: /roll init adv dis":                 "Tam rolls Initiative: [#] +2 = #",
		"dan: /roll death":                        "Tam rolls a death save: [#] +0 = # against 10",
		"gm: /roll Tam medicine for the fever":    "Tam rolls Medicine (for the fever): [#] +3 = #",
		"gm: /roll medicine Tam":                  "Tam rolls Medicine: ",
		"gm: /roll bor 2d6":                       "Borin rolls 2d6: ",
		"gm: /roll Dex stealth":                   "Dex rolls Stealth: ",
		"gm: /roll Tam dexterity saving throw +1": "Tam rolls Dex save+1: [#] +4 +1 = #",
	} {
		g.Say(line)
		if !regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(want), "#", `-?\d+`)).MatchString(g.Text()) {
			t.Errorf("%s: got %q, want %q", line, g.Text(), want)
		}
	}
}

func TestAddedDiceCountInTheTotal(t *testing.T) {
	g := playtest.OnTheRoad(t, "dan: /join Tam stealth=5", "dan: /roll stealth+10d1")
	m := regexp.MustCompile(`: \[(\d+)\].* = (\d+)`).FindStringSubmatch(g.Text())
	face, _ := strconv.Atoi(m[1])
	playtest.Equal(t, "the total", m[2], strconv.Itoa(face+15))
}

func TestAFaultyRollIsNotTakenForALabel(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for line, reason := range map[string]string{
		"1d20 5": "sign is missing", "1d20 +": "ends in a sign", "4d6 kh3": "“kh3”", "1d20 + wis": "“wis”",
		"stealth+": "no dice", "2d6 adv": "single d20", "stelth": "Try /roll stealth", "per": "could be",
		"wolves": "neither dice", "Mira stealth": "not your character", "Zed stealth": "no character called",
		"d6 " + strings.Repeat("a", 201): "at most 200", "": "What shall I roll",
	} {
		g.Refuses("ann: /roll "+line, reason)
	}
	g.Refuses("gm: /gm bonus party nav 1d4ro1", "plain dice")
}
