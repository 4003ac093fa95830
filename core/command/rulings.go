package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func rule(c *call) error {
	a := &c.args
	page := a.number("page", 1, 1000, 1)
	if a.empty() {
		if c.game.Today == nil {
			return noDaysYet()
		}
		return c.show(view.Rulings(page))
	}
	next, day := a.firstIs("next"), a.number("day", 1, 1_000_000, 0)
	if !next && a.firstIs("day") {
		day = a.whole(strings.TrimRight(a.first(), ":,"), "the day", 1, 1_000_000)
	}
	if len(a.words) < 2 {
		return refusal.New("That needs a roll's label, then success, failure, reroll or a number.").
			Try(c.example()).Offer("Show the rolls", action.Rulings)
	}
	ruling := a.verdict(a.last())
	ruling.Label = c.label(a.text())
	origin := &c.turn.Origin
	origin.Secret = view.IsSecretRoll(nil, ruling.Label) || next && origin.Private
	if next {
		return c.do(func() error { return c.turn.RuleNext(ruling) })
	}
	record, err := c.game.RecordOn(day, ruling.Label)
	if err != nil {
		return cmp.Or(a.done(), err)
	}
	origin.Secret = view.IsSecretRoll(record.Day, ruling.Label)
	return c.do(func() error { return c.turn.Rule(record, ruling) })
}

// verdict reads what the GM says of a roll.
func (a *args) verdict(text string) rules.Ruling {
	if face, err := strconv.Atoi(text); err == nil {
		return rules.Ruling{Face: &face}
	}
	text = names.Fold(text)
	switch text {
	case "yes", "pass", "succeed", "succeeds":
		text = "success"
	case "no", "fails", "failed":
		text = "failure"
	}
	rulings := []rules.Ruling{{Rerolls: 1}, {Verdict: rules.Success}, {Verdict: rules.Failure}}
	return rulings[a.pick(text, "ruling", []string{"reroll", "success", "failure"})]
}

// rollKind reads a label's first word.
func (c *call) rollKind(text string) rules.RollKind {
	kinds := slices.DeleteFunc(rules.Values[rules.RollKind](), func(k rules.RollKind) bool {
		return k.Info().Step == rules.NoStep
	})
	kind := choose(&c.args, text, "roll", kinds...)
	c.require(c.game.Ruleset.Makes(kind), "make no "+kind.String()+" roll")
	return kind
}

// label reads a roll's label. Names in it may be shortened.
func (c *call) label(text string) rules.Label {
	text = strings.ReplaceAll(text, `"`, "")
	text, night := c.cutNight(text)
	end := c.endOfKind(text)
	label, who := rules.Label{Kind: c.rollKind(text[:end])}, strings.TrimLeft(text[end:], ": ")
	info, cut := label.Kind.Info(), strings.LastIndexByte(who, ':')
	if info.Numbered && (cut >= 0 || info.Owner == rules.Unowned) && c.campaign.Called(who) == nil {
		if n, err := strconv.ParseUint(who[cut+1:], 10, 16); err == nil {
			label.Nth, who = uint16(n), who[:max(0, cut)]
		}
	}
	if label.Nth == 1 && info.MeetsSomething {
		label.Nth = 0
	}
	label.Night = night
	if label.Kind != rules.SceneRoll || who != "" {
		label.Who = c.labelOwner(info, who)
	}
	if night && !info.OfEncounter {
		c.args.fail("The night's rolls are night, and then table, surprise, " +
			"stealth and distance with :night at the end.")
	}
	if label.Kind == rules.MarchRoll && (label.Nth <= rules.FullDay || label.Nth > rules.MaxHours) {
		c.args.refuse(refusal.New("A forced march's save is named with its hour, from 9 to 16.").
			Try(action.Line("gm rule march:Kael:9 success")))
	}
	return label
}

// endOfKind is where the name of a label's kind of roll ends. Those of a scene's effects have a colon in them.
func (c *call) endOfKind(text string) int {
	for _, kind := range rules.SceneAmountRolls {
		name := kind.String()
		if strings.HasPrefix(strings.ToLower(text)+":", name+":") && c.campaign.Called(text[len("scene:"):]) == nil {
			return len(name)
		}
	}
	return strings.IndexAny(text+":", ": ")
}

// cutNight takes ":night" off the end of a label, unless that is a character's name.
func (c *call) cutNight(text string) (rest string, night bool) {
	cut := strings.LastIndexAny(text, ": ")
	isOwner := c.campaign.Called("night") != nil && cut == strings.IndexAny(text, ": ") &&
		!strings.HasPrefix(text, "table")
	if cut < 0 || !names.Same(text[cut+1:], "night") || isOwner {
		return text, false
	}
	return text[:cut], true
}

// labelOwner reads whose roll a label is. With one character in the party, it need not say.
func (c *call) labelOwner(info *rules.RollInfo, who string) rules.ID {
	switch members := c.world.Party.Members; {
	case info.Owner == rules.Unowned:
		if who != "" {
			c.args.fail("The label of that roll is just %s.", info.Name)
		}
		return 0
	case info.Owner == rules.OwnedBySide:
		return []rules.ID{0, rules.Monsters}[c.args.chooseName(who, "side", []string{"party", "monsters"})]
	case info.Owner == rules.OwnedByPursuer:
		return c.pursuerID(who)
	case info.Owner == rules.OwnedByCharacterOrMonsters && names.Same(who, "monsters"):
		return rules.Monsters
	case who == "" && len(members) == 1:
		return members[0].ID
	}
	return c.character(who).ID
}

// pursuerID finds pursuers who are on the party's trail, or were at the last camp.
func (c *call) pursuerID(text string) rules.ID {
	if id, ok := c.ref(text); ok {
		return rules.ID(id)
	}
	pursuers := c.world.Pursuers
	if last := c.game.LastPosted(); last != nil {
		pursuers = slices.Concat(pursuers, last.Pursuers)
	}
	var known []string
	var ids []rules.ID
	for _, p := range pursuers {
		if !slices.Contains(known, p.Name) {
			known, ids = append(known, p.Name), append(ids, p.ID)
		}
	}
	i, refused := pick(text, "pursuer", known)
	if refused != nil {
		c.args.refuse(refused)
		return 0
	}
	return ids[i]
}
