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
	s := newServer(&system{now: h.now}, nil, slog.New(slog.DiscardHandler))
	b := s.newBot(enabledPlatform{Platform: platforms[0]})
	b.engine = newEngine(h.database().Namespace("test"), s.sys, s.log)
	gm := chat.Input{Chat: "table", From: chat.Person{ID: "gm", Name: "gm"}, Text: "new Highpass"}
	_, err := b.Handle(t.Context(), gm)
	h.ok(err)

	// upload reports whether the file was opened, and runs meanwhile before it is read.
	upload := func(ctx context.Context, size int64, meanwhile func()) (opened bool) {
		in := gm
		open := func(context.Context) (io.ReadCloser, error) {
			opened = true
			meanwhile()
			return io.NopCloser(strings.NewReader("1. wolves\n2. bears")), nil
		}
		in.Text, in.File = "gm table woods", &chat.Attachment{Name: "woods.txt", Size: size, Open: open}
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

func TestACompressedUploadCountsAsALargeOne(t *testing.T) {
	for content, want := range map[string]int64{"": 100, "1. wolves": 100, "\x1f\x8b and so on": chat.MaxUpload} {
		open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }
		u := &upload{budget: semaphore.NewWeighted(uploadBudget), Attachment: chat.Attachment{Size: 100, Open: open}}
		body, err := u.open(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if read, err := io.ReadAll(body); err != nil || string(read) != content || u.reserved != want {
			t.Errorf("%q was read as %q, %v, and took %d", content, read, err, u.reserved)
		}
		u.release()
		if !u.budget.TryAcquire(uploadBudget) {
			t.Errorf("%q kept part of the budget", content)
		}
	}
}

func TestExportsAndChroniclesWaitForALargeUpload(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	s := newServer(&system{now: h.now}, nil, slog.New(slog.DiscardHandler))
	b := s.newBot(enabledPlatform{Platform: platforms[0]})
	b.engine = newEngine(h.database().Namespace("test"), s.sys, s.log)
	h.ok(s.newBot(enabledPlatform{Platform: platforms[1]}).uploads.Acquire(t.Context(), chat.MaxUpload))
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
