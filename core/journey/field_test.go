package journey_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

// unusualValue returns a value that a new character does not have in a field, and how it is typed.
func unusualValue(field *journey.Field) (typed string, value journey.Value) {
	switch field.Kind {
	case journey.DieKind:
		return "d12", journey.Value{Number: 12}
	case journey.HeightKind:
		return "5'7", journey.Value{Number: 67}
	case journey.DaysKind:
		return "1.5", journey.Value{Number: int(rules.One + rules.Half)}
	case journey.FlagKind:
		return "yes", journey.Value{Yes: true}
	case journey.ChoiceKind:
		return field.Options[1], journey.Value{Names: field.Options[1:2]}
	case journey.ListKind:
		return strings.Join(field.Options[:2], ","), journey.Value{Names: field.Options[:2]}
	default:
		return "2", journey.Value{Number: 2}
	}
}

func TestEachFieldIsTypedShownAndStored(t *testing.T) {
	for _, field := range journey.Fields {
		t.Run(field.Name, func(t *testing.T) {
			// With a day under way the edit is stored too, and is replayed at the camp.
			g := playtest.OnTheRoad(t, "/gm set Mira level=5", "/gm next", "/sheet Mira")
			sheetBefore := g.Text()
			typed, want := unusualValue(field)

			g.Say("/gm set Mira " + field.Name + "=" + typed)
			g.Shows(field.Name + " " + field.Format(want))
			game := g.Campaign().Game
			playtest.Equal(t, "the difference", cmp.Diff(want, field.Get(game.World.Party.Member(2))), "")

			edit := game.Today.Before[0].Change.(*journey.EditSheet).Edits[0]
			playtest.Equal(t, "the stored edit's field", edit.Field.Name, field.Name)
			playtest.Equal(t, "the stored edit's difference", cmp.Diff(want, edit.Value), "")

			g.Say("/sheet Mira")
			if g.Text() == sheetBefore {
				t.Errorf("the sheet does not show the change:\n%s", sheetBefore)
			}
			g.Say("/gm next")
		})
	}
}
