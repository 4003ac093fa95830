package view

import (
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// portionText says what those who had one portion of food, or of water, did. For a feature's, it is whole sentences.
type portionText struct {
	portion rules.Portion
	did     string
}

func food(o *rules.Outcome) rules.Portion { return o.Food }

func water(o *rules.Outcome) rules.Portion { return o.Water }

// portions says who had what. The last group to be named, if it is large and nobody else is left, is "the rest".
func (r *report) portions(of func(*rules.Outcome) rules.Portion, texts ...portionText) string {
	var told phrase.List
	var named rules.Set[rules.Portion]
	for _, text := range texts {
		had := func(o *rules.Outcome) bool { return of(o) == text.portion && !o.Died() }
		these, others := 0, 0
		for i := range r.camp.Outcomes {
			if o := &r.camp.Outcomes[i]; had(o) {
				these++
			} else if !o.Died() && !named.Has(of(o)) {
				others++
			}
		}
		named = named.With(text.portion)
		switch {
		case text.portion == rules.FromFeature:
			told.Add(text.did)
		case len(told) > 0 && these > 2 && others == 0:
			told.Add("The rest " + text.did + ".")
		case these > 0:
			told.Add(r.did(text.did, had))
		}
	}
	return told.Paragraph()
}

func (r *report) meals() string {
	camp, ruleset := r.camp, r.day.Ruleset
	provided, hungry := portionText{rules.Provided, "had food provided"}, portionText{rules.NoPortion, "went hungry"}
	if camp.InTown {
		provided.did = "ate and slept under a roof"
	}
	features := portionText{rules.FromFeature, r.credits((*rules.FeatureInfo).Provides)}
	if !ruleset.SharedStores {
		ration := portionText{rules.FullPortion, "ate a ration (none left)"}
		if camp.Food > 0 {
			ration.did = "ate a ration (" + phrase.Number(camp.Food.Float()) + " left)"
		}
		if r.hasScene() && r.those(wentShort) == "" && features.did == "" {
			return "Everyone ate, which leaves " + phrase.Food(ruleset, camp.Food) + "."
		}
		return r.portions(food, portionText{rules.Foraged, "foraged"}, features, provided, ration, hungry)
	}
	gathered := "gathered " + phrase.Stores(ruleset, camp.FoundFood, camp.FoundWater)
	switch {
	case camp.Laden && camp.FoundFood+camp.FoundWater == 0:
		gathered = "found more than the party can carry"
	case camp.FoundWater == 0:
		gathered = "gathered " + phrase.Food(ruleset, camp.FoundFood)
	}
	halfWater, noWater := portionText{rules.HalfPortion, "had half their water"},
		portionText{rules.NoPortion, "had no water"}
	worthTelling := camp.FoundFood+camp.FoundWater > 0 || !r.hasScene()
	return phrase.Join(" ",
		r.did(gathered, func(o *rules.Outcome) bool { return o.Gathered && worthTelling }),
		r.portions(food, features, provided, portionText{rules.HalfPortion, "ate half a ration"}, hungry),
		r.portions(water, halfWater, noWater),
		"Stores: "+phrase.Stores(ruleset, camp.Food, camp.Water)+".")
}

func wentShort(o *rules.Outcome) bool { return o.Food < rules.FullPortion }
