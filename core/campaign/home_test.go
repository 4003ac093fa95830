package campaign_test

import (
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestHomeIsTheLastTownOnTheRouteThatThePartyLeft(t *testing.T) {
	g := playtest.Begun(t, "hex", playtest.MapLine("T", ".", "T", ".", ".", "."), "/gm route Way: 0101 to 0106",
		"/gm start", "/gm move +4", "/gm reveal 0103", "/gm explore", "/gm start back")
	g.At("0105", "0103")
}
