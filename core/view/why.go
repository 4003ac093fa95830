package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// Label spells the label of one of a day's rolls. The day may be nil.
func Label(c *campaign.Campaign, day *journey.Day, label rules.Label) string {
	if label.Kind.Info().Owner != rules.OwnedByPursuer {
		return action.LabelText(label, c.NameOf(label.Who))
	}
	pursuers := c.Game.World.Pursuers
	if day != nil {
		pursuers = slices.Concat(day.Pursuers, pursuers)
	}
	if i := slices.IndexFunc(pursuers, func(p rules.Pursuer) bool { return p.ID == label.Who }); i >= 0 {
		return action.LabelText(label, pursuers[i].Name)
	}
	return action.LabelText(label, "pursuers")
}

// Why shows those of a day's rolls whose labels have a part that begins with some text.
// A GM who asks in the open also gets, in private, what the table may not see.
func Why(day *journey.Day, filter string) Answer {
	return func(r *Renderer) {
		r.asker().rolls(r.reply(), day, filter)
		if !r.byGM() {
			return
		}
		hasSecrets := slices.ContainsFunc(day.Rolls,
			func(roll rules.Roll) bool { return IsSecretRoll(day, roll.Label) })
		if hasSecrets && !r.turn.Origin.Private {
			r.gm.rolls(r.privately(), day, filter)
		}
		if day.Number >= r.game.DaysPosted() {
			r.reply().row(overruleButton)
		}
	}
}

func (a audience) rolls(p *page, day *journey.Day, filter string) {
	if !a.gm && !day.Posted && holdIsSecret(a.game) {
		a.phaseLine(p)
		return
	}
	p.heading(dayName(day.Number) + "'s dice")
	var shown []*rules.Roll
	for i := range day.Rolls {
		roll := &day.Rolls[i]
		matches := strings.Contains(":"+names.Fold(Label(a.c, day, roll.Label)), ":"+filter)
		if matches && (a.gm || !IsSecretRoll(day, roll.Label)) {
			shown = append(shown, roll)
		}
	}
	if filter == "" && isCrowded(shown) {
		a.rollsInBrief(p, day, shown)
		return
	}
	for _, roll := range shown {
		a.rollInFull(p, day, roll)
	}
	if len(shown) == 0 && filter == "" {
		p.line("There are none to show yet.")
	} else if len(shown) == 0 {
		p.line("No roll of that day has that label.")
	}
}

func (a audience) rollInFull(p *page, day *journey.Day, roll *rules.Roll) {
	p.heading(Label(a.c, day, roll.Label)).add(" " + a.explain(day, roll))
}

// explain is a roll in one line: who, the dice, the target, the reasons, and what came of it.
func (a audience) explain(day *journey.Day, roll *rules.Roll) string {
	var parts phrase.List
	parts.AddIf(roll.By != 0, "("+a.c.NameOf(roll.By)+")")
	parts.Add(skillOf(day, roll))
	parts.Add(a.workingAndReasons(roll))
	text := phrase.Join(": ", parts.Paragraph(), a.effect(day, roll))
	if roll.Ruled {
		text += " (ruled by the GM)"
	}
	return text
}

// skillOf names what a roll tested, or is empty if it was no check.
func skillOf(day *journey.Day, roll *rules.Roll) string {
	if roll.Kind == rules.SceneRoll {
		return day.Scene.Check.Skill.Phrase()
	}
	if skill := roll.Kind.Info().Skill; skill != nil {
		return skill(day.Ruleset).Phrase()
	}
	return ""
}

// working is a roll's arithmetic: "[14, 3] +3 = 17 against 15".
func (a audience) working(roll *rules.Roll) string {
	if roll.AutoFail != 0 {
		return "no roll"
	}
	var parts phrase.List
	parts.Add(roll.Dice)
	parts.Add(phrase.Faces(roll.Faces))
	parts.AddIf(roll.Bonus != 0 || roll.Kind.IsCheck(), phrase.Signed(roll.Bonus))
	parts.AddIf(len(roll.Extra) > 0, "+"+phrase.Faces(roll.Extra))
	if roll.Kind.Info().MeetsSomething {
		parts.AddIf(a.seesDCs() && roll.Dice == "1d6", "against danger "+strconv.Itoa(roll.DC))
		parts.AddIf(a.seesDCs() && roll.Dice != "1d6", "against "+strconv.Itoa(roll.DC)+" or under")
		return parts.Paragraph()
	}
	parts.Add("= " + strconv.Itoa(roll.Total))
	showDC := roll.Kind.IsCheck() && roll.DC != 0 && a.seesDCOf(roll)
	parts.AddIf(showDC, "against "+strconv.Itoa(roll.DC))
	return parts.Paragraph()
}

// workingAndReasons adds the reason for each advantage and disadvantage.
func (a audience) workingAndReasons(roll *rules.Roll) string {
	reasons := phrase.Join(" cancels ", modeFrom(rules.Advantage, roll.For), modeFrom(rules.Disadvantage, roll.Against))
	notes := phrase.List{}
	notes.Add(cmp.Or(phrase.All(roll.AutoFail), reasons))
	for feature := range roll.Features.All {
		notes.Add(feature.String() + " " + feature.Info().Summary)
	}
	if roll.FirstTotal != nil {
		notes.Add("thrown again with inspiration, after " + strconv.Itoa(*roll.FirstTotal))
	}
	return phrase.Bracketed(a.working(roll), strings.Join(notes, "; "))
}

func modeFrom(mode rules.Mode, reasons rules.Set[rules.Reason]) string {
	switch given := reasons &^ rules.SetOf(rules.Chosen); {
	case given != 0:
		return mode.String() + " from " + phrase.All(given)
	case reasons != 0:
		return mode.String()
	}
	return ""
}

// effect says what came of a roll.
func (a audience) effect(day *journey.Day, roll *rules.Roll) string {
	switch {
	case roll.Kind == rules.TableRoll && roll.Nth == 0:
		return day.EncounterOf(roll.Label).Text
	case roll.Kind == rules.StealthRoll && roll.Who == rules.Monsters:
		return "surprised " + cmp.Or(a.namesOrEveryone(day.EncounterOf(roll.Label).Surprised), "nobody")
	case roll.Kind == rules.DistanceRoll:
		return phrase.Feet(roll.Total) + " off"
	case roll.Kind == rules.NavRoll && !roll.Success && day.Ruleset.Drift:
		return "drifted"
	case roll.Kind == rules.DriftRoll && roll.Total == 1:
		return "to the left"
	case roll.Kind == rules.DriftRoll:
		return "to the right"
	case roll.Kind == rules.FoodRoll:
		return phrase.Food(day.Ruleset, rules.Amount(roll.Total)*rules.One)
	case roll.Kind == rules.WaterRoll:
		return phrase.Count(roll.Total, "gallon") + " of water"
	case roll.Kind == rules.FallRoll:
		return phrase.Number(float64(roll.Total)) + " damage"
	case roll.Success:
		return roll.Kind.Info().OnSuccess
	}
	return roll.Kind.Info().OnFailure
}
