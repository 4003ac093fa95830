package command

import (
	"strings"
	"sync"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// All is the table of commands, in the order in which help lists them.
func All() []*Command { return all() }

var all func() []*Command

// The table holds help, which reads the table, so it cannot be a variable's initialiser.
func init() {
	all = sync.OnceValue(func() []*Command { return append(playerCommands(), gmCommands()...) })
}

const (
	sheetOptions = "[sheet options]"
	routeDetails = "A leg is a length and a terrain: road, coast, plains, forest, hills, jungle, swamp, mountains, " +
		"underground, arctic, snow or desert. It may add danger=0-5, nav=10-30, forage=10-30, table=NAME, " +
		"going=normal|difficult|extreme, climate=mild|cold|hot, light=bright|dim|dark, obscured=no|light|heavy " +
		"and, under the miles rules, cover=open|covered and water."
	ruleDetails = "A label is a roll's name, as why shows it. N is the die's face, or the sum for a table. " +
		"The encounter die takes yes, no or N."
)

func playerCommands() []*Command {
	return []*Command{
		{Name: "vote", Usage: voteUsage(), Summary: voteSummary(), Example: "vote slow", Daily: true, run: vote},
		{Name: "status", Summary: "See where the journey stands", Example: "status",
			Daily: true, run: showing(view.Status)},
		{Name: "party", Summary: "See everyone's health, and the stores", Example: "party",
			Daily: true, run: showing(view.Party)},
		{Name: "map", Summary: "See the map", Example: "map", Daily: true, run: showMap},
		{Name: "why", Usage: "[DAY] [LABEL]", Summary: "See a day's dice", Example: "why", Daily: true, run: why},
		{Name: "catchup", Summary: "See what you missed", Example: "catchup", Daily: true, run: catchUp},
		{Name: "roll", Usage: "EXPRESSION|SKILL [adv|dis]",
			Summary: "Roll dice, or a skill from your sheet", Example: "roll 1d20+5", Daily: true, run: roll},
		{Name: "help", Usage: "[COMMAND]", Summary: "List the commands, or explain one", Example: "help vote",
			Access: Anywhere, Daily: true, run: help},
		{Name: "join", Usage: "NAME " + sheetOptions,
			Summary: "Add a character, by hand or from a file",
			Example: "join Kael level=3 con=14 wis=15 proficient=nature,survival", Details: sheetDetails(),
			TakesFile: true, run: join},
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
			Summary: "Log how you spent a rest", Example: "downtime 1 mending the tent", Access: Member, run: downtime},
		{Name: "jump", Usage: "[NAME] long|high [standing] [obstacle=FEET] [difficult]",
			Summary: "Jump", Example: "jump long obstacle=2", Access: Member, run: jump},
		{Name: "climb", Usage: "[NAME] FEET [difficult] [dc=N]", Summary: "Climb", Example: "climb 30 dc=12",
			Access: Member, run: moving(rules.Climbing)},
		{Name: "swim", Usage: "[NAME] FEET [difficult] [dc=N]", Summary: "Swim", Example: "swim 60",
			Access: Member, run: moving(rules.Swimming)},
		{Name: "crawl", Usage: "[NAME] FEET [difficult] [dc=N]", Summary: "Crawl", Example: "crawl 15 difficult",
			Access: Member, run: moving(rules.Crawling)},
		{Name: "away", Usage: "[NAME] [DAYS]",
			Summary: "Stop being counted, while your characters travel on", Example: "away 7",
			Access: Member, run: away},
		{Name: "back", Usage: "[NAME]", Summary: "Be counted again", Example: "back", Access: Member, run: back},
		{Name: "leave", Usage: "[NAME]", Summary: "Bench your character", Example: "leave",
			Access: Member, run: leave},
		{Name: "forget", Summary: "Remove your name and account from the campaign", Example: "forget", run: forget},
		{Name: "use", Usage: "[CAMPAIGN]",
			Summary: "Choose the campaign that your private chat is for", Example: "use",
			Access: Member, InPrivateMenu: true, run: use},
		{Name: "new", Usage: "NAME [rules=" + strings.Join(rules.Names(rules.Rulesets), "|") + "] [tz=ZONE]",
			Summary: "Start a campaign in this chat, as its GM", Example: "new Highpass rules=hex tz=berlin",
			Access: Founding, run: newCampaign},
		{Name: "start", Summary: "Open your private chat with the bot", Example: "start",
			Access: Anywhere, run: welcome},
	}
}

func gmCommands() []*Command {
	return []*Command{
		{Name: "gm", Summary: "Open the GM's panel, in private", Example: "gm",
			Access: GM, InPrivateMenu: true, run: showing(view.Panel)},
		{Name: "gm route", Usage: "NAME: LEG; LEG…, NAME: FROM to TO [via PLACE] [safest], or NAME off",
			Summary: "Add, replace or withdraw a route", Example: "gm route Highpass: 8 plains; 10 forest danger=3",
			Details: routeDetails, Access: GM, Secrecy: Secret, Daily: true, run: planRoute},
		{Name: "gm start", Usage: "[ROUTE|back]", Summary: "Set off, turn aside or turn back", Example: "gm start",
			Access: GM, Daily: true, run: start},
		{Name: "gm pause", Usage: "[until=DATE|DAY|TIME]", Summary: "Pause the clock", Example: "gm pause until=14d",
			Access: GM, Daily: true, run: pause},
		{Name: "gm resume", Summary: "Set the clock going again", Example: "gm resume",
			Access: GM, run: simple((*campaign.Turn).Resume)},
		{Name: "gm schedule", Usage: `[march=T] [camp=T] [at=T] [days=mon-fri] [tz=ZONE] [cron="…"]`,
			Summary: "See or set the hours", Example: "gm schedule march=12:00 camp=8pm tz=berlin",
			Access: GM, run: schedule},
		{Name: "gm next", Summary: "Play the next step now", Example: "gm next",
			Access: GM, run: simple((*campaign.Turn).Next)},
		{Name: "gm day", Usage: "[N]", Summary: "Play on through N camps now", Example: "gm day",
			Access: GM, run: playDays},
		{Name: "gm pace", Usage: "slow|normal|fast|rest [hours=N] [gallop=N], or off",
			Summary: "Override the coming march's vote", Example: "gm pace normal hours=10", Access: GM, run: pace},
		{Name: "gm rule", Usage: "[next|day N] LABEL success|failure|reroll|N",
			Summary: "Overrule a roll, and work its day out again", Example: "gm rule nav success",
			Details: ruleDetails, Access: GM, Secrecy: MaybeSecret, Daily: true, run: rule},
		{Name: "gm undo", Summary: "Take back the latest step or GM change", Example: "gm undo",
			Access: GM, Daily: true, run: simple((*campaign.Turn).Undo)},
		{Name: "gm resolve", Usage: "[continue|lose-day|no-rest] [tell]",
			Summary: "End an encounter or a stop", Example: "gm resolve continue",
			Access: GM, Daily: true, run: resolve},
		{Name: "gm post", Summary: "Post the camp that is in review", Example: "gm post",
			Access: GM, run: simple((*campaign.Turn).Post)},
		{Name: "gm set", Usage: "NAME|party " + sheetOptions,
			Summary: "Set or adjust anything on a sheet", Example: "gm set party exhaustion+=1",
			Details: sheetDetails(), Access: GM, Daily: true, run: set},
		{Name: "gm supplies", Usage: "[food=N] [water=N]",
			Summary: "Set or adjust the stores", Example: "gm supplies food+=10",
			Access: GM, Daily: true, run: supplies},
		{Name: "gm move", Usage: "+N|-N", Summary: "Move the party along its route", Example: "gm move +2",
			Access: GM, run: move},
		{Name: "gm travel", Usage: "foot|mounted|vehicle [ignores=TERRAIN,…] [aid]",
			Summary: "Set how the party gets about", Example: "gm travel mounted", Access: GM, run: travel},
		{Name: "gm bonus", Usage: "NAME|party ROLL +N|+1d4|advantage|disadvantage|off [days=N|always]",
			Summary: "Put a spell or a feature on a kind of roll", Example: "gm bonus party nav +1d4 days=3",
			Access: GM, run: bonus},
		{Name: "gm fed", Usage: "NAME|party [days=N|always] [off]",
			Summary: "Give full food and water, from outside the stores", Example: "gm fed party days=2",
			Access: GM, run: fed},
		{Name: "gm encounter", Usage: "TEXT [perception=+N] [stealth=+N] [darkvision], or off",
			Summary: "Set the next march's encounter", Example: "gm encounter 1d4+2 wolves perception=+3 stealth=+4",
			Access: GM, Secrecy: Secret, run: setEncounter},
		{Name: "gm stop", Usage: "at=N [route=NAME] TEXT, town NAME, climb|swim|jump [dc=N] [feet=N], or off",
			Summary: "Put a stop, a town or an obstacle on a route", Example: "gm stop at=5 A ruined watchtower",
			Access: GM, Secrecy: MaybeSecret, run: placeStop},
		{Name: "gm pursuer", Usage: "NAME gap=N [survival=+N] [pace=P] [dc=N], or NAME off",
			Summary: "Set something on the party's trail", Example: "gm pursuer Orcs gap=6 survival=+2",
			Access: GM, Secrecy: Secret, run: pursuer},
		{Name: "gm quarry", Usage: "NAME dc=N [follow], or off",
			Summary: "Give the party something to track", Example: "gm quarry Stag dc=13", Access: GM, run: quarry},
		{Name: "gm weather", Usage: "clear|rain|mist|fog|snow|cold|heat [days=N|always], random, or off",
			Summary: "Set the weather", Example: "gm weather mist days=2", Access: GM, run: weather},
		{Name: "gm fall", Usage: "NAME FEET", Summary: "Deal falling damage", Example: "gm fall Kael 30",
			Access: GM, run: fall},
		{Name: "gm breath", Usage: "NAME [rounds=N] [air]",
			Summary: "Count rounds without air", Example: "gm breath Kael rounds=10", Access: GM, run: breath},
		{Name: "gm damage", Usage: "NAME DICE [crit]", Summary: "Deal damage", Example: "gm damage Kael 2d6+1",
			Access: GM, run: damage},
		{Name: "gm heal", Usage: "NAME DICE", Summary: "Restore hit points", Example: "gm heal Kael 1d8+3",
			Access: GM, run: heal},
		{Name: "gm raise", Usage: "NAME", Summary: "Raise the dead", Example: "gm raise Kael",
			Access: GM, run: raise},
		{Name: "gm interrupt", Usage: "[after=HOURS] [restart]",
			Summary: "Break the night's long rest", Example: "gm interrupt after=3", Access: GM, run: interrupt},
		{Name: "gm table", Usage: "[NAME] [column=C]",
			Summary: "Import a wandering table, or see one", Example: "gm table forest",
			Access: GM, Secrecy: Secret, Pasted: true, run: table},
		{Name: "gm map", Usage: "[scale=MILES]",
			Summary: "Import a Text Mapper map, or see the GM's map", Example: "gm map",
			Access: GM, Secrecy: Secret, Pasted: true, run: gmMap},
		{Name: "gm npc", Usage: "NAME " + sheetOptions + ", or NAME off",
			Summary: "Add a character who has no vote, or remove any character", Example: "gm npc Tam survival=+5",
			Access: GM, TakesFile: true, run: npc},
		{Name: "gm bench", Usage: "NAME [off]",
			Summary: "Have a character sit out, or come back", Example: "gm bench Kael", Access: GM, run: bench},
		{Name: "gm give", Usage: "NAME @person",
			Summary: "Hand a character to a player", Example: "gm give Kael @bob", Access: GM, run: give},
		{Name: "gm kick", Usage: "@person [off]",
			Summary: "Remove someone's characters and bar them, or take that back", Example: "gm kick @ann",
			Access: GM, run: kick},
		{Name: "gm add", Usage: "@person", Summary: "Add a co-GM", Example: "gm add @ann",
			Access: GM, run: about((*campaign.Turn).AddGM)},
		{Name: "gm remove", Usage: "@person", Summary: "Remove a co-GM (founder only)", Example: "gm remove @ann",
			Access: GM, run: about((*campaign.Turn).RemoveGM)},
		{Name: "gm claim", Summary: "Take over from absent GMs (chat administrators only)", Example: "gm claim",
			run: claim},
		{Name: "gm config", Usage: "[KEY=VALUE…]",
			Summary: "See or change the settings", Example: "gm config encounters=auto", Details: settingsDetails(),
			Access: GM, run: configure},
		{Name: "gm export", Summary: "Get the whole campaign as a file, in private", Example: "gm export",
			Access: GM, ReadsAll: true, run: export},
		{Name: "gm import", Summary: "Bring an exported campaign into this chat", Example: "gm import",
			Access: Founding, Secrecy: Secret, Pasted: true, run: importCampaign},
		{Name: "gm chronicle", Summary: "Get the journey as a web page, without secrets", Example: "gm chronicle",
			Access: GM, ReadsAll: true, run: chronicle},
		{Name: "gm end", Summary: "Export the campaign, then delete it (founder only)", Example: "gm end",
			Access: GM, ReadsAll: true, run: end},
	}
}
