package calendar

import lru "github.com/hashicorp/golang-lru/v2"

// cacheSize is more than the number of time zones.
const cacheSize = 4096

// cached wraps a function so that its most recently used results are remembered. Errors are not remembered.
func cached[V any](load func(string) (V, error)) func(string) (V, error) {
	cache, _ := lru.New[string, V](cacheSize) // New fails only for a size below 1.
	return func(key string) (V, error) {
		if value, ok := cache.Get(key); ok {
			return value, nil
		}
		value, err := load(key)
		if err == nil {
			cache.Add(key, value)
		}
		return value, err
	}
}
