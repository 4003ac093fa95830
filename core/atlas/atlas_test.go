package atlas_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/worldgen"
)

// stored holds a campaign's parts between turns, and counts the bytes that are read.
type stored struct {
	t     *testing.T
	c     campaign.Campaign
	parts map[string][]byte
	read  int
	err   error
}

func (s *stored) fetch(names ...string) (all [][]byte, err error) {
	for _, name := range names {
		all, s.read = append(all, s.parts[name]), s.read+len(s.parts[name])
	}
	return all, s.err
}

// turn opens the atlas afresh, and stores what is done to it.
func (s *stored) turn(do func(*atlas.Atlas)) error {
	parts := save.NewParts(&s.c, s.fetch)
	do(parts.Atlas())
	written, err := parts.Written()
	for _, part := range written {
		s.parts[part.Name] = part.Data
		if part.Data == nil {
			delete(s.parts, part.Name)
		}
	}
	return err
}

func (s *stored) must(do func(*atlas.Atlas)) {
	if err := s.turn(do); err != nil {
		s.t.Fatal(err)
	}
}

func storeMap(t *testing.T, m *hexmap.Map) *stored {
	s := &stored{t: t, parts: map[string][]byte{}}
	s.must(func(land *atlas.Atlas) { land.Replace(m) })
	return s
}

func made(side int) *hexmap.Map {
	return worldgen.Make(worldgen.Plan{Columns: side, Rows: side, Seed: 1})
}

func TestAMapComesBackWholeAndLeavesNothingWhenReplaced(t *testing.T) {
	scattered := hexmap.New([]hexmap.Hex{
		{At: hexmap.Coord{Col: -9999, Row: -1}, Label: "Far"}, {At: hexmap.Coord{Col: 7, Row: 9999}, Water: true},
	})
	s := storeMap(t, made(40))
	for _, m := range []*hexmap.Map{made(21), scattered} {
		s.must(func(land *atlas.Atlas) { land.Replace(m) })
		s.must(func(land *atlas.Atlas) {
			if diff := cmp.Diff(m, land.Whole().Map); diff != "" {
				t.Error(diff)
			}
		})
		if got, want := len(s.parts), len(storeMap(t, m).parts); got != want {
			t.Errorf("%d parts are stored, want %d", got, want)
		}
	}
}

func TestLookingAroundReadsNoMoreOfALargeMap(t *testing.T) {
	var read []int
	for _, side := range []int{30, 200} {
		s, at := storeMap(t, made(side)), hexmap.Coord{Col: 15, Row: 15}
		s.must(func(land *atlas.Atlas) { land.See(at, 60) })
		s.read = 0
		s.must(func(land *atlas.Atlas) {
			land.LookAround(at)
			land.KnownPlaces(at, 3)
			land.KnownPath(at, at.Next(hexmap.North), rules.Hex)
		})
		read = append(read, s.read)
	}
	if read[1] > 2*read[0] {
		t.Errorf("it read %v bytes", read)
	}
}

func TestAFailedReadFailsTheTurn(t *testing.T) {
	s := storeMap(t, made(8))
	s.err = errors.New("the store is down")
	if err := s.turn(func(land *atlas.Atlas) { land.Hex(hexmap.Coord{Col: 3, Row: 3}) }); !errors.Is(err, s.err) {
		t.Errorf("the turn gave %v", err)
	}
}
