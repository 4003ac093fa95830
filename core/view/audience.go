package view

import (
	"strconv"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// audience is whom a page is written for, with the campaign as they know it.
type audience struct {
	// gm is set only for a message to a GM's private chat.
	gm  bool
	now campaign.Instant

	c     *campaign.Campaign
	game  *campaign.Game
	world *journey.World
	party *rules.Party
	land  *atlas.Atlas
	// ruleset is the campaign's or, on a page about one day, that day's.
	ruleset *rules.Ruleset
}

func newAudience(c *campaign.Campaign, now campaign.Instant, gm bool) audience {
	game := &c.Game
	return audience{gm: gm, now: now, c: c, game: game, world: &game.World, party: &game.World.Party,
		land: c.Land(), ruleset: game.Ruleset}
}

func (a audience) ballot() campaign.Ballot { return a.c.Ballot(a.now) }

func (a audience) narrator() journey.Narrator {
	return journey.Narrator{World: a.world, Ruleset: a.ruleset, NameOf: a.c.NameOf, ShowDCs: a.seesDCs()}
}

func (a audience) distance(d rules.Distance) string { return phrase.Distance(a.ruleset, d) }

// stores is what the party carries.
func (a audience) stores() string { return phrase.Stores(a.ruleset, a.party.Food, a.party.Water) }

// time is a moment, which is shown in the campaign's own zone where it cannot be shown in its reader's.
func (a audience) time(at campaign.Instant) chat.Span {
	local := at.Time().In(a.game.Schedule.Location())
	return chat.Span{Text: local.Format("Mon 2 Jan, 15:04 MST"), Style: chat.Time, At: local.Unix()}
}

func (a audience) names(ids []rules.ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = a.c.NameOf(id)
	}
	return phrase.And(names)
}

// namesOfThose names the characters in play of whom something is true.
func (a audience) namesOfThose(is func(*rules.Character) bool) string {
	var ids []rules.ID
	for c := range a.party.InPlay {
		if is(c) {
			ids = append(ids, c.ID)
		}
	}
	return a.names(ids)
}

// guide returns the member who navigates, or nil.
func (a audience) guide() *rules.Character {
	day := rules.TravelDay{Ruleset: a.ruleset, Party: a.party}
	return day.Guide()
}

// isWhereItCamped is false once the party has been put in another hex than that in which a posted day ended.
func (a audience) isWhereItCamped(day *journey.Day) bool {
	at, _ := a.world.Hex()
	hexes := day.Ground.Hexes
	return !day.Posted || len(hexes) == 0 || hexes[len(hexes)-1] == at
}

func dayName(number int) string { return "Day " + strconv.Itoa(number) }

// today is the name of the latest day begun, or is empty before the first.
func (a audience) today() string {
	if a.game.Today == nil {
		return ""
	}
	return dayName(a.game.DayNumber())
}
