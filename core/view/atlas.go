package view

import (
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// layout is the journey laid on some land: the GM's map if the route was found
// on it, and otherwise a winding map of its own.
type layout struct {
	land *hexmap.Map
	path []hexmap.Coord
	// step is what one hex of a winding map stands for, and zero on the GM's.
	step rules.Distance
	// stepsTo says how far along the path a place on the current route is.
	stepsTo func(at rules.Distance) int
}

func (r reader) layOut(land *hexmap.Map, route *campaign.Route) layout {
	behind := r.World.Behind
	if land != nil && len(route.Path) > 0 {
		return layout{land: land, path: slices.Concat(behind.Path, route.Path), stepsTo: func(at rules.Distance) int {
			return len(behind.Path) + route.HexAt(at)
		}}
	}
	var l layout
	legs := slices.Concat(behind.Legs, route.Legs)
	l.land, l.path, l.step = hexmap.Wind(legs, uint64(crc32.ChecksumIEEE([]byte(r.Name)))+uint64(r.World.Journey))
	l.stepsTo = func(at rules.Distance) int {
		if at += behind.Legs.Length(); at < legs.Length() {
			return min(int(max(0, at)/l.step), len(l.path)-1)
		}
		return len(l.path) - 1
	}
	return l
}

// passed returns the hexes of a day, which on a winding map are none unless it was part of this journey.
func (r reader) passed(l layout, day *campaign.Day) []hexmap.Coord {
	switch {
	case l.step == 0:
		return day.Ground.Hexes
	case day.Ground.Journey != r.World.Journey:
		return nil
	}
	shift := day.Ground.Offset - r.World.Behind.Legs.Length()
	return l.path[l.stepsTo(day.Camp.From+shift) : l.stepsTo(day.Camp.To+shift)+1]
}

// chart draws up the map for a reader. Players see only what the party has walked or mapped.
func (r reader) chart(m command.Map) picture.Map {
	chart := picture.Map{Title: r.Name, Land: m.Land}
	route := r.World.Route()
	if route == nil {
		chart.Scale = mapScale(m.Land)
		return chart
	}
	route = r.LeadingRoute()
	l := r.layOut(m.Land, route)
	here := l.stepsTo(r.World.At)
	chart.Title, chart.Land, chart.Walked, chart.Ahead = route.Name, l.land, l.path[:here+1], l.path[here:]
	chart.Subtitle = joined(" · ", when(r.DayNumber() > 0, "Day "+strconv.Itoa(r.DayNumber())), number(r.World.At.Float())+" of "+r.distance(route.Legs.Length()), when(r.gm, "GM's map"))
	if l.step == 0 {
		chart.Scale = mapScale(l.land)
	} else if !r.hexes() || l.step != rules.Unit {
		chart.Scale = either(r.hexes(), "Each tile is ", "1 hex = ") + r.distance(l.step)
	}
	if !r.gm {
		chart.Known = r.known(l, chart.Walked, m.Days)
	}
	chart.Marks = r.marks(l, route, m.Days)
	return chart
}

func (r reader) known(l layout, walked []hexmap.Coord, days []*campaign.Day) map[hexmap.Coord]bool {
	known := map[hexmap.Coord]bool{}
	for _, at := range walked {
		known[at] = true
	}
	for _, day := range days {
		for _, at := range r.passed(l, day) {
			known[at] = true
			if day.Camp.Mapped {
				for _, beside := range at.Neighbours() {
					known[beside] = true
				}
			}
		}
	}
	return known
}

// labelledCamps is how many of the latest days' camps bear their number.
const labelledCamps = 8

func (r reader) marks(l layout, route *campaign.Route, days []*campaign.Day) []picture.Mark {
	at := func(place rules.Distance) hexmap.Coord { return l.path[l.stepsTo(place)] }
	marks := []picture.Mark{{Kind: picture.Start, At: l.path[0]}, {Kind: picture.Destination, At: l.path[len(l.path)-1]}}
	for _, day := range days {
		if hexes := r.passed(l, day); len(hexes) > 0 && day.Ground.Journey == r.World.Journey && day.Camp.To > day.Camp.From && hexes[len(hexes)-1] != at(r.World.At) {
			label := when(day.Number > r.DaysPosted()-labelledCamps, "Day "+strconv.Itoa(day.Number))
			marks = append(marks, picture.Mark{Kind: picture.Camp, At: hexes[len(hexes)-1], Label: label})
		}
	}
	for _, stop := range route.Stops {
		mark := picture.Mark{Kind: picture.Obstacle, At: at(stop.At), Label: stop.Kind.String()}
		if stop.Kind.Halts() {
			mark.Kind, mark.Label = map[rules.StopKind]picture.MarkKind{rules.Site: picture.Stop, rules.Town: picture.Town}[stop.Kind], stop.Text
		}
		if r.seesStop(&stop) {
			marks = append(marks, mark)
		}
	}
	for _, p := range r.pursuers() {
		marks = append(marks, picture.Mark{Kind: picture.Pursuer, At: at(r.World.At - p.Gap), Label: p.Name})
	}
	return append(marks, picture.Mark{Kind: picture.Party, At: at(r.World.At)})
}

// chronicle is the whole journey as the table knows it.
func (r reader) chronicle(m command.Map) picture.Chronicle {
	page := picture.Chronicle{Title: r.Name, Subtitle: counted(len(m.Days), "day") + " on the road", ShowWater: !r.hexes()}
	if len(m.Days) < r.DaysPosted() {
		page.Subtitle = "The latest " + counted(len(m.Days), "day") + " of " + number(float64(r.DaysPosted()))
	}
	if r.World.Route() != nil {
		chart := r.chart(m)
		page.Map = &chart
	}
	column := map[rules.ID]int{}
	for _, day := range m.Days {
		for _, fate := range day.Camp.Fates {
			if _, seen := column[fate.Who]; !seen {
				column[fate.Who], page.Party = len(page.Party), append(page.Party, r.NameOf(fate.Who))
			}
		}
	}
	for _, day := range m.Days {
		report := r.reportOf(day)
		told := picture.ChronicleDay{
			Number: day.Number, Heading: day.Ground.Route + " · " + orders(day.Orders), Food: day.Camp.Food.Float(), Water: day.Camp.Water.Float(),
			Lines:      slices.DeleteFunc(report.lines(), func(line string) bool { return line == "" }),
			Exhaustion: slices.Repeat([]int{-1}, len(page.Party)),
		}
		for _, fate := range day.Camp.Fates {
			told.Exhaustion[column[fate.Who]] = fate.Exhaustion
		}
		page.Days = append(page.Days, told)
	}
	return page
}
