package save

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/klauspost/compress/s2"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// A campaign's state is two stored values, the campaign and then its game, followed by the game's length
// in four bytes. Keeping the game apart lets a checkpoint reuse its bytes.
const lengthSize = 4

// EncodeState returns a campaign's stored state.
func EncodeState(c *campaign.Campaign) ([]byte, error) {
	head, err := Encode(c)
	if err != nil {
		return nil, err
	}
	game, err := Encode(&c.Game)
	return slices.Concat(head, game, binary.BigEndian.AppendUint32(nil, uint32(len(game)))), err
}

// DecodeState reads a campaign's state, and returns it with its parts, which are fetched as they are needed.
func DecodeState(state []byte, fetch Fetch) (*campaign.Campaign, *Parts, error) {
	if err := checkFormat(state); err != nil {
		return nil, nil, err
	}
	end := len(state) - lengthSize
	if end < 0 || int64(binary.BigEndian.Uint32(state[end:])) > int64(end) {
		return nil, nil, s2.ErrCorrupt
	}
	start := end - int(binary.BigEndian.Uint32(state[end:]))
	c := preallocated()
	parts := NewParts(c, fetch)
	if state[0] == 1 {
		return c, parts, parts.decodeFormat1State(state[:start], state[start:end])
	}
	parts.loadedGame = state[start:end]
	return c, parts, errors.Join(Decode(state[:start], c), Decode(parts.loadedGame, &c.Game))
}

// preallocated returns an empty campaign with room for a usual table. Growing its lists
// as they are decoded would take a good part of a step's memory.
func preallocated() *campaign.Campaign {
	const usual = 8
	c := new(campaign.Campaign)
	c.People, c.Seats = make([]campaign.Person, 0, usual), make([]campaign.Seat, 0, usual)
	c.History = make([]campaign.UndoEntry, 0, campaign.MaxUndo+1)
	c.Game.World.Party.Members = make([]rules.Character, 0, usual)
	return c
}
