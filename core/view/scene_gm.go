package view

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/scene"
)

// namesShown is how many names of scenes one message lists.
const namesShown = 150

// Scene shows a GM, in private, the coming scene with every outcome.
func Scene(r *Renderer) {
	p, open, guard := r.privately(), r.game.Scenes.Open, r.c.Guard(action.StateGuard)
	switch {
	case open == nil:
		p.line("No scene is on the ballot.")
	case r.game.OpenScene() == nil:
		p.heading(open.Scene.Name).add(" waits for the next ballot that has room for it.")
	default:
		p.heading(open.Scene.Name).add(" is on the ballot.")
	}
	var buttons []action.Button
	if r.game.Phase() == campaign.Voting {
		buttons = append(buttons, action.AnotherScene.Button("Another"))
	}
	if open != nil {
		r.gm.everyOutcome(p, open)
		buttons = append(buttons, action.NoScene.Button("None today"))
	}
	for _, due := range r.gm.world.FollowUps {
		p.linef("Due from day %d: %s.", due.Day, due.Scene)
	}
	if remembered := r.gm.world.Remembered; len(remembered) > 0 {
		p.linef("Remembered: %s.", someNames(remembered))
	}
	p.row(guard.Over(buttons...)...)
}

func (a audience) everyOutcome(p *page, open *campaign.OpenScene) {
	p.line(SceneText(a.c, open))
	for i := range open.Scene.Choices {
		choice, roller := &open.Scene.Choices[i], open.Featured
		p.gap().heading(choice.Label)
		if check := choice.Check; check != nil {
			p.addf(": %s, DC %d.", a.checkOdds(check, open.Featured), check.DC)
			if rollers, _ := a.world.SceneChecks(a.ruleset, check, open.Featured); len(rollers) == 1 {
				roller = rollers[0]
			}
		}
		for j, o := range choice.Outcomes() {
			effects := phrase.Join(", ", a.stakes(o, open.Featured), hiddenEffects(o))
			if told := phrase.Bracketed(fill(a.c, o.Text, open.Cast, roller), effects); told != "" {
				p.line([]string{"", "Win: ", "Fail: "}[j] + strings.TrimSpace(told))
			}
		}
	}
	p.gap()
}

func hiddenEffects(o *scene.Outcome) string {
	var effects phrase.List
	effects.AddIf(len(o.Remember) > 0, "remember "+phrase.And(o.Remember))
	effects.AddIf(len(o.Forget) > 0, "forget "+phrase.And(o.Forget))
	effects.AddIf(o.Then.Scene != "", "then "+o.Then.Scene+" in "+phrase.Count(o.Then.Days, "day"))
	effects.AddIf(o.Encounter != "", "an encounter with "+o.Encounter)
	effects.AddIf(o.Hold, "the clock waits for you")
	return effects.Commas()
}

func someNames(all []string) string {
	if len(all) > namesShown {
		return phrase.List(all[:namesShown]).Commas() + " and " + phrase.Thousands(len(all)-namesShown) + " more"
	}
	return phrase.And(all)
}

// Scenes lists the GM's own scenes.
func Scenes(own []scene.Scene) Answer {
	return func(r *Renderer) {
		p := r.privately()
		if len(own) == 0 {
			p.line("You have no scenes of your own.")
		} else {
			p.linef("You have %s: %s.", phrase.Count(len(own), "scene"), someNames(scene.Names(own)))
		}
		p.line("To add some, send me a YAML file now, or paste its lines under the command.")
	}
}

// ScenesRead confirms an upload, and names any follow-up that is not among all the scenes.
func ScenesRead(read, all []scene.Scene) Answer {
	return func(r *Renderer) {
		p := r.privately()
		p.linef("I read %s: %s.", phrase.Count(len(read), "scene"), someNames(scene.Names(read)))
		var missing []string
		for i := range read {
			for _, name := range read[i].FollowUps() {
				if scene.Named(all, name) == nil && !slices.Contains(missing, name) {
					missing = append(missing, name)
				}
			}
		}
		if len(missing) > 0 {
			p.linef("These follow-ups are not written yet, and will wait until they are: %s.", someNames(missing))
		}
	}
}

// SceneRemoved confirms that one of the GM's scenes is gone.
func SceneRemoved(name string) Answer {
	return func(r *Renderer) { r.privately().linef("The scene %s is removed.", name) }
}

// SceneSet confirms that the GM has chosen or withdrawn the scene. In private it shows the scene.
func SceneSet(r *Renderer) {
	switch open := r.game.Scenes.Open; {
	case open == nil:
		r.reply().line("The scene is withdrawn.")
	case r.turn.Origin.Private && !open.Scene.Asked:
		Scene(r)
	case r.game.OpenScene() == nil:
		r.reply().line("That will be on the next ballot.")
	default:
		r.reply().line("That is on the ballot.")
	}
}

// Said confirms that the GM's words will be told.
func Said(r *Renderer) { r.reply().line("That will be in the next report.") }
