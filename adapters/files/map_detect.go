package files

import (
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/hexmap"
)

// findTextMapper reports whether a file is a Text Mapper map and not a key, and whether it has one in a code fence
// marked text-mapper.
func findTextMapper(source string) (whole, fenced bool) {
	mapLines, keyLines, inFence := 0, 0, false
	for text := range strings.Lines(source) {
		text = strings.TrimSpace(text)
		isMapLine := isTextMapperLine(text)
		switch {
		case mapLines+keyLines > hexmap.MaxHexes:
			return mapLines >= keyLines, fenced
		case strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~"):
			inFence = strings.Contains(text, "mapper")
		case inFence:
			fenced = fenced || isMapLine
		case isMapLine:
			mapLines++
		case isPastedKeyRow(text):
			return false, fenced
		case !isTextMapperLine(strings.TrimLeft(text, "# ")):
			if _, _, ok := cutKeyHex(strings.TrimLeft(text, "#*-| ")); ok {
				keyLines++
			}
		}
	}
	return mapLines > 0 && mapLines >= keyLines, fenced
}

// isTextMapperLine reports whether a line is a path, or a hex whose words outside its label could all name icons.
func isTextMapperLine(text string) bool {
	line := splitMapLine(0, text)
	if line.points == "" || line.isPath {
		return line.isPath && !strings.ContainsAny(line.points, ",;|")
	}
	words, _ := cutMapLabel(line.rest)
	for word := range strings.FieldsFuncSeq(words, isMapSpace) {
		if _, known := lookUpMapWord(word); known {
			continue
		}
		if strings.ContainsFunc(word, unicode.IsUpper) || strings.ContainsAny(word, ".,:;|") || blankCell(word) {
			return false
		}
	}
	return !strings.Contains(text, "\t") || strings.Count(text, `"`)%2 == 0
}

// isPastedKeyRow reports whether a line that is not Text Mapper's is a header or a row from a spreadsheet.
func isPastedKeyRow(text string) bool {
	if !strings.Contains(text, "\t") || strings.HasPrefix(text, "#") {
		return false
	}
	cells := strings.SplitN(text, "\t", maxColumns)
	_, isRow := parseKeyHex(cells[0])
	return isRow || isKeyHeader(gridRecord{cells: cells})
}
