package slack

import (
	"context"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// scope is one of the manifest's, and what it is for.
type scope struct{ name, use string }

// eventScopes are those that the bot can run without.
var eventScopes = []scope{
	{"channels:read", "see its own invitation to a public channel, or who leaves one"},
	{"groups:read", "see the same in a private channel"},
	{"app_mentions:read", "answer a mention"},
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
	identity, err := b.authTest(ctx)
	findings := []chat.Finding{chatkit.CallFinding("Slack bot token", "SLACK_API_URL", err)}
	if b.cfg.AppToken != "" {
		findings = append(findings, chatkit.CallFinding("Slack app token", "SLACK_API_URL", b.tryAppToken(ctx)))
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
	names, uses := missingScopes(eventScopes, granted)
	if names == "" {
		return []chat.Finding{needed}
	}
	return []chat.Finding{needed, {
		Subject: "Slack channel events", Advice: true,
		Problem: "The bot cannot " + uses + ". Someone who leaves unseen keeps their access to the campaign.",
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
