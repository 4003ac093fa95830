package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/klauspost/compress/s2"

	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

var ownerOnly = engine.AccessPolicy{Platform: "p", OwnerOnly: true}

func (b *bot) ownerCode() string {
	code, err := b.OwnerCode(b.t.Context())
	if err != nil {
		b.t.Error(err)
	}
	return code
}

func TestWhoMayStartACampaign(t *testing.T) {
	for name, c := range map[string]struct {
		policy engine.AccessPolicy
		want   string
	}{
		"open":     {engine.AccessPolicy{}, "true true true"},
		"no owner": {ownerOnly, "false false false"},
		"a person": {engine.AccessPolicy{Platform: "p", Allow: []string{"p:bob"}, OwnerOnly: true}, "false true false"},
		"a chat":   {engine.AccessPolicy{Platform: "p", Allow: []string{"p:c"}}, "false false true"},
	} {
		b := newBot(t, c.policy)
		got := fmt.Sprint(
			b.obeys(typed("a", "ann", "new A")), b.obeys(typed("b", "bob", "new B")),
			b.obeys(typed("c/7", "ann", "new C")))
		if got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
		if hasCode := b.ownerCode() != ""; hasCode != (name == "no owner") {
			t.Errorf("%s: having a code is %v", name, hasCode)
		}
	}
}

func TestOnlyTheCodeMakesAnOwnerAndOnlyOnce(t *testing.T) {
	b := newBot(t, ownerOnly)
	code := b.ownerCode()
	if other := newBot(t, ownerOnly).ownerCode(); other == code {
		t.Fatal("two bots have one code")
	}
	for _, line := range []string{"start", "start private", "start " + strings.Repeat("A", 32), "start " + code[1:]} {
		b.obeys(typed("", "eve", line))
	}
	b.obeys(typed("a", "eve", "new Mine"))
	b.says("open the link")

	opening := typed("", "gm", "start "+code)
	b.must(opening, opening)
	if sent := b.sent(); len(sent) != 1 || !strings.Contains(sent[0], "You own this bot") {
		t.Errorf("the owner was told %q", sent)
	}
	b.obeys(typed("", "eve", "start "+code))
	b.says("used already")
	b.obeys(typed("a", "eve", "new Mine"))
	b.says("p:eve (you) or p:a (this chat) to DAYMARCH_ALLOW")
	b.must(typed("a", "gm", "new One"), typed("", "gm", "start "+code))
	if b.ownerCode() != "" {
		t.Error("an owned bot still has a code")
	}
}

func TestRacingReplicasMakeOneCodeAndOneOwner(t *testing.T) {
	b := newBot(t, ownerOnly)
	codes := make([]string, 10)
	race := func(do func(replica *bot, i int)) {
		var racers sync.WaitGroup
		for i := range codes {
			racers.Go(func() { do(&bot{Engine: engine.New(b.config), t: t}, i) })
		}
		racers.Wait()
	}
	race(func(replica *bot, i int) { codes[i] = replica.ownerCode() })
	var owners atomic.Int32
	race(func(replica *bot, i int) {
		if replica.obeys(typed("", fmt.Sprint(i), "start "+codes[i])) {
			owners.Add(1)
		}
	})
	if distinct := slices.Compact(codes); len(distinct) != 1 || owners.Load() != 1 {
		t.Errorf("the codes are %q, and there are %d owners", distinct, owners.Load())
	}
}

func TestAnOwnerInFormatOneStaysUntilPurged(t *testing.T) {
	b := newBot(t, ownerOnly)
	state := append([]byte{1}, s2.Encode(nil, []byte("\"gm\"\n"))...)
	if err := b.store.Commit(t.Context(), store.Commit{ID: "first-comer", State: state, At: b.now})[0]; err != nil {
		t.Fatal(err)
	}
	if b.ownerCode() != "" || b.obeys(typed("a", "ann", "new One")) {
		t.Fatal("the owner was displaced")
	}
	b.must(typed("a", "gm", "new One"))

	if was, err := b.PurgeOwner(t.Context(), "gm"); !was || err != nil {
		t.Fatal(was, err)
	}
	if b.obeys(typed("b", "gm", "new Two")) || b.obeys(typed("b", "ann", "new Two")) {
		t.Error("a bot with no owner let somebody in")
	}
	b.must(typed("", "ann", "start "+b.ownerCode()), typed("b", "ann", "new Two"))
}
