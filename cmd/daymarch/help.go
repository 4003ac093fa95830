package main

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

const defaultListen = "127.0.0.1:8080"

// helpTexts are the parts of help that name the platforms, or that are too long for a struct tag.
func helpTexts() kong.Vars {
	titles := ofEachPlatform(func(p chatkit.Platform) string { return p.Title })
	ids := orList(ofEachPlatform(func(p chatkit.Platform) string { return p.Name + ":ID" }))
	defaults := ofEachPlatform(func(p chatkit.Platform) string { return p.DefaultAllowHelp })
	slices.Sort(defaults)
	return kong.Vars{
		"serve_help":    "Run the bot, on " + orList(append(titles, "several")) + ".",
		"purge_id_help": ids + " of a chat or a person, slack:ID of a workspace, or discord:ID of a server.",
		"allow_help": "Who may start a campaign: " + ids + " of people or chats, parted by commas, or *. " +
			"Default: " + strings.Join(defaults, "; ") + ".",
		"listen_default": defaultListen,
		"listen_help":    "Serve /healthz, /readyz, /metrics and the webhooks here (default: " + defaultListen + ").",
		"redis_help":     "Keep campaigns in this Redis: single, TLS, Sentinel or Cluster.",
		"play_data_help": "Keep the game in this file. Without it or --redis, nothing is kept.",
		"data_help":      "Without Redis, keep them in this file (default: in the user's data folder).",
	}
}

func helpWithVariable(value *kong.Value) string {
	if name := value.Tag.Get("var"); name != "" {
		return value.Help + " [$" + name + "]"
	}
	return value.Help
}

// orList joins two or more items as "a, b or c".
func orList(items []string) string {
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " or " + items[last]
}
