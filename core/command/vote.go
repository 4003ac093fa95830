package command

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// orders takes a pace with its hours and gallop bursts.
func (c *call) orders() rules.Orders {
	a := &c.args
	hours, gallop := a.number("hours", 1, rules.MaxHours, rules.FullDay), a.number("gallop", 0, rules.MaxGallop, 0)
	if len(a.words) == 0 {
		a.refuse(offering("At what pace?", c.request.Command.Name, rules.Names(c.campaign.Ballot(c.turn.Now).Paces())))
	}
	return rules.Orders{Pace: chooseAny[rules.Pace](a, a.first(), "pace"), Hours: hours, Gallop: gallop}
}

func voteUsage() string {
	forms := phrase.List{"slow|normal|fast|rest [hours=N] [gallop=N] [always]", "a scene's choice by its number"}
	for _, q := range campaign.Questions {
		_, isList := q.(campaign.ListQuestion)
		forms.AddIf(isList, q.Name()+" NAME")
	}
	return forms.Commas() + ", or clear"
}

func vote(c *call) error {
	if c.args.firstIs(campaign.SceneQuestion{}.Name()) || c.namesSceneChoice() {
		return voteOnScene(c)
	}
	for _, q := range campaign.Questions {
		if list, isList := q.(campaign.ListQuestion); isList && c.args.firstIs(q.Name()) {
			return voteOn(c, list)
		}
	}
	if c.args.keyword("clear") {
		return c.do(c.turn.ClearVote)
	}
	if c.args.firstIs(campaign.WayQuestion{}.Name()) || c.namesDirection() {
		return goTo(c)
	}
	if c.args.firstIs(campaign.PaceQuestion{}.Name()) && c.args.empty() && c.world.Travelling() {
		return c.show(view.Paces)
	}
	standing := c.args.yes("always")
	orders := c.orders()
	return c.do(func() error { return c.turn.Vote(orders, standing) })
}

// namesDirection reports whether an exploring party's vote is for a direction.
func (c *call) namesDirection() bool {
	_, isDirection := direction(c.request.rest)
	return c.world.Exploring != nil && isDirection
}

// voteOn votes for one of a question's choices, by its name or by a button.
func voteOn(c *call, q campaign.ListQuestion) error {
	var choices []string
	for _, choice := range q.Choices(c.campaign, false) {
		choices = append(choices, choice.Name)
	}
	if len(choices) == 0 {
		return refusal.New("%s", q.Wording("").NotAsked).Try(action.Status)
	}
	text := c.args.text()
	if c.request.tapped() {
		ref := c.currentRef(text)
		i := slices.IndexFunc(choices, func(choice string) bool { return action.ChoiceRef(choice) == ref })
		if i < 0 {
			return refusal.New("That %s is no longer on the ballot. Nothing changed.", q.Name()).Try(action.Status)
		}
		return c.turn.VoteFor(q, choices[i])
	}
	i, refused := pick(text, q.Name(), choices)
	if refused != nil {
		return refused.Try(action.Line("vote " + q.Name() + " " + action.Word(choices[0])))
	}
	return c.do(func() error { return c.turn.VoteFor(q, choices[i]) })
}

// currentRef migrates a button from format 1, which named a route by its place among those on offer.
func (c *call) currentRef(ref string) string {
	if i, ok := c.ref(ref); ok && 0 <= i && i < len(c.campaign.NumberedRoutes) {
		return action.ChoiceRef(c.campaign.NumberedRoutes[i])
	}
	return ref
}

func pace(c *call) error {
	var orders *rules.Orders
	if !c.args.keyword("off") && !c.args.keyword("clear") {
		orders = new(c.orders())
	}
	return c.do(func() error { return c.turn.OverridePace(orders) })
}
