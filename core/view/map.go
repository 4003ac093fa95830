package view

import (
	"maps"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// labelledCamps is how many of the latest days' camps bear their number.
const labelledCamps = 8

// Map has the journey drawn as its sender knows it. The days are the latest, whose camps are marked.
func Map(days []*journey.Day) Answer {
	return func(r *Renderer) { r.addJob(r.sender.Input.Origin(), Job{Map: r.asker().mapOf(days)}) }
}

// GMMap has the whole map drawn for a GM, in private.
func GMMap(days []*journey.Day, rescaled bool) Answer {
	return func(r *Renderer) {
		if rescaled {
			r.privately().linef("The map's scale is now %s. Exploring uses it, and so do routes that you find from now on.",
				mapScale(r.c.Map.Scale))
			r.scaleHasNoEffect(r.c.Map.Scale)
		}
		r.addJob(r.senderAddress(), Job{Map: r.gm.mapOf(days)})
	}
}

// postMapIfDue sends the table the land around the party, if something in the turn has called for that.
func (r *Renderer) postMapIfDue() {
	if _, onMap := r.table.world.Hex(); r.mapIsDue && onMap {
		r.addJob(r.tableAddress(), Job{Map: r.table.mapNearby()})
	}
}

func mapScale(scale rules.Distance) string { return "1 hex = " + phrase.Count(scale.Float(), "mile") }

// How many hexes around the party a players' picture can show: one that was asked for, and one that was not.
const (
	wideView  = 32
	closeView = 6
	// viewMargin is how much a picture may show beyond what it frames.
	viewMargin = 2
)

// mapOf describes the map that an audience sees. Players see only what the party knows.
func (a audience) mapOf(days []*journey.Day) *picture.Map {
	route := a.ballot().Route()
	switch {
	case a.world.Exploring != nil && !a.gm:
		return a.exploringMap(a.land.Around(a.world.Exploring.Hex, wideView), days)
	case a.world.Exploring != nil:
		return a.exploringMap(a.land.Whole(), days)
	case route == nil:
		return a.bareMap()
	case len(route.Path) == 0 || !a.c.HasMap:
		return a.madeUpMap(route, days)
	}
	return a.withLand(a.routeMap(a.onTheMap(route), route, days), a.land.Whole())
}

// bareMap describes the campaign's whole map, with no route or party on it.
func (a audience) bareMap() *picture.Map {
	return a.withLand(&picture.Map{Title: a.c.Name}, a.land.Whole())
}

// mapNearby describes the land around the party. However large the map is, it reads only that part.
func (a audience) mapNearby() (m *picture.Map) {
	at, _ := a.world.Hex()
	land := a.land.Around(at, closeView+viewMargin)
	if route := a.world.Route(); route != nil {
		m = a.withLand(a.routeMap(a.onTheMap(route), route, nil), land)
	} else {
		m = a.exploringMap(land, nil)
	}
	m.Window = new(hexmap.BoundsOf(at).Grown(closeView))
	return m
}

// withLand lays a part of the campaign's map under a picture, with the sites and rumours that the audience knows of.
func (a audience) withLand(m *picture.Map, land atlas.Excerpt) *picture.Map {
	m.Scale, m.Numbered, m.Visited = mapScale(land.Map.Scale), true, map[hexmap.Coord]bool{}
	seen := map[hexmap.Coord]bool{}
	for at, known := range land.Known {
		seen[at] = true
		if known.Has(atlas.Walked) {
			m.Visited[at] = true
		}
	}
	for _, at := range m.Walked {
		seen[at], m.Visited[at] = true, true
	}
	m.Marks = slices.Concat(a.siteMarks(land, seen), a.rumourMarks(), m.Marks)
	if a.gm {
		m.Land = land.Map
		m.Land.Sites, m.Land.Opening = nil, nil
	} else {
		m.Land, m.Known = land.Only(seen), seen
	}
	return m
}

func (a audience) siteMarks(land atlas.Excerpt, seen map[hexmap.Coord]bool) (marks []picture.Mark) {
	for _, at := range slices.SortedFunc(maps.Keys(land.Map.Sites), hexmap.Coord.Compare) {
		hex := atlas.Hex{Site: land.Map.Sites[at], Known: land.Known[at]}
		mark := picture.Mark{Kind: picture.Site, At: at, Label: hex.Site.Name}
		switch {
		case !a.gm && (hex.Hides() || !seen[at]):
			continue
		case hex.Hides():
			mark.Kind = picture.HiddenSite
		case hex.Site.Town:
			mark.Kind = picture.Town
		case hex.Known.Has(atlas.Entered):
			mark.Kind = picture.EnteredSite
		}
		marks = append(marks, mark)
	}
	return marks
}

// rumourMarks leaves out a rumour that names a place which the audience can see.
func (a audience) rumourMarks() (marks []picture.Mark) {
	for _, rumour := range a.world.Rumours {
		hex := a.land.Hex(rumour.At)
		if rumour.Name == "" || rumour.Name != hex.Name() || !a.gm && !hex.Known.Has(atlas.Seen) {
			marks = append(marks, picture.Mark{Kind: picture.Rumour, At: rumour.At, Label: rumour.Name})
		}
	}
	return marks
}

// shownTrail is how many of an exploring party's latest steps are drawn.
const shownTrail = 40

func (a audience) exploringMap(land atlas.Excerpt, days []*journey.Day) *picture.Map {
	e := a.world.Exploring
	var subtitle phrase.List
	subtitle.Add(a.today())
	subtitle.Add("At " + a.place(e.Hex).String())
	subtitle.AddIf(a.gm, "GM's map")
	m := &picture.Map{Title: a.c.Name, Subtitle: strings.Join(subtitle, " · "), Walked: e.Behind(shownTrail)}
	if way := a.ballot().Heading(); !way.IsZero() {
		steps := journey.MaxTrail
		if _, along := way.Direction(); along {
			steps = 1
		}
		m.Ahead = e.PathOf(way, a.land, a.ruleset, steps)
	}
	for _, day := range days[max(0, len(days)-labelledCamps):] {
		if hexes := day.Ground.Hexes; day.Ground.Journey == a.world.Journey && len(hexes) > 1 {
			if camp := hexes[len(hexes)-1]; camp != e.Hex && day.Ground.CampName == "" {
				m.Marks = append(m.Marks, picture.Mark{Kind: picture.Camp, At: camp})
			}
		}
	}
	for _, p := range a.knownPursuers(a.world.Pursuers) {
		steps := int(max(0, p.Gap-e.Progress+e.Step-1) / e.Step)
		m.Marks = append(m.Marks, picture.Mark{Kind: picture.Pursuer, At: e.Behind(steps)[0], Label: p.Name})
	}
	m.Marks = append(m.Marks, picture.Mark{Kind: picture.Party, At: e.Hex})
	return a.withLand(m, land)
}
