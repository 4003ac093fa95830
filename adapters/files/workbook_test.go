package files

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/daymarch/daymarch/core/hexmap"
)

// testSheet is a sheet for makeWorkbook. A cell that is an excelize.Cell has the built-in number format of its StyleID.
type testSheet struct {
	name   string
	rows   [][]any
	merged []string
}

func makeWorkbook(t testing.TB, sheets ...testSheet) []byte {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	book := excelize.NewFile()
	for _, sheet := range sheets {
		_, err := book.NewSheet(sheet.name)
		check(err)
		for y, row := range sheet.rows {
			for x, value := range row {
				at, _ := excelize.CoordinatesToCellName(x+1, y+1)
				if cell, ok := value.(excelize.Cell); ok {
					style, err := book.NewStyle(&excelize.Style{NumFmt: cell.StyleID})
					check(err)
					check(book.SetCellStyle(sheet.name, at, at, style))
					value = cell.Value
				}
				check(book.SetCellValue(sheet.name, at, value))
			}
		}
		for _, ref := range sheet.merged {
			from, to, _ := strings.Cut(ref, ":")
			check(book.MergeCell(sheet.name, from, to))
		}
	}
	file, err := book.WriteToBuffer()
	check(err)
	return file.Bytes()
}

// makeZip takes names and contents in turn.
func makeZip(parts ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(parts); i += 2 {
		w, _ := archive.Create(parts[i])
		_, _ = io.WriteString(w, parts[i+1])
	}
	_ = archive.Close()
	return file.Bytes()
}

// rawWorkbook makes a workbook of one sheet from its XML.
func rawWorkbook(sheet, sharedStrings, styles string) []byte {
	const schemas = "http://schemas.openxmlformats.org/"
	const main = ` xmlns="` + schemas + `spreadsheetml/2006/main"`
	const rels = `<Relationships xmlns="` + schemas + `package/2006/relationships"><Relationship Id="a" Type="` +
		schemas + `officeDocument/2006/relationships/%s" Target="%s"/></Relationships>`
	return makeZip("_rels/.rels", fmt.Sprintf(rels, "officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels", fmt.Sprintf(rels, "worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml", `<workbook`+main+` xmlns:r="`+schemas+`officeDocument/2006/relationships">`+
			`<sheets><sheet name="Moor" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml", `<worksheet`+main+`>`+sheet+`</worksheet>`,
		"xl/sharedStrings.xml", `<sst`+main+`>`+sharedStrings+`</sst>`,
		"xl/styles.xml", `<styleSheet`+main+`>`+styles+`</styleSheet>`)
}

func TestAWorkbookGivesItsSheetsAsTheyAreShown(t *testing.T) {
	sheets, err := readWorkbook(makeWorkbook(t, testSheet{"Moor", [][]any{
		{"Perils"}, nil, {"Fen", excelize.Cell{StyleID: 9, Value: 0.25}, "Elk", "Bats"}, {nil, 7, "Rats"},
	}, []string{"A1:D1", "A3:A4", "C4:F4"}}))
	const want = "[{Moor [{1 [Perils]} {3 [Fen 25% Elk Bats]} {4 [Fen 7 Rats Rats]}]}]"
	if got := fmt.Sprint(sheets); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAFarCellAndAHugeMergedRangeCostLittle(t *testing.T) {
	file := rawWorkbook(`<dimension ref="A1:XFD1048576"/><sheetData><row r="1"><c r="A1"><v>1</v></c></row>`+
		`<row r="1048576"><c r="XFD1048576"><v>2</v></c></row></sheetData>`+
		`<mergeCells><mergeCell ref="A1:XFC1048576"/></mergeCells>`, "", "")
	var sheets []worksheet
	var err error
	if mb := allocatedMB(func() { sheets, err = readWorkbook(file) }); mb > 32 || err != nil {
		t.Fatalf("took %d MB, and gave %v", mb, err)
	}
	if last := sheets[0].rows[1]; last.line != 1048576 || last.cell(16383) != "2" {
		t.Errorf("the last row is %d", last.line)
	}
}

func allocatedMB(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

func TestAWorkbookThatUnpacksTooFarIsRefusedWithin256MB(t *testing.T) {
	data := func(rows string) string { return "<sheetData>" + rows + "</sheetData>" }
	for name, file := range map[string][]byte{
		"spaces":     rawWorkbook(strings.Repeat(" ", maxUnpackedWorkbook), "", ""),
		"far cells":  rawWorkbook(data(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 20_000)), "", ""),
		"nesting":    rawWorkbook(strings.Repeat("<c>", 1_000_000), "", ""),
		"attributes": rawWorkbook("<c"+strings.Repeat(` a=""`, 1_000_000)+"/>", "", ""),
		"styles":     rawWorkbook("", "", "<cellXfs>"+strings.Repeat("<xf/>", 1_000_000)+"</cellXfs>"),
		"one string in every cell": rawWorkbook(data("<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 16_000)+"</row>"),
			"<si><t>"+strings.Repeat("x", 32_000)+"</t></si>", ""),
		"one string in every row": rawWorkbook(data(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 16_000)),
			"<si><t>"+strings.Repeat("x", 32_000)+"</t></si>", ""),
	} {
		var err error
		mb := allocatedMB(func() { _, err = readWorkbook(file) })
		t.Logf("%s: %d MB", name, mb)
		if err != errWorkbookTooLarge || mb > 256 { //nolint:errorlint // The error is never wrapped.
			t.Errorf("%s: took %d MB, and gave %v", name, mb, err)
		}
	}
}

func TestASheetThatIsCutShortIsRefused(t *testing.T) {
	_, err := readWorkbook(rawWorkbook(`<sheetData><row><c><v>1</v></c></row><row><c`, "", ""))
	if err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestAKeyIsReadFromEverySheetOfAWorkbook(t *testing.T) {
	sites, notes, err := ReadKey(makeWorkbook(t,
		testSheet{name: "North", rows: [][]any{{"Hex", "Name", "Notes"}, {101, "Owl Wood", "Dark,\nand damp"}}},
		testSheet{name: "Prices", rows: [][]any{{"Rope", "1 gp"}}},
		testSheet{name: "South", rows: [][]any{{"Name", "Hex"}, {"Barrow", "0304"}}}))
	if err != nil || sites[hexmap.Coord{Col: 1, Row: 1}].Text != "Dark, and damp" ||
		sites[hexmap.Coord{Col: 3, Row: 4}].Name != "Barrow" || !strings.Contains(fmt.Sprint(notes), "Prices") {
		t.Errorf("got %v, %q, %v", sites, notes, err)
	}
}

func TestAWorkbookWithTerrainIsAMap(t *testing.T) {
	land, _, err := ReadMap(makeWorkbook(t, testSheet{name: "Key",
		rows: [][]any{{"Hex", "Terrain", "Name"}, {101, "Forest", "Hill of Bones"}, {"0102", "Swamp"}}}))
	if err != nil {
		t.Fatal(err)
	}
	hex, _ := land.Hex(hexmap.Coord{Col: 1, Row: 1})
	if land.Len() != 2 || hex.Terrain.String() != "forest" || hex.Label != "Hill of Bones" {
		t.Errorf("got %v", land.Hexes)
	}
}

func TestAFileOfAnotherKindIsNamed(t *testing.T) {
	var picture, photo, packed bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1)))
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 1, 1)), nil)
	_ = gzip.NewWriter(&packed).Close()
	for want, file := range map[string][]byte{
		"a PNG picture": picture.Bytes(), "a JPEG picture": photo.Bytes(), "a gzip archive": packed.Bytes(),
		"a PDF": []byte("%PDF-1.7\n"), "a zip archive": makeZip("a.txt", "1 Elk"),
		"a Word document":   makeZip("[Content_Types].xml", "", "word/document.xml", ""),
		"an Excel workbook": rawWorkbook("", "", ""),
	} {
		_, err := decodeUpload(file, "Send rows.")
		if fmt.Sprint(err) != "That is "+want+", which I cannot read here. Send rows." {
			t.Errorf("%s: got %v", want, err)
		}
	}
	for _, text := range []string{"", "BMW riders\nElk", "MZ 1\n2 Elk", "GIF89a\nElk",
		"1 F\xe9e\n2 Elk", "\xff\xfe1\x00"} {
		if kind := fileKind([]byte(text)); kind != "" {
			t.Errorf("%q is taken for %s", text, kind)
		}
	}
}

// FuzzReadWorkbook varies the XML, since a changed byte of the zip would only fail its checksum.
func FuzzReadWorkbook(f *testing.F) {
	f.Add(`<sheetData><row r="1"><c r="A1" s="1"><v>45293</v></c><c r="B1" t="s"><v>0</v></c></row>`+
		`<row><c><v>3</v></c></row></sheetData><mergeCells><mergeCell ref="B1:C2"/></mergeCells>`,
		`<si><t>Elk</t></si>`,
		`<numFmts><numFmt numFmtId="164" formatCode="m-d"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`)
	f.Fuzz(func(t *testing.T, sheet, sharedStrings, styles string) {
		file := rawWorkbook(sheet, sharedStrings, styles)
		_, _, _ = ReadKey(file)
		checkTables(t, file, "")
		sheets, _ := readWorkbook(file)
		for _, s := range sheets {
			for i, row := range s.rows {
				if len(row.cells) == 0 || i > 0 && row.line <= s.rows[i-1].line {
					t.Fatalf("row %d is %v", i, row)
				}
			}
		}
	})
}
