package slack

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"time"

	slackapi "github.com/slack-go/slack"
)

// Hasten shortens the hold on input, and the waits on dead connections, to d.
func Hasten(d time.Duration) func(*Config) {
	return func(c *Config) { c.timing = timing{hold: d, callSilence: d, socketSilence: d, longestRedial: d} }
}

// HoldFor shortens only the hold on input.
func HoldFor(d time.Duration) func(*Config) {
	return func(c *Config) {
		c.timing = defaultTiming
		c.timing.hold = d
	}
}

// Caller returns a call of auth.test by the bot's own HTTP client, made to trust a certificate.
func Caller(cfg Config, trusted *x509.Certificate) func(context.Context) error {
	cfg = cfg.tidied()
	w, roots := newWire(cfg), x509.NewCertPool()
	roots.AddCert(trusted)
	w.client.Transport.(*http.Transport).TLSClientConfig = &tls.Config{RootCAs: roots}
	api := slackapi.New(cfg.BotToken, slackapi.OptionAPIURL(cfg.APIURL), slackapi.OptionHTTPClient(w))
	return func(ctx context.Context) error {
		_, err := api.AuthTestContext(ctx)
		return err
	}
}
