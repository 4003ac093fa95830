package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// Status says where the journey stands.
func Status(r *Renderer) { r.asker().status(r.reply()) }

func (a audience) status(p *page) {
	a.whereabouts(p)
	p.linef("%d in the party, with %s.", a.party.Size(), a.stores())
	var exhausted phrase.List
	for c := range a.party.InPlay {
		exhausted.AddIf(c.Exhaustion > 0, a.c.NameOf(c.ID)+" "+strconv.Itoa(c.Exhaustion))
	}
	if len(exhausted) > 0 {
		p.addf(" Exhaustion: %s.", phrase.And(exhausted))
	}
	var buttons []action.Button
	phase := a.game.Phase()
	if phase == campaign.Voting {
		a.writeBallot(p.gap(), false)
		buttons = a.boardButtons(0)
	} else {
		a.phaseLine(p)
		a.campTime(p)
	}
	if met := a.heldEncounter(); met != nil {
		p.line(phrase.Title(phrase.Sentence(met.Text)))
	}
	if !setting.Closed.In(&a.game.Settings) && a.party.Size() > 0 || phase == campaign.Idle {
		buttons = append(buttons, action.Party.Button("Party"), joinButton)
	}
	p.row(buttons...)
}

// whereabouts gives the campaign's day and the party's place.
func (a audience) whereabouts(p *page) {
	if a.world.Exploring != nil {
		a.exploringAt(p)
		return
	}
	route, at := a.world.Route(), a.world.At
	if route == nil || a.world.Choosing {
		if p.empty() { // a private message already begins with the name
			p.heading(a.c.Name)
		}
		return
	}
	p.heading(phrase.Join(" · ", a.today(), route.Name)).line(phrase.Position(at, route.Legs.Length()))
	if hex, onMap := a.world.Hex(); onMap {
		p.addf(" At %s.", a.place(hex))
	}
	if a.world.Remaining() == 0 {
		return
	}
	p.addf(" %s ahead.", phrase.Title(placeName(route.Legs.Ahead(at).Terrain)))
	switch i := slices.IndexFunc(route.Stops, func(s rules.Stop) bool { return s.Kind == rules.Town && s.At >= at }); {
	case i < 0:
	case route.Stops[i].At == at:
		p.linef("In %s.", route.Stops[i].Text)
	default:
		p.linef("%s is %s on.", route.Stops[i].Text, a.distance(route.Stops[i].At-at))
	}
}

func (a audience) exploringAt(p *page) {
	e := a.world.Exploring
	if p.empty() {
		p.heading(phrase.Join(" · ", a.today(), a.c.Name))
	} else if today := a.today(); today != "" { // a private message already begins with the name
		p.heading(today)
	}
	p.linef("At %s, in %s.", a.place(e.Hex), placeName(a.land.Hex(e.Hex).Terrain))
	if e.Progress > 0 {
		p.addf(" %s more to %s.", phrase.Title(a.distance(e.Step-e.Progress)), e.Next)
	}
}

// place gives a hex that the party is in, with its name if it has one.
func (a audience) place(at hexmap.Coord) journey.Place {
	hex := a.land.Hex(at)
	return journey.Place{At: at, Name: hex.Name()}
}

// Party shows everyone's health, and what they share.
func Party(r *Renderer) {
	a, p := r.asker(), r.reply()
	p.heading("The party").add(", " + phrase.Travel(a.party.Travel))
	if len(a.party.Members) == 0 {
		p.line("Nobody has joined yet.").row(joinButton)
	}
	for i := range a.party.Members {
		c := &a.party.Members[i]
		condition := a.condition(c)
		condition.AddIf(c == a.guide(), "guide")
		p.line(a.c.NameOf(c.ID) + ": " + condition.Commas())
	}
	p.linef("Stores: %s.", a.stores())
	for _, bonus := range a.party.Bonuses {
		p.linef("For %s: %s.", a.narrator().Target(bonus.Who), phrase.Bonus(bonus))
	}
	if quarry := a.world.Quarry; quarry != nil {
		p.linef("Tracking %s.", phrase.Quarry(quarry, a.seesDCs()))
	}
}

// condition lists how a character is doing, leaving out all that is as usual.
func (a audience) condition(c *rules.Character) phrase.List {
	switch {
	case c.Dead:
		return phrase.List{"dead"}
	case c.Benched:
		return phrase.List{"benched"}
	}
	seat, parts := a.c.Seat(c.ID), phrase.List{fmt.Sprintf("%d/%d hp", c.HP, c.MaxHP())}
	parts.AddIf(c.Exhaustion > 0, "exhaustion "+strconv.Itoa(c.Exhaustion))
	parts.AddIf(c.Hunger > 0, fmt.Sprintf("%s without food (can bear %s)",
		phrase.Count(c.Hunger.Float(), "day"), phrase.Number(c.HungerLimit().Float())))
	parts.AddIf(c.Inspired, "inspiration")
	parts.AddIf(c.Airless > 0, "without air")
	parts.Add(rules.EnumName(c.Job, "", "navigating", "mapping", "tracking"))
	parts.AddIf(c.Rank != rules.Front, c.Rank.String()+" rank")
	parts.AddIf(seat.NPC, "NPC")
	parts.AddIf(seat.Vacant(), "no player")
	parts.AddIf(seat.Player != campaign.Nobody && a.c.Person(seat.Player).Away(a.now), "player away")
	return parts
}

// Sheet shows a character's sheet.
func Sheet(who rules.ID) Answer { return func(r *Renderer) { r.asker().sheet(r.reply(), who) } }

// alwaysShown are the bonuses that a day of travel calls on. Any other is shown if it differs from its score's.
var alwaysShown = rules.SetOf(rules.Nature, rules.Survival, rules.Perception, rules.Stealth, rules.Athletics,
	rules.ConSave)

// NotKept follows an answer, which may be nil, with the options that were typed and have no use.
func NotKept(answer Answer, options []string) Answer {
	return func(r *Renderer) {
		if answer != nil {
			answer(r)
		}
		r.reply().linef("Not kept, as a journey has no use for it: %s.", phrase.List(options).Commas())
	}
}

func (a audience) sheet(p *page, who rules.ID) {
	c := a.party.Member(who)
	p.heading(a.c.NameOf(who)).addf(", level %d: %s", c.Level, a.condition(c).Commas())
	var scores, skills phrase.List
	for _, ability := range rules.Values[rules.Ability]() {
		scores.Add(phrase.Title(ability.String()) + " " + strconv.Itoa(c.Scores[ability]))
	}
	for _, skill := range rules.Values[rules.Skill]() {
		shown := alwaysShown.Has(skill) || c.Bonus(skill) != c.Modifier(skill.Ability())
		skills.AddIf(shown, skill.Phrase()+" "+phrase.Signed(c.Bonus(skill)))
	}
	body := phrase.List{fmt.Sprintf("Hit dice %d of %d (d%d), speed %d", c.DiceLeft(), c.Level, c.HitDie, c.Speed)}
	body.AddIf(c.ClimbSpeed > 0, "climb "+strconv.Itoa(c.ClimbSpeed))
	body.AddIf(c.SwimSpeed > 0, "swim "+strconv.Itoa(c.SwimSpeed))
	body.Add("height " + phrase.Height(c.Height))
	notes := journey.SheetNotes(c)
	locked := func(levels int, until string) {
		notes.AddIf(levels > 0, fmt.Sprintf("No rest removes %s of exhaustion until they have had %s.",
			phrase.Count(levels, "level"), until))
	}
	locked(c.Locked.Hunger, "a full day's food")
	locked(c.Locked.Thirst, "a full day's water")
	locked(c.Locked.Air, "air")
	notes.AddIf(c.Downtime > 0, "Downtime today: "+phrase.Count(c.Downtime.Float(), "hour")+".")
	p.line(strings.Join(scores, " · ")).line(skills.Commas()).line(body.Commas()).sentences(notes...)
}

// StandingOrders shows the party's standing orders, with a button to change each.
func StandingOrders(r *Renderer) {
	a, p := r.asker(), r.reply()
	p.linef("Standing orders: %s.", phrase.StandingOrders(a.ruleset, a.party.StandingOrders))
	toggle := func(order rules.StandingOrder, give, takeBack string) action.Button {
		if a.party.StandingOrders.Has(order) {
			return action.Order(order, false).Button(takeBack)
		}
		return action.Order(order, true).Button(give)
	}
	p.row(toggle(rules.ByNight, "Travel by night", "Travel by day"),
		toggle(rules.NoTorches, "Douse torches", "Light torches"))
	var more []action.Button
	if a.ruleset.SharedStores {
		more = append(more, toggle(rules.HalfFood, "Half food", "Full food"),
			toggle(rules.HalfWater, "Half water", "Full water"))
	}
	if a.ruleset.StealthSurprise {
		more = append(more, toggle(rules.NoSneaking, "Don't sneak", "Sneak"))
	}
	p.row(more...)
}
