package scene_test

import (
	"testing"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

func TestEachTerrainHasASightThatLeadsToASceneThatExists(t *testing.T) {
	for _, terrain := range rules.Values[rules.Terrain]() {
		leading := 0
		for _, entry := range bestiary.Builtin(terrain).Entries {
			if entry.Scene == "" {
				continue
			}
			leading++
			if entry.Monsters || scene.Named(scene.Builtin(), entry.Scene) == nil {
				t.Errorf("%q is monsters, or there is no scene called %s", entry.Text, entry.Scene)
			}
		}
		if leading == 0 {
			t.Errorf("no sight of %s leads to a scene", terrain)
		}
	}
}
