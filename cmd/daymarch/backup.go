package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/store"
)

type backupCommand struct {
	File string `arg:"" help:"The backup to write. An earlier backup there is replaced, once the new one is whole."`

	Store storeSettings `embed:"" group:"Store"`
}

func (c *backupCommand) Run(ctx context.Context, sys *system) (err error) {
	if c.File == "-" {
		return errors.New("a backup is written to a file and not to standard output: give it a name")
	}
	if !replaceable(c.File) {
		return fmt.Errorf("%s exists and is not a backup, so it is left alone: choose another name", c.File)
	}
	db, err := c.Store.openExisting(ctx)
	if err != nil {
		return asInterruption(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	copied := &progress{sys: sys, verb: "Copied"}
	err = writeAtomically(c.File, func(w io.Writer) error {
		return writeBackup(w, sys.now(), func(write func(backupEntry) error) error {
			err := dump(ctx, db, func(e backupEntry) error {
				copied.count(e)
				return write(e)
			})
			// An empty store is more likely the wrong one than one whose campaigns have all ended.
			earlier, statErr := os.Stat(c.File)
			if err == nil && copied.done == 0 && statErr == nil && earlier.Size() > 0 {
				return fmt.Errorf("%s holds no campaign, so %s is left alone: check the store, or choose another name",
					c.Store.describe(), c.File)
			}
			return err
		})
	})
	if err != nil {
		return fmt.Errorf("no backup was written: %w", asInterruption(err))
	}
	fmt.Fprintf(sys.stdout, "Copied %s from %s to %s.\n", countCampaigns(copied.done), c.Store.describe(), c.File)
	return nil
}

// replaceable reports whether a path is free, empty or a backup, so that a mistyped name destroys no other file.
func replaceable(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return err != nil || info.Mode().IsRegular()
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	_, err = openBackup(file)
	return !errors.Is(err, errNotBackup)
}

// dump visits the entries of every namespace, each as it stood at one instant.
//
// The order matters while serve runs. An input is copied only if its effect will
// be, and a record only before the messages that it has sent.
func dump(ctx context.Context, db store.Database, visit func(backupEntry) error) error {
	names, err := db.Namespaces(ctx)
	if err != nil {
		return err
	}
	for _, name := range names {
		if strings.HasPrefix(name, trialPrefix) {
			continue
		}
		d := dumper{namespace: name, from: db.Namespace(name), visit: visit}
		for _, part := range []func(context.Context) error{d.inputs, d.records, d.queues} {
			if err := part(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// dumper visits the entries of one namespace.
type dumper struct {
	namespace string
	from      store.Store
	visit     func(backupEntry) error
}

const inputsPerEntry = 1000

func (d dumper) inputs(ctx context.Context) error {
	seen, err := d.from.Inputs(ctx)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(seen, inputsPerEntry) {
		if err := d.visit(entryOfInputs(d.namespace, some)); err != nil {
			return err
		}
	}
	return nil
}

func (d dumper) records(ctx context.Context) error {
	ids, err := d.from.IDs(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		snapshot, err := d.from.Dump(ctx, id)
		if err == nil && snapshot.Version > 0 { // it may have ended since the list was made
			err = d.visit(entryOf(d.namespace, snapshot))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d dumper) queues(ctx context.Context) error {
	names, err := d.from.Queues(ctx)
	if err != nil {
		return err
	}
	for _, to := range names {
		queue, err := d.from.DumpQueue(ctx, to)
		if err == nil && len(queue.Messages)+len(queue.State) > 0 {
			err = d.visit(entryOfQueue(d.namespace, queue))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writeAtomically leaves at path either what was there or the whole new file, which only its owner can read.
func writeAtomically(path string, write func(io.Writer) error) error {
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	if err := errors.Join(write(temp), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
