package save

import (
	"errors"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
)

//revive:disable:exported The methods are those of campaign.Parts and atlas.Store.

const (
	indexPart      = "map/index"
	waitingMapPart = "map/waiting"
	// wholeMapPart is where a map was stored before it was cut into regions.
	wholeMapPart = "map"
)

func regionPart(id atlas.RegionID) string { return "map/" + id.String() }

func (p *Parts) Atlas() *atlas.Atlas {
	if p.land == nil {
		p.land = atlas.Open(&p.c.Map, p)
		if p.c.HasMap && p.c.Map == (atlas.Info{}) {
			p.err = errors.Join(p.err, p.migrateWholeMap())
		}
	}
	return p.land
}

// migrateWholeMap cuts a map that is stored whole into regions. What the party knows of it is in the journal.
func (p *Parts) migrateWholeMap() error {
	m, err := get[hexmap.Map](p, wholeMapPart)
	if err != nil {
		return err
	}
	p.land.Replace(m)
	p.write(wholeMapPart, nil, nil)
	for first, last := 1, p.c.Game.DaysPosted(); first <= last; first += daysAtOnce {
		days, err := p.Journal(first, min(last, first+daysAtOnce-1))
		if err != nil {
			return err
		}
		for _, day := range days {
			day.MarkOn(p.land)
		}
	}
	return nil
}

func regionParts(ids []atlas.RegionID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = regionPart(id)
	}
	return names
}

// LikelyNeeded names the parts that a step of the clock usually reads, which are the regions around the party.
func (p *Parts) LikelyNeeded() []string {
	at, onMap := p.c.Game.World.Hex()
	if !onMap {
		return nil
	}
	return regionParts(p.c.Map.RegionsAround(at))
}

func (p *Parts) FetchRegions(ids []atlas.RegionID) error {
	names := regionParts(ids)
	stored, err := p.readAll(names)
	for i, data := range stored {
		p.Preload(names[i], data)
	}
	return err
}

func (p *Parts) Region(id atlas.RegionID) (*atlas.Region, error) {
	data, _ := p.atHand(regionPart(id))
	return decodeIfStored[atlas.Region](regionPart(id), data)
}

func (p *Parts) PutRegion(id atlas.RegionID, region *atlas.Region) {
	putOrDelete(p, regionPart(id), region)
}

func (p *Parts) Index() (*atlas.Index, error) { return get[atlas.Index](p, indexPart) }

func (p *Parts) PutIndex(index *atlas.Index) { Put(p, indexPart, index) }

func (p *Parts) WaitingMap() (*hexmap.Map, error) {
	data, err := p.Read(waitingMapPart)
	if err != nil {
		return nil, err
	}
	return decodeIfStored[hexmap.Map](waitingMapPart, data)
}

func (p *Parts) PutWaitingMap(m *hexmap.Map) { putOrDelete(p, waitingMapPart, m) }

// decodeIfStored decodes a part's data, or returns nil if there is no such part.
func decodeIfStored[T any](name string, data []byte) (*T, error) {
	if data == nil {
		return nil, nil
	}
	value := new(T)
	if err := Decode(data, value); err != nil {
		return nil, aboutPart(name, err)
	}
	return value, nil
}

// putOrDelete keeps a value under a name or, given nil, removes the part.
func putOrDelete[T any](p *Parts, name string, value *T) {
	if value == nil {
		p.write(name, nil, nil)
	} else {
		Put(p, name, value)
	}
}
