package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/scene"
)

// MaxSaid is how many of the GM's own lines one report takes.
const MaxSaid = 5

// OwnScenes returns the scenes that the GM has written.
func (t *Turn) OwnScenes() ([]scene.Scene, error) {
	if !t.Campaign.HasScenes {
		return nil, nil
	}
	return t.Parts.Scenes()
}

// AllScenes returns the scenes that can be named: the GM's own, and then the built-in ones.
func (t *Turn) AllScenes() ([]scene.Scene, error) {
	own, err := t.OwnScenes()
	if len(own) == 0 {
		return scene.Builtin(), err
	}
	return slices.Concat(own, scene.Builtin()), err
}

// PutScenes replaces all of the GM's own scenes. One that is on the ballot stays there as it was.
func (t *Turn) PutScenes(scenes []scene.Scene) error {
	if len(scenes) > scene.MaxScenes {
		return refusal.New("A campaign has at most %d scenes of its own. Remove some first.", scene.MaxScenes).
			Try(action.Scenes)
	}
	t.Campaign.HasScenes = len(scenes) > 0
	t.cancelEnding()
	t.Parts.PutScenes(scenes)
	return nil
}

// SetScene puts a scene on the open ballot or, if there is none, on the next.
// A ballot that had no scene is posted anew, so that those who have voted see it.
func (t *Turn) SetScene(s *scene.Scene) {
	t.checkpointCommand(ChangeEntry)
	isNews := t.game.Scenes.Open == nil || s.Asked
	t.openScene(s, true)
	if isNews && t.game.OpenScene() != nil {
		t.repostBallot()
	}
}

// DrawAnotherScene replaces the open ballot's scene with one that suits the ground.
func (t *Turn) DrawAnotherScene() error {
	if t.game.Phase() != Voting {
		return refusal.New("No ballot is open.").Try(action.Status)
	}
	t.checkpointCommand(ChangeEntry)
	was := t.game.Scenes.Open
	found, err := t.openAnyScene(false)
	if err != nil {
		return err
	}
	if !found || was != nil && was.Scene.Name == t.game.Scenes.Open.Scene.Name {
		return refusal.New("No other scene suits this ground.").Try(action.Scenes).AsSecret()
	}
	t.game.Scenes.Open.FromGM = true
	return nil
}

// WithdrawScene takes the scene off the ballot.
func (t *Turn) WithdrawScene() error {
	if t.game.Scenes.Open == nil {
		return refusal.New("No scene is on the ballot.").Try(action.Status)
	}
	t.checkpointCommand(ChangeEntry)
	t.game.withdrawScene()
	return nil
}

// Say puts the GM's own words in the next report.
func (t *Turn) Say(text string) error {
	if len(t.game.Said) >= MaxSaid {
		return refusal.New("A report takes at most %d lines of yours.", MaxSaid).Try(action.Undo)
	}
	t.checkpointCommand(ChangeEntry)
	t.game.Said = append(t.game.Said, text)
	return nil
}
