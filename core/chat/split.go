package chat

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split cuts a message into parts whose spans' sizes add up to at most limit.
// It cuts between paragraphs if it can, else lines, else words, else runes, and
// drops the white space at a cut. A span keeps its style on both sides, and a
// command, mention, link or time stays whole unless it is too long for any part. The
// buttons, the file and the receipt go on the last part.
//
// size is what a span costs on the platform, markup and escapes included. It
// must not shrink as the span's text grows.
func Split(m Message, limit int, size func(Span) int) []Message {
	var parts []Message
	rest := slices.Clone(m.Text)
	for {
		fits, all := rest.bytesThatFit(limit, size)
		if all {
			break
		}
		var head Text
		head, rest = rest.cutAt(rest.bestCut(fits))
		head, rest = head.trimEnd(), rest.trimStart()
		if len(rest) == 0 {
			rest = head
			break
		}
		if len(head) > 0 {
			parts = append(parts, Message{Text: head, Silent: m.Silent})
		}
	}
	m.Text = rest
	return append(parts, m)
}

// bytesThatFit counts the leading bytes of t that fit, and says whether that is all of them.
func (t Text) bytesThatFit(limit int, size func(Span) int) (fits int, all bool) {
	for _, span := range t {
		n := span.bytesThatFit(limit, size)
		if n == len(span.Text) {
			fits, limit = fits+n, limit-size(span)
			continue
		}
		if fits == 0 {
			_, first := utf8.DecodeRuneInString(span.Text)
			return max(n, first), false
		}
		if span.indivisible() {
			return fits, false
		}
		return fits + n, false
	}
	return fits, true
}

// bytesThatFit counts the leading bytes of s that fit, in whole runes. It doubles its guess before it bisects, so
// the work depends on the limit and not on the span's length.
func (s Span) bytesThatFit(limit int, size func(Span) int) int {
	runeStart := func(n int) int {
		for n > 0 && n < len(s.Text) && !utf8.RuneStart(s.Text[n]) {
			n--
		}
		return n
	}
	tooLong := func(n int) bool {
		head := s
		head.Text = s.Text[:runeStart(n)]
		return size(head) > limit
	}
	n := min(max(limit, 1), len(s.Text))
	for !tooLong(n) {
		if n == len(s.Text) {
			return n
		}
		n = min(2*n, len(s.Text))
	}
	return runeStart(max(sort.Search(n, tooLong)-1, 0))
}

func (s Span) indivisible() bool {
	return s.Style == Command || s.Style == Mention || s.Style == PrivateLink || s.Style == Time
}

// bestCut returns the best offset at which to cut, given how many bytes fit.
func (t Text) bestCut(fits int) int {
	// A break that begins right after the bytes that fit is as good as one among them.
	const lookAhead = len("\n\n")
	var window strings.Builder
	for _, span := range t {
		text := span.Text[:min(len(span.Text), fits+lookAhead-window.Len())]
		if span.indivisible() && window.Len()+len(span.Text) <= fits {
			text = strings.Repeat("x", len(text)) // Hide its spaces, so that it is not cut.
		}
		window.WriteString(text)
		if window.Len() == fits+lookAhead {
			break
		}
	}
	for _, gap := range []string{"\n\n", "\n", " "} {
		within := window.String()[:min(window.Len(), fits+len(gap))]
		if at := strings.LastIndex(within, gap); at > 0 {
			return at
		}
	}
	return fits
}

// cutAt splits t at a byte offset. The tail reuses t's memory.
func (t Text) cutAt(at int) (head, tail Text) {
	for len(t) > 0 && at >= len(t[0].Text) {
		at -= len(t[0].Text)
		head, t = append(head, t[0]), t[1:]
	}
	if at > 0 {
		first := t[0]
		first.Text, t[0].Text = first.Text[:at], first.Text[at:]
		head = append(head, first)
	}
	return head, t
}

func (t Text) trimStart() Text {
	for ; len(t) > 0; t = t[1:] {
		t[0].Text = strings.TrimLeftFunc(t[0].Text, unicode.IsSpace)
		if t[0].Text != "" {
			break
		}
	}
	return t
}

func (t Text) trimEnd() Text {
	for ; len(t) > 0; t = t[:len(t)-1] {
		last := &t[len(t)-1]
		last.Text = strings.TrimRightFunc(last.Text, unicode.IsSpace)
		if last.Text != "" {
			break
		}
	}
	return t
}
