// Package redis keeps the storage port in Redis, where any number of replicas
// can share it. Each write is one Lua script, and each namespace has one hash
// tag, so writes are atomic on a Cluster too.
package redis

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-redis/redis_rate/v10"
	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// Every key begins with tagStart, its namespace's escaped name, and tagEnd.
const (
	tagStart = "daymarch:{ns:"
	tagEnd   = "}:"
)

// Database is a connection to Redis. It is a [store.Database].
type Database struct {
	client goredis.UniversalClient

	mu         sync.Mutex
	namespaces map[string]*namespace
}

// namespace is a [store.Store]. A name comes last in any key, after the hash
// tag and a fixed word, so no name needs escaping but the namespace's own.
type namespace struct {
	store.Signals
	db                 *Database
	client             goredis.UniversalClient
	prefix             string
	limiter            *redis_rate.Limiter
	namedLeaseDuration time.Duration
}

// Close ends the connections.
func (d *Database) Close() error { return d.client.Close() }

// Namespace implements [store.Database].
func (d *Database) Namespace(name string) store.Store { return d.namespace(name) }

func (d *Database) namespace(name string) *namespace {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.namespaces[name] == nil {
		d.namespaces[name] = &namespace{
			db:                 d,
			client:             d.client,
			prefix:             tagStart + url.QueryEscape(name) + tagEnd,
			Signals:            store.NewSignals(),
			limiter:            redis_rate.NewLimiter(d.client),
			namedLeaseDuration: namedLeaseDuration,
		}
	}
	return d.namespaces[name]
}

// Namespaces implements [store.Database].
func (d *Database) Namespaces(ctx context.Context) ([]string, error) {
	return d.list(ctx, func(rest string) string {
		escaped, _, _ := strings.Cut(rest, tagEnd)
		name, _ := url.QueryUnescape(escaped)
		return name
	}, tagStart)
}

// Drop implements [store.Database]. It is not atomic: stop serving the namespace first.
func (d *Database) Drop(ctx context.Context, name string) error {
	return d.scan(ctx, d.namespace(name).prefix, func(keys []string) error {
		return d.client.Unlink(ctx, keys...).Err()
	})
}

// list returns, in order and without repeats, what name makes of the rest of each key that has one of the prefixes.
func (d *Database) list(ctx context.Context, name func(rest string) string, prefixes ...string) ([]string, error) {
	names := map[string]bool{}
	for _, prefix := range prefixes {
		err := d.scan(ctx, prefix, func(keys []string) error {
			for _, key := range keys {
				names[name(key[len(prefix):])] = true
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return slices.Sorted(maps.Keys(names)), nil
}

func unchanged(rest string) string { return rest }

// scan visits the keys that have a prefix, some at a time, and some perhaps twice.
func (d *Database) scan(ctx context.Context, prefix string, visit func(keys []string) error) error {
	return d.eachMaster(ctx, func(node *goredis.Client) error {
		for cursor := uint64(0); ; {
			keys, next, err := node.Scan(ctx, cursor, prefix+"*", 1000).Result()
			if err == nil && len(keys) > 0 {
				err = visit(keys)
			}
			cursor = next
			if err != nil || cursor == 0 {
				return err
			}
		}
	})
}

// eachMaster visits the nodes that take writes, one at a time.
func (d *Database) eachMaster(ctx context.Context, visit func(*goredis.Client) error) error {
	cluster, ok := d.client.(*goredis.ClusterClient)
	if !ok {
		return visit(d.client.(*goredis.Client))
	}
	var mu sync.Mutex
	return cluster.ForEachMaster(ctx, func(_ context.Context, node *goredis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		return visit(node)
	})
}
