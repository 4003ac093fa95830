package command

import (
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/view"
)

const (
	routeDetails = "A leg is a length and a terrain: road, coast, plains, forest, hills, jungle, swamp, mountains, " +
		"underground, arctic, snow or desert. It may add danger=0-5, nav=5-30|off, forage=5-30, table=NAME, " +
		"going=normal|difficult|extreme, climate=mild|cold|hot, light=bright|dim|dark, obscured=no|light|heavy; " +
		"unless the rules are hex, cover=open|covered and water; and, under the 2024 rules, top=slow|normal|fast."
	ruleDetails = "A label is a roll's name, as why shows it. N is the die's face, or the sum for a table. " +
		"The encounter die takes yes, no or N."
)

// Group is the commands for one of the GM's jobs.
type Group struct {
	// Name is one word, and is no command's name.
	Name     string
	Commands []*Command
}

func gmGroups() []Group {
	return []Group{
		{"Journey", journeyCommands()},
		{"Clock", clockCommands()},
		{"Rulings", rulingCommands()},
		{"Characters", characterCommands()},
		{"Dangers", dangerCommands()},
		{"Story", storyCommands()},
		{"Land", landCommands()},
		{"People", peopleCommands()},
		{"Campaign", campaignCommands()},
	}
}

func panelCommand() *Command {
	return &Command{Name: "gm", Summary: "Open the GM's panel, in private", Example: "gm",
		Access: GM, InPrivateMenu: true, run: showing(view.Panel)}
}

func journeyCommands() []*Command {
	return []*Command{
		{Name: "gm route", Usage: "NAME: LEG; LEG…, NAME: FROM to TO [via PLACE] [safest], or NAME off",
			Summary: "Add, replace or withdraw a route", Example: "gm route Highpass: 8 plains; 10 forest danger=3",
			Details: routeDetails, Access: GM, Secrecy: Secret, Daily: true, run: planRoute},
		{Name: "gm start", Usage: "[ROUTE|back]", Summary: "Set off, turn aside or turn back", Example: "gm start",
			Access: GM, Daily: true, run: start},
		{Name: "gm explore", Usage: "[from=PLACE]",
			Summary: "Let the players choose the way, on your map or a new one", Example: "gm explore",
			Access: GM, Daily: true, run: explore},
		{Name: "gm pace", Usage: "slow|normal|fast|rest [hours=N] [gallop=N], or off",
			Summary: "Override the coming march's vote", Example: "gm pace normal hours=10", Access: GM, run: pace},
		{Name: "gm way", Usage: "DIRECTION|PLACE, or off",
			Summary: "Override the vote on an exploring party's way", Example: "gm way ne", Access: GM, run: way},
		{Name: "gm move", Usage: "+N|-N|PLACE",
			Summary: "Move the party along its route or, if it is exploring, to a hex", Example: "gm move +2",
			Access: GM, run: move},
		{Name: "gm travel", Usage: "foot|mounted|vehicle [ignores=TERRAIN,…] [aid]",
			Summary: "Set how the party gets about", Example: "gm travel mounted", Access: GM, run: travel},
	}
}

func clockCommands() []*Command {
	return []*Command{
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
	}
}

func rulingCommands() []*Command {
	return []*Command{
		{Name: "gm rule", Usage: "[next|day N] LABEL success|failure|reroll|N",
			Summary: "Overrule a roll, and work its day out again", Example: "gm rule nav success",
			Details: ruleDetails, Access: GM, Secrecy: MaybeSecret, Daily: true, run: rule},
		{Name: "gm undo", Summary: "Take back the latest step or GM change", Example: "gm undo",
			Access: GM, Daily: true, run: simple((*campaign.Turn).Undo)},
		{Name: "gm resolve", Usage: "[continue|lose-day|no-rest] [tell]",
			Summary: "End an encounter or a stop", Example: "gm resolve continue",
			Access: GM, Daily: true, run: resolve},
		{Name: "gm initiative", Summary: "Post the order of initiative for today's monsters", Example: "gm initiative",
			Access: GM, run: initiative},
		{Name: "gm post", Summary: "Post the camp that is in review", Example: "gm post",
			Access: GM, run: simple((*campaign.Turn).Post)},
	}
}

func characterCommands() []*Command {
	return []*Command{
		{Name: "gm set", Usage: "NAME|party " + sheetOptions,
			Summary: "Set or adjust anything on a sheet", Example: "gm set party exhaustion+=1",
			Details: sheetDetails(), Access: GM, Daily: true, run: set},
		{Name: "gm supplies", Usage: "[food=N] [water=N]",
			Summary: "Set or adjust the stores", Example: "gm supplies food+=10",
			Access: GM, Daily: true, run: supplies},
		{Name: "gm bonus", Usage: "NAME|party ROLL +N|+1d4|advantage|disadvantage|off [days=N|always]",
			Summary: "Put a spell or a feature on a kind of roll", Example: "gm bonus party nav +1d4 days=3",
			Access: GM, run: bonus},
		{Name: "gm fed", Usage: "NAME|party [days=N|always] [off]",
			Summary: "Give full food and water, from outside the stores", Example: "gm fed party days=2",
			Access: GM, run: fed},
		{Name: "gm damage", Usage: "NAME DICE [crit]", Summary: "Deal damage", Example: "gm damage Kael 2d6+1",
			Access: GM, run: damage},
		{Name: "gm heal", Usage: "NAME DICE", Summary: "Restore hit points", Example: "gm heal Kael 1d8+3",
			Access: GM, run: heal},
		{Name: "gm fall", Usage: "NAME FEET [liquid]",
			Summary: "Deal falling damage", Example: "gm fall Kael 30", Access: GM, run: fall},
		{Name: "gm breath", Usage: "NAME [rounds=N] [air]",
			Summary: "Count rounds without air", Example: "gm breath Kael rounds=10", Access: GM, run: breath},
		{Name: "gm raise", Usage: "NAME", Summary: "Raise the dead", Example: "gm raise Kael",
			Access: GM, run: raise},
		{Name: "gm interrupt", Usage: "[after=HOURS] [restart]",
			Summary: "Break the night's long rest", Example: "gm interrupt after=3", Access: GM, run: interrupt},
	}
}

func dangerCommands() []*Command {
	return []*Command{
		{Name: "gm encounter", Usage: "TEXT [perception=+N] [stealth=+N] [initiative=+N] [darkvision], or off",
			Summary: "Set the next march's encounter", Example: "gm encounter 1d4+2 wolves perception=+3 stealth=+4",
			Access: GM, Secrecy: Secret, run: setEncounter},
		{Name: "gm stop", Usage: "at=N|hex=PLACE [route=NAME] TEXT, town NAME, climb|swim|jump [dc=N] [feet=N], or off",
			Summary: "Put a stop, a town or an obstacle on a route", Example: "gm stop at=5 A ruined watchtower",
			Access: GM, Secrecy: MaybeSecret, run: placeStop},
		{Name: "gm pursuer", Usage: "NAME gap=N [survival=+N] [pace=P] [dc=N], or NAME off",
			Summary: "Set something on the party's trail", Example: "gm pursuer Orcs gap=6 survival=+2",
			Access: GM, Secrecy: Secret, run: pursuer},
		{Name: "gm quarry", Usage: "NAME dc=N [follow], or off",
			Summary: "Give the party something to track", Example: "gm quarry Stag dc=13", Access: GM, run: quarry},
		{Name: "gm weather", Usage: "clear|rain|mist|fog|snow|cold|heat [days=N|always], random, or off",
			Summary: "Set the weather", Example: "gm weather mist days=2", Access: GM, run: weather},
		{Name: "gm table", Usage: "[NAME] [column=C] [unmatched=sights]",
			Summary: "Import a wandering table, or see one", Example: "gm table forest",
			Access: GM, Secrecy: Secret, Pasted: true, run: table},
	}
}

func storyCommands() []*Command {
	return []*Command{
		{Name: "gm scene", Usage: "[NAME|another|off]",
			Summary: "See the ballot's scene with its outcomes, or change it", Example: "gm scene",
			Access: GM, run: gmScene},
		{Name: "gm scenes", Usage: "[NAME off]",
			Summary: "Import your own scenes, list them, or remove one", Example: "gm scenes",
			Access: GM, Secrecy: Secret, Pasted: true, run: gmScenes},
		{Name: "gm ask", Usage: "TEXT | CHOICE | CHOICE",
			Summary: "Put a question of your own on the ballot", Example: "gm ask Which bank? | Left | Right",
			Access: GM, run: ask},
		{Name: "gm say", Usage: "TEXT",
			Summary: "Put your own words in the next report", Example: "gm say Smoke rises to the east.",
			Access: GM, run: say},
	}
}

func landCommands() []*Command {
	return []*Command{
		{Name: "gm map", Usage: "[scale=MILES]",
			Summary: "Import a map, or see the GM's map", Example: "gm map",
			Access: GM, Secrecy: Secret, Pasted: true, run: gmMap},
		{Name: "gm map new", Usage: "[size=24x16] [climate=temperate|cold|hot|mixed] [scale=MILES]",
			Summary: "Make a map, with towns and sites", Example: "gm map new climate=hot", Access: GM, run: newMap},
		{Name: "gm key", Usage: "PLACE [town] [hidden=DC] [scene=NAME] NAME[: TEXT], PLACE, or PLACE off",
			Summary: "Put a site on a hex, see a hex, or import a hex key",
			Example: "gm key here Old tomb: a wight waits",
			Details: keyDetails, Access: GM, Secrecy: Secret, Pasted: true, run: key},
		{Name: "gm rumour", Usage: "PLACE TEXT, or PLACE off",
			Summary: "Tell the table of a place, and mark it on the map",
			Example: "gm rumour here Lights were seen at night.",
			Access:  GM, run: rumour},
		{Name: "gm reveal", Usage: "PLACE [N]", Summary: "Show the party a hex, and N around it",
			Example: "gm reveal here 2", Access: GM, run: reveal},
	}
}

func peopleCommands() []*Command {
	return []*Command{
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
	}
}

func campaignCommands() []*Command {
	return []*Command{
		{Name: "gm config", Usage: "[KEY=VALUE…]",
			Summary: "See or change the settings", Example: "gm config encounters=auto", Details: settingsDetails(),
			Access: GM, run: configure},
		{Name: "gm house", Usage: "[KEY=VALUE…], or reset",
			Summary: "See or change the table's house rules", Example: "gm house checks=2+1", Details: houseDetails(),
			Access: GM, run: house},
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
