package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

const (
	idleCampaigns = 100_000
	idleFor       = 10 * time.Second
	// untilDue is about when a campaign that plays daily is next due.
	untilDue = 20 * time.Hour
)

// withProgram builds the real program, and runs work with its path.
func withProgram(ctx context.Context, work func(program string) error) error {
	return withFolder(func(folder string) error {
		progress("building daymarch")
		program := filepath.Join(folder, "daymarch")
		build := exec.CommandContext(ctx, "go", "build", "-C", "../..", "-o", program, "./cmd/daymarch")
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building daymarch, which needs this to be run in cmd/bench: %w: %s", err, output)
		}
		return work(program)
	})
}

func (tg fakeTelegram) environment(storeSetting string) []string {
	return []string{storeSetting, "TELEGRAM_TOKEN=" + telegramtest.Token, "TELEGRAM_API_URL=" + tg.URL}
}

// idleCalls is how many calls a second Redis gets from a serve that polls Telegram, and whose campaigns are not due.
func idleCalls(ctx context.Context, c *workload, window time.Duration) (rate float64, err error) {
	c.due = time.Now().Add(untilDue)
	measure := func(program string, s *redisServer, tg fakeTelegram) error {
		if err := c.insertInto(ctx, s.db.Namespace(tg.adapter.Namespace())); err != nil {
			return err
		}
		return withServe(ctx, program, tg.environment("REDIS_URL="+s.url), func(int, time.Duration) error {
			time.Sleep(time.Second)
			calls, err := s.countCalls(window)
			rate = float64(calls) / window.Seconds()
			return err
		})
	}
	err = withProgram(ctx, func(program string) error {
		return withRedis(ctx, func(s *redisServer) error {
			return withTelegram(ctx, telegramtest.Options{},
				func(tg fakeTelegram) error { return measure(program, s, tg) })
		})
	})
	return rate, err
}

// measureIdleServer runs the real program, with campaigns that are not due, and with none.
func measureIdleServer(ctx context.Context) error {
	return withProgram(ctx, func(program string) error {
		c, err := buildWorkload(ctx, idleCampaigns, 2)
		if err != nil {
			return err
		}
		c.due = time.Now().Add(untilDue)
		heading("idle `serve`", "store", "ready after, ms", "resident, MB", "of which not the file's, MB",
			"CPU, % of a core")
		for _, st := range storages {
			for _, n := range []int{idleCampaigns, 0} {
				measure := func(db openStore) error { return measureIdle(ctx, program, st.name, db, c.first(n)) }
				if err := st.with(ctx, measure); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func measureIdle(ctx context.Context, program, storage string, db openStore, c *workload) error {
	return withTelegram(ctx, telegramtest.Options{}, func(tg fakeTelegram) error {
		if err := c.insertInto(ctx, db.Namespace(tg.adapter.Namespace())); err != nil {
			return err
		}
		if strings.HasPrefix(db.setting, "DAYMARCH_DATA") { // a file has one user at a time
			if err := db.Close(); err != nil {
				return err
			}
		}
		env := tg.environment(db.setting)
		var starts []float64
		for range 5 {
			if err := withServe(ctx, program, env, func(_ int, took time.Duration) error {
				starts = append(starts, millis(took))
				return nil
			}); err != nil {
				return err
			}
		}
		return withServe(ctx, program, env, func(pid int, _ time.Duration) error {
			time.Sleep(time.Second)
			before := cpuOf(pid)
			time.Sleep(idleFor)
			row("%d campaigns | %s | %.0f | %.0f | %.0f | %.2f", len(c.records), storage, median(starts),
				memoryOf(pid, "VmRSS"), memoryOf(pid, "RssAnon"), 100*(cpuOf(pid)-before).Seconds()/idleFor.Seconds())
			if before == 0 || memoryOf(pid, "VmRSS") == 0 {
				return errors.New("serve stopped, or /proc does not show it")
			}
			return nil
		})
	})
}

// withServe runs work once serve says that it is ready, with how long that took.
func withServe(ctx context.Context, program string, env []string, work func(pid int, took time.Duration) error) error {
	addr, err := freeAddress()
	if err != nil {
		return err
	}
	process, began := exec.Command(program, "serve", "--listen", addr), time.Now()
	process.Env = env
	if err := process.Start(); err != nil {
		return err
	}
	defer kill(process)
	err = await(ctx, "serve to be ready", func() bool {
		response, err := http.Get("http://" + addr + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	if err != nil {
		return err
	}
	return work(process.Process.Pid, time.Since(began))
}

// cpuOf adds up the processor time of a process's threads.
func cpuOf(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var used time.Duration
		text, _ := os.ReadFile(thread)
		_, _ = fmt.Sscan(string(text), &used)
		total += used
	}
	return total
}

// memoryOf is a line of a process's status, in megabytes.
func memoryOf(pid int, line string) float64 {
	var kibibytes float64
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), line+":")
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}
