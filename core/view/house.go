package view

import (
	"math"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/rules"
)

// houseRules lists the table's rules, marking those that differ from its ruleset's. Given was, it lists only changes.
func (a audience) houseRules(p *page, was *rules.House) {
	for _, rule := range rules.HouseRules {
		value, usual := rule.Value(&a.ruleset.House), rule.Value(&a.ruleset.Base().House)
		if rule.NeedsStores && !a.ruleset.SharedStores || was != nil && rule.Value(was) == value {
			continue
		}
		if rule.IsOdds && !a.seesDCs() {
			p.heading(rule.Key).add(": known to the GM")
			continue
		}
		p.heading(rule.Key + "=" + value).add(": " + rule.Meaning)
		if value != usual {
			p.addf(" (house rule; %s has %s)", a.ruleset, usual)
		}
	}
}

// HouseRules shows a GM the table's rules.
func HouseRules(r *Renderer) {
	a, p := r.asker(), r.reply().linef("This table plays by the %s rules.", r.game.Ruleset)
	a.houseRules(p, nil)
	p.line("To change any: ").hint(action.SetHouse("checks", "2+1"))
	if a.ruleset.House != a.ruleset.Base().House {
		p.row(action.ResetHouse.Button("Take back the house rules"))
	}
}

// HouseChanged tells the table which rules have changed.
func (r *Renderer) HouseChanged(was *rules.House) {
	if *was == r.game.Ruleset.House {
		r.reply().line("The rules were already so. See them all with ").hint(action.House)
		return
	}
	r.announce(func(p *page) {
		p.line("The GM has changed the rules, from the next march on.")
		r.table.houseRules(p, was)
	})
}

// scaleHasNoEffect tells a GM who gave a map a scale, under rules that count hexes, what would have one.
func (r *Renderer) scaleHasNoEffect(scale rules.Distance) {
	if r.game.Ruleset.InMiles {
		return
	}
	var speeds []string
	for pace := rules.Slow; pace <= rules.Fast; pace++ {
		hexes := min(1000, math.Round(100*rules.Miles.DayAt[pace].Float()/scale.Float())/100)
		speeds = append(speeds, strconv.FormatFloat(hexes, 'f', -1, 64))
	}
	r.privately().linef("The %s rules count hexes, so the scale does nothing to distance. "+
		"For the book's miles a day on this map: ", r.game.Ruleset).
		hint(action.SetHouse("speed", strings.Join(speeds, ",")))
}
