package rules

import (
	"cmp"
	"slices"
)

// eatAndDrink is the day's foraging and its meal. Features serve after the foraging and before the stores.
func (d *TravelDay) eatAndDrink(r *Roller, camp *Camp, leg *Leg) {
	if !d.Ruleset.SharedStores {
		d.forageMeals(r, camp, leg)
		d.serveFromFeatures(camp, leg)
		d.eatRations()
		return
	}
	d.forageStores(r, camp, leg)
	for w := range d.alive {
		if d.providedFor(w, camp) {
			w.outcome.Food, w.outcome.Water = Provided, Provided
		} else if leg.Water || d.Weather == Rain {
			w.outcome.Water = Provided
		}
	}
	d.serveFromFeatures(camp, leg)
	d.serveFood()
	d.serveWater(r, camp)
}

// forages rolls a character's check to find food on a leg, and reports whether they found any.
func (d *TravelDay) forages(r *Roller, c *Character, leg *Leg) bool {
	check := Check{Label: Label{Kind: ForageRoll, Who: c.ID}, DC: leg.ForageDC}
	d.prepareSightCheck(&check, c, Survival, leg)
	if !d.Ruleset.SharedStores {
		switch d.Orders.Pace {
		case Normal:
			check.hinder(NormalPace)
		case Fast:
			check.failUnrolled(FastPace)
		}
	}
	return r.Check(&check)
}

func (d *TravelDay) providedFor(w traveller, camp *Camp) bool {
	return camp.InTown || d.Party.Fed(w.Character)
}

// servingOrder returns those who still need something, in the order in which the
// stores serve them. Ties keep the order of joining.
func (d *TravelDay) servingOrder(needs func(*Outcome) bool, order func(a, b traveller) int) []traveller {
	d.queue = d.queue[:0]
	for w := range d.alive {
		if needs(w.outcome) {
			d.queue = append(d.queue, w)
		}
	}
	slices.SortStableFunc(d.queue, order)
	return d.queue
}

func unfed(f *Outcome) bool   { return f.Food == NoPortion }
func thirsty(f *Outcome) bool { return f.Water == NoPortion }

func nearestToStarving(a, b traveller) int {
	return cmp.Compare(a.HungerLimit()-a.Hunger, b.HungerLimit()-b.Hunger)
}

func mostExhausted(a, b traveller) int { return cmp.Compare(b.Exhaustion, a.Exhaustion) }

// forageMeals has everyone look for their own food and water.
func (d *TravelDay) forageMeals(r *Roller, camp *Camp, leg *Leg) {
	for w := range d.alive {
		if d.providedFor(w, camp) {
			w.outcome.Food = Provided
		} else if d.forages(r, w.Character, leg) {
			w.outcome.Food = Foraged
		}
	}
}

// eatRations feeds whoever found nothing, while rations last.
func (d *TravelDay) eatRations() {
	if d.Party.Food >= One {
		for _, w := range d.servingOrder(unfed, nearestToStarving) {
			if d.Party.Food >= One {
				d.Party.Food -= One
				w.outcome.Food = FullPortion
			}
		}
	}
	for w := range d.alive {
		w.outcome.Water = w.outcome.Food
		d.countHunger(w)
	}
}

// Starves reports whether ending a day with some days of hunger costs a character
// a level: beyond their limit with shared stores, and otherwise on reaching it.
func (r *Ruleset) Starves(c *Character, hunger Amount) bool {
	return hunger > c.HungerLimit() || !r.SharedStores && hunger == c.HungerLimit()
}

// countHunger counts what the day's meal fell short by, or clears the count after a full one.
// Under the 2024 edition half a meal clears it too. A count that is too high costs a level.
func (d *TravelDay) countHunger(w traveller) {
	switch {
	case w.outcome.Food == NoPortion:
		w.Hunger += One
	case w.outcome.Food >= FullPortion:
		w.Hunger, w.Locked.Hunger = 0, 0
	case w.Edition == Edition2024:
		w.Hunger = 0
	default:
		w.Hunger += Half
	}
	if d.Ruleset.Starves(w.Character, w.Hunger) {
		w.exhaust(Starvation, 1)
	}
}

// forageStores has the foragers add to the stores.
func (d *TravelDay) forageStores(r *Roller, camp *Camp, leg *Leg) {
	for w := range d.alive {
		if w.Job != Forager || w.ID == camp.Guide || d.providedFor(w, camp) {
			continue
		}
		if d.forages(r, w.Character, leg) {
			w.outcome.Gathered = true
			camp.FoundFood += d.gather(r, w, FoodRoll)
			camp.FoundWater += d.gather(r, w, WaterRoll)
		}
	}
	found := camp.FoundFood + camp.FoundWater
	if found > 0 && d.Ruleset.CarryFood > 0 {
		mostFood, mostWater := d.Ruleset.carried(d.Party, camp.Climate)
		camp.FoundFood = min(camp.FoundFood, max(0, mostFood-d.Party.Food))
		camp.FoundWater = min(camp.FoundWater, max(0, mostWater-d.Party.Water))
		camp.Laden = camp.FoundFood+camp.FoundWater < found
	}
	d.Party.Food += camp.FoundFood
	d.Party.Water += camp.FoundWater
}

// carried is the food and the water above which foraging adds nothing to a party's stores, if there is a limit.
func (r *Ruleset) carried(party *Party, climate Climate) (food, water Amount) {
	loads := Amount(party.Size())
	if party.Travel.By != Foot {
		loads *= 4
	}
	return loads * Amount(r.CarryFood) * One, loads * Amount(r.CarryWater) * r.WaterNeed(climate)
}

func (d *TravelDay) gather(r *Roller, w traveller, kind RollKind) Amount {
	find := Check{Label: Label{Kind: kind, Who: w.ID}, Bonus: w.Modifier(Wis)}
	d.Party.applyBonuses(w.Character, &find)
	return Amount(r.yield(&find)) * One
}

// handOut gives a half share to each in the queue and then, unless rations are
// halved, a second to each, while the store lasts.
func handOut(store *Amount, half Amount, halved bool, queue []traveller, share func(*Outcome) *Portion) {
	most := FullPortion
	if halved {
		most = HalfPortion
	}
	for round := HalfPortion; round <= most; round++ {
		for _, w := range queue {
			if *store >= half {
				*store -= half
				*share(w.outcome) = round
			}
		}
	}
}

// serveFood feeds the party from the stores.
func (d *TravelDay) serveFood() {
	handOut(&d.Party.Food, Half, d.Party.StandingOrders.Has(HalfFood), d.servingOrder(unfed, nearestToStarving),
		func(f *Outcome) *Portion { return &f.Food })
	for w := range d.alive {
		d.countHunger(w)
	}
}

// WaterNeed is the gallons that a character needs in a day.
func (r *Ruleset) WaterNeed(climate Climate) Amount {
	if climate == Hot && r.Edition == Edition2014 {
		return 2 * r.DailyWater
	}
	return r.DailyWater
}

// serveWater waters the party from what is conjured, and then from the stores.
func (d *TravelDay) serveWater(r *Roller, camp *Camp) {
	queue, need := d.servingOrder(thirsty, mostExhausted), d.Ruleset.WaterNeed(camp.Climate)
	water := d.Party.Water + d.conjureWater(camp, queue, need)
	handOut(&water, need/2, d.Party.StandingOrders.Has(HalfWater), queue, func(f *Outcome) *Portion { return &f.Water })
	d.Party.Water = min(d.Party.Water, water)
	for w := range d.alive {
		d.countThirst(r, w)
	}
}

// countThirst makes a traveller pay for too little water. Under the 2014 edition half a share takes a save,
// and less costs a level outright: two, for anyone who already has one. Under that of 2024 less than half costs
// a level.
func (d *TravelDay) countThirst(r *Roller, w traveller) {
	switch none := w.outcome.Water == NoPortion; {
	case w.outcome.Water >= FullPortion:
		w.Locked.Thirst = 0
	case w.Edition == Edition2024 && none:
		w.exhaust(Thirst, 1)
	case w.Edition == Edition2024:
	case none || !d.passes(r, w.Character, ConSave, &Check{Label: Label{Kind: ThirstRoll}, DC: ThirstDC}):
		w.exhaust(Thirst, 1+min(w.Exhaustion, 1))
	}
}

// Lacks reports whether a party has no food, and whether it has no water, with no feature that makes up for it.
func (r *Ruleset) Lacks(party *Party) (food, water bool) {
	if party.Size() == 0 {
		return false, false
	}
	water = r.SharedStores && party.Water < One
	for c := range party.InPlay {
		water = water && r.acting(c)&springs == 0
	}
	return party.Food < One && !r.FeaturesFeed(party, new(Character)), water
}
