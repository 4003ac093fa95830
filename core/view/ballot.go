package view

import (
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/rules"
)

// comingDay sets up the next march on the route that it would take.
func (r reader) comingDay(o rules.Orders) rules.Day {
	return r.DayOn(&r.World, r.LeadingRoute(), r.DayNumber()+1, o)
}

// ballot offers the coming march's choices. Only a live one, which is edited as
// votes come in, has counts on its buttons.
func (r reader) ballot(p *page, live bool) {
	if r.World.Party.Size() == 0 {
		p.line("Nobody is left in play, so the clock has stopped.").row(button{label: "Join", line: "join"})
		return
	}
	p.heading("Day " + strconv.Itoa(r.DayNumber()+1) + either(r.World.Party.Stuck(), ": the party must rest.", ": how fast?"))
	if r.Paused() {
		p.line(r.pause())
	} else {
		p.add(" Closes " + r.time(r.Clock.MarchAt) + ".")
	}
	tally := r.Tally()
	r.conditions(p)
	r.choices(p, tally)
	r.votes(p, "Voted: ", tally)
	switch {
	case r.Decree != nil:
		p.line("The GM has decided: " + orders(tally.Orders) + ".")
	case tally.Capped:
		p.line("More than 8 hours needs more than half of the party's players.")
	}

	var paces []button
	for _, pace := range r.World.Party.Paces() {
		count := tally.Count(pace)
		paces = append(paces, button{label: title(pace.String()) + when(live && count > 0, " "+strconv.Itoa(count)), line: "vote " + pace.String()})
	}
	p.row(guarded(command.ThisBallot(r.Campaign), paces...)...)
	if r.World.Choosing {
		r.routeBallot(p)
	}
}

// conditions are what bears on the day whatever the pace.
func (r reader) conditions(p *page) {
	var told []string
	if w := r.comingDay(rules.At(rules.Rest)).Weather; w != rules.NoWeather {
		effect := r.weatherEffect(w)
		told = append(told, "Weather: "+w.String()+when(effect != "", " ("+effect+")")+".")
	}
	party := &r.World.Party
	if party.Stuck() {
		told = append(told, "Too exhausted to move: "+r.whoever(func(c *rules.Character) bool { return c.Exhaustion >= rules.NoSpeed })+".")
	} else if party.Slowed() {
		told = append(told, "Exhaustion halves the distance.")
	}
	starving := r.whoever(func(c *rules.Character) bool { return r.Ruleset.Starves(c, c.Hunger+rules.One) && !party.Fed(c) })
	p.sentences(append(told, when(party.Food < rules.One && starving != "", "There is no food left, and another hungry day will exhaust "+starving+"."))...)
}

// whoever names the characters in play of whom something is true.
func (r reader) whoever(is func(*rules.Character) bool) string {
	var ids []rules.ID
	for c := range r.World.Party.InPlay {
		if is(c) {
			ids = append(ids, c.ID)
		}
	}
	return r.names(ids)
}

// choices gives each pace a line with its exact odds, for the hours and gallops that it would be walked with.
func (r reader) choices(p *page, tally campaign.Tally) {
	paces := r.World.Party.Paces()
	plans, odds := make([]rules.Orders, len(paces)), make([]forecast.Odds, len(paces))
	for i, pace := range paces {
		if plans[i] = rules.At(pace); pace == tally.Orders.Pace {
			plans[i] = tally.Orders
		}
		odds[i] = forecast.Day(r.comingDay(plans[i]))
	}
	var unlike []string
	for i, o := range plans {
		if odds[i].Encounter != odds[0].Encounter {
			unlike = append(unlike, title(o.Pace.String())+" "+percent(odds[i].Encounter))
		}
		if o.Pace != rules.Rest {
			p.line(title(o.Pace.String()) + ": " + joined(", ",
				r.distance(odds[i].Distance)+when(o.Hours != rules.FullDay, " in "+counted(o.Hours, "hour")),
				when(o.Gallop > 0, counted(o.Gallop, "gallop")), when(r.seesDCs(), percent(odds[i].Lost)+" to get lost"), r.price(o)))
		}
	}
	if r.seesDCs() && (odds[0].Encounter > 0 || len(unlike) > 0) {
		p.line("Encounter chance: " + percent(odds[0].Encounter) + when(len(unlike) > 0, " ("+joined(", ", unlike...)+")"))
	}
}

// price is what some orders cost besides time.
func (r reader) price(o rules.Orders) string {
	forced := when(o.Hours > rules.FullDay, "a Con save each hour past 8")
	switch {
	case r.hexes() && o.Pace == rules.Normal:
		return joined(", ", "foraging harder", forced)
	case r.hexes() && o.Pace == rules.Fast:
		return joined(", ", "no foraging", "Con save"+when(r.seesDCs(), " DC "+strconv.Itoa(r.World.Party.FastDC())), forced)
	case o.Pace == rules.Fast:
		return joined(", ", "less watchful", forced)
	case !r.hexes() && o.Pace == rules.Slow && !r.World.Party.Habits.Has(rules.NoSneaking):
		return joined(", ", "can sneak", forced)
	}
	return forced
}

func (r reader) voters(ids []campaign.PersonID) string {
	voices := make([]rules.ID, len(ids))
	for i, id := range ids {
		voices[i] = r.Voice(id).ID
	}
	return r.names(voices)
}

func (r reader) votes(p *page, lead string, tally campaign.Tally) {
	var told []string
	for _, pace := range r.World.Party.Paces() {
		for _, always := range []bool{false, true} {
			var ids []campaign.PersonID
			for _, v := range tally.Votes {
				if standing := r.Person(v.By).Standing; v.Orders.Pace == pace && always == (standing != nil && *standing == *v.Orders) {
					ids = append(ids, v.By)
				}
			}
			if len(ids) > 0 {
				told = append(told, r.voters(ids)+" ("+title(pace.String())+when(always, ", always")+")")
			}
		}
	}
	if len(told) > 0 {
		p.line(lead + joined("; ", told...))
	}
}

func (r reader) routeBallot(p *page) {
	p.gap().heading("And which way?").add(" The odds above are for " + r.LeadingRoute().Name + ".")
	var routes []button
	for _, route := range r.World.RoutesThatAre(campaign.Offered) {
		p.line(route.Name + ": " + r.outline(route))
		if voters := r.RouteVotes(route); len(voters) > 0 {
			p.add(". Voted: " + r.voters(voters))
		}
		routes = append(routes, button{label: route.Name, line: "vote route " + command.RouteRef(route.Name)})
	}
	p.rows(2, guarded(command.ThisBallot(r.Campaign), routes...)...)
}

// outline is a route's length and, unless the land lies under a map's fog, the kinds of ground on it.
func (r reader) outline(route *campaign.Route) string {
	var terrains []string
	for _, leg := range route.Legs {
		if name := leg.Terrain.String(); !slices.Contains(terrains, name) {
			terrains = append(terrains, name)
		}
	}
	return r.distance(route.Legs.Length()) + when(r.gm || len(route.Path) == 0, " of "+listed(terrains))
}
