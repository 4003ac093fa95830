package store_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/daymarch/daymarch/core/store"
)

func FuzzUnpack(f *testing.F) {
	f.Add("ballot", []byte("body"), true, false, int64(1e12))
	f.Add("", []byte("\x03 any time \xff\xff\xff\xff"), false, true, int64(-1))
	f.Fuzz(func(t *testing.T, name string, body []byte, edit, urgent bool, at int64) {
		if damaged := store.Unpack("x", body); damaged.To != "x" {
			t.Errorf("a damaged message lost its queue: %+v", damaged)
		}
		message := store.OutboxMessage{To: "x", Name: name, Edit: edit, Urgent: urgent, Body: body}
		want := store.QueuedMessage{OutboxMessage: message, At: time.UnixMilli(at)}
		if diff := cmp.Diff(want, store.Unpack("x", want.Pack(nil)), cmpopts.EquateEmpty()); diff != "" {
			t.Error(diff)
		}
	})
}
