package save

import (
	"bytes"
	"cmp"

	"github.com/go-json-experiment/json"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

// A campaign's state is stored in sections, so that a step need not decode or encode what it does not touch:
//
//	state   = the rest of the campaign, history, game
//	history = one line of JSON for each entry
//	game    = the rest of the game, today's record, yesterday's record
//	record  = the rest of the record, its day
//
// A checkpoint has the same bytes as a game, and a day in the journal the same bytes as a record's day.

// EncodeState returns a campaign's stored state.
func EncodeState(c *campaign.Campaign) ([]byte, error) { return NewParts(c, nil).EncodeState() }

// EncodeState returns the stored state of the campaign that the parts belong to.
func (p *Parts) EncodeState() ([]byte, error) {
	rest := *p.c
	rest.History = nil
	return encode(func(e *encoder) {
		e.sections(func() { e.value(&rest) }, func() { writeHistory(e, p.c.History) },
			func() { p.writeGame(e, &p.c.Game) })
	})
}

// DecodeState reads a campaign's state, and returns it with its parts, which are fetched as they are needed.
func DecodeState(state []byte, fetch Fetch) (*campaign.Campaign, *Parts, error) {
	c, parts, err := DecodeStateLazily(state, fetch)
	if err != nil {
		return nil, nil, err
	}
	err = c.Game.Yesterday.Load()
	for i := range c.History {
		err = cmp.Or(err, c.History[i].Load())
	}
	return c, parts, err
}

// DecodeStateLazily is [DecodeState] for a step of the clock. It leaves the history and yesterday's
// record to be decoded if they are needed. Damage to those then causes a panic, in place of an error.
func DecodeStateLazily(state []byte, fetch Fetch) (*campaign.Campaign, *Parts, error) {
	if err := checkFormat(state); err != nil {
		return nil, nil, err
	}
	c := preallocated()
	p := NewParts(c, fetch)
	if state[0] == 1 {
		return c, p, p.decodeFormat1State(state)
	}
	var head, history []byte
	if err := splitSections(state, &head, &history, &p.loadedGame); err != nil {
		return nil, nil, err
	}
	return c, p, cmp.Or(Decode(head, c), decodeHistory(history, c), p.decodeGame(p.loadedGame, &c.Game))
}

// preallocated returns an empty campaign with room for a usual table. Growing its lists
// as they are decoded would take a good part of a step's memory.
func preallocated() *campaign.Campaign {
	const usual = 8
	c := new(campaign.Campaign)
	c.People, c.Seats = make([]campaign.Person, 0, usual), make([]campaign.Seat, 0, usual)
	c.Game.World.Party.Members = make([]rules.Character, 0, usual)
	return c
}

func writeHistory(e *encoder, history []campaign.Lazy[campaign.UndoEntry]) {
	for i := range history {
		if line := history[i].Stored(); line != nil {
			e.text.Write(line)
		} else {
			e.addJSON(history[i].Get())
			e.text.WriteByte('\n')
		}
	}
	e.compressText()
}

func decodeHistory(data []byte, c *campaign.Campaign) error {
	text, err := decompress(data, new(bytes.Buffer))
	c.History = make([]campaign.Lazy[campaign.UndoEntry], 0, campaign.MaxUndo+1)
	for line := range bytes.Lines(text) {
		c.History = append(c.History, campaign.Undecoded(line, decodeUndoEntry))
	}
	return err
}

func decodeUndoEntry(line []byte) (*campaign.UndoEntry, error) {
	entry := new(campaign.UndoEntry)
	return entry, json.Unmarshal(line, entry, options)
}

func (p *Parts) encodeGame(game *campaign.Game) ([]byte, error) {
	return encode(func(e *encoder) { p.writeGame(e, game) })
}

func (p *Parts) writeGame(e *encoder, game *campaign.Game) {
	rest := *game
	rest.Today, rest.Yesterday = nil, campaign.Lazy[journey.Record]{}
	e.sections(func() { e.value(&rest) }, func() { p.writeRecord(e, game.Today) }, func() {
		if stored := game.Yesterday.Stored(); stored != nil {
			e.write(stored)
		} else {
			p.writeRecord(e, game.Yesterday.Get())
		}
	})
}

func (p *Parts) decodeGame(data []byte, game *campaign.Game) error {
	var head, today, yesterday []byte
	if err := splitSections(data, &head, &today, &yesterday); err != nil {
		return err
	}
	headErr := Decode(head, game)
	record, err := p.decodeRecord(today)
	game.Today = record
	if len(yesterday) > 0 {
		game.Yesterday = campaign.Undecoded(yesterday, p.decodeRecord)
	}
	return cmp.Or(headErr, err)
}

// writeRecord writes nothing if there is no record.
func (p *Parts) writeRecord(e *encoder, r *journey.Record) {
	if r == nil {
		return
	}
	rest := *r
	rest.Day = nil
	day, err := p.encodeDay(r.Day)
	e.fail(err)
	e.sections(func() { e.value(&rest) }, func() { e.write(day) })
}

func (p *Parts) decodeRecord(data []byte) (*journey.Record, error) {
	if len(data) == 0 {
		return nil, nil
	}
	var head, dayData []byte
	if err := splitSections(data, &head, &dayData); err != nil {
		return nil, err
	}
	r, day := new(journey.Record), new(journey.Day)
	err := cmp.Or(Decode(head, r), Decode(dayData, day))
	r.Day = day
	p.rememberDay(day, dayData)
	return r, err
}

// storedDay is a day with its stored form. A day is never changed, so the two always agree.
type storedDay struct {
	day  *journey.Day
	data []byte
}

// encodeDay returns a day's stored form, which is already known if the day was lately decoded or encoded.
func (p *Parts) encodeDay(day *journey.Day) ([]byte, error) {
	for _, known := range p.latestDays {
		if known.day == day {
			return known.data, nil
		}
	}
	data, err := Encode(day)
	if err == nil {
		p.rememberDay(day, data)
	}
	return data, err
}

func (p *Parts) rememberDay(day *journey.Day, data []byte) {
	copy(p.latestDays[1:], p.latestDays[:])
	p.latestDays[0] = storedDay{day, data}
}
