package engine_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// inboxes is a sender that keeps what each address was sent. It cannot reach the one that is closed.
type inboxes struct {
	*console.Console
	closed   chat.Address
	received map[chat.Address][]chat.Message
}

func (s *inboxes) Send(_ context.Context, d chat.Delivery) chat.Result {
	if d.To == s.closed {
		return chat.Unreachable{}
	}
	s.received[d.To] = append(s.received[d.To], d.Message)
	return chat.Sent{Ref: "1"}
}

// deliverExcept drains the outbox by way of a new engine, as after a restart.
func (b *bot) deliverExcept(closed chat.Address) map[chat.Address][]chat.Message {
	sender := &inboxes{console.New(b.t.TempDir()), closed, map[chat.Address][]chat.Message{}}
	courier := scheduler.NewCourier(b.store, sender, engine.New(b.config), scheduler.Options{})
	if err := courier.Drain(b.t.Context()); err != nil {
		b.t.Fatal(err)
	}
	return sender.received
}

func textOf(messages []chat.Message) (all string) {
	for _, m := range messages {
		all += m.Text.String() + "\n"
	}
	return all
}

func aboutBob(line string) chat.Input {
	in := typed("a", "gm", line)
	in.Mentions = []chat.Person{{ID: "bob", Name: "bob"}}
	return in
}

func leaving(who string) chat.Input {
	in := typed("a", who, "")
	in.Kind = chat.Left
	return in
}

// rewriteWaiting changes the JSON of each message in the outbox.
func (b *bot) rewriteWaiting(change func(fields map[string]jsontext.Value)) {
	ctx := b.t.Context()
	var commit store.Commit
	for {
		q, _, err := b.store.Take(ctx, store.AsCommitted, 1<<40)
		if q == nil {
			break
		}
		var fields map[string]jsontext.Value
		err = errors.Join(err, json.Unmarshal(q.Head.Body, &fields), b.store.Settle(ctx, q, store.Outcome{Done: true}))
		if err != nil {
			b.t.Fatal(err)
		}
		change(fields)
		q.Head.Body, _ = json.Marshal(fields)
		commit.Messages = append(commit.Messages, q.Head.OutboxMessage)
	}
	if err := b.store.Commit(ctx, commit)[0]; err != nil {
		b.t.Fatal(err)
	}
}

// stylesByNumber rewrites a message's text as format 1 stored it.
var stylesByNumber = strings.NewReplacer(
	`"s":"bold"`, `"s":1`, `"s":"italic"`, `"s":2`, `"s":"command"`, `"s":3`,
	`"s":"mention"`, `"s":4`, `"s":"private_link"`, `"s":5`,
)

func TestSecretsThatWereWaitingDoNotReachAFormerGM(t *testing.T) {
	end := func() chat.Input { return typed("a", "gm", "gm end") }
	for name, loss := range map[string][]chat.Input{
		"removed":            {aboutBob("gm remove @bob")},
		"left":               {leaving("bob")},
		"forgotten":          {typed("a", "bob", "forget"), typed("a", "bob", "forget")},
		"removed, and ended": {aboutBob("gm remove @bob"), end(), end()},
	} {
		for _, how := range []string{"waiting", "parked", "in format 1"} {
			t.Run(name+", "+how, func(t *testing.T) {
				b := newBot(t, engine.AccessPolicy{})
				b.must(typed("a", "gm", "new Amber"), typed("a", "bob", "join Kael"), aboutBob("gm add @bob"))
				b.must(typed("a", "bob", "gm route Hidden: 8 plains"), typed("a", "bob", "gm export"))
				b.must(typed("b", "bob", "new Basalt"), typed("b", "bob", "gm route Kept: 8 plains"))
				switch how {
				case "in format 1":
					b.rewriteWaiting(func(fields map[string]jsontext.Value) {
						delete(fields, "format")
						delete(fields, "secret_of")
						delete(fields, "job")
						if text, ok := fields["text"]; ok {
							fields["text"] = jsontext.Value(stylesByNumber.Replace(string(text)))
						}
					})
				case "parked":
					b.deliverExcept("@bob")
				default:
					b.obeys(typed("a", "bob", "gm stop route=Hiddn at=99 Lair"))
				}
				b.must(loss...)
				if how == "parked" {
					b.deliverExcept("@bob")
				}
				b.must(typed("", "bob", "use Basalt"))
				got := textOf(b.deliverExcept("")["@bob"])
				if strings.Contains(got, "Hidd") || strings.Contains(got, "Amber") || !strings.Contains(got, "Kept") {
					t.Errorf("bob was sent:\n%s", got)
				}
			})
		}
	}
}

func TestAPlayersPrivateAnswerIsNoSecret(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new Amber"), typed("a", "bob", "join Kael"))
	b.must(typed("", "bob", "forget"), typed("", "bob", "forget"))
	if got := b.deliverExcept("")["@bob"]; len(got) != 2 {
		t.Errorf("bob was sent:\n%s", textOf(got))
	}
}

func TestTheLastExportIsWithheldFromAGMWhoLeftAndTheCampaignIsKept(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		b := newBot(t, engine.AccessPolicy{})
		b.must(typed("a", "gm", "new Amber"), typed("", "gm", "gm end"), typed("", "gm", "gm end"))
		if leaves {
			b.must(leaving("gm"))
		}
		got := b.deliverExcept("")["@gm"]
		exported := slices.ContainsFunc(got, func(m chat.Message) bool { return m.File != nil })
		c, _ := b.Campaign(t.Context(), "a")
		if exported == leaves || (c != nil) != leaves || !strings.Contains(textOf(got), "I will delete") {
			t.Errorf("left %v, exported %v, kept %v, and was sent:\n%s", leaves, exported, c != nil, textOf(got))
		}
	}
}

func onTheRoad(t *testing.T) *bot {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new Amber"), typed("a", "ann", "join Kael"), typed("a", "gm", "gm supplies food=50"))
	b.must(typed("a", "gm", "gm config encounters=auto peril=auto"), typed("a", "gm", "gm route Way: 120 plains"))
	b.must(typed("a", "gm", "gm start"), typed("a", "gm", "gm day"))
	b.deliverExcept("")
	return b
}

func TestAPictureSurvivesARestartAndShowsTheGameAsItWas(t *testing.T) {
	b := onTheRoad(t)
	ask := func() {
		b.must(typed("a", "ann", "map"), typed("a", "ann", "forecast"), typed("a", "gm", "gm chronicle"))
	}
	files := func() (data [][]byte) {
		for _, m := range b.deliverExcept("")["#a"] {
			if m.File != nil {
				data = append(data, m.File.Data)
			}
		}
		return data
	}
	ask()
	want := files()
	ask()
	b.must(typed("a", "gm", "gm day"))
	if got := files(); len(want) != 3 || !slices.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("%d files came at once, and %d came after the next day, or differ", len(want), len(got))
	}
}

func TestAnUnreadableJobEndsAsAnApology(t *testing.T) {
	for _, job := range []string{
		`7`, `{"format":1}`, `{"format":99,"chronicle":{}}`, `{"format":1,"chronicle":{"unknown":1}}`,
		`{"format":1,"forecast":{}}`, `{"format":1,"forecast":{"journey":{"first":{"ruleset":"hex"}}}}`,
	} {
		b := onTheRoad(t)
		b.must(typed("a", "ann", "forecast"))
		b.rewriteWaiting(func(fields map[string]jsontext.Value) { fields["job"] = jsontext.Value(job) })
		b.must(typed("a", "ann", "status"))
		if got := b.deliverExcept("")["#a"]; len(got) != 2 || !strings.Contains(textOf(got[:1]), "could not make") {
			t.Errorf("after %s came:\n%s", job, textOf(got))
		}
	}
}
