package playtest

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/core/chat"
)

// choices matches {a|b} in a line, and ranges {1..9}.
var choices = regexp.MustCompile(`\{([^{}]*)\}`)

// DrawLine picks one of some lines, and settles the choices in it.
func DrawLine(t *rapid.T, lines []string) string {
	line := rapid.SampledFrom(lines).Draw(t, "line")
	for choices.MatchString(line) {
		line = choices.ReplaceAllStringFunc(line, func(choice string) string {
			choice = strings.Trim(choice, "{}")
			if from, to, isRange := strings.Cut(choice, ".."); isRange {
				low, _ := strconv.Atoi(from)
				high, _ := strconv.Atoi(to)
				return strconv.Itoa(rapid.IntRange(low, high).Draw(t, "number"))
			}
			return rapid.SampledFrom(strings.Split(choice, "|")).Draw(t, "word")
		})
	}
	return line
}

const (
	anyName    = "{Kael|Mira|Borin|Tam}"
	anyPlayer  = "{ann|bob|cat|dan|zed}{||@dm}: "
	anyTerrain = "{road|plains|forest|swamp|mountains|desert|snow|underground}"
	anyHex     = "0{1..8}0{1..8}"
	anyLabel   = "{encounter|encounter:2|night|table:night|stealth:monsters:night|distance|" +
		"drift|search|scene|scene|scene:hp|table|nav|nav|track|surprise:party|surprise:monsters|{forage|fast|exposure|thirst|" +
		"stealth|obstacle}:" + anyName + "}"
)

// Lines for [DrawLine]: what players say, what moves the clock on, and what the GM says.
var (
	PlayerLines = []string{
		anyPlayer + "/vote {slow|normal|fast|rest} {||hours={4..12}|always}",
		anyPlayer + "/{vote {1|1|2|3}|go {n|ne|se|s|sw|nw|home|" + anyHex + "}}",
		anyPlayer + "/{status|party|why|why {1..3}|log|log {1..3}|catchup|map|sheet|order|help|rules {pace|food|" +
			"pursuit|encounters}|roll survival}",
		anyPlayer + "/{job {map|track|navigate|forage}|rank {front|back}|order {night|torches=no|torches}|" +
			"sheet {wis|con}={6..18}|sheet hp={0..5}|rest dice=1}",
		anyPlayer + "/{join " + anyName + "|leave|away {1..3}|back|vote route {a|q}|start|use}",
		anyPlayer + "/gm {|route|stop|table|rule|start q|export|map|undo}",
	}
	ClockLines = []string{"wait {1..30}h", "wait {1..30}h", "wait {2..4}d",
		"gm@dm: /gm {next|next|day|day 2|resolve|resolve|post}"}
	GMLines = []string{
		"gm@dm: /gm rule {||next} " + anyLabel + " {success|failure|reroll|{1..6}}",
		"gm@dm: /gm {undo|undo|pause|pause until=2d|resume|resume|resolve {lose-day|no-rest}|interrupt {|restart}}",
		"gm@dm: /gm {house {checks={0..2}+{0..2}|lost={day|drift}|speed=3,6,9|chance=9/20|carry=1,1|reset}|initiative}",
		"gm@dm: /gm set {Kael|Mira} has={goodberry|alarm|luck|tiny-hut,tireless|create-water,reliable}",
		"gm@dm: /gm {scene {|another|off|the-loose-quarrel}|say Smoke.|config scenes={daily|daily|off}|" +
			"set {Kael|Mira} inspiration}",
		"gm@dm: /gm schedule {march={0..23}:00|camp={0..23}:30|at={0..23}:00|tz={tokyo|lima|utc}|days={mon-fri|daily}}",
		"gm@dm: /gm config {review={on|off|3h}|peril={hold|auto}|notice={0|6h|30h}|idle={1|off}|dcs={hidden|" +
			"shown}|rest={haven|nightly}|remind=2h}",
		"gm@dm: /gm {set {party|Kael|Mira} exhaustion={0..5}|supplies food+={1..9}|fed party|" +
			"bonus party nav +1d4|damage Mira 1d6|raise " + anyName + "|bench Mira {|off}}",
		"gm@dm: /gm {move {+|-}{1..4}|travel {foot|mounted|vehicle}|weather {random|fog|snow|off}|" +
			"pace fast hours={8..12}|quarry Stag dc=12 {|follow}|start back|stop at={1..30} town Alder}",
		"gm@dm: /gm {way {n|se|sw|off}|move " + anyHex + "|reveal " + anyHex + " {0..2}|rumour " + anyHex +
			" {Gold.|off}|" +
			"key " + anyHex + " {off|{||town|hidden={5..20}|scene=the-loose-quarrel} Tomb: Cold.}|pursuer Orcs gap={1..30}}",
		"gm@dm: /gm {explore|explore from=" + anyHex + "|route R: here to " + anyHex +
			"|start R|map new size=8x8|map replace}",
	}
)

// Random sets off on a random route or, as often, to explore a small map, in any ruleset.
func Random(t *rapid.T, out string) *Group {
	g := Open(t, out, rapid.Int64Range(1, 1000).Draw(t, "seed"), FakePainter{})
	g.Say(RandomStart(t)...)
	if rapid.Bool().Draw(t, "exploring") {
		g.Say("/gm map new size=8x8", "/gm explore")
		g.Try(DrawLine(t, []string{"ann: /go {n|ne|se|s|sw|nw}"}))
		g.Say("gm@dm: /gm")
	}
	return g
}

// RandomStart returns the lines that begin a campaign and set off.
func RandomStart(t *rapid.T) []string {
	draw := func(line string) string { return DrawLine(t, []string{line}) }
	return slices.Concat([]string{draw("/new Test rules={hex|miles|2024|hexcrawl}")},
		KaelOn(draw("A: {2..40} "+anyTerrain+"; {2..40} "+anyTerrain+" danger={0..5}; {1..40} "+anyTerrain)),
		[]string{"bob: /join Mira con=8", "cat: /join Borin darkvision", draw("gm@dm: /gm supplies food={0..20}"),
			"/gm start"})
}

// DrawTap has somebody tap one of the buttons that were lately shown, if there are any.
func DrawTap(t *rapid.T, who string, buttons []chat.Button) string {
	if len(buttons) == 0 {
		return who + ": /status"
	}
	return who + ": [" + rapid.SampledFrom(buttons[max(0, len(buttons)-30):]).Draw(t, "button").Label + "]"
}

// Buttons are those that the last line showed to the table, or to a reader.
func (g *Group) Buttons(reader chat.UserID) (all []chat.Button) {
	for _, shown := range g.Seen {
		if shown.Reader == "" || shown.Reader == reader {
			all = append(all, slices.Concat(shown.Buttons...)...)
		}
	}
	return all
}

// Main runs a package's tests with the properties seeded and quick. -rapid.seed and -rapid.checks search further.
func Main(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "30")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// Check checks a property, giving each of its runs a folder for files.
func Check(t *testing.T, property func(t *rapid.T, out string)) {
	t.Parallel()
	out := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		folder, _ := os.MkdirTemp(out, "")
		property(t, folder)
	})
}

// Wander plays some random lines.
func (g *Group) Wander(t *rapid.T, most int) {
	for range rapid.IntRange(0, most).Draw(t, "lines") {
		g.Try(DrawLine(t, slices.Concat(PlayerLines[:2], ClockLines, GMLines[2:])))
	}
}
