package view

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// rulingsPerPage is how many rolls one message offers, within the platforms' limits on buttons.
const rulingsPerPage = 20

// Rulings gives a GM a row of buttons for each roll on one page of those that can be overruled.
func Rulings(pageNumber int) Answer {
	return func(r *Renderer) {
		type dayRoll struct {
			day  *journey.Day
			roll *rules.Roll
		}
		var rolls []dayRoll
		for _, record := range r.game.Records() {
			for i, roll := range record.Day.Rolls {
				if latest, _ := r.game.RecordOn(0, roll.Label); latest == record {
					rolls = append(rolls, dayRoll{record.Day, &record.Day.Rolls[i]})
				}
			}
		}
		p := r.privately()
		rolls = rolls[min(len(rolls), (pageNumber-1)*rulingsPerPage):]
		if len(rolls) == 0 {
			p.heading("There are no rolls to overrule")
			return
		}
		p.heading("Overrule a roll")
		for _, each := range rolls[:min(len(rolls), rulingsPerPage)] {
			r.gm.offerRulings(p, each.day, each.roll)
		}
		if len(rolls) > rulingsPerPage {
			p.row(action.RulingsPage(pageNumber + 1).Button("More"))
		}
	}
}

func (a audience) offerRulings(p *page, day *journey.Day, roll *rules.Roll) {
	label := Label(a.c, day, roll.Label)
	if day.Number < a.game.DayNumber() {
		p.linef("Yesterday's %s %s", label, a.explain(day, roll))
	} else {
		p.linef("%s %s", label, a.explain(day, roll))
	}
	var buttons []action.Button
	if roll.Kind.HasVerdict() {
		opposite := rules.Success
		if roll.Success {
			opposite = rules.Failure
		}
		word := opposite.String()
		if !roll.Kind.IsCheck() {
			word = phrase.YesNo(!roll.Success)
		}
		buttons = append(buttons, action.Rule(roll.Label, opposite).Button(label+" → "+word))
	}
	if len(roll.Faces) > 0 {
		buttons = append(buttons, action.Reroll(roll.Label).Button("Reroll "+label))
	}
	p.row(a.c.Guard(action.StateGuard).Over(buttons...)...)
}
