package phrase

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// Distance is a length in a ruleset's unit.
func Distance(ruleset *rules.Ruleset, d rules.Distance) string {
	if ruleset.InMiles {
		return Count(d.Float(), "mile")
	}
	return Measure(d.Float(), "hex", "hexes")
}

// Food is an amount of food in a ruleset's unit.
func Food(ruleset *rules.Ruleset, food rules.Amount) string {
	if ruleset.SharedStores {
		return Number(food.Float()) + " lb of food"
	}
	return Count(food.Float(), "ration")
}

// Stores is some food and, if the ruleset counts it, water.
func Stores(ruleset *rules.Ruleset, food, water rules.Amount) string {
	if ruleset.SharedStores {
		return Food(ruleset, food) + " and " + Count(water.Float(), "gallon") + " of water"
	}
	return Food(ruleset, food)
}

// Position is a place on a route, with a bar that is full only at the end: "4 of 30 ▰▱▱▱▱▱▱▱▱".
func Position(at, length rules.Distance) string {
	const cells = 9
	filled := int(cells * at.Float() / length.Float())
	bar := strings.Repeat("▰", filled) + strings.Repeat("▱", cells-filled)
	return Number(at.Float()) + " of " + Number(length.Float()) + " " + bar
}

// Terrains is a length and the kinds of ground in it: "18 hexes of plains and forest".
func Terrains(ruleset *rules.Ruleset, legs rules.Legs) string {
	var terrains []string
	for _, leg := range legs {
		if name := leg.Terrain.String(); !slices.Contains(terrains, name) {
			terrains = append(terrains, name)
		}
	}
	return Distance(ruleset, legs.Length()) + " of " + And(terrains)
}

// Pace is a pace's name, with a capital.
func Pace(pace rules.Pace) string { return Title(pace.String()) }

// Orders are a day's orders as a noun: "Fast pace, 10 hours".
func Orders(o rules.Orders) string {
	if o.Pace == rules.Rest {
		return "Rest day"
	}
	parts := List{Pace(o.Pace) + " pace"}
	parts.AddIf(o.Hours != rules.FullDay, Count(o.Hours, "hour"))
	parts.AddIf(o.Gallop > 0, Count(o.Gallop, "gallop"))
	return parts.Commas()
}

// Phrased is an enumeration whose values have names for use within a sentence.
type Phrased interface {
	rules.Enum
	Phrase() string
}

// All lists the causes or reasons in a set.
func All[E Phrased](set rules.Set[E]) string {
	var phrases []string
	for _, e := range set.List() {
		phrases = append(phrases, e.Phrase())
	}
	return And(phrases)
}

// ForDays says how long something lasts.
func ForDays(days int) string {
	switch days {
	case rules.Always:
		return "until further notice"
	case 1:
		return "through the next camp"
	}
	return "for the next " + Count(days, "camp")
}

// Faces lists what some dice show: "[14, 3]".
func Faces(faces []int) string {
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = strconv.Itoa(face)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// Travel says how a party gets about.
func Travel(t rules.Travel) string {
	parts := List{rules.EnumName(t.By, "on foot", "mounted", "by vehicle")}
	parts.AddIf(t.Ignores != 0, "unhindered by "+And(rules.Names(t.Ignores.List())))
	parts.AddIf(t.Aid, "with an aid that makes navigation needless")
	return parts.Commas()
}

// StandingOrders lists those of a party's orders that mean something under a ruleset.
func StandingOrders(ruleset *rules.Ruleset, orders rules.Set[rules.StandingOrder]) string {
	var parts List
	add := func(order rules.StandingOrder, given, usual string) {
		parts.AddIf(orders.Has(order), given)
		parts.AddIf(!orders.Has(order), usual)
	}
	if ruleset.SharedStores {
		add(rules.HalfFood, "half food", "full food")
		add(rules.HalfWater, "half water", "full water")
	}
	if ruleset.StealthSurprise {
		add(rules.NoSneaking, "no sneaking", "sneak when Slow")
	}
	add(rules.ByNight, "travel by night", "travel by day")
	add(rules.NoTorches, "no torches", "torches lit")
	return parts.Commas()
}

// Bonus says what a bonus gives, and for how long.
func Bonus(b rules.Bonus) string {
	if b.Fed {
		return "full food and water " + ForDays(b.Days)
	}
	return BonusEffect(b) + " rolls " + ForDays(b.Days)
}

// BonusEffect is what a bonus does, and to which kind of roll: "advantage on nav".
func BonusEffect(b rules.Bonus) string {
	effect := Signed(b.Flat)
	switch {
	case b.Mode != rules.Plain:
		effect = b.Mode.String()
	case b.Penalty:
		effect = "-" + b.Dice.String()
	case !b.Dice.IsZero():
		effect = "+" + b.Dice.String()
	}
	return effect + " on " + b.Roll.String()
}

// Senses gives monsters' figures.
func Senses(s rules.Senses) string {
	parts := List{"Perception " + Signed(s.Perception), "Stealth " + Signed(s.Stealth)}
	parts.AddIf(s.Initiative != 0, "initiative "+Signed(s.Initiative))
	parts.AddIf(s.Darkvision, "darkvision")
	return parts.Commas()
}

// Pursuer gives pursuers' place and figures.
func Pursuer(ruleset *rules.Ruleset, p rules.Pursuer) string {
	return fmt.Sprintf("%s: %s behind, at %s pace, Survival %s against DC %d",
		p.Name, Distance(ruleset, p.Gap), Pace(p.Pace), Signed(p.Survival), p.DC)
}

// Quarry names what the party is tracking.
func Quarry(q *rules.Quarry, showDC bool) string {
	text := q.Name
	if showDC {
		text += fmt.Sprintf(" (DC %d)", q.DC)
	}
	if q.Follow {
		text += ", whose trail is the route"
	}
	return text
}

// Stop says where a stop is, and what is there.
func Stop(s rules.Stop) string {
	at := Number(s.At.Float())
	switch s.Kind {
	case rules.Site:
		return fmt.Sprintf("at %s: %s", at, s.Text)
	case rules.Town:
		return fmt.Sprintf("at %s: %s (a town)", at, s.Text)
	case rules.Crossing:
		return fmt.Sprintf("at %s: a swim, Athletics DC %d", at, s.DC)
	default:
		return fmt.Sprintf("at %s: a %s, Athletics DC %d, with a fall of %s", at, s.Kind, s.DC, Feet(s.Feet))
	}
}

// Leg gives a leg's figures, and whatever else about it is not as usual.
func Leg(ruleset *rules.Ruleset, leg rules.Leg) string {
	usual := ruleset.NewLeg(leg.Length, leg.Terrain)
	parts := List{fmt.Sprintf("danger %d, nav DC %d, forage DC %d", leg.Danger, leg.NavDC, leg.ForageDC)}
	if leg.NavDC == rules.NoNav {
		parts[0] = fmt.Sprintf("danger %d, no navigation, forage DC %d", leg.Danger, leg.ForageDC)
	}
	parts.AddIf(leg.Top != rules.Rest, Pace(leg.Top)+" at most")
	parts.AddIf(leg.Going != rules.NormalGoing || leg.Going != usual.Going, leg.Going.String()+" going")
	parts.AddIf(leg.Climate != rules.Mild || leg.Climate != usual.Climate, leg.Climate.String())
	parts.AddIf(leg.Cover != usual.Cover, leg.Cover.String())
	parts.AddIf(leg.Light != rules.Bright || leg.Light != usual.Light, leg.Light.String())
	parts.Add(rules.EnumName(leg.Obscured, "", "lightly obscured", "heavily obscured"))
	parts.AddIf(leg.Water, "water")
	parts.AddIf(leg.Table != "", "table "+leg.Table)
	return Number(leg.Length.Float()) + " " + leg.Terrain.String() + ": " + parts.Commas()
}

// WeatherEffect says in a few words what a weather does under a ruleset, or is empty if it does nothing.
func WeatherEffect(ruleset *rules.Ruleset, w rules.Weather) string {
	var effects List
	revised := ruleset.Edition == rules.Edition2024
	switch w {
	case rules.Rain:
		effects.AddIf(ruleset.SharedStores, "water for everyone")
	case rules.Mist:
		effects.AddIf(!revised, "harder to see and to forage")
		effects.AddIf(revised, "harder to see")
	case rules.Fog:
		effects.Add("nothing can be seen, so the way cannot be found")
	case rules.Snowfall:
		slowdown := ruleset.Slowdown[rules.ExtremeGoing]
		effects.AddIf(slowdown > 2, "very slow going")
		effects.AddIf(slowdown == 2, "slow going")
		effects.AddIf(ruleset.ExposureSave, "a Con save")
	case rules.Chill:
		effects.AddIf(ruleset.ExposureSave, "a Con save against exposure")
	case rules.Heat:
		effects.AddIf(ruleset.ExposureSave && !revised, "a Con save against exposure")
		effects.AddIf(revised, "a Con save for anyone short of water")
		effects.AddIf(ruleset.SharedStores && !revised, "twice the water")
	}
	return strings.Join(effects, ", and ")
}

// Weather names a weather, with its effect.
func Weather(ruleset *rules.Ruleset, w rules.Weather) string {
	return Bracketed(w.String(), WeatherEffect(ruleset, w))
}

// Height is a number of inches, in feet and inches.
func Height(inches int) string { return fmt.Sprintf("%d′%d″", inches/12, inches%12) }
