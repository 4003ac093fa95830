package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const progressEvery = 2 * time.Second

// progress counts campaigns through a job, and says so now and then if the job is long.
type progress struct {
	sys *system
	// verb is what has been done to them, such as "Copied".
	verb        string
	done        int
	lastPrinted time.Time
}

func (p *progress) count(e backupEntry) {
	p.done += e.campaigns()
	if now := p.sys.now(); p.lastPrinted.IsZero() {
		p.lastPrinted = now
	} else if now.Sub(p.lastPrinted) >= progressEvery {
		fmt.Fprintf(p.sys.stderr, "%s %s so far.\n", p.verb, countCampaigns(p.done))
		p.lastPrinted = now
	}
}

func countCampaigns(n int) string {
	if n == 1 {
		return "1 campaign"
	}
	return fmt.Sprintf("%d campaigns", n)
}

// asInterruption turns a cancelled context into a failure. For serve and play it is the usual end, and no failure.
func asInterruption(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}
