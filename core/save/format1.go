package save

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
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

// decodeFormat1State reads two stored values, the campaign and then its game, and the game's length after them.
func (p *Parts) decodeFormat1State(state []byte) error {
	end := len(state) - lengthSize
	if end < 0 || int64(binary.BigEndian.Uint32(state[end:])) > int64(end) {
		return errCorrupt
	}
	c, start := p.c, end-int(binary.BigEndian.Uint32(state[end:]))
	old := format1Campaign{Campaign: c}
	if err := decode(state[:start], &old, migrateCampaign); err != nil {
		return err
	}
	if err := p.decodeFormat1Game(state[start:end], &c.Game, old.Ruleset); err != nil {
		return err
	}
	for _, route := range c.Game.World.RoutesThatAre(journey.Offered) {
		c.NumberedRoutes = append(c.NumberedRoutes, route.Name)
	}
	for _, member := range c.Game.World.Party.Members {
		if !within(int(member.ID), 1, len(c.Seats)) || !within(int(c.Seat(member.ID).Player), 0, len(c.People)) {
			return errors.New("a character has no seat, or an unknown player")
		}
		seat := c.Seat(member.ID)
		seat.Placeholder = seat.Player != campaign.Nobody && seat.Name == c.Person(seat.Player).Name
	}
	var err error
	p.loadedGame, err = p.encodeGame(&c.Game)
	return err
}

func (p *Parts) decodeFormat1Game(data []byte, game *campaign.Game, ruleset *rules.Ruleset) error {
	if err := decode(data, game, migrateGame); err != nil {
		return err
	}
	setFormat1Rules(game, ruleset)
	return moveFormat1Starts(game, p.c, p)
}

func setFormat1Rules(game *campaign.Game, ruleset *rules.Ruleset) {
	if ruleset != nil { // format 1 had no limit on what foragers carry
		house := ruleset.House
		house.CarryFood, house.CarryWater = 0, 0
		game.Ruleset = ruleset.With(house)
	}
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
func moveFormat1Starts(game *campaign.Game, c *campaign.Campaign, parts campaign.Parts) error {
	for _, r := range game.Records() {
		if r.Day == nil || r.Start == nil {
			return errNoDayStart
		}
		replayable := r.Day.Posted && !r.TooManyEdits && validate(r, checksFor(c)) == nil
		start := r.Start
		r.Start = nil
		r.Begin(journey.Inputs{}, start)
		parts.PutDayStart(r.Day.Number, start)
		if replayable {
			r.Day.Resting = restingThatFits(r, &c.Seed, start)
		}
	}
	return nil
}

// restingThatFits finds the rest setting that a posted day was played under: the first that gives its camp again.
func restingThatFits(r *journey.Record, seed *dice.Seed, start *journey.World) rules.Resting {
	in := journey.Inputs{Seed: seed,
		Land: atlas.Open(new(atlas.Info), nil)} // format 1 has no key, and no night's table
	for _, resting := range append([]rules.Resting{r.Day.Resting}, rules.Values[rules.Resting]()...) {
		trial := *r
		trial.Revise().Resting = resting
		_, _, _ = trial.PlayCamp(in, start, nil, false)
		if camp := trial.Day.Camp; camp.Rested == r.Day.Camp.Rested &&
			slices.Equal(camp.Outcomes, r.Day.Camp.Outcomes) {
			return resting
		}
	}
	return r.Day.Resting
}
