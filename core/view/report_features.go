package view

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// credits says what some features did that day, and whose they were.
func (r *report) credits(wanted func(*rules.FeatureInfo) bool) string {
	var told phrase.List
	for _, credit := range r.camp.Credits {
		if !wanted(credit.Feature.Info()) {
			continue
		}
		served := r.those(func(o *rules.Outcome) bool { return slices.Contains(credit.Served, o.Who) })
		told.Add(r.credit(credit.Who, credit.Feature, served))
	}
	return told.Paragraph()
}

func (r *report) credit(owner rules.ID, feature rules.Feature, served string) string {
	return strings.NewReplacer("{owner}", r.a.c.NameOf(owner), "{served}", served).Replace(feature.Info().Credit)
}

// savedByFeature tells of the first of the day's checks that a feature saved from failing.
func (r *report) savedByFeature() string {
	for i := range r.day.Rolls {
		roll := &r.day.Rolls[i]
		for feature := range roll.SavedBy().All {
			if r.a.gm || !IsSecretRoll(r.day, roll.Label) {
				return r.credit(roll.Roller(), feature, "")
			}
		}
	}
	return ""
}
