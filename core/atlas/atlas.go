// Package atlas is a campaign's map, with its key and what the party knows of it.
//
// The map is stored in small regions, which are read as they are needed. So a day costs the same on any size of map.
package atlas

import (
	"cmp"
	"maps"
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Info is what is kept of a map in its campaign's state. The zero value means that there is no map.
type Info struct {
	// Scale is the miles in a hex.
	Scale rules.Distance `json:"scale"`
	// Made is set for a map that the bot made.
	Made bool `json:"made,omitzero"`
	// Regions contains every region that there is.
	Regions hexmap.Bounds `json:"regions"`
}

// Index is what is seldom needed of the map as a whole.
type Index struct {
	Regions []RegionID      `json:"regions"`
	Opening *hexmap.Opening `json:"opening,omitzero"`
}

// Store holds an atlas's parts.
type Store interface {
	// FetchRegions reads some regions in one go, and Region then decodes one of them. It returns nil for one
	// that is missing.
	FetchRegions(ids []RegionID) error
	Region(id RegionID) (*Region, error)
	// PutRegion deletes a region if it is given nil.
	PutRegion(id RegionID, region *Region)
	Index() (*Index, error)
	PutIndex(*Index)
}

// Atlas reads and changes a map during one turn. After a read has failed it goes on as if the land were missing,
// so its caller must check [Atlas.Err] before acting on what it was told.
type Atlas struct {
	*Info
	store Store
	// regions are those that have been decoded. A missing one is nil.
	regions          map[RegionID]*Region
	fetched, changed map[RegionID]bool
	// paths and places are the answers that have been worked out since anything last changed.
	paths  map[pathKey][]hexmap.Coord
	places map[placesKey][]Hex
	err    error
}

// Open returns the atlas in a store. It reads nothing yet, and keeps info up to date.
func Open(info *Info, store Store) *Atlas { return &Atlas{Info: info, store: store} }

// Err is the first failure to read.
func (a *Atlas) Err() error { return a.err }

// Flush puts what has changed into the store.
func (a *Atlas) Flush() {
	for _, id := range slices.SortedFunc(maps.Keys(a.changed), RegionID.Compare) {
		a.store.PutRegion(id, a.regions[id])
	}
	a.changed = nil
}

func (i *Info) exists() bool { return i.Scale > 0 }

// OnGrid returns the hex that people write with some numbers, on this map's grid. It reads no part of the map.
func (i *Info) OnGrid(written hexmap.Coord) hexmap.Coord {
	return written.OnGridOf(coordOf(i.Regions.Min, 0))
}

// load fetches, all at once, those of some regions that are yet to be fetched.
func (a *Atlas) load(ids []RegionID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id RegionID) bool { return a.fetched[id] || a.changed[id] })
	for _, id := range ids {
		a.fetched = with(a.fetched, id, true)
	}
	if len(ids) > 0 {
		a.err = cmp.Or(a.err, a.store.FetchRegions(ids))
	}
}

// regionsNear lists the regions that may hold a hex within so many steps of another.
func (i *Info) regionsNear(at hexmap.Coord, steps int) (ids []RegionID) {
	near := hexmap.BoundsOf(at).Grown(int16(steps))
	for id := range hexmap.BoundsOf(regionOf(near.Min), regionOf(near.Max)).All() {
		if i.exists() && i.Regions.Contains(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// nearby is how far around a hex the land is fetched with it. That is all that most days need.
const nearby = regionSide

// RegionsAround lists the regions that are fetched together when a hex is first read.
func (i *Info) RegionsAround(at hexmap.Coord) []RegionID { return i.regionsNear(at, nearby) }

// noRegion stands for a region that is missing. It is never changed.
var noRegion = new(Region)

func (a *Atlas) region(at hexmap.Coord) *Region {
	id := regionOf(at)
	region, decoded := a.regions[id]
	if !decoded && a.exists() && a.Regions.Contains(id) {
		if !a.fetched[id] {
			a.load(a.RegionsAround(at))
		}
		var err error
		region, err = a.store.Region(id)
		a.regions, a.err = with(a.regions, id, region), cmp.Or(a.err, err)
	}
	return cmp.Or(region, noRegion)
}

// Hex returns all that is true of a hex.
func (a *Atlas) Hex(at hexmap.Coord) Hex { return a.region(at).hex(at) }

// Known returns a hex as the party knows it.
func (a *Atlas) Known(at hexmap.Coord) Hex { return a.Hex(at).AsKnown() }

// change returns a hex's region, to be changed and stored.
func (a *Atlas) change(at hexmap.Coord) *Region {
	region := a.region(at)
	if region == noRegion {
		return new(Region)
	}
	a.changed, a.paths, a.places = with(a.changed, regionOf(at), true), nil, nil
	return region
}

func (a *Atlas) setKnown(at hexmap.Coord, add, remove Knowledge) {
	was := Knowledge(a.region(at).Known[indexOf(at)])
	if now := was&^remove | add; now != was {
		a.change(at).Known[indexOf(at)] = byte(now)
	}
}

// Learn adds to what the party knows of a hex.
func (a *Atlas) Learn(at hexmap.Coord, facts Knowledge) { a.setKnown(at, facts, 0) }

// Forget takes back what the party knows of a hex, except that it has seen it.
func (a *Atlas) Forget(at hexmap.Coord, facts Knowledge) { a.setKnown(at, 0, facts&^Seen) }

// See shows the party a hex and those within so many steps. Beyond the map's edge, it sees only what borders them.
func (a *Atlas) See(centre hexmap.Coord, steps int) {
	if steps > nearby {
		a.load(a.regionsNear(centre, steps))
	}
	inView := func(at hexmap.Coord) bool { return centre.Steps(at) <= steps && a.region(at).ground(at).OnMap }
	for at := range centre.Around(steps) {
		if neighbours := at.Neighbours(); inView(at) || slices.ContainsFunc(neighbours[:], inView) {
			a.Learn(at, Seen)
		}
	}
}

// LookAround shows the party what can be seen from a camp.
func (a *Atlas) LookAround(camp hexmap.Coord) { a.See(camp, a.Hex(camp).Sight()) }

// SetSite keys a hex or, given a site with no name, clears it. A site under a new name is new to the party.
func (a *Atlas) SetSite(at hexmap.Coord, site hexmap.Site) {
	region := a.change(at)
	if region.Sites[at].Name != site.Name {
		a.Forget(at, Entered|Played)
	}
	region.Sites = with(region.Sites, at, site)
	if site.Name == "" {
		delete(region.Sites, at)
	}
}

// Index returns the map's index, which is empty if there is no map.
func (a *Atlas) Index() *Index {
	if !a.exists() {
		return new(Index)
	}
	index, err := a.store.Index()
	if err != nil {
		a.err, index = cmp.Or(a.err, err), new(Index)
	}
	return index
}

// Replace puts another map in place of any that there is. The party knows nothing of it.
func (a *Atlas) Replace(m *hexmap.Map) {
	a.regions, a.changed, a.paths, a.places = map[RegionID]*Region{}, map[RegionID]bool{}, nil, nil
	for _, id := range a.Index().Regions {
		a.regions[id], a.changed[id] = nil, true
	}
	index := &Index{Opening: m.Opening}
	create := func(id RegionID) {
		if a.regions[id] == nil {
			a.regions[id], a.changed[id], index.Regions = new(Region), true, append(index.Regions, id)
		}
	}
	for _, hex := range m.Hexes {
		create(regionOf(hex.At))
		a.regions[regionOf(hex.At)].put(m, hex)
		for _, next := range hex.At.Neighbours() {
			create(regionOf(next)) // the party can see that the map ends there
		}
	}
	a.store.PutIndex(index)
	*a.Info = Info{Scale: m.Scale, Made: m.Opening != nil, Regions: hexmap.BoundsOf(index.Regions...)}
}
