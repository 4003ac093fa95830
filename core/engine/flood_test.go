package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

func dated(text string, at time.Time) chat.Input {
	in := typed("a", "bob", text)
	in.SentAt = at.Truncate(time.Second)
	return in
}

func TestCommandsTypedAMinuteApartDuringAnOutageAreNoFlood(t *testing.T) {
	b := newCampaign(t)
	for range 2 {
		began := b.now
		b.now = b.now.Add(2 * time.Hour)
		for i := range 100 {
			b.must(dated("status", began.Add(time.Duration(i)*time.Minute)))
		}
		if answers := strings.Count(strings.Join(b.sent(), "\n"), "One"); answers < 100 {
			t.Errorf("%d answers", answers)
		}
		b.must(dated("status", b.now))
	}
}

func TestAFloodInABacklogIsStillAFlood(t *testing.T) {
	b := newCampaign(t)
	began := b.now.Add(-time.Hour)
	for i := range 90 {
		if obeyed := b.obeys(dated("roll d6", began.Add(time.Duration(i)*time.Second/10))); obeyed != (i < 30) {
			t.Fatalf("command %d: obeyed is %v", i+1, obeyed)
		}
	}
	b.must(dated("roll d6", began.Add(time.Minute)))
}

func TestTapsAndTypingShareOneLimitWhateverThePlatformsClockSays(t *testing.T) {
	for _, skew := range []time.Duration{-time.Hour, 0, time.Hour} {
		b := newCampaign(t)
		for i := range 90 {
			b.now = b.now.Add(time.Second / 10)
			in := dated("roll d6", b.now.Add(skew))
			if i%2 == 0 {
				in.Kind, in.Text, in.SentAt = chat.Tapped, "::roll d6", time.Time{}
			}
			if obeyed := b.obeys(in); obeyed != (i < 30) {
				t.Fatalf("with a skew of %v, command %d: obeyed is %v", skew, i+1, obeyed)
			}
		}
	}
}

func TestAnInputThatIsHandedInAgainIsCountedOnce(t *testing.T) {
	b := newCampaign(t)
	var held []chat.Input
	b.faults.down = []string{"Commit"}
	for range 40 {
		b.now = b.now.Add(time.Second)
		held = append(held, typed("a", "ann", "roll d6"))
		for _, in := range held {
			if _, err := b.Handle(t.Context(), in); err == nil {
				t.Fatal("an input was dropped")
			}
		}
	}
	b.faults.down = nil
	b.must(held...)
}

func TestForgettingResetsNoLimit(t *testing.T) {
	b := newCampaign(t)
	for range 27 {
		b.must(typed("a", "ann", "roll d6"))
	}
	b.must(typed("a", "ann", "forget"), typed("a", "ann", "forget"))
	if c, _ := b.Campaign(t.Context(), "a"); c.Find("ann") != 0 {
		t.Fatal("she is not forgotten")
	}
	if b.obeys(typed("a", "ann", "roll d6")) {
		t.Error("her 31st command was obeyed")
	}
}
