package chat_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/chat"
)

var fullMessage = chat.Message{
	Text: chat.Text{
		{Text: "Ann", Style: chat.Mention, User: "7"}, {Text: "<é>"}, {Text: "b", Style: chat.Bold},
		{Text: "i", Style: chat.Italic}, {Text: "c", Style: chat.Command}, {Text: "p", Style: chat.PrivateLink},
	},
	Buttons: [][]chat.Button{{{Label: "Yes", Data: "yes"}}},
	File:    &chat.File{Name: "map.png", Picture: true, Data: []byte{0xff, 0}},
	Delete:  "9",
	Receipt: "abc",
}

// The stored forms. Never edit one: raise the format, write a migration, and add another.
const (
	format1 = `{"text":[{"t":"Ann","s":4,"u":"7"},{"t":"\u003cé\u003e"},{"t":"b","s":1},{"t":"i","s":2},` +
		`{"t":"c","s":3},{"t":"p","s":5}],"buttons":[[{"l":"Yes","d":"yes"}]],` +
		`"file":{"name":"map.png","picture":true,"data":"/wA="},"delete":"9","receipt":"abc"}`
	format2 = `{"format":2,"text":[{"t":"Ann","s":"mention","u":"7","at":43200},{"t":"<é>"},{"t":"b","s":"bold"},` +
		`{"t":"i","s":"italic"},{"t":"c","s":"command"},{"t":"p","s":"private_link"},` +
		`{"t":"noon","s":"time"}],` +
		`"buttons":[[{"l":"Yes","d":"yes"}]],"file":{"name":"map.png","picture":true,"data":"/wA=","alt":"A map"},` +
		`"silent":true,"delete":"9","receipt":"abc","quotes":"8",` +
		`"secret_of":"xyz","secrecy_unknown":true,"job":{"map":1}}`
)

var fullEnvelope = func() chat.Envelope {
	e := chat.Envelope{Message: fullMessage, SecretOf: "xyz", SecrecyUnknown: true, Job: []byte(`{"map":1}`)}
	// Format 1 had none of these.
	e.Silent, e.Quotes = true, "8"
	e.Text = append(slices.Clone(e.Text), chat.Span{Text: "noon", Style: chat.Time})
	e.Text[0].At = 43200
	e.File = &chat.File{Name: "map.png", Picture: true, Data: []byte{0xff, 0}, AltText: "A map"}
	return e
}()

func TestTheStoredShapeOfAnEnvelopeChangesOnlyWithItsFormat(t *testing.T) {
	if unset := storetest.UnsetFields(reflect.ValueOf(fullEnvelope)); len(unset) > 0 {
		t.Errorf("fullEnvelope does not set %v", unset)
	}
	styles := 0
	for style := range chat.Style(math.MaxUint8) {
		if _, err := style.AppendText(nil); err == nil {
			styles++
		}
	}
	if styles != len(fullEnvelope.Text) {
		t.Errorf("fullEnvelope does not have each of the %d styles", styles)
	}
	if got, err := fullEnvelope.Encode(); string(got) != format2 || err != nil {
		t.Errorf("it is now written as %s, %v", got, err)
	}
}

func TestAnEnvelopeOfEachFormatIsRead(t *testing.T) {
	for stored, want := range map[string]chat.Envelope{
		format1: {Message: fullMessage, SecrecyUnknown: true},
		format2: fullEnvelope,
		`{"file":{"name":"empty","data":null}}`: {
			Message: chat.Message{File: &chat.File{Name: "empty"}}, SecrecyUnknown: true,
		},
	} {
		got, err := chat.DecodeEnvelope([]byte(stored))
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", stored, err, diff)
		}
	}
}

func TestANewerEnvelopeIsToldFromADamagedOne(t *testing.T) {
	for stored, newer := range map[string]bool{
		`{"format":3}`: true, `{"text":"another shape","format":3}`: true,
		``: false, `{`: false, `{"format":2,"text":[{"s":"blink"}]}`: false, `{"text":[{"s":6}]}`: false,
	} {
		if _, err := chat.DecodeEnvelope([]byte(stored)); err == nil || errors.Is(err, chat.ErrNewerFormat) != newer {
			t.Errorf("%s gave %v", stored, err)
		}
	}
}

func TestInvalidUTF8DoesNotLoseAMessage(t *testing.T) {
	stored, err := chat.Envelope{Message: chat.Message{Text: chat.Text{{Text: "a\xffb"}}}}.Encode()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := chat.DecodeEnvelope(stored); got.Text.String() != "a\ufffdb" || err != nil {
		t.Errorf("got %q, %v", got.Text, err)
	}
}
