package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// credits thanks the owners of those features that acted and are wanted.
func (r *report) credits(wanted func(*rules.FeatureInfo) bool) string {
	var told phrase.List
	for _, credit := range r.camp.Credits {
		if !wanted(credit.Feature.Info()) {
			continue
		}
		served := r.those(func(o *rules.Outcome) bool { return slices.Contains(credit.Served, o.Who) })
		told.Add(r.thank(credit.Who, credit.Feature, served))
	}
	return told.Paragraph()
}

func (r *report) thank(owner rules.ID, feature rules.Feature, served string) string {
	return strings.NewReplacer("{owner}", r.a.c.NameOf(owner), "{served}", served).Replace(feature.Info().Credit)
}

// closeCall tells of the first of the day's checks that a feature saved from failing.
func (r *report) closeCall() string {
	for i := range r.day.Rolls {
		roll := &r.day.Rolls[i]
		for feature := range roll.SavedBy().All {
			if r.a.gm || !IsSecretRoll(r.day, roll.Label) {
				return r.thank(cmp.Or(roll.By, roll.Who), feature, "")
			}
		}
	}
	return ""
}
