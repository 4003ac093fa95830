package command

import (
	"cmp"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func join(c *call) error {
	defer c.noteUnkept()
	edits := c.fieldEdits()
	name := c.args.name()
	if id, ok := c.ref(name); ok && c.world.Party.Member(rules.ID(id)) != nil {
		name = c.campaign.NameOf(rules.ID(id))
	}
	id, err := c.turn.AddPerson(c.sender())
	if err != nil {
		return err
	}
	c.turn.Actor = id
	return c.addCharacter(campaign.Newcomer{Name: name, Edits: edits})
}

func npc(c *call) error {
	defer c.noteUnkept()
	edits := c.fieldEdits()
	if c.args.nameThenOff() {
		who := c.character(c.args.text())
		return c.do(func() error { return c.turn.Dismiss(who.ID) })
	}
	return c.addCharacter(campaign.Newcomer{Name: c.args.name(), NPC: true, Edits: edits})
}

// addCharacter seats a new character, from the input's file if it has one, or brings back an old one.
func (c *call) addCharacter(n campaign.Newcomer) error {
	file, err := c.readSheet()
	if err != nil {
		return err
	}
	n.Sheet = rules.NewSheet()
	if file != nil {
		n.Name, n.Sheet = cmp.Or(n.Name, file.name), file.sheet
	}
	if n.Name == "" && !n.NPC {
		n.Name, n.Placeholder = c.usualCharacter(), len(n.Edits) == 0
	}
	if n.Name == "" {
		return refusal.New("That needs a name for the character.")
	}
	if old := c.campaign.Called(n.Name); old != nil && !n.NPC {
		if err := c.turn.Rejoin(old.ID); err != nil {
			return err
		}
		return c.editSheet(old.ID, file, n.Edits)
	}
	who, err := c.turn.Join(n)
	if file != nil {
		c.answer = view.SheetRead(who, file.notes)
	}
	return err
}

// usualCharacter is whom a bare join means: the sender's own, or one who bears their name.
func (c *call) usualCharacter() string {
	for _, id := range c.campaign.CharactersOf(c.turn.Actor) {
		if !c.world.Party.Member(id).Dead {
			return c.campaign.NameOf(id)
		}
	}
	return c.sender().Name
}

// sheetFile is what was read from an uploaded character sheet.
type sheetFile struct {
	name  string
	sheet rules.Sheet
	notes []string
}

// readSheet checks the arguments, and then reads the input's file. It returns nil if there is none.
func (c *call) readSheet() (*sheetFile, error) {
	if err := c.args.done(); err != nil || c.env.Upload == nil {
		return nil, err
	}
	data, err := c.env.Upload()
	if err != nil {
		return nil, err
	}
	name, sheet, notes, err := c.env.Readers.Sheet(data)
	if err != nil {
		return nil, refusalFrom(err)
	}
	if sheet.Features != 0 {
		found := phrase.List(rules.Names(sheet.Features.List()))
		notes = append([]string{"Features found in the file: " + found.Commas() + "."}, notes...)
	}
	return &sheetFile{clipName(name), sheet, notes}, nil
}

func sheet(c *call) error {
	defer c.noteUnkept()
	edits, name := c.fieldEdits(), c.newName()
	onlyLooks := len(edits) == 0 && name == "" && c.env.Upload == nil
	if onlyLooks && len(c.args.words) > 0 {
		return c.show(view.Sheet(c.character(c.args.text()).ID))
	}
	who := c.own(c.args.text()).ID
	if onlyLooks {
		return c.show(view.Sheet(who))
	}
	file, err := c.readSheet()
	if err == nil && name != "" {
		err = c.turn.Rename(who, name)
	}
	if err != nil {
		return err
	}
	return c.editSheet(who, file, edits)
}

// editSheet changes a sheet. Hit points change at once, and the rest may wait for the next day.
func (c *call) editSheet(who rules.ID, file *sheetFile, edits []journey.FieldEdit) error {
	if file != nil {
		c.answer = view.SheetRead(who, file.notes)
		if err := c.turn.ApplyTomorrow(&journey.ReplaceSheet{Who: who, Sheet: file.sheet}); err != nil {
			return err
		}
	}
	var hitPoints []journey.FieldEdit
	if n := len(edits); n > 0 && edits[n-1].Field.Name == journey.HitPoints {
		edits, hitPoints = edits[:n-1], edits[n-1:]
	}
	if len(edits) > 0 {
		if err := c.turn.ApplyTomorrow(&journey.EditSheet{Who: who, Edits: edits}); err != nil {
			return err
		}
	}
	if len(hitPoints) == 0 {
		return nil
	}
	return c.turn.Apply(&journey.EditSheet{Who: who, Edits: hitPoints})
}

func set(c *call) error {
	defer c.noteUnkept()
	edits, name := c.fieldEdits(), c.newName()
	who := c.target(c.args.text())
	switch err := c.args.done(); {
	case err != nil:
		return err
	case name != "" && who == rules.Everyone:
		return refusal.New("Only one character can be given a name at a time.")
	case name != "":
		if err := c.turn.Rename(who, name); err != nil || len(edits) == 0 {
			return err
		}
	case len(edits) == 0 && len(c.args.notKept) > 0:
		return nil
	case len(edits) == 0:
		return refusal.New("That needs something to set.").Try(c.example())
	}
	return c.turn.Apply(&journey.EditSheet{Who: who, Edits: edits})
}

// assigning makes the command that sets one field of a character to one of its options.
func assigning(fieldName, question string) func(*call) error {
	field := journey.FieldNamed(fieldName)
	return func(c *call) error {
		if len(c.args.words) == 0 {
			return offering(question, field.Name, field.Options)
		}
		edit := journey.FieldEdit{Field: field}
		edit.Names = []string{field.Options[c.args.chooseName(c.args.last(), field.Noun, field.Options)]}
		return c.applyTomorrow(&journey.EditSheet{Who: c.own(c.args.text()).ID, Edits: []journey.FieldEdit{edit}})
	}
}
