package files

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"
)

var inlineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
	parser.WithInlineParsers(parser.DefaultInlineParsers()...))

// markdownDialects are the marks that CommonMark lacks, and the star of 2d6*10, which it would take for emphasis.
var markdownDialects = []markupRule{
	{"*", regexp.MustCompile(`(\d)\*(\d)`), `$1&#42;$2`},
	{"`dice:", regexp.MustCompile("`dice: *"), "`"},
	{"[!", regexp.MustCompile(`\[!\w+\][-+]?`), ""},
	{"==", regexp.MustCompile(`==([^= ][^=]*)==`), "$1"},
	{"~~", regexp.MustCompile(`~~`), ""},
	{"%%", regexp.MustCompile(`%%`), ""},
	{"||", regexp.MustCompile(`\|\|`), ""},
	{"--", regexp.MustCompile(`<!--|-->`), " "},
}

// maxInlineMarks is how many brackets and stars are parsed at once. The parser's work grows with their square.
const maxInlineMarks = 200

// plainText returns the words of some inline Markdown or HTML, from at most its first maxRawEntryBytes.
func plainText(raw string) string { return plainTextWith(raw, "") }

// plainTextWith is plainText with a mark put after each bold span.
func plainTextWith(raw, afterBold string) string {
	raw = strings.ToValidUTF8(raw[:min(len(raw), maxRawEntryBytes)], "")
	if !strings.ContainsAny(raw, "*_`[<&\\=~%|>"+escapedBar) {
		return norm.NFC.String(strings.TrimSpace(raw))
	}
	raw = replaceMarkup(replaceMarkup(escapedInLinks.Replace(raw), toolMarkup), markdownDialects)
	var plain strings.Builder
	for raw != "" {
		end := inlineRunEnd(raw)
		source := []byte(strings.Join(strings.Fields(raw[:end]), " "))
		writePlain(&plain, inlineParser.Parse(text.NewReader(source)), source, afterBold)
		plain.WriteByte(' ')
		raw = raw[end:]
	}
	return norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(plain.String(), "**", "")))
}

// inlineRunEnd returns the length of the start of a text that has at most maxInlineMarks, ending at a space if it can.
func inlineRunEnd(raw string) int {
	marks, space := 0, 0
	for i := range len(raw) {
		switch raw[i] {
		case ' ':
			space = i
		case '*', '_', '`', '[', ']', '<':
			marks++
		}
		if marks > maxInlineMarks {
			if space > i/2 {
				return space
			}
			return i
		}
	}
	return len(raw)
}

func writePlain(plain *strings.Builder, parent ast.Node, source []byte, afterBold string) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if node.IsRaw() {
				plain.Write(node.Value(source))
			} else {
				plain.WriteString(html.UnescapeString(string(util.UnescapePunctuations(node.Value(source)))))
			}
		case *ast.AutoLink:
			plain.Write(node.Label(source))
		case *ast.RawHTML: // The usual tags are gone by now, so this is more likely a word in angle brackets.
			plain.Write(node.Segments.Value(source))
		case *ast.Emphasis:
			writePlain(plain, node, source, afterBold)
			if node.Level == 2 {
				plain.WriteString(afterBold)
			}
		default:
			writePlain(plain, node, source, afterBold)
		}
	}
}
