package save

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/scene"
)

// What the lists of one part of an export may hold, in all and in one, and how deep an export may go.
// An empty item takes three bytes in a file and some hundreds once decoded.
const (
	maxItems = 700_000
	maxList  = 50_000
	maxDepth = 16
)

// Import returns an export's campaign, and puts its parts among some others.
// It does not apply the limits on size, since an export may be from before them.
func Import(data []byte, parts campaign.Parts) (*campaign.Campaign, error) {
	text, err := unpack(data)
	if err != nil {
		return nil, refusal.New("I can't read that file: %v.", err)
	}
	scanErr := scan(text, math.MaxInt)
	if refusal.As(scanErr) != nil {
		return nil, scanErr
	}
	file := gjson.Parse(text)
	format := file.Get("daymarch")
	switch {
	case scanErr != nil || format.Type != gjson.Number || format.Int() < 1:
		return nil, refusal.New("That is not a whole Daymarch export. It should be the file that gm export gave, " +
			"unchanged.")
	case format.Int() > Format:
		return nil, refusal.New("That export is from a newer Daymarch (format %d; this one reads up to %d). "+
			"Ask whoever hosts the bot to upgrade it.", format.Int(), Format)
	}
	im := importer{file: file, format: int(format.Int()), parts: parts, c: new(campaign.Campaign)}
	for _, read := range []func() error{im.readCampaign, im.readTables, im.check, im.readStarts, im.readMap,
		im.readScenes, im.readJournal} {
		if err := read(); refusal.As(err) != nil {
			return nil, err
		} else if err != nil {
			return nil, refusal.New("That export is damaged: %s.", phrase.Clip(err.Error(), 200))
		}
	}
	return im.c, nil
}

// importer reads an export one part at a time, so that it is never all decoded at once.
type importer struct {
	file   gjson.Result
	format int
	parts  campaign.Parts
	c      *campaign.Campaign
	checks *json.Marshalers
}

func readPart[T any](im *importer, value gjson.Result, part *T, fromFormat1 migration) error {
	if !value.Exists() {
		return errors.New("a part of it is missing")
	}
	if err := scan(value.Raw, maxItems); err != nil {
		return err
	}
	return unmarshal([]byte(value.Raw), im.format, part, fromFormat1)
}

func (im *importer) readCampaign() error {
	c := im.c
	if im.format > 1 {
		return cmp.Or(readPart(im, im.file.Get("campaign"), c, nil), readPart(im, im.file.Get("game"), &c.Game, nil))
	}
	old := format1Campaign{Campaign: c}
	err := cmp.Or(
		readPart(im, im.file.Get("campaign.frame"), &old, migrateCampaign),
		readPart(im, im.file.Get("campaign.game"), &c.Game, migrateGame))
	setFormat1Rules(&c.Game, old.Ruleset)
	return err
}

func (im *importer) readTables() error {
	c, tables := im.c, im.file.Get("tables").Array()
	if len(tables) > campaign.MaxTables {
		return errors.New("it has too many tables")
	}
	c.Tables = nil
	for _, value := range tables {
		var table bestiary.Table
		if err := readPart(im, value, &table, nil); err != nil {
			return err
		}
		if err := cmp.Or(table.Validate(), validate(&table, checksFor(c))); err != nil {
			return err
		}
		if !slices.Contains(c.Tables, table.Name) {
			c.Tables = append(c.Tables, table.Name)
		}
		im.parts.PutTable(&table)
	}
	return nil
}

func (im *importer) check() error {
	c := im.c
	if !c.Founded() || len(c.Seats) > campaign.MaxEver {
		return errors.New("it holds no possible campaign")
	}
	im.checks = checksFor(c)
	return cmp.Or(validate(c.Portable(), im.checks), validate(&c.Game, im.checks))
}

var errNoDayStart = errors.New("the start of one of its latest days is missing")

// readStarts reads the world that each of the game's records began with.
func (im *importer) readStarts() error {
	game := &im.c.Game
	if im.format == 1 {
		return moveFormat1Starts(game, im.c, im.parts)
	}
	for i, r := range game.Records() {
		var start journey.World
		if err := readPart(im, im.file.Get("day_starts."+strconv.Itoa(i)), &start, nil); err != nil {
			return err
		}
		if !start.HasSetOff() {
			return errNoDayStart
		}
		if err := validate(&start, im.checks); err != nil {
			return err
		}
		im.parts.PutDayStart(r.Day.Number, &start)
	}
	return nil
}

func (im *importer) readMap() error {
	value := im.file.Get("map")
	im.c.HasMap = value.Type != gjson.Null
	if !im.c.HasMap && im.c.Game.World.Exploring != nil {
		return errors.New("the party is exploring, and the map is missing")
	}
	if !im.c.HasMap {
		return nil
	}
	var m hexmap.Map
	if err := readPart(im, value, &m, nil); err != nil {
		return err
	}
	if err := cmp.Or(m.Validate(), validate(&m.Opening, im.checks)); err != nil {
		return err
	}
	im.parts.Atlas().Replace(&m)
	var known []atlas.KnownRegion
	if value := im.file.Get("known"); value.Exists() {
		if err := readPart(im, value, &known, nil); err != nil {
			return err
		}
	}
	im.parts.Atlas().ImportKnown(known)
	return nil
}

func (im *importer) readScenes() error {
	var scenes []scene.Scene
	if value := im.file.Get("scenes"); value.Exists() {
		if err := readPart(im, value, &scenes, nil); err != nil {
			return err
		}
		im.parts.PutScenes(scenes)
	}
	if len(scenes) > scene.MaxScenes {
		return errors.New("it has too many scenes")
	}
	im.c.HasScenes = len(scenes) > 0
	return validate(&scenes, im.checks)
}

func (im *importer) readJournal() error {
	game, journal := &im.c.Game, im.file.Get("journal").Array()
	if len(journal) != game.DaysPosted() {
		return fmt.Errorf("its journal has %d days, and should have %d", len(journal), game.DaysPosted())
	}
	// An export from before knowledge was kept has it only in its journal.
	learnFromJournal := !im.file.Get("known").Exists()
	for i, value := range journal {
		var day journey.Day
		if err := readPart(im, value, &day, dayShape.migrate); err != nil {
			return err
		}
		if im.format == 1 {
			setFormat1DayRules(&day, game)
		}
		if day.Number != i+1 || !day.Posted {
			return fmt.Errorf("day %d is missing from its journal", i+1)
		}
		if err := validate(&day, im.checks); err != nil {
			return err
		}
		im.parts.PutDay(&day)
		if learnFromJournal {
			day.MarkOn(im.parts.Atlas())
		}
	}
	return nil
}

// scan checks that some text is JSON, that it is not too deep, and that its lists hold no more than so many items.
func scan(text string, mostItems int) error {
	decoder, items := jsontext.NewDecoder(strings.NewReader(text), options), 0
	for {
		kind, length := decoder.StackIndex(decoder.StackDepth())
		if kind == '[' {
			items++
		}
		if items > mostItems || length > 2*maxList || kind == '[' && length > maxList ||
			decoder.StackDepth() > maxDepth {
			return refusal.New("That export holds more than a campaign can: its lists are too long or too deep.")
		}
		if _, err := decoder.ReadToken(); err != nil || decoder.StackDepth() == 0 {
			return err
		}
	}
}

// unpack returns an export's text. It reads the file twice, so as to allocate only once.
func unpack(data []byte) (string, error) {
	size, err := copyText(io.Discard, data)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(size))
	_, err = copyText(&text, data)
	return text.String(), err
}

func copyText(to io.Writer, data []byte) (int64, error) {
	var from io.Reader = bytes.NewReader(data)
	if IsPacked(data) {
		unpacked, err := gzip.NewReader(from)
		if err != nil {
			return 0, err
		}
		from = unpacked
	}
	from = transform.NewReader(from, unicode.BOMOverride(encoding.UTF8Validator))
	size, err := io.Copy(to, io.LimitReader(from, maxExport+1))
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return 0, errors.New("it is not saved as UTF-8")
	case size > maxExport:
		return 0, fmt.Errorf("it unpacks to over %d MB", maxExport>>20)
	}
	return size, err
}
