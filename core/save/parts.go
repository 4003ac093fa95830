package save

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/scene"
	"github.com/daymarch/daymarch/core/store"
)

//revive:disable:exported Most of the methods are those of campaign.Parts.

// Fetch reads some of a campaign's stored parts, with nil for each that is missing.
type Fetch func(names ...string) ([][]byte, error)

// Parts is a [campaign.Parts] over a store. What is put there waits for the turn's commit.
type Parts struct {
	c     *campaign.Campaign
	fetch Fetch
	// loadedGame is the stored form of the game as the turn found it.
	loadedGame []byte
	// latestDays are the days that were last decoded or encoded, so that none is encoded twice.
	latestDays [4]storedDay
	written    []store.Part
	// places says where in written each name is.
	places map[string]int
	err    error
	// preloaded has the stored form of parts that have been fetched before they were needed, or nil for a missing one.
	preloaded map[string][]byte
	// land is opened when it is first asked for.
	land *atlas.Atlas
}

// NewParts returns the parts of a campaign.
func NewParts(c *campaign.Campaign, fetch Fetch) *Parts { return &Parts{c: c, fetch: fetch} }

// Written returns what must be stored with the campaign.
func (p *Parts) Written() ([]store.Part, error) {
	if p.land == nil {
		return p.written, p.err
	}
	p.land.Flush()
	return p.written, errors.Join(p.err, p.land.Err())
}

// Put keeps a value under a name.
func Put[T any](p *Parts, name string, value *T) {
	data, err := Encode(value)
	p.write(name, data, err)
}

// write keeps a part's stored form, and the error from encoding it, if there was one.
func (p *Parts) write(name string, data []byte, err error) {
	p.err = errors.Join(p.err, err)
	if i, ok := p.places[name]; ok {
		p.written[i].Data = data
		return
	}
	if p.places == nil {
		p.places = map[string]int{}
	}
	p.places[name] = len(p.written)
	p.written = append(p.written, store.Part{Name: name, Data: data})
}

// Preload keeps a part as it is stored, so that it need not be fetched.
func (p *Parts) Preload(name string, data []byte) {
	if p.preloaded == nil {
		p.preloaded = map[string][]byte{}
	}
	p.preloaded[name] = data
}

// atHand returns the stored form of a part that has been written or preloaded.
func (p *Parts) atHand(name string) (data []byte, found bool) {
	if i, ok := p.places[name]; ok {
		return p.written[i].Data, true
	}
	data, found = p.preloaded[name]
	return data, found
}

// readAll returns the stored form of some parts, with nil for each that is missing.
func (p *Parts) readAll(names []string) ([][]byte, error) {
	all := make([][]byte, len(names))
	var wanted []string
	var places []int
	for i, name := range names {
		if data, found := p.atHand(name); found {
			all[i] = data
		} else {
			wanted, places = append(wanted, name), append(places, i)
		}
	}
	for batch := range slices.Chunk(wanted, fetchAtOnce) {
		stored, err := p.fetch(batch...)
		if err != nil {
			return nil, err
		}
		for _, data := range stored {
			all[places[0]], places = data, places[1:]
		}
	}
	return all, nil
}

// Read returns the stored form of a part, or nil if there is none.
func (p *Parts) Read(name string) ([]byte, error) {
	parts, err := p.readAll([]string{name})
	if err != nil {
		return nil, err
	}
	return parts[0], nil
}

// get returns a part whose shape is the same in every format that has it.
func get[T any](p *Parts, name string) (*T, error) {
	data, err := p.Read(name)
	if err != nil {
		return nil, err
	}
	value := new(T)
	return value, aboutPart(name, Decode(data, value))
}

func aboutPart(name string, err error) error {
	if err != nil {
		return fmt.Errorf("part %s: %w", name, err)
	}
	return nil
}

const (
	scenesPart        = "scenes"
	waitingTablesPart = "tables/waiting"
	// dayStarts is how many days' starts are kept. A day takes two entries of the undo history, so that is enough.
	dayStarts = campaign.MaxUndo/2 + 4
	// fetchAtOnce keeps one read of a long journal from holding up the store.
	fetchAtOnce = 500
)

func tablePart(name string) string { return "table/" + name }
func dayPart(number int) string    { return "day/" + strconv.Itoa(number) }
func startPart(day int) string     { return "start/" + strconv.Itoa(day%dayStarts) }
func undoPart(slot int) string     { return "undo/" + strconv.Itoa(slot) }

func (p *Parts) Table(name string) (*bestiary.Table, error) {
	return get[bestiary.Table](p, tablePart(name))
}

func (p *Parts) PutTable(table *bestiary.Table) { Put(p, tablePart(table.Name), table) }

func (p *Parts) WaitingTables() (*campaign.WaitingTables, error) {
	return get[campaign.WaitingTables](p, waitingTablesPart)
}

func (p *Parts) PutWaitingTables(tables *campaign.WaitingTables) {
	putOrDelete(p, waitingTablesPart, tables)
}

func (p *Parts) Scenes() ([]scene.Scene, error) {
	scenes, err := get[[]scene.Scene](p, scenesPart)
	if err != nil {
		return nil, err
	}
	return *scenes, nil
}

func (p *Parts) PutScenes(scenes []scene.Scene) { Put(p, scenesPart, &scenes) }

func (p *Parts) DayStart(day int) (*journey.World, error) {
	return get[journey.World](p, startPart(day))
}

func (p *Parts) PutDayStart(day int, start *journey.World) { Put(p, startPart(day), start) }

func (p *Parts) Journal(first, last int) ([]*journey.Day, error) {
	var names []string
	for number := first; number <= last; number++ {
		names = append(names, dayPart(number))
	}
	stored, err := p.readAll(names)
	if err != nil {
		return nil, err
	}
	days := make([]*journey.Day, len(names))
	for i, data := range stored {
		days[i] = new(journey.Day)
		if err := decode(data, days[i], dayShape.migrate); err != nil {
			return nil, aboutPart(names[i], err)
		}
		if data[0] == 1 {
			setFormat1DayRules(days[i], &p.c.Game)
		}
	}
	return days, nil
}

func (p *Parts) PutDay(day *journey.Day) {
	data, err := p.encodeDay(day)
	p.write(dayPart(day.Number), data, err)
}

func (p *Parts) Checkpoint(slot int) (*campaign.Game, error) {
	data, err := p.Read(undoPart(slot))
	if err != nil {
		return nil, err
	}
	game := new(campaign.Game)
	if len(data) > 0 && data[0] == 1 {
		err = p.decodeFormat1Game(data, game, p.c.Game.Ruleset)
	} else {
		err = cmp.Or(p.decodeGame(data, game), game.Yesterday.Load())
	}
	return game, aboutPart(undoPart(slot), err)
}

func (p *Parts) PutCheckpoint(slot int, game *campaign.Game) {
	data, err := p.encodeGame(game)
	p.write(undoPart(slot), data, err)
}

func (p *Parts) CheckpointTurnStart(slot int) { p.write(undoPart(slot), p.loadedGame, nil) }
