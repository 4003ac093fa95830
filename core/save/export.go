package save

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
)

// An export is one JSON object: "daymarch" is the format, and then come "campaign", "game", "day_starts",
// "scenes", "map", "known", "tables" and "journal".
// It holds no person, so it suits any chat on any platform, and it leaves out what could be
// undone. It is written and read one day or table at a time, so that it is never all decoded at once.

const (
	// plainExport is the size past which an export is compressed, to stay within an upload.
	plainExport = 8 << 20
	// maxExport bounds what a compressed one may come to.
	maxExport = 32 << 20
)

// Export is a campaign as a file that can be imported.
type Export struct {
	// Data is JSON, in gzip if it is very large.
	Data []byte
	// Omitted says, in sentences for the GM, what had to be left out for the file to fit.
	Omitted []string
}

// exportPlan is how much of a campaign an export tries to hold. Zero sets no bound.
type exportPlan struct {
	// fileBytes bounds the tables and the map.
	fileBytes int
	// journalBytes bounds the days that are kept whole.
	journalBytes int
}

// exportPlans are tried in order, until the file fits.
var exportPlans = []exportPlan{{}, {maxFileBytes, 0}, {maxFileBytes, 12 << 20}, {maxFileBytes, 1 << 20}}

var errExportTooLarge = errors.New("the export is too large")

// NewExport returns as much of the campaign as an upload of the given size can bring back.
func NewExport(c *campaign.Campaign, parts campaign.Parts, maxUpload int) (Export, error) {
	if c.Game.DaysPosted() > maxList {
		return Export{}, refusal.New("An export holds at most 50,000 days. Ask whoever hosts me for a backup instead.")
	}
	for _, plan := range exportPlans {
		e := exporter{c: c.Portable(), parts: parts, plan: plan}
		e.file = exportFile{limit: maxUpload, data: new(bytes.Buffer)}
		if err := e.write(); !errors.Is(err, errExportTooLarge) {
			return Export{Data: e.file.data.Bytes(), Omitted: e.omitted}, err
		}
	}
	return Export{}, refusal.New("This campaign is too large to export. Withdraw some routes, and try again " +
		"after the next camp, or ask whoever hosts me for a backup.").Try(action.Routes).AsSecret()
}

// IsPacked reports whether an export is compressed.
func IsPacked(export []byte) bool { return bytes.HasPrefix(export, []byte{0x1f, 0x8b}) }

// NewFinalExport returns an export that is sure to bring the whole campaign back, or else a refusal.
func NewFinalExport(c *campaign.Campaign, parts campaign.Parts, maxUpload int) (Export, error) {
	export, err := NewExport(c, parts, maxUpload)
	if err != nil {
		return Export{}, err
	}
	if _, err := Import(export.Data, NewParts(new(campaign.Campaign), nothingStored)); err != nil ||
		len(export.Omitted) > 0 {
		return Export{}, refusal.New("An export could not bring all of this campaign back, so I will not delete it. " +
			"Pause it instead.").Try(action.Pause)
	}
	return export, nil
}

func nothingStored(names ...string) ([][]byte, error) { return make([][]byte, len(names)), nil }

// FileName is what the export's file is called.
func (e Export) FileName() string {
	if IsPacked(e.Data) {
		return "daymarch-export.json.gz"
	}
	return "daymarch-export.json"
}

// exporter writes one export by one plan.
type exporter struct {
	c       *campaign.Campaign
	parts   campaign.Parts
	plan    exportPlan
	file    exportFile
	omitted []string
	// fileBytes is the size of the map and the tables that it has kept so far.
	fileBytes int
}

func (e *exporter) write() error {
	e.file.text(fmt.Sprintf(`{"daymarch":%d,"campaign":`, Format))
	e.file.value(e.c)
	e.file.text(`,"game":`)
	e.file.value(&e.c.Game)
	for _, write := range []func() error{e.writeStarts, e.writeScenes, e.writeMap, e.writeTables, e.writeJournal} {
		if err := write(); err != nil {
			return err
		}
	}
	e.file.text("}")
	return e.file.close()
}

func (e *exporter) writeStarts() error {
	var starts []*journey.World
	for _, r := range e.c.Game.Records() {
		start, err := e.parts.DayStart(r.Day.Number)
		if err != nil {
			return err
		}
		starts = append(starts, start)
	}
	e.file.text(`,"day_starts":`)
	e.file.value(starts)
	return nil
}

// keeps reports whether the plan has room for a table or a map of some size, and counts it if so.
func (e *exporter) keeps(size int) bool {
	if e.plan.fileBytes > 0 && e.fileBytes+size > e.plan.fileBytes {
		return false
	}
	e.fileBytes += size
	return true
}

// writeScenes comes before the map and the tables, since the scenes have always been within the limit.
func (e *exporter) writeScenes() error {
	if !e.c.HasScenes {
		return nil
	}
	scenes, err := e.parts.Scenes()
	if err != nil {
		return err
	}
	data, err := json.Marshal(scenes, options)
	e.fileBytes += len(data)
	e.file.text(`,"scenes":`)
	e.file.write(data)
	return cmp.Or(err, e.file.err)
}

func (e *exporter) writeMap() error {
	if !e.c.HasMap {
		return nil
	}
	land := e.parts.Atlas()
	data, err := json.Marshal(land.Whole().Map, options)
	if err := cmp.Or(land.Err(), err); err != nil {
		return err
	}
	if !e.keeps(len(data)) {
		e.omitted = append(e.omitted, "The map is too large to fit, and is left out. Keep your own copy of it.")
		return nil
	}
	e.file.text(`,"map":`)
	e.file.write(data)
	e.file.text(`,"known":`)
	e.file.value(land.ExportKnown())
	return e.file.err
}

func (e *exporter) writeTables() error {
	var omitted []string
	e.file.text(`,"tables":[`)
	for i, name := range e.c.Tables {
		table, err := e.parts.Table(name)
		if err != nil {
			return err
		}
		data, err := json.Marshal(table, options)
		if err != nil {
			return err
		}
		if i > 0 {
			e.file.text(",")
		}
		if e.keeps(len(data)) {
			e.file.write(data)
		} else {
			e.file.value(placeholderTable(name))
			omitted = append(omitted, name)
		}
		if e.file.err != nil {
			return e.file.err
		}
	}
	e.file.text("]")
	if len(omitted) > 0 {
		e.omitted = append(e.omitted, fmt.Sprintf("The tables and the map are past their limit of %d MB, "+
			"so the entries of these tables are left out: %s. Keep your own copies of them.",
			maxFileBytes>>20, strings.Join(omitted, ", ")))
	}
	return nil
}

// placeholderTable takes the place of a table that is left out, since a route may name it.
func placeholderTable(name string) *bestiary.Table {
	entry := bestiary.Entry{Low: 1, High: 2, Text: "Nothing, since this table was too large to export"}
	return &bestiary.Table{Name: name, Dice: dice.MustParse("d2"), Entries: []bestiary.Entry{entry}}
}

func (e *exporter) writeJournal() error {
	posted, shortened := e.c.Game.DaysPosted(), 0
	if e.plan.journalBytes > 0 {
		whole, err := LatestDays(e.c, e.parts, e.plan.journalBytes)
		if err != nil {
			return err
		}
		shortened = posted - len(whole)
	}
	e.file.text(`,"journal":[`)
	for first := 1; first <= posted && e.file.err == nil; first += daysAtOnce {
		days, err := e.parts.Journal(first, min(posted, first+daysAtOnce-1))
		if err != nil {
			return err
		}
		for _, day := range days {
			if day.Number > 1 {
				e.file.text(",")
			}
			if day.Number <= shortened {
				day = shorten(day)
			}
			e.file.value(day)
		}
	}
	e.file.text("]")
	if shortened > 0 {
		e.omitted = append(e.omitted, fmt.Sprintf("The journal is too long to fit whole, "+
			"so the days up to day %d keep only their orders, weather, distance and stores.", shortened))
	}
	return e.file.err
}

// shorten returns a posted day without the parts that can be large.
func shorten(d *journey.Day) *journey.Day {
	short, camp := *d, *d.Camp
	camp.Outcomes, camp.Obstacles, camp.Halt = nil, nil, nil
	short.Camp, short.Rolls, short.Encounter, short.Hidden = &camp, nil, nil, false
	short.Scene, short.Said = nil, nil
	short.Pursuers, short.Quarry, short.Ground.Hexes = nil, "", nil
	short.Ground.Discoveries = journey.Discoveries{}
	return &short
}
