package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis"
	"github.com/daymarch/daymarch/core/store"
)

// variableResolver gives a flag that was left out the value of the variable in its var
// tag. Flags with the same choice tag say one thing in different ways, so any of
// them on the command line overrules the variables of all.
func variableResolver(getenv func(string) string) kong.ResolverFunc {
	return func(line *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
		name, choice := flag.Tag.Get("var"), flag.Tag.Get("choice")
		overruled := choice != "" && slices.ContainsFunc(line.Path, func(given *kong.Path) bool {
			return given.Flag != nil && !given.Resolved && given.Flag.Tag.Get("choice") == choice
		})
		if name == "" || overruled {
			return nil, nil
		}
		if value := strings.TrimSpace(getenv(name)); value != "" {
			return value, nil
		}
		return nil, nil
	}
}

// readSecret fills in a secret from the file of its _FILE form, if that was given.
func readSecret(variable string, secret *string, path string) error {
	if path == "" {
		return nil
	}
	if *secret != "" {
		return fmt.Errorf("both %s and %[1]s_FILE are set: keep one", variable)
	}
	data, err := os.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		// The path is left out, since it may be the secret itself, put in the wrong place.
		return fmt.Errorf("cannot read the file that %s_FILE names: %w", variable, failure.Err)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	*secret = strings.TrimSpace(string(data))
	if *secret == "" {
		return fmt.Errorf("the file that %s_FILE names is empty", variable)
	}
	return err
}

// storeSettings says where the campaigns are kept.
type storeSettings struct {
	RedisURL     string `var:"REDIS_URL" choice:"store" aliases:"redis" placeholder:"URL" help:"${redis_help}"`
	RedisURLFile string `var:"REDIS_URL_FILE" choice:"store" placeholder:"FILE" help:"Read that from a file."`
	Data         string `var:"DAYMARCH_DATA" choice:"store" placeholder:"FILE" help:"${data_help}"`
}

// AfterApply completes the settings, once the command line is read.
func (s *storeSettings) AfterApply(sys *system) (err error) {
	err = readSecret("REDIS_URL", &s.RedisURL, s.RedisURLFile)
	if err == nil && s.RedisURL == "" && s.Data == "" {
		s.Data, err = defaultDataFile(runtime.GOOS, sys.getenv)
	}
	return err
}

func defaultDataFile(goos string, getenv func(string) string) (string, error) {
	base, below := getenv("HOME"), ".local/share"
	switch xdg := getenv("XDG_DATA_HOME"); {
	case goos == "windows":
		base, below = getenv("LOCALAPPDATA"), ""
	case xdg != "":
		base, below = xdg, ""
	case goos == "darwin":
		below = "Library/Application Support"
	}
	if base == "" {
		return "", errors.New("this user has no data folder: set DAYMARCH_DATA to a file, or REDIS_URL")
	}
	return filepath.Join(base, below, "daymarch", "daymarch.db"), nil
}

func (s *storeSettings) open(ctx context.Context) (store.Database, error) {
	if s.RedisURL != "" {
		return redis.Open(ctx, s.RedisURL)
	}
	return bolt.Open(s.Data)
}

// openExisting refuses to create the data file, so that a mistyped path is not taken for an empty store.
func (s *storeSettings) openExisting(ctx context.Context) (store.Database, error) {
	if _, err := os.Stat(s.Data); s.RedisURL == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no data file at %s: set DAYMARCH_DATA or REDIS_URL as it is for serve", s.Data)
	}
	return s.open(ctx)
}

// describe names the store. Of a URL it leaves out the user and the query, as either may hold a password.
func (s *storeSettings) describe() string {
	if s.RedisURL == "" {
		return "the file " + s.Data
	}
	u, err := url.Parse(s.RedisURL)
	if err != nil {
		return "Redis"
	}
	return "Redis at " + u.Host + u.Path
}
