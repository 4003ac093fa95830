package files

import (
	"bufio"
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strings"
)

const (
	maxColumns = 100
	maxCells   = 400_000
	noColumn   = -1
)

// escapedBar stands for a bar within a cell while a row is split. decodeUpload refuses any file with a NUL.
const escapedBar = "\x00"

// separators are what may part the cells of a row.
var separators = []string{"|", "\t", ";", ","}

// tableLine is a line of a file that is not blank.
type tableLine struct {
	number int
	text   string
}

// start is enough of a line to tell what kind it is.
func (l tableLine) start() string { return strings.TrimSpace(l.text[:min(len(l.text), 200)]) }

// gridRecord is a row of cells, from any kind of file.
type gridRecord struct {
	line  int
	cells []string // with their spaces, and without empty ones at the end
}

func newRecord(line int, cells []string) gridRecord {
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return gridRecord{line, cells}
}

func (r gridRecord) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

func (r *gridRecord) setCell(column int, text string) {
	r.cells = append(r.cells, make([]string, max(0, column+1-len(r.cells)))...)
	r.cells[column] = text
}

// filled counts the cells that have something in them, of the first maxColumns.
func (r gridRecord) filled() int {
	count := 0
	for column := range min(len(r.cells), maxColumns) {
		if r.cell(column) != "" {
			count++
		}
	}
	return count
}

var (
	// toolLine matches Obsidian's dice and anchors, a code fence, and a spreadsheet's sep= line.
	toolLine       = regexp.MustCompile("^(?:`dice:[^`]*`$|\\^[\\w-]+$|```\\w*$|(?i:sep=).$)")
	frontMatterKey = regexp.MustCompile(`^(?:\pL[\w-]*|[a-z][\w -]*):(?:\s|$)`)
	lineNormalizer = strings.NewReplacer(
		"\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u200b", "", "\ufeff", "", `\|`, escapedBar)
)

// barInLink matches Obsidian's links and dice, whose bars part no cells.
var barInLink = regexp.MustCompile("\\[\\[[^\\[\\]|\n]+\\|[^\\[\\]|\n]+\\]\\]|`dice:[^`\n]*`")

// colourCode matches what text brings with it from a terminal, or from a coloured block in a chat.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

// normalize makes odd spaces plain, drops colour codes, and changes each bar within a cell to escapedBar.
func normalize(text string) string {
	text = lineNormalizer.Replace(text)
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	if !strings.Contains(text, "|") || !strings.Contains(text, "]]") && !strings.Contains(text, "`dice:") {
		return text
	}
	return barInLink.ReplaceAllStringFunc(text, func(link string) string {
		return strings.ReplaceAll(link, "|", escapedBar)
	})
}

// isRule reports whether a line is blank, an empty row or a horizontal rule.
func isRule(text string) bool {
	// A line with an odd quotation mark opens or closes a cell.
	return strings.Trim(text, " \t\n,;|:=*_+-\"\x1a") == "" && strings.Count(text, `"`)%2 == 0
}

// blankFrontMatter empties the lines of a note's YAML front matter, so that the others keep their numbers.
func blankFrontMatter(content string) string {
	if rest, ok := strings.CutPrefix(content, "---\n"); ok {
		matter, body, ok := strings.Cut(rest, "\n---\n")
		if ok && body != "" && frontMatterKey.MatchString(matter) {
			return strings.Repeat("\n", 3+strings.Count(matter, "\n")) + body
		}
	}
	return content
}

// contentLines yields a file's lines, leaving out blank lines, empty rows, horizontal rules and front matter.
func contentLines(content string) iter.Seq[tableLine] {
	return func(yield func(tableLine) bool) {
		number := 0
		for text := range strings.Lines(blankFrontMatter(content)) {
			number++
			if isRule(text) {
				continue
			}
			line := tableLine{number, strings.TrimPrefix(strings.Trim(normalize(text), " \n\x1a"), "> ")}
			if strings.TrimSpace(line.text) != "" && !toolLine.MatchString(line.start()) && !yield(line) {
				return
			}
		}
	}
}

// splitRecords splits lines into rows of cells, and leaves out empty rows.
func splitRecords(lines []tableLine, separator string) []gridRecord {
	var records []gridRecord
	buffer := bufio.NewReader(nil)
	for len(lines) > 0 {
		cells, used := splitRecord(lines, separator, buffer)
		if record := newRecord(lines[0].number, cells); len(record.cells) > 0 {
			records = append(records, record)
		}
		lines = lines[used:]
	}
	return records
}

// splitRecord splits the first line into cells, together with any further lines that a quoted cell spans. A line
// that is not valid CSV is split at every separator, and keeps its quotation marks.
func splitRecord(lines []tableLine, separator string, buffer *bufio.Reader) (cells []string, used int) {
	first := lines[0].text
	if separator == "|" {
		first = strings.TrimPrefix(strings.TrimSpace(first), "|")
	}
	plain := strings.Split(first, separator)
	isQuoted := func(cell string) bool { return strings.HasPrefix(strings.TrimSpace(cell), `"`) }
	if !slices.ContainsFunc(plain, isQuoted) {
		return plain, 1
	}
	record, quotes := []string{first}, strings.Count(first, `"`)
	for used = 1; quotes%2 == 1 && used < len(lines); used++ {
		record = append(record, lines[used].text)
		quotes += strings.Count(lines[used].text, `"`)
	}
	buffer.Reset(strings.NewReader(strings.Join(record, "\n")))
	reader := csv.NewReader(buffer)
	reader.Comma, reader.TrimLeadingSpace = rune(separator[0]), separator != "\t"
	cells, err := reader.Read()
	if err != nil {
		return plain, 1
	}
	return cells, used
}

// blankCell reports whether a cell is empty, or holds only dashes.
func blankCell(cell string) bool { return strings.Trim(cell, " -–—−") == "" }

// isEmptyCell reports whether a cell is blank, or holds what GMs type for "nothing here".
func isEmptyCell(cell string) bool {
	return blankCell(cell) ||
		len(cell) < 9 && slices.Contains([]string{"n/a", "none", "nothing", "empty", "null"},
			strings.ToLower(strings.Trim(cell, " .()")))
}
