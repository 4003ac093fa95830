// Package places names the towns of a made map, and chooses and names its sites.
package places

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

const (
	// maxName is in letters, and leaves room on a button for the days to the place.
	maxName = 22
	// One site in hiddenOneIn is hidden, at a DC from minHiddenDC to maxHiddenDC.
	hiddenOneIn = 6
	minHiddenDC = 12
	maxHiddenDC = 17
	// shortTries is how many short names are tried before a longer pattern is used.
	shortTries = 12
)

// Surroundings is the land that a place stands on, and what is beside it.
type Surroundings struct {
	// Terrain is one that a made map has, so neither a road nor underground.
	Terrain                        rules.Terrain
	ByRiver, BySea, ByLake, OnRoad bool
}

// Namer makes the places of one map. It never gives the same name twice,
// and has names for many times the places of the largest map.
type Namer struct {
	random *rand.Rand
	taken  map[string]bool
	// used counts the sites of each kind.
	used map[*kind]int
	// toHide counts the hidden sites that are waiting for a kind that can be hidden.
	toHide int
}

// NewNamer returns a namer whose choices depend only on random.
func NewNamer(random *rand.Rand) *Namer {
	return &Namer{random: random, taken: map[string]bool{}, used: map[*kind]int{}}
}

// Town returns a name that suits a town's surroundings.
func (n *Namer) Town(s Surroundings) string {
	var names, endings []string
	for _, style := range townStyles() {
		if style.Habitat.suits(s) {
			names, endings = append(names, style.Names...), append(endings, style.Endings...)
		}
	}
	short := func() string { return pick(n.random, nameWords().Stems) + pick(n.random, endings) }
	return n.takeName(names, short, func() string { return short() + " " + pick(n.random, nameWords().Surnames) })
}

// Site returns a site that suits its surroundings, and a sentence that a townsperson
// would say about it. A hidden site has no rumour.
func (n *Namer) Site(s Surroundings) (site hexmap.Site, rumour string) {
	k, hidden := n.chooseKind(s)
	short := func() string { return pick(n.random, nameWords().Surnames) + "'s " + pick(n.random, k.Nouns) }
	name := n.takeName(k.Names, short, func() string { return pick(n.random, nameWords().Given) + " " + short() })
	site = hexmap.Site{Name: name, Text: k.Text, Scene: k.Scene, Made: true}
	if hidden {
		site.HiddenDC = minHiddenDC + n.random.IntN(maxHiddenDC-minHiddenDC+1)
		return site, ""
	}
	return site, strings.ReplaceAll(k.Rumour, "{name}", name)
}

// chooseKind chooses the next site's kind, and whether it is hidden. No kind is repeated just to have one to hide.
func (n *Namer) chooseKind(s Surroundings) (k *kind, hidden bool) {
	if n.random.IntN(hiddenOneIn) == 0 {
		n.toHide++
	}
	choices := n.leastUsed(s)
	hideable := slices.DeleteFunc(slices.Clone(choices), func(k *kind) bool { return !k.CanHide })
	hidden = n.toHide > 0 && len(hideable) > 0
	if hidden {
		choices = hideable
		n.toHide--
	}
	k = pick(n.random, choices)
	n.used[k]++
	return k, hidden
}

// leastUsed lists, of the kinds that suit, those that the map has fewest of.
func (n *Namer) leastUsed(s Surroundings) (least []*kind) {
	all := kinds()
	for i := range all {
		k := &all[i]
		switch {
		case !k.Habitat.suits(s):
		case len(least) == 0 || n.used[k] < n.used[least[0]]:
			least = append(least[:0], k)
		case n.used[k] == n.used[least[0]]:
			least = append(least, k)
		}
	}
	return least
}

// takeName returns a name that is not yet in use: a written one if any is left, or else a short or a long made one.
func (n *Namer) takeName(written []string, short, long func() string) string {
	name := ""
	if free := slices.DeleteFunc(slices.Clone(written), n.isUnusable); len(free) > 0 {
		name = pick(n.random, free)
	}
	for tries := 0; n.isUnusable(name); tries++ {
		if tries < shortTries {
			name = short()
		} else {
			name = long()
		}
	}
	n.taken[name] = true
	return name
}

func (n *Namer) isUnusable(name string) bool {
	return name == "" || len(name) > maxName || n.taken[name]
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
