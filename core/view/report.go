package view

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// report tells an audience of one day whose camp has been rolled.
type report struct {
	a    audience
	day  *journey.Day
	camp *rules.Camp
	// skipToldScene leaves out a scene that the march's message has told of.
	skipToldScene bool
}

// about returns the audience for a page about one day, which follows the rules of that day.
func (a audience) about(day *journey.Day) audience {
	a.ruleset = day.Ruleset
	return a
}

func (a audience) report(day *journey.Day) *report {
	return &report{a: a.about(day), day: day, camp: day.Camp}
}

// dayReport is the report that is posted at the day's end.
func (a audience) dayReport(day *journey.Day) *report {
	r := a.report(day)
	r.skipToldScene = true
	return r
}

// Report tells a day again.
func Report(day *journey.Day) Answer {
	return func(r *Renderer) {
		r.asker().report(day).write(r.reply())
		r.reply().row(reportButtons(day.Number)...)
	}
}

func (r *report) write(p *page) {
	p.heading(dayName(r.day.Number) + " · " + r.subtitle())
	if r.day.Corrected {
		p.add(" (corrected by the GM)")
	}
	for _, line := range r.lines() {
		p.line(line)
	}
}

// hasScene reports whether the day has a scene to tell. Some lines of scenery are then left out.
func (r *report) hasScene() bool { return r.day.Scene != nil && r.day.Scene.Text != "" }

func (r *report) subtitle() string {
	return phrase.Join(" · ", r.day.Ground.Route, phrase.Orders(r.day.Orders))
}

// lines leads with what matters most.
func (r *report) lines() phrase.List {
	lines := make(phrase.List, 0, 8)
	if !r.skipToldScene || !r.day.SceneTold {
		lines.Add(r.a.sceneOutcome(r.day))
	}
	lines.Add(phrase.Join(" ", r.deaths(), r.destination(), r.visits()))
	lines.Add(r.encounter())
	lines.Add(phrase.Join(" ", r.weather(), r.navigation(), r.tracking()))
	lines.Add(r.progress())
	lines.Add(phrase.Join(" ", r.passed(), r.search(), r.sighted()))
	lines.Add(r.obstacles())
	if !r.namesLookout() {
		lines.Add(r.characterLine())
	}
	lines.Add(phrase.Join(" ", r.restocked(), r.meals()))
	lines.Add(phrase.Join(" ", r.exhaustion(), r.savedByFeature(), r.inspiration()))
	lines.Add(r.night())
	lines.Add(r.pursuit())
	return append(lines, r.day.Said...)
}

// group names the characters of whose outcome something is true, or is empty if there are none.
// It also says whether it did so by a pronoun, which needs a capital at the start of a sentence.
func (r *report) group(is func(*rules.Outcome) bool) (names string, pronoun bool) {
	in, out := make([]rules.ID, 0, 8), make([]rules.ID, 0, 8)
	for i := range r.camp.Outcomes {
		if outcome := &r.camp.Outcomes[i]; is(outcome) {
			in = append(in, outcome.Who)
		} else if !outcome.Died() {
			out = append(out, outcome.Who)
		}
	}
	switch all := len(r.camp.Outcomes); {
	case len(in) > 2 && len(in) == all:
		return "everyone", true
	case len(in) > 2 && len(out) == 0:
		return "everyone else", true
	case len(in) > 4 && len(out) < 3 && len(in)+len(out) == all:
		return "everyone but " + r.a.names(out), true
	}
	return r.a.names(in), false
}

// those is [report.group] within a sentence.
func (r *report) those(is func(*rules.Outcome) bool) string {
	names, _ := r.group(is)
	return names
}

// did says that a [report.group] did something, or is empty if nobody did.
func (r *report) did(what string, is func(*rules.Outcome) bool) string {
	switch names, pronoun := r.group(is); {
	case pronoun:
		return phrase.Title(names) + " " + what + "."
	case names != "":
		return names + " " + what + "."
	}
	return ""
}

func (r *report) deaths() string {
	var dead []rules.ID
	var causes rules.Set[rules.ExhaustionCause]
	for _, outcome := range r.camp.Outcomes {
		if outcome.Died() {
			dead, causes = append(dead, outcome.Who), causes|outcome.Causes
		}
	}
	if len(dead) == 0 {
		return ""
	}
	return fmt.Sprintf("%s died, worn out by %s.", r.a.names(dead), phrase.All(causes))
}

func (r *report) destination() string {
	halt := r.camp.Halt
	switch town, end := halt != nil && halt.Kind == rules.Town, r.day.Ground.CampName; {
	case town && halt.DC > 0:
		return "" // it was hidden, and is told of as a find
	case town && r.camp.Arrived:
		return "The party reached " + halt.Text + ", and the end of the route."
	case town:
		return "The party reached " + halt.Text + "."
	case halt != nil && !halt.Keyed && r.a.seesStop(halt):
		return "The party reached your stop: " + phrase.Sentence(halt.Text)
	case r.camp.Arrived && end != "" && len(r.day.Ground.Visits) == 0:
		return "The party has arrived at " + end + "."
	case r.camp.Arrived:
		return "The party has arrived."
	case halt != nil && !halt.Keyed:
		return "The march ended early."
	}
	return ""
}

func (r *report) encounter() string {
	switch met := r.a.encounter(r.day); {
	case met == nil:
		return ""
	case met.Time != rules.AnyTime:
		return phrase.Title(timeOfDay(met)) + ": " + phrase.Sentence(met.Text)
	case r.day.Orders.Pace == rules.Rest:
		return "At the camp: " + phrase.Sentence(met.Text)
	default:
		return "On the way: " + phrase.Sentence(met.Text)
	}
}

// score is how a check went: "Nature 17 against 15".
func (r *report) score(roll *rules.Roll) string {
	total := skillOf(r.day, roll) + " " + strconv.Itoa(roll.Total)
	switch {
	case roll.Kind.Info().SecretDC && !r.a.seesDCOf(roll):
		return total
	case roll.Ruled && roll.Success != (roll.AutoFail == 0 && roll.Total >= roll.DC):
		return "the GM's ruling"
	case roll.AutoFail != 0:
		return phrase.All(roll.AutoFail)
	case r.a.seesDCOf(roll):
		return total + " against " + strconv.Itoa(roll.DC)
	}
	return total
}

// weather says nothing of a clear sky to a party that spent the day underground.
func (r *report) weather() string {
	ground := &r.day.Ground
	if r.day.Weather == rules.Clear && ground.Start == rules.Underground && ground.Camp == rules.Underground {
		return ""
	}
	return scenery.weather[r.day.Weather].on(r.day.Number)
}

func (r *report) navigation() string {
	roll := r.day.Roll(rules.Label{Kind: rules.NavRoll})
	if roll == nil {
		return ""
	}
	guide, deeds := r.a.c.NameOf(roll.By), scenery.terrain[r.day.Ground.Camp].kept
	if !roll.Success {
		deeds = scenery.terrain[r.day.Ground.Start].lost
	}
	if roll.AutoFail != 0 && !roll.Success {
		return guide + " could see nothing to steer by, and " + deeds.on(r.day.Number) + "."
	}
	return guide + " " + deeds.on(r.day.Number) + " (" + r.score(roll) + ")."
}

func (r *report) tracking() string {
	switch roll := r.day.Roll(rules.Label{Kind: rules.TrackRoll}); {
	case roll == nil:
		return ""
	case roll.Success:
		return fmt.Sprintf("%s held the trail of %s (%s).", r.a.c.NameOf(roll.By), r.day.Quarry, r.score(roll))
	default:
		return fmt.Sprintf("%s lost the trail of %s (%s).", r.a.c.NameOf(roll.By), r.day.Quarry, r.score(roll))
	}
}

func (r *report) progress() string {
	covered := r.covered()
	if r.camp.Forced > 0 {
		covered += ", in " + phrase.Count(rules.FullDay+r.camp.Forced, "hour")
	}
	if r.day.Ground.Trek != nil {
		return r.trek(covered)
	}
	return phrase.Join(" ", covered+".", phrase.Position(r.camp.To, r.day.Ground.Length), r.surroundings())
}

func (r *report) covered() string {
	switch camp, rested := r.camp, r.day.Orders.Pace == rules.Rest; {
	case rested && camp.InTown:
		return "The party rested in town"
	case rested:
		return "The party stayed in camp"
	case !camp.Lost && r.day.Ground.Trek != nil:
		return r.trekCovered()
	case camp.Drifted:
		return phrase.Title(r.a.distance(camp.To-camp.From)) + " today, after drifting off course"
	case !camp.Lost:
		return phrase.Title(r.a.distance(camp.To-camp.From)) + " today"
	case camp.Guide == 0:
		return "Held up all day"
	case camp.InTown:
		return "Lost, and back in town by dark"
	}
	return scenery.noProgress.on(r.day.Number)
}

func (r *report) surroundings() string {
	switch ground := &r.day.Ground; {
	case r.camp.Arrived || r.camp.InTown:
	case ground.Next != ground.Camp && ground.Trek == nil:
		return phrase.Title(placeName(ground.Next)) + " ahead."
	case ground.Camp != ground.Start && ground.Trek == nil:
		return "Now in " + placeName(ground.Camp) + "."
	case r.day.Orders.Pace != rules.Rest && !r.hasScene():
		return "Camp " + scenery.terrain[ground.Camp].camp.on(r.day.Number) + "."
	}
	return ""
}

func (r *report) obstacles() string {
	if len(r.camp.Obstacles) == 0 {
		return ""
	}
	var kinds, mishaps phrase.List
	for _, stop := range r.camp.Obstacles {
		kinds.Add("a " + stop.Kind.String())
	}
	for _, o := range r.camp.Outcomes {
		if name := r.a.c.NameOf(o.Who); o.Fell > 0 && o.Down {
			mishaps.Add(fmt.Sprintf("%s fell, for %d damage, and dropped to 0 hit points.", name, o.Fell))
		} else if o.Fell > 0 {
			mishaps.Add(fmt.Sprintf("%s fell, for %d damage.", name, o.Fell))
		}
	}
	mishaps.Add(r.did("failed the swim", func(o *rules.Outcome) bool { return o.FailedSwim }))
	return "The way took " + phrase.And(kinds) + ". " + cmp.Or(mishaps.Paragraph(), "Everyone made it.")
}

func (r *report) pursuit() string {
	var told phrase.List
	for _, p := range r.a.knownPursuers(r.day.Pursuers) {
		if p.CaughtUp() {
			told.Add(p.Name + ": caught up, and will be met at the next march.")
		} else {
			told.Add(p.Name + ": " + r.a.distance(p.Gap) + " behind.")
		}
	}
	return told.Paragraph()
}
