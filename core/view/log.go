package view

import (
	"fmt"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// longLog is the number of days past which a run of uneventful ones is told in one line.
const longLog = 10

// Log tells the latest days in brief.
func Log(days []*journey.Day) Answer {
	return func(r *Renderer) {
		p := r.reply()
		if len(days) == 0 {
			p.line("No day has ended yet.")
			return
		}
		r.asker().briefDays(p.heading("The last days"), days)
		p.line("For one in full: ").hint(action.Log(days[len(days)-1].Number))
	}
}

// CatchUp tells in brief the days that the sender missed, and where things stand.
func CatchUp(days []*journey.Day) Answer {
	return func(r *Renderer) {
		p := r.reply()
		if len(days) == 0 {
			p.line("No day has ended since you last looked.")
		} else {
			r.asker().briefDays(p.heading("Since you last looked"), days)
		}
		r.asker().status(p.gap())
	}
}

func (a audience) briefDays(p *page, all []*journey.Day) {
	for days := all; len(days) > 0; {
		n := 0
		for n < len(days) && a.report(days[n]).events() == "" && days[n].Ground.Route == days[0].Ground.Route {
			n++
		}
		if n > 1 && len(all) > longLog {
			p.line(a.uneventfulDays(days[:n]))
			days = days[n:]
		} else {
			p.line(a.report(days[0]).brief())
			days = days[1:]
		}
	}
}

func (a audience) uneventfulDays(days []*journey.Day) string {
	var covered rules.Distance
	lost := 0
	for _, day := range days {
		covered += day.Camp.To - day.Camp.From
		if day.Camp.Lost {
			lost++
		}
	}
	parts := phrase.List{a.about(days[0]).distance(covered)}
	parts.AddIf(lost > 0, "with "+phrase.Count(lost, "day")+" lost")
	return fmt.Sprintf("Days %d–%d: %s.", days[0].Number, days[len(days)-1].Number, parts.Commas())
}

// events tells of what makes a day worth a line of its own.
func (r *report) events() string {
	return phrase.Join(" ", r.encounter(), r.deaths(), r.destination(), r.visits())
}

// brief is the day in one line.
func (r *report) brief() string {
	covered := r.a.distance(r.camp.To - r.camp.From)
	if r.day.Orders.Pace == rules.Rest {
		covered = "rested"
	} else if r.camp.Lost {
		covered = "lost"
	}
	told := phrase.List{dayName(r.day.Number) + ": " + phrase.Bracketed(covered, r.where()) + "."}
	told.Add(r.events())
	worn := r.those(func(o *rules.Outcome) bool { return o.Causes != 0 && o.Exhaustion > 0 && !o.Died() })
	told.AddIf(worn != "", "More exhausted: "+worn+".")
	return told.Paragraph()
}
