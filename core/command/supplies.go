package command

import (
	"cmp"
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

func travel(c *call) error {
	a, t := &c.args, c.world.Party.Travel
	if a.empty() {
		return offering("How does the party travel?", "gm travel", rules.Names(rules.Values[rules.Conveyance]()))
	}
	if aid, given := a.flag("aid"); given {
		t.Aid = aid
	}
	if by := chooseAny[rules.Conveyance](a, cmp.Or(a.first(), t.By.String()), "way to travel"); by != t.By {
		t.By, t.Ignores = by, 0
	}
	if text, given := a.option("ignores"); given {
		t.Ignores = rules.SetNamed[rules.Terrain](a.chooseNames(text, "terrain",
			rules.Names(rules.Values[rules.Terrain]())))
	}
	if t.By == rules.Foot && t.Ignores != 0 {
		a.refuse(refusal.New("Only mounts and vehicles ignore terrain. On foot, a character can favour it.").
			Try(action.Line("gm set Kael favours=forest")))
	}
	return c.apply(&journey.SetTravel{Travel: t})
}
