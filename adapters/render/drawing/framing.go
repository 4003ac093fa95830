package drawing

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// Sizes of a view, in hexes.
const (
	// routeReach is how far around the party a route is shown, if it is too long to be shown whole.
	routeReach = 14
	// An exploring party is shown at least this much.
	minColumns, minRows = 9, 7
	// croppedSide is the most columns, and rows, of a view that is cropped to an exploring party.
	croppedSide = 17
)

// chooseViewport chooses what to show. Under fog it never looks at the land.
func chooseViewport(m *picture.Map) viewport {
	shown := slices.Concat(m.Walked, m.Ahead, hexesOf(m.Known))
	for _, mark := range m.Marks {
		shown = append(shown, mark.At)
	}
	if m.Window != nil {
		shown = slices.DeleteFunc(shown, func(at hexmap.Coord) bool { return !m.Window.Contains(at) })
	}
	if m.Known != nil && onlyARoute(m) {
		return routeViewport(m, hexmap.BoundsOf(shown...))
	}
	if m.Known != nil {
		return exploringViewport(m, hexmap.BoundsOf(shown...).Grown(1))
	}
	for _, hex := range m.Land.Hexes {
		shown = append(shown, hex.At)
	}
	land := hexmap.BoundsOf(shown...)
	whole, journey := fit(land, maxRadius), journeyOf(m)
	var cropped viewport
	switch {
	case onlyARoute(m) && whole.radius < minWholeMapRadius:
		cropped = routeViewport(m, hexmap.BoundsOf(journey...))
	case len(journey) > 0 && whole.radius < minSymbolRadius:
		cropped = exploringViewport(m, land)
	}
	if cropped.radius <= whole.radius {
		return whole
	}
	return cropped.clampedTo(land)
}

// onlyARoute reports whether a picture is of a route, by a party that has been nowhere else.
func onlyARoute(m *picture.Map) bool {
	return len(m.Visited) == 0 && len(marked(m, picture.Destination)) > 0
}

// marked lists the hexes that have a kind of mark.
func marked(m *picture.Map, kind picture.MarkKind) []hexmap.Coord {
	var hexes []hexmap.Coord
	for _, mark := range m.Marks {
		if mark.Kind == kind {
			hexes = append(hexes, mark.At)
		}
	}
	return hexes
}

// journeyOf lists the hexes of the paths, and of the marks that do not belong to the land.
func journeyOf(m *picture.Map) []hexmap.Coord {
	journey := slices.Concat(m.Walked, m.Ahead)
	for _, mark := range m.Marks {
		if !markIcons[mark.Kind].place {
			journey = append(journey, mark.At)
		}
	}
	return journey
}

func routeViewport(m *picture.Map, route hexmap.Bounds) viewport {
	v := fit(route.Grown(1), maxJourneyRadius)
	if party := marked(m, picture.Party); v.radius < minSymbolRadius && len(party) > 0 {
		return fit(hexmap.BoundsOf(party[0]).Grown(routeReach), maxJourneyRadius)
	}
	return v
}

// exploringViewport shows all of some bounds if that can be read. Otherwise it shows the part around the party, with
// the way ahead if that can be read too.
func exploringViewport(m *picture.Map, all hexmap.Bounds) viewport {
	all.Min.Col, all.Max.Col = widened(all.Min.Col, all.Max.Col, minColumns)
	all.Min.Row, all.Max.Row = widened(all.Min.Row, all.Max.Row, minRows)
	whole, centres := fit(all, maxJourneyRadius), append(marked(m, picture.Party), journeyOf(m)...)
	if whole.radius >= minExploringRadius || len(centres) == 0 {
		return whole
	}
	var near hexmap.Bounds
	near.Min.Col, near.Max.Col = narrowed(all.Min.Col, all.Max.Col, centres[0].Col, croppedSide)
	near.Min.Row, near.Max.Row = narrowed(all.Min.Row, all.Max.Row, centres[0].Row, croppedSide)
	way := hexmap.BoundsOf(slices.Concat(centres[:1], m.Ahead)...).Grown(1)
	withWay := fit(hexmap.BoundsOf(near.Min, near.Max, way.Min, way.Max), maxJourneyRadius)
	if withWay.radius >= minExploringRadius {
		return withWay
	}
	return fit(near, maxJourneyRadius)
}

// widened grows an inclusive range evenly at both ends, until it has at least count numbers.
func widened(first, last, count int16) (low, high int16) {
	extra := max(0, count-(last-first)) / 2
	return first - extra, last + extra
}

// narrowed returns at most count numbers of an inclusive range, centred on middle as nearly as the range allows.
func narrowed(first, last, middle, count int16) (low, high int16) {
	low = max(first, min(middle-count/2, last-count+1))
	return low, min(last, low+count-1)
}
