package command

import (
	"cmp"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/view"
)

// file checks the arguments, and then returns the input's upload or the lines
// pasted under its command. It returns nil if there is neither.
func (c *call) file() ([]byte, error) {
	switch err := c.args.done(); {
	case err != nil:
		return nil, err
	case c.env.Upload != nil:
		return c.env.Upload()
	case len(c.request.pasted) > chat.MaxUpload:
		return nil, refusal.New(chat.UploadTooLarge)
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
