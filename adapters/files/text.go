package files

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/daymarch/daymarch/core/chat"
)

var errUploadTooLarge = errors.New(chat.UploadTooLarge)

var errNotText = errors.New("That file is not UTF-8 text. " +
	"Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”) and send it again.")

// decodeText reads UTF-8, or UTF-16 with a byte-order mark. It refuses legacy code pages, because guessing the
// wrong one would silently garble the text.
func decodeText(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(utf.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return "", errNotText
	}
	return string(decoded), nil
}

// fileKinds names the files that are not plain text, by their usual extension.
var fileKinds = map[string]string{
	".png": "a PNG picture", ".jpg": "a JPEG picture", ".svg": "an SVG picture", ".pdf": "a PDF",
	".docx": "a Word document", ".doc": "a Word document", ".rtf": "a rich text document",
	".odt": "an OpenDocument text (.odt)", ".ods": "an OpenDocument spreadsheet (.ods)",
	".xlsx": "an Excel workbook", ".xls": "an old Excel workbook (.xls)",
	".zip": "a zip archive", ".gz": "a gzip archive",
}

// fileKind names a file that is not plain text, such as "a PNG picture". It returns "" for text in any encoding.
func fileKind(data []byte) string {
	if isWorkbook(data) {
		return fileKinds[".xlsx"]
	}
	detected := mimetype.Detect(data)
	family, _, _ := strings.Cut(detected.String(), "/")
	kind, named := fileKinds[detected.Extension()]
	switch {
	case named:
		return kind
	case family == "text" || utf8.Valid(data) && !bytes.Contains(data, []byte{0}):
		return "" // Text may begin with the letters that mark another format.
	case family == "image":
		return "a picture"
	case detected.Is("application/x-ole-storage"):
		return "an Office file that is old or has a password"
	case detected.Extension() != "":
		return "a " + detected.Extension() + " file"
	}
	return "a file that is not UTF-8 text"
}

// decodeUpload returns the text of a file, with every line ending changed to \n. If the file is of another kind, the
// error names it and ends with the advice, which is a sentence that says what the caller can read.
func decodeUpload(data []byte, advice string) (string, error) {
	if len(data) > chat.MaxUpload {
		return "", errUploadTooLarge
	}
	if kind := fileKind(data); kind != "" {
		return "", fmt.Errorf("That is %s, which I cannot read here. %s", kind, advice)
	}
	content, err := decodeText(data)
	if err != nil || strings.Contains(content, "\x00") {
		return "", errNotText
	}
	content = strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
	return strings.TrimLeft(content, "\ufeff"), nil
}

// oneLine makes a text one line of at most limit characters, all of them
// visible, and reports whether it had to be cut.
func oneLine(raw string, limit int) (line string, cut bool) {
	var kept []rune
	for _, r := range raw {
		switch {
		case unicode.IsSpace(r):
			if len(kept) > 0 && kept[len(kept)-1] != ' ' {
				kept = append(kept, ' ')
			}
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune("\ufeff\u200b\u00ad", r):
		case len(kept) >= limit:
			return string(kept[:limit-1]) + "…", true
		default:
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept)), false
}

// excerpt quotes the start of a text, for use in a note or an error.
func excerpt(raw string) string {
	line, _ := oneLine(raw, 40)
	return "“" + line + "”"
}

// joinFirst joins at most limit items with commas, and says how many more there are.
func joinFirst(items []string, limit int) string {
	if len(items) > limit {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:limit], ", "), len(items)-limit)
	}
	return strings.Join(items, ", ")
}
