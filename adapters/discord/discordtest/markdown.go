package discordtest

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// markupRule is one piece of Discord's markdown. Its pattern's first group is what it applies to.
type markupRule struct {
	style   string
	pattern *regexp.Regexp
}

func rule(style, pattern string) markupRule {
	return markupRule{style, regexp.MustCompile(`^(?s:` + pattern + `)`)}
}

// enclosed is the text between two marks, in which a backslash hides a mark.
const enclosed = `((?:\\.|[^\\])+?)`

// Discord publishes no grammar. These rules, tried in order at each character, follow what its clients show.
var (
	lineRules = []markupRule{
		rule("heading", `#{1,3} +([^\n]+)`), rule("subtext", `-# +([^\n]+)`), rule("quote", `>(?:>>)? ([^\n]*)`),
		rule("list", ` *[-*] +([^\n]+)`),
	}
	inlineRules = []markupRule{
		rule("escape", `\\([^0-9A-Za-z\s])`),
		rule("code", "```(?:[\\w+-]*\n)?(.+?)\n?```"), rule("code", "`` ?(.+?) ?``"), rule("code", "`([^`]+)`"),
		rule("mention", `<@!?(\d+)>`), rule("role", `<@&(\d+)>`), rule("channel", `<#(\d+)>`),
		rule("time", `<t:(-?\d+)(?::[tTdDfFsSR])?>`), rule("command", `<(/[\w -]+):\d+>`),
		rule("emoji", `<a?(:\w+:)\d+>`), rule("link", `\[`+enclosed+`\]\(<?https?://[^\s)]+\)`),
		rule("url", `<(https?://[^\s>]+)>`), rule("url", `(https?://[^\s<]+[^\s<.,:;"')\]])`),
		rule("bold", `\*\*((?:\\.|[^\\])+?\*?)\*\*`), rule("underline", `__`+enclosed+`__`),
		rule("italic", `\*((?:\\.|[^\s\\*])(?:(?:\\.|[^\\*])*(?:\\.|[^\s\\*]))?)\*`),
		rule("italic", `_((?:\\.|[^\\_])+)_\b`),
		rule("strike", `~~`+enclosed+`~~`), rule("spoiler", `\|\|`+enclosed+`\|\|`),
	}
)

// renderer turns markdown into what a reader sees, and notes each style that it meets.
type renderer struct {
	users  map[string]*User
	styled []string
	nested int
}

func (r *renderer) render(source string) string {
	var shown strings.Builder
	for at := 0; at < len(source); {
		var style string
		var match []string
		if at == 0 && r.nested == 0 || at > 0 && source[at-1] == '\n' {
			style, match = firstMatch(lineRules, source[at:])
		}
		if match == nil && strings.IndexByte("\\`<[h*_~|", source[at]) >= 0 {
			style, match = firstMatch(inlineRules, source[at:])
		}
		if match == nil {
			shown.WriteByte(source[at])
			at++
			continue
		}
		shown.WriteString(r.show(style, match[1]))
		at += len(match[0])
	}
	return shown.String()
}

func firstMatch(rules []markupRule, text string) (style string, match []string) {
	for _, rule := range rules {
		if match := rule.pattern.FindStringSubmatch(text); match != nil {
			return rule.style, match
		}
	}
	return "", nil
}

func (r *renderer) show(style, inner string) string {
	shown := inner
	switch style {
	case "escape":
		return inner
	case "code", "url", "command", "emoji":
	case "mention":
		shown = "@unknown-user"
		if u := r.users[inner]; u != nil {
			shown = "@" + u.Name
		} else if inner == AppID {
			shown = "@Daymarch"
		}
	case "role":
		shown = "@role"
	case "channel":
		shown = "#table"
	case "time":
		seconds, _ := strconv.ParseInt(inner, 10, 64)
		shown = time.Unix(seconds, 0).UTC().Format("2006-01-02 15:04 UTC")
	default:
		r.nested++
		inner = r.render(inner)
		r.nested--
		shown = inner
	}
	r.styled = append(r.styled, style+":"+inner)
	if style == "list" {
		return "• " + shown
	}
	return shown
}
