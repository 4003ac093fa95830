package save

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/scene"
)

// These limits keep a campaign's export within an upload of 10 MB. They are in bytes of JSON. Text that
// does not compress still shrinks to five sixths, and an export holds the world up to three times.
const (
	// maxFileBytes bounds the tables and the map together.
	maxFileBytes = 5 << 20
	// maxWaitingBytes bounds the tables that wait for a GM to choose, which are not exported.
	maxWaitingBytes = 2 << 20
	// maxWorldBytes bounds the world together with the latest day's edits.
	maxWorldBytes = 1 << 20
)

// jsonSize is how many bytes a value takes in an export, before compression.
func jsonSize[T any](value *T) (int, error) {
	text := getBuffer()
	defer buffers.Put(text)
	err := json.MarshalWrite(text, value, options)
	return text.Len(), err
}

// The names that stand for the map and the scenes among those of tables. No table can have either.
const (
	mapFile    = ""
	scenesFile = "\n"
)

// fileSize returns the size of a table, the map or the scenes. It is 0 if the campaign has no such file.
func fileSize(t *campaign.Turn, table string) (int, error) {
	switch {
	case table == scenesFile:
		scenes, err := t.OwnScenes()
		if err != nil {
			return 0, err
		}
		return jsonSize(&scenes)
	case table == mapFile && t.Campaign.HasMap:
		return jsonSize(t.Campaign.Land().Whole().Map)
	case slices.Contains(t.Campaign.Tables, table):
		table, err := t.Parts.Table(table)
		if err != nil {
			return 0, err
		}
		return jsonSize(table)
	}
	return 0, nil
}

// CheckTableSize refuses tables that would take the tables and the map past their limit.
func CheckTableSize(t *campaign.Turn, tables ...*bestiary.Table) error {
	files := map[string]*bestiary.Table{}
	for _, table := range tables {
		files[table.Name] = table
	}
	return checkFileSizes(t, files)
}

// CheckWaitingTablesSize refuses a file with more tables than can wait for the GM to choose.
func CheckWaitingTablesSize(waiting *campaign.WaitingTables) error {
	size, err := jsonSize(waiting)
	if err != nil || size <= maxWaitingBytes && len(waiting.Tables) <= campaign.MaxWaitingTables {
		return err
	}
	return refusal.New("That has %d tables, which hold too much to offer at once. "+
		"Send it again with column= and a word of the heading that you want, such as %s.",
		len(waiting.Tables), phrase.Quote(waiting.Tables[0].Heading))
}

// CheckMapSize does the same for a map.
func CheckMapSize(t *campaign.Turn, m *hexmap.Map) error { return checkFileSize(t, mapFile, m) }

// CheckScenesSize does the same for all of the GM's scenes.
func CheckScenesSize(t *campaign.Turn, scenes []scene.Scene) error {
	return checkFileSize(t, scenesFile, &scenes)
}

func checkFileSize[T any](t *campaign.Turn, name string, file *T) error {
	return checkFileSizes(t, map[string]*T{name: file})
}

// checkFileSizes always allows smaller files, so that a campaign that is past the limit can get back under it.
func checkFileSizes[T any](t *campaign.Turn, files map[string]*T) error {
	total, replaced := 0, 0
	for name, file := range files {
		before, readErr := fileSize(t, name)
		size, err := jsonSize(file)
		if err := cmp.Or(readErr, err); err != nil {
			return err
		}
		total, replaced = total+size, replaced+before
	}
	if total <= replaced {
		return nil
	}
	for _, other := range append([]string{mapFile, scenesFile}, t.Campaign.Tables...) {
		if files[other] == nil && total <= maxFileBytes {
			size, err := fileSize(t, other)
			if err != nil {
				return err
			}
			total += size
		}
	}
	if total > maxFileBytes {
		return refusal.New("A campaign's tables, map and scenes hold at most %d MB together. "+
			"Send a shorter file, or first replace a large table with a shorter one.", maxFileBytes>>20).
			Try(action.Tables)
	}
	return nil
}

// CheckWorldSize refuses a game whose world, with the latest day's edits, is past its limit.
// It is for after a change that can be large. Limits on their number bound the other kinds.
func CheckWorldSize(game *campaign.Game) error {
	measured := journey.Record{Start: &game.World}
	if game.Today != nil {
		measured.Before, measured.After = game.Today.Before, game.Today.After
	}
	size, err := jsonSize(&measured)
	if err != nil || size <= maxWorldBytes {
		return err
	}
	return refusal.New("A campaign's routes and stops, with the changes made since the last march, "+
		"hold at most %d MB. "+
		"Withdraw a route, or wait for the next march.", maxWorldBytes>>20).Try(action.Routes).AsSecret()
}

// daysAtOnce is how many days of a long journal are decoded at one time.
const daysAtOnce = 50

// LatestDays returns the latest posted days that come to no more than a size, in bytes of JSON.
func LatestDays(c *campaign.Campaign, parts campaign.Parts, size int) ([]*journey.Day, error) {
	var latest []*journey.Day
	for last := c.Game.DaysPosted(); last > 0 && size > 0; last -= daysAtOnce {
		days, err := parts.Journal(max(1, last-daysAtOnce+1), last)
		if err != nil {
			return nil, err
		}
		for _, day := range slices.Backward(days) {
			taken, err := jsonSize(day)
			if err != nil {
				return nil, err
			}
			size -= taken
			if size >= 0 {
				latest = append(latest, day)
			}
		}
	}
	slices.Reverse(latest)
	return latest, nil
}
