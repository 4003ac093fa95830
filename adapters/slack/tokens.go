package slack

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
)

// ErrToken marks a token that is missing, wrong or withdrawn. Trying again will not help.
var ErrToken = errors.New("a Slack token is wrong")

// credential is one of the two tokens, and where a person finds it.
type credential struct{ variable, remedy string }

var (
	botToken = credential{"SLACK_BOT_TOKEN",
		"Open the app at api.slack.com/apps and, under OAuth & Permissions, install it and copy the Bot User OAuth Token, which begins xoxb-"}
	appToken = credential{"SLACK_APP_TOKEN",
		"Open the app at api.slack.com/apps and, under Basic Information, generate an App-Level Token with the scope connections:write, which begins xapp-"}
)

// tokenError is [ErrToken], with what is wrong and how to mend it.
type tokenError struct{ problem, remedy string }

func (e tokenError) Error() string { return e.problem + ". " + e.remedy }
func (e tokenError) Unwrap() error { return ErrToken }

func (c credential) wrong(how string) error {
	return tokenError{c.variable + " " + how, c.remedy}
}

func (c Config) checkTokenKinds() error {
	appAsBot, botAsApp := strings.HasPrefix(c.BotToken, "xapp-"), strings.HasPrefix(c.AppToken, "xoxb-")
	unprintable := func(r rune) bool { return r <= ' ' || r > '~' }
	switch {
	case appAsBot && botAsApp:
		return tokenError{"SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped",
			"Put the token that begins xoxb- in SLACK_BOT_TOKEN, and the one that begins xapp- in SLACK_APP_TOKEN"}
	case c.BotToken == "":
		return botToken.wrong("is not set")
	case appAsBot:
		return botToken.wrong("holds an app-level token")
	case strings.HasPrefix(c.BotToken, "xoxp-"):
		return botToken.wrong("holds a person's token, not the bot's")
	case strings.ContainsFunc(c.BotToken, unprintable):
		return botToken.wrong("holds more than a token")
	case botAsApp:
		return appToken.wrong("holds a bot token")
	case strings.ContainsFunc(c.AppToken, unprintable):
		return appToken.wrong("holds more than a token")
	case c.AppToken == "" && c.SigningSecret == "":
		return appToken.wrong("is not set, and nor is SLACK_SIGNING_SECRET")
	}
	return nil
}

// blame tells a refusal of the token that a call used from an outage.
func (b *Bot) blame(token credential, err error) error {
	if code := errorCode(err); meanings[code] == badToken || code == "missing_scope" {
		return token.wrong("was refused by Slack (" + code + ")")
	}
	return fmt.Errorf("cannot reach Slack: %w", b.wire.redact(err))
}

// scope is one of the manifest's, and what it is for.
type scope struct{ name, use string }

// memberScopes are those that the bot can run without.
var memberScopes = []scope{
	{"channels:read", "see who leaves a public channel"},
	{"groups:read", "see who leaves a private channel"},
}

var neededScopes = []scope{
	{"commands", "hear its command"},
	{"chat:write", "post"},
	{"files:read", "read uploads"},
	{"files:write", "send maps and exports"},
	{"im:history", "read direct messages"},
	{"im:write", "send secrets to a GM"},
	{"users:read", "learn people's names"},
}

// builtIn are commands of Slack's own that a group might think of using.
var builtIn = []string{"/dnd", "/status", "/join", "/leave", "/remind", "/topic", "/who", "/away", "/invite"}

// Check reports on the tokens, the scopes and the command's name.
func (b *Bot) Check(ctx context.Context) []chat.Finding {
	identity, err := b.identify(ctx)
	findings := []chat.Finding{tokenFinding("Slack bot token", err)}
	if b.cfg.AppToken != "" {
		findings = append(findings, tokenFinding("Slack app token", b.tryAppToken(ctx)))
	}
	if err == nil {
		findings = append(findings, scopeFindings(identity.Header.Get("X-OAuth-Scopes"))...)
	}
	if slices.Contains(builtIn, strings.ToLower(b.cfg.Command)) {
		findings = append(findings, chat.Finding{
			Subject: "Slack command",
			Problem: b.cfg.Command + " is one of Slack's own commands.",
			Remedy:  "Choose another name, both in SLACK_COMMAND and under Slash Commands in the app's settings.",
		})
	}
	return findings
}

func tokenFinding(subject string, err error) chat.Finding {
	finding := chat.Finding{Subject: subject}
	if wrong, ok := errors.AsType[tokenError](err); ok {
		finding.Problem, finding.Remedy = wrong.problem+".", wrong.remedy+"."
	} else if err != nil {
		finding.Problem, finding.Remedy = err.Error(), "Check the network and SLACK_API_URL, then try again."
	}
	return finding
}

func scopeFindings(header string) []chat.Finding {
	if header == "" {
		return []chat.Finding{{
			Subject: "Slack scopes", Advice: true,
			Problem: "Slack did not say which scopes the app has.",
			Remedy:  "Compare those under OAuth & Permissions with deploy/slack-manifest.json.",
		}}
	}
	granted := strings.Split(strings.ReplaceAll(header, " ", ""), ",")
	needed := chat.Finding{Subject: "Slack scopes"}
	if names, uses := missingScopes(neededScopes, granted); names != "" {
		needed.Problem = "The bot cannot " + uses + "."
		needed.Remedy = "Under OAuth & Permissions, add " + names + " to the Bot Token Scopes, then reinstall the app."
	}
	names, uses := missingScopes(memberScopes, granted)
	if names == "" {
		return []chat.Finding{needed}
	}
	return []chat.Finding{needed, {
		Subject: "Slack channel members", Advice: true,
		Problem: "The bot cannot " + uses + ", so such a person keeps their access to the campaign.",
		Remedy: "Under App Manifest, add " + names + " to the bot scopes, and copy the bot_events from " +
			"deploy/slack-manifest.json. Then reinstall the app.",
	}}
}

// missingScopes lists the wanted scopes that were not granted, and their uses.
func missingScopes(wanted []scope, granted []string) (names, uses string) {
	var missing, needs []string
	for _, s := range wanted {
		if !slices.Contains(granted, s.name) {
			missing, needs = append(missing, s.name), append(needs, s.use)
		}
	}
	return strings.Join(missing, ", "), strings.Join(needs, ", or ")
}
