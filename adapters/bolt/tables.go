package bolt

import (
	"bytes"
	"context"
	"encoding/binary"
	"iter"

	"go.etcd.io/bbolt"
)

// A table is one of a namespace's buckets.
type table string

// The tables. In the keys, a text in brackets is written by [under].
const (
	records  table = "records"  // (id) → version, due time, state
	parts    table = "parts"    // (id) name → data
	links    table = "links"    // (key) id
	linked   table = "linked"   // (id) key → whether it is owned
	agenda   table = "agenda"   // due time, id
	inputs   table = "inputs"   // input → when it is forgotten
	expiries table = "expiries" // when it is forgotten, input
	letters  table = "letters"  // (to) sequence number → packed letter
	boxes    table = "boxes"    // (to) → box
	routine  table = "routine"  // sequence number of a ready queue's head → to
	urgent   table = "urgent"   // the same, for a queue with an urgent letter
)

// tables is one namespace within one transaction. It keeps the first error of
// any write or read, so that a run of them needs one check. What is on a damaged page reads as missing.
type tables struct {
	root *bbolt.Bucket // nil when reading a namespace that does not exist
	err  error
}

func (n *namespace) read(ctx context.Context, look func(*tables)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return view(n.file.db, func(tx *bbolt.Tx) error {
		t := &tables{root: tx.Bucket(n.bucket)}
		look(t)
		return t.err
	})
}

// change prepares a write. Edit may return a refusal before it writes anything:
// that goes to refusal, and does not disturb the changes grouped with it.
func (n *namespace) change(ctx context.Context, refusal *error, edit func(*tables) error) *change {
	return &change{apply: func(tx *bbolt.Tx) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		root, err := tx.CreateBucketIfNotExists(n.bucket)
		if err != nil {
			return err
		}
		t := &tables{root: root}
		*refusal = edit(t)
		return t.err
	}}
}

func (n *namespace) write(ctx context.Context, edit func(*tables) error) (refusal error) {
	c := n.change(ctx, &refusal, edit)
	if n.file.writer.write(c); c.err != nil {
		return c.err
	}
	return refusal
}

func (t *tables) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *tables) bucket(name table) *bbolt.Bucket {
	if t.root == nil {
		return nil
	}
	return t.root.Bucket([]byte(name))
}

// get returns memory that is valid only within the transaction.
func (t *tables) get(name table, key []byte) []byte {
	defer t.noteDamage()
	if b := t.bucket(name); b != nil {
		return b.Get(key)
	}
	return nil
}

func (t *tables) put(name table, key, value []byte) {
	b, err := t.root.CreateBucketIfNotExists([]byte(name))
	if err == nil {
		err = b.Put(key, value)
	}
	t.fail(err)
}

func (t *tables) delete(name table, key []byte) {
	if b := t.bucket(name); b != nil {
		t.fail(b.Delete(key))
	}
}

// scan yields, in order, the entries whose keys have a prefix, with it cut off.
// The table must not be written meanwhile.
func (t *tables) scan(name table, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(rest, value []byte) bool) {
		c, k, v := t.seek(name, prefix)
		for k != nil && bytes.HasPrefix(k, prefix) && yield(k[len(prefix):], v) {
			k, v = t.next(c)
		}
	}
}

func (t *tables) seek(name table, prefix []byte) (c *bbolt.Cursor, key, value []byte) {
	defer t.noteDamage()
	if b := t.bucket(name); b != nil {
		c = b.Cursor()
		key, value = c.Seek(prefix)
	}
	return c, key, value
}

func (t *tables) next(c *bbolt.Cursor) (key, value []byte) {
	defer t.noteDamage()
	return c.Next()
}

// noteDamage is deferred by a read, and keeps bbolt's panic as the transaction's error.
func (t *tables) noteDamage() {
	if cause := recover(); cause != nil {
		t.fail(damaged(cause))
	}
}

// names lists the rest of each key that has a prefix.
func (t *tables) names(name table, prefix []byte) (rests []string) {
	for rest := range t.scan(name, prefix) {
		rests = append(rests, string(rest))
	}
	return rests
}

// lengthSize is the size of the length with which [under] begins a key.
const lengthSize = 4

// under is a key within a group. The group's length comes first, so that no
// group's keys run into another's, whatever they hold.
func under[G ~string](group G, rest string) []byte {
	key := make([]byte, 0, lengthSize+len(group)+len(rest))
	key = binary.BigEndian.AppendUint32(key, uint32(len(group)))
	return append(append(key, group...), rest...)
}

// numberSize is the size of what [number] writes.
const numberSize = 8

// number writes n so that keys sort as the numbers do, negative ones first.
func number(n int64) []byte {
	return binary.BigEndian.AppendUint64(nil, uint64(n)^1<<63)
}

func readNumber(b []byte) int64 {
	return int64(binary.BigEndian.Uint64(b) ^ 1<<63)
}
