package files

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/daymarch/daymarch/core/chat"
)

// These limits keep the memory that excelize takes for a workbook under 256 MB.
const (
	maxUnpackedWorkbook = 32 << 20
	maxWorkbookParts    = 5000
	// maxKeptElements bounds the XML elements that excelize may keep, which is all but a sheet's rows and cells.
	maxKeptElements = 300_000
	maxXMLDepth     = 64
	// maxXMLToken is more than a cell's 32,767 characters take.
	maxXMLToken = 256 << 10
	// A number format is found and parsed again for every cell that has it.
	maxNumberFormats, maxNumberFormatBytes = 1000, 1000
)

// cellRange is a range of merged cells. Its columns count from 0, and its rows from 1.
type cellRange struct{ left, top, right, bottom int }

// workbookScan measures a workbook's XML.
type workbookScan struct {
	keptElements, numberFormats, values int
	// A row takes up to longestString × mostValues bytes, since each of its cells gets a copy of a shared string.
	longestString, mostValues int64
}

// scanWorkbook refuses a workbook that would take too much memory to open, and returns the merged ranges in each of
// its parts. excelize gives those only by building every cell up to a sheet's last, empty or not.
func scanWorkbook(data []byte) (map[string][]cellRange, error) {
	if len(data) > chat.MaxUpload {
		return nil, errUploadTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errWorkbookDamaged
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnpackedWorkbook+1)
	}
	if size > maxUnpackedWorkbook || len(archive.File) > maxWorkbookParts {
		return nil, errWorkbookTooLarge
	}
	scan, merges := workbookScan{}, map[string][]cellRange{}
	for _, part := range archive.File {
		content, err := unzip(part)
		if err != nil {
			return nil, errWorkbookDamaged
		}
		name := partName(part.Name)
		merges[name], err = scan.readPart(content, strings.HasPrefix(name, "xl/worksheets/"))
		if err != nil {
			return nil, err
		}
	}
	if scan.longestString*scan.mostValues > maxWorkbookText {
		return nil, errWorkbookTooLarge
	}
	return merges, nil
}

// unzip returns a part's content. The zip reader fails once a part is longer than it claims to be.
func unzip(part *zip.File) ([]byte, error) {
	reader, err := part.Open()
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, part.UncompressedSize64+bytes.MinRead))
	_, err = content.ReadFrom(reader)
	return content.Bytes(), errors.Join(err, reader.Close())
}

// readPart measures one part, and returns its merged ranges. A part that is not XML, such as a picture, is no error.
func (s *workbookScan) readPart(content []byte, isSheet bool) (merges []cellRange, err error) {
	for token := range bytes.SplitSeq(content, []byte("<")) {
		if len(token) > maxXMLToken && bytes.Count(token, []byte("=")) > maxXMLToken/16 {
			return nil, errWorkbookTooLarge
		}
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = func(string, io.Reader) (io.Reader, error) { return nil, errWorkbookDamaged }
	var depth, stringStart, values int64
	for {
		token, err := decoder.Token()
		if errors.Is(err, errWorkbookDamaged) || err != nil && isSheet && depth > 0 {
			return nil, errWorkbookDamaged
		} else if err != nil {
			return merges, nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			switch token.Name.Local {
			case "si":
				if depth == 2 {
					stringStart = decoder.InputOffset()
				}
			case "row":
				values = 0
			case "v":
				values++
				s.mostValues = max(s.mostValues, values)
			case "mergeCell":
				merges = append(merges, parseCellRange(attribute(token, "ref")))
			}
			if !s.countElement(token, isSheet) || depth > maxXMLDepth {
				return nil, errWorkbookTooLarge
			}
		case xml.EndElement:
			depth--
			if token.Name.Local == "si" {
				s.longestString = max(s.longestString, decoder.InputOffset()-stringStart)
			}
		}
	}
}

// countElement reports whether the workbook is still within its limits.
func (s *workbookScan) countElement(element xml.StartElement, isSheet bool) bool {
	name := element.Name.Local
	if !isSheet || name != "row" && name != "c" && name != "v" && name != "f" {
		s.keptElements++
	}
	switch name {
	case "numFmt":
		s.numberFormats++
	case "v":
		s.values++
	}
	return s.keptElements <= maxKeptElements && s.values <= maxCells && s.numberFormats <= maxNumberFormats &&
		len(attribute(element, "formatCode")) <= maxNumberFormatBytes
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// parseCellRange reads a range such as A1:C2. One that is malformed covers no cell.
func parseCellRange(ref string) cellRange {
	from, to, _ := strings.Cut(ref, ":")
	left, top, fromErr := excelize.CellNameToCoordinates(from)
	right, bottom, toErr := excelize.CellNameToCoordinates(to)
	if fromErr != nil || toErr != nil || right < left {
		return cellRange{}
	}
	return cellRange{left - 1, top, right - 1, bottom}
}
