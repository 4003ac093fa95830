package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

const countsNoWater = "do not count water apart from food"

func supplies(c *call) error {
	if c.args.empty() {
		return c.show(view.Party)
	}
	change := &journey.SetStores{Food: c.args.storeEdit("food"), Water: c.args.storeEdit("water")}
	if change.Water != nil {
		c.require(c.game.Ruleset.SharedStores, countsNoWater)
	}
	return c.apply(change)
}

func (a *args) storeEdit(key string) *journey.StoreEdit {
	o, given := a.adjustment(key)
	if !given {
		return nil
	}
	amount := a.amount(o.value, key)
	if o.sign != 0 {
		return &journey.StoreEdit{Op: journey.Adjust, Amount: rules.Amount(o.sign) * amount}
	}
	if digits, plus := strings.CutPrefix(o.value, "+"); plus {
		add := action.Line("gm supplies " + key + "+=" + digits)
		a.refuse(refusal.New("%s=%s could mean to add or to set.", key, o.value).Try(add))
	}
	return &journey.StoreEdit{Amount: amount}
}
