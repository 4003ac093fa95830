// Bench measures Daymarch beside the alternatives, in one run, on a Redis and
// fake platforms of its own. It needs Linux, and redis-server on the path.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime/pprof"
	"syscall"
	"time"
)

// scale is how much work a comparison does.
type scale struct {
	rounds int
	// campaigns is how many fall due at once. They are copied from the days that this many parties play.
	campaigns, parties int
	// window is how long deliveries, and taps on an idle bot, are measured in each round.
	window time.Duration
	// idleWindow is how long an idle server's calls are counted.
	idleWindow time.Duration
}

var (
	fullScale = scale{rounds: 5, campaigns: 20_000, parties: 24, window: 10 * time.Second,
		idleWindow: 30 * time.Second}
	quickScale = scale{rounds: 3, campaigns: 2_500, parties: 8, window: 2 * time.Second, idleWindow: 12 * time.Second}
)

var (
	quick   = flag.Bool("quick", false, "compare with fewer campaigns and rounds, in about a minute")
	asJSON  = flag.Bool("json", false, "end the comparison with its figures as one line of JSON")
	wide    = flag.Bool("wide", false, "in place of the comparison, time every command and see how costs grow")
	profile = flag.String("profile", "",
		"write a CPU profile to this `file`, with the label heat on each side of a burst")
)

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	if *wide {
		return runWide(ctx)
	}
	size := fullScale
	if *quick {
		size = quickScale
	}
	c, err := compare(ctx, size)
	if err != nil {
		return err
	}
	c.print()
	if *asJSON {
		return c.printJSON()
	}
	return nil
}
