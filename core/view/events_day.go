package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

//revive:disable:exported The methods are those of campaign.Listener.

func (r *Renderer) Decided(sentence string) { r.toTable().line(sentence) }

// Marched says nothing of a quiet march by the clock, since the board shows that the ballot has closed.
func (r *Renderer) Marched(day *journey.Day, held bool) {
	if day.SceneTold {
		r.toTable().line(r.table.sceneOutcome(day))
	}
	r.tellOfEncounter(day, held)
	if r.sender != nil && r.game.Today.Day == day && !held {
		r.table.phaseLine(r.reply())
		r.table.campTime(r.reply())
	}
}

// tellOfEncounter tells the table of an encounter that it has noticed, and the GMs of one that waits for them.
// A sight is left to the day's report.
func (r *Renderer) tellOfEncounter(day *journey.Day, held bool) {
	if met := r.table.encounter(day); met != nil && met.Monsters {
		r.table.describeEncounter(r.toTable(), day, day.Encounter)
	}
	if held && !day.Hidden {
		r.toTable().line("The day waits for the GM.")
	}
	if held {
		r.toGMs(r.gm.hold)
	}
}

func (r *Renderer) Reviewing(day *journey.Day) {
	if day == r.game.Today.Day {
		r.showHold()
	}
}

// Posted leaves the latest report to the board, which adds the ballot.
func (r *Renderer) Posted(day *journey.Day) {
	r.tellOfSites(day)
	if day.Number != r.c.Board.Report {
		r.bareReport(day, false)
		return
	}
	r.showHoldAfterCamp()
	if slices.ContainsFunc(day.Pursuers, func(p rules.Pursuer) bool { return p.CaughtUp() }) {
		r.toGMs(func(p *page) { p.line(r.gm.report(day).pursuit()) })
	}
	r.warnOfEmptyStores(day)
	if r.turn.Origin.Private {
		r.reply().line("Posted. " + r.gm.report(day).brief())
	}
}

// tellOfSites has the map posted if a day has found a site. The GMs are sent their own text of one, unless the clock
// waits for them, when it comes with the buttons.
func (r *Renderer) tellOfSites(day *journey.Day) {
	r.mapIsDue = r.mapIsDue || len(day.Ground.Visits) > 0
	hasText := func(v journey.Visit) bool { return v.Site.Text != "" && !v.Site.Made }
	stopped := r.game.Phase() == campaign.Stopped && day.Number == r.game.DaysPosted()
	if !stopped && slices.ContainsFunc(day.Ground.Visits, hasText) {
		r.toGMs(func(p *page) { siteTexts(p, day) })
	}
}

// showHold shows the GMs what the clock is waiting on.
func (r *Renderer) showHold() { r.toGMs(func(p *page) { r.gm.hold(p.gap()) }) }

// showHoldAfterCamp shows the GMs the night's encounter or the stop, if the clock waits for one.
func (r *Renderer) showHoldAfterCamp() {
	if r.game.Phase().Holds() && !r.game.UnderWay() {
		r.showHold()
	}
}

// Resolved reads the same whatever the hold was, but for what it costs.
func (r *Renderer) Resolved(afterCamp bool, how journey.Resolution) {
	r.announce(func(p *page) {
		if afterCamp && r.game.Phase() == campaign.Stopped {
			p.line("The night passes.")
		} else {
			p.line("The journey goes on.")
		}
		switch {
		case how == journey.LoseDay && afterCamp:
			p.add(" The coming day is lost.")
		case how == journey.LoseDay:
			p.add(" The rest of the day is lost.")
		case how == journey.NoRest && !afterCamp:
			p.add(" There will be no long rest tonight.")
		}
		r.table.campTime(p)
	})
	if afterCamp {
		r.showHoldAfterCamp()
	}
}

// receipt is where a voter is told that their vote was counted. The board shows the vote to everyone else.
func (r *Renderer) receipt() *page {
	if r.turn.Origin.Private && !r.sender.Input.Ephemeral {
		return r.reply()
	}
	return &r.ephemeral
}

func (r *Renderer) Voted(vote campaign.Vote, standing bool) {
	switch {
	case !vote.Heading().IsZero():
		r.receipt().linef("Your vote for day %d: head %s.", vote.Day, r.table.whereTo(vote.Heading()))
	case vote.Orders == nil:
		r.receipt().linef("Your vote for the %s: %s.", vote.Question, vote.Choice)
	case standing:
		r.receipt().linef("Your vote for day %d: %s, and every day after.", vote.Day, phrase.Orders(*vote.Orders))
	default:
		r.receipt().linef("Your vote for day %d: %s.", vote.Day, phrase.Orders(*vote.Orders))
	}
	r.noteLowered(r.receipt(), vote.Orders)
}

// noteLowered says so if some orders are above the coming march's top pace.
func (r *Renderer) noteLowered(p *page, orders *rules.Orders) {
	if top := r.table.ballot().TopPace(); orders != nil && orders.Pace > top {
		p.addf(" %s So for now that counts as %s.", r.table.whyCapped(), phrase.Pace(top))
	}
}

func (r *Renderer) VoteWithdrawn() { r.receipt().line("Your vote is withdrawn.") }

func (r *Renderer) PaceOverridden() {
	day := r.game.DayNumber() + 1
	if orders := r.game.PaceOverride; orders != nil {
		r.reply().linef("Day %d is decided: %s, whatever the vote.", day, phrase.Orders(*orders))
		r.noteLowered(r.reply(), orders)
	} else {
		r.reply().linef("Day %d's pace is up to the vote again.", day)
	}
	r.offerMarch()
}

// offerMarch gives a GM who is working from the panel its buttons anew, since their own change has outdated them.
func (r *Renderer) offerMarch() {
	if r.turn.Origin.Private && r.game.Phase() == campaign.Voting {
		r.reply().row(r.gm.marchButtons()...)
	}
}

func (r *Renderer) WayOverridden() {
	day := r.game.DayNumber() + 1
	if way := r.game.WayOverride; way.IsZero() {
		r.reply().linef("Day %d's way is up to the vote again.", day)
	} else {
		r.reply().linef("Day %d is decided: the party heads %s, whatever the vote.", day, r.table.whereTo(way))
	}
	r.offerMarch()
}

const fromTomorrow = "For travel, that counts from the next day."

func (r *Renderer) Changed(change journey.Change, tomorrow bool) {
	secret := r.turn.Hidden || IsSecretChange(&r.game.World, change)
	a, who := r.audienceFor(secret), "The GM"
	if secret {
		who = "You"
	} else if r.turn.Actor != campaign.Nobody && !r.byGM() {
		who = r.actor().Name
	}
	told := phrase.List{who + " " + phrase.Sentence(change.Describe(a.narrator()))}
	told.AddIf(tomorrow, fromTomorrow)
	if change, ok := change.(journey.ChangeWithResult); ok {
		told.Add(change.Result(a.narrator()))
	}
	if _, moved := change.(*journey.MoveTo); moved && r.game.UnderWay() {
		told.Add("Today's march starts from there.")
	}
	if bench, ok := change.(*journey.Bench); ok && !bench.Back && !r.c.Seat(bench.Who).Suspended {
		told.Add("Joining again brings them back as they were.")
	}
	r.tell(secret, func(p *page) { p.sentences(told...) })
	if plan, ok := change.(*journey.PlanRoute); ok {
		r.showPlannedRoute(a.world.RouteNamed(plan.Route.Name))
	}
}
