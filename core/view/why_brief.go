package view

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// mostInFull is the most characters whose like rolls are each given a line.
const mostInFull = 4

// alike reports whether two rolls are the same one, made for different characters.
func alike(a, b *rules.Roll) bool {
	ofCharacter := a.Who != 0 && a.Who != rules.Monsters && b.Who != rules.Monsters &&
		a.Kind.Info().Owner != rules.OwnedByPursuer
	return a == b || ofCharacter && a.Kind == b.Kind && a.Nth == b.Nth && a.Night == b.Night
}

// groupRolls puts like rolls together, in the order of the first of each.
func groupRolls(rolls []*rules.Roll) (groups [][]*rules.Roll) {
	for _, roll := range rolls {
		i := slices.IndexFunc(groups, func(group []*rules.Roll) bool { return alike(group[0], roll) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], roll)
	}
	return groups
}

func isCrowded(rolls []*rules.Roll) bool {
	return slices.ContainsFunc(groupRolls(rolls), func(group []*rules.Roll) bool { return len(group) > mostInFull })
}

// rollsInBrief gives only the totals of a roll that several characters made, and says how to see the dice.
func (a audience) rollsInBrief(p *page, day *journey.Day, rolls []*rules.Roll) {
	var example rules.ID
	for _, group := range groupRolls(rolls) {
		switch first := group[0]; {
		case len(group) == 1:
			a.rollInFull(p, day, first)
		case first.Kind.IsCheck():
			a.checksInBrief(p, day, group)
			example = first.Who
		default:
			a.amountsInBrief(p, day, group)
			example = first.Who
		}
	}
	p.gap().line("For someone's dice in full: ").hint(action.WhyFor(day.Number, a.c.NameOf(example)))
}

// checksInBrief names a check, with its DC if that is the same for all, and then lists who passed and who failed.
func (a audience) checksInBrief(p *page, day *journey.Day, group []*rules.Roll) {
	first := group[0]
	otherDC := func(roll *rules.Roll) bool { return roll.DC != first.DC }
	p.heading(labelOfAll(first)).add(" " + skillOf(day, first))
	otherCause := func(roll *rules.Roll) bool { return roll.AutoFail != first.AutoFail || roll.Ruled }
	if first.AutoFail != 0 && !slices.ContainsFunc(group, otherCause) {
		p.add(": " + a.workingAndReasons(first))
		return
	}
	if first.DC != 0 && a.seesDCOf(first) && !slices.ContainsFunc(group, otherDC) {
		p.add(" against " + strconv.Itoa(first.DC))
	}
	var effects []string
	totals := map[string]phrase.List{}
	for _, roll := range group {
		effect := a.effect(day, roll)
		if totals[effect] == nil {
			effects = append(effects, effect)
		}
		totals[effect] = append(totals[effect], a.c.NameOf(roll.Who)+" "+totalOf(roll))
	}
	for _, effect := range effects {
		p.line("· " + phrase.Join(": ", phrase.Title(effect), totals[effect].Commas()))
	}
}

// amountsInBrief lists how much each character found or suffered. The first amount has its unit.
func (a audience) amountsInBrief(p *page, day *journey.Day, group []*rules.Roll) {
	first := group[0]
	amounts := phrase.List{a.c.NameOf(first.Who) + " " + cmp.Or(a.effect(day, first), totalOf(first))}
	for _, roll := range group[1:] {
		amounts.Add(a.c.NameOf(roll.Who) + " " + totalOf(roll))
	}
	p.heading(labelOfAll(first)).add(" " + amounts.Commas())
}

// labelOfAll is a roll's label without its character.
func labelOfAll(roll *rules.Roll) string {
	label := roll.Label
	label.Who = 0
	return action.LabelText(label, "")
}

func totalOf(roll *rules.Roll) string {
	total := strconv.Itoa(roll.Total)
	if roll.AutoFail != 0 {
		total = "(no roll)"
	}
	if roll.Ruled {
		total += " (ruled)"
	}
	return total
}
