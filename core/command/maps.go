package command

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/view"
	"github.com/daymarch/daymarch/core/worldgen"
)

// scale takes the miles in a hex, or returns 0 if they are not given.
func (a *args) scale() rules.Distance {
	text, given := a.option("scale")
	if !given {
		return 0
	}
	scale := a.distance(text, "scale")
	if scale == 0 || scale > hexmap.MaxScale {
		a.fail("The scale is the miles across one hex, up to %v.", hexmap.MaxScale.Float())
	}
	return scale
}

func gmMap(c *call) error {
	scale := c.args.scale()
	if c.args.lastIs("replace") {
		return c.do(c.takeWaitingMap)
	}
	switch data, err := c.file(); {
	case err != nil:
		return err
	case data != nil:
		return c.readMap(data, scale)
	case !c.campaign.HasMap && (scale != 0 || !c.world.HasSetOff()):
		return c.awaitFile(view.MapWanted)
	case scale != 0:
		if err := c.turn.Rescale(scale); err != nil {
			return err
		}
	}
	days, err := c.mapDays()
	return cmp.Or(err, c.show(view.GMMap(days, scale != 0)))
}

func (c *call) readMap(data []byte, scale rules.Distance) error {
	land, notes, err := c.env.Readers.Map(data)
	if err != nil {
		return refusalFrom(err)
	}
	land.Scale = cmp.Or(scale, c.game.Ruleset.UsualScale())
	if err := cmp.Or(c.turn.CheckMayReplaceMap(), save.CheckMapSize(c.turn, land)); err != nil {
		return err
	}
	file := fmt.Sprint(crc32.ChecksumIEEE(data), scale)
	if c.campaign.HasMap && !c.confirmed(view.ConfirmNewMap(land, notes), file) {
		c.turn.Parts.PutWaitingMap(land)
		return nil
	}
	return c.putMap(land, view.MapRead(land, notes, scale != 0))
}

// takeWaitingMap replaces the map with the one that the sender has just been asked about.
func (c *call) takeWaitingMap() error {
	land, err := c.turn.Parts.WaitingMap()
	switch {
	case err != nil:
		return err
	case land == nil:
		return refusal.New("No new map is waiting. Send it again.").Try(action.GMMap)
	case land.Opening != nil:
		return c.putMap(land, view.MapMade(land, action.NewMap))
	}
	return c.putMap(land, view.MapRead(land, nil, false))
}

func (c *call) putMap(land *hexmap.Map, answer view.Answer) error {
	if _, onMap := c.world.Hex(); onMap {
		answer = view.MapReplaced(answer)
	}
	if c.campaign.HasMap {
		c.turn.Parts.PutWaitingMap(nil)
	}
	c.answer = answer
	return cmp.Or(c.turn.CheckMayReplaceMap(), c.turn.PutMap(land))
}

var mapSize = regexp.MustCompile(`^(\d{1,9}) ?[xX×*] ?(\d{1,9})$`)

// plan takes the size and the climate of a map to make, with the options that would ask for them again.
func (a *args) plan() (plan worldgen.Plan, options phrase.List) {
	plan = worldgen.Plan{Columns: worldgen.DefaultColumns, Rows: worldgen.DefaultRows}
	if text, given := a.option("size"); given {
		size := mapSize.FindStringSubmatch(text + a.text())
		if size == nil {
			a.fail("The size is columns and then rows, such as 24x16, not %s.", phrase.Quote(text))
			return plan, nil
		}
		plan.Columns, _ = strconv.Atoi(size[1])
		plan.Rows, _ = strconv.Atoi(size[2])
		options.Add("size=" + strconv.Itoa(plan.Columns) + "x" + strconv.Itoa(plan.Rows))
	}
	choice(a, "climate", &plan.Climate)
	options.AddIf(plan.Climate != worldgen.Temperate, "climate="+plan.Climate.String())
	switch hexes := plan.Columns * plan.Rows; {
	case hexes > hexmap.MaxHexes:
		a.fail("That is %s hexes, and a map holds at most %s.", phrase.Thousands(hexes),
			phrase.Thousands(hexmap.MaxHexes))
	case min(plan.Columns, plan.Rows) < worldgen.MinSide:
		a.fail("A made map is at least %d hexes each way.", worldgen.MinSide)
	}
	return plan, options
}

func newMap(c *call) error {
	plan, options := c.args.plan()
	scale := c.args.scale()
	options.AddIf(scale != 0, "scale="+strconv.FormatFloat(scale.Float(), 'f', -1, 64))
	if err := cmp.Or(c.args.done(), c.turn.CheckMayReplaceMap()); err != nil {
		return err
	}
	land := c.turn.MakeMap(plan)
	land.Scale = cmp.Or(scale, c.game.Ruleset.UsualScale())
	if err := save.CheckMapSize(c.turn, land); err != nil {
		return err
	}
	switch {
	case !c.mapIsWorthKeeping():
		return c.putMap(land, view.MapMade(land, action.NewMapWith(options...)))
	case c.confirmed(view.ConfirmNewMap(land, nil), options...):
		return c.takeWaitingMap()
	}
	c.turn.Parts.PutWaitingMap(land)
	return nil
}

// mapIsWorthKeeping is false if there is no map, or only a made one that nobody has used or keyed.
func (c *call) mapIsWorthKeeping() bool {
	if !c.campaign.Map.Made {
		return c.campaign.HasMap
	}
	whole := c.campaign.Land().Whole()
	for _, site := range whole.Map.Sites {
		if !site.Made {
			return true
		}
	}
	return len(whole.Known) > 0 || len(c.world.Rumours) > 0 || len(c.world.Routes) > 0
}

// mapDays returns the latest days, whose camps a picture of the journey marks.
func (c *call) mapDays() ([]*journey.Day, error) {
	if c.world.Exploring != nil {
		return c.latestDays(logDays)
	}
	return c.latestDays(mapDays)
}
