package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

var secretVariables = []string{
	"REDIS_URL", "TELEGRAM_TOKEN", "TELEGRAM_WEBHOOK_SECRET", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN",
	"SLACK_SIGNING_SECRET",
}

func TestHelpAndTheManualHaveEveryVariable(t *testing.T) {
	h := newHost(t)
	names := []string{
		"DAYMARCH_DATA", "DAYMARCH_LISTEN", "DAYMARCH_ALLOW", "TELEGRAM_API_URL", "TELEGRAM_WEBHOOK_URL",
		"SLACK_API_URL", "SLACK_COMMAND",
	}
	h.contains(h.read("../../docs/hosting.md"), slices.Concat(names, secretVariables)...)
	for _, name := range secretVariables {
		names = append(names, name, name+"_FILE")
		h.env[name] = telegramtest.Token
	}
	help := h.ends(h.launch("serve", "--help"), 0)
	for _, name := range names {
		h.contains(help, "[$"+name+"]",
			"--"+strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(name, "DAYMARCH_")), "_", "-")+"=")
	}
	h.contains(help, "[$DAYMARCH_TRUST_REDIS]", "--trust-redis")
	h.contains(h.read("../../docs/hosting.md"), "DAYMARCH_TRUST_REDIS")
	h.ends(h.launch("--help"), 0, "serve", "play", "doctor", "backup", "restore", "purge", "version")
	h.ends(h.launch("version"), 0, "daymarch ", "format")
}

func (h *host) read(path string) string {
	h.Helper()
	data, err := os.ReadFile(path)
	h.ok(err)
	return string(data)
}

// write makes a file, and returns its path.
func (h *host) write(content string) string {
	h.Helper()
	path := filepath.Join(h.TempDir(), "file")
	h.ok(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestSecretsComeFromFilesAndFlagsOverruleVariables(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	h.onTelegram()
	h.onSlackHTTP()
	h.env["SLACK_APP_TOKEN"], h.env["TELEGRAM_WEBHOOK_SECRET"] = slacktest.AppToken, "hush"
	for _, name := range secretVariables {
		h.env[name+"_FILE"], h.env[name] = h.write("\ufeff"+h.env[name]+"\r\n"), ""
	}
	h.ends(h.launch("doctor"), 0, "Redis at", "ok       Telegram token", "ok       Slack app token",
		"advice   Telegram privacy mode")
	h.ends(h.launch("doctor", "--data", h.env["DAYMARCH_DATA"]), 0, "the file "+h.env["DAYMARCH_DATA"])
	h.ends(h.launch("doctor", "--telegram-token", "1:other"), 1, "PROBLEM", "TELEGRAM_TOKEN", "@BotFather",
		"ok       Slack bot token")

	h.env["TELEGRAM_TOKEN"] = telegramtest.Token
	h.ends(h.launch("doctor"), 2, "both TELEGRAM_TOKEN and TELEGRAM_TOKEN_FILE")
	h.ends(h.launch("doctor", "--telegram-token-file", telegramtest.Token), 2,
		"cannot read the file that TELEGRAM_TOKEN_FILE names")
	h.ends(h.launch("doctor", "--telegram-token-file", h.write("\n")), 2, "is empty")
}

func TestDoctorSaysHowToMend(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.ends(h.launch("doctor"), 1, "PROBLEM", "TELEGRAM_TOKEN")
	h.onTelegram()
	h.serve()
	h.ends(h.launch("doctor"), 0, "Another daymarch has it open")

	h.onSlack()
	h.env["SLACK_API_URL"] = slacktest.Start(t, slacktest.Options{Scopes: []string{"commands", "chat:write"}}).APIURL()
	h.ends(h.launch("doctor"), 1, "PROBLEM  Slack scopes", "files:write")
}

func TestTheDataFileIsInTheUsersDataFolder(t *testing.T) {
	for _, c := range []struct{ goos, variable, folder string }{
		{"linux", "HOME", "base/.local/share"},
		{"linux", "XDG_DATA_HOME", "base"},
		{"darwin", "HOME", "base/Library/Application Support"},
		{"windows", "LOCALAPPDATA", "base"},
		{"windows", "HOME", ""},
	} {
		got, err := defaultDataFile(c.goos,
			func(name string) string { return map[string]string{c.variable: "base"}[name] })
		if (err != nil) != (c.folder == "") || err == nil && filepath.ToSlash(got) != c.folder+"/daymarch/daymarch.db" {
			t.Errorf("%v: got %q, %v", c, got, err)
		}
	}
}

func TestAllowLists(t *testing.T) {
	for text, want := range map[string]allowList{
		"":                               {},
		"*":                              {"telegram": {"*"}, "slack": {"*"}, "discord": {"*"}},
		"Telegram:-100,\n slack:u1a":     {"telegram": {"telegram:-100"}, "slack": {"slack:U1A"}},
		"telegram:1;telegram:2":          {"telegram": {"telegram:1", "telegram:2"}},
		"12345":                          nil,
		"telegram:@ann":                  nil,
		"telegram:-100/7":                nil,
		"discord:1":                      {"discord": {"discord:1"}},
		"discord:1/2":                    nil,
		"irc:1":                          nil,
		"telegram:" + telegramtest.Token: nil,
	} {
		got, err := parseAllowList(text)
		if !cmp.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func FuzzAllowList(f *testing.F) {
	f.Add("Telegram:-100, slack:u1a;*")
	f.Fuzz(func(t *testing.T, text string) {
		list, _ := parseAllowList(text)
		for platform, entries := range list {
			if again, err := parseAllowList(strings.Join(entries, ",")); err != nil ||
				!slices.Equal(again[platform], entries) {
				t.Errorf("%q reads back as %q, %v", entries, again[platform], err)
			}
		}
	})
}
