package files

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/bestiary"
)

func TestAMarkedEntryIsASightAndLosesItsMark(t *testing.T) {
	for marked, want := range map[string]bestiary.Entry{
		"A cache of supplies (sight)":           {Text: "A cache of supplies"},
		"( Sight ) Wolf tracks":                 {Text: "Wolf tracks"},
		"An inn (SCENE = Empty  Inn) at dusk":   {Text: "An inn at dusk", Scene: "empty-inn"},
		"A well (sight) (scene=well)":           {Text: "A well", Scene: "well"},
		"A well (scene=)":                       {Text: "A well"},
		"A well (scene=@everyone!)":             {Text: "A well"},
		"A well (scene=well) ### It is deep":    {Text: "A well", Scene: "well"},
		"(sight)":                               {Text: "No encounter"},
		"Something (out of sight) in the reeds": {Text: "Something (out of sight) in the reeds", Monsters: true},
	} {
		want.Low, want.High = 2, 2
		for _, file := range []string{"1 Ogres\n2 ROW\n3 Orcs", "d3,Entry\n1,Ogres\n2,ROW\n3,Orcs", "Ogres\nROW\nOrcs"} {
			file = strings.Replace(file, "ROW", marked, 1)
			if table, _, err := readOneTable([]byte(file), ""); err != nil || table.At(2) != want {
				t.Errorf("%q gives %+v, %v", file, table.At(2), err)
			}
		}
	}
}

func TestAMarkWithNoSceneNameGetsANote(t *testing.T) {
	_, notes, err := readOneTable([]byte("1 Ogres\n2 A well (scene=?)"), "")
	if err != nil || !strings.Contains(strings.Join(notes, " "), "plain sight") {
		t.Errorf("got %q, %v", notes, err)
	}
}
