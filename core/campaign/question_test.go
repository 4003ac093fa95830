package campaign_test

import (
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
)

// fordQuestion is a question whose choices have no details, and whose heading has no note.
// It borrows its decision from the pace, since only the package itself can write one.
type fordQuestion struct{ campaign.PaceQuestion }

func (fordQuestion) Name() string { return "ford" }

func (fordQuestion) Choices(*campaign.Campaign, bool) []campaign.Choice {
	return []campaign.Choice{{Name: "Upper"}, {Name: "Lower"}}
}

func (fordQuestion) Wording(string) campaign.Wording {
	return campaign.Wording{Heading: "Which ford?"}
}

func TestANewQuestionIsAskedAndCounted(t *testing.T) {
	g := playtest.OnTheRoad(t) // before the list changes, since the commands' help is made from it once
	usual := campaign.Questions
	campaign.Questions = append([]campaign.Question{fordQuestion{}}, usual...)
	t.Cleanup(func() { campaign.Questions = usual })

	g.Say("ann: /status", "[Lower]", "bob: /vote ford low", "cat: /vote ford upper", "/status")
	g.Shows("Which ford?\nUpper. Voted: Borin\nLower. Voted: Kael and Mira\n")
	playtest.Equal(t, "the winner", g.Campaign().Ballot(0).Leading(fordQuestion{}), "Lower")
}
