package files

import (
	"errors"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"
)

// markupRule replaces a pattern. The pattern is tried only on a text that contains the trigger.
type markupRule struct {
	trigger     string
	pattern     *regexp.Regexp
	replacement string
}

func replaceMarkup(text string, rules []markupRule) string {
	for _, rule := range rules {
		if strings.Contains(text, rule.trigger) {
			text = rule.pattern.ReplaceAllString(text, rule.replacement)
		}
	}
	return text
}

// toolMarkup is HTML, and the links and inline rolls of Foundry and Obsidian.
var toolMarkup = []markupRule{
	{"<", regexp.MustCompile(`(?i)</?(?:p|br|div|li|[uo]l|h\d|t[dhr]|table|tbody|hr|section|blockquote)` +
		`(?:\s[^<>]*)?/?>`), " "},
	{"<", regexp.MustCompile(`(?i)</?(?:a|b|i|u|s|em|strong|span|img|su[bp]|code|font|small)(?:\s[^<>]*)?/?>`), ""},
	{"[[", regexp.MustCompile(`\[\[/?(?:r|roll|gmr|gmroll|br|blindroll) ([^\]#]*)[^\]]*\]\](?:\{[^}]*\})?`), "$1"},
	{"]{", regexp.MustCompile(`(?:[@&]\w+\[[^\]]*|\[\[[^\]]*\])\]\{([^}]*)\}`), "$1"},
	{"[", regexp.MustCompile(`[@&]\w+\[(?:[^\]]*\.)?([^\].]*)\]`), "$1"},
	{"![[", regexp.MustCompile(`(?i)!\[\[[^\]|]*\.(?:png|jpe?g|webp|gif|svg)(?:\|[^\]]*)?\]\]`), ""},
	{"`dice:", regexp.MustCompile("`dice: *\\w*\\[\\[([^\\]#^|]*)[^`]*`"), "[$1]"},
	{"[[", regexp.MustCompile(`!?\[\[[^\]|]*\|([^\]]*)\]\]`), "$1"},
	{"#", regexp.MustCompile(`!?\[\[[^\]#]*#([^\]^][^\]]*)\]\]`), "$1"},
	{"[[", regexp.MustCompile(`!?\[\[(?:\pL[^\]]*/)?([^\]#]*)[^\]]*\]\]`), "$1"},
}

var escapedInLinks = strings.NewReplacer("&amp;Reference[", "&Reference[", escapedBar, "|")

var inlineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
	parser.WithInlineParsers(parser.DefaultInlineParsers()...))

// markdownDialects are the marks that CommonMark lacks, and the star of 2d6*10, which it would take for emphasis.
var markdownDialects = []markupRule{
	{"*", regexp.MustCompile(`(\d)\*(\d)`), `$1&#42;$2`},
	// Obsidian's dice may have flags, and be followed by the same dice in brackets. The flag text(…) is shown instead.
	{"`dice", regexp.MustCompile("`dice(?:-mod|\\+|-)?: *([^`|]*)\\|[^`]*` \\(`[^`]*`\\)"), "`$1`"},
	{"|text(", regexp.MustCompile("`dice[^`]*\\|text\\(([^`)]*)\\)[^`]*`"), "$1"},
	{"`dice", regexp.MustCompile("`dice(?:-mod|\\+|-)?: *([^`|]*)[^`]*`"), "`$1`"},
	{"`encounter:", regexp.MustCompile("`encounter: *(?:([^`:]*):)?([^`]*)`"), "$1 $2"},
	{"[", regexp.MustCompile(`\[(\d*[dD]\d+[-+x×*\d ]*)\]([^(]|$)`), "$1$2"},
	{"[^", regexp.MustCompile(`\[\^\w+\]`), ""},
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

// headingText returns a heading as one short line of plain words.
func headingText(raw string) string {
	const mostRead = 500
	heading, _ := oneLine(strings.Trim(plainText(raw[:min(len(raw), mostRead)]), "#;: "), maxNameLength)
	return heading
}

// maxFileMarks bounds the brackets and stars that are parsed in one file.
const maxFileMarks = 1_000_000

var errTooMuchMarkup = errors.New("That has too much text or markup to read at once. Send only the part that you need.")

func countMarks(raw string) int {
	count := 0
	for _, mark := range []string{"*", "_", "`", "[", "<"} {
		count += strings.Count(raw, mark)
	}
	return count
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
