package command_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/rules"
)

func TestSheetsAreTypedByAnyUsualSpelling(t *testing.T) {
	for clean, variants := range map[string][]string{
		"animal_handling=4 sleight_of_hand=5": {
			`animal-handling=4 "sleight of hand"=+5`, "Animal Handling = +4, Sleight of Hand=5",
			"animalhandling=4,sleightofhand=5",
		},
		"wissave=3 dexsave=2 initiative=7": {"wis_save=3 dexterity save=2 init=7",
			"Wisdom saving throw=+3 “dex save”=2 Initiative=7"},
		"proficient=animal_handling,insight wis=14": {"proficient=animal handling, insight, wis=14",
			"skills=Insight and Animal Handling wis=14", `prof="animal handling insight" wisdom=14`},
		"proficient=nature,strsave,consave": {"saves=str,con proficient=nature",
			"proficient=nature, strength save, con save", "saving throws=Strength, Constitution proficient=nat"},
		"has=create-food,tiny-hut,reliable darkvision": {
			"has=Leomund’s Tiny Hut, create food and water and reliable talent darkvision",
			`has="tiny hut", "Create Food & Water" has+=reliable darkvision`,
			"has=tiny hut reliable create-food, darkvision"},
		"level=3 darkvision": {"ac=15 class=Eldritch Knight level=3 race=wood elf darkvision",
			`armor class=15, background="folk hero", level=3 darkvision`},
	} {
		sheet := func(options string) rules.Sheet {
			g := playtest.OnTheRoad(t, "dan: /join Tam "+options)
			playtest.Equal(t, "the name after "+options, g.State().Characters[3].Name, "Tam")
			return g.Campaign().Game.World.Party.Members[3].Sheet
		}
		for _, options := range variants {
			playtest.Equal(t, options, cmp.Diff(sheet(clean), sheet(options)), "")
		}
	}
}

func TestListsAreAddedToAndTakenFrom(t *testing.T) {
	g := playtest.OnTheRoad(t, "dan: /join Tam saves=str,con has=goodberry,alarm")
	playtest.Equal(t, "no features", playtest.JSON(g.Character("Kael").Has), "[]")
	g.Say("dan: /sheet has+=tiny hut has-=alarm proficient=medicine saves-=str", "gm: /gm set party has+=luck")
	tam := g.Character("Tam")
	playtest.Equal(t, "features", strings.Join(tam.Has, ","), "goodberry,tiny-hut,luck")
	playtest.Equal(t, "saves", playtest.JSON(tam.Saves), `{"cha":0,"con":2,"dex":0,"int":0,"str":0,"wis":0}`)
	playtest.Equal(t, "skills", len(tam.Skills), 18)
	playtest.Equal(t, "medicine", tam.Skills["medicine"], 2)
}

func TestABadSheetOptionIsRefusedWithItsReason(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for line, reason := range map[string]string{
		"gm: /gm set Kael has=alarm,fireball": "no feature called “fireball”", "gm: /gm set Kael has=": "needs a value",
		"gm: /gm set Kael has+=godberry": "Try /gm set Kael has+=goodberry", "gm: /gm set Kael passive=20": "“passive”",
		"gm: /gm set Kael saves=nature": "no ability", "gm: /gm set Kael has=create": "could be",
	} {
		g.Refuses(line, reason)
		g.Shows("Try /")
	}
}

func TestOptionsWithNoUseAreNamedAsNotKept(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for _, line := range []string{"dan: /join ac=15 race=elf Tam", "dan: /sheet ac=15 race=wood elf",
		"gm: /gm set Tam ac=15 race=elf"} {
		g.Say(line)
		g.Shows("Not kept", "ac, race", ".")
	}
}

func TestASheetShowsSkillsFeaturesAndLockedExhaustion(t *testing.T) {
	g := playtest.New(t, "/new Trial rules=2024",
		"ann: /join Tam wis=1 proficient=sleight of hand advantage=animal handling has=alarm",
		"gm: /gm route Way: 500 road forage=30", "gm: /gm supplies food=9 water=0",
		"gm: /gm start", "gm: /gm day 1", "/sheet Tam")
	g.Shows("Sleight of Hand +2", "Advantage on Animal Handling.", "Has alarm.",
		"until they have had a full day's water")
}

func TestImportingASheetKeepsWhatWasTyped(t *testing.T) {
	const druid = `{"name": "Tam", "system": {"abilities": {"str": {"value": 10}, "dex": {"value": 10},
		"con": {"value": 10}, "int": {"value": 10}, "wis": {"value": 10}, "cha": {"value": 10}}},
		"items": [{"type": "class", "name": "Druid", "system": {"levels": 1}}, {"type": "spell", "name": "Goodberry"}]}`
	g := playtest.OnTheRoad(t, "dan: /join Tam has=alarm advantage=stealth")
	g.Say("dan: /sheet < " + playtest.TempFile(t, "tam.json", []byte(druid)))
	g.Shows("Features found in the file: goodberry.", "Has goodberry and alarm.", "Advantage on Stealth.")
}
