package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/adapters/redis"
)

// redisServer is a redis-server that syncs every write.
type redisServer struct {
	url string
	// db is the product's connection, and client is the alternatives'.
	db     *redis.Database
	client *goredis.Client
}

// withRedis runs work on a new server, so that no run inherits another's memory or log.
func withRedis(ctx context.Context, work func(*redisServer) error) error {
	return withFolder(func(folder string) error {
		addr, err := freeAddress()
		if err != nil {
			return err
		}
		host, port, _ := net.SplitHostPort(addr)
		process := exec.Command("redis-server", "--bind", host, "--port", port, "--dir", folder,
			"--save", "", "--appendonly", "yes", "--appendfsync", "always", "--auto-aof-rewrite-percentage", "0")
		if err := process.Start(); err != nil {
			return err
		}
		defer kill(process)
		if err := await(ctx, "Redis to listen", func() bool { return listens(addr) }); err != nil {
			return err
		}
		// The pool is so large that no alternative ever waits for a connection.
		s := &redisServer{
			url: "redis://" + addr, client: goredis.NewClient(&goredis.Options{Addr: addr, PoolSize: 1024}),
		}
		defer func() { _ = s.client.Close() }()
		if s.info(ctx, "server", "process_id") != float64(process.Process.Pid) {
			return fmt.Errorf("another program took %s first", addr)
		}
		s.db, err = redis.Open(ctx, s.url)
		if err != nil {
			return err
		}
		return errors.Join(work(s), s.db.Close())
	})
}

func (s *redisServer) info(ctx context.Context, section, name string) float64 {
	for _, items := range s.client.InfoMap(ctx, section).Val() {
		value, _ := strconv.ParseFloat(items[name], 64)
		return value
	}
	return 0
}

func (s *redisServer) cpu(ctx context.Context) time.Duration {
	return time.Duration((s.info(ctx, "cpu", "used_cpu_sys") +
		s.info(ctx, "cpu", "used_cpu_user")) * float64(time.Second))
}

// countCalls counts the commands that clients send within a time. Those that a script makes inside Redis are not calls.
func (s *redisServer) countCalls(window time.Duration) (calls int, err error) {
	conn, err := net.Dial("tcp", s.client.Options().Addr)
	if err != nil {
		return 0, err
	}
	defer func() { _ = conn.Close() }()
	_, err = io.WriteString(conn, "MONITOR\r\n")
	if err := errors.Join(err, conn.SetDeadline(time.Now().Add(window))); err != nil {
		return 0, err
	}
	log, _ := io.ReadAll(conn) // it ends at the deadline
	calls = strings.Count(string(log), " [0 127.0.0.1:")
	if calls == 0 {
		return 0, errors.New("the work was not done: Redis heard nothing from serve")
	}
	return calls, nil
}

func withFolder(work func(folder string) error) error {
	folder, err := os.MkdirTemp("", "daymarch-bench-")
	if err != nil {
		return err
	}
	return errors.Join(work(folder), os.RemoveAll(folder))
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func listens(addr string) bool {
	conn, err := net.Dial("tcp", addr)
	return err == nil && conn.Close() == nil
}

func kill(process *exec.Cmd) {
	_ = process.Process.Kill()
	_ = process.Wait()
}

// waitLimit is the longest that anything is waited for.
const waitLimit = 2 * time.Minute

func await(ctx context.Context, what string, ready func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	for ; !ready(); time.Sleep(time.Millisecond) {
		if ctx.Err() != nil {
			return fmt.Errorf("waiting for %s: %w", what, ctx.Err())
		}
	}
	return nil
}
