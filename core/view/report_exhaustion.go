package view

import (
	"fmt"
	"slices"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// exhaustion tells who gained or lost a level, with those who suffered from the same causes in one sentence.
func (r *report) exhaustion() string {
	var told phrase.List
	var seen []rules.Set[rules.ExhaustionCause]
	for _, outcome := range r.camp.Outcomes {
		causes := outcome.Causes
		if causes == 0 || slices.Contains(seen, causes) {
			continue
		}
		seen = append(seen, causes)
		cause := phrase.Title(phrase.All(causes))
		worn := r.levels(func(o *rules.Outcome) bool { return o.Causes == causes })
		mended := r.those(func(o *rules.Outcome) bool { return o.Causes == causes && o.Exhaustion == 0 })
		told.AddIf(worn != "", cause+" wore down "+worn+".")
		told.AddIf(mended != "", cause+" tired "+mended+", who slept it off.")
	}
	if r.day.Ruleset.Edition == rules.Edition2024 {
		told.AddIf(r.wornBy(rules.Starvation), "Only a full day's food will let them sleep off the hunger.")
		told.AddIf(r.wornBy(rules.Thirst), "Only a full day's water will let them sleep off the thirst.")
	}
	slept := func(o *rules.Outcome) bool { return o.Causes == 0 && o.SleptOff }
	told.Add(r.did("slept off their exhaustion", func(o *rules.Outcome) bool { return slept(o) && o.Exhaustion == 0 }))
	if better := r.levels(slept); better != "" {
		told.Add("Sleep took a level off " + better + ".")
	}
	told.Add(r.credits(func(f *rules.FeatureInfo) bool { return f.ExtraSleep > 0 }))
	told.AddIf(!r.camp.Rested && r.day.Resting != rules.Haven, "Nobody had a long rest.")
	return told.Paragraph()
}

// wornBy reports whether a cause gave a level to someone who lives.
func (r *report) wornBy(cause rules.ExhaustionCause) bool {
	return slices.ContainsFunc(r.camp.Outcomes, func(o rules.Outcome) bool { return o.Causes.Has(cause) && !o.Died() })
}

// levels names living characters who are exhausted, the worst first: "Mira (exhaustion 3), Kael and Tam (1)".
func (r *report) levels(is func(*rules.Outcome) bool) string {
	var groups phrase.List
	for level := rules.Death - 1; level > 0; level-- {
		switch who := r.those(func(o *rules.Outcome) bool { return o.Exhaustion == level && is(o) }); {
		case who == "":
		case len(groups) == 0:
			groups.Add(fmt.Sprintf("%s (exhaustion %d)", who, level))
		default:
			groups.Add(fmt.Sprintf("%s (%d)", who, level))
		}
	}
	return groups.Commas()
}
