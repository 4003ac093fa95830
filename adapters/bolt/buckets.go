package bolt

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"

	"go.etcd.io/bbolt"

	"github.com/daymarch/daymarch/core/store"
)

// bucketName names one of the buckets inside a namespace's own.
type bucketName string

// The buckets, with their keys and values. A text in brackets is the group of a [groupKey].
const (
	recordsBucket   bucketName = "records"  // (id) → version, due time, state
	partsBucket     bucketName = "parts"    // (id) name → data
	idsByLinkBucket bucketName = "links"    // (key) id
	linksByIDBucket bucketName = "linked"   // (id) key → whether it is owned
	dueBucket       bucketName = "agenda"   // due time, id
	inputsBucket    bucketName = "inputs"   // input → when it is forgotten
	expiriesBucket  bucketName = "expiries" // when it is forgotten, input
	messagesBucket  bucketName = "letters"  // (to) sequence number → packed message
	queuesBucket    bucketName = "boxes"    // (to) → queueMeta
	routineBucket   bucketName = "routine"  // sequence number of a ready queue's head → to
	urgentBucket    bucketName = "urgent"   // the same, for a queue with an urgent message
)

// namespaceTx is one namespace within one transaction. It keeps the first error of
// any write or read, so that a run of them needs one check. What is on a damaged page reads as missing.
type namespaceTx struct {
	root *bbolt.Bucket // nil when reading a namespace that does not exist
	err  error
}

func (n *namespace) read(ctx context.Context, read func(*namespaceTx)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return view(n.file.db, func(tx *bbolt.Tx) error {
		t := &namespaceTx{root: tx.Bucket(n.bucket)}
		read(t)
		return t.err
	})
}

// change prepares a write. The edit may return an error, such as a conflict, before it writes anything.
// That error is stored in refusal, and the changes that are batched with this one go ahead.
func (n *namespace) change(ctx context.Context, refusal *error, edit func(*namespaceTx) error) *change {
	return &change{apply: func(tx *bbolt.Tx) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		root, err := tx.CreateBucketIfNotExists(n.bucket)
		if err != nil {
			return err
		}
		t := &namespaceTx{root: root}
		*refusal = edit(t)
		return t.err
	}}
}

func (n *namespace) write(ctx context.Context, edit func(*namespaceTx) error) (refusal error) {
	c := n.change(ctx, &refusal, edit)
	n.file.writer.write(c)
	if c.err != nil {
		return c.err
	}
	return refusal
}

// fail keeps the first error. Nothing reaches the disk before the commit, so none of these is an outage.
func (t *namespaceTx) fail(err error) {
	if t.err != nil || err == nil {
		return
	}
	t.err = err
	if !errors.Is(err, store.ErrDamaged) {
		t.err = fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
}

func (t *namespaceTx) bucket(name bucketName) *bbolt.Bucket {
	if t.root == nil {
		return nil
	}
	return t.root.Bucket([]byte(name))
}

// get returns memory that is valid only within the transaction.
func (t *namespaceTx) get(name bucketName, key []byte) []byte {
	defer t.noteDamage()
	if b := t.bucket(name); b != nil {
		return b.Get(key)
	}
	return nil
}

func (t *namespaceTx) put(name bucketName, key, value []byte) {
	b, err := t.root.CreateBucketIfNotExists([]byte(name))
	if err == nil {
		err = b.Put(key, value)
	}
	t.fail(err)
}

func (t *namespaceTx) delete(name bucketName, key []byte) {
	if b := t.bucket(name); b != nil {
		t.fail(b.Delete(key))
	}
}

// scan yields, in order, the entries whose keys have a prefix, with it cut off.
// The bucket must not be written meanwhile.
func (t *namespaceTx) scan(name bucketName, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(rest, value []byte) bool) {
		c, k, v := t.seek(name, prefix)
		for k != nil && bytes.HasPrefix(k, prefix) && yield(k[len(prefix):], v) {
			k, v = t.next(c)
		}
	}
}

func (t *namespaceTx) seek(name bucketName, prefix []byte) (c *bbolt.Cursor, key, value []byte) {
	defer t.noteDamage()
	if b := t.bucket(name); b != nil {
		c = b.Cursor()
		key, value = c.Seek(prefix)
	}
	return c, key, value
}

func (t *namespaceTx) next(c *bbolt.Cursor) (key, value []byte) {
	defer t.noteDamage()
	return c.Next()
}

// noteDamage is deferred by a read, and keeps bbolt's panic as the transaction's error.
func (t *namespaceTx) noteDamage() {
	if cause := recover(); cause != nil {
		t.fail(damaged(cause))
	}
}

// names lists the rest of each key that has a prefix.
func (t *namespaceTx) names(name bucketName, prefix []byte) (suffixes []string) {
	for rest := range t.scan(name, prefix) {
		suffixes = append(suffixes, string(rest))
	}
	return suffixes
}

// lengthSize is the size of the length with which [groupKey] begins a key.
const lengthSize = 4

// groupKey is a key within a group. The group's length comes first, so that no
// group's keys run into another's, whatever they hold.
func groupKey[G ~string](group G, rest string) []byte {
	key := make([]byte, 0, lengthSize+len(group)+len(rest))
	key = binary.BigEndian.AppendUint32(key, uint32(len(group)))
	return append(append(key, group...), rest...)
}

// intSize is the size of what [sortableInt] writes.
const intSize = 8

// sortableInt writes n so that keys sort as the numbers do, negative ones first.
func sortableInt(n int64) []byte {
	return binary.BigEndian.AppendUint64(nil, uint64(n)^1<<63)
}

func readSortableInt(b []byte) int64 {
	return int64(binary.BigEndian.Uint64(b) ^ 1<<63)
}
