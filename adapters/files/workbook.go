package files

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	maxSheets = 200
	// maxWorkbookCells counts the empty cells to the left of a filled one, and the cells of merged ranges. Up to
	// maxCells may be filled.
	maxWorkbookCells = 1_000_000
	maxWorkbookText  = 2 * chat.MaxUpload
)

var (
	errWorkbookDamaged  = errors.New("That workbook is damaged. Open it in a spreadsheet, and save it again as .xlsx.")
	errWorkbookTooLarge = errors.New("That workbook is too large once it is unpacked. " +
		"Copy the cells that you need into a new one, and send that.")
)

// worksheet is a workbook's sheet, without its empty rows. A record's line is the number of its row.
type worksheet struct {
	name string
	rows []gridRecord
}

// isWorkbook reports whether a file is an .xlsx workbook, which may yet be damaged.
func isWorkbook(data []byte) bool {
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return false
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(f *zip.File) bool {
		return partName(f.Name) == "xl/workbook.xml"
	})
}

func partName(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// readWorkbook returns the sheets that have anything in them. Each cell is as the spreadsheet shows it, and the cells
// of a merged range all have its text.
func readWorkbook(data []byte) (sheets []worksheet, err error) {
	merges, err := scanWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // The library indexes by numbers that it reads from the file.
			sheets, err = nil, errWorkbookDamaged
		}
	}()
	// With equal limits, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: maxUnpackedWorkbook, UnzipXMLSizeLimit: maxUnpackedWorkbook, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, errWorkbookDamaged
	}
	defer func() { _ = book.Close() }()
	r, parts := workbookReader{book: book}, sheetParts(book)
	names := book.GetSheetList()
	if len(names) > maxSheets {
		return nil, errWorkbookTooLarge
	}
	for i, name := range names {
		id := book.WorkBook.Sheets.Sheet[i].ID
		ranges, unread := merges[parts[id]]
		if !unread {
			return nil, errWorkbookDamaged
		}
		delete(merges, parts[id])
		rows, err := r.readRows(name)
		if err != nil {
			return nil, err
		}
		if err := r.fillMerged(rows, ranges); err != nil {
			return nil, err
		}
		if len(rows) > 0 {
			sheets = append(sheets, worksheet{name, rows})
		}
	}
	return sheets, nil
}

// sheetParts returns the name of the part that each of the workbook's relationships points to.
func sheetParts(book *excelize.File) map[string]string {
	var relationships struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		}
	}
	stored, _ := book.Pkg.Load("xl/_rels/workbook.xml.rels")
	content, _ := stored.([]byte)
	_ = xml.Unmarshal(content, &relationships) // A sheet with no part is reported by the caller.
	parts := map[string]string{}
	for _, r := range relationships.Relationship {
		target, absolute := strings.CutPrefix(partName(r.Target), "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		parts[r.ID] = target
	}
	return parts
}

type workbookReader struct {
	book *excelize.File
	// cells and text count what has been read from all the sheets.
	cells, text int
}

func (r *workbookReader) count(cells, text int) error {
	r.cells, r.text = r.cells+cells, r.text+text
	if r.cells > maxWorkbookCells || r.text > maxWorkbookText {
		return errWorkbookTooLarge
	}
	return nil
}

func (r *workbookReader) readRows(sheet string) ([]gridRecord, error) {
	rows, err := r.book.Rows(sheet)
	if err != nil {
		return nil, errWorkbookDamaged
	}
	var records []gridRecord
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return nil, errWorkbookDamaged
		}
		text := 0
		for i, cell := range cells {
			text += len(cell)
			cells[i] = lineNormalizer.Replace(strings.ReplaceAll(cell, "\x00", ""))
		}
		if err := r.count(len(cells), text); err != nil {
			return nil, err
		}
		if record := newRecord(number, cells); len(record.cells) > 0 {
			records = append(records, record)
		}
	}
	if rows.Close() != nil {
		return nil, errWorkbookDamaged
	}
	return records, nil
}

// fillMerged copies the text of each merged range into the rows and columns that have something of their own.
// A title, which is alone in its row, stays one cell.
func (r *workbookReader) fillMerged(rows []gridRecord, ranges []cellRange) error {
	var used [maxColumns]bool
	for _, row := range rows {
		for column := range min(len(row.cells), maxColumns) {
			used[column] = used[column] || row.cell(column) != ""
		}
	}
	for _, merged := range ranges {
		first, found := slices.BinarySearchFunc(rows, merged.top,
			func(r gridRecord, line int) int { return r.line - line })
		if !found || rows[first].cell(merged.left) == "" || merged.left >= maxColumns {
			continue
		}
		text, right := rows[first].cell(merged.left), min(merged.right, maxColumns-1)
		if rows[first].filled() == 1 {
			right = merged.left
		}
		for i := first; i < len(rows) && rows[i].line <= merged.bottom; i++ {
			if err := r.count(right+1, len(text)*(right+1-merged.left)); err != nil {
				return err
			}
			for column := merged.left; column <= right; column++ {
				if used[column] {
					rows[i].setCell(column, text)
				}
			}
		}
	}
	return nil
}
