package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// characterLine tells of something small that the next character in turn did. A party of more than seven shares
// the lines, so that everyone is named each week. A day on which someone died or collapsed has no such line.
func (r *report) characterLine() string {
	const week = 7
	party := r.camp.Outcomes
	if len(party) == 0 || r.camp.Peril() || slices.ContainsFunc(party, func(o rules.Outcome) bool { return o.Died() }) {
		return ""
	}
	named := make([]rules.ID, (len(party)+week-1)/week)
	for i := range named {
		named[i] = party[(r.day.Number*len(named)+i)%len(party)].Who
	}
	return r.a.names(named) + " " + r.characterLines().on(r.day.Number)
}

func (r *report) characterLines() dailyLines {
	switch {
	case r.camp.InTown:
		return scenery.town
	case r.day.Orders.Pace == rules.Rest, r.camp.Lost && r.camp.Guide == 0:
		return scenery.rest
	case r.camp.Lost:
		return scenery.lostDay
	}
	return scenery.terrain[r.day.Ground.Camp].character
}
