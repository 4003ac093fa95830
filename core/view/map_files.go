package view

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
)

// contents says how much there is on a map.
func contents(land *hexmap.Map) string {
	towns, water := 0, 0
	for _, hex := range land.Hexes {
		if hex.Settlement == hexmap.Town || land.Sites[hex.At].Town {
			towns++
		}
		if hex.Water {
			water++
		}
	}
	places := phrase.List{phrase.Count(towns, "town")}
	places.AddIf(len(land.Sites) > 0, phrase.Count(len(land.Sites), "site"))
	return phrase.Measure(float64(land.Len()), "hex", "hexes") + ", " + phrase.Thousands(water) +
		" of them water, with " + phrase.And(places) + ". " + mapScale(land.Scale) + "."
}

// MapRead sums up a map that came from a file, and has it drawn.
func MapRead(land *hexmap.Map, notes []string, scaled bool) Answer {
	return func(r *Renderer) {
		p := r.privately().line("I read " + contents(land))
		writeNotes(p, notes)
		dry := slices.DeleteFunc(slices.Clone(land.Hexes), func(hex hexmap.Hex) bool { return hex.Water })
		if len(dry) > 1 {
			p.line("Let the players explore it, or find a way across it: ").
				hint(action.FindRoute(dry[0].At.String(), dry[len(dry)-1].At.String())).row(r.gm.exploreButton())
		}
		if scaled {
			r.scaleHasNoEffect(land.Scale)
		}
		r.showNewMap()
	}
}

// MapMade shows a GM a map that has been made for them. Another is the action that makes the next one like it.
func MapMade(land *hexmap.Map, another action.Action) Answer {
	return func(r *Renderer) {
		start, _ := land.Hex(land.Opening.Town)
		r.privately().line("I have made "+contents(land)).
			addf(" The party would start in %s.", journey.Place{At: start.At, Name: start.Label}).
			row(another.Button("Another"), r.gm.exploreButton())
		r.showNewMap()
	}
}

func (r *Renderer) showNewMap() {
	r.addJob(r.senderAddress(), Job{Map: r.gm.bareMap()})
}

// MapReplaced follows an answer about a new map by telling the table that the party is off the old one.
func MapReplaced(answer Answer) Answer {
	return func(r *Renderer) {
		r.toTable().line("The GM has replaced the map. The party has no place on the new one yet, and knows none of it.")
		answer(r)
	}
}

// ConfirmNewMap asks whether a GM means to replace the map.
func ConfirmNewMap(land *hexmap.Map, notes []string) Answer {
	return func(r *Renderer) {
		p := r.privately().line("The new map has " + contents(land))
		writeNotes(p, notes)
		p.line("Replacing the map clears the party's place on it, all that it knows of the land, and the key. " +
			"It cannot be undone. To go ahead, tap Yes or send it again.")
		p.row(action.ReplaceMap.Button("Yes, replace it"), action.Panel.Button("No"))
	}
}

// describeSite gives all of a site but its text.
func describeSite(hex *atlas.Hex) string {
	site := &hex.Site
	var notes phrase.List
	notes.AddIf(site.Town, "a town")
	notes.AddIf(site.HiddenDC > 0, "hidden, DC "+strconv.Itoa(site.HiddenDC))
	notes.AddIf(site.Scene != "", "scene "+site.Scene)
	notes.AddIf(hex.Known.Has(atlas.Entered), "entered")
	return phrase.Bracketed(site.Name, notes.Commas())
}

// KeyedHex shows a GM one hex: its terrain, its label and its site.
func KeyedHex(at hexmap.Coord) Answer {
	return func(r *Renderer) {
		hex, p := r.gm.land.Hex(at), r.privately()
		about := phrase.List{hex.Terrain.String()}
		if hex.Water {
			about[0] = "water"
		}
		about.AddIf(hex.Settlement != hexmap.Wild, "a "+hex.Settlement.String())
		about.AddIf(hex.Roads != 0, "on a road")
		about.AddIf(hex.Label != "", "labelled "+hex.Label)
		known := "The party has not seen it."
		if hex.Known.Has(atlas.Walked) {
			known = "The party has walked it."
		} else if hex.Known.Has(atlas.Seen) {
			known = "The party has seen it."
		}
		p.heading("Hex "+at.String()).addf(": %s. %s", about.Commas(), known)
		if hex.HasSite() {
			p.line(phrase.Sentence(phrase.Join(": ", describeSite(&hex), hex.Site.Text)))
		} else {
			p.line("It has no site.")
		}
	}
}

// SiteRenamed is [KeyedHex] for a site that the party had entered under another name.
func SiteRenamed(at hexmap.Coord) Answer {
	return func(r *Renderer) {
		KeyedHex(at)(r)
		r.privately().line("Under a new name it is a new site, and the party will stop when it next walks in.")
	}
}

// PutOnSite shows a GM the site, not yet entered, in the hex where they have put the party.
func PutOnSite(at hexmap.Coord) Answer {
	return func(r *Renderer) {
		KeyedHex(at)(r)
		r.privately().line("Only walking in enters a site, so the clock does not wait for this one.")
	}
}

// mostSitesListed is how many sites one answer names.
const mostSitesListed = 40

func (a audience) listSites(p *page, sites map[hexmap.Coord]hexmap.Site) {
	all := slices.SortedFunc(maps.Keys(sites), hexmap.Coord.Compare)
	if here, onMap := a.world.Hex(); onMap && len(all) > mostSitesListed {
		slices.SortStableFunc(all, func(x, y hexmap.Coord) int { return cmp.Compare(here.Steps(x), here.Steps(y)) })
	}
	for _, at := range all[:min(len(all), mostSitesListed)] {
		hex := a.land.Hex(at)
		p.line(at.String() + " " + describeSite(&hex))
	}
	if more := len(all) - mostSitesListed; more > 0 {
		p.linef("And %s more.", phrase.Thousands(more))
	}
}

// Key lists the sites for a GM, and says how to add to them.
func Key(land *hexmap.Map) Answer {
	return func(r *Renderer) {
		p := r.privately().heading("The key has " + phrase.Count(len(land.Sites), "site"))
		r.gm.listSites(p, land.Sites)
		p.gap().line("To add many, send me a sheet or a Markdown note now" + orPaste)
		if i := slices.IndexFunc(land.Hexes, func(hex hexmap.Hex) bool { return !hex.Water }); i >= 0 {
			p.line("To add one: ").hint(action.KeyExample(land.Hexes[i].At.String()))
		}
	}
}

// KeyRead shows the sites that came from a file.
func KeyRead(sites map[hexmap.Coord]hexmap.Site, notes []string) Answer {
	return func(r *Renderer) {
		p := r.privately().heading("I read " + phrase.Count(len(sites), "site"))
		writeNotes(p, notes)
		r.gm.listSites(p, sites)
	}
}

// Revealed tells the table of land that the GM has shown it.
func Revealed(at hexmap.Coord, steps int) Answer {
	return func(r *Renderer) {
		if steps == 0 {
			r.announceLine("The GM shows the party %s.", r.table.place(at))
		} else {
			r.announceLine("The GM shows the party %s, and the land %s around it.", r.table.place(at),
				phrase.Measure(float64(steps), "hex", "hexes"))
		}
		r.toTable().row(mapButton)
	}
}
