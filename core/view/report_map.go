package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// This file has the lines of a report that only a day on the map has.

// campHex is where a day on the map ended.
func (r *report) campHex() hexmap.Coord { return r.day.Ground.Hexes[len(r.day.Ground.Hexes)-1] }

// trekCovered says how far an exploring party went, and which way.
func (r *report) trekCovered() string {
	ground := &r.day.Ground
	path := slices.Clip(ground.Hexes)
	if ground.Trek.Short > 0 {
		path = append(path, ground.Trek.Next)
	}
	if stayed := len(path) < 2 || r.camp.To == r.camp.From; stayed && r.camp.Drifted {
		return "The party turned off course and got nowhere"
	} else if stayed {
		return "The party got nowhere"
	}
	covered := phrase.Title(r.a.distance(r.camp.To-r.camp.From)) + " "
	first := path[0].DirectionOf(path[1])
	if slices.Equal(path, path[0].Line(first, len(path)-1)) {
		covered += first.Phrase()
	} else {
		covered += path[0].Bearing(path[len(path)-1])
	}
	if r.camp.Drifted {
		covered += ", off course"
	}
	return covered
}

// trek goes on from what an exploring day covered to where it ended, and what stopped it.
func (r *report) trek(covered string) string {
	ground, trek := &r.day.Ground, r.day.Ground.Trek
	if len(ground.Hexes) == 0 {
		return covered + "." // an export has shortened the day
	}
	camp := journey.Place{At: r.campHex(), Name: ground.CampName}
	if r.camp.Halt != nil {
		camp.Name = "" // it has been named already
	}
	told := phrase.List{covered + ", at " + camp.String() + "."}
	switch moved := len(ground.Hexes) > 1; {
	case trek.Short > 0 && r.camp.To > r.camp.From && moved:
		told[0] = covered + ", past " + camp.String() + ". " + r.stillToGo()
	case trek.Short > 0 && r.camp.To > r.camp.From:
		told[0] = covered + ". " + r.stillToGo()
	case moved:
		told[0] = covered + ", to " + camp.String() + "."
	}
	barred := "the way on."
	if r.camp.Drifted {
		barred = "the way that it took."
	}
	switch trek.Barrier {
	case journey.Water:
		told.Add("Water bars " + barred)
	case journey.Edge:
		told.Add("The map ends here.")
	case journey.NoBarrier:
		if around := r.surroundings(); around != "" && len(ground.Sighted)+len(ground.Visits) == 0 {
			told.Add(around)
		}
	}
	return told.Paragraph()
}

func (r *report) stillToGo() string {
	trek := r.day.Ground.Trek
	return phrase.Title(r.a.distance(trek.Short)) + " more to " + trek.Next.String() + "."
}

// visits names the sites that were entered for the first time. A town at which the march ended has been named already.
func (r *report) visits() string {
	var told phrase.List
	for _, visit := range r.day.Ground.Visits {
		halt := r.camp.Halt
		switch site := visit.Site; {
		case site.HiddenDC > 0:
			told.Add("The party found a hidden place: " + phrase.Sentence(site.Name))
		case !site.Town || halt == nil && visit.At == r.campHex():
			told.Add("The party came to " + phrase.Sentence(site.Name))
		}
	}
	return told.Paragraph()
}

func (r *report) passed() string {
	passed := r.day.Ground.Passed
	if name := r.day.Ground.CampName; r.namesCampInPassing() {
		passed = append(slices.Clip(passed), name)
	}
	if len(passed) == 0 {
		return ""
	}
	return "The way led by " + phrase.Sentence(phrase.And(passed))
}

// namesCampInPassing reports whether a route's day ended at a named place that no other line tells of.
func (r *report) namesCampInPassing() bool {
	ground := &r.day.Ground
	return ground.Trek == nil && ground.CampName != "" && len(ground.Hexes) > 1 && !r.camp.Arrived &&
		len(ground.Visits) == 0 && (r.camp.Halt == nil || r.camp.Halt.Kind != rules.Town)
}

// search gives the total, and never the DC. A hidden site that is missed reads as an empty hex does.
func (r *report) search() string {
	roll := r.day.Roll(rules.Label{Kind: rules.SearchRoll})
	switch {
	case roll == nil:
		return ""
	case roll.Success:
		return r.a.c.NameOf(roll.By) + " searched the ground, and made the find (" + r.score(roll) + ")."
	}
	return r.a.c.NameOf(roll.By) + " searched the ground, and found nothing (" + r.score(roll) + ")."
}

// sighted tells of the places that came into view, as the next character in turn saw them.
func (r *report) sighted() string {
	ground, party := &r.day.Ground, r.camp.Outcomes
	if len(ground.Sighted) == 0 || len(party) == 0 {
		return ""
	}
	var places phrase.List
	for _, place := range ground.Sighted {
		places.Add(place.Name + " to the " + r.campHex().Bearing(place.At))
	}
	if !r.namesLookout() {
		return "New on the map: " + phrase.And(places) + "."
	}
	lookout := r.a.c.NameOf(party[r.day.Number%len(party)].Who)
	from := map[rules.Terrain]string{
		rules.Hills: "From the ridge, ", rules.Mountains: "From the heights, ",
		rules.Forest: "From a treetop, ", rules.Jungle: "From a treetop, ", rules.Desert: "From a dune, ",
	}[ground.Camp]
	return from + lookout + " made out " + phrase.And(places) + "."
}

// namesLookout reports whether somebody is named for sighting a place, which is then the day's line about a character.
func (r *report) namesLookout() bool {
	return len(r.day.Ground.Sighted) > 0 && r.day.Scene.Reveal() == 0
}

func (r *report) restocked() string {
	switch ground := &r.day.Ground; {
	case ground.Restocked:
		return "The town filled the packs."
	case ground.Trek != nil && ground.Trek.Watered:
		return "Fresh water filled the skins."
	}
	return ""
}

// where gives the place at which a day ended, in brief.
func (r *report) where() string {
	ground := &r.day.Ground
	if ground.Trek == nil {
		return phrase.Number(r.camp.To.Float()) + " of " + phrase.Number(ground.Length.Float())
	}
	if len(ground.Hexes) == 0 {
		return ""
	}
	return r.campHex().String()
}

// siteTexts gives a GM what they wrote for each site that a day entered.
func siteTexts(p *page, day *journey.Day) {
	for _, visit := range day.Ground.Visits {
		text := cmp.Or(strings.TrimSpace(visit.Site.Text), "You gave it no text.")
		p.heading(journey.Place{At: visit.At, Name: visit.Site.Name}.String()).add(": " + text)
	}
}
