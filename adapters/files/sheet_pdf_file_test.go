package files

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/daymarch/daymarch/core/chat"
)

// pdfObjects returns the objects of a one-page PDF with some widgets, numbered from 1. The widgets start at 4.
func pdfObjects(widgets ...string) []string {
	var annotations strings.Builder
	for i := range widgets {
		fmt.Fprintf(&annotations, "%d 0 R ", i+4)
	}
	return append([]string{
		"<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<<>>/Annots[" + annotations.String() + "]>>",
	}, widgets...)
}

func plainPDF(objects []string) []byte {
	file, table := []byte("%PDF-1.7\n"), "0000000000 65535 f \n"
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "xref\n0 %d\n%strailer\n<</Size %[1]d/Root 1 0 R>>\nstartxref\n%[3]d\n%%%%EOF\n",
		len(objects)+1, table, len(file))
}

func pdfStream(entries, content string) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

// compressedPDF puts each object in a compressed object stream of its own.
func compressedPDF(objects []string) []byte { return compressedPDFWithDeleted(objects, 0) }

func compressedPDFWithDeleted(objects []string, deleted int) []byte {
	entry := func(kind byte, at int) []byte {
		return append(binary.BigEndian.AppendUint32([]byte{kind}, uint32(at)), 0)
	}
	file, table, n := []byte("%PDF-1.7\n"), entry(0, 0), len(objects)
	for i := range objects {
		table = append(table, entry(2, n+i+1)...)
	}
	for i, object := range objects {
		table = append(table, entry(1, len(file))...)
		index := fmt.Sprintf("%d 0 ", i+1)
		stream := pdfStream(fmt.Sprintf("/Type/ObjStm/N 1/First %d", len(index)), index+object)
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", n+i+1, stream)
	}
	table = append(table, entry(1, len(file))...)
	table = append(table, bytes.Repeat(entry(0, 0), deleted)...)
	stream := pdfStream(fmt.Sprintf("/Type/XRef/W[1 4 1]/Root 1 0 R/Size %d", 2*n+2+deleted), string(table))
	return fmt.Appendf(file, "%d 0 obj\n%s\nendobj\nstartxref\n%d\n%%%%EOF\n", 2*n+1, stream, len(file))
}

func pdfString(text string) string {
	return types.NewHexLiteral([]byte(types.EncodeUTF16String(text))).String()
}

// widgets makes a row of the page for each “name=value”. A value that starts with a slash makes a tick box, which
// stands to the left of the field before it.
func widgets(fields ...string) []string {
	var made []string
	y := 0
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		kind, x := "Btn", 88
		if !strings.HasPrefix(value, "/") {
			kind, x, y, value = "Tx", 100, y+14, pdfString(value)
		}
		made = append(made, fmt.Sprintf("<</Type/Annot/Subtype/Widget/FT/%s/T%s/V%s/DA(0 g)/Rect[%d %d %d %d.5]>>",
			kind, pdfString(name), value, x, y, x+8, y+9))
	}
	return made
}

func formPDF(fields ...string) []byte { return plainPDF(pdfObjects(widgets(fields...)...)) }

func encryptedPDF(t *testing.T, file []byte, password string) []byte {
	t.Helper()
	conf := model.NewStatelessConfiguration()
	conf.UserPW, conf.OwnerPW = password, "owner"
	var locked bytes.Buffer
	if err := api.Encrypt(t.Context(), bytes.NewReader(file), &locked, conf); err != nil {
		t.Fatal(err)
	}
	return locked.Bytes()
}

func TestPDFIsReadHoweverItIsSaved(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	plain := formPDF(classicForm...)
	_, want, _, _ := ReadSheet(plain)
	withName := func(widget string, others ...string) []byte {
		return plainPDF(pdfObjects(append(append([]string{widget}, others...), widgets(classicForm[1:]...)...)...))
	}
	for way, file := range map[string][]byte{
		"compressed":             compressedPDF(pdfObjects(widgets(classicForm...)...)),
		"after many deletions":   compressedPDFWithDeleted(pdfObjects(widgets(classicForm...)...), 160_000),
		"with an owner password": encryptedPDF(t, plain, ""),
		"after a stray line":     append([]byte("\ufeff\n"), plain...),
		"with a wrong index":     bytes.Replace(plain, []byte("startxref\n"), []byte("startxref\n1"), 1),
		"joined, with parents": withName("<</Subtype/Widget/Parent 5 0 R>>",
			`<</T(CharacterName)/FT/Tx/V(Ys\351 \(Fen\))/Parent<</T(1)>>>>`),
		"with a value in a stream": withName("<</Subtype/Widget/T(CharacterName)/V 5 0 R>>",
			pdfStream("", "Ys\xe9 (Fen)")),
		"with a huge picture": plainPDF(append(pdfObjects(widgets(classicForm...)...),
			pdfStream("/Subtype/Image", strings.Repeat(" ", 2*chat.MaxUpload)))),
	} {
		if name, sheet, _, err := ReadSheet(file); err != nil || name != "Ysé (Fen)" || sheet != want {
			t.Errorf("%s: got %q, %+v, %v", way, name, sheet, err)
		}
	}
	if written, err := os.ReadDir(home); err != nil || len(written) > 0 {
		t.Errorf("the home directory holds %v, %v", written, err)
	}
}

func TestPDFIsToldWhatItIs(t *testing.T) {
	plain := formPDF(classicForm...)
	for cause, file := range map[string][]byte{
		"a scan, or was flattened": formPDF(),
		"is encrypted":             encryptedPDF(t, plain, "secret"),
		"damaged or cut short":     plain[:len(plain)/2],
		"is damaged":               []byte("%PDF-1.7\n%%EOF"),
		"holds more than one":      formPDF(append([]string{"CharacterName+1=Odo"}, classicForm...)...),
		"none of its fields":       formPDF("Surname=Fen", "Income=12"),
		"scores are blank":         formPDF("CharacterName=", "STR=", "DEX="),
		"more than one character":  formPDF(append([]string{"2.CharacterName=Odo"}, classicForm...)...),
		"over the limit":           append(plain, make([]byte, chat.MaxUpload)...),
	} {
		if _, _, _, err := ReadSheet(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestPDFLoopsEnd(t *testing.T) {
	objects := pdfObjects("<</Subtype/Widget/Parent 4 0 R/V 5 0 R>>", "5 0 R")
	objects[1] = "<</Type/Pages/Kids[2 0 R 3 0 R 2 0 R 3 0 R]/Count 1>>"
	if fields, err := readPDFFields(plainPDF(objects)); err != nil || len(fields) != 1 {
		t.Errorf("got %v, %v", fields, err)
	}
}

func TestPDFThatUnpacksTooFarIsRefused(t *testing.T) {
	repeat := func(widget string, n int) []string {
		return pdfObjects(strings.Split(strings.Repeat(widget+"\n", n-1)+widget, "\n")...)
	}
	shared := repeat("<</Subtype/Widget/V 24 0 R>>", 20)
	spaces := strings.Repeat(" ", chat.MaxUpload/2)
	many := make([]string, 3)
	for i := range many {
		many[i] = "<</Subtype/Widget>>" + spaces
	}
	for way, file := range map[string][]byte{
		"one stream":     compressedPDF(pdfObjects("<<>>" + spaces + spaces)),
		"many streams":   compressedPDF(pdfObjects(many...)),
		"many objects":   compressedPDF(repeat("["+strings.Repeat("<</A 1>>", 1<<18)+"]", 8)),
		"a shared value": plainPDF(append(shared, pdfStream("", strings.Repeat("a", maxPDFText/10)))),
		"many fields":    compressedPDF(append(pdfObjects()[:2], manyFieldsPage(), "<</Subtype/Widget>>")),
	} {
		if _, err := readPDFFields(file); !errors.Is(err, errPDFTooLarge) {
			t.Errorf("%s: got %v", way, err)
		}
	}
}

func TestPDFWorkEndsWhenTheHeapGrows(t *testing.T) {
	runtime.GC()
	ctx, stop := limitPDFWork()
	defer stop()
	held := make([]byte, 2*maxPDFHeap)
	runtime.GC()
	<-ctx.Done()
	runtime.KeepAlive(held)
	if !errors.Is(ctx.Err(), context.Canceled) {
		t.Errorf("it ended with %v", ctx.Err())
	}
}

func manyFieldsPage() string { return "<</Annots[" + strings.Repeat("4 0 R ", maxPDFFields+1) + "]>>" }

func FuzzReadPDF(f *testing.F) {
	f.Add(formPDF(classicForm...))
	f.Add(formPDF(beyondForm...))
	f.Add(compressedPDF(pdfObjects(widgets(form2024...)...)))
	f.Fuzz(checkFuzzedSheet)
}
