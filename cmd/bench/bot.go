package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// startTime is when every campaign here is founded.
var startTime = time.Date(2027, 1, 4, 5, 0, 0, 0, time.UTC)

var errorLog = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError}))

// bot is the product as serve puts it together, except that its clock moves only when it is set.
type bot struct {
	*engine.Engine
	store store.Store
	now   time.Time
}

// newBot returns a bot whose campaigns roll the same dice in each run, if they are founded one at a time.
func newBot(s store.Store, now time.Time) *bot {
	b := &bot{store: s, now: now}
	b.Engine = engine.New(engine.Config{
		Store: s, Readers: command.Readers{Table: files.ReadTable, Sheet: files.ReadSheet, Map: files.ReadMap,
			Key: files.ReadKey},
		Painter: render.Painter{},
		Now:     func() time.Time { return b.now }, Entropy: rand.NewChaCha8([32]byte{}), Log: errorLog,
		NoRateLimit: true,
	})
	return b
}

func (b *bot) options() scheduler.Options {
	return scheduler.Options{Now: func() time.Time { return b.now }, Log: errorLog}
}

func (b *bot) clock() *scheduler.Clock { return scheduler.NewClock(b.store, b, b.options()) }

func (b *bot) courier(sender chat.Sender) *scheduler.Courier {
	return scheduler.NewCourier(b.store, sender, b, b.options())
}

// playStep moves the clock to the next thing that is due, and plays it.
func (b *bot) playStep(ctx context.Context) (err error) {
	b.now, err = b.clock().Next(ctx)
	if err != nil {
		return err
	}
	if b.now.IsZero() {
		return errors.New("the campaign has come to a halt")
	}
	return b.clock().PlayDue(ctx, b.now)
}

// discardLetters empties the outbox, as if all had been delivered.
func (b *bot) discardLetters(ctx context.Context) error {
	queues, err := b.store.Queues(ctx)
	for i := 0; i < len(queues) && err == nil; i++ {
		err = b.store.Purge(ctx, queues[i])
	}
	return err
}

// roster is a chat and its people, of whom the first is the GM.
type roster struct {
	chat   chat.ID
	people []chat.Person
}

// The indexes of a roster's first people.
const (
	gm = iota
	ann
	bob
)

// typedLine is something that one of a roster's people types.
type typedLine struct {
	who  int
	text string
	// file is sent with it, in private.
	file []byte
}

func byGM(format string, values ...any) typedLine {
	return typedLine{text: fmt.Sprintf(format, values...)}
}

// newRoster makes a roster of a GM and some players. account gives a handle's ID on the platform.
func newRoster(id chat.ID, players int, account func(handle string) string) roster {
	t := roster{chat: id}
	for i := range 1 + players {
		handle := handleOf(i)
		t.people = append(t.people, chat.Person{ID: chat.UserID(account(handle)), Name: handle, Handle: handle})
	}
	return t
}

func handleOf(index int) string {
	if index <= bob {
		return [...]string{"gm", "ann", "bob"}[index]
	}
	return fmt.Sprint("player", index)
}

// handleLines hands lines straight to the engine, and takes a refusal for an error.
func (b *bot) handleLines(ctx context.Context, t roster, lines ...typedLine) error {
	for _, l := range lines {
		reply, err := b.Handle(ctx,
			chat.Input{Chat: t.chat, From: t.people[l.who], Text: l.text, Ephemeral: true, Reachable: true})
		if err == nil && reply.Refused {
			err = fmt.Errorf("refused: %s", reply.Ephemeral.Text)
		}
		if err != nil {
			return fmt.Errorf("%.60q: %w", l.text, err)
		}
	}
	return nil
}

// dump returns all that is stored of a roster's campaign.
func (b *bot) dump(ctx context.Context, t roster) (store.Snapshot, error) {
	c, err := b.Campaign(ctx, t.chat)
	if c == nil {
		return store.Snapshot{}, errors.Join(fmt.Errorf("there is no campaign in %s", t.chat), err)
	}
	return b.store.Dump(ctx, store.ID(c.ID))
}

var (
	names    = strings.Fields("Kael Mira Borin Ysolde Wren Oswin Petra Garrick")
	terrains = strings.Fields("plains forest hills coast swamp jungle mountains")
	paces    = strings.Fields("slow normal fast")
)

func pick(r *rand.Rand, words []string) string { return words[r.IntN(len(words))] }

// foundingLines starts a campaign in which each player has a random character.
func foundingLines(r *rand.Rand, t roster, ruleset string) []typedLine {
	lines := []typedLine{byGM("new Highpass rules=%s", ruleset), byGM("gm config encounters=auto peril=auto idle=off")}
	for i := range len(t.people) - 1 {
		name := names[i%len(names)]
		if i >= len(names) {
			name = fmt.Sprintf("%c%s", 'A'+i/len(names), strings.ToLower(name))
		}
		text := fmt.Sprintf("join %s level=%d str=%d dex=%d con=%d wis=%d proficient=%s",
			name, 3+r.IntN(8), 12+r.IntN(6), 8+r.IntN(10), 12+r.IntN(6), 8+r.IntN(10),
			pick(r, []string{"survival,nature", "perception", "stealth,athletics"}))
		lines = append(lines, typedLine{who: 1 + i, text: text})
	}
	return lines
}

// longRoad sets a party off on a journey of years, with enough food for it.
func longRoad(danger int) []typedLine {
	return []typedLine{
		byGM("gm route Longway: 30 plains danger=%[1]d; 40 forest danger=%[1]d; 9000 hills danger=%[1]d", danger),
		byGM("gm supplies food=900000"), byGM("gm start"),
	}
}

// defaultCampaign is a campaign under the default rules, on a long road.
func defaultCampaign(t roster, danger int) []typedLine {
	return append(foundingLines(rand.New(rand.NewPCG(1, 1)), t, "hex"), longRoad(danger)...)
}

// nthCampaign is a campaign with a random party. The rulesets take turns, and so does exploring a made map, which
// one party in four does. The rest follow a random route. One in three has house rules.
func nthCampaign(r *rand.Rand, t roster, n int) []typedLine {
	ruleset := rules.Rulesets[n%len(rules.Rulesets)]
	lines := append(foundingLines(r, t, ruleset.Name), byGM("gm supplies food=%d", 20+r.IntN(200)),
		typedLine{who: ann, text: "job navigate"}, typedLine{who: bob, text: "job forage"})
	if ruleset.SharedStores {
		lines = append(lines, byGM("gm supplies water=%d", 50+r.IntN(200)))
	}
	if n%3 == 0 {
		lines = append(lines, byGM("gm house checks=2+1"))
	}
	if (n+n/4)%4 == 3 {
		return append(lines, byGM("gm explore"))
	}
	legs, day := make([]string, 4+r.IntN(6)), int(ruleset.DayAt[rules.Normal].Float())
	for i := range legs {
		legs[i] = fmt.Sprintf("%d %s", day+r.IntN(2*day), pick(r, terrains))
	}
	return append(lines, byGM("gm route Highpass: %s", strings.Join(legs, "; ")), byGM("gm start"))
}

// voteAndMarch has some of the players vote on the pace and on any scene, and then plays the day's march.
func (b *bot) voteAndMarch(ctx context.Context, r *rand.Rand, t roster) error {
	c, err := b.Campaign(ctx, t.chat)
	if err != nil {
		return err
	}
	var lines []typedLine
	for who := range r.IntN(len(t.people)) {
		lines = append(lines, typedLine{who: 1 + who, text: "vote " + pick(r, paces)})
		if c.Game.OpenScene() != nil {
			lines = append(lines, typedLine{who: 1 + who, text: fmt.Sprint("vote ", 1+r.IntN(2))})
		}
	}
	if w := &c.Game.World; w.Exploring != nil && c.Game.DayNumber() == 0 {
		lines = append(lines, typedLine{who: ann, text: "go " + w.Rumours[0].At.String()})
	}
	return b.handleLines(ctx, t, append(lines, byGM("gm next"))...)
}
