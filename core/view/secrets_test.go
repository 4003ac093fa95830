package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/journey"
)

func TestMain(m *testing.M) { playtest.Main(m) }

// gmInTheOpen are lines that a GM might type where the table reads the answer.
var gmInTheOpen = []string{
	"gm: /{status|party|why|log|map|catchup|gm|gm route|gm stop|gm table|gm table qqtable|gm rule|gm map|" +
		"gm scene|gm scenes|gm scene qqlate|gm chronicle|gm start q q|gm undo|gm next|gm day}",
	"gm: /gm {resolve|post|pursuer qqorcs gap=900|stop at={1..9} qqsite|stop at=x qqsite|" +
		"rule pursuit:qq {success|failure}|rule next pursuit:qq 3|rule table reroll}",
}

func TestNoSecretReachesAnyoneButAGM(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		g := playtest.Open(t, out, rapid.Int64Range(1, 1000).Draw(t, "seed"), playtest.FakePainter{})
		g.Say(playtest.RandomStart(t)...)
		// Monsters that always go unnoticed, pursuers who never catch up, and land that is never walked.
		g.Say("gm@dm: /gm bonus party surprise -30 days=always", `/gm table qqtable\n1 qqrow\n2 qqrow`,
			`/gm map\n0101 plain\n0201 plain\n0909 forest town "qqfog"`,
			"/gm route qqroute: 0101 to 0201", "/gm stop route=qqroute at=1 town qqtown",
			"/gm pursuer qqorcs gap=90000", "/gm stop at=2 qqsite",
			// A scene whose check cannot succeed, and whose follow-up never comes.
			`/gm scenes\n- {name: qqscene, text: Look., choices: [{label: A, check: arcana 40, remember: qqmemory, `+
				`success: qqoutcome, then: {scene: qqlater, days: 999}}, B]}\n`+
				`- {name: qqlater, where: [], text: qqprompt, choices: [qqa, qqb]}`, "/gm scene qqscene")
		floor := len(g.Campaign().History)
		var buttons []chat.Button
		for range 100 {
			line := playtest.DrawLine(t, slices.Concat(playtest.PlayerLines, playtest.PlayerLines[1:3],
				playtest.ClockLines, gmInTheOpen, []string{
					"gm{|@dm}: /gm encounter qqmonsters perception=+30 stealth=+30",
					"gm@dm: /gm config review={on|off}",
					"gm@dm: /gm rule {nav|forage:kael} reroll",
				}))
			if rapid.IntRange(0, 5).Draw(t, "tap") == 0 {
				line = playtest.DrawTap(t, playtest.DrawLine(t, []string{"{ann|zed}"}), buttons)
			}
			if c := g.Campaign(); strings.Contains(line, "undo") && len(c.History) <= floor && c.Game.DayNumber() < 3 {
				continue
			}
			g.Try(line)
			buttons = append(buttons, g.Buttons("ann")...)
			// Open ground hides nobody, so there the monsters are seen and stop being a secret.
			if c := g.Campaign(); c.Game.Today != nil && isSecretSeen(c.Game.Today.Day) {
				return
			}
			// Buttons carry the campaign's ID, which is random and so may hold those letters too.
			text := strings.ReplaceAll(strings.Join(g.Public(), "\n"), g.Campaign().ID, "")
			if strings.Contains(text, "qq") {
				t.Fatalf("%s showed a secret:\n%s", line, text)
			}
		}
	})
}

func isSecretSeen(day *journey.Day) bool {
	return day.Encounter.IsFight() && !day.Hidden && strings.Contains(day.Encounter.Text, "qq")
}

func TestACampInReviewIsNotShown(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config review=on", "/gm day", "gm@dm: /gm rule forage:mira 17",
		"/gm supplies food=77")
	for _, line := range []string{"/status", "/why", "/why 1 nav", "/log", "/catchup", "/map"} {
		g.Say("ann: " + line)
		if text := g.Text(); strings.Contains(text, "8 of 400") || strings.Contains(text, "17") ||
			strings.Contains(text, "forage") {
			t.Errorf("%s showed the camp: %s", line, text)
		}
	}
}

func TestAnUndoDoesNotRepeatWhatWasTypedInPrivate(t *testing.T) {
	for _, line := range []string{"quarry Stag dc=19", "rule next nav 19", "pursuer Orcs gap=19"} {
		g := playtest.OnTheRoad(t, "/gm config dcs=hidden", "gm@dm: /gm "+line, "gm: /gm undo")
		g.Shows(line)
		playtest.Equal(t, "whether the table read "+line, strings.Contains(strings.Join(g.Public(), ""), "19"), false)
	}
}

func TestEverySecretHoldReadsAlike(t *testing.T) {
	ambush := playtest.OnTheRoad(t, "/gm day", "/gm encounter Wolves perception=+30",
		"/gm rule next surprise:party failure", "/gm day")
	review := playtest.OnTheRoad(t, "/gm day", "/gm config review=on", "/gm day")
	for _, line := range []string{"ann: /status", "/why", "/why nav", "/party", "/log", "/vote slow", "gm: /gm next",
		"ann: /job map"} {
		playtest.Equal(t, "what differs before "+line, cmp.Diff(ambush.Public(), review.Public()), "")
		ambush.Try(line)
		review.Try(line)
	}
}

func TestCampaignsThatDifferOnlyInSecretsLookTheSame(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		seed, outset := rapid.Int64Range(1, 1000).Draw(t, "seed"), playtest.RandomStart(t)
		plain, secretive := playtest.Open(t, out, seed, playtest.FakePainter{}),
			playtest.Open(t, out, seed, playtest.FakePainter{})
		plain.Say(outset...)
		secretive.Say(outset...)
		for range 60 {
			if rapid.IntRange(0, 3).Draw(t, "secret") == 0 {
				secretive.Try(playtest.DrawLine(t, []string{
					`gm@dm: /gm {pursuer Orcs gap={1..60}|stop at={1..99} {A tower|climb|swim}|table spare\n1 ` +
						`Orcs\n2 Elves|scenes\nname: x\nwhere: []\ntext: X.\nchoices: [A, B]|map\n0101 plain|rule pursuit:orcs reroll|rule next pursuit:orcs 9}`,
				}))
				if shown := secretive.Public(); len(shown) > 0 {
					t.Fatalf("planting a secret showed %v", shown)
				}
			}
			line := playtest.DrawLine(t, slices.Concat(playtest.PlayerLines,
				[]string{"wait {1..7}h", "wait {1..7}h", "wait 7h", "gm@dm: /gm {next|resolve|post|chronicle}"}))
			plain.Try(line)
			secretive.Try(line)
			if revealed(secretive.Campaign()) {
				return
			}
			if diff := cmp.Diff(plain.Public(), secretive.Public()); diff != "" {
				t.Fatalf("%s tells them apart: %s", line, diff)
			}
		}
	})
}

// revealed reports whether one of the latest days has run into a secret.
func revealed(c *campaign.Campaign) bool {
	return slices.ContainsFunc(c.Game.Records(), func(r *journey.Record) bool {
		met, camp := r.Day.Encounter, r.Day.Camp
		return met != nil && met.FromBehind || camp != nil && (camp.Halt != nil || len(camp.Obstacles) > 0)
	})
}

func TestSecretsStayOutOfTheForecast(t *testing.T) {
	plain := playtest.OnTheRoad(t, "/gm route Way: 20 forest", "ann: /forecast")
	secretive := playtest.OnTheRoad(t, "/gm route Way: 20 forest", "/gm stop at=1 A tower",
		"/gm stop at=2 climb dc=30 feet=200", "/gm pursuer Orcs gap=1", `/gm table forest\n1-6 A dragon`,
		"ann: /forecast")
	playtest.Equal(t, "the difference", cmp.Diff(plain.Public(), secretive.Public()), "")
}

func TestASecretEditThatARulingSkipsIsNotToldToTheTable(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm rule next forage:kael success", "/gm day", "/gm config review=on", "/gm day")
	g.Say(fmt.Sprint("gm@dm: /gm supplies food-=", g.Campaign().Game.World.Party.Food.Float()))
	g.Say("gm: /gm rule day 1 forage:kael failure")
	g.Shows("Skipped")
	playtest.Equal(t, "whether the table read it", strings.Contains(strings.Join(g.Public(), ""), "Skipped"), false)
}
