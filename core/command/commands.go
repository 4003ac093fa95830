package command

import (
	"strings"
	"sync"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// All is the table of commands, in the order in which help lists them.
func All() []*Command { return all() }

// Groups lists the GM's commands by job. The panel is in none.
func Groups() []Group { return groups() }

var (
	all    func() []*Command
	groups func() []Group
)

// The table holds help, which reads the table, so it cannot be a variable's initialiser.
func init() {
	groups = sync.OnceValue(gmGroups)
	all = sync.OnceValue(func() []*Command {
		commands := append(playerCommands(), panelCommand())
		for _, group := range groups() {
			commands = append(commands, group.Commands...)
		}
		return commands
	})
}

const sheetOptions = "[sheet options]"

func playerCommands() []*Command {
	return []*Command{
		{Name: "vote", Usage: voteUsage(), Summary: "Vote on the day's ballot", Example: "vote slow", Daily: true,
			run: vote},
		{Name: "go", Usage: "DIRECTION|PLACE|home", Summary: "Vote on the way, when exploring", Example: "go ne",
			Details: "The directions are n, ne, se, s, sw and nw. A place is one that the party knows, or a hex that it " +
				"has seen, and home is the last town.", Daily: true, run: goTo},
		{Name: "status", Summary: "See where the journey stands", Example: "status",
			Daily: true, run: showing(view.Status)},
		{Name: "party", Summary: "See health and stores", Example: "party",
			Daily: true, run: showing(view.Party)},
		{Name: "map", Summary: "See the map", Example: "map", Daily: true, run: showMap},
		{Name: "why", Usage: "[DAY] [LABEL]", Summary: "See a day's dice", Example: "why", Daily: true, run: why},
		{Name: "catchup", Summary: "See what you missed", Example: "catchup", Daily: true, run: catchUp},
		{Name: "roll", Usage: "DICE|SKILL [adv|dis] [LABEL]",
			Summary: "Roll dice, or a skill", Example: "roll 1d20+5", Details: rollDetails,
			Daily: true, NeedsText: true, run: roll},
		{Name: "help", Usage: "[COMMAND]", Summary: "List the commands, or explain one", Example: "help vote",
			Access: Anywhere, Daily: true, run: help},
		{Name: "join", Usage: "NAME " + sheetOptions,
			Summary: "Add a character, by hand or from a file",
			Example: "join Kael level=3 con=14 wis=15 proficient=nature,survival", Details: sheetDetails(),
			InGroupMenu: true, TakesFile: true, run: join},
		{Name: "sheet", Usage: "[NAME] " + sheetOptions,
			Summary: "See a sheet, or edit your own", Example: "sheet survival=+4", Details: sheetDetails(),
			TakesFile: true, run: sheet},
		{Name: "job", Usage: "[NAME] navigate|map|track|forage",
			Summary: "Take a job on the march", Example: "job navigate",
			Access: Member, run: assigning(journey.JobField, "Which job?")},
		{Name: "rank", Usage: "[NAME] front|middle|back",
			Summary: "Take a place in the marching order", Example: "rank back",
			Access: Member, run: assigning(journey.RankField, "Where in the marching order?")},
		{Name: "order", Usage: "[food=full|half] [water=full|half] [sneak] [night] [torches]",
			Summary: "See or change the party's standing orders", Example: "order torches=no",
			Access: Member, run: order},
		{Name: "log", Usage: "[DAY]", Summary: "Read the last days in brief, or one in full", Example: "log",
			run: showLog},
		{Name: "forecast", Summary: "See how the rest of the route is likely to go", Example: "forecast",
			run: showForecast},
		{Name: "rules", Usage: "[TOPIC]",
			Summary: "Look up a rule, with this party's numbers", Example: "rules food",
			Access: Anywhere, run: showRules},
		{Name: "rest", Usage: "[NAME] [dice=N]",
			Summary: "Take a short rest, and spend hit dice", Example: "rest dice=1", Access: Member, run: shortRest},
		{Name: "downtime", Usage: "[NAME] HOURS TEXT",
			Summary: "Log how you spent a rest", Example: "downtime 1 mending the tent", Access: Member,
			NeedsText: true, run: downtime},
		{Name: "jump", Usage: "[NAME] long|high [standing] [obstacle=FEET] [difficult]",
			Summary: "Jump", Example: "jump long obstacle=2", Access: Member, run: jump},
		{Name: "climb", Usage: "[NAME] FEET [difficult] [dc=N]", Summary: "Climb", Example: "climb 30 dc=12",
			Access: Member, NeedsText: true, run: moving(rules.Climbing)},
		{Name: "swim", Usage: "[NAME] FEET [difficult] [dc=N]", Summary: "Swim", Example: "swim 60",
			Access: Member, NeedsText: true, run: moving(rules.Swimming)},
		{Name: "crawl", Usage: "[NAME] FEET [difficult] [dc=N]", Summary: "Crawl", Example: "crawl 15 difficult",
			Access: Member, NeedsText: true, run: moving(rules.Crawling)},
		{Name: "away", Usage: "[NAME] [DAYS]",
			Summary: "Stop being counted, while your characters travel on", Example: "away 7",
			Access: Member, run: away},
		{Name: "back", Usage: "[NAME]", Summary: "Be counted again", Example: "back", Access: Member, run: back},
		{Name: "leave", Usage: "[NAME]", Summary: "Bench your character", Example: "leave",
			Access: Member, run: leave},
		{Name: "forget", Summary: "Remove your name and account from the campaign", Example: "forget", run: forget},
		{Name: "privacy", Summary: "See what the bot keeps about you, and how to remove it", Example: "privacy",
			Access: Anywhere, InPrivateMenu: true, run: showing(view.Privacy)},
		{Name: "use", Usage: "[CAMPAIGN]",
			Summary: "Choose the campaign that your private chat is for", Example: "use",
			Access: Member, InPrivateMenu: true, run: use},
		{Name: "new", Usage: "NAME [rules=" + strings.Join(rules.Names(rules.Rulesets), "|") + "] [tz=ZONE]",
			Summary: "Start a campaign in this chat, as its GM", Example: "new Highpass rules=hex tz=berlin",
			Access: Founding, InGroupMenu: true, run: newCampaign},
		{Name: "start", Summary: "Open your private chat with the bot", Example: "start",
			Access: Anywhere, run: welcome},
	}
}
