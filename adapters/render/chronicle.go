package render

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/daymarch/daymarch/core/picture"
)

//go:embed chronicle.html
var chronicleHTML string

var chronicleTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("chronicle").Parse(chronicleHTML))
})

const (
	chapterDays = 50
	// maxColumns is the most columns that are legible in a chart on a phone.
	maxColumns = 125
	deadLevel  = 6
)

// chroniclePage is what the template shows.
type chroniclePage struct {
	picture.Chronicle
	MapURL   template.URL
	Chapters []chapter
	// Columns is the number of columns in every chart.
	Columns, DaysPerColumn int
	First, Last            int
	Exhaustion             []exhaustionChart
	Supplies               []supplyChart
}

type chapter struct {
	First, Last int
	Days        []picture.ChronicleDay
}

// exhaustionChart is one character's exhaustion, as an SVG path for each level.
type exhaustionChart struct {
	Name   string
	Levels [deadLevel + 1]string
	Worst  int
}

// supplyChart is the chart of one supply, as an SVG path that is 100 high.
type supplyChart struct{ Name, Class, Path, Most, Left string }

// Chronicle returns a journey as one HTML page that needs nothing else.
func (p Painter) Chronicle(c picture.Chronicle) ([]byte, error) {
	page := chroniclePage{Chronicle: c}
	if c.Map != nil {
		png, err := p.Map(*c.Map)
		if err != nil {
			return nil, err
		}
		page.MapURL = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(png))
	}
	for days := range slices.Chunk(c.Days, chapterDays) {
		page.Chapters = append(page.Chapters, chapter{days[0].Number, days[len(days)-1].Number, days})
	}
	if len(c.Days) > 0 {
		page.addCharts()
	}
	var file bytes.Buffer
	if err := chronicleTemplate().Execute(&file, page); err != nil {
		return nil, fmt.Errorf("writing a chronicle: %w", err)
	}
	return file.Bytes(), nil
}

// addCharts gives each day a column or, on a long journey, shows the worst of several.
func (page *chroniclePage) addCharts() {
	page.First, page.Last = page.Days[0].Number, page.Days[len(page.Days)-1].Number
	page.DaysPerColumn = (len(page.Days) + maxColumns - 1) / maxColumns
	columns := slices.Collect(slices.Chunk(page.Days, page.DaysPerColumn))
	page.Columns = len(columns)
	for who, name := range page.Party {
		page.Exhaustion = append(page.Exhaustion, newExhaustionChart(name, who, columns))
	}
	food := func(d picture.ChronicleDay) float64 { return d.Food }
	page.Supplies = []supplyChart{newSupplyChart("Food", "lb", columns, food)}
	if page.ShowWater {
		water := func(d picture.ChronicleDay) float64 { return d.Water }
		page.Supplies = append(page.Supplies, newSupplyChart("Water", "gal", columns, water))
	}
}

func newExhaustionChart(name string, who int, columns [][]picture.ChronicleDay) exhaustionChart {
	levels := make([]int, len(columns))
	for i, days := range columns {
		levels[i] = -1
		for _, day := range days {
			if who < len(day.Exhaustion) {
				levels[i] = max(levels[i], min(day.Exhaustion[who], deadLevel))
			}
		}
	}
	s := exhaustionChart{Name: name, Worst: max(0, slices.Max(levels))}
	for start, end := 0, 0; start < len(levels); start = end {
		level := levels[start]
		for end < len(levels) && levels[end] == level {
			end++
		}
		// A bar's height is its level, so that the chart can be read without colour.
		if level >= 0 {
			s.Levels[level] += fmt.Sprintf("M%d 13V%dH%dV13z", start, 12-2*level, end)
		}
	}
	return s
}

func newSupplyChart(
	name, unit string, columns [][]picture.ChronicleDay, amount func(picture.ChronicleDay) float64,
) supplyChart {
	var most, left float64
	least := make([]float64, len(columns))
	for i, days := range columns {
		least[i] = math.Inf(1)
		for _, day := range days {
			left = amount(day)
			least[i], most = min(least[i], left), max(most, left)
		}
	}
	var path strings.Builder
	for i, amount := range least {
		fmt.Fprintf(&path, "V%.1fH%d", 100-96*amount/max(most, 1), i+1)
	}
	format := func(amount float64) string {
		return strconv.FormatFloat(math.Round(10*amount)/10, 'f', -1, 64) + " " + unit
	}
	return supplyChart{name, strings.ToLower(name), "M0 100" + path.String() + "V100z", format(most), format(left)}
}
