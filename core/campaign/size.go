package campaign

import (
	"encoding/json"
	"slices"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/hexmap"
)

// These limits keep a campaign's export within an upload of 10 MB. They are in bytes of JSON. Text that
// does not compress still shrinks to five sixths, and an export holds the world up to three times.
const (
	// maxFileBytes bounds the tables and the map together.
	maxFileBytes = 5 << 20
	// maxWorldBytes bounds the world together with the latest day's edits.
	maxWorldBytes = 1 << 20
)

// byteCount is a writer that only counts.
type byteCount int

func (n *byteCount) Write(p []byte) (int, error) {
	*n += byteCount(len(p))
	return len(p), nil
}

// jsonSize is how many bytes a value takes in an export, before compression.
func jsonSize[T any](value T) (int, error) {
	var size byteCount
	err := json.NewEncoder(&size).Encode(value)
	return int(size), err
}

func (t *Turn) tableSize(name string) (int, error) {
	if !slices.Contains(t.Tables, name) {
		return 0, nil
	}
	table, err := t.Shelf.Table(name)
	if err != nil {
		return 0, err
	}
	return jsonSize(table)
}

func (t *Turn) mapSize() (int, error) {
	if !t.HasMap {
		return 0, nil
	}
	m, err := t.Shelf.Map()
	if err != nil {
		return 0, err
	}
	return jsonSize(m)
}

// CheckTableSize refuses a table that would take the tables and the map past their limit.
func (t *Turn) CheckTableSize(table *bestiary.Table) error {
	replaced, err := t.tableSize(table.Name)
	if err != nil {
		return err
	}
	size, err := jsonSize(table)
	if err != nil {
		return err
	}
	return t.checkFileGrowth(size - replaced)
}

// CheckMapSize refuses a map that would take the tables and the map past their limit.
func (t *Turn) CheckMapSize(m *hexmap.Map) error {
	replaced, err := t.mapSize()
	if err != nil {
		return err
	}
	size, err := jsonSize(m)
	if err != nil {
		return err
	}
	return t.checkFileGrowth(size - replaced)
}

// checkFileGrowth always allows a smaller file, so that a campaign that is past the limit can get back under it.
func (t *Turn) checkFileGrowth(growth int) error {
	if growth <= 0 {
		return nil
	}
	total, err := t.mapSize()
	if err != nil {
		return err
	}
	total += growth
	for i := 0; i < len(t.Tables) && total <= maxFileBytes; i++ {
		size, err := t.tableSize(t.Tables[i])
		if err != nil {
			return err
		}
		total += size
	}
	if total > maxFileBytes {
		return Refuse("A campaign's tables and map hold at most %d MB together. "+
			"Send a shorter file, or first replace a large table with a shorter one.", maxFileBytes>>20).Try("gm table")
	}
	return nil
}

// checkWorldSize refuses a change that has just been made, if it is of a kind that can
// be large and the world is now past its limit. Limits on their number bound the other kinds.
func (t *Turn) checkWorldSize(change Change) error {
	var large bool
	switch c := change.(type) {
	case *PlanRoute:
		large = true
	case *PlaceStop:
		large = !c.Off
	case *Plant:
		large = c.Encounter != nil
	}
	if !large {
		return nil
	}
	measured := Record{Start: t.World}
	if t.Today != nil {
		measured.Before, measured.After = t.Today.Before, t.Today.After
	}
	size, err := jsonSize(&measured)
	if err != nil || size <= maxWorldBytes {
		return err
	}
	return Refuse("A campaign's routes and stops, with the changes made since the last march, hold at most %d MB. "+
		"Withdraw a route, or wait for the next march.", maxWorldBytes>>20).Try("gm route").InPrivate()
}

// daysAtOnce is how many days of a long journal are decoded at one time.
const daysAtOnce = 50

// LatestDays returns the latest posted days that come to no more than a size, in bytes of JSON.
func (t *Turn) LatestDays(size int) ([]*Day, error) {
	var latest []*Day
	for last := t.DaysPosted(); last > 0 && size > 0; last -= daysAtOnce {
		days, err := t.Shelf.Journal(max(1, last-daysAtOnce+1), last)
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
