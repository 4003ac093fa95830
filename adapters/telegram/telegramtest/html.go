package telegramtest

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	knownTags = strings.Fields("b strong i em u ins s strike del a code pre blockquote span " +
		"tg-spoiler tg-emoji tg-time")
	tag     = regexp.MustCompile(`<(/?)([^\s>]*)[^>]*(>?)`)
	entity  = regexp.MustCompile(`&(lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);`)
	timeTag = regexp.MustCompile(`^<tg-time unix="[1-9]\d*"( format="(r|w?[dD]?[tT]?)")?>$`)
	// Telegram finds these by itself, anywhere but in code.
	mention = regexp.MustCompile(`(?:^|[^\pL\pN_])(@\w{2,32})\b`)
	command = regexp.MustCompile(`(?:^|[^\pL\pN_/<>])(/\w{1,64}(?:@\w{3,32})?)\b`)
)

// parseHTML returns what a reader would see, and the first thing in it that
// Telegram would turn into a mention or a command.
func parseHTML(source, mode string) (text, autoLink string, apiErr *apiError) {
	switch {
	case !utf8.ValidString(source):
		return "", "", badRequest("text must be encoded in UTF-8")
	case len(source) > 32768:
		return "", "", badRequest("message is too long")
	case mode == "":
		return source, firstAutoLink(source), nil
	case mode != "HTML":
		return "", "", badRequest("unsupported parse_mode")
	}
	var shown, prose strings.Builder
	var open []string
	copied := 0
	copyTo := func(end int) {
		run := entity.ReplaceAllStringFunc(source[copied:end], html.UnescapeString)
		shown.WriteString(run)
		if slices.Contains(open, "code") || slices.Contains(open, "pre") {
			run = " "
		}
		prose.WriteString(run)
	}
	for _, at := range tag.FindAllStringSubmatchIndex(source, -1) {
		copyTo(at[0])
		copied = at[1]
		switch name, closes := strings.ToLower(source[at[4]:at[5]]), at[3] > at[2]; {
		case closes && (len(open) == 0 || open[len(open)-1] != name):
			return "", "", unparsable("Unexpected end tag at byte offset %d", at[0])
		case closes:
			open = open[:len(open)-1]
		case !slices.Contains(knownTags, name) || at[6] == at[7]:
			return "", "", unparsable("Unsupported start tag %q at byte offset %d", name, at[0])
		case name == "tg-time" && !timeTag.MatchString(source[at[0]:at[1]]):
			return "", "", unparsable("Invalid date format used at byte offset %d", at[0])
		default:
			open = append(open, name)
		}
	}
	copyTo(len(source))
	if len(open) > 0 {
		return "", "", unparsable("Can't find end tag corresponding to start tag %q", open[len(open)-1])
	}
	return shown.String(), firstAutoLink(prose.String()), nil
}

func firstAutoLink(prose string) string {
	return strings.TrimSpace(cmp.Or(mention.FindString(prose), command.FindString(prose)))
}

func unparsable(format string, args ...any) *apiError {
	return badRequest("can't parse entities: " + fmt.Sprintf(format, args...))
}
