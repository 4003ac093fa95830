package command

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// file returns the input's upload or the lines pasted under its command, or nil if it has neither.
func (c *Call) file() ([]byte, error) {
	switch {
	case c.outside.Upload != nil:
		return c.outside.Upload()
	case len(c.Request.pasted) > chat.MaxUpload:
		return nil, TooLarge()
	case strings.TrimSpace(c.Request.pasted) != "":
		return []byte(c.Request.pasted), nil
	}
	return nil, nil
}

// TooLarge is the refusal of a file past the limit.
func TooLarge() error { return campaign.Refuse("That file is over the limit of 10 MB.") }

// awaitFile has the sender's next upload taken for this command.
func (c *Call) awaitFile(prompt Page) error {
	line := c.Request.Name + " " + c.Request.rest
	c.Person(c.By).Pending = &campaign.Pending{Line: line, File: true, Until: c.Now.Add(24 * time.Hour)}
	return c.answer(prompt)
}

func table(c *Call) error {
	column, _ := c.option("column")
	name := fold(c.name())
	if err := c.done(); err != nil {
		return err
	}
	data, err := c.file()
	if err != nil {
		return err
	}
	if data == nil {
		return showTable(c, name)
	}
	read, notes, err := c.outside.Table(data, column)
	if err != nil {
		return sentence(err)
	}
	if name == "" && c.Input.File != nil {
		stem := strings.TrimSuffix(c.Input.File.Name, path.Ext(c.Input.File.Name))
		name = fold(Clip(oneLine(stem), campaign.MaxNameLength))
	}
	if read.Name = name; name == "" {
		return campaign.Refuse("That needs a name for the table, on the first line.")
	}
	if err := c.CheckTableSize(&read); err != nil {
		return err
	}
	c.Answer = Table{Table: &read, Read: true, Notes: notes}
	return c.PutTable(&read)
}

func showTable(c *Call, name string) error {
	switch found := matching(name, c.TableNames()); {
	case name == "":
		return c.answer(Tables)
	case len(found) == 0:
		return c.awaitFile(TableWanted)
	}
	t, err := c.Table(c.tableName(name))
	if err != nil {
		return err
	}
	return c.answer(Table{Table: t})
}

func gmMap(c *Call) error {
	var scale rules.Distance
	if text, given := c.option("scale"); given {
		if scale = c.distance(text, "scale"); scale == 0 || scale > hexmap.MaxScale {
			c.fail("The scale is the miles across one hex, up to %v.", hexmap.MaxScale.Float())
		}
	}
	if err := c.done(); err != nil {
		return err
	}
	data, err := c.file()
	switch {
	case err != nil:
		return err
	case data != nil:
		return c.readMap(data, scale)
	case !c.HasMap && (scale != 0 || c.World.Route() == nil):
		return c.awaitFile(MapWanted)
	}
	m, err := c.mapOf(mapDays)
	if err != nil {
		return err
	}
	if m.GMs = true; scale != 0 {
		m.Land.Scale, m.Rescaled = scale, true
		c.PutMap(m.Land)
	}
	return c.answer(m)
}

func (c *Call) readMap(data []byte, scale rules.Distance) error {
	land, notes, err := c.outside.Map(data)
	if err != nil {
		return sentence(err)
	}
	if land.Scale = scale; scale == 0 {
		land.Scale = hexmap.DefaultScale
	}
	if err := c.CheckMapSize(land); err != nil {
		return err
	}
	c.PutMap(land)
	return c.answer(LandRead{Land: land, Notes: notes})
}

// ReadsWholeCampaign reports whether an input asks for an export or a chronicle, which can take much memory.
func ReadsWholeCampaign(in chat.Input) bool {
	if in.Kind != chat.Typed && in.Kind != chat.Tapped {
		return false
	}
	request, err := Recognise(in, true)
	return err == nil && slices.Contains([]string{"gm export", "gm end", "gm chronicle"}, request.Name)
}

func export(c *Call) error {
	file, err := c.Export(chat.MaxUpload)
	if err != nil {
		return err
	}
	return c.answer(Export{Export: file})
}

func end(c *Call) error {
	if err := c.MustBeFounder("end the campaign"); err != nil {
		return err
	}
	if !c.confirmed(ConfirmEnd) {
		return c.done()
	}
	file, err := c.Close(chat.MaxUpload)
	if err != nil {
		return err
	}
	return c.answer(Export{Export: file, Final: true})
}

func importCampaign(c *Call) error {
	if err := c.done(); err != nil {
		return err
	}
	c.Found(c.sender())
	data, err := c.file()
	if err != nil {
		return err
	}
	if data == nil {
		return c.awaitFile(ExportWanted)
	}
	c.Answer = Imported
	return c.Import(data)
}
