package campaign

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// Format is the version of everything that is stored or exported.
const Format = 1

// An export is one JSON object: "daymarch" is the format, and then come "campaign", "journal", "tables"
// and "map". It holds no person, so it suits any chat on any platform, and it leaves out what could be
// undone. It is written and read one day or table at a time, so that it is never all decoded at once.

const (
	// plainExport is the size past which an export is compressed, to stay within an upload.
	plainExport = 8 << 20
	// maxExport bounds what a compressed one may come to.
	maxExport = 32 << 20
	// maxExportDays bounds its journal.
	maxExportDays = 50_000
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

// Export returns as much of the campaign as an upload of the given size can bring back.
func (t *Turn) Export(maxUpload int) (Export, error) {
	if t.DaysPosted() > maxExportDays {
		return Export{}, Refuse("An export holds at most 50,000 days. Ask whoever hosts me for a backup instead.")
	}
	for _, plan := range exportPlans {
		e := exporter{turn: t, plan: plan, file: exportFile{limit: maxUpload, data: new(bytes.Buffer)}}
		if err := e.write(); !errors.Is(err, errExportTooLarge) {
			return Export{Data: e.file.data.Bytes(), Omitted: e.omitted}, err
		}
	}
	return Export{}, Refuse("This campaign is too large to export. Withdraw some routes, and try again " +
		"after the next camp, or ask whoever hosts me for a backup.").Try("gm route").InPrivate()
}

// IsPacked reports whether an export is compressed.
func IsPacked(export []byte) bool { return bytes.HasPrefix(export, []byte{0x1f, 0x8b}) }

// Close pauses the campaign and returns its last export, having made sure that
// an upload of the given size could bring all of it back.
func (t *Turn) Close(maxUpload int) (Export, error) {
	export, err := t.Export(maxUpload)
	if err != nil {
		return Export{}, err
	}
	if len(export.Omitted) > 0 || checkExport(export.Data) != nil {
		return Export{}, Refuse("An export could not bring all of this campaign back, so I will not delete it. " +
			"Pause it instead.").Try("gm pause")
	}
	t.Ending, t.Pause = true, Pause{Why: ByGM}
	return export, nil
}

// stayOpen calls off an ending, since the last export is no longer the whole campaign.
func (t *Turn) stayOpen() { t.Ending = false }

// strip takes out of a copy of a campaign all that ties it to its chat and its people.
func (c *Campaign) strip() {
	c.ID, c.Chat, c.People, c.Founder, c.Barred, c.Claim, c.Votes = "", "", nil, Nobody, nil, nil, nil
	c.History, c.Board, c.Stamps, c.Ending = nil, Board{}, Stamps{}, false
	c.Seats = append([]Seat(nil), c.Seats...)
	for i := range c.Seats {
		c.Seats[i].Player, c.Seats[i].LeftBy, c.Seats[i].Kicked = Nobody, Nobody, nil
	}
}

// exporter writes one export by one plan.
type exporter struct {
	turn    *Turn
	plan    exportPlan
	file    exportFile
	omitted []string
	// fileBytes is the size of the map and the tables that it has kept so far.
	fileBytes int
}

func (e *exporter) write() error {
	c := *e.turn.Campaign
	c.strip()
	e.file.text(fmt.Sprintf(`{"daymarch":%d,"campaign":`, Format))
	e.file.value(&c)
	for _, write := range []func() error{e.writeMap, e.writeTables, e.writeJournal} {
		if err := write(); err != nil {
			return err
		}
	}
	e.file.text("}")
	return e.file.close()
}

// keeps reports whether the plan has room for a table or a map of some size, and counts it if so.
func (e *exporter) keeps(size int) bool {
	if e.plan.fileBytes > 0 && e.fileBytes+size > e.plan.fileBytes {
		return false
	}
	e.fileBytes += size
	return true
}

func (e *exporter) writeMap() error {
	if !e.turn.HasMap {
		return nil
	}
	m, err := e.turn.Shelf.Map()
	if err != nil {
		return err
	}
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	if !e.keeps(len(data)) {
		e.omitted = append(e.omitted, "The map is too large to fit, and is left out. Keep your own copy of it.")
		return nil
	}
	e.file.text(`,"map":`)
	e.file.write(data)
	return e.file.err
}

func (e *exporter) writeTables() error {
	var omitted []string
	e.file.text(`,"tables":[`)
	for i, name := range e.turn.Tables {
		table, err := e.turn.Shelf.Table(name)
		if err != nil {
			return err
		}
		data, err := json.Marshal(table)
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
	posted, shortened := e.turn.DaysPosted(), 0
	if e.plan.journalBytes > 0 {
		whole, err := e.turn.LatestDays(e.plan.journalBytes)
		if err != nil {
			return err
		}
		shortened = posted - len(whole)
	}
	e.file.text(`,"journal":[`)
	for first := 1; first <= posted && e.file.err == nil; first += daysAtOnce {
		days, err := e.turn.Shelf.Journal(first, min(posted, first+daysAtOnce-1))
		if err != nil {
			return err
		}
		for _, day := range days {
			if day.Number > 1 {
				e.file.text(",")
			}
			if day.Number <= shortened {
				day = day.shortened()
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

// shortened returns a posted day without the parts that can be large.
func (d *Day) shortened() *Day {
	short, camp := *d, *d.Camp
	camp.Fates, camp.Obstacles, camp.Halt = []rules.Fate{}, nil, nil
	short.Camp, short.Rolls, short.Encounter, short.Hidden = &camp, nil, nil, false
	short.Pursuers, short.Quarry, short.Ground.Hexes = nil, "", nil
	return &short
}

// exportFile gathers an export's JSON, and compresses it once it passes plainExport.
// After an error it takes nothing more.
type exportFile struct {
	// limit bounds data, and written counts the JSON before compression.
	limit, written int
	data           *bytes.Buffer
	packer         *gzip.Writer
	err            error
}

func (f *exportFile) text(s string) { f.write([]byte(s)) }

func (f *exportFile) value(v any) {
	data, err := json.Marshal(v)
	if f.err == nil {
		f.err = err
	}
	f.write(data)
}

func (f *exportFile) write(p []byte) {
	f.written += len(p)
	switch {
	case f.err != nil:
	case f.written > maxExport || f.data.Len() > f.limit:
		f.err = errExportTooLarge
	case f.packer != nil:
		_, f.err = f.packer.Write(p)
	case f.written <= plainExport:
		f.data.Write(p)
	default:
		plain := f.data.Bytes()
		f.data = new(bytes.Buffer)
		f.packer = gzip.NewWriter(f.data)
		_, err := f.packer.Write(plain)
		_, f.err = f.packer.Write(p)
		f.err = errors.Join(err, f.err)
	}
}

func (f *exportFile) close() error {
	if f.err == nil && f.packer != nil {
		f.err = f.packer.Close()
	}
	if f.err == nil && f.data.Len() > f.limit {
		return errExportTooLarge
	}
	return f.err
}
