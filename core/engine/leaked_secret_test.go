package engine_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

// inGroup is a line typed in the chat "a", and counts the tries at deleting it, which end in result.
func inGroup(who, text string, result error) (in chat.Input, tries *int) {
	in, tries = typed("a", who, text), new(int)
	in.Ref, in.Delete = "7", func(ctx context.Context) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		*tries++
		return result
	}
	return in, tries
}

// deletionCounter counts the deletions that are put in the outbox.
type deletionCounter struct {
	store.Records
	deletions int
}

func (l *deletionCounter) Commit(ctx context.Context, commits ...store.Commit) []error {
	for _, message := range commits[0].Messages {
		if strings.Contains(string(message.Body), `"delete":"7"`) {
			l.deletions++
		}
	}
	return l.Records.Commit(ctx, commits...)
}

func newCampaign(t *testing.T) *bot {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"), typed("a", "ann", "join Kael"))
	b.sent()
	return b
}

func (b *bot) toldTo(reader chat.UserID, words string) {
	b.t.Helper()
	var told string
	for _, shown := range b.shown() {
		if shown.Reader == reader {
			told += shown.Text.String()
		} else if strings.Contains(shown.Text.String(), "Orcs") {
			b.t.Errorf("%q was told %q", shown.Reader, shown.Text)
		}
	}
	if !strings.Contains(told, words) {
		b.t.Errorf("%q is not in %q", words, told)
	}
}

func TestTheGMIsToldWhatBecameOfASecret(t *testing.T) {
	for words, result := range map[string]error{
		"I have deleted it": nil, "I am not allowed": chat.ErrMayNotDelete, "I will try again": io.ErrUnexpectedEOF,
	} {
		for _, line := range []string{
			"gm encounter Orcs", "gm pursuer Orcs gap=many", "gm pursuar Orcs gap=6", "gm rule next pursuit success",
		} {
			b := newCampaign(t)
			log := &deletionCounter{Records: b.store}
			b.faults.Records = log
			in, tries := inGroup("gm", line, result)
			b.obeys(in)
			if *tries != 1 || (log.deletions == 1) != errors.Is(result, io.ErrUnexpectedEOF) {
				t.Errorf("%s, with %v: %d tries, and %d deletions queued", line, result, *tries, log.deletions)
			}
			b.toldTo("gm", words)
		}
	}
}

func TestASecretIsDeletedThoughItCannotBeStored(t *testing.T) {
	for _, method := range []string{"Find", "Commit"} {
		for _, line := range []string{"gm encounter Orcs", "gm pursuar Orcs gap=6", "gm rule next pursuit success"} {
			b := newCampaign(t)
			b.faults.down = []string{method}
			in, tries := inGroup("gm", line, nil)
			if _, err := b.Handle(t.Context(), in); err == nil || *tries != 1 {
				t.Errorf("%s, with %s failing: %d tries, and %v", line, method, *tries, err)
			}
		}
	}
}

func TestASecretIsDeletedInAFlood(t *testing.T) {
	b := newCampaign(t)
	for range 40 {
		b.obeys(typed("a", "gm", "status"))
	}
	b.sent()
	in, tries := inGroup("gm", "gm encounter Orcs", nil)
	if b.obeys(in) || *tries != 1 {
		t.Errorf("%d tries", *tries)
	}
	b.toldTo("gm", "I have deleted it")
}

func TestASecretIsDeletedWhenItsSendersRoleIsUnknown(t *testing.T) {
	anonymous, anonymousTries := inGroup("group", "gm encounter Orcs", nil)
	anonymous.Anonymous = true
	wrongTopic, wrongTopicTries := inGroup("gm", "gm encounter Orcs", nil)
	wrongTopic.Chat = "a/2"
	for tries, in := range map[*int]chat.Input{anonymousTries: anonymous, wrongTopicTries: wrongTopic} {
		b := newCampaign(t)
		if b.obeys(in) || *tries != 1 {
			t.Errorf("%d tries", *tries)
		}
		b.says("I have deleted it")
	}
}

func TestASecretFileIsDeletedBeforeItIsFetched(t *testing.T) {
	b := newCampaign(t)
	in, tries := inGroup("gm", "gm table woods", nil)
	triesAtFetch := 0
	in.File = &chat.Attachment{Name: "woods.csv", Open: func(context.Context) (io.ReadCloser, error) {
		triesAtFetch = *tries
		return nil, io.ErrUnexpectedEOF
	}}
	b.obeys(in)
	if triesAtFetch != 1 {
		t.Error("the file was still in view")
	}
}

func TestWhatIsNoSecretIsNotDeleted(t *testing.T) {
	b := newCampaign(t)
	for line, who := range map[string]string{
		"gm encounter Orcs": "ann", "gm pursuar Orcs": "ann", "gm supplies food=3": "gm", "gm table": "gm",
		"gm rule next nav success": "gm",
	} {
		in, tries := inGroup(who, line, nil)
		b.obeys(in)
		if *tries != 0 {
			t.Errorf("%s's %q was deleted", who, line)
		}
	}
}

func TestAnotherBotsCommandGetsNoAnswerAndCountsForNothing(t *testing.T) {
	b := newCampaign(t)
	for range 20 {
		for _, line := range []string{"me waves", "warn bob", "stop music", "gm everyone"} {
			in, tries := inGroup("ann", line, nil)
			in.Overheard = true
			if b.obeys(in) || *tries != 0 {
				t.Fatalf("%s was obeyed or deleted", line)
			}
		}
	}
	if sent := b.sent(); len(sent) != 0 {
		t.Errorf("it said %q", sent)
	}
	known := typed("a", "ann", "roll d6")
	known.Overheard = true
	b.must(known)
	b.obeys(typed("a", "ann", "warn bob"))
	b.says("I don't know the command")

	slip, tries := inGroup("gm", "gm pursuar Orcs gap=6", nil)
	slip.Overheard = true
	b.obeys(slip)
	shown := b.shown()
	if *tries != 1 || len(shown) != 1 || shown[0].Reader != "gm" {
		t.Errorf("%d tries, and it said %v", *tries, shown)
	}
}
