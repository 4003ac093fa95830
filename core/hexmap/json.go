package hexmap

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/core/rules"
)

// storedMap is the JSON form of a map. Ground, Roads and Rivers have one byte for each hex, in the order of
// Strips, so that the largest map decodes in a few milliseconds.
type storedMap struct {
	Scale rules.Distance `json:"scale"`
	// Strips are unbroken runs down a column: its number, the first row, and how many hexes.
	Strips  [][3]int16       `json:"strips"`
	Ground  []byte           `json:"ground"`
	Roads   []byte           `json:"roads,omitempty"`
	Rivers  []byte           `json:"rivers,omitempty"`
	Labels  map[Coord]string `json:"labels,omitempty"`
	Sites   map[Coord]Site   `json:"sites,omitempty"`
	Opening *Opening         `json:"opening,omitzero"`
}

// A byte of Ground has the terrain in bits 0 to 3, water in bit 4, and the settlement in bits 5 to 7.
const (
	waterBit        = 1 << 4
	settlementShift = 5
)

// Ground packs a hex's terrain, water and settlement into the byte that stores them.
func (h Hex) Ground() byte {
	ground := byte(h.Terrain) | byte(h.Settlement)<<settlementShift
	if h.Water {
		ground |= waterBit
	}
	return ground
}

// HexOf unpacks what [Hex.Ground] packed.
func HexOf(at Coord, ground byte) Hex {
	return Hex{
		At: at, Terrain: rules.Terrain(ground % waterBit), Water: ground&waterBit != 0,
		Settlement: Settlement(ground >> settlementShift),
	}
}

var errDamaged = errors.New("The map is damaged: its parts do not fit together.")

// marshalOptions make a map's JSON the same bytes every time, and the same as encoding/json would write.
var marshalOptions = json.JoinOptions(
	json.Deterministic(true), json.FormatNilSliceAsNull(true),
	jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true), jsontext.AllowInvalidUTF8(true),
)

// MarshalJSON writes the map compactly.
func (m Map) MarshalJSON() ([]byte, error) {
	s := storedMap{Scale: m.Scale, Labels: map[Coord]string{}, Sites: m.Sites, Opening: m.Opening}
	s.Roads, s.Rivers = m.encodeNetwork(m.Roads), m.encodeNetwork(m.Rivers)
	for i, hex := range m.Hexes {
		if i == 0 || m.Hexes[i-1].At != (Coord{hex.At.Col, hex.At.Row - 1}) {
			s.Strips = append(s.Strips, [3]int16{hex.At.Col, hex.At.Row})
		}
		s.Strips[len(s.Strips)-1][2]++
		s.Ground = append(s.Ground, hex.Ground())
		if hex.Label != "" {
			s.Labels[hex.At] = hex.Label
		}
	}
	return json.Marshal(s, marshalOptions)
}

func (m *Map) encodeNetwork(network Network) []byte {
	if len(network) == 0 {
		return nil
	}
	encoded := make([]byte, m.Len())
	for i, hex := range m.Hexes {
		encoded[i] = byte(network[hex.At])
	}
	return encoded
}

// UnmarshalJSON reads what MarshalJSON wrote. A map from outside still needs [Map.Validate].
func (m *Map) UnmarshalJSON(data []byte) error {
	s := storedMap{Sites: map[Coord]Site{}}
	if err := json.Unmarshal(data, &s); err != nil {
		return fmt.Errorf("reading a map: %w", err)
	}
	hexes, err := s.hexes()
	if err != nil {
		return err
	}
	for _, network := range [][]byte{s.Roads, s.Rivers} {
		if len(network) != 0 && len(network) != len(hexes) {
			return errDamaged
		}
	}
	read := Map{Hexes: hexes, Scale: s.Scale, Sites: s.Sites, Opening: s.Opening}
	read.Roads, read.Rivers = read.decodeNetwork(s.Roads), read.decodeNetwork(s.Rivers)
	for at, label := range s.Labels {
		i, ok := read.index(at)
		if !ok {
			return errDamaged
		}
		read.Hexes[i].Label = label
	}
	*m = read
	return nil
}

func (s *storedMap) hexes() ([]Hex, error) {
	if len(s.Ground) > MaxHexes {
		return nil, errTooLarge
	}
	hexes := make([]Hex, 0, len(s.Ground))
	for _, strip := range s.Strips {
		for down := range strip[2] {
			if len(hexes) == len(s.Ground) {
				return nil, errDamaged
			}
			hexes = append(hexes, HexOf(Coord{strip[0], strip[1] + down}, s.Ground[len(hexes)]))
		}
	}
	if len(hexes) != len(s.Ground) {
		return nil, errDamaged
	}
	return hexes, nil
}

func (m *Map) decodeNetwork(encoded []byte) Network {
	network := Network{}
	for i, sides := range encoded {
		if sides != 0 {
			network[m.Hexes[i].At] = Sides(sides)
		}
	}
	return network
}
