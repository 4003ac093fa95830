// Package playtest lets a test play a campaign by typing lines, through the real engine and a real store.
package playtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/cmd/daymarch/play"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

var background = context.Background()

// Monday is when every test's clock starts.
var Monday = time.Date(2027, 1, 4, 5, 0, 0, 0, time.UTC)

// tester is what a group needs of a test, a benchmark or a property's run.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Group is a group of players and their bot. Anything that the bot logs fails the test.
type Group struct {
	*play.Session
	T     tester
	Store store.Store
	Log   bytes.Buffer
	// Seen is what the last line brought.
	Seen []console.Shown
}

// New returns a group that has said some lines, and gets real pictures.
func New(t *testing.T, lines ...string) *Group {
	g := Open(t, t.TempDir(), 1, render.Painter{})
	g.Say(lines...)
	return g
}

// Open returns a group that has said nothing yet. Its files go to the folder out.
func Open(t tester, out string, seed int64, painter view.Painter) *Group {
	db, err := bolt.Throwaway()
	if err != nil {
		t.Fatalf("%v", err)
	}
	t.Cleanup(func() { _ = db.Close() })
	g := &Group{T: t, Store: db.Namespace("test")}
	g.Session = play.New(play.Config{
		Store: g.Store, Painter: painter, Now: func() time.Time { return Monday }, Seed: &seed, Out: out,
		Readers: command.Readers{Table: files.ReadTable, Sheet: files.ReadSheet, Map: files.ReadMap,
			Key: files.ReadKey},
		Log: slog.New(slog.NewTextHandler(&g.Log, nil)),
	})
	return g
}

// OnTheRoad sets off with a hardy party, on ground where nothing is met.
func OnTheRoad(t *testing.T, lines ...string) *Group {
	g := Open(t, t.TempDir(), 1, FakePainter{})
	g.Say(slices.Concat([]string{"/new Test"}, KaelOn("Way: 400 plains danger=0"),
		[]string{"/gm set Kael nature=+30", "bob: /join Mira", "cat: /join Borin", "gm: /gm supplies food=500",
			"/gm start"}, lines)...)
	return g
}

// Begun returns a group of Kael and Mira under a ruleset, which has said some more lines.
func Begun(t *testing.T, ruleset string, lines ...string) *Group {
	g := Open(t, t.TempDir(), 1, FakePainter{})
	g.Say("/new Test rules="+ruleset, "ann: /join Kael con=14", "bob: /join Mira", "gm: /gm")
	g.Say(lines...)
	return g
}

// KaelOn has Kael join, and plans a route while he would not last a day, which makes its forecast quick.
func KaelOn(route string) []string {
	return []string{
		"ann: /join Kael", "gm: /gm set Kael exhaustion=5 hunger=9 survival=-30",
		"/gm route " + route, "/gm set Kael con=14 exhaustion=0 hunger=0 hp=10 survival=auto",
	}
}

// Try reports whether a line was obeyed.
func (g *Group) Try(line string) bool {
	g.T.Helper()
	ok, err := g.Do(background, line)
	g.Seen = g.Unread()
	if err != nil || g.Log.Len() > 0 {
		g.T.Fatalf("%s: %v %s", line, err, &g.Log)
	}
	return ok
}

// Say checks that each line is obeyed.
func (g *Group) Say(lines ...string) {
	g.T.Helper()
	for _, line := range lines {
		if !g.Try(line) {
			g.T.Fatalf("%s was refused: %s", line, g.Text())
		}
	}
}

// Refuses checks that a line is refused for a reason, and changes nothing.
func (g *Group) Refuses(line, reason string) {
	g.T.Helper()
	before := g.Stored()
	if g.Try(line) || !strings.Contains(g.Text(), reason) {
		g.T.Fatalf("%s should be refused with %q, and got: %s", line, reason, g.Text())
	}
	if !bytes.Equal(before, g.Stored()) {
		g.T.Fatalf("%s was refused, and changed the campaign", line)
	}
}

// Text is all that the last line brought.
func (g *Group) Text() string {
	var all strings.Builder
	for _, shown := range g.Seen {
		all.WriteString(shown.Text.String() + "\n")
	}
	return all.String()
}

// Shows checks that the last line brought each of some words.
func (g *Group) Shows(words ...string) {
	g.T.Helper()
	for _, word := range words {
		if !strings.Contains(g.Text(), word) {
			g.T.Fatalf("want %q in:\n%s", word, g.Text())
		}
	}
}

// Campaign is the campaign as it is stored, or nil.
func (g *Group) Campaign() *campaign.Campaign {
	g.T.Helper()
	c, err := g.Engine.Campaign(background, console.Chat)
	if err != nil {
		g.T.Fatalf("%v", err)
	}
	return c
}

// State is how the campaign stands.
func (g *Group) State() *play.State {
	g.T.Helper()
	state, err := g.Session.State(background)
	if err != nil {
		g.T.Fatalf("%v", err)
	}
	return state
}

// Record is the campaign's record in the store.
func (g *Group) Record() store.Record {
	c := g.Campaign()
	if c == nil {
		return store.Record{}
	}
	record, err := g.Store.Load(background, store.ID(c.ID))
	if err != nil {
		g.T.Fatalf("%v", err)
	}
	return record
}

// Stored is the state in that record.
func (g *Group) Stored() []byte { return g.Record().State }

// Character returns the character of a name.
func (g *Group) Character(name string) play.Character {
	all := g.State().Characters
	return all[slices.IndexFunc(all, func(c play.Character) bool { return c.Name == name })]
}

// Roll returns the latest day's roll of a label.
func (g *Group) Roll(label string) play.Roll {
	g.T.Helper()
	rolls := g.State().Rolls
	i := slices.IndexFunc(rolls, func(r play.Roll) bool { return r.Label == label })
	if i < 0 {
		g.T.Fatalf("no roll %s among %v", label, rolls)
	}
	return rolls[i]
}

// Stands checks the day, the phase, and when the next step is due, as "Tue 12:00" in UTC or "never".
func (g *Group) Stands(day int, phase, due string) {
	g.T.Helper()
	s, next := g.State(), "never"
	if s.Due != nil {
		next = s.Due.Format("Mon 15:04")
	}
	if s.Day != day || s.Phase != phase || next != due {
		g.T.Fatalf("day %d, %s, due %s; want day %d, %s, due %s", s.Day, s.Phase, next, day, phase, due)
	}
}

// Equal checks that a value is the one that is wanted.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

// JSON returns a value as JSON.
func JSON[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// TempFile writes a file that lasts as long as the test, and returns its path.
func TempFile(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Public is all that the last line showed to anyone but the GM, files and buttons' data included.
func (g *Group) Public() []string {
	var all []string
	for _, shown := range g.Seen {
		if shown.Reader == "gm" {
			continue
		}
		text := fmt.Sprint(shown.Reader, shown.Was != nil, shown.Text, shown.Buttons)
		if shown.File != nil {
			text += string(shown.File.Data)
		}
		all = append(all, text)
	}
	return all
}
