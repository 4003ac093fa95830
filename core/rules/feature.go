package rules

// Feature is a spell, a trait or an item that changes a day of travel.
type Feature uint8

// FeatureInfo is a feature's effects. Most are zero for any one feature.
type FeatureInfo struct {
	Name string
	// Summary says what it does, to follow its name.
	Summary string
	// Spell features act only if the table allows magic.
	Spell bool

	// Feeds and Waters are how many get a full share from it, unless the camp is in Barren terrain.
	Feeds, Waters int
	Barren        Set[Terrain]
	// Gallons go round with the stores, are drunk first, and are not kept.
	Gallons Amount
	// Sustains spares its owner any need of food or water.
	Sustains bool
	// Warns keeps anyone from being surprised at night, and Shelters has the night's monsters pass by.
	Warns, Shelters bool
	// Passive is added to passive Perception.
	Passive int
	// LeastFace is what a lower d20 counts as, on a skill with proficiency or expertise.
	LeastFace int
	// RerollsOnes has a 1 on a d20 thrown again, once.
	RerollsOnes bool
	// ExtraSleep is the further levels of exhaustion that a long rest removes.
	ExtraSleep int
	// Guides adds a d4 to a scene's check, and Inspires gives inspiration after each long rest.
	Guides, Inspires bool

	// Credit is how a report thanks it. In it {owner} and {served} stand for names.
	Credit string
}

// features has a row for each feature. Those that feed act in this order.
var features = []FeatureInfo{
	{Name: "goodberry", Spell: true, Feeds: 10, Summary: "feeds 10", Credit: "{owner}'s berries fed {served}."},
	{Name: "create-water", Spell: true, Gallons: 10 * One, Summary: "gives 10 gallons for the day",
		Credit: "{owner} conjured fresh water."},
	{Name: "create-food", Spell: true, Feeds: 15, Waters: 15, Summary: "feeds and waters 15",
		Credit: "{owner} conjured a meal for {served}."},
	{Name: "wanderer", Feeds: 6, Waters: 6, Barren: SetOf(Desert, Arctic, Snow, Underground),
		Summary: "feeds and waters 6, except in desert, arctic, snow or underground",
		Credit:  "{owner} lived off the land, and provided for {served}."},
	{Name: "sustained", Sustains: true, Summary: "needs no food or water", Credit: "{owner} needed no meal."},
	{Name: "alarm", Spell: true, Warns: true, Summary: "keeps anyone from being surprised at night",
		Credit: "{owner}'s alarm woke the camp in time."},
	{Name: "tiny-hut", Spell: true, Warns: true, Shelters: true, Summary: "has monsters at night pass by",
		Credit: "They passed by {owner}'s hut."},
	{Name: "observant", Passive: 5, Summary: "adds 5 to passive Perception"},
	{Name: "reliable", LeastFace: 10, Summary: "counts a d20 under 10 as 10, on a skill with proficiency",
		Credit: "Long practice saved {owner} from a slip."},
	{Name: "luck", RerollsOnes: true, Summary: "throws a 1 on a d20 again, once",
		Credit: "{owner}'s luck turned a disaster around."},
	{Name: "tireless", ExtraSleep: 1, Summary: "sleeps off two levels of exhaustion",
		Credit: "{owner}, who is tireless, slept off two levels."},
	{Name: "guidance", Spell: true, Guides: true, Summary: "adds 1d4 to a scene's check"},
	{Name: "resourceful", Inspires: true, Summary: "has inspiration after each long rest"},
}

// Info returns the feature's row. Callers must not change it.
func (f Feature) Info() *FeatureInfo { return &features[f] }

func (f Feature) String() string {
	if int(f) >= len(features) {
		return ""
	}
	return features[f].Name
}

// Provides reports whether the feature bears on food or water.
func (f *FeatureInfo) Provides() bool { return f.Feeds+f.Waters > 0 || f.Gallons > 0 || f.Sustains }

// featuresThat returns the features whose rows pass a test.
func featuresThat(test func(*FeatureInfo) bool) (set Set[Feature]) {
	for i := range features {
		if test(&features[i]) {
			set = set.With(Feature(i))
		}
	}
	return set
}

var (
	spells       = featuresThat(func(f *FeatureInfo) bool { return f.Spell })
	provisions   = featuresThat(func(f *FeatureInfo) bool { return f.Feeds+f.Waters > 0 })
	springs      = featuresThat(func(f *FeatureInfo) bool { return f.Gallons > 0 })
	sustenance   = featuresThat(func(f *FeatureInfo) bool { return f.Sustains })
	warnings     = featuresThat(func(f *FeatureInfo) bool { return f.Warns })
	shelters     = featuresThat(func(f *FeatureInfo) bool { return f.Shelters })
	leastFaces   = featuresThat(func(f *FeatureInfo) bool { return f.LeastFace > 0 })
	guiders      = featuresThat(func(f *FeatureInfo) bool { return f.Guides })
	inspirers    = featuresThat(func(f *FeatureInfo) bool { return f.Inspires })
	oneRerollers = featuresThat(func(f *FeatureInfo) bool { return f.RerollsOnes })
)

// acting returns those of a character's features that act under the ruleset.
func (r *Ruleset) acting(c *Character) Set[Feature] {
	if r.Magic {
		return c.Features
	}
	return c.Features &^ spells
}

// Credit records that a feature did something in a day.
type Credit struct {
	Who     ID      `json:"who"`
	Feature Feature `json:"feature"`
	// Served are those whom it fed or watered.
	Served []ID `json:"served,omitempty"`
}

// firstWith returns the first traveller for whom one of some features acts, and that feature.
func (d *TravelDay) firstWith(wanted Set[Feature]) (Credit, bool) {
	for w := range d.alive {
		for feature := range (d.Ruleset.acting(w.Character) & wanted).All {
			return Credit{Who: w.ID, Feature: feature}, true
		}
	}
	return Credit{}, false
}

// serveFromFeatures gives full shares to those who still need them, in the order of joining.
func (d *TravelDay) serveFromFeatures(camp *Camp, leg *Leg) {
	var owned Set[Feature]
	for w := range d.alive {
		acting := d.Ruleset.acting(w.Character)
		owned |= acting
		for feature := range (acting & sustenance).All {
			if unfed(w.outcome) {
				camp.Credits = append(camp.Credits, Credit{Who: w.ID, Feature: feature})
			}
			d.provide(w, true, true)
		}
	}
	for feature := range (owned & provisions).All {
		for owner := range d.alive {
			if d.Ruleset.acting(owner.Character).Has(feature) && !feature.Info().Barren.Has(leg.Terrain) {
				d.serveFrom(Credit{Who: owner.ID, Feature: feature}, camp)
			}
		}
	}
}

func (d *TravelDay) serveFrom(credit Credit, camp *Camp) {
	meals, drinks := credit.Feature.Info().Feeds, credit.Feature.Info().Waters
	for w := range d.alive {
		fed, watered := d.provide(w, meals > 0, drinks > 0)
		if fed {
			meals--
		}
		if watered {
			drinks--
		}
		if fed || watered {
			credit.Served = append(credit.Served, w.ID)
		}
	}
	if len(credit.Served) > 0 {
		camp.Credits = append(camp.Credits, credit)
	}
}

// provide offers a traveller a feature's food and water, and reports which they needed.
func (d *TravelDay) provide(w traveller, food, water bool) (fed, watered bool) {
	fed, watered = food && unfed(w.outcome), water && thirsty(w.outcome) && d.Ruleset.SharedStores
	if fed {
		w.outcome.Food = FromFeature
	}
	if watered {
		w.outcome.Water = FromFeature
	}
	return fed, watered
}

// conjureWater returns the gallons that features make for those who are still thirsty.
func (d *TravelDay) conjureWater(camp *Camp, queue []traveller, need Amount) (gallons Amount) {
	for w := range d.alive {
		for feature := range (d.Ruleset.acting(w.Character) & springs).All {
			if gallons < Amount(len(queue))*need {
				camp.Credits = append(camp.Credits, Credit{Who: w.ID, Feature: feature})
			}
			gallons += feature.Info().Gallons
		}
	}
	return gallons
}

// FeaturesFeed reports whether a party's features are sure to feed a character, wherever it camps.
func (r *Ruleset) FeaturesFeed(party *Party, c *Character) bool {
	meals := 0
	for owner := range party.InPlay {
		for feature := range (r.acting(owner) & provisions).All {
			if info := feature.Info(); info.Barren == 0 {
				meals += info.Feeds
			}
		}
	}
	return meals >= party.Size() || r.acting(c)&sustenance != 0
}
