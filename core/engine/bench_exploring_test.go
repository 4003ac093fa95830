package engine_test

import (
	"path/filepath"
	"testing"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis"
	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/core/store"
)

// month is how many days a campaign is timed for, before a fresh one takes its place.
const month = 30

// BenchmarkExploring times a day by the clock, from its reads to its commits, on a route and in open country.
// The exploring party goes from place to place on a made map, and finds a site about one day in three.
func BenchmarkExploring(b *testing.B) {
	for _, db := range []struct {
		name string
		open func() (store.Database, error)
	}{
		{"no commit", func() (store.Database, error) { return bolt.Throwaway() }},
		{"file", func() (store.Database, error) { return bolt.Open(filepath.Join(b.TempDir(), "bench.db")) }},
		{"redis", func() (store.Database, error) { return redis.Open(b.Context(), redistest.URL(b)) }},
	} {
		for _, way := range []struct {
			name  string
			lines []string
		}{
			{"route", nil},
			{"384 hexes", []string{"gm map new", "gm explore"}},
			{"384 hexes, all known", []string{"gm map new", "gm explore", "gm reveal here 41"}},
			{"40,000 hexes, 5,000 known", []string{"gm map new size=200x200", "gm explore", "gm reveal here 41"}},
		} {
			b.Run(db.name+"/"+way.name, func(b *testing.B) {
				var p *bench
				for n := 0; b.Loop(); n++ {
					b.StopTimer()
					if n%month == 0 {
						opened, err := db.open()
						p = newBench(b, opened, err, "hexcrawl")
						p.say("gm", way.lines...)
						p.headForARumour()
					}
					p.timeStep(db.name != "no commit")
					p.timeStep(db.name != "no commit")
					b.StartTimer()
				}
			})
		}
	}
}

func (p *bench) headForARumour() {
	c, err := p.Campaign(p.b.Context(), "chat")
	if err != nil {
		p.b.Fatal(err)
	}
	if rumours := c.Game.World.Rumours; len(rumours) > 0 {
		p.say("Kael", "go "+rumours[0].At.String())
	}
}

// timeStep plays the next step, with the timer running for no more than the clock itself does.
func (p *bench) timeStep(withCommit bool) {
	record := p.due()
	p.b.StartTimer()
	commit, err := p.Step(p.b.Context(), record, p.now)
	if !withCommit {
		p.b.StopTimer()
	}
	if err == nil {
		err = p.Store.Commit(p.b.Context(), commit)[0]
	}
	p.b.StopTimer()
	if err != nil {
		p.b.Fatal(err)
	}
}
