package save_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
)

// mapped is a party that has walked a route across a map, with a mapper on its second day.
func mapped(t *testing.T) (*playtest.Group, atlas.Excerpt) {
	g := playtest.Begun(t, "hex", playtest.MapLine(strings.Fields(strings.Repeat("... ", 20))...),
		"/gm house checks=0+0 nav=off",
		"/gm route Way: 0201 to 0220", "/gm start", "/gm day", "bob: /job map", "gm: /gm day")
	whole := wholeMapOf(t, g)
	playtest.Equal(t, "the hexes known", len(whole.Known), 18+2*10)
	return g, whole
}

func wholeMapOf(t *testing.T, g *playtest.Group) atlas.Excerpt {
	turn, err := g.Engine.Inspect(t.Context(), console.Chat)
	if err != nil {
		t.Fatal(err)
	}
	return turn.Campaign.Land().Whole()
}

func TestAMapThatWasStoredWholeIsKnownFromTheJournal(t *testing.T) {
	g, want := mapped(t)
	stored, err := save.Encode(want.Map)
	if err != nil {
		t.Fatal(err)
	}
	record := g.Record()
	c, parts, err := save.DecodeState(record.State, func(names ...string) ([][]byte, error) {
		switch {
		case names[0] == "map":
			return [][]byte{stored}, nil
		case strings.HasPrefix(names[0], "map/"):
			return make([][]byte, len(names)), nil
		}
		return g.Store.Parts(t.Context(), store.PartKeys(record.ID, names...)...)
	})
	if err != nil {
		t.Fatal(err)
	}
	c.Map = atlas.Info{}
	playtest.Equal(t, "the difference", cmp.Diff(want, parts.Atlas().Whole()), "")
}

func TestAnExportThatDoesNotSayWhatIsKnownIsKnownFromItsJournal(t *testing.T) {
	g, want := mapped(t)
	g.Say("gm@dm: /gm export")
	whole := g.Seen[0].File.Data
	older := regexp.MustCompile(`,"known":\[.*?\]`).ReplaceAll(whole, nil)
	playtest.Equal(t, "whether anything was cut", len(older) < len(whole), true)
	back := playtest.New(t, "/gm import < "+playtest.TempFile(t, "export.json", older))
	playtest.Equal(t, "the difference", cmp.Diff(want, wholeMapOf(t, back)), "")
}
