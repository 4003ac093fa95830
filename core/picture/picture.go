// Package picture describes the maps, charts and pages that the bot sends, as
// plain data. Whoever fills one in decides what its reader may know; a painter
// shows all that it is given, but for the land under fog.
package picture

import (
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Map is some land, and a journey across it.
type Map struct {
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"`
	// Scale is a caption such as "1 hex = 6 miles".
	Scale string `json:"scale"`

	Land *hexmap.Map `json:"land"`
	// Known holds the hexes that are clear of fog. If it is nil there is no fog.
	// Nothing about any other hex, even whether it exists, affects the picture.
	Known map[hexmap.Coord]bool `json:"known"`
	// Walked and Ahead are paths. They and the marks are drawn over fog.
	Walked []hexmap.Coord `json:"walked"`
	Ahead  []hexmap.Coord `json:"ahead"`
	Marks  []Mark         `json:"marks"`
}

// Mark is a sign set on a hex, with a label if it needs one.
type Mark struct {
	Kind  MarkKind     `json:"kind"`
	At    hexmap.Coord `json:"at"`
	Label string       `json:"label,omitempty"`
}

// MarkKind is what a mark stands for.
type MarkKind uint8

// The kinds of mark. They are stored in the outbox, so new ones go at the end.
const (
	Start MarkKind = iota
	Camp
	Party
	Destination
	Town
	Stop
	Obstacle
	Pursuer
)

func (k MarkKind) String() string {
	return rules.Name(k, "start", "camp", "party", "destination", "town", "stop", "obstacle", "pursuer")
}

// Forecast compares the paces, each held to the journey's end.
type Forecast struct {
	Title, Subtitle string
	Paces           []PaceOutlook
}

// PaceOutlook is how journeys at one pace turned out.
type PaceOutlook struct {
	Name string
	// Arrived[i] is the share that had arrived by the end of day i+1.
	Arrived []float64
	// Median and NineInTen are days, or 0 if not within the days played.
	Median, NineInTen int
	// Exhausted and Death are the shares in which someone reached exhaustion 3, and died.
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
