package chatkit

import (
	"errors"
	"regexp"
	"strings"
)

// Secrets are the tokens that must reach no log and no error. Any of them may be empty.
type Secrets []string

// urlPath matches all of a URL after its host, where platforms put tokens of their own making.
var urlPath = regexp.MustCompile(`(://[^/\s"]*)/[^\s"]*`)

// Redact removes the secrets from text, and the path of every URL.
func (s Secrets) Redact(text string) string {
	text = urlPath.ReplaceAllString(text, "$1")
	for _, secret := range s {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[secret]")
		}
	}
	return text
}

// RedactError returns an error that is safe to show. It does not wrap err, which is not.
func (s Secrets) RedactError(err error) error { return errors.New(s.Redact(err.Error())) }

// IsOneToken reports whether a setting could be a token alone: it has only printable ASCII, and no space.
func IsOneToken(setting string) bool {
	return !strings.ContainsFunc(setting, func(r rune) bool { return r <= ' ' || r > '~' })
}
