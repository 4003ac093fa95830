package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"
)

// percentile returns the value that the given share of the values do not exceed.
func percentile[T cmp.Ordered](values []T, share float64) T {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1)+0.5)]
}

func median[T cmp.Ordered](values []T) T { return percentile(values, 0.5) }

// medianAndRange is the median of some rounds, with their range.
func medianAndRange(format string, rounds []float64) string {
	return fmt.Sprintf(format+" ("+format+" to "+format+")", median(rounds), slices.Min(rounds), slices.Max(rounds))
}

func millis(d time.Duration) float64 { return d.Seconds() * 1e3 }

func timed(work func() error) (time.Duration, error) {
	began := time.Now()
	err := work()
	return time.Since(began), err
}

// ownCPU is the processor time that this process has had.
func ownCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// heading begins a Markdown table, which can be pasted into the manual.
func heading(columns ...string) {
	fmt.Printf("\n| %s |\n|%s\n", strings.Join(columns, " | "), strings.Repeat(" --- |", len(columns)))
}

func row(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }

func progress(format string, values ...any) { fmt.Fprintf(os.Stderr, format+"\n", values...) }
