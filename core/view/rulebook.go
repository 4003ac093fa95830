package view

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// Topic is a part of the rules that can be looked up.
type Topic struct {
	Title string
	// Words are what people may ask for it by, its own name first.
	Words string
	write func(audience, *page)
}

// Name is the topic's own word.
func (t Topic) Name() string {
	name, _, _ := strings.Cut(t.Words, " ")
	return name
}

// Topics are all the parts of the rules.
var Topics = []Topic{
	{"Pace", "pace speed distance fast slow normal", paceRules},
	{"Terrain", "terrain going climate danger exposure cold heat", terrainRules},
	{"Navigation", "navigation navigate lost guide favoured", navigationRules},
	{"Encounters", "encounters surprise stealth sneaking perception", encounterRules},
	{"Nights", "nights watch camp", nightRules},
	{"Food", "food forage foraging water rations hunger starvation thirst", foodRules},
	{"Exhaustion", "exhaustion death raise", exhaustionRules},
	{"Rests", "rests long short sleep downtime dice", restRules},
	{"Forced march", "forced hours march", forcedMarchRules},
	{"Mounts", "mounts gallop vehicles", mountRules},
	{"Jobs", "jobs rank order marching mapping tracking", jobRules},
	{"Vision", "vision light darkvision torches", visionRules},
	{"Weather", "weather fog rain snow", weatherRules},
	{"Pursuit", "pursuit quarry stops towns obstacles", pursuitRules},
	{"Movement", "movement climbing swimming crawling jumping", movementRules},
	{"Hazards", "hazards falling breath suffocation drowning", hazardRules},
	{"Exploring", "exploring explore go heading way sites search rumours", exploringRules},
	{"Voting", "voting ballot", votingRules},
	{"Features", "features spells magic goodberry", featureRules},
	{"House rules", "house", func(a audience, p *page) { a.houseRules(p, nil) }},
}

// RulesOn explains one topic, as this campaign plays it.
func RulesOn(topic Topic) Answer {
	return func(r *Renderer) { topic.write(r.asker(), r.reply().heading(topic.Title)) }
}

// Rulebook offers the topics.
func Rulebook(r *Renderer) {
	p := r.reply().heading("The " + r.game.Ruleset.Name + " rules")
	p.line("Each day the ballot closes, the party marches, and something may be met. " +
		"At camp come navigation, distance, saves, food and rest. Choose a topic, or type ").
		hint(action.RulesOn("food"))
	var buttons []action.Button
	for _, topic := range Topics {
		buttons = append(buttons, action.RulesOn(topic.Name()).Button(topic.Title))
	}
	p.rows(3, buttons...)
}

// figures adds a line with a figure for every character in play for whom there is one.
func (a audience) figures(p *page, lead string, figure func(*rules.Character) string) {
	var figures phrase.List
	for c := range a.party.InPlay {
		text := figure(c)
		figures.AddIf(text != "", a.c.NameOf(c.ID)+" "+text)
	}
	if len(figures) > 0 {
		p.linef("%s: %s.", lead, figures.Commas())
	}
}

func (a audience) skillBonuses(p *page, skill rules.Skill) {
	a.figures(p, skill.Phrase(), func(c *rules.Character) string { return phrase.Signed(c.Bonus(skill)) })
}
