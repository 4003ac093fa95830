package command

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/scene"
	"github.com/daymarch/daymarch/core/view"
)

const keyDetails = "A site's name shows once its hex is seen, and its text is for you alone. A hidden site is found " +
	"by passive Perception or by searching. With a scene it plays itself, and otherwise the clock waits for you. " +
	"PLACE alone shows a hex. With a file, it takes a sheet or a Markdown note."

// keyLine parts a site's text from what comes before it, at the first colon that is neither in quotes nor right after
// the hex.
var keyLine = regexp.MustCompile(`(?s)^(\s*([-.\d]+:)?(?:"[^"]*"|[^:])*)(?::(.*))?$`)

func key(c *call) error {
	if !c.campaign.HasMap {
		return needsMap()
	}
	if c.args.empty() {
		return c.keyFromFile()
	}
	line := keyLine.FindStringSubmatch(c.request.rest)
	c.args = parseArgs(line[1])
	a, text := &c.args, oneLine(line[3]+" "+c.request.pasted)
	at := c.leadingPlace()
	c.answer = view.KeyedHex(at)
	if a.empty() && text == "" {
		return a.done()
	}
	if len(a.words) == 1 && text == "" && a.lastIs("off") {
		return c.do(func() error { return c.clearSite(at) })
	}
	if colonAfterHex := line[2] != ""; colonAfterHex && text == "" {
		a.fail("I can't tell whether that is the site's name, which the players will see, or its secret text. " +
			"Put the name straight after the hex, and any text after a colon.")
	}
	site := c.site(text)
	was := c.campaign.Land().Hex(at)
	if was.Known.Has(atlas.Entered) && was.Site.Name != site.Name {
		c.answer = view.SiteRenamed(at)
	}
	return c.do(func() error {
		if err := cmp.Or(c.checkScene(site.Scene), c.checkSites(map[hexmap.Coord]hexmap.Site{at: site})); err != nil {
			return err
		}
		c.turn.Key(at, site)
		return nil
	})
}

// site takes a site's options and its name.
func (c *call) site(text string) hexmap.Site {
	a := &c.args
	site := hexmap.Site{Text: a.limited(text, "A site's text", hexmap.MaxSiteText)}
	site.HiddenDC = a.number("hidden", minDC, hexmap.MaxHiddenDC, 0)
	if n := len(a.words); n > 0 && (a.words[0].text == "hidden" || a.words[n-1].text == "hidden") {
		a.fail("A hidden site needs the DC to find it, as in hidden=15. If Hidden is part of its name, give it a capital.")
	}
	if name, given := a.option("scene"); given {
		site.Scene = scene.FoldName(name)
	}
	site.Town = len(a.words) > 1 && a.words[0].text == "town" && a.firstIs("town")
	site.Name = a.limited(a.text(), "A name", hexmap.MaxLabel)
	if site.Name == "" {
		a.fail("That needs the site's name, before any colon.")
	}
	return site
}

// checkScene refuses a name that no scene has.
func (c *call) checkScene(name string) error {
	if name == "" {
		return nil
	}
	all, err := c.turn.AllScenes()
	if err == nil {
		_, err = pickScene(name, all)
	}
	return err
}

func (c *call) clearSite(at hexmap.Coord) error {
	if hex := c.campaign.Land().Hex(at); !hex.HasSite() {
		return refusal.New("Hex %s has no site.", at).Try(action.Key)
	}
	c.turn.Key(at, hexmap.Site{})
	return nil
}

// checkSites refuses sites that cannot be on the map, or that would make it too large.
func (c *call) checkSites(sites map[hexmap.Coord]hexmap.Site) error {
	land := c.wholeMap()
	for _, at := range slices.SortedFunc(maps.Keys(sites), hexmap.Coord.Compare) {
		if err := land.CheckSite(at, sites[at]); err != nil {
			return refusalFrom(err)
		}
	}
	maps.Copy(land.Sites, sites)
	return save.CheckMapSize(c.turn, land)
}

func (c *call) keyFromFile() error {
	data, err := c.file()
	if err != nil {
		return err
	}
	if data == nil {
		return c.awaitFile(view.Key(c.wholeMap()))
	}
	written, notes, err := c.env.Readers.Key(data)
	if err != nil {
		return refusalFrom(err)
	}
	sites := make(map[hexmap.Coord]hexmap.Site, len(written))
	for at, site := range written {
		sites[c.campaign.Land().OnGrid(at)] = site
	}
	leftOut, err := c.leaveOutUnreachable(sites)
	missing, scenesErr := c.missingScenes(sites)
	if err := cmp.Or(err, scenesErr, c.checkSites(sites)); err != nil {
		return err
	}
	c.turn.KeyAll(sites)
	return c.tell(view.KeyRead(sites, slices.Concat(notes, leftOut, missing)))
}

// leaveOutUnreachable drops the sites of a file that lie in water or off the map, as a published key's often do, and
// returns notes that name them. If that is all of them, the file is refused.
func (c *call) leaveOutUnreachable(sites map[hexmap.Coord]hexmap.Site) (notes phrase.List, err error) {
	var wet, outside phrase.List
	for _, at := range slices.SortedFunc(maps.Keys(sites), hexmap.Coord.Compare) {
		hex, onMap := c.wholeMap().Hex(at)
		wet.AddIf(hex.Water, at.String())
		outside.AddIf(!onMap, at.String())
		if hex.Water || !onMap {
			delete(sites, at)
		}
	}
	notes.AddIf(len(wet) > 0, "These hexes are water, so their sites are left out: "+phrase.And(wet)+".")
	notes.AddIf(len(outside) > 0,
		"These hexes are not on the map, so their sites are left out: "+phrase.And(outside)+".")
	if len(sites) == 0 {
		return nil, refusal.New("No site in that file is on the map's land. %s", notes.Paragraph())
	}
	return notes, nil
}

// missingScenes returns a note that names the scenes which some sites call for, and which nobody has written.
func (c *call) missingScenes(sites map[hexmap.Coord]hexmap.Site) ([]string, error) {
	all, err := c.turn.AllScenes()
	missing := map[string]bool{}
	for _, site := range sites {
		if site.Scene != "" {
			missing[site.Scene] = true
		}
	}
	for i := range all {
		delete(missing, all[i].Name)
	}
	if len(missing) == 0 {
		return nil, err
	}
	return []string{fmt.Sprintf("There is no scene yet called %s. Until there is, its site will pass without one.",
		phrase.Or(slices.Sorted(maps.Keys(missing))))}, err
}
