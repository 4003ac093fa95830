package command

import (
	"github.com/daymarch/daymarch/core/campaign"
)

// mapOf gathers what a picture of the journey needs.
func (c *Call) mapOf(days int) (m Map, err error) {
	if m.Days, err = c.latest(days); err == nil && c.HasMap {
		m.Land, err = c.Shelf.Map()
	}
	return m, err
}

func showMap(c *Call) error {
	gms := c.Private && c.IsGM(c.By)
	if c.World.Route() == nil && (!gms || !c.HasMap) {
		return campaign.Refuse("There is no map until the party sets off.").Try("status")
	}
	m, err := c.mapOf(mapDays)
	if err != nil {
		return err
	}
	m.GMs = gms
	return c.answer(m)
}

// chronicleBytes is how much of the journal a chronicle tells, in bytes of JSON.
const chronicleBytes = 12 << 20

func chronicle(c *Call) error {
	if c.DaysPosted() == 0 {
		return noDaysYet()
	}
	m, err := c.mapOf(0)
	if err != nil {
		return err
	}
	m.Days, err = c.LatestDays(chronicleBytes)
	if err != nil {
		return err
	}
	return c.answer(Chronicle{m})
}

func showForecast(c *Call) error {
	switch {
	case c.Settings.HideDCs && !c.IsGM(c.By):
		return campaign.Refuse("The GM keeps the odds hidden in this campaign.").Try("status")
	case c.World.Remaining() == 0 && c.IsGM(c.By) && len(c.World.RoutesThatAre(campaign.Prepared)) > 0:
		return c.answer(PlannedForecast)
	case c.World.Remaining() == 0:
		return campaign.Refuse("There is no journey ahead to forecast.").Try("status")
	case c.World.Party.Size() == 0:
		return needsCharacter()
	}
	return c.answer(Forecast)
}
