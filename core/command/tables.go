package command

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/view"
)

func table(c *call) error {
	if c.request.tapped() {
		if offer, given := c.args.option("offer"); given {
			return answerTableOffer(c, offer)
		}
	}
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
	found, err := c.env.Readers.Table(data, column)
	if err != nil {
		return refusalFrom(err)
	}
	for i := range found {
		if asSights && found[i].Table != nil {
			found[i].Table, _ = found[i].Table.WithUnmatchedAsSights()
		}
	}
	if len(found) > 1 {
		return c.offerTables(&campaign.WaitingTables{Name: name, Tables: found})
	}
	if file := c.request.input.File; name == "" && file != nil {
		name = names.Fold(clipName(strings.TrimSuffix(file.Name, path.Ext(file.Name))))
	}
	if name == "" {
		return refusal.New("That needs a name for the table, on the first line.")
	}
	return c.importTable(found[0], name)
}

func (c *call) importTable(read bestiary.Imported, name string) error {
	read.Table.Name = name
	c.answer = view.TableRead(read.Table, read.Notes)
	return c.putTables(read.Table)
}

func (c *call) putTables(tables ...*bestiary.Table) error {
	if err := save.CheckTableSize(c.turn, tables...); err != nil {
		return err
	}
	for _, table := range tables {
		if err := c.turn.PutTable(table); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) offerTables(waiting *campaign.WaitingTables) error {
	nameTables(waiting.Tables)
	if err := save.CheckWaitingTablesSize(waiting); err != nil {
		return err
	}
	c.turn.OfferTables(waiting)
	c.answer = view.TablesOffered(waiting, 1)
	return nil
}

// nameTables names each of a file's tables for its terrain, or else for its heading. Where several are of one terrain,
// its name goes to the one that has that as its heading, or else to the first.
func nameTables(found []bestiary.Imported) {
	readable := slices.DeleteFunc(slices.Clone(found), func(f bestiary.Imported) bool { return f.Table == nil })
	taken := map[string]bool{"": true}
	for _, f := range readable {
		f.Table.Name = ""
	}
	give := func(f bestiary.Imported, name string) {
		if f.Table.Name == "" && !taken[name] {
			f.Table.Name, taken[name] = name, true
		}
	}
	for _, f := range readable {
		if names.Same(f.Heading, f.Terrain) {
			give(f, f.Terrain)
		}
	}
	for i, f := range readable {
		const roomForNumber = 4
		give(f, f.Terrain)
		give(f, names.Fold(clipName(f.Heading)))
		for n := i + 1; f.Table.Name == ""; n++ {
			give(f, names.Fold(phrase.Clip(f.Heading, campaign.MaxNameLength-roomForNumber)+" "+strconv.Itoa(n)))
		}
	}
}

// answerTableOffer obeys a button under the list of a file's tables.
func answerTableOffer(c *call, offer string) error {
	all := c.args.keyword("all")
	pick, picked := c.args.option("pick")
	page, _ := c.args.option("page")
	if err := c.args.done(); err != nil {
		return err
	}
	serial, _ := strconv.Atoi(offer)
	waiting, err := c.turn.OfferedTables(serial)
	switch {
	case err != nil:
		return err
	case all:
		return c.importAllTables(waiting.Tables)
	case !picked:
		number, _ := strconv.Atoi(page)
		return c.show(view.TablesOffered(waiting, number))
	}
	number, _ := strconv.Atoi(pick)
	if number < 1 || number > len(waiting.Tables) || waiting.Tables[number-1].Table == nil {
		return refusal.New("That file has no such table.").Try(action.Tables)
	}
	chosen := waiting.Tables[number-1]
	return c.importTable(chosen, cmp.Or(waiting.Name, chosen.Table.Name))
}

func (c *call) importAllTables(found []bestiary.Imported) error {
	var tables []*bestiary.Table
	for _, f := range found {
		if f.Table != nil {
			tables = append(tables, f.Table)
		}
	}
	c.turn.WithdrawTableOffer()
	c.answer = view.TablesRead(found)
	return c.putTables(tables...)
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
