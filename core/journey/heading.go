package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Heading is where an exploring party is going: in a direction, to a hex, or, as the zero value, nowhere.
type Heading struct {
	direction      hexmap.Direction
	place          hexmap.Coord
	along, toPlace bool
}

// Along is the heading of a straight line.
func Along(d hexmap.Direction) Heading { return Heading{direction: d, along: true} }

// Towards is the heading of the fastest way to a hex.
func Towards(place hexmap.Coord) Heading { return Heading{place: place, toPlace: true} }

// Direction returns the heading's direction, if it is one.
func (h Heading) Direction() (hexmap.Direction, bool) { return h.direction, h.along }

// Place returns the hex that the heading leads to, if it has one.
func (h Heading) Place() (hexmap.Coord, bool) { return h.place, h.toPlace }

// IsZero reports whether there is no heading.
func (h Heading) IsZero() bool { return h == Heading{} }

// String is how a heading is typed: "ne" or "0905". It is empty if there is none.
func (h Heading) String() string {
	switch {
	case h.along:
		return h.direction.String()
	case h.toPlace:
		return h.place.String()
	}
	return ""
}

// Stored is how a heading is kept, which also tells what grid a hex is on.
func (h Heading) Stored() string {
	if h.toPlace {
		return h.place.Stored()
	}
	return h.String()
}

// AppendText writes the heading as [Heading.Stored] does.
func (h Heading) AppendText(b []byte) ([]byte, error) { return append(b, h.Stored()...), nil }

// UnmarshalText reads what AppendText wrote.
func (h *Heading) UnmarshalText(text []byte) error {
	if i := slices.Index(directionNames, string(text)); i >= 0 {
		*h = Along(hexmap.Direction(i))
		return nil
	}
	*h = Heading{toPlace: true}
	return h.place.UnmarshalText(text)
}

var directionNames = rules.Names(rules.Values[hexmap.Direction]())
