// Package play is the bot with the terminal as its chat, for people to try and for programs to drive.
package play

import (
	"context"
	"crypto/rand"
	"crypto/sha512"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
	"github.com/daymarch/daymarch/scheduler"
)

// Config is what a session needs.
type Config struct {
	Store   store.Store
	Readers command.Readers
	Painter view.Painter
	// Now is the time before any waiting.
	Now func() time.Time
	// Seed, if set, makes the same lines roll the same dice.
	Seed *int64
	// Out is the folder for the files that the bot sends.
	Out string
	Log *slog.Logger
}

// Session is the real bot, with a console for its chat and a clock that can be moved on.
type Session struct {
	Engine *engine.Engine

	console *console.Console
	clock   *scheduler.Clock
	courier *scheduler.Courier
	due     store.DueQueue
	log     *slog.Logger
	// base is the time before any waiting, and waited how much there has been.
	base   func() time.Time
	waited time.Duration
	// printer sets out messages for a person, and printed counts them.
	printer console.Printer
	printed int
}

// New returns a session at which the GM is about to speak.
func New(config Config) *Session {
	s := &Session{console: console.New(config.Out), due: config.Store, base: config.Now, log: config.Log}
	entropy := rand.Reader
	if config.Seed != nil {
		entropy = seeded(*config.Seed)
	}
	s.Engine = engine.New(engine.Config{
		Store: config.Store, Readers: config.Readers, Painter: config.Painter, Now: s.Now, Entropy: entropy,
		Log: config.Log, NoRateLimit: true,
	})
	options := scheduler.Options{Now: s.Now, Log: config.Log}
	s.clock = scheduler.NewClock(config.Store, s.Engine, options)
	s.courier = scheduler.NewCourier(config.Store, s.console, s.Engine, options)
	return s
}

// seeded is entropy that gives the same bytes at each reading, so that a
// campaign's dice do not depend on the lines before the one that starts it.
type seeded int64

func (s seeded) Read(p []byte) (int, error) {
	sum := sha512.Sum512(fmt.Append(nil, int64(s)))
	return copy(p, sum[:]), nil
}

// Now is the time on the session's clock.
func (s *Session) Now() time.Time { return s.base().Add(s.waited) }

// Skip moves the clock on with nothing running, as in an outage.
func (s *Session) Skip(length time.Duration) { s.waited += length }

// Unread returns what has been shown since it was last called.
func (s *Session) Unread() []console.Shown { return s.console.Unread() }

// Do acts on one line, and reports whether it was obeyed. What it caused is left for [Session.Unread].
func (s *Session) Do(ctx context.Context, line string) (ok bool, err error) {
	if word, span, _ := strings.Cut(line, " "); strings.EqualFold(word, "wait") {
		if strings.TrimSpace(span) == "" {
			return true, s.waitForNext(ctx)
		}
		length, err := calendar.ParseSpan(span)
		if err != nil {
			return s.mistake(err.Error() + " Try wait 20h")
		}
		return true, s.wait(ctx, length)
	}
	in, said, err := s.console.Read(line)
	if err != nil {
		return s.mistake(phrase.Title(err.Error()) + ".")
	}
	var reply chat.Reply
	if said {
		reply, err = s.Engine.Handle(ctx, in)
		if err != nil {
			s.log.Error("a line failed", "error", err)
			return s.mistake(chat.Failure)
		}
	}
	s.console.Ephemeral(reply.Ephemeral)
	if err := s.courier.Drain(ctx); err != nil || reply.Refused {
		return false, err
	}
	return true, s.wait(ctx, 0)
}

func (s *Session) mistake(cause string) (bool, error) {
	s.console.Ephemeral(console.Notice("%s", cause))
	return false, nil
}

// wait moves the clock on, stopping at each time that something falls due.
func (s *Session) wait(ctx context.Context, length time.Duration) error {
	if err := errors.Join(s.Engine.CheckClocks(ctx, s.due), s.courier.Drain(ctx)); err != nil {
		return err
	}
	end := s.waited + length
	for {
		next, err := s.clock.Next(ctx)
		if err != nil || next.IsZero() || next.Sub(s.base()) > end {
			s.waited = end
			return err
		}
		s.waited = max(s.waited, next.Sub(s.base()))
		if err := errors.Join(s.clock.PlayDue(ctx, s.Now()), s.courier.Drain(ctx)); err != nil {
			return err
		}
	}
}

// waitForNext moves the clock on to whatever falls due next, if anything will.
func (s *Session) waitForNext(ctx context.Context) error {
	if err := s.Engine.CheckClocks(ctx, s.due); err != nil {
		return err
	}
	next, err := s.clock.Next(ctx)
	if err != nil || next.IsZero() {
		return err
	}
	return s.wait(ctx, max(0, next.Sub(s.Now())))
}

// demoLines put a party on the road.
var demoLines = []string{
	"gm: /new Highpass",
	"ann: /join Kael level=3 dex=16 con=14 int=12 wis=15 proficient=nature,survival,perception hitdie=d10",
	"bob: /join Mira level=3 dex=14 con=12 int=16 wis=12 proficient=perception hitdie=d6 darkvision",
	"cat: /join Borin level=3 str=16 con=16 wis=13 proficient=athletics,consave hitdie=d10 darkvision",
	"gm@dm: /gm route Highpass: 8 plains; 12 forest; 6 hills; 4 mountains",
	"/gm stop at=20 town Alderford",
	"/gm supplies food=20",
	"/gm scene pensioned-sheepdog",
	"gm: /gm start",
}

// Demo sets up a campaign, unless there is one already, and shows only where it stands.
func (s *Session) Demo(ctx context.Context) error {
	c, err := s.Engine.Campaign(ctx, console.Chat)
	if err != nil || c != nil {
		return err
	}
	for _, line := range demoLines {
		if ok, err := s.Do(ctx, line); !ok {
			return errors.Join(fmt.Errorf("the demo's line %q was refused", line), err)
		}
	}
	s.console.Unread()
	return nil
}
