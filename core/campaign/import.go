package campaign

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/hexmap"
)

// Import makes the turn's campaign, which has only its founder, into an exported one, paused.
// It does not apply the limits on size, since an export may be from before them.
func (t *Turn) Import(data []byte) error {
	c, err := readExport(data, t.Shelf)
	if err != nil {
		return err
	}
	c.strip()
	c.ID, c.Chat, c.People, c.Founder = t.ID, t.Chat, t.People, t.Founder
	c.Pause = Pause{Why: Imported}
	c.Board.Ballot = c.DayNumber() + 1
	*t.Campaign = *c
	t.Was.Phase = t.Phase()
	return nil
}

// partWriter takes the parts of an export as they are read.
type partWriter interface {
	PutDay(*Day)
	PutTable(*bestiary.Table)
	PutMap(*hexmap.Map)
}

// discardParts is a partWriter that keeps nothing.
type discardParts struct{}

func (discardParts) PutDay(*Day)              {}
func (discardParts) PutTable(*bestiary.Table) {}
func (discardParts) PutMap(*hexmap.Map)       {}

// checkExport says why an export could not be imported, if it could not.
func checkExport(data []byte) error {
	_, err := readExport(data, discardParts{})
	return err
}

// readExport returns an export's campaign, and hands over each of its parts once that has been checked.
func readExport(data []byte, parts partWriter) (*Campaign, error) {
	text, err := unpack(data)
	if err != nil {
		return nil, Refuse("I can't read that file: %v.", err)
	}
	if nesting(text) > maxDepth {
		return nil, tooManyItems()
	}
	file := gjson.Parse(text)
	switch format := file.Get("daymarch"); {
	case !gjson.Valid(text) || format.Type != gjson.Number || format.Int() < 1:
		return nil, Refuse("That is not a whole Daymarch export. It should be the file that gm export gave, unchanged.")
	case format.Int() > Format:
		return nil, Refuse("That export is from a newer Daymarch (format %d; this one reads up to %d). "+
			"Ask whoever hosts the bot to upgrade it.", format.Int(), Format)
	}
	c, err := readCampaign(file, parts)
	if _, refused := errors.AsType[*Refusal](err); err != nil && !refused {
		return nil, Refuse("That export is damaged: %v.", err)
	}
	return c, err
}

func readCampaign(file gjson.Result, parts partWriter) (*Campaign, error) {
	c, err := decodePart[Campaign](file.Get("campaign"))
	if err != nil {
		return nil, err
	}
	if err := c.validateOutline(); err != nil {
		return nil, err
	}
	c.Tables, c.HasMap = nil, false
	if err := c.readTables(file.Get("tables"), parts); err != nil {
		return nil, err
	}
	v := validator{seats: len(c.Seats), tables: c.TableNames()}
	if err := v.check(c); err != nil {
		return nil, err
	}
	if err := c.readMap(file.Get("map"), parts); err != nil {
		return nil, err
	}
	return c, c.readJournal(file.Get("journal"), v, parts)
}

func (c *Campaign) readTables(list gjson.Result, parts partWriter) error {
	if list.Get("#").Int() > MaxTables {
		return errors.New("it is past a limit")
	}
	return eachPart(list, func(table *bestiary.Table) error {
		if err := errors.Join(table.Validate(), validator{}.check(table)); err != nil {
			return err
		}
		if !slices.Contains(c.Tables, table.Name) {
			c.Tables = append(c.Tables, table.Name)
		}
		parts.PutTable(table)
		return nil
	})
}

func (c *Campaign) readMap(value gjson.Result, parts partWriter) error {
	if value.Type == gjson.Null {
		return nil
	}
	m, err := decodePart[hexmap.Map](value)
	if err != nil {
		return err
	}
	if err := m.Validate(); err != nil {
		return err
	}
	c.HasMap = true
	parts.PutMap(m)
	return nil
}

func (c *Campaign) readJournal(list gjson.Result, v validator, parts partWriter) error {
	switch days := int(list.Get("#").Int()); {
	case days != c.DaysPosted():
		return fmt.Errorf("its journal has %d days, and should have %d", days, c.DaysPosted())
	case days > maxExportDays:
		return errors.New("it is past a limit")
	}
	number := 0
	return eachPart(list, func(day *Day) error {
		number++
		if day.Number != number || !day.Posted {
			return fmt.Errorf("day %d is missing from its journal", number)
		}
		if err := v.check(day); err != nil {
			return err
		}
		parts.PutDay(day)
		return nil
	})
}

// eachPart decodes the items of a list one at a time.
func eachPart[T any](list gjson.Result, use func(*T) error) error {
	if list.Type == gjson.Null {
		return nil
	}
	if !list.IsArray() {
		return errors.New("its journal or its tables are not a list")
	}
	for _, item := range list.ForEach {
		part, err := decodePart[T](item)
		if err != nil {
			return err
		}
		if err := use(part); err != nil {
			return err
		}
	}
	return nil
}

// decodePart decodes the campaign, a day, a table or the map. One that is missing comes back empty.
func decodePart[T any](value gjson.Result) (*T, error) {
	part := new(T)
	if !value.Exists() {
		return part, nil
	}
	if countItems(value) > maxItems {
		return nil, tooManyItems()
	}
	return part, json.Unmarshal([]byte(value.Raw), part)
}

// What the lists of one part may hold, in all and in one, and how deep an export may go.
// An empty item takes three bytes in a file and some hundreds once decoded.
const (
	maxItems = 700_000
	maxList  = 50_000
	maxDepth = 16
)

func tooManyItems() *Refusal {
	return Refuse("That export holds more than a campaign can: its lists are too long or too deep.")
}

// countItems counts the items of every list in some JSON. It returns more than maxItems if any one is too long.
func countItems(value gjson.Result) int {
	if value.Type != gjson.JSON {
		return 0
	}
	own, inner := 0, 0
	for key, part := range value.ForEach {
		if key.Type != gjson.String {
			own++
		}
		inner += countItems(part)
		if own > maxList || own+inner > maxItems {
			return maxItems + 1
		}
	}
	return own + inner
}

// nesting is how deep some JSON goes. It is checked first, because gjson recurses without a bound.
func nesting(text string) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case !quoted && (c == '[' || c == '{'):
			depth++
			deepest = max(deepest, depth)
		case !quoted && (c == ']' || c == '}'):
			depth--
		}
	}
	return deepest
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
