package view

import (
	"cmp"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// longestPlaceLabel is how much of a place's name fits on a button beside another.
const longestPlaceLabel = 24

// askWay asks an exploring party where it goes, and gives the odds of the way that is winning.
func (a audience) askWay(p *page) {
	if a.world.Exploring == nil {
		return
	}
	a.ballotHeading(p, "which way?")
	a.conditions(p)
	if town := a.ballot().TownForStores(); a.c.Map.Made && !town.IsZero() && a.ruleset.SharedStores {
		p.linef("The stores are low. %s would fill them, and rivers, hills and swamp always have water.",
			a.wayLabel(town))
	}
	tally := a.ballot().Tally()
	odds := a.odds(tally.Orders)
	p.line(a.wayAsItStands(tally))
	if tally.Orders.Pace != rules.Rest {
		p.add(": " + a.paceTerms(tally.Orders, odds, false).Commas() + ".")
	}
	e := a.world.Exploring
	if path := e.PathOf(a.ballot().Way(), a.land, a.ruleset, 1); e.Progress > 0 && path != nil && path[1] != e.Next {
		p.addf(" That gives up %s made towards %s.", a.distance(e.Progress), e.Next)
	}
	if a.ruleset.Chance.Sides == 0 { // otherwise every way has the same chance, which the paces' page gives
		a.encounterChances(p, &chances{first: odds.Encounter}, &chances{first: odds.Night})
	}
	a.paceVoters(p, "Voted: ", tally)
	a.paceNotes(p, tally)
	a.wayButtons(p, tally.Standing)
}

// wayAsItStands says what the party would do if it set out now. Unless that is to rest, the sentence goes on.
func (a audience) wayAsItStands(tally campaign.Tally) string {
	way, verb := a.ballot().Way(), "Heading "
	_, along := way.Direction()
	switch {
	case way.IsZero():
		return "With no heading, the party will rest and search the ground."
	case tally.Orders.Pace == rules.Rest:
		return "The party will rest and search the ground, and head " + a.whereTo(way) + " the day after."
	case way == a.game.WayOverride:
		verb = "By the GM's word, heading "
	case way == a.world.Exploring.Heading && along:
		verb = "Holding "
	case way == a.world.Exploring.Heading:
		verb = "Still heading "
	}
	return verb + a.whereTo(way) + " at " + phrase.Pace(tally.Orders.Pace) + " pace"
}

// whereTo words a heading to follow "heading": "north-east", or "for Oakford".
func (a audience) whereTo(h journey.Heading) string {
	if direction, along := h.Direction(); along {
		return direction.Phrase()
	}
	place, _ := h.Place()
	return "for " + cmp.Or(a.world.NameOf(a.land, place), place.String())
}

// wayLabel is a heading in a word or a name.
func (a audience) wayLabel(h journey.Heading) string {
	if direction, along := h.Direction(); along {
		return strings.ToUpper(direction.String())
	}
	place, _ := h.Place()
	switch name := a.world.NameOf(a.land, place); {
	case name != "":
		return phrase.Clip(name, longestPlaceLabel)
	case a.world.HasRumour(place):
		return "Rumour at " + place.String()
	}
	return "Hex " + place.String()
}

// wayButtons lays the directions out as they lie, with the places under them.
func (a audience) wayButtons(p *page, pace rules.Pace) {
	guard, here := a.c.Guard(action.BallotGuard), a.world.Exploring.Hex
	for _, row := range [][]hexmap.Direction{
		{hexmap.NorthWest, hexmap.North, hexmap.NorthEast}, {hexmap.SouthWest, hexmap.South, hexmap.SouthEast},
	} {
		var buttons []action.Button
		for _, direction := range row {
			if terrain, open := a.land.KnownStep(here, direction); open {
				label := a.wayLabel(journey.Along(direction)) + " " + terrain.String()
				buttons = append(buttons, action.Go(direction.String()).Button(label))
			}
		}
		p.row(guard.Over(buttons...)...)
	}
	var places []action.Button
	for _, h := range a.ballot().Places() {
		label := phrase.Title(a.wayLabel(h))
		if days := a.ballot().DaysTo(h, pace); days > 0 {
			label += ", " + phrase.Count(days, "day")
		}
		places = append(places, action.Go(h.String()).Button(label))
	}
	p.row(guard.Over(places...)...)
}

// wayVoters lists who has voted for which way.
func (a audience) wayVoters() (groups phrase.List) {
	for _, voted := range a.ballot().VotedWays() {
		groups.Add(a.voterNames(voted.By) + " (" + a.wayLabel(voted.Heading) + ")")
	}
	return groups
}

// untilKnownSite returns an expected day's legs, up to any site in sight at which it would end.
func untilKnownSite(day *rules.TravelDay) rules.Legs {
	if halt := day.NextHalt(day.At); halt != nil && halt.Kind == rules.Site {
		return day.Legs.Until(halt.At)
	}
	return day.Legs
}
