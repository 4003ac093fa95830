// Package bolt keeps the storage port in one bbolt file, for one process.
// Leases and rate limits live in memory, since they end with that process.
package bolt

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/daymarch/daymarch/core/store"
)

// ErrInUse means that another process has the file open.
var ErrInUse = errors.New("another daymarch is using it: stop that one first, or use Redis, which many can share")

// File is an open data file. It is a [store.Database].
type File struct {
	db        *bbolt.DB
	writer    *batchWriter
	throwaway bool

	mu         sync.Mutex
	namespaces map[string]*namespace
}

// Open opens a data file, making it and its folder if need be.
func Open(path string) (*File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the folder of the data file: %w", err)
	}
	return open(path, false)
}

// Throwaway opens a temporary file that is never synced, and that Close deletes.
func Throwaway() (*File, error) {
	temp, err := os.CreateTemp("", "daymarch-*.db")
	if err == nil {
		err = temp.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary data file: %w", err)
	}
	return open(temp.Name(), true)
}

func open(path string, throwaway bool) (*File, error) {
	var db *bbolt.DB
	err := recoverDamage(func() (err error) {
		db, err = bbolt.Open(path, 0o600, &bbolt.Options{
			Timeout:      time.Millisecond, // one try for the lock; 0 would wait for ever
			FreelistType: bbolt.FreelistMapType,
			NoSync:       throwaway,
			NoGrowSync:   throwaway,
		})
		return err
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		err = ErrInUse
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum):
		err = damaged(err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the data file %s: %w", path, err)
	}
	return &File{db: db, writer: newBatchWriter(db), throwaway: throwaway, namespaces: map[string]*namespace{}}, nil
}

// Close waits for any write under way, and unlocks the file.
func (f *File) Close() error {
	path := f.db.Path()
	err := f.db.Close()
	if f.throwaway && path != "" {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// namespacePrefix begins the name of a namespace's bucket.
const namespacePrefix = "namespace:"

// Namespace implements [store.Database].
func (f *File) Namespace(name string) store.Store { return f.namespace(name) }

func (f *File) namespace(name string) *namespace {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.namespaces[name] == nil {
		f.namespaces[name] = &namespace{
			file:        f,
			bucket:      []byte(namespacePrefix + name),
			Signals:     store.NewSignals(),
			rateLimiter: newRateLimiter(),
			claims:      map[store.ID]claim{},
			locks:       queueLocks{},
		}
	}
	return f.namespaces[name]
}

// Namespaces implements [store.Database].
func (f *File) Namespaces(context.Context) (names []string, err error) {
	err = view(f.db, func(tx *bbolt.Tx) error {
		return tx.ForEach(func(bucket []byte, _ *bbolt.Bucket) error {
			if name, ok := strings.CutPrefix(string(bucket), namespacePrefix); ok {
				names = append(names, name)
			}
			return nil
		})
	})
	return names, err
}

// Drop implements [store.Database].
func (f *File) Drop(_ context.Context, name string) error {
	n := f.namespace(name)
	err := update(f.db, func(tx *bbolt.Tx) error { return tx.DeleteBucket(n.bucket) })
	if err != nil && !errors.Is(err, bolterrors.ErrBucketNotFound) {
		return err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	clear(n.claims)
	clear(n.locks)
	n.index = nil
	return nil
}

// namespace is a [store.Store].
type namespace struct {
	file   *File
	bucket []byte
	store.Signals
	*rateLimiter

	mu     sync.Mutex
	claims map[store.ID]claim
	locks  queueLocks
	index  *readyIndex
}

// Hold implements [store.Leases]. The file is locked to one process, so no other lease is needed.
func (n *namespace) Hold(ctx context.Context, _ string, work func(context.Context) error) error {
	if err := work(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}
