package chatkit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// ReadSecret fills in a secret from the file that VARIABLE_FILE names, if path is not empty.
func ReadSecret(variable string, secret *string, path string) error {
	if path == "" {
		return nil
	}
	if *secret != "" {
		return fmt.Errorf("both %s and %[1]s_FILE are set: keep one", variable)
	}
	data, err := os.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		// The path is left out, since it may be the secret itself, put in the wrong variable.
		return fmt.Errorf("cannot read the file that %s_FILE names: %w", variable, failure.Err)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	*secret = strings.TrimSpace(string(data))
	if *secret == "" {
		return fmt.Errorf("the file that %s_FILE names is empty", variable)
	}
	return err
}
