package campaign

import (
	"hash/crc32"
	"slices"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
	"github.com/daymarch/daymarch/core/setting"
)

// Scenes is what a game keeps in order to draw scenes. What they have led to is in its world.
type Scenes struct {
	// Open is on the ballot, or waits for the next that has room for it.
	Open *OpenScene `json:"open,omitzero"`
	// DrawnFor is the latest day whose ballot has had its draw.
	DrawnFor int `json:"drawn_for,omitzero"`
	// Seen are checksums of the names of the scenes that have been shown, oldest first.
	Seen []uint32 `json:"seen,omitempty"`
	// Featured are the characters who have had a scene, with the one who has gone longest without first.
	Featured []rules.ID `json:"featured,omitempty"`
}

// OpenScene is a scene that is yet to be played.
type OpenScene struct {
	Scene scene.Scene `json:"scene"`
	journey.Cast
	// Serial tells its buttons from those of all the campaign's other scenes.
	Serial int `json:"serial"`
	// FromGM is set if the GM called for it, or for a scene that led to it.
	FromGM bool `json:"from_gm,omitzero"`
	// Site is where it is set, if it is a site's.
	Site *journey.Place `json:"site,omitzero"`
}

// maxSeen is above the number of scenes that a campaign can have at one time.
const maxSeen = 2 * scene.MaxScenes

// OpenScene returns the scene on the ballot, or nil. A ballot that asks which route has no room for one.
func (g *Game) OpenScene() *OpenScene {
	if g.Phase() != Voting || g.World.Choosing || g.World.Party.Size() == 0 {
		return nil
	}
	return g.Scenes.Open
}

func (s *Scenes) serial() int {
	if s.Open == nil {
		return 0
	}
	return s.Open.Serial
}

func checksum(s *scene.Scene) uint32 { return crc32.ChecksumIEEE([]byte(s.Name)) }

func (s *Scenes) hasSeen(seen *scene.Scene) bool { return slices.Contains(s.Seen, checksum(seen)) }

func (s *Scenes) markSeen(seen *scene.Scene) {
	s.Seen = journey.MoveToEnd(s.Seen[max(0, len(s.Seen)+1-maxSeen):], checksum(seen))
}

func (s *Scenes) markFeatured(who rules.ID) { s.Featured = journey.MoveToEnd(s.Featured, who) }

// drawScene gives a ballot that has just opened its scene, if it is to have one.
func (t *Turn) drawScene() error {
	g, day := t.game, t.game.DayNumber()+1
	if g.Phase() != Voting || g.Scenes.DrawnFor == day || g.World.Party.Size() == 0 {
		return nil
	}
	g.Scenes.DrawnFor = day
	if open := g.Scenes.Open; open != nil {
		open.Featured = t.feature(&open.Scene)
		return nil
	}
	if g.World.Choosing {
		return nil
	}
	inTown := t.inTown()
	if found, err := t.openDueScene(inTown); found || inTown || err != nil {
		return err
	}
	oneIn := setting.Scenes.In(&g.Settings)
	if oneIn == 0 {
		return nil
	}
	if g.monstersMet() != "" {
		if found, err := t.openAnyScene(true); found || err != nil {
			return err
		}
	}
	if t.sceneDie(0, oneIn) > 1 {
		return nil
	}
	_, err := t.openAnyScene(false)
	return err
}

func (t *Turn) sceneDie(nth uint16, sides int) int {
	return t.Campaign.Seed.Face(dice.Key{Day: uint32(t.game.DayNumber() + 1), Roll: uint8(rules.DrawRoll), Nth: nth},
		sides)
}

// monstersMet names the latest day's monsters, if no GM ran them and no scene brought them.
func (g *Game) monstersMet() string {
	if g.Today == nil || g.holdsEncounters() {
		return ""
	}
	day := g.Today.Day
	switch {
	case day.Night().IsFight() && !day.NightHidden:
		return bestiary.ShortName(day.Night().Text)
	case day.Encounter.IsFight() && !day.Hidden && day.Scene.Encounter() == "":
		return bestiary.ShortName(day.Encounter.Text)
	}
	return ""
}

// dueScenes lists what may be due: a site's scene, then a sight's, since that cannot wait, and then the follow-ups.
// In a town, only a site's is.
func (t *Turn) dueScenes(inTown bool) (due []journey.FollowUp) {
	g := t.game
	sight := func(met *rules.Encounter, from *bestiary.Table) {
		if met == nil || met.Scene == "" || from == nil {
			return
		}
		fromGM := slices.Contains(t.Campaign.Tables, from.Name)
		if fromGM || !setting.OnlyOwnScenes.In(&g.Settings) && !g.Scenes.hasSeen(&scene.Scene{Name: met.Scene}) {
			due = append(due, journey.FollowUp{Scene: met.Scene, FromGM: fromGM})
		}
	}
	if today := g.Today; today != nil {
		sight(today.Day.Night(), today.DrawnAtNight)
		sight(today.Day.Encounter, today.Drawn)
	}
	due = append(due, g.World.FollowUps...)
	order := func(f journey.FollowUp) int {
		if f.Site != nil {
			return -1
		}
		return f.Day
	}
	slices.SortStableFunc(due, func(a, b journey.FollowUp) int { return order(a) - order(b) })
	return slices.DeleteFunc(due, func(f journey.FollowUp) bool {
		return f.Day > g.DayNumber()+1 || !f.FromGM && setting.Scenes.In(&g.Settings) == 0 || inTown && f.Site == nil
	})
}

// openDueScene opens the first scene that is due, and reports whether there was one. It skips a name that no scene
// has, since the GM may yet write that scene.
func (t *Turn) openDueScene(inTown bool) (bool, error) {
	due := t.dueScenes(inTown)
	if len(due) == 0 {
		return false, nil
	}
	all, err := t.AllScenes()
	for _, f := range due {
		if s := scene.Named(all, f.Scene); s != nil {
			t.openScene(s, f.FromGM)
			t.game.Scenes.Open.Site = f.Site
			if earlier := t.game.World.Party.Member(f.Featured); s.SameWho && earlier != nil && earlier.InPlay() {
				t.game.Scenes.Open.Featured = earlier.ID
			}
			return true, nil
		}
	}
	return false, err
}

// openAnyScene draws from the GM's scenes that suit and have not been seen, or else from the built-in ones.
// Once all have been seen, it takes the one that was seen longest ago.
func (t *Turn) openAnyScene(afterMonsters bool) (bool, error) {
	g := t.game
	own, err := t.OwnScenes()
	if err != nil {
		return false, err
	}
	at := t.situation(afterMonsters)
	pools := [][]*scene.Scene{g.suiting(own, at)}
	if !setting.OnlyOwnScenes.In(&g.Settings) {
		replaced := func(s *scene.Scene) bool { return scene.Named(own, s.Name) != nil }
		pools = append(pools, slices.DeleteFunc(g.suiting(scene.Builtin(), at), replaced))
	}
	for _, pool := range pools {
		if fresh := slices.DeleteFunc(slices.Clone(pool), g.Scenes.hasSeen); len(fresh) > 0 {
			t.openScene(fresh[t.sceneDie(1, len(fresh))-1], false)
			return true, nil
		}
	}
	all := slices.Concat(pools...)
	if len(all) > 0 {
		seenAt := func(s *scene.Scene) int { return slices.Index(g.Scenes.Seen, checksum(s)) }
		t.openScene(slices.MinFunc(all, func(a, b *scene.Scene) int { return seenAt(a) - seenAt(b) }), false)
	}
	return len(all) > 0, nil
}

func (t *Turn) situation(afterMonsters bool) *scene.Situation {
	w, day := &t.game.World, t.ballot().Day(rules.OrdersAt(rules.Rest))
	return &scene.Situation{
		Terrain: day.Legs.Ahead(day.At).Terrain, Weather: day.Weather,
		Ruleset: t.game.Ruleset.Name, Remembered: w.Remembered, AfterMonsters: afterMonsters,
	}
}

// suiting returns those of some scenes that suit a situation, and leave the party a choice.
func (g *Game) suiting(scenes []scene.Scene, at *scene.Situation) (suit []*scene.Scene) {
	for i := range scenes {
		if s := &scenes[i]; s.Suits(at) && len(g.offered(s)) > 1 {
			suit = append(suit, s)
		}
	}
	return suit
}

func (t *Turn) openScene(s *scene.Scene, fromGM bool) {
	c, g := t.Campaign, t.game
	c.SceneSerial++
	g.Scenes.Open = &OpenScene{Scene: *s, Serial: c.SceneSerial, FromGM: fromGM}
	g.Scenes.Open.Featured = t.feature(s)
	if s.AfterMonsters {
		g.Scenes.Open.Monsters = g.monstersMet()
	}
	g.Scenes.markSeen(s)
	g.dropSceneVotes()
}

// feature picks whoever has gone longest without a scene, or the best at the scene's skill.
// NPCs and the characters of players who are away come last.
func (t *Turn) feature(s *scene.Scene) rules.ID {
	c, order := t.Campaign, slices.Collect(t.game.World.Party.InPlay)
	place := func(member *rules.Character) int {
		seat, last := c.Seat(member.ID), slices.Index(t.game.Scenes.Featured, member.ID)
		if seat.NPC || seat.Player != Nobody && c.Person(seat.Player).Away(t.Now) {
			return last + MaxEver + 1
		}
		return last
	}
	slices.SortStableFunc(order, func(a, b *rules.Character) int { return place(a) - place(b) })
	switch {
	case len(order) == 0:
		return 0
	case s.Who != nil:
		return journey.BestAt(*s.Who, order).ID
	}
	return order[0].ID
}

// withdrawDrawnScene takes a scene that the GM did not call for off the ballot, once scenes are off.
func (t *Turn) withdrawDrawnScene() {
	g := t.game
	if open := g.Scenes.Open; open != nil && !open.FromGM && setting.Scenes.In(&g.Settings) == 0 {
		g.withdrawScene()
	}
}

func (g *Game) withdrawScene() {
	g.Scenes.Open = nil
	g.dropSceneVotes()
}
