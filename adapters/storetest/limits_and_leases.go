package storetest

import (
	"context"
	"io"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

func rateLimitsKept(f *fixture) {
	limit := chat.Limit{Key: "all", Every: time.Hour, Burst: 2}
	hours := func(d time.Duration, err error) int {
		f.must(err)
		return int(d.Round(time.Hour) / time.Hour)
	}
	reserve := func(within time.Duration) []any {
		wait, reserved, err := f.s.Reserve(f.Context(), limit, within)
		return []any{hours(wait, err), reserved}
	}
	for range limit.Burst {
		wait, err := f.s.Peek(f.Context(), limit)
		f.must(err)
		f.equal("peek", wait, time.Duration(0))
		f.equal("saved up", reserve(0), []any{0, true})
	}
	f.equal("peek", hours(f.s.Peek(f.Context(), limit)), 1)
	f.equal("spent", reserve(0), []any{1, false})
	f.equal("ahead", reserve(time.Hour), []any{1, true})
	f.equal("too far ahead", reserve(time.Hour), []any{2, false})

	f.equal("no pause", hours(f.s.PausedFor(f.Context(), "all")), 0)
	f.must(f.s.Pause(f.Context(), "all", 3*time.Hour))
	f.must(f.s.Pause(f.Context(), "all", time.Hour))
	f.equal("pause", hours(f.s.PausedFor(f.Context(), "all")), 3)
}

func holdRunsWork(f *fixture) {
	f.equal("failure", f.s.Hold(f.Context(), "poll", func(context.Context) error { return io.EOF }), io.EOF)
	ctx, stop := context.WithCancel(f.Context())
	defer stop()
	f.must(f.s.Hold(ctx, "poll", func(ctx context.Context) error {
		stop()
		<-ctx.Done()
		return ctx.Err()
	}))
}
