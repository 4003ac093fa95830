package campaign_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

// If the board waited for the next command instead, a GM's secret one would cause an edit that the players could see.
func TestTheBoardIsEditedWhenTimeAloneChangesTheCount(t *testing.T) {
	for name, lines := range map[string][]string{
		"an absence ends":        {"ann: /away 1", "bob: /away 1", "cat: /vote normal hours=10", "wait 25h"},
		"a standing vote lapses": {"ann: /vote slow always", "gm: /gm day", "wait 8d"},
	} {
		t.Run(name, func(t *testing.T) {
			g := playtest.OnTheRoad(t, append([]string{"/gm pause"}, lines...)...)
			playtest.Equal(t, "the number of edits during the wait", len(g.Public()), 1)
			g.Say("gm@dm: /gm pursuer Orcs gap=6")
			playtest.Equal(t, "what the players saw of a secret", strings.Join(g.Public(), ""), "")
		})
	}
}
