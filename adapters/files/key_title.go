package files

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/daymarch/daymarch/core/hexmap"
)

// titleKind is where a title stands, which says how surely it begins with a name.
type titleKind uint8

const (
	// proseTitle is a line or a cell that may be all description.
	proseTitle titleKind = iota
	headingTitle
	nameCell
)

// boldEnd follows each bold span of a title. decodeUpload refuses any file with a NUL.
const boldEnd = "\x00"

var (
	// comment matches what a note hides or strikes out.
	comment = regexp.MustCompile(`<!-- *(.*?) *-->|%% *(.*?) *%%|\|\|(.*?)\|\||~~(.*?)~~`)
	// titleBreak matches what parts a name from its text. A full stop after St or Mt does not.
	titleBreak = regexp.MustCompile(`\x00|:(?: |$)|;| [-–|/·•]+ |—|--|[(\[{]|[^\s\x00]{3}([.!?])(?: |$)|\n`)
	// titleOption matches hidden=15 and scene=NAME.
	titleOption = regexp.MustCompile(`(?i)\b(hidden|scene) ?= ?("[^"]*"|“[^”]*”|(?:dc ?)?[\pL\pN_'-]*),?`)
	titleMark   = regexp.MustCompile(`(?i)^(?:(town|city)|(?:hidden|secret)(?:[ :,]*(?:dc)? ?\d+)?|dc ?\d+)$`)
)

// titleText is the plain text of a title, with boldEnd after each bold span, and comments put in brackets.
func titleText(raw string) string {
	raw = strings.ReplaceAll(raw[:min(len(raw), maxRawEntryBytes+1)], "\n", " — ")
	if strings.ContainsAny(raw, "<%|~") {
		raw = strings.ReplaceAll(comment.ReplaceAllString(raw, " ($1$2$3$4) "), "<br", " — <br")
	}
	return plainTextWith(raw, boldEnd)
}

// readTitle reads a name, and the marks, terrain and text around it. Whatever is not plainly the name is text, since
// players will see the name.
func (k *keyReader) readTitle(e *keyEntry, title string, kind titleKind) {
	title = k.cutOptions(e, title)
	const maxParts = 8
	for range maxParts {
		title = strings.TrimLeft(title, " \t.,:;|/·•"+mapDashes+boldEnd)
		if title == "" {
			return
		}
		part, rest, bracketed := cutTitlePart(title)
		isBold := strings.HasPrefix(rest, boldEnd)
		switch {
		case e.name == "" && !bracketed && kind == nameCell && part != "town":
			e.name = k.cutWordMarks(e, part)
		case k.readMarks(e, part):
		case isTerrain(part) && e.terrain == "" && (bracketed || kind != nameCell && len(terrainWords(part)) == 1):
			e.addTerrain(part)
			if !bracketed && kind == headingTitle {
				e.terrainTitle = part
			}
		case bracketed && e.name == "":
			e.addText("(" + part + ")")
		case e.name == "" && (isBold || kind == headingTitle) && len(strings.Fields(part)) <= 8,
			e.name == "" && looksLikeName(strings.TrimSuffix(strings.TrimPrefix(part, "town "), " town")):
			e.name = k.cutWordMarks(e, part)
		default:
			k.addTitleText(e, title)
			return
		}
		title = rest
	}
	k.addTitleText(e, title)
}

var bracketedWords = regexp.MustCompile(`[(\[][^()\[\]]{2,24}[)\]]`)

// addTitleText keeps the rest of a title as text. A mark in brackets counts even there.
func (k *keyReader) addTitleText(e *keyEntry, text string) {
	e.addText(bracketedWords.ReplaceAllStringFunc(strings.ReplaceAll(text, boldEnd, ""), func(aside string) string {
		words := strings.ToLower(aside[1 : len(aside)-1])
		if strings.HasPrefix(words, "hidden") && k.readMarks(e, words) {
			return ""
		}
		return aside
	}))
}

// cutTitlePart returns the words in the brackets that a title begins with, or else those before its first break.
func cutTitlePart(title string) (part, rest string, bracketed bool) {
	if i := strings.IndexByte("([{", title[0]); i >= 0 {
		part, rest, _ = strings.Cut(title[1:], ")]}"[i:i+1])
		return strings.TrimSpace(strings.ReplaceAll(part, boldEnd, "")), rest, true
	}
	end := len(title)
	if match := titleBreak.FindStringSubmatchIndex(title); match != nil {
		end = max(match[0], match[2])
		if strings.ContainsAny(title[end:end+1], "!?") {
			end++
		}
	}
	return strings.Trim(title[:end], " .,:"), title[end:], false
}

// cutOptions reads hidden=DC and scene=NAME, and returns the title without them.
func (k *keyReader) cutOptions(e *keyEntry, title string) string {
	if !strings.Contains(title, "=") {
		return title
	}
	return titleOption.ReplaceAllStringFunc(title, func(option string) string {
		match := titleOption.FindStringSubmatch(option)
		if strings.EqualFold(match[1], "hidden") {
			e.setHidden(cmp.Or(match[2], "yes"), &k.notes)
		} else {
			e.setScene(match[2], &k.notes)
		}
		return ""
	})
}

// readMarks reads a list such as "town" or "hidden, DC 18". It reports false, and changes nothing, for other words.
func (k *keyReader) readMarks(e *keyEntry, text string) bool {
	if len(text) > 40 {
		return false
	}
	marks := strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
	for i := range marks {
		marks[i] = strings.TrimSpace(marks[i])
		if !titleMark.MatchString(marks[i]) && (len(marks) == 1 || !isTerrain(marks[i])) {
			return false
		}
	}
	for _, mark := range marks {
		if match := titleMark.FindStringSubmatch(mark); match == nil || match[1] != "" {
			e.addTerrain(mark)
		} else {
			e.setHidden(mark, &k.notes)
		}
	}
	return true
}

// cutWordMarks reads "town" and "hidden" in lower case at either end of a name, and returns the name without them.
// "Old Town" and "Ghost town" are names.
func (k *keyReader) cutWordMarks(e *keyEntry, name string) string {
	words := strings.Fields(name)
	isMark := func(word string) bool { return word == "town" || word == "hidden" }
	for len(words) > 0 && isMark(words[0]) && (len(words) == 1 || words[1] != "of") {
		k.readMarks(e, words[0])
		words = words[1:]
	}
	for last := len(words) - 1; last > 0 && isMark(words[last]); last-- {
		if words[last] == "town" && slices.Contains(notLivedIn, strings.ToLower(words[last-1])) {
			break
		}
		k.readMarks(e, words[last])
		words = words[:last]
	}
	name, _ = oneLine(strings.TrimRight(strings.Join(words, " "), ","), 2*hexmap.MaxLabel)
	return name
}

// smallWords may be in lower case in a name.
var smallWords = strings.Fields("of the and in on at by to a an upon under de du la le von der &")

// looksLikeName reports whether some words are few, and capitalised as a name is.
func looksLikeName(text string) bool {
	if utf8.RuneCountInString(text) > hexmap.MaxLabel {
		return false
	}
	words := strings.Fields(text)
	for i, word := range words {
		isCapital := beginsWith(strings.TrimLeft(word, `"“'‘`), unicode.IsUpper)
		if !isCapital && (i == 0 || !slices.Contains(smallWords, word)) {
			return false
		}
	}
	return len(words) > 0 && len(words) <= 6
}
