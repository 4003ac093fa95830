package files

import (
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
)

// maxPathSteps bounds the work of filling the gaps between waypoints. It is
// more than a road and a river across every side of the largest map.
const maxPathSteps = 1_000_000

func (r *mapReader) readPath(line mapLine) error {
	if !line.isPath {
		return nil
	}
	kind, _ := cutMapWord(line.rest)
	switch network := networkNamed(r.land, kind); {
	case network != nil:
		return r.tracePath(line, network)
	case kind == "":
		r.notes.unread.addLine(line)
	default:
		r.notes.otherPaths.add(kind)
	}
	return nil
}

// networkNamed returns the roads or the rivers of a map, if one of some words names them, and otherwise nil.
func networkNamed(land *hexmap.Map, words ...string) hexmap.Network {
	for _, word := range words {
		switch strings.TrimSuffix(strings.ToLower(word), "s") {
		case "road", "trail", "path", "track", "highway":
			return land.Roads
		case "river", "stream", "creek":
			return land.Rivers
		}
	}
	return nil
}

// tracePath adds a path to a network, from waypoint to waypoint. It stops where the path leaves the ground level.
func (r *mapReader) tracePath(line mapLine, network hexmap.Network) error {
	first, _, _, _ := cutWaypoint(line.points)
	at, onMap := r.layout.convert(first), false
	for points := line.points; points != ""; {
		waypoint, otherLevel, rest, ok := cutWaypoint(points)
		if !ok {
			return fmt.Errorf("Line %d has “%.12s” where a waypoint should be. A path looks like: 0101-0203-0404 road",
				line.number, cleanMapText(points))
		}
		if otherLevel {
			r.notes.otherLevels.addLine(line)
			return nil
		}
		waypoint = r.layout.convert(waypoint)
		for at != waypoint {
			r.steps++
			if r.steps > maxPathSteps {
				return fmt.Errorf("By line %d the roads and rivers cross over a million hexes. "+
					"Look there for a waypoint far off the map.", line.number)
			}
			next := at.Toward(waypoint)
			leaves, enters := r.leadIfOnMap(network, at, next), r.leadIfOnMap(network, next, at)
			at, onMap = next, onMap || leaves || enters
		}
		points = rest
		for _, dash := range mapDashes {
			points = strings.TrimPrefix(points, string(dash))
		}
	}
	if !onMap {
		r.notes.offMap.addLine(line)
	}
	return nil
}

// leadIfOnMap adds half a link if from is on the map, and reports whether it is.
func (r *mapReader) leadIfOnMap(network hexmap.Network, from, to hexmap.Coord) bool {
	_, onMap := r.indexes[from]
	if onMap {
		network.Lead(from, to)
	}
	return onMap
}
