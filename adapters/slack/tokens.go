package slack

import (
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

// tokenKind is one of the two tokens, and where a person finds it.
type tokenKind struct{ variable, remedy string }

var (
	botToken = tokenKind{"SLACK_BOT_TOKEN", "Open the app at api.slack.com/apps and, under OAuth & Permissions, " +
		"install it and copy the Bot User OAuth Token, which begins xoxb-"}
	appToken = tokenKind{"SLACK_APP_TOKEN", "Open the app at api.slack.com/apps and, under Basic Information, " +
		"generate an App-Level Token with the scope connections:write, which begins xapp-"}
)

func (c tokenKind) wrong(how string) error {
	return chatkit.TokenError{Problem: c.variable + " " + how, Remedy: c.remedy}
}

func (c Config) checkTokenKinds() error {
	appAsBot, botAsApp := strings.HasPrefix(c.BotToken, "xapp-"), strings.HasPrefix(c.AppToken, "xoxb-")
	switch {
	case appAsBot && botAsApp:
		return chatkit.TokenError{
			Problem: "SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped",
			Remedy: "Put the token that begins xoxb- in SLACK_BOT_TOKEN, " +
				"and the one that begins xapp- in SLACK_APP_TOKEN",
		}
	case c.BotToken == "":
		return botToken.wrong("is not set")
	case appAsBot:
		return botToken.wrong("holds an app-level token")
	case strings.HasPrefix(c.BotToken, "xoxp-"):
		return botToken.wrong("holds a person's token, not the bot's")
	case !chatkit.IsOneToken(c.BotToken):
		return botToken.wrong("holds more than a token")
	case botAsApp:
		return appToken.wrong("holds a bot token")
	case !chatkit.IsOneToken(c.AppToken):
		return appToken.wrong("holds more than a token")
	case c.AppToken == "" && c.SigningSecret == "":
		return appToken.wrong("is not set, and nor is SLACK_SIGNING_SECRET")
	}
	return nil
}

// classifyAuthError returns a token error if Slack refused the token that a call used, and otherwise an outage.
func (b *Bot) classifyAuthError(token tokenKind, err error) error {
	if code := errorCode(err); errorKinds[code] == badToken || code == "missing_scope" {
		return token.wrong("was refused by Slack (" + code + ")")
	}
	return fmt.Errorf("cannot reach Slack: %w", b.secrets.RedactError(err))
}
