package scheduler

import (
	"bytes"
	"errors"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/chat"
)

var fullState = queueState{
	Sent: []sentMessage{{Name: "day/1", Ref: "7", EarlierParts: 1}},
	Head: progress{Seq: 3, Part: 2, Rejected: true, SendAlone: true, Failures: 4, Parks: 5},
}

// storedStates is fullState in each format. Never edit an entry: raise queueStateFormat,
// write a migration, and add an entry.
var storedStates = map[int]string{
	1: `{"names":[{"n":"day/1","r":"7","e":1}],` +
		`"head":{"seq":3,"part":2,"spoilt":true,"alone":true,"failures":4,"parks":5}}`,
	2: `{"format":2,"names":[{"n":"day/1","r":"7","e":1}],` +
		`"head":{"seq":3,"part":2,"rejected":true,"alone":true,"failures":4,"parks":5}}`,
}

func TestTheStoredShapeOfAQueueStateChangesOnlyWithItsFormat(t *testing.T) {
	state := fullState
	state.Format = queueStateFormat
	if unset := storetest.UnsetFields(reflect.ValueOf(state)); len(unset) > 0 {
		t.Errorf("fullState does not set %v", unset)
	}
	if got := string(state.encode()); got != storedStates[queueStateFormat] {
		t.Errorf("format %d is now written as %s", queueStateFormat, got)
	}
}

func TestAQueueStateOfEachFormatIsRead(t *testing.T) {
	for format := 1; format <= queueStateFormat; format++ {
		got, err := decodeQueueState([]byte(storedStates[format]), 3)
		got.Format = 0
		if diff := cmp.Diff(fullState, got); diff != "" || err != nil {
			t.Errorf("format %d: %v\n%s", format, err, diff)
		}
	}
}

func FuzzQueueState(f *testing.F) {
	f.Add([]byte(storedStates[1]))
	f.Add([]byte(`{"head":{"seq":3,"part":-1}}`))
	f.Fuzz(func(t *testing.T, stored []byte) {
		state, err := decodeQueueState(stored, 3)
		if errors.Is(err, chat.ErrNewerFormat) {
			return
		}
		if err != nil || state.Head.Seq != 3 || state.Head.Part < 0 {
			t.Fatalf("read %+v, %v", state, err)
		}
		clean := state.encode()
		if again, _ := decodeQueueState(clean, 3); !bytes.Equal(clean, again.encode()) {
			t.Fatalf("%s came back as %s", clean, again.encode())
		}
	})
}
