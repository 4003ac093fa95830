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

// commandCase is a command to time.
type commandCase struct {
	name string
	line typedLine
	// before are the lines that it needs first. emptyChat is set if it needs a chat with no campaign.
	before    []typedLine
	emptyChat bool
}

// setupLines are what some commands' examples need first.
var setupLines = map[string][]string{
	"join": {"gm npc Kael off"}, "gm npc": {"gm npc Mira off"}, "gm resume": {"gm pause"},
	"gm raise":   {"gm set Kael dead"},
	"gm resolve": {"gm encounter Wolves", "gm config encounters=hold", "gm next"},
	"gm post":    {"gm config review=on", "gm day"}, "gm remove": {"gm add @ann"},
	"gm claim":      {"gm add @bob", "forget", "forget"},
	"gm initiative": {"gm encounter Wolves", "gm config encounters=hold", "gm next"},
	"gm way":        {explore}, "gm key": {explore}, "gm rumour": {explore}, "gm reveal": {explore}, "go": {explore},
}

// explore leaves the route for the map.
const explore = "gm explore from=0707"

// commandCases are every command's example, and the heaviest forms of some.
func commandCases(z campaignSize, export []byte) []commandCase {
	// Explorers know an eighth of a large map, and head for the edge of that.
	exploring := []typedLine{
		byGM(explore), byGM("gm reveal here %d", z.side/3), byGM("gm way %02d.07", 7+z.side/3),
	}
	remake := byGM("gm map new size=%dx%[1]d", z.side)
	all := []commandCase{
		{name: "gm table, with a file", line: typedLine{text: "gm table forest", file: wanderingTable()}},
		{name: "gm map, with a file", line: typedLine{text: "gm map", file: textMap(z.side, z.side)}},
		{
			name: "gm import, with a file", line: typedLine{text: "gm import", file: export},
			before: []typedLine{byGM("gm import")}, emptyChat: true,
		},
		{name: "gm route, across the map", line: byGM("gm route Across: 01.01 to %d.%[1]d", z.side)},
		{name: "gm day 100", line: byGM("gm day 100")},
		{name: "gm day 100, exploring", line: byGM("gm day 100"), before: exploring},
		{name: "map, exploring", line: typedLine{who: ann, text: "map"}, before: exploring},
		{name: "forecast, exploring", line: typedLine{who: ann, text: "forecast"}, before: exploring},
		{name: "gm key, with a file", line: typedLine{text: "gm key", file: hexKey(z.side)}},
		{name: "gm scenes, with a file", line: typedLine{text: "gm scenes", file: sceneFile(10 * z.tables)}},
		{name: "gm map new, of this size", line: remake, before: []typedLine{remake}},
	}
	for _, c := range command.All() {
		t := commandCase{
			name: c.Name, line: typedLine{who: ann, text: c.Example}, emptyChat: c.Access == command.Founding,
		}
		if strings.HasPrefix(c.Name, "gm") {
			t.line.who = gm
		}
		switch c.Name { // the party is already on a road that is not on the map
		case "gm start":
			t.line.text = "gm start back"
		case "gm explore":
			t.line.text = explore
		}
		for _, text := range setupLines[c.Name] {
			t.before = append(t.before, typedLine{text: text})
		}
		all = append(all, t)
	}
	return all
}

// column is one combination of campaign size, platform and store.
type column struct{ size, platform, storage string }

// timings holds milliseconds, by command.
type timings map[string]map[column]float64

func timeCommands(ctx context.Context) error {
	all, columns := timings{}, []column(nil)
	for _, z := range []campaignSize{large, small} {
		for _, p := range platforms {
			progress("timing every command of a %s campaign: %s", z.name, p.name)
			s := &commandTimer{handled: make(chan error, 8)}
			err := p.withChat(ctx, z.players, s, func(v testChat) error { return s.timeAll(ctx, z, v, p.name, all) })
			if err != nil {
				return err
			}
			for _, st := range storages {
				columns = append(columns, column{z.name, p.name, st.name})
			}
		}
	}
	all.print(columns)
	return nil
}

func (all timings) print(columns []column) {
	worst := func(name string) float64 { return slices.Max(slices.Collect(maps.Values(all[name]))) }
	titles := []string{"ms, until all is delivered"}
	for _, c := range columns {
		titles = append(titles, c.size+", "+c.platform+", "+c.storage)
	}
	heading(titles...)
	slowestFirst := func(a, b string) int { return cmp.Compare(worst(b), worst(a)) }
	for _, name := range slices.SortedFunc(maps.Keys(all), slowestFirst) {
		cells := []string{name}
		for _, c := range columns {
			cells = append(cells, fmt.Sprintf("%.1f", all[name][c]))
		}
		row("%s", strings.Join(cells, " | "))
	}
}

// commandTimer times commands on one campaign, which it resets before each try. It handles the chat's input.
type commandTimer struct {
	*bot
	chat    testChat
	whole   store.Snapshot
	tracked *trackingStore
	handled chan error
	// purged is set while the store lacks the campaign.
	purged bool
}

func (s *commandTimer) Handle(ctx context.Context, in chat.Input) (chat.Reply, error) {
	reply, err := s.bot.Handle(ctx, in)
	if err == nil && reply.Refused {
		s.handled <- fmt.Errorf("refused: %s", reply.Ephemeral.Text)
	} else {
		s.handled <- err
	}
	return reply, err
}

func (s *commandTimer) timeAll(
	ctx context.Context, z campaignSize, v testChat, platform string, all timings,
) (err error) {
	s.chat = v
	s.whole, err = z.build(ctx, v.roster)
	if err != nil {
		return err
	}
	for _, st := range storages {
		err := st.with(ctx, func(db openStore) error {
			s.tracked = &trackingStore{Store: db.Namespace("bench"), written: map[string]bool{}}
			s.bot, s.purged = newBot(s.tracked, startTime), true
			export, err := s.export(ctx)
			if err != nil {
				return err
			}
			for _, t := range commandCases(z, export) {
				if all[t.name] == nil {
					all[t.name] = map[column]float64{}
				}
				all[t.name][column{z.name, platform, st.name}], err = s.time(ctx, t)
				if err != nil {
					return fmt.Errorf("%s, %s, %s: %w", t.name, platform, st.name, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return v.checkViolations()
}

// time is the median of three tries, from the typing of a line to the delivery of all that it caused.
func (s *commandTimer) time(ctx context.Context, t commandCase) (float64, error) {
	var tries []float64
	for range 3 {
		err := errors.Join(s.reset(ctx, t.emptyChat), s.handleLines(ctx, s.chat.roster, t.before...),
			s.discardLetters(ctx))
		if err != nil {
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

func (s *commandTimer) try(ctx context.Context, l typedLine) error {
	if err := s.chat.say(l); err != nil {
		return err
	}
	select {
	case err := <-s.handled:
		return errors.Join(err, s.courier(s.chat.sender).Drain(ctx))
	case <-time.After(waitLimit):
		return errors.New("the line never reached the bot")
	}
}
