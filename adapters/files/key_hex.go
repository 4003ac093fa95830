package files

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/hexmap"
)

// keyHex is a hex as a key writes it.
type keyHex struct {
	at hexmap.Coord
	// named is set if the word "hex" comes before it.
	named bool
	// column and row are the digits as written, and separator is what parts them, if anything does.
	column, separator, row string
}

var keyHexPattern = regexp.MustCompile(`^(?i:(hex)[ :.-]*)?[#'(\[]?` +
	`(?:(\d{1,2})(\d\d)(?:\.0\b)?|(-?\d{1,4})(\.|, ?)(-?\d{1,4})|(\d{1,2})([-_/:x])(\d{1,2})|(-?\d\d)(-?\d\d))` +
	`(?:[)\]]|$|[.,:](?:\D|$)|[^\pL\d.,:])`)

// cutKeyHex reads the hex that a text begins with: 0304, 304, 03.04, 3,4 or 03-04, with or without "Hex".
func cutKeyHex(text string) (hex keyHex, rest string, ok bool) {
	match := keyHexPattern.FindStringSubmatch(text[:min(len(text), 32)])
	if match == nil {
		return keyHex{}, "", false
	}
	hex = keyHex{named: match[1] != "", separator: match[5] + match[8],
		column: match[2] + match[4] + match[7] + match[10], row: match[3] + match[6] + match[9] + match[11]}
	rest = text[1+strings.LastIndexAny(match[0], "0123456789"):]
	if after := strings.TrimLeft(rest, mapDashes+"/"); after != rest && beginsWith(after, unicode.IsDigit) {
		return keyHex{}, "", false // This is a run of hexes, or a date.
	}
	column, _ := strconv.Atoi(hex.column)
	row, _ := strconv.Atoi(hex.row)
	hex.at = hexmap.Coord{Col: int16(column), Row: int16(row)}
	return hex, strings.TrimLeft(rest, ")]"), true
}

// parseKeyHex reads a cell that holds a hex and nothing else.
func parseKeyHex(cell string) (keyHex, bool) {
	hex, rest, ok := cutKeyHex(plainText(cell))
	return hex, ok && strings.Trim(rest, ".: ") == ""
}

// couldBeRolls reports whether a hex is written as a range of rolls, a time or a size would be.
func (h keyHex) couldBeRolls() bool { return !h.named && strings.ContainsAny(h.separator, "-/:x") }
