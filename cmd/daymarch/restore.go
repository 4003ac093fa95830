package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/daymarch/daymarch/core/store"
)

type restoreCommand struct {
	File      string        `arg:"" help:"The backup to read."`
	Overwrite bool          `help:"Put campaigns that the store already has back as they were in the backup."`
	Store     storeSettings `embed:"" group:"Store"`
}

// restoresAtOnce lets records share the store's syncs.
const restoresAtOnce = 16

func (c *restoreCommand) Run(ctx context.Context, sys *system) (err error) {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	checked, plans := &progress{sys: sys, verb: "Checked"}, outboxPlans{}
	err = rereadBackup(file, func(e backupEntry) error {
		checked.count(e)
		plans.of(e.Namespace).scan(e)
		return ctx.Err()
	})
	if err != nil {
		return fmt.Errorf("nothing was restored from %s: %w", c.File, asInterruption(err))
	}
	db, err := c.Store.open(ctx)
	if err != nil {
		return asInterruption(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	outcome := &restoreOutcome{restored: progress{sys: sys, verb: "Restored"}}
	// Queues go first, so that a store which has a campaign also has its messages, even after an interruption.
	messages, err := c.restoreQueues(ctx, file, db, plans)
	if err == nil {
		err = c.restoreRecords(ctx, file, db, outcome)
	}
	if err == nil {
		err = plans.reopen(ctx, db, sys.now())
	}
	fmt.Fprintf(sys.stdout, "Restored %d of %s to %s.\n", outcome.restored.done, countCampaigns(checked.done),
		c.Store.describe())
	if messages > 0 {
		fmt.Fprintf(sys.stdout, "Waiting messages restored: %d.\n", messages)
	}
	if err != nil {
		return fmt.Errorf("%w. Run restore again for the rest", asInterruption(err))
	}
	return outcome.leftOut()
}

// restoreQueues returns the number of messages that it restored.
func (c *restoreCommand) restoreQueues(
	ctx context.Context, backup io.ReadSeeker, db store.Database, plans outboxPlans,
) (int64, error) {
	var messages atomic.Int64
	writes, ctx := errgroup.WithContext(ctx)
	writes.SetLimit(restoresAtOnce)
	err := rereadBackup(backup, func(e backupEntry) error {
		s, plan := db.Namespace(e.Namespace), plans.of(e.Namespace)
		if e.campaigns() > 0 {
			return plan.compare(ctx, s, e, c.Overwrite)
		}
		if e.Queue == nil {
			return nil
		}
		queue, err := plan.prepare(ctx, s, e.Queue.snapshot())
		if err != nil {
			return err
		}
		replaceState := plan.newer
		writes.Go(func() error {
			err := s.RestoreQueue(ctx, queue, replaceState)
			if err == nil {
				messages.Add(int64(len(queue.Messages)))
			}
			return err
		})
		return ctx.Err()
	})
	err = cmp.Or(writes.Wait(), err)
	return messages.Load(), err
}

func (c *restoreCommand) restoreRecords(
	ctx context.Context, backup io.ReadSeeker, db store.Database, outcome *restoreOutcome,
) error {
	writes, ctx := errgroup.WithContext(ctx)
	writes.SetLimit(restoresAtOnce)
	err := rereadBackup(backup, func(e backupEntry) error {
		s := db.Namespace(e.Namespace)
		if e.isRecord() {
			writes.Go(func() error { return outcome.add(e, s.Restore(ctx, e.snapshot(), c.Overwrite)) })
		} else if len(e.Inputs) > 0 {
			writes.Go(func() error { return restoreInputs(ctx, s, e.Inputs) })
		}
		return ctx.Err()
	})
	return cmp.Or(writes.Wait(), err)
}

func rereadBackup(backup io.ReadSeeker, visit func(backupEntry) error) error {
	if _, err := backup.Seek(0, io.SeekStart); err != nil {
		return fmt.Errorf("a backup is read more than once, so it must be a file and not a pipe: %w", err)
	}
	return readBackup(backup, visit)
}

// restoreOutcome is what has become of a backup's entries.
type restoreOutcome struct {
	mu       sync.Mutex
	restored progress
	existing int
	// occupied lists the chats that have since started another campaign.
	occupied []string
}

// add records how one entry fared, and returns its error if that should stop the rest.
func (r *restoreOutcome) add(e backupEntry, err error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err == nil:
		r.restored.count(e)
	case errors.Is(err, store.ErrExists):
		r.existing += e.campaigns()
	case errors.Is(err, store.ErrOwned):
		r.occupied = append(r.occupied, strings.Join(e.Owns, " ")+" of "+e.Namespace)
	default:
		return err
	}
	return nil
}

func (r *restoreOutcome) leftOut() (err error) {
	if r.existing > 0 {
		err = fmt.Errorf("left alone %s that the store already has: add --overwrite to go back to the backup's",
			countCampaigns(r.existing))
	}
	if len(r.occupied) > 0 {
		err = errors.Join(err, fmt.Errorf(
			"left out %s whose chat now has another (%s): end or purge that one, then restore again",
			countCampaigns(len(r.occupied)), strings.Join(r.occupied, ", ")))
	}
	return err
}
