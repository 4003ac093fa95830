package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/scene"
)

//revive:disable:exported The methods are those of Question.

// SceneQuestion asks what the party does about the ballot's scene.
type SceneQuestion struct{}

func (SceneQuestion) Name() string { return "scene" }

// decide gives a tie to the later choice, and silence to the last.
func (q SceneQuestion) decide(t *Turn, today *journey.Record) error {
	g, open := t.game, t.game.OpenScene()
	if open == nil {
		return nil
	}
	var winner *scene.Choice
	most, tied := 0, false
	for i, choice := range open.Scene.Choices {
		if votes := len(t.ballot().VotersFor(q, choice.Label)); votes >= most {
			winner, most, tied = &open.Scene.Choices[i], votes, votes == most
		}
	}
	featured, last := g.World.Party.Member(open.Featured), open.Scene.Choices[len(open.Scene.Choices)-1]
	chosen := &journey.SceneChoice{Name: open.Scene.Name, Cast: open.Cast, Silent: most == 0, FromGM: open.FromGM}
	switch {
	case open.Scene.Asked:
		chosen.Question = open.Scene.Text
		if !tied {
			chosen.Choice = *winner
		}
	case featured == nil || !featured.InPlay() || !g.World.CanPay(g.Ruleset, winner):
		chosen.Choice = last
		if winner.Label != last.Label {
			chosen.Missed = winner.Label
		}
	default:
		chosen.Choice = *winner
	}
	if open.Site != nil && chosen.Choice.Label != last.Label {
		chosen.Ends = &open.Site.At
	}
	today.Scene, g.Scenes.Open = chosen, nil
	if !open.Scene.Asked {
		g.Scenes.markFeatured(open.Featured)
	}
	return nil
}

// SceneChoices lists the open scene's choices that are on offer: those that the stores can pay for, and the last.
func (g *Game) SceneChoices() []*scene.Choice {
	if open := g.OpenScene(); open != nil {
		return g.offered(&open.Scene)
	}
	return nil
}

func (g *Game) offered(s *scene.Scene) (choices []*scene.Choice) {
	for i := range s.Choices {
		if i == len(s.Choices)-1 || g.World.CanPay(g.Ruleset, &s.Choices[i]) {
			choices = append(choices, &s.Choices[i])
		}
	}
	return choices
}

func (v Vote) onScene() bool { return v.Question == SceneQuestion{}.Name() }

func (g *Game) dropSceneVotes() { g.Votes = slices.DeleteFunc(g.Votes, Vote.onScene) }
