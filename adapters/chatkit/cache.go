package chatkit

import (
	"time"

	"github.com/jellydator/ttlcache/v3"
)

// cacheCapacity is the most entries in one cache.
const cacheCapacity = 10_000

// Cache keeps each value for a fixed time, and drops the least recently used when it is full.
// It is safe for concurrent use.
type Cache[K comparable, V any] struct{ items *ttlcache.Cache[K, V] }

// NewCache returns an empty cache. It starts no goroutine, so it needs no closing.
func NewCache[K comparable, V any](ttl time.Duration) Cache[K, V] {
	return Cache[K, V]{ttlcache.New(
		ttlcache.WithTTL[K, V](ttl), ttlcache.WithCapacity[K, V](cacheCapacity), ttlcache.WithDisableTouchOnHit[K, V](),
	)}
}

// Get returns a key's value, if it has one that has not expired.
func (c Cache[K, V]) Get(key K) (value V, ok bool) {
	if item := c.items.Get(key); item != nil {
		return item.Value(), true
	}
	return value, false
}

// Set gives a key a value.
func (c Cache[K, V]) Set(key K, value V) { c.items.Set(key, value, ttlcache.DefaultTTL) }

// Delete removes a key.
func (c Cache[K, V]) Delete(key K) { c.items.Delete(key) }
