package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/discord"
	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/telegram"
)

// platforms are those that serve can run a bot on, in the order in which help shows them.
var platforms = []chatkit.Platform{
	telegram.Platform,
	slack.Platform,
	discord.Platform,
}

func platformNamed(name string) (chatkit.Platform, bool) {
	i := slices.IndexFunc(platforms, func(p chatkit.Platform) bool { return p.Name == name })
	if i < 0 {
		return chatkit.Platform{}, false
	}
	return platforms[i], true
}

// platformOf returns the name of the platform whose bot uses a namespace, or "" if it is no bot's.
func platformOf(namespace string) string {
	name, _, _ := strings.Cut(namespace, ":")
	p, _ := platformNamed(name)
	return p.Name
}

// ofEachPlatform lists one text for each platform.
func ofEachPlatform(text func(chatkit.Platform) string) (texts []string) {
	for _, p := range platforms {
		texts = append(texts, text(p))
	}
	return texts
}

// botSettings is all that serve is told, and so all that doctor checks.
type botSettings struct {
	Store     storeSettings `embed:"" group:"Store"`
	Platforms platformFlags `embed:""`

	Listen string `var:"DAYMARCH_LISTEN" default:"${listen_default}" placeholder:"HOST:PORT" help:"${listen_help}"`
	Allow  string `var:"DAYMARCH_ALLOW" placeholder:"IDS" help:"${allow_help}"`
}

// enabledPlatform is a platform whose settings ask for a bot.
type enabledPlatform struct {
	chatkit.Platform
	settings chatkit.Settings
	// allow holds its entries of DAYMARCH_ALLOW.
	allow []string
	// path is where the platform posts its input, or empty if it does not.
	path string
}

// enabledPlatforms returns at least one platform, or an error.
func (s *botSettings) enabledPlatforms() ([]enabledPlatform, error) {
	allowed, err := parseAllowList(s.Allow)
	if err != nil {
		return nil, err
	}
	var enabled []enabledPlatform
	for _, p := range platforms {
		settings := s.Platforms.settings[p.Name]
		if !settings.Enabled() {
			continue
		}
		path, err := settings.HTTPPath(pathsClosedTo(p.Name))
		if err != nil {
			return nil, err
		}
		enabled = append(enabled, enabledPlatform{p, settings, allowed[p.Name], path})
	}
	if enabled == nil {
		variables := ofEachPlatform(func(p chatkit.Platform) string { return p.RequiredVariables })
		return nil, fmt.Errorf("there is no bot to run: set %s. To try Daymarch without any, run daymarch play --demo",
			strings.Join(variables, ", or "))
	}
	return enabled, nil
}

// pathsClosedTo lists the HTTP paths that a platform may not use.
func pathsClosedTo(name string) []string {
	paths := []string{healthPath, readyPath, metricsPath}
	for _, p := range platforms {
		if p.Name != name {
			paths = append(paths, "/"+p.Name)
		}
	}
	return paths
}
