package files

import (
	"errors"
	"math"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
)

// readShapes reads the lines that are tagged as roads or rivers, or that lie on a layer named for them.
func (r *wxxReader) readShapes(land *hexmap.Map) error {
	for _, shape := range r.file.shapes {
		name := strings.TrimSpace(shape.Tags)
		network := networkNamed(land, terrainWords(name)...)
		if name == "" {
			name, network = "an untagged shape", networkNamed(land, terrainWords(shape.Layer)...)
		}
		switch {
		case r.secret[shape.Layer]:
			r.notes.secretLayers.add(shape.Layer)
		case network == nil || shape.Type != "Path":
			r.notes.otherPaths.add(name)
		case shape.GMOnly:
			r.notes.gmOnlyLines.add(name)
		case r.isOtherLevel(shape.Level):
			r.notes.otherLevels.add(name)
		default:
			if err := r.traceShape(shape, name, network); err != nil {
				return err
			}
		}
	}
	return nil
}

// crossedHex is a hex on a line. It is clipped if the line only cuts its corner.
type crossedHex struct {
	at      hexmap.Coord
	clipped bool
}

// traceShape adds a line to a network, going straight from each of its points to the next.
func (r *wxxReader) traceShape(shape wxxShape, name string, network hexmap.Network) error {
	const stride = wxxHexSize / 4
	var crossed []crossedHex
	var from wxxPoint
	onMap := false
	for i, to := range shape.Points {
		if i == 0 || to.Type == "m" {
			onMap = r.joinCrossed(crossed, network) || onMap
			crossed, from = nil, to.wxxPoint
		}
		strides := math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/stride) + 1
		if !to.isInRange() || float64(r.steps)+strides > 4*maxPathSteps {
			return errors.New("That map's roads and rivers cross over a million hexes. " +
				"Look for one that runs far off the map.")
		}
		r.steps += int(strides)
		for n := 1.0; n <= strides; n++ {
			crossed = r.grid.cross(crossed, wxxPoint{from.X + (to.X-from.X)*n/strides, from.Y + (to.Y-from.Y)*n/strides})
		}
		from = to.wxxPoint
	}
	if ends := r.joinCrossed(crossed, network); !ends && !onMap {
		r.notes.offMap.add(name)
	}
	return nil
}

// cross adds the hex of a line's next point. It drops a hex that was clipped on the way between two neighbours.
func (g wxxGrid) cross(crossed []crossedHex, p wxxPoint) []crossedHex {
	column, row, distance := g.nearestTile(p)
	at, ok := g.coord(column, row)
	next, last := crossedHex{at, distance > 0.4}, len(crossed)-1
	switch {
	case !ok:
		return crossed
	case last >= 0 && crossed[last].at == at:
		crossed[last].clipped = crossed[last].clipped && next.clipped
		return crossed
	case last >= 1 && crossed[last].clipped && crossed[last-1].at == at:
		crossed[last-1].clipped = crossed[last-1].clipped && next.clipped
		return crossed[:last]
	case last >= 1 && crossed[last].clipped && crossed[last-1].at.Steps(at) == 1:
		crossed = crossed[:last]
	}
	return append(crossed, next)
}

// joinCrossed links the hexes of a line, and reports whether any is on the map.
func (r *wxxReader) joinCrossed(crossed []crossedHex, network hexmap.Network) (onMap bool) {
	for i, hex := range crossed {
		if r.hexes[hex.at] != nil {
			onMap = true
			network.Lead(hex.at, crossed[max(i-1, 0)].at)
			network.Lead(hex.at, crossed[min(i+1, len(crossed)-1)].at)
		}
	}
	return onMap
}
