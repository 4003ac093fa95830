package save

import (
	"errors"
	"slices"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// This file supplies what format 2 holds and format 1 did not, once format1_shapes.go has reshaped the rest.

// format1Campaign is a campaign with its ruleset, which format 1 kept outside the game.
type format1Campaign struct {
	*campaign.Campaign
	Ruleset *rules.Ruleset `json:"ruleset"`
}

func (p *Parts) decodeFormat1State(head, game []byte) error {
	c := p.c
	old := format1Campaign{Campaign: c}
	if err := errors.Join(decode(head, &old, migrateCampaign), decode(game, &c.Game, migrateGame)); err != nil {
		return err
	}
	setFormat1Rules(&c.Game, old.Ruleset)
	moveFormat1Starts(&c.Game, &c.Seed, p)
	for _, route := range c.Game.World.RoutesThatAre(journey.Offered) {
		c.NumberedRoutes = append(c.NumberedRoutes, route.Name)
	}
	for _, member := range c.Game.World.Party.Members {
		seat := c.Seat(member.ID)
		seat.Placeholder = seat.Player != campaign.Nobody && seat.Name == c.Person(seat.Player).Name
	}
	var err error
	p.loadedGame, err = Encode(&c.Game)
	return err
}

func setFormat1Rules(game *campaign.Game, ruleset *rules.Ruleset) {
	game.Ruleset = ruleset
	for _, r := range game.Records() {
		if r.Day != nil {
			setFormat1DayRules(r.Day, game)
		}
	}
}

// setFormat1DayRules gives a day the campaign's rules, since format 1 did not say what it was played under.
func setFormat1DayRules(day *journey.Day, game *campaign.Game) {
	day.Ruleset, day.Resting = game.Ruleset, setting.Resting.In(&game.Settings)
}

// moveFormat1Starts takes out of each record the world that its day began with, and makes that a part.
func moveFormat1Starts(game *campaign.Game, seed *dice.Seed, parts partWriter) {
	for _, r := range game.Records() {
		start := r.Start
		r.Start = nil
		r.Begin(start)
		parts.PutDayStart(r.Day.Number, start)
		if r.Day.Posted && !r.TooManyEdits {
			r.Day.Resting = restingThatFits(r, seed, start)
		}
	}
}

// restingThatFits finds the rest setting that a posted day was played under: the first that gives its camp again.
func restingThatFits(r *journey.Record, seed *dice.Seed, start *journey.World) rules.Resting {
	for _, resting := range append([]rules.Resting{r.Day.Resting}, rules.Values[rules.Resting]()...) {
		trial := *r
		trial.Revise().Resting = resting
		trial.PlayCamp(journey.Dice{Seed: seed}, start)
		if camp := trial.Day.Camp; camp.Rested == r.Day.Camp.Rested &&
			slices.Equal(camp.Outcomes, r.Day.Camp.Outcomes) {
			return resting
		}
	}
	return r.Day.Resting
}
