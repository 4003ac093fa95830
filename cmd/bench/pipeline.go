package main

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// The alternatives make the product's commits, with its bytes, in the cheapest layout
// that does the same job: a hash for each campaign, a list of letters for each
// chat, and sorted sets of the chats with letters and of the due times. They
// do without its leases, and without its guard against a commit that is sent twice.
const (
	readyKey = "ready"
	dueKey   = "due"
)

func queueKey(to string) string { return "queue:" + to }

func campaignKey(id store.ID) string { return "campaign:" + string(id) }

// fields are what a commit sets in its campaign's hash.
func fields(c store.Commit) []any {
	values := []any{"v", uint64(c.Version + 1), "s", c.State}
	for _, part := range c.Parts {
		values = append(values, "p"+part.Name, part.Data)
	}
	return values
}

// write queues a commit's writes.
func write(ctx context.Context, pipe goredis.Pipeliner, c store.Commit) {
	pipe.HSet(ctx, campaignKey(c.ID), fields(c)...)
	for _, letter := range c.Messages {
		pipe.RPush(ctx, queueKey(letter.To), letter.Body)
		pipe.Do(ctx, "zadd", readyKey, "nx", c.At.UnixMilli(), letter.To)
	}
	pipe.Do(ctx, "zadd", dueKey, c.Due.UnixMilli(), string(c.ID))
}

func load(ctx context.Context, client goredis.Cmdable, id store.ID) *goredis.SliceCmd {
	return client.HMGet(ctx, campaignKey(id), "v", "s")
}

func loaded(id store.ID, cmd *goredis.SliceCmd) (store.Record, error) {
	if cmd.Err() != nil {
		return store.Record{}, cmd.Err()
	}
	version, err := strconv.ParseUint(cmd.Val()[0].(string), 10, 64)
	return store.Record{ID: id, Version: store.Version(version), State: []byte(cmd.Val()[1].(string))}, err
}

// peerParts is a store that only reads parts, from the alternatives' layout.
type peerParts struct {
	store.Store
	client *goredis.Client
}

// Parts reads those of one record, which is all that a single step asks for.
func (p peerParts) Parts(ctx context.Context, keys ...store.PartKey) ([][]byte, error) {
	fields, found := make([]string, len(keys)), make([][]byte, len(keys))
	for i, key := range keys {
		fields[i] = "p" + key.Name
	}
	values, err := p.client.HMGet(ctx, campaignKey(keys[0].ID), fields...).Result()
	for i, value := range values {
		if text, ok := value.(string); ok {
			found[i] = []byte(text)
		}
	}
	return found, err
}

// pipeline writes commits a hundred at a time, unchecked.
func pipeline(ctx context.Context, client *goredis.Client, commits []store.Commit, committed func(int)) error {
	batches := slices.Collect(slices.Chunk(commits, 100))
	return parallel(8, len(batches), func(_, i int) error {
		pipe := client.Pipeline()
		for _, c := range batches[i] {
			write(ctx, pipe, c)
		}
		_, err := pipe.Exec(ctx)
		committed(len(batches[i]))
		return err
	})
}

// pipelineRunner only pipelines the writes. The other alternatives share its layout.
type pipelineRunner struct{}

func (pipelineRunner) prepare(ctx context.Context, b *burst) error {
	return pipeline(ctx, b.client, b.inserts(), func(int) {})
}

func (pipelineRunner) run(ctx context.Context, b *burst) error {
	return pipeline(ctx, b.client, b.camps, b.countCommits)
}

func (pipelineRunner) results(ctx context.Context, b *burst) ([]result, error) {
	chats, err := b.client.ZRange(ctx, readyKey, 0, -1).Result()
	if err != nil {
		return nil, err
	}
	reads := b.client.Pipeline()
	for _, to := range chats {
		reads.LRange(ctx, queueKey(to), 0, -1)
	}
	queues, err := reads.Exec(ctx)
	if err != nil {
		return nil, err
	}
	letters, results := lettersByAddress{}, make([]result, len(b.camps))
	for i, to := range chats {
		for _, body := range queues[i].(*goredis.StringSliceCmd).Val() {
			letters[to] = append(letters[to], []byte(body))
		}
	}
	return results, parallel(readers, len(results), func(_, i int) error {
		pipe, id := b.client.Pipeline(), idAt(i)
		hash, due := pipe.HGetAll(ctx, campaignKey(id)), pipe.ZScore(ctx, dueKey, string(id))
		_, err := pipe.Exec(ctx)
		version, _ := strconv.Atoi(hash.Val()["v"])
		results[i] = result{
			Record: store.Record{Version: store.Version(version), State: []byte(hash.Val()["s"])},
			due:    time.UnixMilli(int64(due.Val())), parts: map[string][]byte{}, letters: letters.forCamp(b.camps[i]),
		}
		for field, data := range hash.Val() {
			if name, ok := strings.CutPrefix(field, "p"); ok {
				results[i].parts[name] = []byte(data)
			}
		}
		return err
	})
}

func decide(ctx context.Context, b *burst, handle stepFunc, id store.ID, read *goredis.SliceCmd) (store.Commit, error) {
	record, err := loaded(id, read)
	if err != nil {
		return store.Commit{}, err
	}
	return handle(ctx, record, b.due)
}
