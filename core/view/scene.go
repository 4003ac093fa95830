package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

// SceneText is an open scene's prompt, with its names filled in.
func SceneText(c *campaign.Campaign, open *campaign.OpenScene) string {
	return fill(c, open.Scene.Text, open.Cast, open.Featured)
}

// OutcomeText is what a scene's outcome says, with its names filled in.
func OutcomeText(c *campaign.Campaign, played *journey.PlayedScene) string {
	return fill(c, played.Text, played.Cast, played.Roller)
}

func fill(c *campaign.Campaign, text string, cast journey.Cast, roller rules.ID) string {
	return scene.Fill(text, c.NameOf(cast.Featured), c.NameOf(roller), cmp.Or(cast.Monsters, "the creatures"))
}

// askScene shows the ballot's scene, with a line for each choice that has something at stake.
func (a audience) askScene(p *page) {
	open := a.game.OpenScene()
	if open == nil {
		return
	}
	if open.Site != nil {
		p.heading(phrase.Sentence(open.Site.Name)).add(" " + SceneText(a.c, open))
	} else {
		p.line(SceneText(a.c, open))
	}
	var buttons []action.Button
	offered := a.game.SceneChoices()
	for i := range open.Scene.Choices {
		choice := &open.Scene.Choices[i]
		if !slices.Contains(offered, choice) {
			continue
		}
		if terms := a.choiceTerms(choice, open.Featured); terms != "" {
			p.heading(choice.Label + ":").add(" " + terms)
		}
		buttons = append(buttons, action.VoteOnScene(open.Serial, i+1).Button(choice.Label))
	}
	width := 3
	if a.world.Exploring != nil {
		width = scene.MaxChoices // the way takes the other four rows
	} else if len(buttons) == scene.MaxChoices {
		width = 2
	}
	p.rows(width, buttons...).gap()
}

// choiceTerms gives a choice's odds and stakes.
func (a audience) choiceTerms(choice *scene.Choice, featured rules.ID) string {
	var terms phrase.List
	add := func(lead string, outcome *scene.Outcome) {
		if stakes := a.stakes(outcome, featured); stakes != "" {
			terms.Add(lead + stakes + ".")
		}
	}
	add("", &choice.Own)
	if choice.Check != nil {
		terms.Add(a.checkOdds(choice.Check, featured) + ".")
		add("Win: ", &choice.Success)
		add("Fail: ", &choice.Failure)
	}
	return terms.Paragraph()
}

func (a audience) checkOdds(check *scene.Check, featured rules.ID) string {
	rollers, checks := a.world.SceneChecks(a.ruleset, check, featured)
	text := check.Skill.Phrase()
	switch {
	case len(rollers) == 0:
		return text
	case check.By == scene.Everyone:
		text = "Everyone's " + text
	case rollers[0] != featured:
		text = a.c.NameOf(rollers[0]) + "'s " + text
	}
	if a.seesDCs() {
		text += ", " + phrase.Percent(rules.GroupChance(checks))
	}
	return text
}

// stakes words those of an outcome's effects that the table may know of.
func (a audience) stakes(o *scene.Outcome, featured rules.ID) string {
	var stakes, personal phrase.List
	stakes.Add(hoursOf(o.Hours))
	stakes.Add(amountOf(o.Food, "day's food", "days' food"))
	if a.ruleset.SharedStores {
		stakes.Add(amountOf(o.Water, "day's water", "days' water"))
	}
	if b := o.Bonus; b != nil && b.Days == rules.Always {
		stakes.Add(phrase.Bonus(*b))
	} else if b != nil {
		stakes.Add(phrase.BonusEffect(*b) + " rolls for " + phrase.Count(b.Days, "day"))
	}
	stakes.AddIf(o.Reveal > 0, phrase.Measure(float64(o.Reveal), "hex", "hexes")+" around mapped")
	personal.Add(amountOf(o.HP, "hit point", "hit points"))
	personal.Add(amountOf(o.Exhaustion, "exhaustion", "exhaustion"))
	personal.AddIf(o.Inspiration, "inspiration")
	if len(personal) > 0 && o.Everyone {
		stakes.Add(phrase.And(personal) + " for all")
	} else if len(personal) > 0 {
		stakes.Add(phrase.And(personal) + " for " + a.c.NameOf(featured))
	}
	return stakes.Commas()
}

func sizeOf(amount scene.Amount, one, many string) string {
	if amount.Dice.Max() == 1 {
		return "1 " + one
	}
	return amount.Dice.String() + " " + many
}

// amountOf words an amount with its sign.
func amountOf(amount scene.Amount, one, many string) string {
	switch {
	case amount.IsZero():
		return ""
	case amount.Loss:
		return "−" + sizeOf(amount, one, many)
	}
	return "+" + sizeOf(amount, one, many)
}

// hoursOf words hours as saved or lost, since a sign could be read either way.
func hoursOf(hours scene.Amount) string {
	switch {
	case hours.IsZero():
		return ""
	case hours.Loss:
		return sizeOf(hours, "hour", "hours") + " lost"
	}
	return sizeOf(hours, "hour", "hours") + " saved"
}

// sceneVoters lists who has voted for which of the scene's choices.
func (a audience) sceneVoters() (groups phrase.List) {
	for _, choice := range a.game.SceneChoices() {
		if voters := a.ballot().VotersFor(campaign.SceneQuestion{}, choice.Label); len(voters) > 0 {
			groups.Add(a.voterNames(voters) + " (" + choice.Label + ")")
		}
	}
	return groups
}

// sceneOutcome tells how a day's scene went. It is empty if the party merely went by.
func (a audience) sceneOutcome(day *journey.Day) string {
	played := day.Scene
	switch {
	case played == nil:
		return ""
	case played.Question != "":
		return "The GM asked: " + phrase.Sentence(fill(a.c, played.Question, played.Cast, played.Roller)) + " " +
			answerTo(played)
	case played.Silent && played.Text == "" && !played.ChangedWorld():
		return ""
	}
	text := cmp.Or(OutcomeText(a.c, played), answerTo(played))
	if played.Missed != "" {
		text = phrase.Join(" ", "By morning, "+phrase.Quote(played.Missed)+" could no longer be done.",
			OutcomeText(a.c, played))
	}
	var results phrase.List
	for i := range played.Effects {
		results.Add(a.about(day).stakes(&played.Effects[i].Outcome, played.Featured))
	}
	if note := phrase.Join(": ", a.sceneScore(day), results.Commas()); note != "" {
		text += " (" + phrase.Title(note) + ".)"
	}
	return text
}

func answerTo(played *journey.PlayedScene) string {
	switch {
	case played.Label != "":
		return "The party chose: " + phrase.Sentence(played.Label)
	case played.Silent:
		return "Nobody voted, so nothing was chosen."
	}
	return "The vote was a tie, so nothing was chosen."
}

// sceneScore is how the scene's check went, or is empty if it had none.
func (a audience) sceneScore(day *journey.Day) string {
	check := day.Scene.Check
	if check == nil {
		return ""
	}
	if roll := day.Roll(rules.Label{Kind: rules.SceneRoll}); roll != nil && check.By != scene.Everyone {
		return a.report(day).score(roll)
	}
	passed, all := 0, 0
	for _, roll := range day.Rolls {
		if roll.Kind == rules.SceneRoll && roll.Success {
			passed++
		}
		if roll.Kind == rules.SceneRoll {
			all++
		}
	}
	return check.Skill.Phrase() + ", " + strconv.Itoa(passed) + " of " + strconv.Itoa(all) + " succeeded"
}

// inspiration says whose was spent.
func (r *report) inspiration() string {
	var told phrase.List
	for i := range r.day.Rolls {
		if roll := &r.day.Rolls[i]; roll.FirstTotal != nil && roll.Success {
			told.Add(fmt.Sprintf("Inspiration gave %s a second try, which worked.", r.a.c.NameOf(roll.Roller())))
		} else if roll.FirstTotal != nil {
			told.Add(fmt.Sprintf("Inspiration gave %s a second try, in vain.", r.a.c.NameOf(roll.Roller())))
		}
	}
	return told.Paragraph()
}
