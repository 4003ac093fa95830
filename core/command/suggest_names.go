package command

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// nameSource lists names of one kind, as far as the sender may know them.
type nameSource func(*call) []string

// suggestedNames has the kinds of name that each command takes.
var suggestedNames = func() map[string][]nameSource {
	sources := map[string][]nameSource{}
	add := func(source nameSource, commands string) {
		for name := range strings.SplitSeq(commands, ", ") {
			sources[name] = append(sources[name], source)
		}
	}
	add((*call).rollLabels, "why, gm rule")
	add((*call).characterNames, "sheet, gm set, gm bonus, gm fed, gm fall, gm breath, gm damage, gm heal, gm raise, "+
		"gm bench, gm give")
	add((*call).namesToActFor, "job, rank, rest, downtime, jump, climb, swim, crawl, away, back, leave")
	add((*call).headingNames, "go, gm way")
	add((*call).placeNames, "gm explore, gm move, gm key, gm rumour, gm reveal")
	add((*call).routeNames, "gm start")
	add(func(*call) []string { return rules.Names(rules.Values[rules.Skill]()) }, "roll")
	add(topicNames, "rules")
	add(commandNames, "help")
	return sources
}()

// namesToActFor is empty for a player with one character, who need not name them.
func (c *call) namesToActFor() (own []string) {
	if c.turn.ByGM() {
		return c.characterNames()
	}
	for _, id := range c.campaign.CharactersOf(c.turn.Actor) {
		if c.world.Party.Member(id) != nil {
			own = append(own, c.campaign.NameOf(id))
		}
	}
	if len(own) == 1 {
		return nil
	}
	return own
}

// rollLabels lists those of the last two days, the latest first.
func (c *call) rollLabels() (labels []string) {
	for _, record := range c.game.Records() {
		for _, roll := range record.Day.Rolls {
			// A day that is not yet posted may be held for a reason that the table does not know.
			if c.turn.ByGM() || record.Day.Posted && !view.IsSecretRoll(record.Day, roll.Label) {
				labels = append(labels, view.Label(c.campaign, record.Day, roll.Label))
			}
		}
	}
	return labels
}

// headingNames lists the directions, and then the places that the party has seen or heard of, the nearest first.
func (c *call) headingNames() []string {
	if c.world.Exploring == nil {
		return nil
	}
	headings := []string{"n", "ne", "se", "s", "sw", "nw"}
	for _, place := range c.knownPlaces() {
		headings = append(headings, place.Name)
	}
	return headings
}

// placeNames lists every name on the map, hidden sites too.
func (c *call) placeNames() (places []string) {
	if !c.campaign.HasMap {
		return nil
	}
	land := c.wholeMap()
	for _, hex := range land.Hexes {
		places = append(places, land.Sites[hex.At].Name, hex.Label)
	}
	return slices.DeleteFunc(places, func(name string) bool { return name == "" })
}

func (c *call) routeNames() (routes []string) {
	for i := range c.world.Routes {
		routes = append(routes, c.world.Routes[i].Name)
	}
	return routes
}

func topicNames(*call) (topics []string) {
	for _, topic := range view.Topics {
		topics = append(topics, topic.Name())
	}
	return topics
}

func commandNames(*call) (commands []string) {
	for _, command := range All() {
		commands = append(commands, command.Name)
	}
	return commands
}
