package hexmap

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/rules"
)

// A map's limits, and its default scale.
const (
	MaxHexes     = 40000
	MaxLabel     = 64
	MaxScale     = 200 * rules.Unit
	DefaultScale = 6 * rules.Unit
)

// Settlement is what has been built in a hex.
type Settlement uint8

// The settlements, smallest first. They are stored by number.
const (
	Wild Settlement = iota
	// Landmark is a keep, a ruin, a cave or the like.
	Landmark
	Village
	// Town is a town or a city, where a party is fed and sheltered.
	Town
)

func (s Settlement) String() string { return rules.EnumName(s, "wild", "landmark", "village", "town") }

// Hex is one hex of a map.
type Hex struct {
	At      Coord
	Terrain rules.Terrain
	// Water hexes cannot be entered, whatever their terrain.
	Water      bool
	Label      string
	Settlement Settlement
}

// Sight is how many hexes out a camp in the hex can see.
func (h Hex) Sight() int {
	if h.Terrain == rules.Hills || h.Terrain == rules.Mountains {
		return 2
	}
	return 1
}

// Map is a set of hexes with their roads and rivers. It may have holes, and any outline.
type Map struct {
	// Hexes are in the order of [Coord.Compare], as [New] leaves them.
	Hexes  []Hex
	Roads  Network
	Rivers Network
	// Scale is the miles in a hex.
	Scale rules.Distance
	// Sites are the key.
	Sites map[Coord]Site
	// Opening is set on a made map, and on no other.
	Opening *Opening
}

// New returns a map of the hexes, which it sorts, with no roads, rivers or sites yet.
func New(hexes []Hex) *Map {
	slices.SortFunc(hexes, func(a, b Hex) int { return a.At.Compare(b.At) })
	return &Map{Hexes: hexes, Roads: Network{}, Rivers: Network{}, Sites: map[Coord]Site{}, Scale: DefaultScale}
}

// Len is the number of hexes.
func (m *Map) Len() int { return len(m.Hexes) }

// Hex returns the hex at a place, if the map has one.
func (m *Map) Hex(at Coord) (Hex, bool) {
	if i, ok := m.index(at); ok {
		return m.Hexes[i], true
	}
	return Hex{}, false
}

func (m *Map) index(at Coord) (int, bool) {
	return slices.BinarySearchFunc(m.Hexes, at, func(h Hex, at Coord) int { return h.At.Compare(at) })
}

// Find returns the hex that a GM means by a label or a site's name. A name may be in any case, and shortened while it
// is unique.
func (m *Map) Find(text string) (Coord, error) {
	found := m.withLabel(labelKey(text))
	switch len(found) {
	case 0:
		return Coord{}, fmt.Errorf("No hex on the map is labelled “%.64s”. "+
			"Give a label, or a column and a row such as 0304.", text)
	case 1:
		return found[0].At, nil
	}
	return Coord{}, fmt.Errorf("“%.64s” fits %d hexes, such as %s (%s) and %s (%s). "+
		"Give the one you mean by its number.",
		text, len(found), found[0].At, found[0].Label, found[1].At, found[1].Label)
}

// HasName reports whether some text is the whole of a label, or of a site's name.
func (m *Map) HasName(text string) bool {
	found := m.withLabel(labelKey(text))
	return len(found) > 0 && labelKey(found[0].Label) == labelKey(text)
}

// withLabel returns the hexes whose label matches a labelKey or, if there are none, those whose label begins with
// it.
func (m *Map) withLabel(name string) []Hex {
	var exact, prefixed []Hex
	for _, hex := range m.Hexes {
		for _, hex.Label = range [...]string{m.Sites[hex.At].Name, hex.Label} {
			if hex.Label == "" {
				continue
			}
			label := labelKey(hex.Label)
			if name == "" || !strings.HasPrefix(label, name) {
				continue
			}
			if label == name {
				exact = append(exact, hex)
			} else {
				prefixed = append(prefixed, hex)
			}
		}
	}
	sameHex := func(a, b Hex) bool { return a.At == b.At }
	exact, prefixed = slices.CompactFunc(exact, sameHex), slices.CompactFunc(prefixed, sameHex)
	if len(exact) > 0 {
		return exact
	}
	return prefixed
}

// labelKey drops case, spaces and punctuation, so that labels compare equal however they are typed.
func labelKey(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, label)
}

// CheckDry refuses a hex of water as a place for the party to be.
func (h Hex) CheckDry() error {
	if h.Water {
		return fmt.Errorf("Hex %s is water, and the party travels by land. Choose a hex on the shore.", h.At)
	}
	return nil
}

// OffMapError says that the map lacks a hex, and which hexes it has.
func (m *Map) OffMapError(at Coord) error {
	if m.Len() == 0 {
		return errNoHexes
	}
	first, last := m.Hexes[0].At, m.Hexes[m.Len()-1].At
	return fmt.Errorf("Hex %s is not on the map, whose hexes run from %s to %s.", at, first, last)
}

var (
	errNoHexes  = errors.New("The map has no hexes.")
	errTooLarge = fmt.Errorf("A map holds at most %d,000 hexes.", MaxHexes/1000)
)

// Validate says what is wrong with a map that came from outside, if anything is.
func (m *Map) Validate() error {
	switch {
	case m.Len() == 0:
		return errNoHexes
	case m.Len() > MaxHexes:
		return errTooLarge
	case m.Scale <= 0 || m.Scale > MaxScale:
		return fmt.Errorf("A map's scale is more than 0 and at most %d miles a hex.", MaxScale/rules.Unit)
	}
	for i, hex := range m.Hexes {
		if i > 0 && m.Hexes[i-1].At.Compare(hex.At) >= 0 {
			return fmt.Errorf("The map has hex %s twice, or out of order.", hex.At)
		}
		if err := hex.validate(); err != nil {
			return err
		}
	}
	if !m.isValidNetwork(m.Roads) || !m.isValidNetwork(m.Rivers) {
		return errors.New("The map has a road or a river that does not join up.")
	}
	for at, site := range m.Sites {
		if err := m.CheckSite(at, site); err != nil {
			return err
		}
	}
	if m.Opening != nil {
		if hex, ok := m.Hex(m.Opening.Town); !ok || hex.Water {
			return errors.New("The map's first town is not on its land.")
		}
	}
	return nil
}

func (h Hex) validate() error {
	switch {
	case !h.At.Written().within(MaxCoord) || h.At.Col > lowGridStart+maxLowColumn:
		return fmt.Errorf("Hex %s is too far out: columns and rows go up to %d.", h.At, MaxCoord)
	case h.Terrain.String() == "" || h.Settlement.String() == "":
		return fmt.Errorf("Hex %s has an unknown terrain or settlement.", h.At)
	case !isLine(h.Label, MaxLabel):
		return fmt.Errorf("The label of hex %s must be one line of at most %d letters.", h.At, MaxLabel)
	}
	return nil
}

// isValidNetwork reports whether a network lies on the map, and each link between two hexes is recorded in both.
func (m *Map) isValidNetwork(network Network) bool {
	for at, sides := range network {
		if _, ok := m.index(at); !ok || sides > allSides {
			return false
		}
		for side, next := range at.Neighbours() {
			if sides.Has(side) && !network[next].Has(opposite(side)) {
				if _, ok := m.index(next); ok {
					return false
				}
			}
		}
	}
	return true
}
