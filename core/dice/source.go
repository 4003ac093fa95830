// Package dice reads dice notation and supplies faces.
//
// A campaign's dice are keyed: a face depends only on the secret seed and on which die of which roll it is. So a
// ruling changes no other die, a roll made again after an undo gives the same faces, and two replicas agree.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
)

// Key names one die of one roll.
type Key struct {
	// Day is the day's number, or a counter for rolls made outside a day.
	Day uint32
	// Roll, Who and Nth tell the day's rolls apart.
	Roll uint8
	Who  uint16
	Nth  uint16
	// Reroll counts the GM's rerolls, and Die the dice within the roll.
	Reroll uint16
	Die    uint16
}

// Source supplies faces from 1 to sides.
type Source interface {
	Face(key Key, sides int) int
}

// Seed is a campaign's secret, and the keyed [Source] of its dice.
type Seed [32]byte

// Face hashes the seed with the key. Stored campaigns replay their days through
// it, so its results must never change.
func (s *Seed) Face(key Key, sides int) int {
	b := append(make([]byte, 0, 48), s[:]...)
	b = binary.BigEndian.AppendUint32(b, key.Day)
	b = append(b, key.Roll)
	for _, n := range [...]uint16{key.Who, key.Nth, key.Reroll, key.Die} {
		b = binary.BigEndian.AppendUint16(b, n)
	}
	sum := sha256.Sum256(b)
	return scale(binary.BigEndian.Uint64(sum[:]), sides)
}

// MarshalText writes the seed in hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return hex.ErrLength
	}
	_, err := hex.Decode(s[:], text)
	return err
}

// Stream is a [Source] of fresh dice for sampling. It ignores keys.
type Stream struct{ random *rand.ChaCha8 }

// NewStream returns a stream whose faces are determined by the seed.
func NewStream(seed [32]byte) *Stream { return &Stream{rand.NewChaCha8(seed)} }

// Face draws the next die.
func (s *Stream) Face(_ Key, sides int) int { return scale(s.random.Uint64(), sides) }

// scale maps 64 random bits to a face. The bias is under sides in 2⁶⁴.
func scale(random uint64, sides int) int {
	face, _ := bits.Mul64(random, uint64(sides))
	return int(face) + 1
}
