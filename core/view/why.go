package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// Label spells the label of one of a day's rolls. The day may be nil.
func Label(c *campaign.Campaign, day *campaign.Day, label rules.Label) string {
	return command.LabelText(label, func(l rules.Label) string {
		if l.Kind != rules.PursuitRoll {
			return c.NameOf(l.Who)
		}
		pursuers := c.World.Pursuers
		if day != nil {
			pursuers = slices.Concat(day.Pursuers, pursuers)
		}
		if i := slices.IndexFunc(pursuers, func(p rules.Pursuer) bool { return p.ID == l.Who }); i >= 0 {
			return pursuers[i].Name
		}
		return "pursuers"
	})
}

// why answers where it was asked. A GM who asked in the open also gets, in private, what the table may not see.
func (t *teller) why(a command.Why) {
	t.forSender().rolls(t.reply(), a)
	if t.IsGM(t.By) && !t.Private && slices.ContainsFunc(a.Day.Rolls, func(r rules.Roll) bool { return !a.Day.Known(r.Label) }) {
		t.forGM().rolls(t.privately(), a)
	}
	if t.IsGM(t.By) && a.Day.Number >= t.DaysPosted() {
		t.reply().row(button{label: "Overrule a roll", line: "gm rule"})
	}
}

func (r reader) rolls(p *page, a command.Why) {
	if !r.gm && !a.Day.Posted && secretHold(&r.Game) {
		r.phaseLine(p)
		return
	}
	p.heading("Day " + strconv.Itoa(a.Day.Number) + "'s dice")
	shown := 0
	for i := range a.Day.Rolls {
		roll := &a.Day.Rolls[i]
		label := Label(r.Campaign, a.Day, roll.Label)
		if r.seesRoll(a.Day, roll.Label) && strings.Contains(":"+names.Fold(label), ":"+a.Label) {
			shown++
			p.heading(label).add(" " + r.explain(a.Day, roll))
		}
	}
	if shown == 0 {
		p.line(either(a.Label == "", "There are none to show yet.", "No roll of that day has that label."))
	}
}

// explain is a roll in one line: who, the dice, the target, the reasons, and what came of it.
func (r reader) explain(day *campaign.Day, roll *rules.Roll) string {
	var who string
	if roll.By != 0 {
		who = "(" + r.NameOf(roll.By) + ")"
	}
	effect := r.effect(day, roll)
	return joined(" ", who, r.skillOf(roll.Kind), r.working(roll)) + circumstances(roll) + when(effect != "", ": "+effect) + when(roll.Ruled, " (ruled by the GM)")
}

// skillOf names the skill or save that a kind of roll uses, if it is a check.
func (r reader) skillOf(kind rules.RollKind) string {
	skill, check := map[rules.RollKind]rules.Skill{
		rules.SurpriseRoll: rules.Perception, rules.StealthRoll: rules.Stealth, rules.NavRoll: r.Ruleset.NavigationSkill(),
		rules.TrackRoll: rules.Survival, rules.ForageRoll: rules.Survival, rules.PursuitRoll: rules.Survival, rules.ObstacleRoll: rules.Athletics,
		rules.MarchRoll: rules.ConSave, rules.FastRoll: rules.ConSave, rules.ExposureRoll: rules.ConSave, rules.ThirstRoll: rules.ConSave,
	}[kind]
	return when(check, skillName(skill))
}

func faces(dice []int) string {
	texts := make([]string, len(dice))
	for i, face := range dice {
		texts[i] = strconv.Itoa(face)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// working is a roll's arithmetic: "[14, 3] +3 = 17 against 15".
func (r reader) working(roll *rules.Roll) string {
	if roll.Doomed != 0 {
		return "no roll"
	}
	text := joined(" ", roll.Of, faces(roll.Faces), when(roll.Bonus != 0 || roll.Kind.IsCheck(), signed(roll.Bonus)), when(len(roll.Extra) > 0, "+"+faces(roll.Extra)))
	switch {
	case roll.Kind == rules.EncounterRoll:
		return text + when(r.seesDCs(), " against danger "+strconv.Itoa(roll.DC))
	case roll.Kind.IsCheck() && roll.DC != 0 && (r.seesDCs() || roll.Kind == rules.FreeRoll):
		return text + " = " + strconv.Itoa(roll.Total) + " against " + strconv.Itoa(roll.DC)
	}
	return text + " = " + strconv.Itoa(roll.Total)
}

// circumstances gives the reason for each advantage and disadvantage.
func circumstances(roll *rules.Roll) string {
	if roll.Doomed != 0 {
		return " (" + listed(spelled(roll.Doomed)) + ")"
	}
	side := func(mode rules.Mode, reasons rules.Set[rules.Reason]) string {
		given := reasons &^ rules.SetOf(rules.Chosen)
		return when(reasons != 0, mode.String()+when(given != 0, " from "+listed(spelled(given))))
	}
	text := joined(" cancels ", side(rules.Advantage, roll.For), side(rules.Disadvantage, roll.Against))
	return when(text != "", " ("+text+")")
}

// effects are what each kind of check brings about, when it succeeds and when it fails.
var effects = map[rules.RollKind][2]string{
	rules.EncounterRoll: {"an encounter", "nothing met"},
	rules.SurpriseRoll:  {"alert", "unaware"},
	rules.StealthRoll:   {"unseen", "seen"},
	rules.NavRoll:       {"kept the way", "lost the day"},
	rules.TrackRoll:     {"held the trail", "lost the trail"},
	rules.MarchRoll:     {"kept going", "a level of exhaustion"},
	rules.FastRoll:      {"bore the pace", "a level of exhaustion"},
	rules.ExposureRoll:  {"bore the weather", "a level of exhaustion"},
	rules.ForageRoll:    {"found food", "found nothing"},
	rules.ThirstRoll:    {"bore the thirst", "exhaustion"},
	rules.ObstacleRoll:  {"got across", "failed"},
	rules.PursuitRoll:   {"kept the trail", "lost the trail"},
}

func (r reader) effect(day *campaign.Day, roll *rules.Roll) string {
	switch roll.Label {
	case rules.Label{Kind: rules.TableRoll}:
		return day.Encounter.Text
	case rules.Label{Kind: rules.StealthRoll, Who: rules.Monsters}:
		return either(len(day.Encounter.Surprised) == 0, "surprised nobody", "surprised "+r.names(day.Encounter.Surprised))
	}
	switch total := float64(roll.Total); roll.Kind {
	case rules.FoodRoll:
		return r.food(rules.Amount(roll.Total) * rules.One)
	case rules.WaterRoll:
		return measured(total, "gallon", "gallons") + " of water"
	case rules.FallRoll:
		return number(total) + " damage"
	}
	return either(roll.Success, effects[roll.Kind][0], effects[roll.Kind][1])
}

// rulablePage is how many rolls one message offers, within both platforms' limits on buttons.
const rulablePage = 20

// rulable gives a GM a row of buttons for each roll that can be overruled.
func (r reader) rulable(p *page, number int) {
	type made struct {
		day  *campaign.Day
		roll *rules.Roll
	}
	var rolls []made
	for _, record := range []*campaign.Record{r.Today, r.Yesterday} {
		for i := 0; record != nil && i < len(record.Rolls); i++ {
			if r.RecordOf(record.Rolls[i].Label) == record {
				rolls = append(rolls, made{record.Day, &record.Rolls[i]})
			}
		}
	}
	rolls = rolls[min(len(rolls), (number-1)*rulablePage):]
	p.heading(either(len(rolls) > 0, "Overrule a roll", "There are no rolls to overrule"))
	for _, m := range rolls[:min(len(rolls), rulablePage)] {
		label, line := Label(r.Campaign, m.day, m.roll.Label), "gm rule "+command.LabelRef(m.roll.Label)
		p.line(when(m.day.Number < r.DayNumber(), "Yesterday's ") + label + " " + r.explain(m.day, m.roll))
		var row []button
		if m.roll.Kind == rules.EncounterRoll || m.roll.Kind.IsCheck() {
			other := either(m.roll.Success, "failure", "success")
			row = append(row, button{label: label + " → " + either(m.roll.Kind.IsCheck(), other, either(m.roll.Success, "no", "yes")), line: line + " " + other})
		}
		if len(m.roll.Faces) > 0 {
			row = append(row, button{label: "Reroll " + label, line: line + " reroll"})
		}
		p.row(guarded(command.ThisState(r.Campaign), row...)...)
	}
	if len(rolls) > rulablePage {
		p.row(button{label: "More", line: "gm rule page=" + strconv.Itoa(number+1)})
	}
}
