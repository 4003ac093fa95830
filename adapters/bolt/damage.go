package bolt

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"go.etcd.io/bbolt"

	"github.com/daymarch/daymarch/core/store"
)

// ErrDamaged means that part of the data file cannot be read. It is also a [store.ErrDamaged].
var ErrDamaged error = fileDamageError{}

type fileDamageError struct{}

func (fileDamageError) Error() string { return "the data file is damaged" }

func (fileDamageError) Unwrap() error { return store.ErrDamaged }

// damaged wraps [ErrDamaged] with its cause and its remedy.
func damaged(cause any) error {
	if _, fault := cause.(runtime.Error); fault {
		cause = "a page is missing or garbled"
	}
	return fmt.Errorf("%w (%v): move it aside, and run daymarch restore with your latest backup", ErrDamaged, cause)
}

// recoverDamage runs work that reads the file's pages. bbolt panics at a page that is not what
// it expects, and faults at one that the disk cannot give. Both become [ErrDamaged].
func recoverDamage(work func() error) (err error) {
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
	return recoverDamage(func() error { return db.View(read) })
}

// update is bbolt's Update, with an error for damage.
func update(db *bbolt.DB, write func(*bbolt.Tx) error) error {
	var begun *bbolt.Tx
	err := recoverDamage(func() error {
		return db.Update(func(tx *bbolt.Tx) error {
			begun = tx
			return recoverDamage(func() error { return write(tx) })
		})
	})
	// After a panic bbolt rereads its list of free pages. If that is damaged too, it keeps the write lock.
	if begun != nil && begun.DB() != nil {
		_ = begun.Rollback()
	}
	return err
}
