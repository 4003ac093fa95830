package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// changed tells who changed what. What a GM does in private while a camp is in
// review stays private, since it is done because of that camp.
func (t *teller) changed(e campaign.Changed) {
	secret := t.Unseen || secretChange(&t.World, e.Change)
	r := t.forAnswer(secret)
	t.tell(secret, func(p *page) {
		p.sentences(either(secret, "You", t.actor())+" "+stopped(r.deed(e.Change))+when(e.Tomorrow, fromTomorrow), r.result(e.Change))
	})
	if plan, ok := e.Change.(*campaign.PlanRoute); ok {
		t.routePlanned(r.World.Named(plan.Route.Name))
	}
}

// deed says what a change does, to follow the name of whoever made it.
func (r reader) deed(change campaign.Change) string {
	switch c := change.(type) {
	case *campaign.Enlist:
		return "added " + r.NameOf(c.Character.ID)
	case *campaign.Dismiss:
		return "took " + r.NameOf(c.Who) + " out of the party"
	case *campaign.Bench:
		return either(c.Back, "brought back ", "benched ") + r.NameOf(c.Who)
	case *campaign.EditSheet:
		return "changed " + r.target(c.Who) + ": " + r.settings(c)
	case *campaign.ReplaceSheet:
		return "imported a new sheet for " + r.NameOf(c.Who)
	case *campaign.SetHabits:
		return "changed the standing orders"
	case *campaign.Supply:
		return "changed the stores"
	case *campaign.SetTravel:
		return "set how the party travels: " + travel(c.Travel)
	case *campaign.Grant:
		return "gave " + r.target(c.Boon.Who) + " " + boon(c.Boon) + " " + forDays(c.Boon.Days)
	case *campaign.Revoke:
		return "ended " + either(c.Fed, "the food and water provided", either(c.AnyRoll, "every bonus", "the bonus on "+c.Roll.String()+" rolls")) + " for " + r.target(c.Who)
	case *campaign.Plant:
		return planted(c.Encounter)
	case *campaign.Pursue:
		return either(c.Off, "called off "+c.Pursuer.Name, "set pursuers on the party. "+r.pursuer(c.Pursuer))
	case *campaign.Hunt:
		return r.hunt(c.Quarry)
	case *campaign.SetSky:
		return r.sky(c.Sky)
	}
	return r.routeDeed(change)
}

func (r reader) routeDeed(change campaign.Change) string {
	switch c := change.(type) {
	case *campaign.PlanRoute:
		return "planned " + c.Route.Name + ": " + r.distance(c.Route.Legs.Length())
	case *campaign.DropRoute:
		return "withdrew " + c.Name
	case *campaign.SetOut, *campaign.ChooseRoute:
		return "set off on a new route"
	case *campaign.TurnBack:
		return "turned back"
	case *campaign.Move:
		return "moved the party " + r.distance(max(c.By, -c.By)) + either(c.By < 0, " back", " on")
	case *campaign.MoveOn:
		return "moved on from a stop"
	case *campaign.PlaceStop:
		return either(c.Off, "cleared "+c.Route+" at "+number(c.Stop.At.Float()), "added to "+c.Route+", "+r.stop(c.Stop))
	}
	return r.healthDeed(change)
}

func (r reader) healthDeed(change campaign.Change) string {
	switch c := change.(type) {
	case *campaign.Damage:
		return fmt.Sprintf("dealt %s %d %sdamage%s%s", r.NameOf(c.Who), c.Points, when(c.Critical, "critical "),
			when(c.Feet > 0, " from a fall of "+feet(float64(c.Feet))), when(c.Working != "", " ("+c.Working+")"))
	case *campaign.Heal:
		return fmt.Sprintf("healed %s by %d%s", r.NameOf(c.Who), c.Points, when(c.Working != "", " ("+c.Working+")"))
	case *campaign.Raise:
		return "raised " + r.NameOf(c.Who) + " from the dead"
	case *campaign.Suffocate:
		return either(c.Rounds > 0, "counted "+counted(c.Rounds, "round")+" without air for ", either(c.Air, "gave air to ", "is counting breath for ")) + r.NameOf(c.Who)
	case *campaign.ShortRest:
		return "had " + r.NameOf(c.Who) + " take a short rest" + when(len(c.Faces) > 0, ", spending "+measured(float64(len(c.Faces)), "hit die", "hit dice")+" "+faces(c.Faces))
	case *campaign.LogDowntime:
		return "logged " + measured(c.Hours.Float(), "hour", "hours") + " of downtime for " + r.NameOf(c.Who) + ": " + c.Text
	case *campaign.BreakRest:
		return "broke the long rest"
	}
	panic(fmt.Sprintf("view: nothing tells of a %T", change))
}

// result says how things stand after a change, where its deed does not.
func (r reader) result(change campaign.Change) string {
	party := &r.World.Party
	switch c := change.(type) {
	case *campaign.EditSheet:
		if who := party.Member(c.Who); who != nil && (who.HP == 0 || c.Settings[len(c.Settings)-1].Field == campaign.FieldHP) {
			return r.health(who)
		}
	case *campaign.Bench:
		return when(!c.Back && !r.Seat(c.Who).Suspended, "Joining again brings them back as they were.")
	case *campaign.SetHabits:
		return "They are now: " + r.habits() + "."
	case *campaign.Supply:
		return "The party has " + r.stores(party.Food, party.Water) + "."
	case *campaign.Move:
		return position(r.World.At, r.World.Route().Legs.Length())
	case *campaign.Damage:
		return r.health(party.Member(c.Who))
	case *campaign.Heal:
		return r.health(party.Member(c.Who))
	case *campaign.Raise:
		return r.health(party.Member(c.Who))
	case *campaign.Suffocate:
		return r.breath(party.Member(c.Who), c.Air)
	case *campaign.ShortRest:
		who := party.Member(c.Who)
		return joined(" ", r.health(who), measured(float64(who.DiceLeft()), "hit die", "hit dice")+" left.", when(who.Slots, slotsReminder(r.NameOf(who.ID))))
	}
	return ""
}

func (r reader) health(c *rules.Character) string {
	name := r.NameOf(c.ID)
	switch {
	case c.Dead:
		return name + " is dead."
	case c.Suffocating():
		return fmt.Sprintf("%s is at 0 hit points with no air, and has failed %d of %d death saves.", name, c.FailedSaves, rules.FatalSaves)
	case c.HP == 0:
		return name + " is down, at 0 hit points. Death saves are the table's to roll."
	}
	return fmt.Sprintf("%s has %d of %d hit points%s.", name, c.HP, c.MaxHP(), when(c.Exhaustion > 0, " and exhaustion "+strconv.Itoa(c.Exhaustion)))
}

func (r reader) breath(c *rules.Character, air bool) string {
	if held := c.BreathRounds() - c.Airless; !air && !c.Dead && !c.Suffocating() {
		return r.NameOf(c.ID) + either(held > 0,
			fmt.Sprintf(" has breath for %s (%d seconds), and then lasts %s more.", counted(held, "round"), 6*held, counted(c.ChokingRounds(), "round")),
			" is out of breath, and drops to 0 hit points in "+counted(c.AirLeft(), "round")+".")
	}
	return joined(" ", when(air && !c.Dead, "They can breathe again."), r.health(c))
}

// settings lists a sheet edit. For one character it gives the values that were reached.
func (r reader) settings(edit *campaign.EditSheet) string {
	var told []string
	for _, s := range edit.Settings {
		if who := r.World.Party.Member(edit.Who); who != nil {
			s.Op, s.Value = campaign.Assign, s.Field.Get(who)
		}
		value := fieldValue(s.Field, max(s.Value, -s.Value))
		switch s.Op {
		case campaign.Adjust:
			value = either(s.Value < 0, "down ", "up ") + strings.TrimPrefix(value, "+")
		case campaign.Derive:
			value = "from the scores"
		default:
			value = fieldValue(s.Field, s.Value)
		}
		told = append(told, s.Field.String()+" "+value)
	}
	return strings.Join(told, ", ")
}

func fieldValue(field campaign.Field, value int) string {
	some := func(names []string) string { return either(len(names) == 0, "none", listed(names)) }
	switch field {
	case campaign.FieldHitDie:
		return "d" + strconv.Itoa(value)
	case campaign.FieldHeight:
		return fmt.Sprintf("%d′%d″", value/12, value%12)
	case campaign.FieldProficient, campaign.FieldExpertise:
		return some(spelled(rules.Set[rules.Skill](value)))
	case campaign.FieldProtected:
		return some(spelled(rules.Set[rules.Climate](value)))
	case campaign.FieldFavours:
		return some(spelled(rules.Set[rules.Terrain](value)))
	case campaign.FieldDarkvision, campaign.FieldSlots, campaign.FieldDead:
		return either(value == 1, "yes", "no")
	case campaign.FieldJob:
		return rules.Job(value).String()
	case campaign.FieldRank:
		return rules.Rank(value).String()
	case campaign.FieldHunger:
		return measured(rules.Amount(value).Float(), "day", "days")
	}
	return either(field.IsBonus(), signed(value), strconv.Itoa(value))
}
