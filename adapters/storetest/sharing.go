package storetest

import (
	"context"
	"io"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

func allowancesKept(b *bench) {
	limit := chat.Limit{Key: "all", Every: time.Hour, Burst: 2}
	hours := func(d time.Duration, err error) int {
		b.must(err)
		return int(d.Round(time.Hour) / time.Hour)
	}
	book := func(within time.Duration) []any {
		wait, booked, err := b.s.Reserve(b.Context(), limit, within)
		return []any{hours(wait, err), booked}
	}
	for range limit.Burst {
		wait, err := b.s.Peek(b.Context(), limit)
		b.must(err)
		b.equal("peek", wait, time.Duration(0))
		b.equal("saved up", book(0), []any{0, true})
	}
	b.equal("peek", hours(b.s.Peek(b.Context(), limit)), 1)
	b.equal("spent", book(0), []any{1, false})
	b.equal("ahead", book(time.Hour), []any{1, true})
	b.equal("too far ahead", book(time.Hour), []any{2, false})

	b.equal("no rest", hours(b.s.PausedFor(b.Context(), "all")), 0)
	b.must(b.s.Pause(b.Context(), "all", 3*time.Hour))
	b.must(b.s.Pause(b.Context(), "all", time.Hour))
	b.equal("rest", hours(b.s.PausedFor(b.Context(), "all")), 3)
}

func holdRunsWork(b *bench) {
	b.equal("failure", b.s.Hold(b.Context(), "poll", func(context.Context) error { return io.EOF }), io.EOF)
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	b.must(b.s.Hold(ctx, "poll", func(ctx context.Context) error {
		stop()
		<-ctx.Done()
		return ctx.Err()
	}))
}
