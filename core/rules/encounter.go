package rules

import (
	"math"

	"github.com/daymarch/daymarch/core/dice"
)

// Side is who decides what happens in an encounter.
type Side uint8

// The sides.
const (
	Neither Side = iota
	TheParty
	TheMonsters
)

func (s Side) String() string { return EnumName(s, "neither", "party", "monsters") }

// TimeOfDay is when something is met.
type TimeOfDay uint8

// The times of day. AnyTime is for a day that has one check.
const (
	AnyTime TimeOfDay = iota
	Dawn
	Morning
	Noon
	EarlyAfternoon
	Afternoon
	Evening
	// AtNight is for what comes to the camp.
	AtNight
)

func (t TimeOfDay) String() string {
	return EnumName(t, "any", "dawn", "morning", "noon", "early-afternoon", "afternoon", "evening", "night")
}

// dayTimes has a time for each of the most checks that a day can have.
var dayTimes = [...]TimeOfDay{Dawn, Morning, Noon, EarlyAfternoon, Afternoon, Evening}

// Encounter is what a march or a camp meets.
type Encounter struct {
	Text     string `json:"text"`
	Monsters bool   `json:"monsters,omitzero"`
	Senses   Senses `json:"senses,omitzero"`
	// Scene names the scene that a sight leads to, on the next ballot.
	Scene string `json:"scene,omitzero"`
	// FromBehind marks pursuers, who meet the hindmost rank.
	FromBehind bool `json:"from_behind,omitzero"`

	Time TimeOfDay `json:"time,omitzero"`
	// Feet is how far off monsters are.
	Feet int `json:"feet,omitzero"`
	// PassedBy is set for monsters that a feature kept out of the camp.
	PassedBy bool `json:"passed_by,omitzero"`

	MetFirst          []ID `json:"met_first,omitzero"`
	Surprised         []ID `json:"surprised,omitzero"`
	MonstersSurprised bool `json:"monsters_surprised,omitzero"`
	// Unnoticed is set when every character is surprised.
	Unnoticed bool `json:"unnoticed,omitzero"`
}

// Decides is the side that has noticed the other and gone unnoticed itself.
func (e *Encounter) Decides() Side {
	switch {
	case e.MonstersSurprised == e.Unnoticed:
		return Neither
	case e.Unnoticed:
		return TheMonsters
	}
	return TheParty
}

// IsFight reports whether something was met that may need fighting. The encounter may be nil.
func (e *Encounter) IsFight() bool { return e != nil && e.Monsters && !e.PassedBy }

// March plays the day's first step and returns what is met, or nil. What is
// waiting, if anything, takes the place of the day's checks and of the leg's table.
func (d *TravelDay) March(r *Roller, waiting *Encounter, draw func(*Leg) Encounter) *Encounter {
	leg := d.Plan().MostDangerous
	var met Encounter
	if waiting != nil {
		met = *waiting
	} else if check := d.RollEncounters(r, leg); check > 0 {
		met = draw(leg)
		met.Time = d.timeOfCheck(check)
	} else {
		return nil
	}
	rank := d.Party.rankMet(met.FromBehind)
	for c := range d.Party.InPlay {
		if c.Rank == rank {
			met.MetFirst = append(met.MetFirst, c.ID)
		}
	}
	if met.Monsters && len(met.MetFirst) > 0 {
		d.rollSurprise(r, meeting{Encounter: &met, leg: leg})
		met.Feet = r.Sum(Label{Kind: DistanceRoll}, encounterDistances[leg.Terrain])
	}
	return &met
}

// RollEncounters rolls the day's checks on a leg until one meets something. It returns which, or 0 if none does.
func (d *TravelDay) RollEncounters(r *Roller, leg *Leg) int {
	if d.RestsInTown() {
		return 0
	}
	return d.rollChecks(r, EncounterRoll, d.Ruleset.DayChecks, leg)
}

func (d *TravelDay) rollChecks(r *Roller, kind RollKind, checks int, leg *Leg) int {
	for n := 1; n <= checks; n++ {
		if r.atOrUnder(Label{Kind: kind, Nth: afterFirst(n)}, d.Ruleset.chanceOn(leg)) {
			return n
		}
	}
	return 0
}

// afterFirst is the [Label.Nth] of the nth roll of a series. The first has none.
func afterFirst(n int) uint16 {
	if n == 1 {
		return 0
	}
	return uint16(n)
}

// timeOfCheck spreads the day's checks over the daylight. A march by night has no such times.
func (d *TravelDay) timeOfCheck(n int) TimeOfDay {
	if checks := d.Ruleset.DayChecks; checks > 1 && !d.marchesByNight() {
		return dayTimes[(2*n-1)*len(dayTimes)/(2*checks)]
	}
	return AnyTime
}

// chanceOn is the die of one encounter check on a leg.
func (h *House) chanceOn(leg *Leg) Chance {
	switch {
	case h.Chance.Sides == 0:
		return Chance{leg.Danger, 6}
	case leg.Danger == 0:
		return Chance{0, h.Chance.Sides}
	}
	return h.Chance
}

// EncounterDie is the sides of the die of an encounter check.
func (h *House) EncounterDie() int { return h.chanceOn(new(Leg)).Sides }

// EncounterOdds is the exact probability that one of some checks on a leg meets something.
func (h *House) EncounterOdds(leg *Leg, checks int) float64 {
	chance := h.chanceOn(leg)
	if checks == 1 {
		return float64(chance.Target) / float64(chance.Sides)
	}
	return 1 - math.Pow(1-float64(chance.Target)/float64(chance.Sides), float64(checks))
}

// RestsInTown reports whether this is a day on which no encounter is rolled.
func (d *TravelDay) RestsInTown() bool { return d.Orders.Pace == Rest && d.TownAt(d.At) != nil }

// NightLeg is the ground on which the night's checks are made, for a camp at a place.
func (d *TravelDay) NightLeg(plan Plan, at Distance) *Leg {
	leg := d.Legs.Behind(at)
	if !d.Exploring {
		return leg
	}
	night := *leg
	night.Danger, night.Table = plan.MostDangerous.Danger, plan.MostDangerous.TableName()
	return &night
}

// passNight names the watch, and rolls the night's checks on the camp's leg.
func (d *TravelDay) passNight(r *Roller, camp *Camp, leg *Leg) {
	if d.Ruleset.NightChecks == 0 || camp.InTown || d.Party.Size() == 0 {
		return
	}
	watch := d.Party.inTurn(int(r.Day))
	camp.Watch = watch.ID
	if d.rollChecks(r, NightRoll, d.Ruleset.NightChecks, leg) == 0 {
		return
	}
	met := new(Encounter)
	if d.DrawAtNight != nil {
		*met = d.DrawAtNight(leg)
	}
	camp.Night, met.Time = met, AtNight
	if !met.Monsters {
		return
	}
	if shelter, ok := d.firstWith(shelters); ok {
		camp.Credits, met.PassedBy = append(camp.Credits, shelter), true
		return
	}
	if warning, ok := d.firstWith(warnings); ok {
		camp.Credits = append(camp.Credits, warning)
	} else {
		d.rollSurprise(r, meeting{met, leg, watch})
	}
	met.Feet = r.Sum(Label{Kind: DistanceRoll, Night: true}, encounterDistances[leg.Terrain])
}

// encounterDistances has the feet at which monsters are met in each terrain. The figures are those of SRD 5.2.1.
var encounterDistances = func() (all [Desert + 1]dice.Expr) {
	for terrain, notation := range [...]string{
		Road: "6d6", Coast: "2d10", Plains: "6d6", Forest: "2d8", Hills: "2d10", Jungle: "2d8", Swamp: "2d8",
		Mountains: "4d10", Underground: "2d6", Arctic: "6d6", Snow: "6d6", Desert: "6d6",
	} {
		all[terrain] = dice.MustParse(notation + "*10")
	}
	return all
}()
