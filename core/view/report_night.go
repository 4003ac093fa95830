package view

import (
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// night names the watch, and tells what came to the camp if the audience knows.
func (r *report) night() string {
	if r.camp.Watch == 0 {
		return ""
	}
	watch, met := r.a.c.NameOf(r.camp.Watch), r.a.night(r.day)
	if met == nil && r.hasScene() {
		return ""
	}
	if met == nil {
		return watch + " kept the watch."
	}
	told := phrase.List{"In the night, on " + watch + "'s watch: " + phrase.Sentence(met.Text)}
	told.Add(howFar(met))
	credit := r.credits(func(f *rules.FeatureInfo) bool { return f.Warns })
	if credit == "" && met.Monsters {
		credit = whoSawWhom(met)
	}
	told.Add(credit)
	return told.Paragraph()
}
