package view_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// saved is a campaign and its shelf, as JSON in memory, so that lines can be tried quickly.
type saved map[string][]byte

func save[T, K any](s saved, kind string, key K, value *T) {
	s[fmt.Sprint(kind, key)], _ = json.Marshal(value)
}

func load[T, K any](s saved, kind string, key K) (*T, error) {
	value := new(T)
	return value, json.Unmarshal(s[fmt.Sprint(kind, key)], value)
}

func (s saved) Table(name string) (*bestiary.Table, error) {
	return load[bestiary.Table](s, "table", name)
}
func (s saved) PutTable(t *bestiary.Table) { save(s, "table", t.Name, t) }
func (s saved) Map() (*hexmap.Map, error)  { return load[hexmap.Map](s, "map", 0) }
func (s saved) PutMap(m *hexmap.Map)       { save(s, "map", 0, m) }
func (s saved) PutDay(d *campaign.Day)     { save(s, "day", d.Number, d) }
func (s saved) Checkpoint(slot int) (*campaign.Game, error) {
	return load[campaign.Game](s, "undo", slot)
}
func (s saved) PutCheckpoint(slot int, g *campaign.Game) { save(s, "undo", slot, g) }

func (s saved) Journal(first, last int) (days []*campaign.Day, err error) {
	for n := first; n <= last && err == nil; n++ {
		var day *campaign.Day
		day, err = load[campaign.Day](s, "day", n)
		days = append(days, day)
	}
	return days, err
}

// play runs a line, and keeps what it did unless it is refused.
func (s saved) play(t testing.TB, in chat.Input) {
	c, err := load[campaign.Campaign](s, "campaign", 0)
	if err != nil {
		t.Fatal(err)
	}
	request, err := command.Recognise(in, true)
	if err == nil && (request.Access != command.Founding || !c.Founded()) {
		shelf := maps.Clone(s)
		turn := c.Begin(time.Date(2027, 1, 4, 5, 0, 0, 0, time.UTC), shelf)
		var call *command.Call
		if call, err = command.Run(turn, request, in, outside); err == nil {
			checkPosts(t, in, view.Tell(turn, call))
			maps.Copy(s, shelf)
			save(s, "campaign", 0, c)
			return
		}
	}
	if refusal, ok := errors.AsType[*campaign.Refusal](err); ok {
		checkPosts(t, in, view.Refusal(refusal, in, c.ID, command.NotTried))
	} else if err != nil {
		t.Fatalf("%q failed: %v", in.Text, err)
	}
}

var outside = command.Outside{
	Readers: command.Readers{Table: files.ReadTable, Sheet: files.ReadSheet, Map: files.ReadMap},
	IsAdmin: func() (bool, error) { return false, nil },
}

func checkPosts(t testing.TB, in chat.Input, told view.Telling) {
	for _, post := range told.Posts {
		text := post.Message.Text.String()
		if strings.TrimSpace(text) == "" || strings.ContainsAny(text, "\x00\x1b") || strings.Contains(text, "%!") && !strings.Contains(in.Text, "%") {
			t.Fatalf("%q was answered with %q", in.Text, text)
		}
	}
}

// FuzzLines looks for two lines that make the bot panic, fail, or say something malformed.
func FuzzLines(f *testing.F) {
	line := func(who, text string) chat.Input {
		return chat.Input{Chat: "chat", From: chat.Person{ID: chat.UserID(who), Name: who}, Text: text}
	}
	var starts []saved
	for _, ruleset := range rules.Values[rules.Ruleset]() {
		s := saved{}
		save(s, "campaign", 0, campaign.New("id", "", "chat", ruleset, dice.Seed{}))
		for _, text := range []string{"new Test", "join Kael", "gm npc Mira", "gm route A: 30 plains; 90 forest", "gm start", "gm day", "gm pursuer Orcs gap=50", "gm next"} {
			s.play(f, line("gm", text))
			starts = append(starts, maps.Clone(s))
		}
	}
	for i, c := range command.All() {
		f.Add(uint8(i), c.Example, c.Name)
	}
	f.Add(uint8(7), "sheet height=08/1", "gm supplies food=010/2")
	f.Fuzz(func(t *testing.T, from uint8, first, second string) {
		s := maps.Clone(starts[int(from)%len(starts)])
		s.play(t, line("gm", first))
		s.play(t, line("gm", second))
		s.play(t, chat.Input{Kind: chat.Tapped, Chat: "chat", From: chat.Person{ID: "gm"}, Text: "id::" + first})
		s.play(t, line("ann", second))
		s.play(t, line("gm", "gm day"))
	})
}
