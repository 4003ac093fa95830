package main

import (
	"context"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// watchRunner commits by WATCH/MULTI. Each goroutine keeps a connection and sends its WATCH
// with its read, so a step takes two round trips. With go-redis's own Watch it takes four.
type watchRunner struct {
	pipelineRunner
	useClientWatch bool
}

const watchers = 32

func (w watchRunner) run(ctx context.Context, b *burst) error {
	ids, err := b.client.ZRangeArgs(ctx,
		goredis.ZRangeArgs{Key: dueKey, ByScore: true, Start: "-inf", Stop: b.due.UnixMilli()}).Result()
	if err != nil {
		return err
	}
	conns, handle := make([]*goredis.Conn, watchers), b.stepFunc()
	for i := range conns {
		conns[i] = b.client.Conn()
		defer func() { _ = conns[i].Close() }()
	}
	step := func(id store.ID, read *goredis.SliceCmd, multi goredis.Pipeliner) error {
		commit, err := decide(ctx, b, handle, id, read)
		if err != nil {
			return err
		}
		write(ctx, multi, commit)
		_, err = multi.Exec(ctx)
		if err == nil {
			b.countCommits(1)
		}
		return err
	}
	return parallel(watchers, len(ids), func(g, i int) error {
		id := store.ID(ids[i])
		if w.useClientWatch {
			return b.client.Watch(ctx,
				func(tx *goredis.Tx) error { return step(id, load(ctx, tx, id), tx.TxPipeline()) }, campaignKey(id))
		}
		pipe := conns[g].Pipeline()
		pipe.Do(ctx, "watch", campaignKey(id))
		read := load(ctx, pipe, id)
		if _, err := pipe.Exec(ctx); err != nil {
			return err
		}
		return step(id, read, conns[g].TxPipeline())
	})
}
