//go:build unix

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
)

// asReplica, in the environment, has the test binary run serve in place of its tests.
const asReplica = "DAYMARCH_TEST_REPLICA"

func init() {
	if os.Getenv(asReplica) != "" {
		os.Exit(serveAsReplica())
	}
}

// serveAsReplica reads from standard input how far the game's clock is ahead of
// the real one, anew on each line. It prints its resource use on SIGUSR1.
func serveAsReplica() int {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	var ahead atomic.Int64
	setClock := func() {
		var d int64
		if _, err := fmt.Scanln(&d); err != nil {
			os.Exit(1) // the test has gone
		}
		ahead.Store(d)
	}
	setClock()
	go func() {
		for {
			setClock()
		}
	}()
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGUSR1)
	go func() {
		for range asked {
			runtime.GC()
			runtime.GC() // the second empties the pools
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			fmt.Fprintf(os.Stderr, resourceUseLine+"\n", memory.HeapAlloc, runtime.NumGoroutine())
		}
	}()
	return run(ctx, []string{"serve"}, &system{
		getenv: os.Getenv, stdout: os.Stdout, stderr: os.Stderr, speed: 1000, backlogWait: 200 * time.Millisecond,
		now: func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) },
	})
}

const resourceUseLine = "heap=%d goroutines=%d"

// resourceUse is a process's live heap and goroutines.
type resourceUse struct{ heap, goroutines int }

// replica is a serve process, which is started again whenever it dies.
type replica struct {
	env          []string
	monitor      *logMonitor
	resourceUses chan resourceUse
	frozen       atomic.Bool
	running      sync.WaitGroup

	mu      sync.Mutex
	wanted  bool
	ahead   time.Duration
	process *os.Process
	clock   io.Writer
}

func (r *replica) start() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wanted = true
	r.running.Go(func() {
		for r.runOnce() {
			time.Sleep(100 * time.Millisecond)
		}
	})
}

// runOnce runs one process to its end, and reports whether another may be wanted.
func (r *replica) runOnce() bool {
	serve, log, err := r.spawn()
	if serve == nil {
		r.monitor.crashed(err)
		return false
	}
	var last string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		last = lines.Text()
		var w resourceUse
		if _, err := fmt.Sscanf(last, resourceUseLine, &w.heap, &w.goroutines); err == nil {
			r.resourceUses <- w
		}
		r.monitor.readLine(r, last)
	}
	// A process may be ended by the test, or refuse to start without its Redis.
	if err := serve.Wait(); serve.ProcessState.ExitCode() > 0 && !strings.Contains(last, "cannot use Redis") {
		r.monitor.crashed(fmt.Errorf("%w: %s", err, last))
	}
	return true
}

func (r *replica) spawn() (*exec.Cmd, io.Reader, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.wanted {
		return nil, nil, nil
	}
	self, err := os.Executable()
	serve := exec.Command(self)
	serve.Env = r.env
	redistest.DieWithParent(serve)
	clock, inErr := serve.StdinPipe()
	log, outErr := serve.StderrPipe()
	if err := errors.Join(err, inErr, outErr, serve.Start()); err != nil {
		return nil, nil, err
	}
	r.process, r.clock = serve.Process, clock
	fmt.Fprintln(clock, int64(r.ahead))
	return serve, log, nil
}

func (r *replica) setClock(ahead time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ahead = ahead
	if r.clock != nil {
		fmt.Fprintln(r.clock, int64(ahead))
	}
}

// signal reports whether there was a process to take the signal.
func (r *replica) signal(s syscall.Signal) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.process != nil && r.process.Signal(s) == nil
}

// stop ends the process for good, and waits until it has gone.
func (r *replica) stop(s syscall.Signal) {
	r.mu.Lock()
	r.wanted = false
	r.mu.Unlock()
	r.signal(s)
	r.running.Wait()
}

// The leases under which one replica receives for all.
const (
	pollLease = iota
	gatewayLease
)

// leaseLines are what a replica logs once it receives under each lease.
var leaseLines = [...]string{pollLease: "polling for messages", gatewayLease: "listening on the gateway"}

type leaseHistory struct {
	// holder is the latest to have taken the lease, and killedAt is when it was killed.
	holder    *replica
	killedAt  time.Time
	handovers []time.Duration
}

// logMonitor reads the replicas' logs.
type logMonitor struct {
	mu     sync.Mutex
	leases [len(leaseLines)]leaseHistory
	// alarms are the errors that no fault explains, and recent is the end of the logs.
	alarms, recent []string
}

func (w *logMonitor) readLine(r *replica, line string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.recent = append(w.recent[max(0, len(w.recent)-40):], line)
	for _, alarm := range []string{
		"panic", "DATA RACE", "set aside", "cannot be read", "dropping a", "skipping an update",
	} {
		if strings.Contains(line, alarm) {
			w.alarms = append(w.alarms, line)
		}
	}
	for i, taken := range leaseLines {
		if lease := &w.leases[i]; strings.Contains(line, taken) {
			if !lease.killedAt.IsZero() {
				lease.handovers = append(lease.handovers, time.Since(lease.killedAt))
			}
			lease.holder, lease.killedAt = r, time.Time{}
		}
	}
}

func (w *logMonitor) crashed(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if err != nil {
		w.alarms = append(w.alarms, "a replica failed: "+err.Error())
	}
}

func (w *logMonitor) killed(r *replica) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range w.leases {
		if lease := &w.leases[i]; lease.holder == r {
			lease.holder, lease.killedAt = nil, time.Now()
		}
	}
}

func (w *logMonitor) holder(lease int) *replica {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.leases[lease].holder
}
