package command

import (
	"cmp"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/setting"
	"github.com/daymarch/daymarch/core/view"
)

// chronicleBytes is how much of the journal a chronicle tells, in bytes of JSON.
const chronicleBytes = 12 << 20

func showMap(c *call) error {
	if !c.world.HasSetOff() && (!c.privateGM() || !c.campaign.HasMap) {
		return refusal.New("There is no map until the party sets off.").Try(action.Status)
	}
	days, err := c.mapDays()
	return cmp.Or(err, c.show(view.Map(days)))
}

func chronicle(c *call) error {
	if c.game.DaysPosted() == 0 {
		return noDaysYet()
	}
	days, err := save.LatestDays(c.campaign, c.turn.Parts, chronicleBytes)
	return cmp.Or(err, c.show(view.Chronicle(days)))
}

func showForecast(c *call) error {
	_, toPlace := c.campaign.Ballot(c.turn.Now).Way().Place()
	switch arrived := !c.world.Travelling(); {
	case setting.HideDCs.In(&c.game.Settings) && !c.turn.ByGM():
		return refusal.New("The GM keeps the odds hidden in this campaign.").Try(action.Status)
	case arrived && c.turn.ByGM() && len(c.world.RoutesThatAre(journey.Prepared)) > 0:
		return c.show(view.PlannedForecast)
	case arrived:
		return refusal.New("There is no journey ahead to forecast.").Try(action.Status)
	case c.world.Party.Size() == 0:
		return needsCharacter()
	case c.world.Exploring != nil && !toPlace:
		return refusal.New("The party is not heading for a place, so there is no journey to forecast. Vote for one first.").
			Try(action.HelpOn("go"))
	}
	return c.show(view.Forecast)
}
