package places

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/daymarch/daymarch/core/rules"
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
	for _, terrain := range rules.Values[rules.Terrain]() {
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
