package places

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

var terrains = []rules.Terrain{
	rules.Coast, rules.Plains, rules.Forest, rules.Hills, rules.Jungle, rules.Swamp, rules.Mountains, rules.Arctic,
	rules.Snow, rules.Desert,
}

var (
	plainName = regexp.MustCompile(`^[A-Z][A-Za-z' -]{1,20}[a-z']$`)
	// takenWord matches what a vote could be mistaken for.
	takenWord = regexp.MustCompile(`(?i)north|south|east|west|slow|fast|rest|normal|^(home|here)$|^the `)
)

func seeded(seed uint64) *Namer { return NewNamer(rand.New(rand.NewPCG(seed, 0))) }

func checkName(t *testing.T, name string, seen map[string]bool) {
	t.Helper()
	if !plainName.MatchString(name) || takenWord.MatchString(name) || seen[name] {
		t.Errorf("%q is not plain and short, or holds a word of the ballot, or is given twice", name)
	}
	seen[name] = true
}

func TestTheLargestMapHasUniquePlainNamesEvenIfItIsAllOneTerrain(t *testing.T) {
	for _, terrain := range terrains {
		namer, seen := seeded(uint64(terrain)), map[string]bool{}
		for i := range 5000 {
			s := Surroundings{Terrain: terrain, ByRiver: i%7 == 0, BySea: i%11 == 0, ByLake: i%13 == 0, OnRoad: i%3 == 0}
			site, _ := namer.Site(s)
			checkName(t, site.Name, seen)
			if i%5 == 0 {
				checkName(t, namer.Town(s), seen)
			}
		}
	}
}

func TestEveryWrittenNameIsPlainAndWrittenOnce(t *testing.T) {
	seen := map[string]bool{}
	for _, k := range kinds() {
		if len(k.Names) < 6 || len(k.Nouns) == 0 {
			t.Errorf("%s has %d names and %d nouns", k.Scene, len(k.Names), len(k.Nouns))
		}
		for _, name := range k.Names {
			checkName(t, name, seen)
		}
	}
	for _, style := range townStyles() {
		for _, name := range style.Names {
			checkName(t, name, seen)
		}
	}
}

func TestNoPartsOfANameAddUpToAWordOfTheBallot(t *testing.T) {
	parts := slices.Concat(nameWords().Given, nameWords().Surnames)
	for _, k := range kinds() {
		parts = append(parts, k.Nouns...)
	}
	for _, style := range townStyles() {
		for _, stem := range nameWords().Stems {
			for _, ending := range style.Endings {
				parts = append(parts, stem+ending)
			}
		}
	}
	for _, part := range parts {
		if takenWord.MatchString(part) {
			t.Errorf("%q holds a word of the ballot", part)
		}
	}
}

func TestEachKindHasASceneOfItsOwnThatIsNeverDrawn(t *testing.T) {
	used, revealing, returning := map[string]bool{}, 0, 0
	reveals := func(c scene.Choice) bool { return c.Own.Reveal > 0 || c.Success.Reveal > 0 }
	for _, k := range kinds() {
		s := scene.Named(scene.Builtin(), k.Scene)
		if s == nil || !s.NamedOnly || used[k.Scene] {
			t.Fatalf("%s is missing, or can be drawn, or belongs to two kinds", k.Scene)
		}
		used[k.Scene] = true
		if k.Text == "" || strings.Count(k.Rumour, "{name}") != 1 {
			t.Errorf("%s has no text, or its rumour does not name it", k.Scene)
		}
		if slices.ContainsFunc(s.Choices, reveals) {
			revealing++
		}
		for _, name := range s.FollowUps() {
			returning++
			if next := scene.Named(scene.Builtin(), name); !next.NamedOnly || !next.SameWho {
				t.Errorf("%s can be drawn, or features somebody new", name)
			}
		}
	}
	if len(used) < 48 || 3*revealing < len(used) || returning < 10 {
		t.Errorf("of %d kinds, %d reveal land and %d have a follow-up", len(used), revealing, returning)
	}
	t.Log(len(used), revealing, returning)
}

func TestEachTerrainUsesManyKindsBeforeItRepeatsOne(t *testing.T) {
	for _, terrain := range terrains {
		want := 8
		if terrain == rules.Plains || terrain == rules.Forest || terrain == rules.Hills {
			want = 14
		}
		suiting := len(seeded(0).leastUsed(Surroundings{Terrain: terrain}))
		namer, scenes := seeded(1), map[string]bool{}
		for range suiting {
			site, _ := namer.Site(Surroundings{Terrain: terrain})
			scenes[site.Scene] = true
		}
		if suiting < want || len(scenes) < suiting {
			t.Errorf("%s: %d kinds suit, and that many sites had %d", terrain, suiting, len(scenes))
		}
		t.Log(terrain, suiting)
	}
}

func TestAboutOneSiteInSixIsHiddenAndOnlyTheOthersHaveRumours(t *testing.T) {
	const maps, sitesEach = 100, 35
	canHide, hidden := map[string]bool{}, 0
	for _, k := range kinds() {
		canHide[k.Scene] = k.CanHide
	}
	for seed := range uint64(maps) {
		namer := seeded(seed)
		for range sitesEach {
			site, rumour := namer.Site(Surroundings{Terrain: pick(namer.random, terrains)})
			if site.HiddenDC == 0 {
				if !strings.Contains(rumour, site.Name) || !site.Made {
					t.Errorf("%+v has the rumour %q", site, rumour)
				}
				continue
			}
			hidden++
			if rumour != "" || !canHide[site.Scene] || site.HiddenDC < 12 || site.HiddenDC > 17 {
				t.Errorf("%+v is hidden, with the rumour %q", site, rumour)
			}
		}
	}
	if share := float64(hidden) / (maps * sitesEach); share < 0.13 || share > 0.2 {
		t.Errorf("%.2f of the sites are hidden", share)
	}
}

func TestATownIsNamedForWaterOnlyIfItIsBesideIt(t *testing.T) {
	watery := regexp.MustCompile(`(?i)(ford|bridge|haven|harbour|quay|mere)$`)
	for _, terrain := range terrains {
		namer := seeded(2)
		for range 60 {
			if name := namer.Town(Surroundings{Terrain: terrain}); watery.MatchString(name) {
				t.Errorf("%s is in dry %s", name, terrain)
			}
		}
	}
	namer, found := seeded(2), false
	for range 20 {
		found = found || watery.MatchString(namer.Town(Surroundings{Terrain: rules.Plains, ByRiver: true}))
	}
	if !found {
		t.Error("no town on a river is named for it")
	}
}

func TestEachHabitatNamesOnlyFeaturesThatExist(t *testing.T) {
	var features []string
	for _, k := range kinds() {
		features = append(features, k.Habitat.By...)
	}
	for _, style := range townStyles() {
		features = append(features, style.Habitat.By...)
	}
	for _, feature := range features {
		if !slices.Contains([]string{"river", "sea", "lake", "road"}, feature) {
			t.Errorf("nothing is by a %q", feature)
		}
	}
}

func TestTheSameSeedGivesTheSamePlaces(t *testing.T) {
	one, other := seeded(3), seeded(3)
	for i := range 500 {
		s := Surroundings{Terrain: terrains[i%len(terrains)], ByRiver: i%3 == 0}
		a, _ := one.Site(s)
		b, _ := other.Site(s)
		if a != b || one.Town(s) != other.Town(s) {
			t.Fatalf("the namers part at place %d", i)
		}
	}
}
