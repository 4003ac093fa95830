package redis

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"

	goredis "github.com/redis/go-redis/v9"
)

// Open connects to the Redis that a URL names:
//
//	redis://:password@host:6379/0                          one server
//	redis://host:26379?master_name=main&addr=other:26379   Sentinel
//	redis://host:6379?addr=other:6379                      Cluster (one node is enough)
//
// The scheme rediss means TLS. Other options are those of go-redis's URL parsers.
func Open(ctx context.Context, rawURL string) (*Database, error) {
	goredis.SetLogger(debugLog{})
	// The parsers' errors quote the URL, and so its password.
	u, err := url.Parse(rawURL)
	if err != nil || !wellFormed(u) {
		return nil, errors.New("the Redis URL should look like redis://:password@host:6379, " +
			"with any punctuation in the password percent-encoded")
	}
	client, err := newClient(u, u.Query().Has("addr"))
	if err == nil && isClusterNode(ctx, client) {
		_ = client.Close()
		client, err = newClient(u, true)
	}
	if err != nil {
		return nil, fmt.Errorf("the Redis URL is mistaken: %w", err)
	}
	if err := client.Ping(ctx).Err(); err != nil {
		_ = client.Close()
		return nil, fmt.Errorf("cannot use Redis at %s: %w", u.Host, err)
	}
	return &Database{client: client, namespaces: map[string]*namespace{}}, nil
}

// wellFormed also catches a password whose punctuation has pushed the host into another part of the URL.
func wellFormed(u *url.URL) bool {
	strayHost := strings.Contains(u.Opaque+u.Path+u.Fragment, "@") || u.User == nil && strings.Contains(u.RawQuery, "@")
	return slices.Contains([]string{"redis", "rediss", "unix"}, u.Scheme) && u.Opaque == "" && !strayHost
}

func newClient(u *url.URL, cluster bool) (goredis.UniversalClient, error) {
	switch {
	case u.Query().Has("master_name"):
		options, err := goredis.ParseFailoverURL(u.String())
		if err != nil {
			return nil, err
		}
		if options.RouteByLatency || options.RouteRandomly || options.ReplicaOnly {
			return nil, errors.New("it must not send reads to replicas")
		}
		options.ContextTimeoutEnabled = true
		return goredis.NewFailoverClient(options), nil
	case cluster:
		options, err := goredis.ParseClusterURL(u.String())
		if err != nil {
			return nil, err
		}
		options.ContextTimeoutEnabled = true
		return goredis.NewClusterClient(options), nil
	}
	options, err := goredis.ParseURL(u.String())
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled = true
	return goredis.NewClient(options), nil
}

// isClusterNode reports whether a client for one server has reached a node of a Cluster.
func isClusterNode(ctx context.Context, client goredis.UniversalClient) bool {
	single, ok := client.(*goredis.Client)
	return ok && single.InfoMap(ctx, "cluster").Item("Cluster", "cluster_enabled") == "1"
}

// debugLog keeps go-redis's remarks out of standard error. What matters also comes back as an error.
type debugLog struct{}

func (debugLog) Printf(ctx context.Context, format string, args ...any) {
	slog.DebugContext(ctx, "go-redis", "said", fmt.Sprintf(format, args...))
}
