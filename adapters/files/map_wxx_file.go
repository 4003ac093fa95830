package files

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a Worldographer file. The XML decoder keeps many bytes for each byte of an attribute or an open
// element, so the unpacked size alone does not bound its memory.
const (
	maxWXXBytes        = 32 << 20
	maxWXXElementBytes = 1 << 20
	maxWXXDepth        = 100
	// maxWXXParts counts columns, layers, features, labels, notes, shapes and the points of shapes.
	maxWXXParts = 250_000
)

var (
	errWXXTooLarge = errors.New("That file unpacks to more than the limit of 32 MB. " +
		"Send the part of the map that the party will cross.")
	errWXXTooDetailed = errors.New("That Worldographer map has too many features, labels and shapes to read, " +
		"or one that is too large. Save a copy with fewer, and send that.")
	errWXXDamaged = errors.New("That file is damaged or cut short. Save it again in Worldographer, and send it again.")
	errNotWXX     = errors.New("That is a compressed file, but not a Worldographer map. " + mapAdvice)
)

// wxxFile is what the game uses of a Worldographer file. The classic and the 2025 layouts agree on all of it, except
// that only the second has extra terrain.
type wxxFile struct {
	kind, lastLevel, orientation, projection string
	numbering                                wxxNumbering
	// terrainNames has each terrain's name and then its number, parted by tabs.
	terrainNames string
	// layers run from the top one down.
	layers       []wxxLayer
	levels       []wxxLevel
	extraTerrain []wxxExtraTerrain
	features     []wxxFeature
	labels       []wxxLabel
	shapes       []wxxShape
	notes, parts int
}

type wxxNumbering struct {
	FirstColumn int16  `xml:"numberFirstCol,attr"`
	FirstRow    int16  `xml:"numberFirstRow,attr"`
	Order       string `xml:"numberOrder,attr"`
}

type wxxLayer struct {
	name    string
	visible bool
}

// wxxLevel is the grid at one scale, such as WORLD or KINGDOM. Each column has a line for each of its hexes.
type wxxLevel struct {
	name          string
	width, height int
	columns       []string
}

type wxxExtraTerrain struct {
	layer  string
	Name   string `xml:"name,attr"`
	Icy    bool   `xml:"icy,attr"`
	GMOnly bool   `xml:"gmOnly,attr"`
	// Corner is the x and y of the top left of the hex, parted by a comma.
	Corner string `xml:"location,attr"`
}

// wxxItem is what features, labels and shapes share.
type wxxItem struct {
	Layer  string `xml:"mapLayer,attr"`
	GMOnly bool   `xml:"isGMOnly,attr"`
}

type wxxPoint struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

type wxxLocation struct {
	wxxPoint
	Level string `xml:"viewLevel,attr"`
}

type wxxFeature struct {
	wxxItem
	Type     string       `xml:"type,attr"`
	Location *wxxLocation `xml:"location"`
	Label    wxxLabel     `xml:"label"`
}

type wxxLabel struct {
	wxxItem
	Location *wxxLocation `xml:"location"`
	Text     string       `xml:",chardata"`
}

type wxxShape struct {
	wxxItem
	Type   string `xml:"type,attr"`
	Tags   string `xml:"tags,attr"`
	Level  string `xml:"currentShapeViewLevel,attr"`
	Points []struct {
		wxxPoint
		// Type is "m" where the pen is lifted.
		Type string `xml:"type,attr"`
	} `xml:"p"`
}

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1f\x8b")) }

var wxxStart = regexp.MustCompile(`^\s*(<\?xml[^>]*>)?\s*<map\s`)

// openWXX returns the XML of a Worldographer file, packed or not, as UTF-8. It reports false for any other file.
func openWXX(data []byte) (*bufio.Reader, bool) {
	var source io.Reader = bytes.NewReader(data)
	if isGzip(data) {
		unpacked, err := gzip.NewReader(source)
		if err != nil {
			return nil, false
		}
		source = unpacked
	}
	text := bufio.NewReader(transform.NewReader(source, utf.BOMOverride(encoding.UTF8Validator)))
	start, _ := text.Peek(200) // A shorter file gives all that it has.
	match := wxxStart.FindSubmatchIndex(start)
	if match == nil {
		return nil, false
	}
	// The decoder would refuse the declaration, which names UTF-16 and may name XML 1.1.
	_, err := text.Discard(max(match[3], 0))
	return text, err == nil
}

func isWXX(data []byte) bool {
	_, ok := openWXX(data)
	return ok
}

// checkPacked unpacks a gzip file without keeping any of it, to refuse one that is too large or damaged.
func checkPacked(data []byte) error {
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return errWXXDamaged
	}
	size, err := io.Copy(io.Discard, io.LimitReader(unpacked, maxWXXBytes+1))
	switch {
	case size > maxWXXBytes:
		return errWXXTooLarge
	case err != nil:
		return errWXXDamaged
	}
	return nil
}

func decodeWXX(data []byte) (*wxxFile, error) {
	if isGzip(data) {
		if err := checkPacked(data); err != nil {
			return nil, err
		}
	}
	text, ok := openWXX(data)
	if !ok {
		return nil, errNotWXX
	}
	limited := &io.LimitedReader{R: text}
	d := wxxDecoder{xml: xml.NewDecoder(limited)}
	for !d.done {
		limited.N = maxWXXElementBytes
		err := d.readNext()
		switch {
		case limited.N == 0 || d.depth > maxWXXDepth || d.file.parts > maxWXXParts:
			return nil, errWXXTooDetailed
		case errors.Is(err, encoding.ErrInvalidUTF8):
			return nil, errNotText
		case err != nil:
			line, _ := d.xml.InputPos()
			return nil, fmt.Errorf("That Worldographer map is damaged at line %d of its XML. "+
				"Save it again in Worldographer, and send it again.", line)
		}
	}
	return &d.file, nil
}

type wxxDecoder struct {
	xml   *xml.Decoder
	file  wxxFile
	depth int
	// extraLayer is the layer whose extra terrain is being read.
	extraLayer string
	done       bool
}

// readNext reads one token, or the whole of an element that the game uses.
func (d *wxxDecoder) readNext() error {
	token, err := d.xml.Token()
	switch token := token.(type) {
	case xml.EndElement:
		d.depth--
		d.done = d.depth == 0
	case xml.StartElement:
		return d.readElement(&token)
	}
	return err
}

func (d *wxxDecoder) readElement(start *xml.StartElement) error {
	f := &d.file
	switch start.Name.Local {
	case "gridandnumbering":
		return d.xml.DecodeElement(&f.numbering, start)
	case "terrainmap":
		return d.xml.DecodeElement(&f.terrainNames, start)
	case "tilerow":
		if len(f.levels) > 0 {
			return appendElement(d, &f.levels[len(f.levels)-1].columns, "", start)
		}
	case "terrainAndLocation":
		return appendElement(d, &f.extraTerrain, wxxExtraTerrain{layer: d.extraLayer}, start)
	case "feature":
		return appendElement(d, &f.features, wxxFeature{}, start)
	case "label":
		return appendElement(d, &f.labels, wxxLabel{}, start)
	case "shape":
		err := appendElement(d, &f.shapes, wxxShape{}, start)
		f.parts += len(f.shapes[len(f.shapes)-1].Points)
		return err
	}
	d.depth++
	d.readAttributes(start)
	return nil
}

func appendElement[T any](d *wxxDecoder, list *[]T, element T, start *xml.StartElement) error {
	err := d.xml.DecodeElement(&element, start)
	*list = append(*list, element)
	d.file.parts++
	return err
}

// readAttributes reads the start of an element whose children are read one by one.
func (d *wxxDecoder) readAttributes(start *xml.StartElement) {
	value := func(name string) string { return attribute(*start, name) }
	f := &d.file
	switch start.Name.Local {
	case "map":
		f.kind, f.lastLevel = value("type"), value("lastViewLevel")
		f.orientation, f.projection = value("hexOrientation"), value("mapProjection")
	case "maplayer":
		f.layers = append(f.layers, wxxLayer{value("name"), value("isVisible") != "false"})
		f.parts++
	case "mapLayer":
		d.extraLayer = value("name")
	case "tiles":
		// A size that is no number is zero, which the tiles will not fit.
		width, _ := strconv.Atoi(value("tilesWide"))
		height, _ := strconv.Atoi(value("tilesHigh"))
		f.levels = append(f.levels, wxxLevel{name: value("viewLevel"), width: width, height: height})
		f.parts++
	case "note":
		f.notes++
	}
}
