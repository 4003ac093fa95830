package files

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"regexp"
	"runtime/metrics"
	"strings"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// maxPDFObjects counts deleted objects too, of which a form that was often saved in Acrobat can have over 150,000.
	maxPDFObjects   = 400_000
	maxPDFFields    = 20_000
	maxPDFDepth     = 32
	maxPDFFieldName = 200
	// maxPDFText is the most text in all the fields together. Fields can share one string, so it can exceed the file.
	maxPDFText = 1 << 20
	// maxPDFHeap is how far the live heap may grow while a PDF is read.
	maxPDFHeap = 64 << 20
	maxPDFTime = 10 * time.Second
	// pdfMargin is how near the start of a file its header must be, and how near the end its end marker.
	pdfMargin = 1024
)

var (
	errPDFTooLarge = errors.New("That PDF unpacks to far more than a character sheet holds. " +
		"Send the sheet's own pages alone.")
	errPDFLocked = errors.New("That PDF is encrypted. Save a copy with no password, and send that.")
	errPDFBroken = errors.New("That PDF is damaged or cut short. Open it, save it again, and send the whole file.")
)

// A PDF's header may follow a few stray bytes, such as a byte-order mark. JSON that quotes a header is not a PDF.
var pdfHeader = regexp.MustCompile(`^[^{\["]*%PDF-\d`)

func hasPDFHeader(data []byte) bool { return pdfHeader.Match(data[:min(len(data), pdfMargin)]) }

// pdfField is one of a form's text fields or tick boxes, at one place on a page.
type pdfField struct {
	name, text    string
	isBox, ticked bool
	page          int
	rect          types.Rectangle
}

// readPDFFields returns the fields on a PDF's pages. It goes by the pages and not by the document's list of fields,
// which D&D Beyond's export lacks. Page contents, pictures and scripts are never unpacked.
func readPDFFields(data []byte) (fields []pdfField, err error) {
	// pdfcpu would repair a file that is cut short, and give some of its fields or an earlier save's.
	data = bytes.TrimRight(data, "\x00 \r\n")
	if !bytes.Contains(data[max(0, len(data)-pdfMargin):], []byte("%%EOF")) {
		return nil, errPDFBroken
	}
	defer func() {
		if recover() != nil {
			fields, err = nil, errPDFBroken
		}
	}()
	ctx, stop := limitPDFWork()
	defer stop()
	document, err := pdfcpu.Read(ctx, bytes.NewReader(data), pdfConfiguration())
	if err == nil {
		r := pdfReader{ctx: ctx, table: document.XRefTable, visited: make(map[types.IndirectRef]bool)}
		r.readPages(r.dict(*document.Root)["Pages"], 0)
		fields, err = r.fields, r.err
	}
	switch {
	case err == nil:
		return fields, nil
	case ctx.Err() != nil, errors.Is(err, errPDFTooLarge), errors.Is(err, filter.ErrDecodeLimitExceeded):
		return nil, errPDFTooLarge
	case errors.Is(err, pdfcpu.ErrWrongPassword), errors.Is(err, pdfcpu.ErrUnsupportedEncryptionFeature):
		return nil, errPDFLocked
	}
	return nil, errPDFBroken
}

// pdfConfiguration neither reads nor writes pdfcpu's configuration directory.
func pdfConfiguration() *model.Configuration {
	conf := model.NewStatelessConfiguration()
	conf.Offline = true
	limits := &conf.Limits
	limits.MaxStreamBytes, limits.MaxDecodeBytes = chat.MaxUpload, chat.MaxUpload
	limits.MaxObjectBytes, limits.MaxObjectStreamFirst = 2<<20, 1<<20
	limits.MaxObjectCount, limits.MaxXRefEntries = maxPDFObjects, maxPDFObjects
	limits.MaxObjectStreamCount = maxPDFObjects
	return conf
}

// limitPDFWork returns a context that ends when reading has taken too much time or memory. pdfcpu limits each
// stream and object, but lets all of them together reach a gigabyte.
func limitPDFWork() (context.Context, func()) {
	heap := func(metric string) uint64 {
		sample := []metrics.Sample{{Name: metric}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	ceiling := heap("/memory/classes/heap/objects:bytes") + maxPDFHeap
	ctx, cancel := context.WithTimeout(context.Background(), maxPDFTime)
	go func() {
		ticker := time.NewTicker(2 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				if heap("/gc/heap/live:bytes") > ceiling {
					cancel()
				}
			}
		}
	}()
	return ctx, cancel
}

// pdfReader collects fields from a document's pages. After its first error, every object reads as null.
type pdfReader struct {
	ctx       context.Context
	table     *model.XRefTable
	visited   map[types.IndirectRef]bool
	fields    []pdfField
	page      int
	textBytes int
	unpacked  int // bytes of the compressed objects that have been read
	err       error
}

// resolve follows a reference. Unlike pdfcpu's Dereference, it stops parsing when the context ends.
func (r *pdfReader) resolve(object types.Object) types.Object {
	r.err = cmp.Or(r.err, r.ctx.Err())
	if r.err != nil {
		return nil
	}
	ref, ok := object.(types.IndirectRef)
	if !ok {
		return object
	}
	entry, ok := r.table.FindTableEntryForIndRef(&ref)
	if !ok || entry.Free {
		return nil
	}
	if packed, ok := entry.Object.(types.LazyObjectStreamObject); ok {
		entry.Object, r.err = r.unpack(&packed)
	}
	return entry.Object
}

func (r *pdfReader) unpack(packed *types.LazyObjectStreamObject) (types.Object, error) {
	source, err := packed.GetData()
	if err != nil {
		return nil, err
	}
	r.unpacked += len(source)
	if r.unpacked > chat.MaxUpload {
		return nil, errPDFTooLarge
	}
	return packed.DecodedObject(r.ctx)
}

func (r *pdfReader) dict(object types.Object) types.Dict {
	dict, _ := r.resolve(object).(types.Dict)
	return dict
}

func (r *pdfReader) array(object types.Object) types.Array {
	array, _ := r.resolve(object).(types.Array)
	return array
}

// text reads a string, a name, a number, or a stream, in which some programs keep long texts.
func (r *pdfReader) text(object types.Object) string {
	var text string
	var err error
	switch value := r.resolve(object).(type) {
	case types.StringLiteral, types.HexLiteral:
		text, err = model.Text(value)
	case types.Name, types.Integer:
		text = value.String()
	case types.StreamDict:
		err = value.DecodeWithLimit(maxPDFText)
		if err == nil {
			text, err = model.Text(types.NewHexLiteral(value.Content))
		}
	}
	r.textBytes += len(text)
	if r.textBytes > maxPDFText {
		err = errPDFTooLarge
	}
	r.err = cmp.Or(r.err, err)
	return text
}

func (r *pdfReader) readPages(node types.Object, depth int) {
	if ref, ok := node.(types.IndirectRef); ok {
		if r.visited[ref] {
			return
		}
		r.visited[ref] = true
	}
	dict := r.dict(node)
	if dict == nil || depth > maxPDFDepth {
		r.err = cmp.Or(r.err, errPDFBroken)
		return
	}
	r.page++
	for _, annotation := range r.array(dict["Annots"]) {
		if widget := r.dict(annotation); r.resolve(widget["Subtype"]) == types.Name("Widget") {
			r.readField(widget)
		}
	}
	for _, kid := range r.array(dict["Kids"]) {
		r.readPages(kid, depth+1)
	}
}

// readField reads a widget, which takes its type, its value and the start of its name from its parents.
func (r *pdfReader) readField(widget types.Dict) {
	var name string
	var kind, value types.Object
	node := widget
	for depth := 0; node != nil && depth < maxPDFDepth && len(name) < maxPDFFieldName; depth++ {
		name = strings.Trim(r.text(node["T"])+"."+name, ".")
		if kind == nil {
			kind = r.resolve(node["FT"])
		}
		if value == nil {
			value = r.resolve(node["V"])
		}
		node = r.dict(node["Parent"])
	}
	field := pdfField{name: name, isBox: kind == types.Name("Btn"), page: r.page, rect: r.rectangle(widget["Rect"])}
	if field.isBox {
		// Programs that fill forms set the value or the box's appearance, and not always both.
		isOn := func(state string) bool { return !strings.EqualFold(cmp.Or(strings.Trim(state, "/"), "off"), "off") }
		field.ticked = isOn(r.text(widget["AS"])) || isOn(r.text(value))
	} else {
		field.text = strings.TrimSpace(strings.ReplaceAll(r.text(value), "\r", "\n"))
	}
	r.fields = append(r.fields, field)
	if len(r.fields) > maxPDFFields {
		r.err = errPDFTooLarge
	}
}

func (r *pdfReader) rectangle(object types.Object) types.Rectangle {
	var n [4]float64
	corners := r.array(object)
	for i := range min(len(corners), len(n)) {
		switch value := r.resolve(corners[i]).(type) {
		case types.Integer:
			n[i] = float64(value)
		case types.Float:
			n[i] = float64(value)
		}
	}
	return *types.NewRectangle(min(n[0], n[2]), min(n[1], n[3]), max(n[0], n[2]), max(n[1], n[3]))
}
