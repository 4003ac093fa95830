package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/core/chat"
)

func TestLargeUploadsAreReadOneAtATime(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	s := &server{sys: &system{now: h.now}, metrics: newMetrics(), log: slog.New(slog.DiscardHandler)}
	b := s.newBot(platform{name: onSlack})
	b.engine = newEngine(h.database().Namespace("test"), s.sys, s.log)
	gm := chat.Input{Chat: "table", From: chat.Person{ID: "gm", Name: "gm"}, Text: "new Highpass"}
	_, err := b.Handle(t.Context(), gm)
	h.ok(err)

	// upload reports whether the file was opened, and runs meanwhile before it is read.
	upload := func(ctx context.Context, size int64, meanwhile func()) (opened bool) {
		in := gm
		in.Text, in.File = "gm table woods", &chat.Attachment{Name: "woods.txt", Size: size, Open: func(context.Context) (io.ReadCloser, error) {
			opened = true
			meanwhile()
			return io.NopCloser(strings.NewReader("1. wolves\n2. bears")), nil
		}}
		if _, err := b.Handle(ctx, in); !errors.Is(err, context.DeadlineExceeded) {
			h.ok(err)
		}
		return opened
	}
	opened := upload(t.Context(), chat.MaxUpload, func() {
		impatient, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if upload(impatient, chat.MaxUpload, func() {}) || !upload(t.Context(), 100, func() {}) {
			t.Error("beside a large upload, there should be room for a small one only")
		}
	})
	if !opened || !upload(t.Context(), chat.MaxUpload, func() {}) {
		t.Error("a large upload was never read")
	}
}

func TestACompressedUploadTakesTheRoomOfALargeOne(t *testing.T) {
	for content, want := range map[string]int64{"": 100, "1. wolves": 100, "\x1f\x8b and so on": chat.MaxUpload} {
		u := &upload{room: semaphore.NewWeighted(uploadRoom), Attachment: chat.Attachment{Size: 100, Open: func(context.Context) (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(content)), nil
		}}}
		body, err := u.open(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if read, err := io.ReadAll(body); err != nil || string(read) != content || u.taken != want {
			t.Errorf("%q was read as %q, %v, and took %d", content, read, err, u.taken)
		}
		if u.leave(); !u.room.TryAcquire(uploadRoom) {
			t.Errorf("%q kept some room", content)
		}
	}
}

func TestExportsAndChroniclesWaitForALargeUpload(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	s := &server{sys: &system{now: h.now}, metrics: newMetrics(), log: slog.New(slog.DiscardHandler)}
	b := s.newBot(platform{name: onSlack})
	b.engine = newEngine(h.database().Namespace("test"), s.sys, s.log)
	h.ok(s.newBot(platform{name: onTelegram}).uploads.Acquire(t.Context(), chat.MaxUpload))
	for line, waits := range map[string]bool{"gm export": true, "gm end": true, "gm chronicle": true, "status": false} {
		ctx, cancel := context.WithCancel(t.Context())
		if waits {
			time.AfterFunc(50*time.Millisecond, cancel)
		}
		_, err := b.Handle(ctx, chat.Input{Chat: "table", From: chat.Person{ID: "gm", Name: "gm"}, Text: line})
		cancel()
		if errors.Is(err, context.Canceled) != waits {
			t.Errorf("%s ended with %v", line, err)
		}
	}
}
