package command

import (
	"sync"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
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
	sheetDetails = "Sheet options: name, level, str, dex, con, int, wis, cha, hitdie, maxhp, hp, speed, climb, swim, height; " +
		"final bonuses for nature, survival, perception, stealth, athletics and consave, or lists of those in proficient and expertise; " +
		"protected=cold,hot; favours=forest,hills; and the flags darkvision and slots. " +
		"Only a GM sets exhaustion, hunger, dice-left and dead."
	routeDetails = "A leg is a length and a terrain: road, coast, plains, forest, hills, jungle, swamp, mountains, underground, arctic, snow or desert. " +
		"It may add danger=0-5, nav=10-30, forage=10-30, table=NAME, going=normal|difficult|extreme, climate=mild|cold|hot, " +
		"light=bright|dim|dark, obscured=no|light|heavy and, under the miles rules, cover=open|covered and water."
	configDetails = "Settings: encounters=hold|auto, peril=hold|auto, review=off|on|TIME, idle=DAYS|off, notice=TIME, " +
		"joining=open|closed, dcs=shown|hidden, rest=nightly|lingering|haven, remind=off|TIME."
	ruleDetails = "A label is a roll's name, as why shows it. N is the die's face, or the sum for a table. The encounter die takes yes, no or N."
)

func playerCommands() []*Command {
	return []*Command{
		{Name: "vote", Usage: "slow|normal|fast|rest [hours=N] [gallop=N] [always], route NAME, or clear", Daily: true, run: vote,
			Summary: "Vote on the pace or the route", Example: "vote slow"},
		{Name: "status", Daily: true, run: showing(Status),
			Summary: "See where the journey stands", Example: "status"},
		{Name: "party", Daily: true, run: showing(Party),
			Summary: "See everyone's health, and the stores", Example: "party"},
		{Name: "map", Daily: true, run: showMap,
			Summary: "See the map", Example: "map"},
		{Name: "why", Usage: "[DAY] [LABEL]", Daily: true, run: why,
			Summary: "See a day's dice", Example: "why"},
		{Name: "catchup", Daily: true, run: catchUp,
			Summary: "See what you missed", Example: "catchup"},
		{Name: "roll", Usage: "EXPRESSION|SKILL [adv|dis]", Daily: true, run: roll,
			Summary: "Roll dice, or a skill from your sheet", Example: "roll 1d20+5"},
		{Name: "help", Usage: "[COMMAND]", Access: Anywhere, Daily: true, run: help,
			Summary: "List the commands, or explain one", Example: "help vote"},
		{Name: "join", Usage: "NAME " + sheetOptions, TakesFile: true, run: join,
			Summary: "Add a character, by hand or from a file", Example: "join Kael level=3 con=14 wis=15 proficient=nature,survival", Details: sheetDetails},
		{Name: "sheet", Usage: "[NAME] " + sheetOptions, TakesFile: true, run: sheet,
			Summary: "See a sheet, or edit your own", Example: "sheet survival=+4", Details: sheetDetails},
		{Name: "job", Usage: "[NAME] navigate|map|track|forage", Access: Member, run: assigning[rules.Job](campaign.FieldJob, "Which job?"),
			Summary: "Take a job on the march", Example: "job navigate"},
		{Name: "rank", Usage: "[NAME] front|middle|back", Access: Member, run: assigning[rules.Rank](campaign.FieldRank, "Where in the marching order?"),
			Summary: "Take a place in the marching order", Example: "rank back"},
		{Name: "order", Usage: "[food=full|half] [water=full|half] [sneak] [night] [torches]", Access: Member, run: order,
			Summary: "See or change the party's standing orders", Example: "order torches=no"},
		{Name: "log", Usage: "[DAY]", run: showLog,
			Summary: "Read the last days in brief, or one in full", Example: "log"},
		{Name: "forecast", run: showForecast,
			Summary: "See how the rest of the route is likely to go", Example: "forecast"},
		{Name: "rules", Usage: "[TOPIC]", Access: Anywhere, run: showRules,
			Summary: "Look up a rule, with this party's numbers", Example: "rules food"},
		{Name: "rest", Usage: "[NAME] [dice=N]", Access: Member, run: shortRest,
			Summary: "Take a short rest, and spend hit dice", Example: "rest dice=1"},
		{Name: "downtime", Usage: "[NAME] HOURS TEXT", Access: Member, run: downtime,
			Summary: "Log how you spent a rest", Example: "downtime 1 mending the tent"},
		{Name: "jump", Usage: "[NAME] long|high [standing] [obstacle=FEET] [difficult]", Access: Member, run: jump,
			Summary: "Jump", Example: "jump long obstacle=2"},
		{Name: "climb", Usage: "[NAME] FEET [difficult] [dc=N]", Access: Member, run: moving(rules.Climbing),
			Summary: "Climb", Example: "climb 30 dc=12"},
		{Name: "swim", Usage: "[NAME] FEET [difficult] [dc=N]", Access: Member, run: moving(rules.Swimming),
			Summary: "Swim", Example: "swim 60"},
		{Name: "crawl", Usage: "[NAME] FEET [difficult] [dc=N]", Access: Member, run: moving(rules.Crawling),
			Summary: "Crawl", Example: "crawl 15 difficult"},
		{Name: "away", Usage: "[NAME] [DAYS]", Access: Member, run: away,
			Summary: "Stop being counted, while your characters travel on", Example: "away 7"},
		{Name: "back", Usage: "[NAME]", Access: Member, run: back,
			Summary: "Be counted again", Example: "back"},
		{Name: "leave", Usage: "[NAME]", Access: Member, run: leave,
			Summary: "Bench your character", Example: "leave"},
		{Name: "forget", run: forget,
			Summary: "Remove your name and account from the campaign", Example: "forget"},
		{Name: "use", Usage: "[CAMPAIGN]", Access: Member, InPrivateMenu: true, run: use,
			Summary: "Choose the campaign that your private chat is for", Example: "use"},
		{Name: "new", Usage: "NAME [rules=hex|miles] [tz=ZONE]", Access: Founding, run: found,
			Summary: "Start a campaign in this chat, as its GM", Example: "new Highpass rules=hex tz=berlin"},
		{Name: "start", Access: Anywhere, run: welcome,
			Summary: "Open your private chat with the bot", Example: "start"},
	}
}

func gmCommands() []*Command {
	return []*Command{
		{Name: "gm", Access: GM, InPrivateMenu: true, run: showing(Panel),
			Summary: "Open the GM's panel, in private", Example: "gm"},
		{Name: "gm route", Usage: "NAME: LEG; LEG…, NAME: FROM to TO [via PLACE] [safest], or NAME off", Access: GM, Secret: true, Daily: true, run: planRoute,
			Summary: "Add, replace or withdraw a route", Example: "gm route Highpass: 8 plains; 10 forest danger=3", Details: routeDetails},
		{Name: "gm start", Usage: "[ROUTE|back]", Access: GM, Daily: true, run: start,
			Summary: "Set off, turn aside or turn back", Example: "gm start"},
		{Name: "gm pause", Usage: "[until=DATE|DAY|TIME]", Access: GM, Daily: true, run: pause,
			Summary: "Pause the clock", Example: "gm pause until=14d"},
		{Name: "gm resume", Access: GM, run: simple((*campaign.Turn).Resume),
			Summary: "Set the clock going again", Example: "gm resume"},
		{Name: "gm schedule", Usage: `[march=T] [camp=T] [at=T] [days=mon-fri] [tz=ZONE] [cron="…"]`, Access: GM, run: schedule,
			Summary: "See or set the hours", Example: "gm schedule march=12:00 camp=8pm tz=berlin"},
		{Name: "gm next", Access: GM, run: simple((*campaign.Turn).Next),
			Summary: "Play the next step now", Example: "gm next"},
		{Name: "gm day", Usage: "[N]", Access: GM, run: playDays,
			Summary: "Play on through N camps now", Example: "gm day"},
		{Name: "gm pace", Usage: "slow|normal|fast|rest [hours=N] [gallop=N], or off", Access: GM, run: pace,
			Summary: "Override the coming march's vote", Example: "gm pace normal hours=10"},
		{Name: "gm rule", Usage: "[next|day N] LABEL success|failure|reroll|N", Access: GM, Daily: true, run: rule,
			Summary: "Overrule a roll, and work its day out again", Example: "gm rule nav success", Details: ruleDetails},
		{Name: "gm undo", Access: GM, Daily: true, run: simple((*campaign.Turn).Undo),
			Summary: "Take back the latest step or GM change", Example: "gm undo"},
		{Name: "gm resolve", Usage: "[continue|lose-day|no-rest] [tell]", Access: GM, Daily: true, run: resolve,
			Summary: "End an encounter or a stop", Example: "gm resolve continue"},
		{Name: "gm post", Access: GM, run: simple((*campaign.Turn).Post),
			Summary: "Post the camp that is in review", Example: "gm post"},
		{Name: "gm set", Usage: "NAME|party " + sheetOptions, Access: GM, Daily: true, run: set,
			Summary: "Set or adjust anything on a sheet", Example: "gm set party exhaustion+=1", Details: sheetDetails},
		{Name: "gm supplies", Usage: "[food=N] [water=N]", Access: GM, Daily: true, run: supplies,
			Summary: "Set or adjust the stores", Example: "gm supplies food+=10"},
		{Name: "gm move", Usage: "+N|-N", Access: GM, run: move,
			Summary: "Move the party along its route", Example: "gm move +2"},
		{Name: "gm travel", Usage: "foot|mounted|vehicle [ignores=TERRAIN,…] [aid]", Access: GM, run: travel,
			Summary: "Set how the party gets about", Example: "gm travel mounted"},
		{Name: "gm bonus", Usage: "NAME|party ROLL +N|+1d4|advantage|disadvantage|off [days=N|always]", Access: GM, run: bonus,
			Summary: "Put a spell or a feature on a kind of roll", Example: "gm bonus party nav +1d4 days=3"},
		{Name: "gm fed", Usage: "NAME|party [days=N|always] [off]", Access: GM, run: fed,
			Summary: "Give full food and water, from outside the stores", Example: "gm fed party days=2"},
		{Name: "gm encounter", Usage: "TEXT [perception=+N] [stealth=+N] [darkvision], or off", Access: GM, Secret: true, run: plant,
			Summary: "Set the next march's encounter", Example: "gm encounter 1d4+2 wolves perception=+3 stealth=+4"},
		{Name: "gm stop", Usage: "at=N [route=NAME] TEXT, town NAME, climb|swim|jump [dc=N] [feet=N], or off", Access: GM, Secret: true, run: placeStop,
			Summary: "Put a stop, a town or an obstacle on a route", Example: "gm stop at=5 A ruined watchtower"},
		{Name: "gm pursuer", Usage: "NAME gap=N [survival=+N] [pace=P] [dc=N], or NAME off", Access: GM, Secret: true, run: pursuer,
			Summary: "Set something on the party's trail", Example: "gm pursuer Orcs gap=6 survival=+2"},
		{Name: "gm quarry", Usage: "NAME dc=N [follow], or off", Access: GM, run: quarry,
			Summary: "Give the party something to track", Example: "gm quarry Stag dc=13"},
		{Name: "gm weather", Usage: "clear|rain|mist|fog|snow|cold|heat [days=N|always], random, or off", Access: GM, run: weather,
			Summary: "Set the weather", Example: "gm weather mist days=2"},
		{Name: "gm fall", Usage: "NAME FEET", Access: GM, run: fall,
			Summary: "Deal falling damage", Example: "gm fall Kael 30"},
		{Name: "gm breath", Usage: "NAME [rounds=N] [air]", Access: GM, run: breath,
			Summary: "Count rounds without air", Example: "gm breath Kael rounds=10"},
		{Name: "gm damage", Usage: "NAME DICE [crit]", Access: GM, run: damage,
			Summary: "Deal damage", Example: "gm damage Kael 2d6+1"},
		{Name: "gm heal", Usage: "NAME DICE", Access: GM, run: heal,
			Summary: "Restore hit points", Example: "gm heal Kael 1d8+3"},
		{Name: "gm raise", Usage: "NAME", Access: GM, run: raise,
			Summary: "Raise the dead", Example: "gm raise Kael"},
		{Name: "gm interrupt", Usage: "[after=HOURS] [restart]", Access: GM, run: interrupt,
			Summary: "Break the night's long rest", Example: "gm interrupt after=3"},
		{Name: "gm table", Usage: "[NAME] [column=C]", Access: GM, Secret: true, Pasted: true, run: table,
			Summary: "Import a wandering table, or see one", Example: "gm table forest"},
		{Name: "gm map", Usage: "[scale=MILES]", Access: GM, Secret: true, Pasted: true, run: gmMap,
			Summary: "Import a Text Mapper map, or see the GM's map", Example: "gm map"},
		{Name: "gm npc", Usage: "NAME " + sheetOptions + ", or NAME off", Access: GM, TakesFile: true, run: npc,
			Summary: "Add a character who has no vote, or remove any character", Example: "gm npc Tam survival=+5"},
		{Name: "gm bench", Usage: "NAME [off]", Access: GM, run: bench,
			Summary: "Have a character sit out, or come back", Example: "gm bench Kael"},
		{Name: "gm give", Usage: "NAME @person", Access: GM, run: give,
			Summary: "Hand a character to a player", Example: "gm give Kael @bob"},
		{Name: "gm kick", Usage: "@person [off]", Access: GM, run: kick,
			Summary: "Remove someone's characters and bar them, or take that back", Example: "gm kick @ann"},
		{Name: "gm add", Usage: "@person", Access: GM, run: about((*campaign.Turn).AddGM),
			Summary: "Add a co-GM", Example: "gm add @ann"},
		{Name: "gm remove", Usage: "@person", Access: GM, run: about((*campaign.Turn).RemoveGM),
			Summary: "Remove a co-GM (founder only)", Example: "gm remove @ann"},
		{Name: "gm claim", run: claim,
			Summary: "Take over from absent GMs (chat administrators only)", Example: "gm claim"},
		{Name: "gm config", Usage: "[KEY=VALUE…]", Access: GM, run: configure,
			Summary: "See or change the settings", Example: "gm config encounters=auto", Details: configDetails},
		{Name: "gm export", Access: GM, run: export,
			Summary: "Get the whole campaign as a file, in private", Example: "gm export"},
		{Name: "gm import", Access: Founding, Secret: true, Pasted: true, run: importCampaign,
			Summary: "Bring an exported campaign into this chat", Example: "gm import"},
		{Name: "gm chronicle", Access: GM, run: chronicle,
			Summary: "Get the journey as a web page, without secrets", Example: "gm chronicle"},
		{Name: "gm end", Access: GM, run: end,
			Summary: "Export the campaign, then delete it (founder only)", Example: "gm end"},
	}
}
