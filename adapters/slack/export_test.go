package slack

import (
	"context"
	"net/http"
	"time"

	slackapi "github.com/slack-go/slack"
)

// ShortenWaits sets the hold on input, and the waits on dead sockets, to d.
func ShortenWaits(d time.Duration) func(*Config) {
	return func(c *Config) { c.timing = timing{hold: d, socketSilence: d, maxRedialWait: d} }
}

// HoldFor shortens only the hold on input.
func HoldFor(d time.Duration) func(*Config) {
	return func(c *Config) {
		c.timing = defaultTiming
		c.timing.hold = d
	}
}

// AuthTester returns a function that calls auth.test by the bot's own HTTP client, after adjust has changed that.
func AuthTester(cfg Config, adjust func(*http.Client)) func(context.Context) error {
	cfg = cfg.withDefaults()
	client := newHTTPClient(cfg)
	adjust(client.client)
	api := slackapi.New(cfg.BotToken, slackapi.OptionAPIURL(cfg.APIURL), slackapi.OptionHTTPClient(client))
	return func(ctx context.Context) error {
		_, err := api.AuthTestContext(ctx)
		return err
	}
}
