package files

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/daymarch/daymarch/core/chat"
)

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

// decodeUpload returns the text of a table or a sheet, with every line ending changed to \n.
func decodeUpload(data []byte) (string, error) {
	switch {
	case len(data) > chat.MaxUpload:
		return "", errors.New("That file is over the limit of 10 MB.")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("%PDF-")):
		return "", errors.New("That is a PDF, a workbook or an archive, not text. " +
			"Send a table as CSV or pasted rows, and a character as JSON.")
	}
	content, err := decodeText(data)
	switch {
	case err != nil:
		return "", err
	case strings.Contains(content, "\x00"):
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
