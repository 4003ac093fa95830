package campaign_test

import (
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestAButtonMadeStaleBySomeoneForgottenIsRefusedInAWholeSentence(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm add @bob", "gm@dm: /gm", "bob: /gm supplies food=9", "/forget", "/forget")
	g.Refuses("gm@dm: [Play the day]", "Someone acted first")
}
