package hexmap

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a site.
const (
	// MaxSiteText is in letters. A site's name is at most [MaxLabel].
	MaxSiteText = 2000
	MaxHiddenDC = 30
)

// Site is what the key puts on a hex.
type Site struct {
	Name string `json:"name"`
	// Text is for the GM alone.
	Text string `json:"text,omitzero"`
	Town bool   `json:"town,omitzero"`
	// HiddenDC is what it takes to find the site, or 0 if it is in plain sight.
	HiddenDC int `json:"hidden,omitzero"`
	// Scene names a scene that plays the site in place of the GM.
	Scene string `json:"scene,omitzero"`
	// Made is set for a site that came with a made map, and that no GM has keyed.
	Made bool `json:"made,omitzero"`
}

// Rumour is something that is said about a hex. It need not be true.
type Rumour struct {
	At   Coord  `json:"at"`
	Text string `json:"text"`
	// Name is what the rumour calls the place, if it names it.
	Name string `json:"name,omitzero"`
}

// Opening is how play begins on a made map.
type Opening struct {
	Town    Coord    `json:"town"`
	Rumours []Rumour `json:"rumours"`
}

// CheckSite says why a site cannot be on a hex of the map, if it cannot.
func (m *Map) CheckSite(at Coord, site Site) error {
	switch hex, onMap := m.Hex(at); {
	case !onMap:
		return m.OffMapError(at)
	case hex.Water:
		return fmt.Errorf("Hex %s is water, and the party travels by land, so a site there could never be reached.", at)
	case site.Name == "" || !isLine(site.Name, MaxLabel):
		return fmt.Errorf("The site in hex %s needs a name, of at most %d letters.", at, MaxLabel)
	case !isLine(site.Text, MaxSiteText) || !isLine(site.Scene, MaxSiteText):
		return fmt.Errorf("The text of the site in hex %s is at most %d letters long.", at, MaxSiteText)
	case site.HiddenDC < 0 || site.HiddenDC > MaxHiddenDC:
		return fmt.Errorf("The DC to find the site in hex %s is from 1 to %d.", at, MaxHiddenDC)
	}
	return nil
}

// isLine reports whether some text is one line of at most so many letters.
func isLine(text string, most int) bool {
	return utf8.RuneCountInString(text) <= most && utf8.ValidString(text) &&
		!strings.ContainsFunc(text, unicode.IsControl)
}
