package view_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/rules"
)

var travellers = strings.Fields("Kael Mira Borin Tamsin Wren Oswin Pell Yara Dunstan")

// playMonth plays 30 days on one terrain, on which the guide is sometimes lost. It returns each day's report as
// lines, without its heading.
func playMonth(t *testing.T, terrain rules.Terrain, party []string) (reports [][]string) {
	g := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	g.Say("/new Test")
	g.Say(playtest.KaelOn("Way: 400 " + terrain.String() + " danger=0")...)
	for _, name := range party[1:] {
		g.Say("/gm npc " + name + " con=30 darkvision protected=cold,hot")
	}
	g.Say("/gm set Kael con=30 darkvision protected=cold,hot nature=+6 job=navigate", "/gm supplies food=500",
		"/gm weather random", "/gm config idle=off scenes=off", "/gm start")
	for day := 1; day <= 30; day++ {
		g.Say("/gm day", fmt.Sprint("/log ", day))
		reports = append(reports, strings.Split(strings.TrimSpace(g.Text()), "\n")[1:])
	}
	return reports
}

var (
	// ledger matches the lines and sentences of a report that give the day's figures, and are no colour.
	ledger   = regexp.MustCompile(`(?m)^.*(foraged|ate a ration).*$|\d+ hex\w* today|\d+ of 400 \S+| \(.*?\)`)
	someName = regexp.MustCompile(strings.Join(travellers, "|"))
)

func TestAMonthOnOneTerrainRepeatsNoLineAndNamesEveryoneEachWeek(t *testing.T) {
	for _, terrain := range rules.Values[rules.Terrain]() {
		t.Run(terrain.String(), func(t *testing.T) {
			party := travellers[:6]
			reports := playMonth(t, terrain, party)
			firstSeen, lengths := make(map[string]int), make([]int, len(reports))
			for i, report := range reports {
				text := strings.Join(report, "\n")
				lengths[i] = utf8.RuneCountInString("Day 30 · Highpass · Normal pace\n" + text)
				for sentence := range strings.SplitSeq(someName.ReplaceAllString(colourOf(report), ""), ".") {
					sentence = strings.TrimSpace(sentence)
					if day := firstSeen[sentence]; day != 0 && sentence != "" {
						t.Errorf("days %d and %d both have %q", day, i+1, sentence)
					}
					firstSeen[sentence] = i + 1
				}
			}
			checkEveryoneIsNamedEachWeek(t, reports, party)
			if slices.Sort(lengths); lengths[26] > 330 {
				t.Errorf("more than one report in ten is over 330 characters: %v", lengths)
			}
		})
	}
}

func TestAPartyOfMoreThanSevenIsNamedEachWeek(t *testing.T) {
	checkEveryoneIsNamedEachWeek(t, playMonth(t, rules.Forest, travellers), travellers)
}

func TestNoClearSkyIsSeenUnderground(t *testing.T) {
	for terrain, want := range map[rules.Terrain]bool{rules.Underground: false, rules.Desert: true} {
		g := playtest.Begun(t, "hex", "/gm route Way: 40 "+terrain.String()+" danger=0", "/gm weather clear",
			"/gm start", "/gm day", "/log 1")
		playtest.Equal(t, "whether the sky is told", strings.Contains(g.Text(), "A fine day."), want)
	}
}

func colourOf(report []string) string { return ledger.ReplaceAllString(strings.Join(report, "\n"), "") }

func checkEveryoneIsNamedEachWeek(t *testing.T, reports [][]string, party []string) {
	t.Helper()
	for first := range len(reports) - 6 {
		week := colourOf(slices.Concat(reports[first : first+7]...))
		for _, name := range party {
			if !strings.Contains(week, name) {
				t.Errorf("%s only eats in the week from day %d", name, first+1)
			}
		}
	}
}

func TestADayOfDeathHasNoLineAboutACharacter(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config peril=auto", "/gm day", "/log 1")
	g.Shows("Mira mended a strap")
	g.Say("/gm undo", "/gm undo", "/gm supplies food=0", "/gm set Borin exhaustion=4 hunger=9 survival=-30 job=map",
		"/gm set Borin exhaustion=5", "/gm day", "/log 1")
	g.Shows("Borin died")
	if strings.Contains(g.Text(), "mended a strap") {
		t.Error(g.Text())
	}
}

func TestADaysMessageWithScenesFitsAPhone(t *testing.T) {
	for _, ruleset := range rules.Rulesets {
		g := playtest.New(t, "/new Test rules="+ruleset.Name, "/gm config scenes=daily encounters=auto peril=auto")
		g.Say(playtest.KaelOn("Way: 900 forest")...)
		for _, name := range travellers[1:6] {
			g.Say("/gm npc " + name)
		}
		g.Say("/gm fed party days=always", "/gm start")
		for range 30 {
			g.Say("ann: ["+g.State().Scene.Choices[0]+"]", "gm: /gm day")
			for _, shown := range g.Seen {
				if text := shown.Text.String(); utf8.RuneCountInString(text) > 1300 || len(shown.Buttons) > 5 {
					t.Errorf("under %s, this is too long, with %d rows of buttons:\n%s", ruleset.Name,
						len(shown.Buttons), text)
				}
			}
		}
	}
}

func TestNoBuiltinSightComesAgainWhileAnotherIsUnseen(t *testing.T) {
	g := playtest.Begun(t, "hex", "/gm config encounters=auto peril=auto scenes=off", "/gm fed party days=always",
		"/gm route Way: 900 forest danger=5", "/gm start")
	var sights []string
	for len(sights) < 6 {
		g.Say("/gm day")
		if met := g.State().Encounter; met != nil && !met.Monsters {
			sights = append(sights, regexp.MustCompile(`\d+`).ReplaceAllString(met.Text, ""))
		}
	}
	slices.Sort(sights)
	playtest.Equal(t, "the different sights among six", len(slices.Compact(sights)), 6)
}
