package campaign

import "github.com/daymarch/daymarch/core/journey"

// hasSecretEdits reports whether a GM has changed something in private while the camp was in review.
func (t *Turn) hasSecretEdits() bool { return t.game.Today != nil && t.game.Today.HasSecretEdits() }

// gmWorld returns the world with the changes that the table is yet to see.
func (t *Turn) gmWorld() (journey.World, error) {
	if !t.hasSecretEdits() {
		return t.game.World, nil
	}
	start, err := t.campStart(t.game.Today)
	if err != nil {
		return t.game.World, err
	}
	w, _ := t.game.Today.BeforeCamp(start)
	return w, nil
}

// useGMWorld has the rest of the turn see the changes that the table is yet to see.
func (t *Turn) useGMWorld() (err error) {
	t.game.World, err = t.gmWorld()
	return err
}

// useKnownWorld has the rest of the turn see, and openly change, the world that the table knows.
func (t *Turn) useKnownWorld() error {
	t.hidden = false
	if !t.hasSecretEdits() {
		return nil
	}
	start, err := t.campStart(t.game.Today)
	if err == nil {
		t.game.World = t.game.Today.KnownWorld(start)
	}
	return err
}
