// Package save turns campaigns into stored bytes and exports, and back.
//
// Everything is JSON, with each field and each value of an enumeration stored by name. One codec serves
// the store and uploads alike. What an earlier release wrote is migrated as it is read.
package save

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/compress/s2"
)

// Format is the version of everything that is stored or exported.
const Format = 2

// ErrNewer means that something was stored by a later release. It is never rewritten.
var ErrNewer = errors.New("stored by a newer version of Daymarch")

var errCorrupt = errors.New("the stored bytes are corrupt")

// options refuse a field that is not known, since leaving it out would lose data without a word.
var options = json.JoinOptions(json.Deterministic(true),
	json.RejectUnknownMembers(true), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// maxDecoded keeps damaged bytes from claiming a great deal of memory.
const maxDecoded = 64 << 20

// dictionaryText is pieces of typical stored JSON. Compression refers to it, and so halves what is stored.
// It is part of format 2, and must never change.
//
//go:embed dictionary.txt
var dictionaryText []byte

// dictionary also reads what format 1 compressed without one.
var dictionary = s2.MakeDict(dictionaryText, nil)

// buffers hold text that is needed only on the way to or from the store.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func getBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// Encode returns a value's stored form: one byte for the format, and then JSON compressed with S2.
func Encode[T any](value *T) ([]byte, error) {
	return encode(func(e *encoder) { e.value(value) })
}

// decompress returns the text of a stored value, in the buffer's memory.
func decompress(data []byte, buffer *bytes.Buffer) ([]byte, error) {
	if err := checkFormat(data); err != nil {
		return nil, err
	}
	size, err := s2.DecodedLen(data[1:])
	if err != nil || size > maxDecoded {
		return nil, errCorrupt
	}
	buffer.Grow(size)
	return dictionary.Decode(buffer.AvailableBuffer(), data[1:])
}

// Decode reads what [Encode] wrote, for a value that has the same shape in every format.
func Decode[T any](data []byte, value *T) error { return decode(data, value, nil) }

// decode reads a stored value. If it is in format 1, the migration is applied to it first.
func decode[T any](data []byte, value *T, fromFormat1 migration) error {
	buffer := getBuffer()
	defer buffers.Put(buffer)
	text, err := decompress(data, buffer)
	if err != nil {
		return err
	}
	return unmarshal(text, int(data[0]), value, fromFormat1)
}

// splitSections reads what [encoder.sections] wrote. The sections share the data's memory.
func splitSections(data []byte, sections ...*[]byte) error {
	if err := checkFormat(data); err != nil {
		return err
	}
	rest := data[1:]
	for _, section := range sections {
		if len(rest) < lengthSize || int64(binary.BigEndian.Uint32(rest)) > int64(len(rest)-lengthSize) {
			return errCorrupt
		}
		end := lengthSize + int(binary.BigEndian.Uint32(rest))
		*section, rest = rest[lengthSize:end], rest[end:]
	}
	if len(rest) > 0 {
		return errCorrupt
	}
	return nil
}

func checkFormat(data []byte) error {
	switch {
	case len(data) == 0 || data[0] == 0:
		return errors.New("nothing is stored")
	case data[0] > Format:
		return fmt.Errorf("format %d: %w", data[0], ErrNewer)
	}
	return nil
}

// unmarshal reads JSON that was written in a format.
func unmarshal[T any](text []byte, format int, value *T, fromFormat1 migration) error {
	if format == 1 && fromFormat1 != nil {
		var tree any
		if err := json.Unmarshal(text, &tree, options); err != nil {
			return err
		}
		migrated, err := json.Marshal(fromFormat1(tree), options)
		if err != nil {
			return err
		}
		text = migrated
	}
	return json.Unmarshal(text, value, options)
}
