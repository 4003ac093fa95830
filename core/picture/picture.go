// Package picture describes the maps, charts and pages that the bot sends, as plain data. The code that fills one
// in must leave out what its reader may not know: a painter shows everything, except the land under fog.
package picture

import (
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Map is a picture of a hex map with a journey drawn on it.
type Map struct {
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"`
	// Scale is a caption such as "1 hex = 6 miles".
	Scale string `json:"scale"`

	// Land's sites are never drawn. Those that the reader knows of are among the marks.
	Land *hexmap.Map `json:"land"`
	// Known holds the hexes that are clear of fog. If it is nil there is no fog. Otherwise nothing about any other
	// hex, not even whether it exists, affects the picture. A known hex that the land lacks is beyond the map's edge.
	Known map[hexmap.Coord]bool `json:"known"`
	// Visited holds the hexes that the party has ever walked. Any other known hex has only been seen.
	Visited map[hexmap.Coord]bool `json:"visited,omitempty"`
	// Window, if set, is the most that is framed of a map under fog. A little of the land beyond it may show.
	Window *hexmap.Bounds `json:"window,omitzero"`
	// Numbered has the hexes' coordinates shown.
	Numbered bool `json:"numbered,omitzero"`
	// Walked and Ahead are paths. They and the marks are drawn over fog.
	Walked []hexmap.Coord `json:"walked"`
	Ahead  []hexmap.Coord `json:"ahead"`
	Marks  []Mark         `json:"marks"`
}

// Mark is an icon on a hex, with an optional label.
type Mark struct {
	Kind  MarkKind     `json:"kind"`
	At    hexmap.Coord `json:"at"`
	Label string       `json:"label,omitempty"`
}

// MarkKind is what a mark stands for.
type MarkKind uint8

// The kinds of mark. They are stored in the outbox by number, so new ones go at the end.
const (
	Start MarkKind = iota
	Camp
	Party
	Destination
	Town
	Stop
	Obstacle
	Pursuer
	// Site is one that the party has yet to enter. Only a GM is shown a HiddenSite, which is yet to be found.
	Site
	EnteredSite
	HiddenSite
	Rumour
)

func (k MarkKind) String() string {
	return rules.EnumName(k, "start", "camp", "party", "destination", "town", "stop", "obstacle", "pursuer",
		"site", "entered site", "hidden site", "rumour")
}

// Forecast is a chart that compares the paces, each kept up for the whole journey. It is never stored.
type Forecast struct {
	Title, Subtitle string
	Paces           []PaceOutlook
}

// PaceOutlook summarises the sampled journeys at one pace.
type PaceOutlook struct {
	Name string
	// Arrived[i] is the share that had arrived by the end of day i+1.
	Arrived []float64
	// Median and NineInTen are the days by which half, and nine in ten, of the journeys had arrived. Each is 0 if
	// that did not happen within the days played.
	Median, NineInTen int
	// Exhausted is the share of journeys in which someone reached exhaustion 3, and Death the share in which
	// someone died.
	Exhausted, Death float64
}

// Chronicle is the story of a journey.
type Chronicle struct {
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"`
	// Map may be nil.
	Map   *Map     `json:"map"`
	Party []string `json:"party"`
	// ShowWater is set where water is counted apart from food.
	ShowWater bool           `json:"show_water"`
	Days      []ChronicleDay `json:"days"`
}

// ChronicleDay is what happened on one day, and how things stood at its end.
type ChronicleDay struct {
	Number  int      `json:"number"`
	Heading string   `json:"heading"`
	Lines   []string `json:"lines"`
	// Exhaustion is in the order of [Chronicle.Party], and -1 for someone not in play.
	Exhaustion []int   `json:"exhaustion"`
	Food       float64 `json:"food"`
	Water      float64 `json:"water"`
}
