package campaign_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/hexmap"
)

func TestMain(m *testing.M) { playtest.Main(m) }

func TestARulingChangesNoOtherDiesFace(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		g := playtest.Random(t, out)
		g.Say("/gm config encounters=auto")
		g.Wander(t, 10)
		g.Try("gm: /gm day")
		before := g.State().Rolls
		if len(before) == 0 {
			return
		}
		ruled := rapid.SampledFrom(before).Draw(t, "roll").Label
		g.Try(playtest.DrawLine(t, []string{"/gm rule " + ruled + " {success|failure|reroll|{1..6}}"}))
		for _, now := range g.State().Rolls {
			i := slices.IndexFunc(before, func(r play.Roll) bool { return r.Label == now.Label })
			if i < 0 || now.Label == ruled || ruled == "table" && strings.HasPrefix(now.Label, "table:") {
				continue
			}
			if now.Label == "distance:night" ||
				strings.HasPrefix(now.Label, "table:") && strings.HasSuffix(now.Label, "night") {
				continue // these have other dice if the ruling moves the camp to other ground
			}
			// A roll may gain or lose its second d20, but never changes one.
			if was := before[i]; len(now.Dice)*len(was.Dice) > 0 &&
				(now.Dice[0] != was.Dice[0] || now.Mode == was.Mode && !slices.Equal(now.Dice, was.Dice)) {
				t.Fatalf("ruling on %s changed %v to %v", ruled, was, now)
			}
		}
	})
}

func TestUndoAndReplayGiveTheSameStep(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		g := playtest.Random(t, out)
		g.Wander(t, 15)
		before := g.State()
		if !g.Try("gm: /gm next") {
			return
		}
		played := g.State()
		same := func(want *play.State) {
			got := g.State()
			got.Due = want.Due
			if !cmp.Equal(want, got) {
				t.Fatalf("%s", cmp.Diff(want, got))
			}
		}
		g.Say("/gm undo")
		same(before)
		g.Say("/gm next")
		same(played)
	})
}

// model is what must hold of a campaign, however it is played.
type model struct {
	*playtest.Group
	t *rapid.T
	// height is the last that Kael's player gave. Nothing else sets it, so nothing may lose it.
	height  int
	buttons []chat.Button
	// seen are the hexes that have been seen of the map that has the name mapName.
	seen    map[hexmap.Coord]atlas.Knowledge
	mapName string
	// firstDay is the first that can have been spent on that map.
	firstDay int
}

func (m *model) play(line string) {
	before, stored := m.Campaign(), m.Stored()
	ok := m.Try(line)
	m.buttons = append(m.buttons, m.Buttons("gm")...)
	after := m.Campaign()
	if !ok && !bytes.Equal(stored, m.Stored()) {
		m.t.Fatalf("%s was refused, and changed the campaign", line)
	}
	m.checkReports(line, before, after)
	m.checkScene(line, before, after)
	m.checkMap(line, before.Game.DaysPosted())
	if got := m.heightAsPosted(); got != m.height {
		m.t.Fatalf("after %s, an edit is lost: the height is %d, not %d", line, got, m.height)
	}
	now, phase := campaign.At(m.Now()), after.Game.Phase()
	runs := !after.Game.Paused() &&
		(phase == campaign.Marching || phase == campaign.Voting && after.Game.World.Party.Size() > 0)
	if due := after.Due(); runs && due == 0 || ok && due != 0 && due <= now {
		m.t.Fatalf("after %s, in %s at %v, the next step is due at %v", line, phase, now.Time(), due.Time())
	}
}

// checkScene sees that a scene leaves its ballot only by being played, or by a GM's word.
func (m *model) checkScene(line string, before, after *campaign.Campaign) {
	was, now := before.Game.Scenes.Open, after.Game.Scenes.Open
	if was == nil || now != nil && now.Serial == was.Serial || strings.HasPrefix(line, "gm") {
		return
	}
	if after.Game.DayNumber() == before.Game.DayNumber() {
		m.t.Fatalf("%s took the scene %s off the ballot", line, was.Scene.Name)
	}
}

// checkMap sees that no land is forgotten, and that the hexes walked are exactly those in the journal.
func (m *model) checkMap(line string, postedBefore int) {
	turn, err := m.Engine.Inspect(m.t.Context(), console.Chat)
	if err != nil {
		m.t.Fatal(err)
	}
	c, whole := turn.Campaign, turn.Campaign.Land().Whole()
	if name := fmt.Sprint(whole.Map.Hexes); name != m.mapName {
		m.mapName, m.seen, m.firstDay = name, nil, postedBefore+1
	}
	for at := range m.seen {
		if !whole.Known[at].Has(atlas.Seen) {
			m.t.Fatalf("%s made the party forget %s", line, at)
		}
	}
	m.seen, m.firstDay = whole.Known, min(m.firstDay, c.Game.DaysPosted()+1)
	days, err := turn.Parts.Journal(m.firstDay, c.Game.DaysPosted())
	if err != nil {
		m.t.Fatal(err)
	}
	walked := map[hexmap.Coord]bool{}
	for _, day := range days {
		for _, at := range day.Ground.Hexes {
			walked[at] = true
		}
	}
	for _, hex := range whole.Map.Hexes {
		if marked := whole.Known[hex.At].Has(atlas.Walked); marked != walked[hex.At] {
			m.t.Fatalf("after %s, %s is marked as walked: %v, and the journal says %v", line, hex.At, marked, !marked)
		}
	}
	if e := c.Game.World.Exploring; e != nil {
		if hex := c.Land().Hex(e.Hex); !hex.Passable() || !hex.Known.Has(atlas.Seen) {
			m.t.Fatalf("%s left the party in %+v", line, hex)
		}
	}
}

// heightAsPosted is Kael's height once any camp in review has been posted.
func (m *model) heightAsPosted() int {
	turn, err := m.Engine.Inspect(m.t.Context(), console.Chat)
	if err != nil {
		m.t.Fatal(err)
	}
	world, err := turn.AsPosted()
	if err != nil {
		m.t.Fatal(err)
	}
	return world.Party.Members[0].Height
}

// checkReports sees that each day which has ended was posted once, in order.
func (m *model) checkReports(line string, before, after *campaign.Campaign) {
	posted := before.Game.DaysPosted()
	for _, shown := range m.Seen {
		if shown.Was == nil && shown.Reader == "" && strings.Contains(playtest.JSON(shown.Buttons), ":why ") &&
			!strings.Contains(line, "/log") {
			posted++
			if !strings.HasPrefix(shown.Text.String(), "Day "+playtest.JSON(posted)+" · ") {
				m.t.Fatalf("%s should have posted day %d, and posted %s", line, posted, shown.Text)
			}
		}
	}
	if undone := strings.Contains(strings.ToLower(line), "undo") &&
		after.Game.DaysPosted() == posted-1; after.Game.DaysPosted() != posted && !undone {
		m.t.Fatalf("%s brought reports up to day %d, and the campaign to day %d", line, posted, after.Game.DaysPosted())
	}
}

// forward shows that the phase has a way out.
func (m *model) forward() {
	c := m.Campaign()
	switch phase := c.Game.Phase(); {
	case phase == campaign.Review:
		m.Say("gm@dm: /gm", "[Post]")
	case phase.Holds():
		m.Say("gm@dm: /gm", "[Continue]")
	case phase == campaign.Marching:
		m.Say("gm@dm: /gm next")
	case c.Game.World.Party.Size() == 0:
		m.Say("gm@dm: /gm npc Spare" + playtest.JSON(len(c.Seats)))
	case phase == campaign.Voting:
		m.Say("gm@dm: /gm next")
	default:
		m.Say("gm@dm: /gm route B"+playtest.JSON(c.Revisions.State)+": 4 road", "/gm start")
	}
}

func TestNoDayIsRepeatedNoEditLostAndNoPhaseStuck(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		m := &model{Group: playtest.Random(t, out), t: t, height: 72}
		m.checkMap("setting off", 0)
		for range 150 {
			switch rapid.IntRange(0, 11).Draw(t, "action") {
			case 0:
				m.forward()
			case 1:
				day := m.Campaign().Game.DayNumber()
				m.Skip(time.Duration(rapid.IntRange(1, 200).Draw(t, "hours")) * time.Hour)
				m.play("wait 0")
				if m.Campaign().Game.DayNumber() > day+1 {
					t.Fatalf("an outage played several days")
				}
			case 2:
				m.height = 12 * rapid.IntRange(1, 9).Draw(t, "feet")
				m.play("ann: /sheet Kael height=" + playtest.JSON(m.height/12))
			case 3:
				m.play(playtest.DrawTap(t, playtest.DrawLine(t, []string{"{gm|gm|ann|zed}"}), m.buttons))
			default:
				m.play(playtest.DrawLine(t, slices.Concat(playtest.PlayerLines, playtest.ClockLines,
					playtest.ClockLines, playtest.GMLines, playtest.GMLines[:2], playtest.GMLines[:2])))
			}
		}
		// Whatever has been done, an export of it can be imported.
		m.Say("gm@dm: /gm end", "/gm end")
	})
}
