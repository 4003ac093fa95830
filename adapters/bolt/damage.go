package bolt

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

// ErrDamaged means that part of the data file cannot be read.
var ErrDamaged = errors.New("the data file is damaged")

// damaged wraps [ErrDamaged] with its cause and its remedy.
func damaged(cause any) error {
	if _, fault := cause.(runtime.Error); fault {
		cause = "a page is missing or garbled"
	}
	return fmt.Errorf("%w (%v): move it aside, and run daymarch restore with your latest backup", ErrDamaged, cause)
}

// guard runs work that reads the file's pages. bbolt panics at a page that is not what
// it expects, and faults at one that the disk cannot give. Both become [ErrDamaged].
func guard(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(cause)
		}
	}()
	return work()
}

// view is bbolt's View, with an error for damage.
func view(db *bbolt.DB, read func(*bbolt.Tx) error) error {
	return guard(func() error { return db.View(read) })
}

// update is bbolt's Update, with an error for damage.
func update(db *bbolt.DB, write func(*bbolt.Tx) error) error {
	var begun *bbolt.Tx
	err := guard(func() error {
		return db.Update(func(tx *bbolt.Tx) error {
			begun = tx
			return guard(func() error { return write(tx) })
		})
	})
	// After a panic bbolt rereads its list of free pages. If that is damaged too, it keeps the write lock.
	if begun != nil && begun.DB() != nil {
		_ = begun.Rollback()
	}
	return err
}
