package places

import (
	"bytes"
	"embed"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/daymarch/daymarch/core/rules"
)

//go:embed data/*.yaml
var files embed.FS

// habitat says where a kind of site or a style of town name belongs.
type habitat struct {
	Where []rules.Terrain
	// By lists river, sea, lake or road. If it lists any, one of them must be there.
	By []string
}

func (h *habitat) suits(s Surroundings) bool {
	near := map[string]bool{"river": s.ByRiver, "sea": s.BySea, "lake": s.ByLake, "road": s.OnRoad}
	return slices.Contains(h.Where, s.Terrain) &&
		(len(h.By) == 0 || slices.ContainsFunc(h.By, func(feature string) bool { return near[feature] }))
}

// kind is a kind of site. Each has a scene of its own in the built-in library.
type kind struct {
	Habitat habitat `yaml:",inline"`
	Scene   string
	CanHide bool `yaml:"can_hide"`
	// Text is for the GM, and Rumour has {name} where the site's name goes.
	Text, Rumour string
	// Names are used first. After them, a site is named for a person and one of the Nouns.
	Names, Nouns []string
}

// townStyle is the names of the towns in one sort of country.
type townStyle struct {
	Habitat habitat `yaml:",inline"`
	// Names are used first. After them, a town's name is a stem and one of the Endings.
	Names, Endings []string
}

// words are the parts of the names that are put together.
type words struct {
	Given, Surnames, Stems []string
}

var (
	kinds      = load[[]kind]("data/sites.yaml")
	townStyles = load[[]townStyle]("data/towns.yaml")
	nameWords  = load[words]("data/words.yaml")
)

// load returns a function that reads an embedded file the first time that it is called.
func load[T any](file string) func() T {
	return sync.OnceValue(func() (value T) {
		data, _ := files.ReadFile(file)
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(&value); err != nil {
			panic(file + ": " + err.Error())
		}
		return value
	})
}
