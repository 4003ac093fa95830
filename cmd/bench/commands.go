package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/store"
)

// trial is a command to time.
type trial struct {
	name string
	line line
	// before makes it possible, and vacant has it need a chat with no campaign.
	before []line
	vacant bool
}

// preludes are what some commands' examples need first.
var preludes = map[string][]string{
	"join": {"gm npc Kael off"}, "gm npc": {"gm npc Mira off"}, "gm resume": {"gm pause"}, "gm raise": {"gm set Kael dead"},
	"gm resolve": {"gm encounter Wolves", "gm config encounters=hold", "gm next"},
	"gm post":    {"gm config review=on", "gm day"}, "gm remove": {"gm add @ann"}, "gm claim": {"gm add @bob", "forget", "forget"},
}

// trials are every command's example, and the heaviest forms of some.
func trials(z size, export []byte) []trial {
	all := []trial{
		{name: "gm table, with a file", line: line{text: "gm table forest", file: wanderingTable()}},
		{name: "gm map, with a file", line: line{text: "gm map", file: textMap(z.side, z.side)}},
		{name: "gm import, with a file", line: line{text: "gm import", file: export}, before: []line{byGM("gm import")}, vacant: true},
		{name: "gm route, across the map", line: byGM("gm route Across: 01.01 to %d.%[1]d", z.side)},
		{name: "gm day 100", line: byGM("gm day 100")},
	}
	for _, c := range command.All() {
		t := trial{name: c.Name, line: line{who: ann, text: c.Example}, vacant: c.Access == command.Founding}
		if strings.HasPrefix(c.Name, "gm") {
			t.line.who = gm
		}
		if c.Name == "gm start" { // the party is already on the road
			t.line.text = "gm start back"
		}
		for _, text := range preludes[c.Name] {
			t.before = append(t.before, line{text: text})
		}
		all = append(all, t)
	}
	return all
}

// setting is where a command was timed.
type setting struct{ size, platform, storage string }

// timings holds milliseconds, by command.
type timings map[string]map[setting]float64

func timeCommands(ctx context.Context) error {
	all, columns := timings{}, []setting(nil)
	for _, z := range []size{large, small} {
		for _, p := range platforms {
			progress("timing every command of a %s campaign: %s", z.name, p.name)
			s := &sitting{handled: make(chan error, 8)}
			if err := p.visit(ctx, z.players, s, func(v venue) error { return s.timeAll(ctx, z, v, p.name, all) }); err != nil {
				return err
			}
			for _, st := range storages {
				columns = append(columns, setting{z.name, p.name, st.name})
			}
		}
	}
	all.print(columns)
	return nil
}

func (all timings) print(columns []setting) {
	worst := func(name string) float64 { return slices.Max(slices.Collect(maps.Values(all[name]))) }
	titles := []string{"ms, until all is delivered"}
	for _, c := range columns {
		titles = append(titles, c.size+", "+c.platform+", "+c.storage)
	}
	heading(titles...)
	for _, name := range slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Compare(worst(b), worst(a)) }) {
		cells := []string{name}
		for _, c := range columns {
			cells = append(cells, fmt.Sprintf("%.1f", all[name][c]))
		}
		row("%s", strings.Join(cells, " | "))
	}
}

// sitting is one campaign at one venue, put back as it was before each try. It is the venue's handler.
type sitting struct {
	*bot
	venue   venue
	whole   store.Snapshot
	shelf   *noted
	handled chan error
	// vacated is set while the store lacks the campaign.
	vacated bool
}

func (s *sitting) Handle(ctx context.Context, in chat.Input) (chat.Reply, error) {
	reply, err := s.bot.Handle(ctx, in)
	if err == nil && reply.Refused {
		s.handled <- fmt.Errorf("refused: %s", reply.Aside.Text)
	} else {
		s.handled <- err
	}
	return reply, err
}

func (s *sitting) timeAll(ctx context.Context, z size, v venue, platform string, all timings) (err error) {
	s.venue = v
	if s.whole, err = z.grow(ctx, v.table); err != nil {
		return err
	}
	for _, st := range storages {
		err := st.with(ctx, func(db storeAt) error {
			s.shelf = &noted{Store: db.Namespace("bench"), written: map[string]bool{}}
			s.bot, s.vacated = newBot(s.shelf, dawn), true
			export, err := s.export(ctx)
			if err != nil {
				return err
			}
			for _, t := range trials(z, export) {
				if all[t.name] == nil {
					all[t.name] = map[setting]float64{}
				}
				if all[t.name][setting{z.name, platform, st.name}], err = s.time(ctx, t); err != nil {
					return fmt.Errorf("%s, %s, %s: %w", t.name, platform, st.name, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return v.behaved()
}

// time is the median of three tries, from the typing of a line to the delivery of all that it caused.
func (s *sitting) time(ctx context.Context, t trial) (float64, error) {
	var tries []float64
	for range 3 {
		if err := errors.Join(s.reset(ctx, t.vacant), s.obey(ctx, s.venue.table, t.before...), s.discardLetters(ctx)); err != nil {
			return 0, err
		}
		took, err := timed(func() error { return s.try(ctx, t.line) })
		if err != nil {
			return 0, err
		}
		tries = append(tries, millis(took))
	}
	return median(tries), nil
}

func (s *sitting) try(ctx context.Context, l line) error {
	if err := s.venue.say(l); err != nil {
		return err
	}
	select {
	case err := <-s.handled:
		return errors.Join(err, s.courier(s.venue.sender).Drain(ctx))
	case <-time.After(patience):
		return errors.New("the line never reached the bot")
	}
}
