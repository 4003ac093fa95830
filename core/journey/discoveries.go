package journey

import (
	"iter"
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// The limits of what one day's record names.
const (
	maxPassed  = 5
	maxSighted = 3
)

// On a made map, a town fills the stores to so many days' food and water, and a camp by fresh water to so many
// of water.
const (
	townStores = 10
	campWater  = 5
)

// Discoveries are what a day on the map came upon.
type Discoveries struct {
	// FirstWalked are the hexes that the party had never been in.
	FirstWalked []hexmap.Coord `json:"first_walked,omitempty"`
	// Passed are the names of the places that it walked through, and CampName that of the one where it camped.
	Passed   []string `json:"passed,omitempty"`
	CampName string   `json:"camp_name,omitzero"`
	// Visits are the sites that it entered for the first time.
	Visits []Visit `json:"visits,omitempty"`
	// Sighted are the nearest of the places that came into view.
	Sighted []Place `json:"sighted,omitempty"`
	// Restocked is set if a made town filled the stores.
	Restocked bool `json:"restocked,omitzero"`
}

// Visit is a site as the party found it.
type Visit struct {
	At   hexmap.Coord `json:"at"`
	Site hexmap.Site  `json:"site"`
}

// Place is a hex under the name that the party knows it by.
type Place struct {
	At   hexmap.Coord `json:"at"`
	Name string       `json:"name"`
}

// discover notes what lay in the hexes that a day passed, and changes the world accordingly.
func (g *dayGround) discover(ground *Ground, camp *rules.Camp) {
	r, w, found := g.record, g.world, &ground.Discoveries
	var sites map[hexmap.Coord]hexmap.Site
	w.FollowUps = slices.DeleteFunc(slices.Clone(w.FollowUps),
		func(f FollowUp) bool { return f.Site != nil && !f.FromGM })
	for i, at := range ground.Hexes {
		hex := g.look(at)
		if hex.HasSite() {
			if sites == nil {
				sites = map[hexmap.Coord]hexmap.Site{}
			}
			sites[at] = hex.Site
		}
		if !hex.Known.Has(atlas.Walked) {
			found.FirstWalked = append(found.FirstWalked, at)
		}
		last := i == len(ground.Hexes)-1
		g.enter(&hex, found, i > 0, last && g.foundHidden(camp))
		if hex.IsTown() {
			w.Home = &at
		}
		if g.land.Made && hex.Settlement == hexmap.Town && (i > 0 || last && camp.InTown) {
			found.Restocked = w.restock(r.Day.Ruleset) || found.Restocked
		}
		switch name := hex.Name(); {
		case last:
			found.CampName = name
		case i > 0 && name != "" && len(found.Passed) < maxPassed:
			found.Passed = append(found.Passed, name)
		}
	}
	camp.Food, camp.Water = w.Party.Food, w.Party.Water
	found.Sighted, r.Sites = g.sightings(ground, camp), sites
}

// foundHidden reports whether the party came upon a hidden site where it camped.
func (g *dayGround) foundHidden(camp *rules.Camp) bool {
	return camp.Halt != nil && slices.ContainsFunc(g.travel.Stops, func(s rules.Stop) bool {
		return s.Keyed && s.DC > 0 && s.At == camp.To
	})
}

// enter has the party enter the site in a hex, if it has walked in and can see one, or has found one that was hidden.
func (g *dayGround) enter(hex *atlas.Hex, found *Discoveries, walkedIn, foundHidden bool) {
	w, site := g.world, hex.Site
	entered := hex.HasSite() && !hex.Hides() && walkedIn || hex.Hides() && foundHidden
	if entered && !hex.Known.Has(atlas.Entered) {
		found.Visits, hex.Known = append(found.Visits, Visit{hex.At, site}), hex.Known|atlas.Entered
	}
	if entered && site.Scene != "" && !hex.Known.Has(atlas.Played) {
		w.addFollowUp(FollowUp{Scene: site.Scene, Day: g.record.Day.Number + 1, FromGM: !site.Made,
			Site: &Place{hex.At, site.Name}})
	}
	if entered || walkedIn && hex.IsTown() {
		w.dropRumour(hex.At)
	}
}

// SightFrom is how many hexes out a day has shown the land from the nth hex that it passed, counting from 0.
// An exploring party also sees around its camp.
func (d *Day) SightFrom(nth int) (steps int) {
	if d.Camp.Mapped {
		steps = 1
	}
	if nth == 0 {
		steps = max(steps, d.Scene.Reveal())
	}
	return steps
}

// views yields each hex from which a day shows the land, and how many hexes out.
func (d *Day) views(land *atlas.Atlas) iter.Seq2[hexmap.Coord, int] {
	return func(yield func(hexmap.Coord, int) bool) {
		for i, at := range d.Ground.Hexes {
			steps := d.SightFrom(i)
			if i == len(d.Ground.Hexes)-1 && d.Ground.Trek != nil {
				camp := land.Hex(at)
				steps = max(steps, camp.Sight())
			}
			if !yield(at, steps) {
				return
			}
		}
	}
}

// sightings lists the nearest places that a day brings into view, apart from those that it walked through.
func (g *dayGround) sightings(ground *Ground, camp *rules.Camp) (sighted []Place) {
	day, from := g.record.Day, ground.Hexes[len(ground.Hexes)-1]
	now := Day{Ground: *ground, Camp: camp, Scene: day.Scene}
	for centre, steps := range now.views(g.land) {
		for at := range centre.Around(steps) {
			hex := g.land.Hex(at)
			place := Place{at, hex.Name()}
			isNews := !hex.Known.Has(atlas.Seen) || day.Posted && slices.Contains(day.Ground.Sighted, place)
			if isNews && place.Name != "" && !slices.Contains(ground.Hexes, at) && !slices.Contains(sighted, place) {
				sighted = append(sighted, place)
			}
		}
	}
	slices.SortStableFunc(sighted, func(a, b Place) int { return from.Steps(a.At) - from.Steps(b.At) })
	return sighted[:min(len(sighted), maxSighted)]
}

// MarkOn adds to the party's knowledge what a posted day has shown it.
func (d *Day) MarkOn(land *atlas.Atlas) {
	if len(d.Ground.Hexes) == 0 {
		return
	}
	for centre, steps := range d.views(land) {
		land.See(centre, steps)
		land.Learn(centre, atlas.Walked)
	}
	for _, visit := range d.Ground.Visits {
		if land.Hex(visit.At).Site.Name == visit.Site.Name {
			land.Learn(visit.At, atlas.Entered)
		}
	}
	if d.Scene != nil && d.Scene.Ends != nil {
		land.Learn(*d.Scene.Ends, atlas.Played)
	}
}

// UnmarkOn takes back what [Day.MarkOn] added, except that the land stays seen.
func (d *Day) UnmarkOn(land *atlas.Atlas) {
	for _, at := range d.Ground.FirstWalked {
		land.Forget(at, atlas.Walked)
	}
	for _, visit := range d.Ground.Visits {
		land.Forget(visit.At, atlas.Entered)
	}
	if d.Scene != nil && d.Scene.Ends != nil {
		land.Forget(*d.Scene.Ends, atlas.Played)
	}
}

// NameOf is what the party calls a hex, or is empty if it has no name for it.
func (w *World) NameOf(land *atlas.Atlas, at hexmap.Coord) string {
	hex := land.Known(at)
	if i := w.rumourAbout(at); i >= 0 && hex.Name() == "" {
		return w.Rumours[i].Name
	}
	return hex.Name()
}

// TownStores returns what a made town fills the party's stores to.
func (w *World) TownStores(ruleset *rules.Ruleset) *Restock {
	food, water := w.dailyNeed(ruleset)
	return &Restock{Food: townStores * food, Water: townStores * water}
}

// restock fills the stores as a made town does, and reports whether they needed it.
func (w *World) restock(ruleset *rules.Ruleset) bool {
	before := w.Party.Food + w.Party.Water
	_ = w.TownStores(ruleset).Apply(w) // it cannot fail
	return w.Party.Food+w.Party.Water > before
}

// Knows reports whether the party has seen a hex, or heard a rumour about it.
func (w *World) Knows(land *atlas.Atlas, at hexmap.Coord) bool {
	return land.Hex(at).Known.Has(atlas.Seen) || w.HasRumour(at)
}
