package main

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/core/store"
)

func TestAMoveToRedisKeepsTheWaitingReportAndTheBallot(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	g, c := h.onTelegram(), h.onSlack()
	var telegram atomic.Pointer[url.URL]
	fake, err := url.Parse(g.fake.URL)
	h.ok(err)
	telegram.Store(fake)
	h.env["TELEGRAM_API_URL"] = h.proxy(telegram.Load)
	serve := h.serve()
	for _, v := range []testChat{g, c} {
		h.startCampaign(v, "Highpass")
		h.setOff(v)
	}
	telegram.Store(nil)
	h.skip(12 * time.Hour)
	h.shows(c, "Day 2", "[Slow]")
	h.awaitLog(serve, "a message must wait")
	h.awaitMetric(`daymarch_overdue_seconds{platform="telegram"} 0`)
	serve.stop()
	telegram.Store(fake)

	backup := h.backUp()
	h.env["REDIS_URL"] = newRedisHost(t).env["REDIS_URL"]
	h.ends(h.launch("restore", backup), 0, "Waiting messages restored")
	h.serve()
	h.shows(g, "Day 2", "[Slow]")
	c.tap("ann", "Slow")
	h.shows(c, "Day 2", "[Slow 1]")
	for _, v := range []testChat{g, c} {
		reports := slices.DeleteFunc(v.public(), func(p seenMessage) bool { return !strings.Contains(p.text, "Day 2") })
		if len(reports) != 1 {
			t.Errorf("the ballot was posted %d times", len(reports))
		}
	}
}

// commitMessages commits a version of one campaign, with messages to one chat.
func (h *host) commitMessages(s store.Store, from store.Version, bodies ...string) {
	h.Helper()
	commit := store.Commit{ID: "a", Version: from, Own: "chat", Input: bodies[0], At: startTime}
	for _, body := range bodies {
		commit.Messages = append(commit.Messages, store.OutboxMessage{To: "chat", Body: []byte(body)})
	}
	h.ok(s.Commit(h.Context(), commit)[0])
}

// expectOutbox empties an outbox, which must hold just those messages.
func (h *host) expectOutbox(s store.Outbox, want ...string) {
	h.Helper()
	var got []string
	for {
		q, _, err := s.Take(h.Context(), store.AsCommitted, time.Minute)
		h.ok(err)
		if q == nil {
			break
		}
		got = append(got, string(q.Head.Body))
		h.ok(s.Settle(h.Context(), q, store.Outcome{Done: true}))
	}
	if !cmp.Equal(got, want) {
		h.Errorf("delivered %q, want %q", got, want)
	}
}

func TestRestoreRepeatsNoMessageAndLosesNone(t *testing.T) {
	t.Parallel()
	source := newRedisHost(t)
	s := source.database().Namespace(telegramNamespace)
	source.commitMessages(s, 0, "1", "1", "2")
	older := source.backUp()
	source.commitMessages(s, 1, "3")
	newer := source.backUp()

	source.expectOutbox(s, "1", "1", "2", "3")
	source.ends(source.launch("restore", newer), 1, "left alone")
	source.ends(source.launch("restore", "--overwrite", older), 0)
	source.expectOutbox(s)

	for _, h := range []*host{newHost(t), newRedisHost(t)} {
		h.ends(h.launch("restore", older), 0, "Waiting messages restored: 3.")
		h.ends(h.launch("restore", older), 1, "left alone")
		h.ends(h.launch("restore", "--overwrite", newer), 0, "Waiting messages restored: 1.")
		s := h.database().Namespace(telegramNamespace)
		h.commitMessages(s, 2, "4")
		h.expectOutbox(s, "1", "1", "2", "3", "4")
		err := s.Commit(t.Context(), store.Commit{Input: "3", At: startTime})[0]
		if !errors.Is(err, store.ErrRepeat) {
			t.Errorf("an input from before the move gave %v", err)
		}
	}
}

func TestAnInterruptedRestoreSendsNothingUntilItIsFinished(t *testing.T) {
	t.Parallel()
	source, h := newRedisHost(t), newRedisHost(t)
	source.commitMessages(source.database().Namespace(telegramNamespace), 0, "1", "2")
	backup, db := source.backUp(), h.database()
	plans := outboxPlans{}
	for _, e := range h.entriesOf(backup) {
		plans.of(e.Namespace).scan(e)
	}
	_, err := new(restoreCommand).restoreQueues(t.Context(), strings.NewReader(h.read(backup)), db, plans)
	h.ok(err)
	h.expectOutbox(db.Namespace(telegramNamespace))
	h.ends(h.launch("restore", backup), 0)
	h.expectOutbox(db.Namespace(telegramNamespace), "1", "2")
}

func TestABackupInFormat1Restores(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.ends(h.launch("restore", "testdata/backup-format-1.gz"), 0, "Restored 1 of 1 campaign")
	script := h.write("/party\n")
	h.ends(h.launch("play", "--data", h.env["DAYMARCH_DATA"], "--now", "2027-01-04T00:00:00Z", script), 0, "Kael")
}
