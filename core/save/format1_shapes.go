package save

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// This file describes format 1, which stored enumerations by number and changes by the names of Go types.
// It names nothing outside this package, and must not change when the game's types do.

var (
	terrains = strings.Fields("road coast plains forest hills jungle swamp mountains underground arctic snow desert")
	skills   = strings.Fields("nature survival perception stealth athletics consave")
	climates = strings.Fields("mild cold hot")
	jobs     = strings.Fields("forage navigate map track")
	ranks    = strings.Fields("front middle back")
	fields   = slices.Concat(strings.Fields("level str dex con int wis cha"), skills,
		strings.Fields("hitdie maxhp speed climb swim height proficient expertise protected favours"),
		strings.Fields("darkvision slots job rank dead exhaustion hunger dice-left hp"))

	terrain  = enumeration(terrains...)
	climate  = enumeration(climates...)
	pace     = enumeration("rest", "slow", "normal", "fast")
	weather  = enumeration("off", "clear", "rain", "mist", "fog", "snow", "cold", "heat")
	portion  = enumeration("none", "half", "full", "foraged", "provided")
	op       = enumeration("assign", "adjust", "derive")
	ruleset  = enumeration("hex", "miles")
	rollKind = enumeration("encounter", "table", "surprise", "stealth", "nav", "track", "march", "fast",
		"exposure", "forage", "food", "water", "thirst", "obstacle", "fall", "pursuit", "weather", "roll")
	reasons        = set("slow", "normal", "fast", "exhaustion", "poor-sight", "no-sight", "bonus", "chosen")
	standingOrders = set("half-food", "half-water", "no-sneaking", "by-night", "no-torches")
)

var migrateSheet = shape{
	"die": renamed("hit_die"), "maxhp": renamed("max_hp"),
	"proficient": changed(set(skills...)), "expertise": changed(set(skills...)),
	"protected": changed(set(climates...)), "favours": changed(set(terrains...)),
}.then(func(sheet object) {
	bonuses, _ := take(sheet, "bonuses").([]any)
	var stated []string
	for _, skill := range namesOfBits(sheet["stated"], skills[:min(len(skills), len(bonuses))]) {
		stated = append(stated, fmt.Sprintf("%s=%d", skill, whole(bonuses[slices.Index(skills, skill)])))
	}
	sheet["stated"] = strings.Join(stated, ",")
})

var (
	ordersShape    = shape{"pace": changed(pace)}
	pursuerShape   = shape{"pace": changed(pace)}
	encounterShape = shape{"behind": renamed("from_behind")}
	weatherShape   = shape{"weather": {"fixed", weather}}
	stopShape      = shape{"kind": changed(enumeration("stop", "town", "climb", "swim", "jump"))}
	travelShape    = shape{"by": changed(enumeration("foot", "mounted", "vehicle")),
		"ignores": changed(set(terrains...))}
	bonusShape = shape{"roll": changed(rollKind),
		"mode": changed(enumeration("plain", "advantage", "disadvantage"))}
	characterShape = shape{
		"sheet": changed(migrateSheet), "job": changed(enumeration(jobs...)), "rank": changed(enumeration(ranks...)),
		"spent": renamed("dice_spent"), "tired": renamed("woke_tired"), "failed": renamed("failed_saves"),
	}
	legShape = shape{
		"len": renamed("length"), "terrain": changed(terrain), "climate": changed(climate),
		"going":    changed(enumeration("normal", "difficult", "extreme")),
		"cover":    changed(enumeration("covered", "open")),
		"light":    changed(enumeration("bright", "dim", "dark")),
		"obscured": changed(enumeration("no", "light", "heavy")),
	}
	routeShape = shape{
		"legs": changed(each(legShape.migrate)), "stops": changed(each(stopShape.migrate)),
		"status": changed(enumeration("prepared", "offered", "passed")),
	}
	partyShape = shape{
		"members": changed(each(characterShape.migrate)), "travel": changed(travelShape.migrate),
		"habits": {"standing_orders", standingOrders}, "boons": {"bonuses", each(bonusShape.migrate)},
	}
	worldShape = shape{
		"party": changed(partyShape.migrate), "routes": changed(each(routeShape.migrate)),
		"behind": changed(routeShape.migrate), "pursuers": changed(each(pursuerShape.migrate)),
		"planted": {"next_encounter", encounterShape.migrate}, "sky": {"weather", weatherShape.migrate},
	}
)

var (
	labelShape  = shape{"k": {"kind", rollKind}, "w": renamed("who"), "n": renamed("nth")}
	rulingShape = shape{
		"label": changed(labelShape.migrate), "verdict": changed(enumeration("as-rolled", "success", "failure")),
	}
	rollShape = shape{
		"k": labelShape["k"], "w": labelShape["w"], "n": labelShape["n"],
		"for": changed(reasons), "against": changed(reasons), "doomed": {"auto_fail", reasons},
		"of": renamed("dice"), "d": renamed("faces"), "b": renamed("bonus"), "t": renamed("total"),
		"ok": renamed("success"),
	}
	outcomeShape = shape{
		"food": changed(portion), "water": changed(portion), "slept": renamed("slept_off"),
		"swept":   renamed("failed_swim"),
		"strains": {"causes", set("forced-march", "pace", "exposure", "hunger", "thirst")},
	}
	campShape = shape{
		"obstacles": changed(each(stopShape.migrate)), "halt": changed(stopShape.migrate),
		"climate": changed(climate), "fates": {"outcomes", each(outcomeShape.migrate)},
	}
	groundShape = shape{"setting": {"start", terrain}, "camp": changed(terrain), "next": changed(terrain)}
	dayShape    = shape{
		"orders": changed(ordersShape.migrate), "weather": changed(weather),
		"encounter": changed(encounterShape.migrate),
		"rolls":     changed(each(rollShape.migrate)), "camp": changed(campShape.migrate),
		"ground": changed(groundShape.migrate), "pursuers": changed(each(pursuerShape.migrate)),
	}
	recordShape = shape{
		"day": changed(dayShape.migrate), "start": changed(worldShape.migrate), "ordered": changed(ordersShape.migrate),
		"rulings":    changed(each(rulingShape.migrate)),
		"resolution": changed(enumeration("continue", "lose-day", "no-rest")),
		"before":     changed(each(migrateEdit)), "after": changed(each(migrateEdit)),
		"sealed": renamed("too_many_edits"),
	}
)

var migrateFieldEdit = shape{"field": changed(enumeration(fields...)), "op": changed(op)}.then(func(edit object) {
	switch value := take(edit, "value"); edit["field"] {
	case "darkvision", "slots", "dead":
		edit["yes"] = whole(value) == 1
	case "proficient", "expertise":
		edit["names"] = namesOfBits(value, skills)
	case "protected":
		edit["names"] = namesOfBits(value, climates)
	case "favours":
		edit["names"] = namesOfBits(value, terrains)
	case "job":
		edit["names"] = []any{enumeration(jobs...)(float64(whole(value)))}
	case "rank":
		edit["names"] = []any{enumeration(ranks...)(float64(whole(value)))}
	default:
		edit["number"] = whole(value)
	}
})

var storeEditShape = shape{"op": changed(op)}

// changes gives each kind of change its new name, and the shape of what it holds.
var changes = map[string]struct {
	kind  string
	shape shape
}{
	"Enlist":       {"enlist", shape{"character": changed(characterShape.migrate)}},
	"Dismiss":      {"dismiss", nil},
	"Bench":        {"bench", nil},
	"EditSheet":    {"edit-sheet", shape{"settings": {"edits", each(migrateFieldEdit)}}},
	"ReplaceSheet": {"replace-sheet", shape{"sheet": changed(migrateSheet)}},
	"SetHabits":    {"set-standing-orders", shape{"which": changed(standingOrders), "to": changed(standingOrders)}},
	"Supply": {"set-stores",
		shape{"food": changed(storeEditShape.migrate), "water": changed(storeEditShape.migrate)}},
	"SetTravel":   {"set-travel", shape{"travel": changed(travelShape.migrate)}},
	"Grant":       {"add-bonus", shape{"boon": {"bonus", bonusShape.migrate}}},
	"Revoke":      {"end-bonus", shape{"roll": changed(rollKind)}},
	"PlanRoute":   {"plan-route", shape{"route": changed(routeShape.migrate)}},
	"DropRoute":   {"drop-route", nil},
	"SetOut":      {"set-out", nil},
	"TurnBack":    {"turn-back", nil},
	"ChooseRoute": {"choose-route", nil},
	"Move":        {"move", nil},
	"MoveOn":      {"move-on", nil},
	"PlaceStop":   {"place-stop", shape{"stop": changed(stopShape.migrate)}},
	"Plant":       {"set-encounter", shape{"encounter": changed(encounterShape.migrate)}},
	"Pursue":      {"set-pursuer", shape{"pursuer": changed(pursuerShape.migrate)}},
	"Hunt":        {"set-quarry", nil},
	"SetSky":      {"set-weather", shape{"sky": {"plan", weatherShape.migrate}}},
	"Damage":      {"damage", nil},
	"Heal":        {"heal", nil},
	"Raise":       {"raise", nil},
	"Suffocate":   {"suffocate", nil},
	"ShortRest":   {"short-rest", nil},
	"LogDowntime": {"log-downtime", nil},
	"BreakRest":   {"break-rest", nil},
}

var migrateEdit = shape{}.then(func(edit object) {
	oldKind, _ := edit["kind"].(string)
	if change, known := changes[oldKind]; known {
		edit["kind"], edit["change"] = change.kind, change.shape.migrate(edit["change"])
	}
})

func migrateSettings(value any) any {
	old, _ := value.(object)
	seconds := func(name string) int64 { return whole(old[name]) / int64(time.Second) }
	settings := []string{
		fmt.Sprintf("idle=%d notice=%d remind=%d", whole(old["idle"]), seconds("notice"), seconds("remind")),
		fmt.Sprintf("rest=%v", enumeration("nightly", "lingering", "haven")(float64(whole(old["resting"])))),
	}
	for flag, setting := range map[string]string{
		"auto_encounters": "encounters=auto", "auto_peril": "peril=auto", "review": "review=on",
		"closed": "joining=closed", "hide_dcs": "dcs=hidden",
	} {
		if old[flag] == true {
			settings = append(settings, setting)
		}
	}
	if old["review"] == true && seconds("review_for") > 0 {
		settings = append(settings, fmt.Sprintf("review=%d", seconds("review_for")))
	}
	return strings.Join(settings, " ")
}

// migrateVotes makes a vote on the pace and the route into a vote on each.
func migrateVotes(value any) any {
	items, _ := value.([]any)
	votes := []object{}
	for _, item := range items {
		old, _ := item.(object)
		if orders, ok := ordersShape.migrate(old["orders"]).(object); ok {
			votes = append(votes,
				object{"by": old["by"], "day": old["day"], "question": "pace", "choice": orders["pace"],
					"orders": orders})
		}
		if route := old["route"]; route != nil {
			votes = append(votes, object{"by": old["by"], "day": old["day"], "question": "route", "choice": route})
		}
	}
	return votes
}

var migrateGame = shape{
	"settings": changed(migrateSettings), "world": changed(worldShape.migrate), "votes": changed(migrateVotes),
	"today": changed(recordShape.migrate), "yesterday": changed(recordShape.migrate),
	"decree": {"pace_override", ordersShape.migrate}, "foretold": {"pending_rulings", each(rulingShape.migrate)},
	"pause": changed(shape{
		"why": changed(enumeration("running", "gm", "silence", "exhaustion", "chat-gone", "imported")),
	}.migrate),
}.migrate

var migrateUndoEntry = shape{
	"kind": changed(enumeration("change", "clock", "march", "camp", "post")),
	"kept": {"player_edits", each(migrateEdit)},
}.then(func(entry object) {
	entry["origin"] = object{"line": take(entry, "line"), "secret": take(entry, "secret"),
		"private": take(entry, "private")}
})

var migrateCampaign = shape{
	"ruleset": changed(ruleset), "history": changed(each(migrateUndoEntry)),
	"people": changed(each(shape{"standing": changed(ordersShape.migrate)}.migrate)),
	"board":  changed(shape{"print": renamed("content_hash")}.migrate),
	"stamps": {"revisions", shape{"scene": renamed("prompt"), "scene_by": renamed("prompt_by")}.migrate},
	"clock": changed(shape{
		"prompt": renamed("on_time"), "remind_at": renamed("remind_voters_at"),
		"nudge_at": renamed("remind_gms_at"), "nudges": renamed("gm_reminders"),
	}.migrate),
}.then(func(c object) {
	history, _ := c["history"].([]any)
	for _, item := range slices.Backward(history) {
		entry, _ := item.(object)
		c["first_slot"] = take(entry, "slot")
	}
})
