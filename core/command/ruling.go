package command

import (
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// LabelText spells a roll's label, given the way to name whoever it belongs to.
func LabelText(label rules.Label, name func(rules.Label) string) string {
	text := label.Kind.String()
	switch {
	case label.Who == rules.Monsters:
		text += ":monsters"
	case label.Kind == rules.SurpriseRoll:
		text += ":party"
	case label.Who != 0:
		text += ":" + strings.ToLower(name(label))
	}
	if label.Nth > 0 {
		text += ":" + strconv.Itoa(int(label.Nth))
	}
	return text
}

// LabelRef spells a label for a button.
func LabelRef(label rules.Label) string {
	return LabelText(label, func(l rules.Label) string { return Ref(l.Who) })
}

// rollKind reads a label's first word.
func (c *Call) rollKind(text string) rules.RollKind {
	kind := choose(&c.args, text, "roll", rules.Values[rules.RollKind]()[:rules.WeatherRoll]...)
	if !c.Ruleset.Makes(kind) {
		c.fail("The %s rules make no %s roll.", c.Ruleset, kind)
	}
	return kind
}

// label reads a roll's label. Names in it may be shortened.
func (c *Call) label(text string) rules.Label {
	text = strings.ReplaceAll(text, `"`, "")
	end := strings.IndexAny(text+":", ": ")
	label := rules.Label{Kind: c.rollKind(text[:end])}
	who := strings.TrimLeft(text[end:], ": ")
	numbered := rules.SetOf(rules.TableRoll, rules.MarchRoll, rules.ObstacleRoll, rules.FallRoll).Has(label.Kind)
	if cut := strings.LastIndexByte(who, ':'); numbered && (cut >= 0 || label.Kind == rules.TableRoll) && c.Called(who) == nil {
		if n, err := strconv.ParseUint(who[cut+1:], 10, 16); err == nil {
			label.Nth, who = uint16(n), who[:max(0, cut)]
		}
	}
	switch label.Kind {
	case rules.EncounterRoll, rules.TableRoll, rules.NavRoll, rules.TrackRoll:
		if who != "" {
			c.fail("The label of that roll is just %s.", label.Kind)
		}
	case rules.SurpriseRoll:
		if choose(&c.args, who, "side", rules.TheParty, rules.TheMonsters) == rules.TheMonsters {
			label.Who = rules.Monsters
		}
	case rules.PursuitRoll:
		label.Who = c.pursuerID(who)
	default:
		label.Who = c.roller(label.Kind, who)
	}
	if label.Kind == rules.MarchRoll && (label.Nth <= rules.FullDay || label.Nth > rules.MaxHours) {
		c.refuse(campaign.Refuse("A forced march's save is named with its hour, from 9 to 16.").Try("gm rule march:Kael:9 success"))
	}
	return label
}

// roller reads whose roll a label is. With one character in the party, it need not say.
func (c *Call) roller(kind rules.RollKind, who string) rules.ID {
	switch members := c.World.Party.Members; {
	case kind == rules.StealthRoll && strings.EqualFold(who, "monsters"):
		return rules.Monsters
	case who == "" && len(members) == 1:
		return members[0].ID
	}
	return c.character(who).ID
}

func (c *Call) pursuerID(text string) rules.ID {
	if id, ok := c.ref(text); ok {
		return rules.ID(id)
	}
	pursuers := slices.Clone(c.World.Pursuers)
	if last := c.LastPosted(); last != nil {
		pursuers = append(pursuers, last.Pursuers...)
	}
	var names []string
	var ids []rules.ID
	for _, p := range pursuers {
		if !slices.Contains(names, p.Name) {
			names, ids = append(names, p.Name), append(ids, p.ID)
		}
	}
	i, refusal := pick(text, "pursuer", names)
	if refusal != nil {
		c.refuse(refusal)
		return 0
	}
	return ids[i]
}

// verdict reads what the GM says of a roll.
func (c *Call) verdict(text string) (ruling rules.Ruling) {
	if face, err := strconv.Atoi(text); err == nil {
		ruling.Face = &face
		return ruling
	}
	switch text = fold(text); text {
	case "yes", "pass", "succeed", "succeeds":
		text = "success"
	case "no", "fails", "failed":
		text = "failure"
	}
	i, refusal := pick(text, "ruling", []string{"reroll", rules.Success.String(), rules.Failure.String()})
	if refusal != nil {
		c.refuse(refusal)
	}
	if ruling.Verdict = rules.Verdict(i); ruling.Verdict == rules.AsRolled {
		ruling.Rerolls = 1
	}
	return ruling
}

func rule(c *Call) error {
	page := c.number("page", 1, 1000, 1)
	if c.empty() {
		if c.Today == nil {
			return noDaysYet()
		}
		return c.answer(Rulable{Page: page})
	}
	next, day := c.firstIs("next"), c.number("day", 1, 1_000_000, 0)
	if !next && c.firstIs("day") {
		day = c.whole(strings.TrimRight(c.first(), ":,"), "the day", 1, 1_000_000)
	}
	if len(c.words) < 2 {
		return campaign.Refuse("That needs a roll's label, then success, failure, reroll or a number.").Try(c.Request.Example).Offer("Show the rolls", "gm rule")
	}
	ruling := c.verdict(c.last())
	ruling.Label = c.label(c.text())
	record, unreachable := c.RecordOn(day, ruling.Label)
	c.Secret = ruling.Label.Kind == rules.PursuitRoll || next && c.Private || !next && record != nil && !record.Known(ruling.Label)
	switch err := c.done(); {
	case err != nil:
		return err
	case next:
		return c.Foretell(ruling)
	case unreachable != nil:
		return unreachable
	}
	return c.Rule(record, ruling)
}
