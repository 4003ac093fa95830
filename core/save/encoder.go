package save

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/klauspost/compress/s2"
)

// lengthSize is how many bytes the length of a section takes.
const lengthSize = 4

// encoder builds stored bytes. It keeps the first error, so that only its result needs checking.
type encoder struct {
	data []byte
	// text is JSON that is yet to be compressed.
	text bytes.Buffer
	err  error
}

var encoders = sync.Pool{New: func() any { return new(encoder) }}

// encode returns what a function writes.
func encode(write func(*encoder)) ([]byte, error) {
	e := encoders.Get().(*encoder)
	e.data, e.err = e.data[:0], nil
	write(e)
	data, err := bytes.Clone(e.data), e.err
	encoders.Put(e)
	return data, err
}

// value writes a stored value: one byte for the format, and then JSON compressed with S2.
func (e *encoder) value(v any) {
	e.addJSON(v)
	e.compressText()
}

func (e *encoder) addJSON(v any) { e.fail(json.MarshalWrite(&e.text, v, options)) }

func (e *encoder) compressText() {
	e.data = slices.Grow(append(e.data, Format), s2.MaxEncodedLen(e.text.Len()))
	e.write(dictionary.Encode(e.data[len(e.data):cap(e.data)], e.text.Bytes()))
	e.text.Reset()
}

func (e *encoder) write(data []byte) { e.data = append(e.data, data...) }

func (e *encoder) fail(err error) {
	if e.err == nil {
		e.err = err
	}
}

// sections writes one byte for the format, and then what each function writes, after its length.
func (e *encoder) sections(writers ...func()) {
	e.data = append(e.data, Format)
	for _, write := range writers {
		at := len(e.data)
		e.data = binary.BigEndian.AppendUint32(e.data, 0)
		write()
		binary.BigEndian.PutUint32(e.data[at:], uint32(len(e.data)-at-lengthSize))
	}
}
