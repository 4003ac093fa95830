package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// Panel offers a GM what makes sense now.
func Panel(r *Renderer) { r.gm.panel(r.privately()) }

// offerPanel lets a GM who is working by buttons in private go on so, from an answer that has none.
func (r *Renderer) offerPanel() {
	if r.sender.Input.Kind != chat.Tapped || !r.turn.Origin.Private || !r.byGM() {
		return
	}
	for _, d := range slices.Backward(r.drafts) {
		if d.post.To == r.senderAddress() {
			if len(d.page.buttons) == 0 && d.page.file == nil {
				d.page.row(action.Panel.Button("Panel"))
			}
			return
		}
	}
}

func (a audience) panel(p *page) {
	holds := a.game.Phase().Holds()
	if holds {
		a.hold(p)
	} else {
		a.whereabouts(p)
		a.phaseLine(p)
		a.nextSteps(p)
	}
	var buttons []action.Button
	if a.game.Paused() {
		buttons = append(buttons, resumeButton)
	} else if a.world.Travelling() {
		buttons = append(buttons, action.Pause.Button("Pause"))
	}
	if len(a.c.History) > 0 {
		buttons = append(buttons, a.c.Guard(action.StateGuard).Over(action.Undo.Button("Undo"))...)
	}
	if a.game.Today != nil && !holds {
		buttons = append(buttons, overruleButton)
	}
	p.row(buttons...)
	p.row(a.lookUpButtons()...).row(action.Settings.Button("Settings"), action.GMHelp.Button("All commands"))
}

// lookUpButtons offer a GM each thing that there now is to look at.
func (a audience) lookUpButtons() (buttons []action.Button) {
	if a.game.OpenScene() != nil {
		buttons = append(buttons, action.Scene.Button("Scene"))
	}
	if a.c.HasMap {
		buttons = append(buttons, action.GMMap.Button("Map"))
	}
	if len(a.world.Routes) > 0 {
		buttons = append(buttons, action.Routes.Button("Routes"))
	}
	if a.world.Travelling() {
		buttons = append(buttons, action.Secrets.Button("Secrets"))
	}
	return buttons
}

func (a audience) nextSteps(p *page) {
	switch phase := a.game.Phase(); {
	case phase == campaign.Voting && a.party.Size() == 0:
		p.line("Nobody is in play yet. Players join in the group's chat.")
	case phase == campaign.Voting:
		a.ballotAsItStands(p)
	case phase == campaign.Marching:
		a.campTime(p)
		p.row(a.c.Guard(action.StateGuard).Over(action.NextStep.Button("Camp now"))...)
	case len(a.world.RoutesThatAre(journey.Prepared)) > 0:
		p.row(setOffButton, a.exploreButton())
	default:
		p.line("Let the players explore, or give me a route: ").hint(a.game.RouteExample())
		p.row(a.exploreButton(), a.exampleRouteButton())
	}
}

// ballotAsItStands tells a GM what the march would do now, with buttons that decide it or play it.
func (a audience) ballotAsItStands(p *page) {
	if due := a.c.Due(); due != 0 {
		p.add(" It closes ").span(a.time(due)).add(".")
	}
	var orders []action.Button
	if way := a.ballot().Way(); a.world.Exploring != nil && way.IsZero() {
		p.line(a.wayAsItStands(a.ballot().Tally()))
		for _, way := range a.ballot().Directions() {
			orders = append(orders, action.SetWay(way.String()).Button("Order "+a.wayLabel(way)))
		}
	} else {
		p.linef("As it stands: %s", phrase.Orders(a.ballot().Tally().Orders))
		if !way.IsZero() {
			p.add(", heading " + a.whereTo(way))
		}
		p.add(".")
		if !way.IsZero() {
			p.line("To send them another way: ").hint(action.SetWay("ne"))
		}
		for _, pace := range a.ballot().Paces() {
			orders = append(orders, action.SetPace(rules.OrdersAt(pace)).Button("Order "+pace.String()))
		}
	}
	p.row(a.marchButtons()...).rows(max(2, len(orders)/2), a.c.Guard(action.BallotGuard).Over(orders...)...)
	a.offerRations(p)
}

func (a audience) marchButtons() []action.Button {
	return a.c.Guard(action.StateGuard).Over(action.NextStep.Button("March now"), action.PlayDay.Button("Play the day"))
}

// exampleRouteButton lets a new GM set off without typing.
func (a audience) exampleRouteButton() action.Button {
	return action.Button{Label: "Use this route", Action: a.game.RouteExample(), Guard: a.c.Guard(action.CourseGuard)}
}

func (a audience) exploreButton() action.Button {
	return action.Button{Label: "Explore", Action: action.Explore, Guard: a.c.Guard(action.CourseGuard)}
}

// Routes lists a GM's routes, with a button to start each.
func Routes(r *Renderer) {
	a, p := r.gm, r.privately()
	if len(a.world.Routes) == 0 {
		p.line("There are no routes yet. Add one: ").hint(a.game.RouteExample())
	}
	var buttons []action.Button
	for i := range a.world.Routes {
		route, note := &a.world.Routes[i], "the party is on it"
		if route != a.world.Route() || a.world.Choosing {
			note = rules.EnumName(route.Status, "not yet offered", "on the ballot")
			buttons = append(buttons, action.StartRoute(i).Button("Start "+route.Name))
		}
		p.heading(route.Name).add(": " + phrase.Bracketed(route.Outline(a.ruleset, true), note))
	}
	p.rows(2, a.c.Guard(action.StateGuard).Over(buttons...)...)
}

// showPlannedRoute shows a GM the legs as they were understood, and has the route forecast.
func (r *Renderer) showPlannedRoute(route *journey.Route) {
	const most = 12
	w, p := r.gm.world, r.privately()
	for _, leg := range route.Legs[:min(len(route.Legs), most)] {
		p.line(phrase.Leg(r.game.Ruleset, leg))
	}
	if more := len(route.Legs) - most; more > 0 {
		p.linef("And %s.", phrase.Count(more, "more leg"))
	}
	for _, stop := range route.Stops[:min(len(route.Stops), most)] {
		p.line("A stop " + phrase.Sentence(phrase.Stop(stop)))
	}
	if !w.Travelling() && !r.game.UnderWay() {
		p.row(setOffButton)
		if !r.turn.Origin.Private {
			r.toTable().line("The GM has planned a route, and has the details ").privateLink("in private").add(".").
				row(setOffButton)
		}
	}
	if route != w.Route() || w.Remaining() > 0 {
		r.forecast(r.gm, route, r.senderAddress())
	}
}

// Secrets lists for a GM all that lies in wait.
func Secrets(r *Renderer) {
	a, p := r.gm, r.privately()
	var secrets phrase.List
	if met := a.world.NextEncounter; met != nil {
		secrets.Add("The next march meets: " + met.Text)
	}
	for _, pursuer := range a.world.Pursuers {
		secrets.Add(phrase.Pursuer(a.ruleset, pursuer))
	}
	for _, route := range a.world.Routes {
		for _, stop := range route.Stops {
			secrets.Add(route.Name + ", " + phrase.Stop(stop))
		}
	}
	for _, ruling := range a.game.PendingRulings {
		secrets.Add("The next " + Label(a.c, nil, ruling.Label) + " roll " + verdict(ruling))
	}
	if len(secrets) == 0 {
		p.heading("Nothing lies in wait")
	} else {
		p.heading("What lies in wait")
	}
	for _, secret := range secrets {
		p.line(phrase.Sentence(secret))
	}
	p.gap().line("To add something:")
	if e := a.world.Exploring; e != nil {
		p.line("").hint(action.KeyExample(e.Hex.String()))
	} else {
		p.line("").hint(action.StopExample)
	}
	p.line("").hint(action.PursuerExample).line("").hint(action.EncounterExample)
}
