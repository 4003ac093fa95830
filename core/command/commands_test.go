package command_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/command"
)

func TestEveryCommandsExampleWorks(t *testing.T) {
	before := map[string][]string{
		"gm resume": {"/gm pause"}, "gm start": {"/gm move +392", "/gm route Next: 2 road"},
		"gm raise":      {"/gm set Kael dead"},
		"gm initiative": {"/gm encounter Wolves", "/gm next"},
		"gm resolve":    {"/gm encounter Wolves", "/gm next"}, "gm post": {"/gm config review=on", "/gm day"},
		"go": {"/gm explore"}, "gm way": {"/gm explore"}, "gm key": {"/gm explore"}, "gm rumour": {"/gm explore"},
		"gm reveal": {"/gm explore"},
		"gm remove": {"/gm add @ann"},
		"gm claim":  {"/gm add @eve", "/forget", "/forget"}, "join": {"/gm npc Kael off"},
	}
	for _, c := range command.All() {
		t.Run(c.Name, func(t *testing.T) {
			if c.Access == command.Founding {
				playtest.New(t, "/"+c.Example)
				return
			}
			g := playtest.OnTheRoad(t, append([]string{"/gm day"}, before[c.Name]...)...)
			who := "ann"
			if strings.HasPrefix(c.Name, "gm") {
				who = "gm"
			}
			g.Say(who + ": /" + c.Example)
			if len(g.Seen) == 0 {
				t.Error("it got no answer")
			}
		})
	}
}
