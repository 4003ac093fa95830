package command

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/view"
)

// TooLarge is the refusal of a file past the limit.
func TooLarge() error { return refusal.New("That file is over the limit of 10 MB.") }

// file checks the arguments, and then returns the input's upload or the lines
// pasted under its command. It returns nil if there is neither.
func (c *call) file() ([]byte, error) {
	switch err := c.args.done(); {
	case err != nil:
		return nil, err
	case c.env.Upload != nil:
		return c.env.Upload()
	case len(c.request.pasted) > chat.MaxUpload:
		return nil, TooLarge()
	case strings.TrimSpace(c.request.pasted) != "":
		return []byte(c.request.pasted), nil
	}
	return nil, nil
}

// awaitFile has the sender's next upload taken for this command.
func (c *call) awaitFile(prompt view.Answer) error {
	line := c.request.Command.Name + " " + c.request.rest
	c.turn.SetPending(campaign.Pending{Line: line, File: true, Until: c.turn.Now.Add(24 * time.Hour)})
	return c.tell(prompt)
}

func table(c *call) error {
	column, _ := c.args.option("column")
	unmatched, asSights := c.args.option("unmatched")
	if asSights && !names.Same(unmatched, "sights") {
		c.args.fail("That option is written unmatched=sights.")
	}
	name := names.Fold(c.args.name())
	data, err := c.file()
	switch {
	case err != nil:
		return err
	case data == nil && asSights:
		return makeSights(c, name)
	case data == nil:
		return showTable(c, name)
	}
	read, notes, err := c.env.Readers.Table(data, column)
	if err != nil {
		return refusalFrom(err)
	}
	if file := c.request.input.File; name == "" && file != nil {
		name = names.Fold(clipName(strings.TrimSuffix(file.Name, path.Ext(file.Name))))
	}
	if name == "" {
		return refusal.New("That needs a name for the table, on the first line.")
	}
	read.Name = name
	if asSights {
		sights, _ := read.WithUnmatchedAsSights()
		read = *sights
	}
	if err := save.CheckTableSize(c.turn, &read); err != nil {
		return err
	}
	c.answer = view.TableRead(&read, notes)
	return c.turn.PutTable(&read)
}

// makeSights makes sights of the entries of a stored table that name no known creature.
func makeSights(c *call, name string) error {
	own := c.campaign.Tables
	if i := slices.IndexFunc(own, func(table string) bool { return action.ChoiceRef(table) == name }); i >= 0 {
		name = own[i]
	} else if name == "" || len(matching(name, c.campaign.TableNames())) == 0 {
		return c.awaitFile(view.TableWanted)
	}
	name = c.tableName(name)
	if err := c.args.done(); err != nil {
		return err
	}
	stored, err := c.turn.Table(name)
	if err != nil {
		return err
	}
	sights, changed := stored.WithUnmatchedAsSights()
	if changed == 0 {
		return refusal.New("All the monsters in %s are known creatures.", name).Try(action.Tables).AsSecret()
	}
	c.answer = view.SightsMade(name, changed)
	return c.turn.PutTable(sights)
}

func showTable(c *call, name string) error {
	switch {
	case name == "":
		return c.show(view.Tables)
	case len(matching(name, c.campaign.TableNames())) == 0:
		return c.awaitFile(view.TableWanted)
	}
	t, err := c.turn.Table(c.tableName(name))
	return cmp.Or(err, c.show(view.Table(t)))
}

func (c *call) tableName(text string) string {
	all := c.campaign.TableNames()
	return all[c.args.pick(text, "table", all)]
}

func export(c *call) error {
	file, err := save.NewExport(c.campaign, c.turn.Parts, chat.MaxUpload)
	return cmp.Or(err, c.tell(view.Exported(chat.File{Name: file.FileName(), Data: file.Data}, file.Omitted)))
}

func end(c *call) error {
	if err := c.turn.CheckFounder("end the campaign"); err != nil {
		return err
	}
	if !c.confirmed(view.ConfirmEnd) {
		return c.args.done()
	}
	file, err := save.NewFinalExport(c.campaign, c.turn.Parts, chat.MaxUpload)
	c.turn.BeginEnding()
	return cmp.Or(err, c.tell(view.Ending(chat.File{Name: file.FileName(), Data: file.Data})))
}

func importCampaign(c *call) error {
	if err := c.args.done(); err != nil {
		return err
	}
	c.turn.SetFounder(c.sender())
	data, err := c.file()
	if err != nil {
		return err
	}
	if data == nil {
		return c.awaitFile(view.ExportWanted)
	}
	exported, err := save.Import(data, c.turn.Parts)
	if err != nil {
		return err
	}
	c.turn.Import(exported)
	return c.tell(view.Imported)
}
