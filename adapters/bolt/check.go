package bolt

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"os"

	"go.etcd.io/bbolt"

	"github.com/daymarch/daymarch/core/chat"
)

// Check implements [store.Database]. It reads every page that is in use.
func (f *File) Check(ctx context.Context) []chat.Finding {
	finding := chat.Finding{Subject: "Data file " + f.db.Path()}
	if err := view(f.db, func(tx *bbolt.Tx) error { return verify(ctx, tx) }); err != nil {
		finding.Problem = fmt.Sprintf("It cannot be read in full, because %v.", err)
	} else if f.throwaway {
		finding.Problem = "It is temporary, so nothing is kept."
		finding.Remedy = "Name a data file or a Redis."
		finding.Advice = true
	}
	return []chat.Finding{finding}
}

// verify must not run beside a write. It reads the pages itself before bbolt
// checks them, since bbolt does that on a goroutine where a fault would be fatal.
func verify(ctx context.Context, tx *bbolt.Tx) error {
	if info, err := os.Stat(tx.DB().Path()); err == nil && info.Size() < tx.Size() {
		return damaged("it is cut short")
	}
	err := readBucket(ctx, tx.Cursor().Bucket())
	if err != nil {
		return err
	}
	for fault := range tx.Check() {
		if err == nil {
			err = damaged(fault)
		}
	}
	return err
}

// readBucket reads every byte of a bucket's keys and values, and looks up each key.
func readBucket(ctx context.Context, b *bbolt.Bucket) error {
	return b.ForEach(func(key, value []byte) error {
		if inner := b.Bucket(key); inner != nil {
			return readBucket(ctx, inner)
		}
		if crc32.ChecksumIEEE(b.Get(key)) != crc32.ChecksumIEEE(value) {
			return damaged("its keys are out of order")
		}
		return ctx.Err()
	})
}

// probeBucket holds the one value that probes write. It is no namespace.
var probeBucket = []byte("probe")

// Probe implements [store.Database]. The write is synced.
func (f *File) Probe(context.Context, string) error {
	value := []byte(rand.Text())
	write := &change{apply: func(tx *bbolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists(probeBucket)
		if err == nil {
			err = b.Put(probeBucket, value)
		}
		if err == nil && !bytes.Equal(b.Get(probeBucket), value) {
			err = errors.New("what was written does not read back")
		}
		return err
	}}
	f.writer.write(write)
	return write.err
}
