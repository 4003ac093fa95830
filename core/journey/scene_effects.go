package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

// The limits on what scenes can leave behind them. Past the last two, the oldest is dropped.
const (
	// maxSceneExhaustion is the highest level to which a scene takes anyone.
	maxSceneExhaustion = 4
	MaxRemembered      = 1000
	MaxFollowUps       = 100
)

// FollowUp is a scene that an earlier one has made due.
type FollowUp struct {
	Scene string `json:"scene"`
	// Day is the first whose ballot may hold it.
	Day int `json:"day"`
	// Featured is who was featured in the scene that led to it.
	Featured rules.ID `json:"featured,omitzero"`
	// FromGM is set if the GM called for the scene that began it.
	FromGM bool `json:"from_gm,omitzero"`
	// Site is set if it is no follow-up, but the scene of a site that the party has entered.
	Site *Place `json:"site,omitzero"`
}

// Effects are those of an outcome, without its text, and with each amount as the plain number that was rolled.
type Effects struct{ scene.Outcome }

func rollEffects(roller *rules.Roller, outcome *scene.Outcome) Effects {
	e := Effects{*outcome}
	e.Text = ""
	for i, amount := range []*scene.Amount{&e.Hours, &e.Food, &e.Water, &e.HP, &e.Exhaustion} {
		if amount.Dice.Count() == 0 {
			continue
		}
		label := rules.Label{Kind: rules.SceneAmountRolls[i]}
		if slices.ContainsFunc(roller.Rolls, func(r rules.Roll) bool { return r.Label == label }) {
			label.Nth = 2
		}
		*amount = scene.Fixed(amount.Signed(roller.Sum(label, amount.Dice)))
	}
	return e
}

// dailyNeed is the food and the water that the characters in play need in a day.
func (w *World) dailyNeed(ruleset *rules.Ruleset) (food, water rules.Amount) {
	size := rules.Amount(w.Party.Size())
	if ruleset.SharedStores {
		water = size * ruleset.DailyWater
	}
	return size * rules.One, water
}

// StoresLastUnder reports whether the food or the water would run out within some days.
func (w *World) StoresLastUnder(days rules.Amount, ruleset *rules.Ruleset) bool {
	food, water := w.dailyNeed(ruleset)
	return w.Party.Food < days*food || w.Party.Water < days*water
}

// CanPay reports whether the stores hold a choice's own cost.
func (w *World) CanPay(ruleset *rules.Ruleset, choice *scene.Choice) bool {
	food, water := w.dailyNeed(ruleset)
	return w.Party.Food >= food*rules.Amount(choice.Own.Food.MostLost()) &&
		w.Party.Water >= water*rules.Amount(choice.Own.Water.MostLost())
}

// ApplyScene makes the changes that the day's scene brought about.
func (r *Record) ApplyScene(w *World) { r.applyPlayed(r.Day.Scene, w) }

func (r *Record) applyPlayed(played *PlayedScene, w *World) {
	if !played.ChangedWorld() {
		return
	}
	for c := range w.Party.InPlay {
		c.Inspired = c.Inspired && !slices.Contains(played.Spent, c.ID)
	}
	for i := range played.Effects {
		e := &played.Effects[i]
		e.supply(w, r.Day.Ruleset)
		e.affect(&w.Party, played.Featured)
		e.remember(w, r.Day.Number, r.Scene)
	}
	if text := played.Encounter(); text != "" && (r.Waiting == nil || r.Waiting.Text != text) {
		w.NextEncounter = sceneEncounter(text) // the march met the GM's encounter, so this waits for the next
	}
}

func sceneEncounter(text string) *rules.Encounter {
	_, senses, _ := bestiary.Identify(text)
	return &rules.Encounter{Text: text, Monsters: true, Senses: senses}
}

func (e *Effects) supply(w *World, ruleset *rules.Ruleset) {
	party := &w.Party
	food, water := w.dailyNeed(ruleset)
	party.Food = min(max(0, party.Food+food*rules.Amount(e.Food.Number())), MaxStores)
	party.Water = min(max(0, party.Water+water*rules.Amount(e.Water.Number())), MaxStores)
	party.HoursGained = min(max(party.HoursGained+e.Hours.Number(), -rules.MaxHoursGained), rules.MaxHoursGained)
	if e.Bonus != nil {
		_ = (&AddBonus{Bonus: *e.Bonus}).Apply(w) // at the limit of bonuses, this one is dropped
	}
}

// affect takes nobody below 1 hit point, or above [maxSceneExhaustion].
func (e *Effects) affect(party *rules.Party, featured rules.ID) {
	for c := range party.InPlay {
		if c.ID != featured && !e.Everyone {
			continue
		}
		floor := min(1, c.HP)
		c.Exhaust(min(e.Exhaustion.Number(), max(0, maxSceneExhaustion-c.Exhaustion)))
		c.HP = min(max(c.HP+e.HP.Number(), floor), c.MaxHP())
		c.Inspired = c.Inspired || e.Inspiration
	}
}

func (e *Effects) remember(w *World, today int, from *SceneChoice) {
	named := slices.Concat(e.Remember, e.Forget)
	kept := slices.DeleteFunc(slices.Clone(w.Remembered),
		func(name string) bool { return slices.Contains(named, name) })
	w.Remembered = latest(append(kept, e.Remember...), MaxRemembered)
	if then := e.Then; then.Scene != "" {
		w.addFollowUp(FollowUp{Scene: then.Scene, Day: today + then.Days, Featured: from.Featured, FromGM: from.FromGM})
	}
}

func (w *World) addFollowUp(due FollowUp) {
	w.dropFollowUp(due.Scene)
	w.FollowUps = latest(append(w.FollowUps, due), MaxFollowUps)
}

func (w *World) dropFollowUp(name string) {
	w.FollowUps = slices.DeleteFunc(slices.Clone(w.FollowUps), func(f FollowUp) bool { return f.Scene == name })
}
