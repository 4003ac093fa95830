// Package action holds the things that the bot suggests: as a line to type, or as a button.
//
// The game and the view name an [Action], and only this package knows how it is spelt.
package action

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// Action is a command with its arguments. The zero value is none.
type Action struct{ line string }

// Line makes an action of some words. It is for the command parser, which corrects what people type.
func Line(line string) Action { return Action{line} }

// String is the line to type, without the platform's prefix.
func (a Action) String() string { return a.line }

// IsZero reports whether there is no action.
func (a Action) IsZero() bool { return a.line == "" }

func (a Action) with(words ...string) Action { return Action{a.line + " " + strings.Join(words, " ")} }

// The players' actions that take no argument, or only an example of one.
var (
	Status         = Action{"status"}
	Party          = Action{"party"}
	Sheet          = Action{"sheet"}
	Map            = Action{"map"}
	Why            = Action{"why"}
	CatchUp        = Action{"catchup"}
	Help           = Action{"help"}
	Rules          = Action{"rules"}
	Back           = Action{"back"}
	Forget         = Action{"forget"}
	Use            = Action{"use"}
	New            = Action{"new"}
	House          = Action{"gm house"}
	ResetHouse     = Action{"gm house reset"}
	Initiative     = Action{"gm initiative"}
	FeatureExample = Action{"sheet has+=goodberry"}
	NewNamed       = Action{"new Highpass"}
	Join           = Action{"join"}
	Paces          = Action{"vote pace"}

	JoinExample       = Join.with("Kael")
	JoinAgainExample  = Join.with("Wren")
	JoinScoresExample = JoinAgainExample.with(exampleScores)
	StandingExample   = Action{"vote slow always"}
	GMHelp            = Action{"help gm"}
)

// The GM's actions that take no argument, or only an example of one.
var (
	Panel        = Action{"gm"}
	Routes       = Action{"gm route"}
	Secrets      = Action{"gm stop"}
	Pursuers     = Action{"gm pursuer"}
	Tables       = Action{"gm table"}
	GMMap        = Action{"gm map"}
	Scene        = Action{"gm scene"}
	Settings     = Action{"gm config"}
	Rulings      = Action{"gm rule"}
	Start        = Action{"gm start"}
	Pause        = Action{"gm pause"}
	Resume       = Action{"gm resume"}
	NextStep     = Action{"gm next"}
	PlayDay      = Action{"gm day"}
	Undo         = Action{"gm undo"}
	Post         = Action{"gm post"}
	Claim        = Action{"gm claim"}
	Import       = Action{"gm import"}
	End          = Action{"gm end"}
	Scenes       = Action{"gm scenes"}
	AnotherScene = Action{"gm scene another"}
	NoScene      = Action{"gm scene off"}
	Explore      = Action{"gm explore"}
	NewMap       = Action{"gm map new"}
	ReplaceMap   = Action{"gm map replace"}
	Key          = Action{"gm key"}
	FeedAll      = Action{"gm fed party"}

	Resolve         = Action{"gm resolve"}
	ResolveContinue = Resolve.with("continue")
	ResolveLoseDay  = Resolve.with("lose-day")
	ResolveNoRest   = Resolve.with("no-rest")
	ResolveAndTell  = Resolve.with("tell")

	PauseExample     = Pause.with("until=14d")
	DetourExample    = Routes.with("Detour: 6 hills")
	DropRouteExample = Routes.with("NAME off")
	RuleNextExample  = Rulings.with("next nav success")
	StopExample      = Secrets.with("at=5 A ruined watchtower")
	PursuerExample   = Pursuers.with("Orcs gap=6 survival=+2")
	TableExample     = Tables.with("forest")
	EncounterExample = Action{"gm encounter 1d4+2 wolves perception=+3 stealth=+4"}
	QuarryExample    = Action{"gm quarry Stag dc=13"}
	ZoneExample      = Action{"gm schedule tz=berlin"}
	RemoveGMExample  = Action{"gm remove @person"}
	UnkickExample    = Action{"gm kick @person off"}
)

const exampleScores = "level=3 con=14 wis=15"

// Word spells a name as a command needs it: in quotes, if it is not one plain word.
func Word(name string) string {
	switch {
	case !strings.ContainsAny(name, " =:;"):
		return name
	case strings.Contains(name, `"`):
		return "'" + name + "'"
	}
	return `"` + name + `"`
}

// Ref is how a button names a character or a route by its number.
func Ref[N ~int | ~uint16](n N) string { return "#" + strconv.Itoa(int(n)) }

// ChoiceRef is how a button names a choice on a ballot: by a checksum, which no other change can shift.
func ChoiceRef(choice string) string {
	return "#" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(names.Fold(choice)))), 36) + "r"
}

// LabelText spells a roll's label, given the name of the character or pursuer in it.
func LabelText(label rules.Label, owner string) string {
	text := label.Kind.String()
	switch {
	case label.Who == rules.Monsters:
		text += ":monsters"
	case label.Kind.Info().Owner == rules.OwnedBySide:
		text += ":party"
	case label.Who != 0:
		text += ":" + strings.ToLower(owner)
	}
	if label.Nth > 0 {
		text += ":" + strconv.Itoa(int(label.Nth))
	}
	if label.Night {
		text += ":night"
	}
	return text
}

func withOrders(a Action, o rules.Orders) Action {
	a = a.with(o.Pace.String())
	if o.Hours != rules.FullDay {
		a = a.with("hours=" + strconv.Itoa(o.Hours))
	}
	if o.Gallop > 0 {
		a = a.with("gallop=" + strconv.Itoa(o.Gallop))
	}
	return a
}

// Vote votes for some orders.
func Vote(o rules.Orders) Action { return withOrders(Action{"vote"}, o) }

// VoteFor votes for a choice on another question of the ballot. It works only as a button.
func VoteFor(question, choice string) Action { return Action{"vote"}.with(question, ChoiceRef(choice)) }

// VoteOnScene votes for a scene's choice, by its number. It works only as a button.
func VoteOnScene(serial, choice int) Action {
	return Action{"vote scene"}.with(Ref(serial), strconv.Itoa(choice))
}

// Go votes for a direction or a hex.
func Go(way string) Action { return Action{"go"}.with(way) }

// ExploreFrom sets the party exploring from a hex.
func ExploreFrom(hex string) Action { return Explore.with("from=" + hex) }

// MoveTo puts an exploring party in a hex.
func MoveTo(hex string) Action { return Action{"gm move"}.with(hex) }

// KeyExample puts a site on a hex.
func KeyExample(hex string) Action { return Key.with(hex, "Old tomb: a wight waits inside") }

// NewMapWith makes a map, with options such as size=24x16.
func NewMapWith(options ...string) Action {
	return Action{strings.TrimSpace(NewMap.with(options...).line)}
}

// SetPace overrides the vote.
func SetPace(o rules.Orders) Action { return withOrders(Action{"gm pace"}, o) }

// SetWay overrides the vote on an exploring party's way.
func SetWay(way string) Action { return Action{"gm way"}.with(way) }

// WhyOn shows a day's dice.
func WhyOn(day int) Action { return Why.with(strconv.Itoa(day)) }

// Log shows a day's report.
func Log(day int) Action { return Action{"log"}.with(strconv.Itoa(day)) }

// WhyFor shows those of a day's dice that are one character's.
func WhyFor(day int, name string) Action { return WhyOn(day).with(Word(name)) }

// HelpOn explains a command.
func HelpOn(command string) Action { return Help.with(command) }

// SetHouse changes a house rule.
func SetHouse(key, value string) Action { return House.with(key + "=" + value) }

// RulesOn explains a topic of the rules.
func RulesOn(topic string) Action { return Rules.with(topic) }

// UseNamed chooses a campaign for a private chat.
func UseNamed(campaign string) Action { return Use.with(Word(campaign)) }

// NewExample starts a campaign under a ruleset.
func NewExample(ruleset *rules.Ruleset) Action {
	return New.with("Highpass", "rules="+ruleset.Name, "tz=berlin")
}

// JoinAs claims a character. It works only as a button.
func JoinAs(who rules.ID) Action { return Join.with(Ref(who)) }

// Leave benches a character.
func Leave(name string) Action { return Action{"leave"}.with(Word(name)) }

// ScoresExample sets a character's level and scores.
func ScoresExample(name string) Action { return Sheet.with(Word(name), exampleScores) }

// ShortRest spends hit dice.
func ShortRest(dice int) Action { return Action{"rest"}.with("dice=" + strconv.Itoa(dice)) }

// Order gives a standing order, or takes it back.
func Order(order rules.StandingOrder, given bool) Action {
	if given {
		return Action{"order"}.with(rules.EnumName(order, "food=half", "water=half", "sneak=no", "night", "torches=no"))
	}
	return Action{"order"}.with(rules.EnumName(order, "food=full", "water=full", "sneak", "night=no", "torches"))
}

// RouteExample adds a route with a name, and of a length that suits a ruleset.
func RouteExample(name string, ruleset *rules.Ruleset) Action {
	if ruleset.InMiles {
		return Routes.with(name + ": 40 plains; 30 forest")
	}
	return Routes.with(name + ": 8 plains; 10 forest")
}

// FindRoute adds a route between two places on the map.
func FindRoute(from, to string) Action { return Routes.with("Highpass:", from, "to", to) }

// StartRoute sets off on the route at a place in the GM's list. It works only as a button.
func StartRoute(index int) Action { return Start.with(Ref(index)) }

// MakeSights makes sights of a table's entries that name no known creature. It works only as a button.
func MakeSights(table string) Action { return Tables.with(ChoiceRef(table), "unmatched=sights") }

func tableOffer(serial int) Action { return Tables.with("offer=" + strconv.Itoa(serial)) }

// PickTable imports one of the tables in a file, by its number. It works only as a button.
func PickTable(offer, number int) Action {
	return tableOffer(offer).with("pick=" + strconv.Itoa(number))
}

// PickAllTables imports all the tables in a file. It works only as a button.
func PickAllTables(offer int) Action { return tableOffer(offer).with("all") }

// TableOfferPage shows a page of the tables in a file. It works only as a button.
func TableOfferPage(offer, page int) Action {
	return tableOffer(offer).with("page=" + strconv.Itoa(page))
}

// Store is one of the party's stores.
type Store string

// The stores.
const (
	Food  Store = "food"
	Water Store = "water"
)

// EmptyStore sets a store to nothing.
func EmptyStore(store Store) Action { return Action{"gm supplies"}.with(string(store) + "=0") }

// AddStores adds whole amounts of food and water to the stores. An amount of 0 is left out.
func AddStores(food, water int) Action {
	a := Action{"gm supplies"}
	if food > 0 {
		a = a.with("food+=" + strconv.Itoa(food))
	}
	if water > 0 {
		a = a.with("water+=" + strconv.Itoa(water))
	}
	return a
}

// Configure changes a setting.
func Configure(key, value string) Action { return Settings.with(key + "=" + value) }

// Rule gives a verdict on a roll. It works only as a button.
func Rule(label rules.Label, verdict rules.Verdict) Action {
	return Rulings.with(LabelText(label, Ref(label.Who)), verdict.String())
}

// Reroll has a roll made again. It works only as a button.
func Reroll(label rules.Label) Action {
	return Rulings.with(LabelText(label, Ref(label.Who)), "reroll")
}

// RulingsPage shows a page of the rolls that can be overruled.
func RulingsPage(page int) Action { return Rulings.with("page=" + strconv.Itoa(page)) }
