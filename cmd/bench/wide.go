package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/store"
)

func runWide(ctx context.Context) error {
	measures := []func(context.Context) error{timeCommands, timeGrowth, measureIdleServer, measureRedisMemory}
	for _, measure := range measures {
		if err := measure(ctx); err != nil {
			return err
		}
	}
	return nil
}

// storage runs work on an empty store that syncs every write.
type storage struct {
	name string
	with func(ctx context.Context, work func(openStore) error) error
}

// openStore is an open store, and the setting by which serve would find it.
type openStore struct {
	store.Database
	setting string
}

var storages = []storage{{"file", inFile}, {"Redis", inRedis}}

func inFile(_ context.Context, work func(openStore) error) error {
	return withFolder(func(folder string) error {
		path := filepath.Join(folder, "daymarch.db")
		db, err := bolt.Open(path)
		if err != nil {
			return err
		}
		return errors.Join(work(openStore{db, "DAYMARCH_DATA=" + path}), db.Close())
	})
}

func inRedis(ctx context.Context, work func(openStore) error) error {
	return withRedis(ctx, func(s *redisServer) error { return work(openStore{s.db, "REDIS_URL=" + s.url}) })
}

// campaignSize is how much a campaign holds.
type campaignSize struct {
	name                  string
	players, days, tables int
	// side is the width and the height of its map, in hexes.
	side int
}

var (
	small = campaignSize{name: "small", players: 5, days: 10, tables: 1, side: 14}
	large = campaignSize{
		name: "large", players: journey.MaxCharacters, days: 1000, tables: campaign.MaxTables, side: 200,
	}
)

// wanderingTable is a CSV file with an entry for each face of a d100.
func wanderingTable() []byte {
	r, text := rand.New(rand.NewPCG(4, 4)), []byte("d100,Encounter\n")
	for roll := 1; roll <= 100; roll++ {
		text = fmt.Appendf(text, "%d,%dd4 wolves out of the %s on the trail of %s\n", roll, 1+r.IntN(3),
			pick(r, terrains), pick(r, names))
	}
	return text
}

// hexKey is a CSV file with a site on one in twenty hexes of a square map.
func hexKey(side int) []byte {
	r, text := rand.New(rand.NewPCG(5, 5)), []byte("Hex,Name,Notes\n")
	for hex := 0; hex < side*side; hex += 20 {
		text = fmt.Appendf(text, "%02d.%02d,%s's Barrow,%d wights keep it from %s\n", 1+hex/side, 1+hex%side,
			pick(r, names), 2+r.IntN(9), pick(r, names))
	}
	return text
}

// sceneFile is a YAML file of some scenes.
func sceneFile(scenes int) (text []byte) {
	r := rand.New(rand.NewPCG(6, 6))
	for i := range scenes {
		text = fmt.Appendf(text, `- name: stranger-%d
  text: A stranger called %s asks {who} the way.
  choices:
    - {label: Point, check: survival %d, success: {text: They pay., food: 1}, failure: {text: They follow., hours: -1}}
    - {label: Walk on}
`, i, pick(r, names), 8+r.IntN(10))
	}
	return text
}

// mapAndTableLines pastes in a campaign's map and tables.
func (z campaignSize) mapAndTableLines() (lines []typedLine) {
	for i := range z.tables {
		name := fmt.Sprint("wilds", i)
		if i == 0 {
			name = "forest"
		}
		lines = append(lines, byGM("gm table %s\n%s", name, wanderingTable()))
	}
	if z.side > 0 {
		lines = append(lines, byGM("gm map\n%s", textMap(z.side, z.side)))
	}
	return lines
}

// build plays a campaign until it is of this size, and returns it with the ballot open.
func (z campaignSize) build(ctx context.Context, t roster) (whole store.Snapshot, err error) {
	err = withThrowaway(func(s store.Store) error {
		b := newBot(s, startTime)
		lines := append(defaultCampaign(t, 2), z.mapAndTableLines()...)
		for left := z.days; left > 0; left -= campaign.MaxDaysAtOnce {
			lines = append(lines, byGM("gm day %d", min(left, campaign.MaxDaysAtOnce)))
		}
		if err := b.handleLines(ctx, t, lines...); err != nil {
			return err
		}
		if c, err := b.Campaign(ctx, t.chat); err != nil || c.Game.DaysPosted() != z.days {
			return errors.Join(err, fmt.Errorf("the %s campaign did not reach day %d", z.name, z.days))
		}
		whole, err = b.dump(ctx, t)
		return err
	})
	return whole, err
}
