package main

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// parallel runs n jobs on the given number of goroutines.
func parallel(goroutines, n int, job func(goroutine, i int) error) error {
	var group errgroup.Group
	var next atomic.Int64
	for g := range goroutines {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := job(g, i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// background starts run, and returns a function that stops it and waits for it.
func background(ctx context.Context, run func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		run(ctx)
	}()
	return func() {
		cancel()
		<-done
	}
}
