package rules

import (
	"fmt"
	"testing"
)

// visited is a camp in a forest that monsters come to.
func visited(ruleset *Ruleset, pace Pace) *trip {
	return across(ruleset, pace, Forest).of(3).fed().under("checks=0+2").rolling(NightRoll, 0, 1)
}

func TestTheWatchIsKeptInTurn(t *testing.T) {
	p := across(Hexcrawl, Rest, Forest).of(3).fed()
	var watches []ID
	for range 4 {
		watches = append(watches, p.play().camp.Watch)
	}
	want(t, "the watches", watches, []ID{ann, bob, cyd, ann})
}

func TestTheNightUsesTheCampsLegAndIsQuietInATown(t *testing.T) {
	p := setOut(Miles, Normal, leg(1, Jungle), leg(99, Plains)).under("checks=1+1").rolling(NightRoll, 0, 1).play()
	want(t, "the danger and the table", fmt.Sprint(p.first(NightRoll).DC, p.camp.Night.Text), "1plains")
	p.Stops = []Stop{{At: p.At + Unit, Kind: Town}}
	want(t, "in a town", p.play().rolls(NightRoll), nil)
	want(t, "its watch", p.camp.Watch, 0)
}

func TestOnlyTheWatchCanNoticeMonstersAndPaceDoesNotCount(t *testing.T) {
	for _, ruleset := range []*Ruleset{Miles, Revised} {
		p := visited(ruleset, Fast).rolling(StealthRoll, Monsters, 12)
		p.who(bob).State(Perception, 2)
		want(t, "on Ann's watch", p.play().camp.Night.Surprised, []ID{ann, bob, cyd})
		want(t, "the label", p.first(StealthRoll).Label, Label{Kind: StealthRoll, Who: Monsters, Night: true})
		want(t, "on Bob's", p.play().camp.Night.Surprised, nil)
	}
}

func TestUnderHexTheWatchRollsPerception(t *testing.T) {
	p := visited(Hex, Slow)
	p.who(cyd).State(Perception, 9)
	p.dice[Label{Kind: SurpriseRoll}], p.dice[Label{Kind: SurpriseRoll, Who: Monsters}] = []int{14}, []int{20}
	roll := p.play().first(SurpriseRoll)
	want(t, "who rolled, and how", fmt.Sprint(roll.By, roll.Mode(), roll.Night), "1 plain true")
	want(t, "everyone", p.camp.Night.Unnoticed, true)
}

func TestTheNightIsDarkWithoutAFire(t *testing.T) {
	p := visited(Miles, Rest).rolling(StealthRoll, Monsters, 1)
	want(t, "by the fire", p.play().camp.Night.Unnoticed, false)
	p.Party.StandingOrders = SetOf(NoTorches)
	want(t, "in the dark", p.play().camp.Night.Unnoticed, true)
}

func TestMonstersAreMetAtTheTerrainsDistance(t *testing.T) {
	for terrain, feet := range map[Terrain]int{Plains: 360, Forest: 160, Hills: 200, Mountains: 400, Underground: 120} {
		want(t, terrain.String(), across(Miles, Normal, terrain).meet(Senses{}).Feet, feet)
	}
}

func TestInitiativeIsInOrderAndOnly2024HindersTheSurprised(t *testing.T) {
	for ruleset, wanted := range map[*Ruleset][]ID{Miles: {ann, Monsters, bob}, Revised: {Monsters, bob, ann}} {
		p := across(ruleset, Normal, Plains).of(2).rolling(InitiativeRoll, ann, 15, 2).rolling(InitiativeRoll, 0, 10)
		met := &Encounter{Senses: Senses{Initiative: 2}, Surprised: []ID{ann}}
		var order []ID
		for _, roll := range RollInitiative(&Roller{Source: p.dice}, p.Party, met, ruleset) {
			order = append(order, roll.Who)
		}
		want(t, ruleset.Name, order, wanted)
	}
}
