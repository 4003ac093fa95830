package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// settings takes all the sheet options.
func (c *Call) settings() []campaign.Setting {
	var settings []campaign.Setting
	for _, field := range rules.Values[campaign.Field]() {
		setting, given := c.setting(field)
		if !given {
			continue
		}
		if field.GMOnly() && !c.IsGM(c.By) {
			c.fail("Only a GM can set %s.", field)
		}
		settings = append(settings, setting)
	}
	return settings
}

func (c *Call) setting(field campaign.Field) (campaign.Setting, bool) {
	s, key := campaign.Setting{Field: field}, field.String()
	if field == campaign.FieldDarkvision || field == campaign.FieldSlots || field == campaign.FieldDead {
		yes, given := c.flag(key)
		if yes {
			s.Value = 1
		}
		return s, given
	}
	if read := c.reader(field); read != nil {
		text, given := c.option(key)
		if given {
			s.Value = read(text)
		}
		return s, given
	}
	o, given := c.adjustment(key)
	derived := field.IsBonus() || field == campaign.FieldMaxHP
	switch {
	case !given:
	case derived && slices.Contains([]string{"auto", "no", "none"}, fold(o.value)):
		s.Op = campaign.Derive
	case field == campaign.FieldHunger:
		s.Value = int(c.parts(o.value, key, int64(rules.One), 1000*int64(rules.One)))
	default:
		s.Value = c.whole(o.value, key, -1_000_000, 1_000_000) // the field knows its own bounds
	}
	if o.sign != 0 {
		s.Op, s.Value = campaign.Adjust, o.sign*s.Value
	}
	return s, given
}

// reader returns the way to read a field that is not a plain number, or nil.
func (c *Call) reader(field campaign.Field) func(string) int {
	a := &c.args
	switch field {
	case campaign.FieldHitDie:
		return a.hitDie
	case campaign.FieldHeight:
		return a.inches
	case campaign.FieldProficient, campaign.FieldExpertise:
		return func(text string) int { return int(list[rules.Skill](a, text, "skill")) }
	case campaign.FieldProtected:
		return func(text string) int { return int(list(a, text, "climate", rules.Cold, rules.Hot)) }
	case campaign.FieldFavours:
		return func(text string) int { return int(list[rules.Terrain](a, text, "terrain")) }
	case campaign.FieldJob:
		return func(text string) int { return int(choose[rules.Job](a, text, "job")) }
	case campaign.FieldRank:
		return func(text string) int { return int(choose[rules.Rank](a, text, "rank")) }
	}
	return nil
}

func (a *args) hitDie(text string) int {
	sides, _ := strconv.Atoi(strings.TrimPrefix(strings.Replace(fold(text), "1d", "d", 1), "d"))
	if !slices.Contains([]int{4, 6, 8, 10, 12, 20}, sides) {
		a.fail("A hit die is d6, d8, d10 or d12, not %s.", quoted(text))
	}
	return sides
}

var feetAndInches = regexp.MustCompile(`^(\d{1,3})'(\d{1,2})?"?$`)

// inches reads a height in feet, such as 5.5 or 5'6, to the nearest inch.
func (a *args) inches(text string) int {
	if m := feetAndInches.FindStringSubmatch(text); m != nil {
		feet, _ := strconv.Atoi(m[1])
		inches, _ := strconv.Atoi(m[2])
		return 12*feet + inches
	}
	thousandths := a.parts(text, "height", 1000, 100_000)
	if thousandths < 500 {
		a.fail("A height is in feet, and at least half of one.")
	}
	return int(12*thousandths+500) / 1000
}

func join(c *Call) error {
	settings := c.settings()
	name := c.name()
	if id, ok := c.ref(name); ok && c.World.Party.Member(rules.ID(id)) != nil {
		name = c.NameOf(rules.ID(id))
	}
	var err error
	if c.By, err = c.Enrol(c.sender()); err != nil {
		return err
	}
	return c.addCharacter(name, false, settings)
}

func npc(c *Call) error {
	settings := c.settings()
	if len(c.words) > 1 && c.lastIs("off") {
		who := c.character(c.text())
		if err := c.done(); err != nil {
			return err
		}
		return c.Dismiss(who.ID)
	}
	return c.addCharacter(c.name(), true, settings)
}

// addCharacter seats a new character, from the input's file if it has one, or brings back an old one.
func (c *Call) addCharacter(name string, npc bool, settings []campaign.Setting) error {
	if err := c.done(); err != nil {
		return err
	}
	read, err := c.readSheet()
	if err != nil {
		return err
	}
	if name == "" {
		name = read.name
	}
	placeholder := name == "" && !npc && len(settings) == 0
	if name == "" && !npc {
		name = c.usualCharacter()
	}
	if name == "" {
		return campaign.Refuse("That needs a name for the character.")
	}
	if old := c.Called(name); old != nil && !npc {
		if err := c.Rejoin(old.ID); err != nil || len(settings) == 0 && !read.given {
			return err
		}
		return c.rewriteSheet(old.ID, read, settings)
	}
	who, err := c.Join(campaign.Newcomer{Name: name, NPC: npc, Sheet: read.sheet, Settings: settings, Placeholder: placeholder})
	if read.given {
		c.Answer = SheetRead{Who: who, Notes: read.notes}
	}
	return err
}

// usualCharacter is whom a bare /join means: the sender's own, or one who bears their name.
func (c *Call) usualCharacter() string {
	for _, id := range c.CharactersOf(c.By) {
		if !c.World.Party.Member(id).Dead {
			return c.NameOf(id)
		}
	}
	return c.sender().Name
}

type readSheet struct {
	given bool
	name  string
	sheet rules.Sheet
	notes []string
}

func (c *Call) readSheet() (readSheet, error) {
	read := readSheet{sheet: rules.NewSheet(), given: c.outside.Upload != nil}
	if !read.given {
		return read, nil
	}
	data, err := c.outside.Upload()
	if err != nil {
		return read, err
	}
	if read.name, read.sheet, read.notes, err = c.outside.Sheet(data); err != nil {
		return read, sentence(err)
	}
	read.name = Clip(oneLine(read.name), campaign.MaxNameLength)
	return read, nil
}

// newName takes the option name=. Without quotes, the name runs to the next option.
func (c *Call) newName() (name string, given bool) {
	name, given = c.option("name")
	if m := unquotedName.FindStringSubmatch(c.Request.rest); given && m != nil {
		for _, part := range strings.Fields(m[1]) {
			i := slices.IndexFunc(c.words, func(w word) bool { return w.text == part })
			if i >= 0 {
				name += " " + c.take(i, i+1)
			}
		}
	}
	return c.limited(oneLine(name), "A name", campaign.MaxNameLength), given
}

// unquotedName matches the words after the first in name=Kael the Bold.
var unquotedName = regexp.MustCompile(`(?i)\bname *= *[^\s"']\S*((?: +[^\s=]+)*)(?: |$)`)

func sheet(c *Call) error {
	settings := c.settings()
	name, renamed := c.newName()
	if len(settings) == 0 && !renamed && c.outside.Upload == nil && len(c.words) > 0 {
		return c.answer(Sheet{Who: c.character(c.text()).ID})
	}
	who := c.own(c.text()).ID
	if err := c.done(); err != nil {
		return err
	}
	read, err := c.readSheet()
	if err != nil {
		return err
	}
	if renamed {
		if err := c.Rename(who, name); err != nil {
			return err
		}
	} else if len(settings) == 0 && !read.given {
		return c.answer(Sheet{Who: who})
	}
	return c.rewriteSheet(who, read, settings)
}

// rewriteSheet changes a sheet. Hit points change at once, and the rest may wait for the next day.
func (c *Call) rewriteSheet(who rules.ID, read readSheet, settings []campaign.Setting) error {
	if read.given {
		c.Answer = SheetRead{Who: who, Notes: read.notes}
		if err := c.request(&campaign.ReplaceSheet{Who: who, Sheet: read.sheet}); err != nil {
			return err
		}
	}
	var hp []campaign.Setting
	if n := len(settings); n > 0 && settings[n-1].Field == campaign.FieldHP {
		settings, hp = settings[:n-1], settings[n-1:]
	}
	if len(settings) > 0 {
		if err := c.request(&campaign.EditSheet{Who: who, Settings: settings}); err != nil {
			return err
		}
	}
	if len(hp) == 0 {
		return nil
	}
	return c.make(&campaign.EditSheet{Who: who, Settings: hp})
}

func set(c *Call) error {
	settings := c.settings()
	name, renamed := c.newName()
	who := c.target(c.text())
	switch err := c.done(); {
	case err != nil:
		return err
	case renamed && who == rules.Everyone:
		return campaign.Refuse("Only one character can be given a name at a time.")
	case renamed:
		if err := c.Rename(who, name); err != nil || len(settings) == 0 {
			return err
		}
	case len(settings) == 0:
		return campaign.Refuse("That needs something to set.").Try(c.Request.Example)
	}
	return c.make(&campaign.EditSheet{Who: who, Settings: settings})
}

// assigning makes the command that gives a character a job or a rank.
func assigning[E rules.Enum](field campaign.Field, question string) func(*Call) error {
	return func(c *Call) error {
		if len(c.words) == 0 {
			return offering(question, field.String(), rules.Values[E]()...)
		}
		value := choose[E](&c.args, c.last(), field.String())
		return c.request(&campaign.EditSheet{Who: c.own(c.text()).ID, Settings: []campaign.Setting{{Field: field, Value: int(value)}}})
	}
}
