package save

import (
	"bytes"
	"compress/gzip"
	"errors"

	"github.com/go-json-experiment/json"
)

// exportFile gathers an export's JSON, and compresses it once it passes plainExport.
// After an error it takes nothing more.
type exportFile struct {
	// limit bounds data, and written counts the JSON before compression.
	limit, written int
	data           *bytes.Buffer
	packer         *gzip.Writer
	err            error
}

func (f *exportFile) text(s string) { f.write([]byte(s)) }

func (f *exportFile) value(v any) {
	data, err := json.Marshal(v, options)
	if f.err == nil {
		f.err = err
	}
	f.write(data)
}

func (f *exportFile) write(p []byte) {
	f.written += len(p)
	switch {
	case f.err != nil:
	case f.written > maxExport || f.data.Len() > f.limit:
		f.err = errExportTooLarge
	case f.packer != nil:
		_, f.err = f.packer.Write(p)
	case f.written <= plainExport:
		f.data.Write(p)
	default:
		plain := f.data.Bytes()
		f.data = new(bytes.Buffer)
		f.packer = gzip.NewWriter(f.data)
		_, err := f.packer.Write(plain)
		_, f.err = f.packer.Write(p)
		f.err = errors.Join(err, f.err)
	}
}

func (f *exportFile) close() error {
	if f.err == nil && f.packer != nil {
		f.err = f.packer.Close()
	}
	if f.err == nil && f.data.Len() > f.limit {
		return errExportTooLarge
	}
	return f.err
}
