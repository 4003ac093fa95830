package engine_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis"
	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

// bench is a party of six, ten days into a long journey.
type bench struct {
	*engine.Engine
	b   *testing.B
	now time.Time
}

func newBench(b *testing.B, db store.Database, err error, ruleset string) *bench {
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = db.Close() })
	p := &bench{b: b, now: time.Date(2027, 1, 4, 5, 0, 0, 0, time.UTC)}
	p.Engine = engine.New(engine.Config{
		Store: db.Namespace(rand.Text()), Painter: render.Painter{}, Now: func() time.Time { return p.now },
		Entropy: bytes.NewReader(make([]byte, 64)), Log: slog.Default(), NoRateLimit: true,
	})
	p.say("gm", "new Highpass tz=berlin rules="+ruleset)
	for _, name := range strings.Fields("Kael Mira Borin Tam Ysolde Wren") {
		p.say(name, "join "+name+" level=4 con=14 wis=13 proficient=survival,perception consave=+30")
	}
	p.say("gm", "gm config encounters=auto idle=off", "gm route Highpass: 30 plains; 40 forest; 99000 hills")
	p.say("gm", "gm supplies food=900000", "gm start")
	if ruleset != "hex" {
		p.say("gm", "gm supplies water=900000")
	}
	p.say("gm", "gm day 10")
	return p
}

func (p *bench) say(who string, lines ...string) {
	for _, line := range lines {
		in := chat.Input{Chat: "chat", From: chat.Person{ID: chat.UserID(who), Name: who}, Text: line, Ephemeral: true}
		reply, err := p.Handle(p.b.Context(), in)
		if err != nil || reply.Refused {
			p.b.Fatal(line, err, reply.Ephemeral.Text)
		}
	}
}

// due returns the campaign's record, and moves the clock on to its next step.
func (p *bench) due() store.Record {
	c, err := p.Campaign(p.b.Context(), "chat")
	if err != nil {
		p.b.Fatal(err)
	}
	p.now = c.Due().Time()
	record, err := p.Store.Load(p.b.Context(), store.ID(c.ID))
	if err != nil {
		p.b.Fatal(err)
	}
	return record
}

// BenchmarkStep is the processor's share of a step: decoding, the rules, the messages and encoding.
func BenchmarkStep(b *testing.B) {
	for _, ruleset := range []string{"hex", "miles"} {
		db, err := bolt.Throwaway()
		p := newBench(b, db, err, ruleset)
		for _, step := range []string{"march", "camp"} {
			record := p.due()
			b.Run(ruleset+"/"+step, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := p.Step(b.Context(), record, p.now); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(len(record.State)), "state-bytes")
			})
			p.Play(b.Context(), []store.Record{record}, p.now)
		}
	}
}

func onEachStore(b *testing.B, op func(p *bench, n int)) {
	for name, open := range map[string]func() (store.Database, error){
		"file":  func() (store.Database, error) { return bolt.Open(filepath.Join(b.TempDir(), "bench.db")) },
		"redis": func() (store.Database, error) { return redis.Open(b.Context(), redistest.URL(b)) },
	} {
		b.Run(name, func(b *testing.B) {
			db, err := open()
			p := newBench(b, db, err, "hex")
			for n := 0; b.Loop(); n++ {
				op(p, n)
			}
		})
	}
}

// BenchmarkVote is a vote from its input to its durable commit.
func BenchmarkVote(b *testing.B) {
	onEachStore(b, func(p *bench, n int) { p.say("Kael", fmt.Sprint("vote slow hours=", 1+n%8)) })
}

// BenchmarkDay is a march and a camp, each loaded, played and committed.
func BenchmarkDay(b *testing.B) {
	onEachStore(b, func(p *bench, _ int) {
		for range 2 {
			record := p.due()
			p.Play(p.b.Context(), []store.Record{record}, p.now)
		}
	})
}
