package atlas

import (
	"cmp"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Knowledge is a set of facts about what the party knows of a hex. It is stored as its number.
type Knowledge uint8

// The facts. Nothing takes back Seen.
const (
	Seen Knowledge = 1 << iota
	Walked
	// Entered is for a site that the party has been to, and so has found.
	Entered
	// Played is for a site whose scene will not come again.
	Played
)

// Has reports whether a fact is known.
func (k Knowledge) Has(fact Knowledge) bool { return k&fact != 0 }

// Hex is all that is true of a hex, and how much of that the party knows.
type Hex struct {
	hexmap.Hex
	// OnMap is false beyond the map's edge.
	OnMap         bool
	Roads, Rivers hexmap.Sides
	// Site has no name if the hex has none.
	Site  hexmap.Site
	Known Knowledge
}

// Passable reports whether a party can enter the hex.
func (h *Hex) Passable() bool { return h.OnMap && !h.Water }

// HasSite reports whether the key has anything on the hex.
func (h *Hex) HasSite() bool { return h.Site.Name != "" }

// Hides reports whether the hex has a hidden site that is yet to be found.
func (h *Hex) Hides() bool { return h.Site.HiddenDC > 0 && !h.Known.Has(Entered) }

// IsTown reports whether anyone in the hex would find a town there.
func (h *Hex) IsTown() bool { return h.Settlement == hexmap.Town || h.Site.Town && !h.Hides() }

// Name is what anyone who sees the hex would call it. It is empty for a hex that is no place.
func (h *Hex) Name() string {
	switch {
	case h.HasSite() && !h.Hides() && (h.Site.Town || h.Settlement != hexmap.Town):
		return h.Site.Name
	case h.Settlement == hexmap.Town:
		return cmp.Or(h.Label, "the town at "+h.At.String())
	}
	return h.Label
}

// Visited reports whether the party has been to all that it knows to be in the hex.
func (h *Hex) Visited() bool {
	return h.Known.Has(Walked) && (!h.HasSite() || h.Hides() || h.Known.Has(Entered))
}

// AsKnown returns the hex as the party takes it to be. Until it has been seen, that is easy ground with nothing on it.
func (h Hex) AsKnown() Hex {
	switch {
	case !h.Known.Has(Seen):
		return Hex{Hex: hexmap.Hex{At: h.At, Terrain: rules.Plains}, OnMap: true}
	case h.Hides():
		h.Site = hexmap.Site{}
	}
	return h
}
