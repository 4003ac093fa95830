package scene

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

const (
	maxFileSize = 2 << 20
	// maxMarks bounds the punctuation that can begin a node, since each node takes far more memory than its text.
	maxMarks = 200_000
)

// codeFence matches what a chat or a web page puts round pasted lines.
var codeFence = regexp.MustCompile("(?m)^```\\w*")

// Read reads a file of scenes. Its error is a sentence for the GM, which names the line.
func Read(data []byte) ([]Scene, error) {
	marks := 0
	for _, mark := range []byte(",:-[{?") {
		marks += bytes.Count(data, []byte{mark})
	}
	if len(data) > maxFileSize || marks > maxMarks {
		return nil, fmt.Errorf("A file of scenes is at most %d MB, and %d scenes.", maxFileSize>>20, MaxScenes)
	}
	data = codeFence.ReplaceAll(bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" ")), nil)
	var r reader
	var scenes []Scene
	for documents := yaml.NewDecoder(bytes.NewReader(data)); r.err == nil; {
		var document yaml.Node
		if err := documents.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("That is not YAML: %s. Indent with spaces, and put quotes round text that begins "+
				"with { or holds a colon.", phrase.Clip(strings.TrimPrefix(err.Error(), "yaml: "), 200))
		}
		scenes = r.scenes(scenes, document.Content[0])
	}
	if r.err == nil && len(scenes) == 0 {
		return nil, errors.New("There are no scenes in that. Each begins with a line such as - name: bolted-mule.")
	}
	return scenes, r.err
}

// scenes adds those of a document, which is a list of them or a single one.
func (r *reader) scenes(scenes []Scene, top *yaml.Node) []Scene {
	if top.Kind == yaml.MappingNode && len(top.Content) == 2 && top.Content[0].Value == "scenes" {
		top = top.Content[1]
	}
	nodes := []*yaml.Node{top}
	if top.Kind == yaml.SequenceNode || top.Tag == "!!null" {
		nodes = top.Content
	}
	for _, n := range nodes {
		if len(scenes) == MaxScenes {
			r.fail(n, "A campaign has at most %d scenes of its own.", MaxScenes)
		}
		s := r.scene(n)
		if Named(scenes, s.Name) != nil {
			r.fail(n, "There are two scenes called %s.", s.Name)
		}
		if r.err != nil {
			return nil
		}
		scenes = append(scenes, s)
	}
	return scenes
}

func (r *reader) scene(n *yaml.Node) (s Scene) {
	r.mapping(n, "a scene", keys{
		"name":    func(v *yaml.Node) { s.Name = r.name(v, "name") },
		"text":    func(v *yaml.Node) { s.Text = r.text(v, "text", MaxText) },
		"choices": func(v *yaml.Node) { s.Choices = r.choices(v) },
		"where": func(v *yaml.Node) {
			s.Where = readSet[rules.Terrain](r, v, "where")
			s.NamedOnly = s.Where == 0
		},
		"weather": func(v *yaml.Node) { s.Weather = readSet[rules.Weather](r, v, "weather") },
		"rules": func(v *yaml.Node) {
			for _, item := range r.items(v, "rules") {
				s.Rules = append(s.Rules, rules.Rulesets[r.oneOf(item, "rules", rules.Names(rules.Rulesets))].Name)
			}
		},
		"needs":  func(v *yaml.Node) { s.Needs = r.names(v, "needs") },
		"unless": func(v *yaml.Node) { s.Unless = r.names(v, "unless") },
		"who": func(v *yaml.Node) {
			who := r.scalar(v, "who")
			s.SameWho = names.Same(who, "same")
			if !s.SameWho {
				s.Who = new(r.skill(v, who))
			}
		},
		"after": func(v *yaml.Node) { s.AfterMonsters = r.oneOf(v, "after", []string{"monsters"}) == 0 },
	})
	if s.Name == "" || s.Text == "" || s.Choices == nil {
		r.fail(n, "A scene needs a name, its text and its choices.")
	}
	return s
}

func readSet[E rules.Enum](r *reader, n *yaml.Node, key string) (set rules.Set[E]) {
	for _, item := range r.items(n, key) {
		set = set.With(E(r.oneOf(item, key, rules.Names(rules.Values[E]()))))
	}
	return set
}

func (r *reader) skill(n *yaml.Node, name string) (skill Skill) {
	if err := skill.UnmarshalText([]byte(name)); err != nil {
		r.fail(n, "%s is not a skill, a save or an ability.", phrase.Quote(name))
	}
	return skill
}

func (r *reader) choices(n *yaml.Node) (choices []Choice) {
	if n.Kind != yaml.SequenceNode || len(n.Content) < MinChoices || len(n.Content) > MaxChoices {
		r.fail(n, "A scene has a list of %d to %d choices.", MinChoices, MaxChoices)
		return nil
	}
	for _, item := range n.Content {
		c := r.choice(resolved(item))
		if slices.ContainsFunc(choices, func(other Choice) bool { return names.Same(other.Label, c.Label) }) {
			r.fail(item, "Two choices have the label %s.", phrase.Quote(c.Label))
		}
		choices = append(choices, c)
	}
	return choices
}

func (r *reader) choice(n *yaml.Node) (c Choice) {
	if n.Kind == yaml.ScalarNode && n.Value != "" {
		return Choice{Label: r.text(n, "label", MaxLabel)}
	}
	var by Roller
	needsCheck := false
	branch := func(to *Outcome) func(*yaml.Node) {
		return func(v *yaml.Node) { *to, needsCheck = r.outcome(v), true }
	}
	known := keys{
		"label": func(v *yaml.Node) { c.Label = r.text(v, "label", MaxLabel) },
		"check": func(v *yaml.Node) { c.Check = r.check(v) },
		"by": func(v *yaml.Node) {
			by, needsCheck = Roller(r.oneOf(v, "by", rules.Names(rules.Values[Roller]()))), true
		},
		"success": branch(&c.Success), "failure": branch(&c.Failure),
	}
	maps.Copy(known, r.outcomeKeys(&c.Own))
	r.mapping(n, "a choice", known)
	switch {
	case c.Label == "":
		r.fail(n, "A choice needs a label.")
	case c.Check != nil:
		c.Check.By = by
	case needsCheck:
		r.fail(n, "A choice with by, success or failure needs a check, such as check: athletics 12.")
	}
	return c
}

// check reads "animal-handling 12", with or without DC before the number.
func (r *reader) check(n *yaml.Node) *Check {
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(r.scalar(n, "check")), " dc", " "))
	last := max(0, len(words)-1)
	dc, err := strconv.Atoi(strings.Join(words[last:], ""))
	if err != nil || dc < 1 || dc > 40 {
		r.fail(n, "check takes a skill and a DC from 1 to 40, such as athletics 12.")
	}
	return &Check{Skill: r.skill(n, strings.Join(words[:last], " ")), DC: dc}
}

func (r *reader) outcome(n *yaml.Node) (o Outcome) {
	if n.Kind == yaml.ScalarNode {
		return Outcome{Text: r.text(n, "text", MaxText)}
	}
	r.mapping(n, "an outcome", r.outcomeKeys(&o))
	return o
}

func (r *reader) outcomeKeys(o *Outcome) keys {
	return keys{
		"text":        func(v *yaml.Node) { o.Text = r.text(v, "text", MaxText) },
		"hours":       func(v *yaml.Node) { o.Hours = r.amount(v, "hours", 24) },
		"food":        func(v *yaml.Node) { o.Food = r.amount(v, "food", 100) },
		"water":       func(v *yaml.Node) { o.Water = r.amount(v, "water", 100) },
		"hp":          func(v *yaml.Node) { o.HP = r.amount(v, "hp", rules.MaxHP) },
		"exhaustion":  func(v *yaml.Node) { o.Exhaustion = r.amount(v, "exhaustion", rules.Death) },
		"everyone":    func(v *yaml.Node) { o.Everyone = r.yes(v, "everyone") },
		"bonus":       func(v *yaml.Node) { o.Bonus = r.bonus(v) },
		"inspiration": func(v *yaml.Node) { o.Inspiration = r.yes(v, "inspiration") },
		"reveal":      func(v *yaml.Node) { o.Reveal = r.whole(v, "reveal", 1, MaxReveal) },
		"remember":    func(v *yaml.Node) { o.Remember = r.names(v, "remember") },
		"forget":      func(v *yaml.Node) { o.Forget = r.names(v, "forget") },
		"then":        func(v *yaml.Node) { o.Then = r.followUp(v) },
		"encounter":   func(v *yaml.Node) { o.Encounter = r.text(v, "encounter", MaxText) },
		"hold":        func(v *yaml.Node) { o.Hold = r.yes(v, "hold") },
	}
}

// MaxReveal is the most hexes around that a scene can map.
const MaxReveal = 20

// amount reads a whole number or some dice, with a sign for a loss.
func (r *reader) amount(n *yaml.Node, key string, most int) (a Amount) {
	text := strings.TrimPrefix(strings.ReplaceAll(r.scalar(n, key), "−", "-"), "+")
	text, a.Loss = strings.CutPrefix(text, "-")
	expr, err := dice.Parse(text)
	if err != nil || expr.Min() < 0 || expr.Max() > most {
		r.fail(n, "%s takes a whole number or dice that come to %d at most, such as 2 or -1d4, not %s.",
			key, most, phrase.Quote(n.Value))
	}
	if expr.Max() == 0 {
		return Amount{}
	}
	a.Dice = expr
	return a
}

func (r *reader) followUp(n *yaml.Node) FollowUp {
	then := FollowUp{Days: 1}
	if n.Kind == yaml.ScalarNode {
		then.Scene = r.name(n, "then")
		return then
	}
	r.mapping(n, "then", keys{
		"scene": func(v *yaml.Node) { then.Scene = r.name(v, "scene") },
		"days":  func(v *yaml.Node) { then.Days = r.whole(v, "days", 1, 1000) },
	})
	if then.Scene == "" {
		r.fail(n, "then needs the scene's name, as in {scene: burners-kin, days: 3}.")
	}
	return then
}

// bonus reads "nav advantage days=3". Without days, it lasts for one.
func (r *reader) bonus(n *yaml.Node) *rules.Bonus {
	words := append(strings.Fields(strings.ToLower(r.scalar(n, "bonus"))), "days=1")
	var kinds []string
	for _, kind := range rules.Values[rules.RollKind]() {
		if kind.TakesBonus() {
			kinds = append(kinds, kind.String())
		}
	}
	b := new(rules.Bonus)
	ok := (len(words) == 3 || len(words) == 4) && slices.Contains(kinds, words[0]) &&
		b.Roll.UnmarshalText([]byte(words[0])) == nil && b.SetEffect(words[1]) &&
		(b.Mode == rules.Plain || b.Roll.IsCheck())
	if ok && words[2] != "days=always" {
		days, err := strconv.ParseUint(strings.TrimPrefix(words[2], "days="), 10, 12)
		b.Days, ok = int(days), err == nil && days > 0
	}
	if !ok {
		r.fail(n, "bonus takes a roll (%s), then advantage, disadvantage, +2 or +1d4, then days=N.", phrase.Or(kinds))
	}
	return b
}
