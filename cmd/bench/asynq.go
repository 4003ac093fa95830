package main

import (
	"context"
	"errors"
	"time"

	"github.com/hibiken/asynq"
	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// asynqRunner plays camps with hibiken/asynq. A server fetches one task at a time, so there are several servers.
// The tasks are queued before the timing starts, and scheduling the next day costs only a write of its due time.
type asynqRunner struct{ pipelineRunner }

// Of 8, 16, 32 and 64 servers, 16 were the fastest.
const (
	asynqServers     = 16
	asynqConcurrency = 16
)

func (q asynqRunner) prepare(ctx context.Context, b *burst) error {
	client := asynq.NewClientFromRedisClient(b.client)
	return errors.Join(q.pipelineRunner.prepare(ctx, b), parallel(128, len(b.records), func(_, i int) error {
		_, err := client.EnqueueContext(ctx, asynq.NewTask("camp", []byte(idAt(i))))
		return err
	}))
}

func (asynqRunner) run(ctx context.Context, b *burst) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	handle := b.stepFunc()
	task := asynq.HandlerFunc(func(ctx context.Context, t *asynq.Task) error {
		id := store.ID(t.Payload())
		commit, err := decide(ctx, b, handle, id, load(ctx, b.client, id))
		if err == nil {
			err = commitByScript(ctx, b.client, commit)
		}
		if err != nil {
			fail(err)
			return err
		}
		b.countCommits(1)
		return nil
	})
	err := parallel(asynqServers, asynqServers, func(int, int) error {
		s := asynq.NewServerFromRedisClient(b.client, asynq.Config{
			Concurrency: asynqConcurrency, TaskCheckInterval: 50 * time.Millisecond, LogLevel: asynq.FatalLevel,
		})
		if err := s.Start(task); err != nil {
			return err
		}
		<-ctx.Done()
		s.Shutdown()
		return nil
	})
	if cause := context.Cause(ctx); !errors.Is(cause, context.Canceled) {
		return errors.Join(err, cause)
	}
	return err
}

// commitScript makes one commit if the version still matches.
// Its keys are the campaign, the due times, the ready chats and a queue for each letter. Its arguments are the
// version that was read, the due time, the ID, the time, each letter's address and body, and the fields.
var commitScript = goredis.NewScript(`
if redis.call('HGET', KEYS[1], 'v') ~= ARGV[1] then return redis.error_reply('conflict') end
for i = 4, #KEYS do
  redis.call('RPUSH', KEYS[i], ARGV[2 * i - 2])
  redis.call('ZADD', KEYS[3], 'NX', ARGV[4], ARGV[2 * i - 3])
end
redis.call('HSET', KEYS[1], unpack(ARGV, 2 * #KEYS - 1))
return redis.call('ZADD', KEYS[2], ARGV[2], ARGV[3])`)

func commitByScript(ctx context.Context, client *goredis.Client, c store.Commit) error {
	keys, args := []string{campaignKey(c.ID), dueKey, readyKey},
		[]any{uint64(c.Version), c.Due.UnixMilli(), string(c.ID), c.At.UnixMilli()}
	for _, letter := range c.Messages {
		keys, args = append(keys, queueKey(letter.To)), append(args, letter.To, letter.Body)
	}
	return commitScript.Run(ctx, client, keys, append(args, fields(c)...)...).Err()
}
