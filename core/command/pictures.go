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

// travels gathers what a picture of the latest days of the journey needs.
func (c *call) travels(days int) (t view.Travels, err error) {
	t.Days, err = c.latestDays(days)
	if err == nil && c.campaign.HasMap {
		t.Land, err = c.turn.Parts.Map()
	}
	return t, err
}

func showMap(c *call) error {
	if c.world.Route() == nil && (!c.privateGM() || !c.campaign.HasMap) {
		return refusal.New("There is no map until the party sets off.").Try(action.Status)
	}
	travels, err := c.travels(mapDays)
	return cmp.Or(err, c.show(view.Map(travels)))
}

func chronicle(c *call) error {
	if c.game.DaysPosted() == 0 {
		return noDaysYet()
	}
	travels, err := c.travels(0)
	if err == nil {
		travels.Days, err = save.LatestDays(c.campaign, c.turn.Parts, chronicleBytes)
	}
	return cmp.Or(err, c.show(view.Chronicle(travels)))
}

func showForecast(c *call) error {
	switch arrived := c.world.Remaining() == 0; {
	case setting.HideDCs.In(&c.game.Settings) && !c.turn.ByGM():
		return refusal.New("The GM keeps the odds hidden in this campaign.").Try(action.Status)
	case arrived && c.turn.ByGM() && len(c.world.RoutesThatAre(journey.Prepared)) > 0:
		return c.show(view.PlannedForecast)
	case arrived:
		return refusal.New("There is no journey ahead to forecast.").Try(action.Status)
	case c.world.Party.Size() == 0:
		return needsCharacter()
	}
	return c.show(view.Forecast)
}
