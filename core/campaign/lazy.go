package campaign

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Lazy holds a value that may not have been decoded yet. It is for what is large, and seldom needed by the clock.
type Lazy[T any] struct {
	value  *T
	stored []byte
	decode func([]byte) (*T, error)
}

// Decoded holds a value that is already at hand.
func Decoded[T any](value *T) Lazy[T] { return Lazy[T]{value: value} }

// Undecoded holds a value's stored form, which is decoded when the value is first needed.
func Undecoded[T any](stored []byte, decode func([]byte) (*T, error)) Lazy[T] {
	return Lazy[T]{stored: stored, decode: decode}
}

// Load decodes the value, if that is yet to be done.
func (l *Lazy[T]) Load() error {
	if l.decode == nil {
		return nil
	}
	value, err := l.decode(l.stored)
	if err == nil {
		*l = Decoded(value)
	}
	return err
}

// Get returns the value, or nil if there is none. It panics if the stored form
// is damaged, so whoever cannot recover from that calls Load first.
func (l *Lazy[T]) Get() *T {
	if err := l.Load(); err != nil {
		panic(err)
	}
	return l.value
}

// Stored returns the stored form if the value has not been decoded, and so cannot have changed. Otherwise it is nil.
func (l *Lazy[T]) Stored() []byte { return l.stored }

// MarshalJSONTo writes the value.
func (l *Lazy[T]) MarshalJSONTo(enc *jsontext.Encoder) error { return json.MarshalEncode(enc, l.Get()) }

// UnmarshalJSONFrom reads the value.
func (l *Lazy[T]) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	*l = Lazy[T]{}
	return json.UnmarshalDecode(dec, &l.value)
}
