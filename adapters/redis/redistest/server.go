// Package redistest starts real Redis servers on loopback, for tests.
package redistest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/alicebob/miniredis/v2"
	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/adapters/storetest"
)

// Server is a redis-server or redis-sentinel process that ends with its test.
type Server struct {
	// Addr is its host and port.
	Addr string

	t       testing.TB
	program string
	dir     string
	process *exec.Cmd
	exited  chan struct{}
}

// URL starts a Redis for a test that needs no more than its URL. Where none is
// installed it is miniredis, but never in CI.
func URL(t testing.TB) string {
	t.Helper()
	if installed(t, "redis-server") {
		return Start(t).URL()
	}
	mini := miniredis.RunT(t)
	go func() { // its keys expire only when it is told that time has passed
		const tick = 10 * time.Millisecond
		for ; t.Context().Err() == nil; time.Sleep(tick) {
			mini.FastForward(tick)
		}
	}()
	return "redis://" + mini.Addr()
}

// Start starts a redis-server that syncs every write, with any further lines of
// configuration. Where none is installed it skips the test, or in CI fails it.
func Start(t testing.TB, config ...string) *Server {
	t.Helper()
	return start(t, "redis-server", func(port string) []string { return append(durable("port "+port), config...) })
}

func durable(config ...string) []string {
	return append(config, `save ""`, "appendonly yes", "appendfsync always")
}

func installed(t testing.TB, program string) bool {
	t.Helper()
	_, err := exec.LookPath(program)
	if err != nil && program == "redis-server" && os.Getenv("CI") == "true" {
		t.Fatal("CI needs a real redis-server")
	}
	return err == nil
}

// start tries a few times, since another test may take a free port first.
func start(t testing.TB, program string, config func(port string) []string) *Server {
	t.Helper()
	if !installed(t, program) {
		t.Skipf("%s is not installed", program)
	}
	s := &Server{t: t, program: program, dir: t.TempDir()}
	t.Cleanup(s.Kill)
	var err error
	for range 3 {
		port := freePort(t)
		s.Addr = "127.0.0.1:" + port
		lines := append([]string{"bind 127.0.0.1", "logfile log"}, config(port)...)
		check(t, os.WriteFile(filepath.Join(s.dir, "redis.conf"), []byte(strings.Join(lines, "\n")+"\n"), 0o600))
		err = s.launch()
		if err == nil {
			return s
		}
	}
	t.Fatal(err)
	return nil
}

// launch waits until the process logs that it is ready, since another program may be answering on the port.
func (s *Server) launch() (err error) {
	logFile := filepath.Join(s.dir, "log")
	check(s.t, os.WriteFile(logFile, nil, 0o600))
	process, exited := exec.Command(s.program, filepath.Join(s.dir, "redis.conf")), make(chan struct{})
	process.Dir = s.dir
	DieWithParent(process)
	check(s.t, process.Start())
	s.process, s.exited = process, exited
	go func() {
		_ = process.Wait()
		close(exited)
	}()
	storetest.Eventually(s.t, s.program+" to start", func() bool {
		log, _ := os.ReadFile(logFile)
		select {
		case <-exited:
			err = fmt.Errorf("%s stopped:\n%s", s.program, log)
			return true
		default:
			return strings.Contains(string(log), "Ready to accept") || strings.Contains(string(log), "+monitor")
		}
	})
	return err
}

// URL is how to reach the server.
func (s *Server) URL() string { return "redis://" + s.Addr }

// Client returns a connection of the test's own, for inspecting the server or causing faults.
func (s *Server) Client() *goredis.Client {
	client := goredis.NewClient(&goredis.Options{Addr: s.Addr})
	s.t.Cleanup(func() { _ = client.Close() })
	return client
}

// Kill ends the process with no chance to save, and waits until it has gone.
func (s *Server) Kill() {
	if s.process != nil {
		if err := s.process.Process.Kill(); !errors.Is(err, os.ErrProcessDone) {
			check(s.t, err)
		}
		<-s.exited
	}
}

// Restart kills the process if it is running, and starts another on the same port and files.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	storetest.Eventually(s.t, "the port to be free again", func() bool { return s.launch() == nil })
}

func freePort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
