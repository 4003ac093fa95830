package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/store"
)

func goWide(ctx context.Context) error {
	for _, survey := range []func(context.Context) error{timeCommands, timeGrowth, watchIdleServer, weighYear} {
		if err := survey(ctx); err != nil {
			return err
		}
	}
	return nil
}

// storage runs work on an empty store that syncs every write.
type storage struct {
	name string
	with func(ctx context.Context, work func(storeAt) error) error
}

// storeAt is an open store, and the setting by which serve would find it.
type storeAt struct {
	store.Database
	setting string
}

var storages = []storage{{"file", inFile}, {"Redis", inRedis}}

func inFile(_ context.Context, work func(storeAt) error) error {
	return withFolder(func(folder string) error {
		path := filepath.Join(folder, "daymarch.db")
		db, err := bolt.Open(path)
		if err != nil {
			return err
		}
		return errors.Join(work(storeAt{db, "DAYMARCH_DATA=" + path}), db.Close())
	})
}

func inRedis(ctx context.Context, work func(storeAt) error) error {
	return withRedis(ctx, func(s *server) error { return work(storeAt{s.db, "REDIS_URL=" + s.url}) })
}

// size is how much a campaign holds.
type size struct {
	name                  string
	players, days, tables int
	// side is the width and the height of its map, in hexes.
	side int
}

var (
	small = size{name: "small", players: 5, days: 10, tables: 1, side: 14}
	large = size{name: "large", players: campaign.MaxCharacters, days: 1000, tables: campaign.MaxTables, side: 200}
)

// wanderingTable is a CSV file with an entry for each face of a d100.
func wanderingTable() []byte {
	r, text := rand.New(rand.NewPCG(4, 4)), []byte("d100,Encounter\n")
	for roll := 1; roll <= 100; roll++ {
		text = fmt.Appendf(text, "%d,%dd4 wolves out of the %s on the trail of %s\n", roll, 1+r.IntN(3), pick(r, terrains), pick(r, names))
	}
	return text
}

// stock pastes in a campaign's map and tables.
func (z size) stock() (lines []line) {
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

// grow plays a campaign until it is of this size, and returns it with the ballot open.
func (z size) grow(ctx context.Context, t table) (whole store.Snapshot, err error) {
	err = withThrowaway(func(s store.Store) error {
		b := newBot(s, dawn)
		lines := append(usual(t, 2), z.stock()...)
		for left := z.days; left > 0; left -= campaign.MaxDaysAtOnce {
			lines = append(lines, byGM("gm day %d", min(left, campaign.MaxDaysAtOnce)))
		}
		if err := b.obey(ctx, t, lines...); err != nil {
			return err
		}
		if c, err := b.Campaign(ctx, t.chat); err != nil || c.DaysPosted() != z.days {
			return errors.Join(err, fmt.Errorf("the %s campaign did not reach day %d", z.name, z.days))
		}
		whole, err = b.dump(ctx, t)
		return err
	})
	return whole, err
}
