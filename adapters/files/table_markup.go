package files

import (
	"html"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const (
	// maxEntryLength is in characters, and keeps an entry to one phone screen.
	maxEntryLength = 1000
	maxNameLength  = 64
	// maxRawEntryBytes is how much of an entry is read, including its markup.
	maxRawEntryBytes = 8000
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
	{"[[", regexp.MustCompile(`\[\[(?:[^\]|]*\|)?([^\]]*)\]\]`), "$1"},
}

var markdownMarkup = []markupRule{
	{"](", regexp.MustCompile(`!?\[([^\]]*)\]\([^)]*\)`), "$1"},
	{"[", regexp.MustCompile(`\[(\d*[dD]\d+[-+x×*\d ]*)\]`), "$1"},
	{"`", regexp.MustCompile("`(?:dice: *)?([^`]*)`"), "$1"},
	{"**", regexp.MustCompile(`\*\*+`), ""},
	{"*", regexp.MustCompile(`\B\*([^* ][^*]*)\*\B`), "$1"},
	{"_", regexp.MustCompile(`\b_+([^_]+)_+\b`), "$1"},
}

// escapedBar stands for Markdown's \| while a row is split into cells. decodeUpload refuses any file with a NUL.
const escapedBar = "\x00"

var escapedInLinks = strings.NewReplacer("&amp;Reference[", "&Reference[", escapedBar, "|")

// withoutMarkup strips HTML, Markdown, links and inline rolls, and keeps their text.
func withoutMarkup(raw string) string {
	raw = strings.ToValidUTF8(raw[:min(len(raw), maxRawEntryBytes)], "")
	raw = replaceMarkup(replaceMarkup(escapedInLinks.Replace(raw), toolMarkup), markdownMarkup)
	return norm.NFC.String(html.UnescapeString(raw))
}

var tableReference = regexp.MustCompile(`\[\pL[^\]]*\]`)

// entryText is a row's text as players will see it.
func (t *tableReader) entryText(row tableRow) string {
	raw, _, described := strings.Cut(row.text, "###")
	if described {
		t.noteAt(row.place, "Left out the description after ###")
	}
	text, cut := oneLine(withoutMarkup(raw), maxEntryLength)
	if cut || len(raw) > maxRawEntryBytes {
		t.noteAt(row.place, "Cut short, as an entry holds 1,000 characters")
	}
	if tableReference.MatchString(text) {
		t.noteAt(row.place, "Words in [brackets] are kept as they are, and not rolled on another table")
	}
	if text == "" {
		t.noteAt(row.place, "Read as no encounter, having no text")
	}
	if blankCell(text) {
		return "No encounter"
	}
	return text
}

// blankCell reports whether a cell is empty, or holds only dashes.
func blankCell(cell string) bool { return strings.Trim(cell, " -–—−") == "" }

// joinText appends to an entry's text, unless the text is already longer than maxRawEntryBytes.
func joinText(start, gap, more string) string {
	switch {
	case start == "":
		return more
	case more == "" || len(start) > maxRawEntryBytes:
		return start
	}
	return start + gap + more
}
