package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/scene"
	"github.com/daymarch/daymarch/core/view"
)

// namesSceneChoice reports whether a vote begins with a choice's number, or is a choice's whole label.
func (c *call) namesSceneChoice() bool {
	text := oneLine(c.request.rest)
	_, err := strconv.Atoi(text)
	isLabel := func(choice *scene.Choice) bool { return names.Same(choice.Label, text) }
	isPace := slices.ContainsFunc([]string{"slow", "normal", "fast", "rest", "clear"},
		func(word string) bool { return names.Same(word, text) })
	return err == nil || !isPace && slices.ContainsFunc(c.game.SceneChoices(), isLabel)
}

// voteOnScene takes a choice's number or its label. A button puts the scene's serial first.
func voteOnScene(c *call) error {
	open, text := c.game.OpenScene(), c.args.text()
	first, rest, _ := strings.Cut(text, " ")
	if serial, isRef := c.ref(first); isRef && (open == nil || open.Serial != serial) {
		return refusal.New("That scene is no longer on the ballot. Nothing changed.").Try(action.Status)
	} else if isRef {
		text = rest
	}
	if open == nil {
		return refusal.New("No scene is on the ballot.").Try(action.Status)
	}
	var labels []string
	for _, choice := range open.Scene.Choices {
		labels = append(labels, choice.Label)
	}
	number, err := strconv.Atoi(text)
	if err != nil {
		number = 1 + c.args.pick(text, "choice", labels)
	}
	if number < 1 || number > len(labels) {
		return refusal.New("The scene's choices are numbered 1 to %d.", len(labels)).
			Try(action.Line("vote " + strconv.Itoa(len(labels))))
	}
	return c.do(func() error {
		if !slices.Contains(c.game.SceneChoices(), &open.Scene.Choices[number-1]) {
			return refusal.New("The stores cannot pay for %s.", phrase.Quote(labels[number-1])).Try(action.Party)
		}
		return c.turn.VoteFor(campaign.SceneQuestion{}, labels[number-1])
	})
}

func gmScene(c *call) error {
	name := scene.FoldName(c.args.text())
	if name == "" {
		return c.show(view.Scene)
	}
	all, err := c.turn.AllScenes()
	if err := cmp.Or(err, c.tell(view.SceneSet)); err != nil {
		return err
	}
	c.turn.Origin.Line = c.request.Command.Name // an undo must not give the name away
	switch {
	case name == "off":
		return c.turn.WithdrawScene()
	case name == "another" && (c.request.tapped() || scene.Named(all, name) == nil):
		return c.turn.DrawAnotherScene()
	}
	i, err := pickScene(name, all)
	if err == nil {
		c.turn.SetScene(&all[i])
	}
	return err
}

func pickScene(name string, scenes []scene.Scene) (int, error) {
	all := scene.Names(scenes)
	if i := slices.Index(all, name); i >= 0 {
		return i, nil
	}
	refused := refusal.New("There is no scene called %s.", phrase.Quote(name))
	if meant := nearest(name, all); meant != "" {
		refused.Reason += " Did you mean " + meant + "?"
	}
	return 0, refused.Try(action.Scenes).AsSecret()
}

func gmScenes(c *call) error {
	own, err := c.turn.OwnScenes()
	if err != nil {
		return err
	}
	if c.args.lastIs("off") {
		return removeScene(c, own)
	}
	data, err := c.file()
	if err != nil {
		return err
	}
	if data == nil {
		return c.awaitFile(view.Scenes(own))
	}
	read, err := scene.Read(data)
	if err != nil {
		return refusalFrom(err)
	}
	own = append(slices.DeleteFunc(own, func(s scene.Scene) bool { return scene.Named(read, s.Name) != nil }), read...)
	if err := save.CheckScenesSize(c.turn, own); err != nil {
		return err
	}
	c.answer = view.ScenesRead(read, slices.Concat(own, scene.Builtin()))
	return c.turn.PutScenes(own)
}

func removeScene(c *call, own []scene.Scene) error {
	i, err := pickScene(scene.FoldName(c.args.text()), own)
	if err != nil {
		return err
	}
	return cmp.Or(c.tell(view.SceneRemoved(own[i].Name)), c.turn.PutScenes(slices.Delete(own, i, i+1)))
}

// freeText takes the whole line as it was typed, with no options read from it.
func (c *call) freeText() string {
	c.args = args{}
	return oneLine(c.request.rest)
}

func ask(c *call) error {
	var parts phrase.List
	for part := range strings.SplitSeq(c.freeText(), "|") {
		parts.Add(strings.TrimSpace(part))
	}
	if n := len(parts) - 1; n < scene.MinChoices || n > scene.MaxChoices {
		return refusal.New("That needs a question, and then %d to %d choices, each after a |.",
			scene.MinChoices, scene.MaxChoices).Try(c.example())
	}
	asked := &scene.Scene{Name: "ask", Text: parts[0], Asked: true}
	c.args.limited(asked.Text, "A question", scene.MaxText)
	for i, label := range parts[1:] {
		c.args.limited(label, "A choice", scene.MaxLabel)
		if slices.ContainsFunc(parts[1:i+1], func(other string) bool { return names.Same(other, label) }) {
			c.args.fail("Two choices are called %s.", phrase.Quote(label))
		}
		asked.Choices = append(asked.Choices, scene.Choice{Label: label})
	}
	if err := c.tell(view.SceneSet); err != nil {
		return err
	}
	c.turn.Origin.Line = c.request.Command.Name
	c.turn.SetScene(asked)
	return nil
}

func say(c *call) error {
	text := c.freeText()
	if text == "" {
		return refusal.New("That needs the words for the report.").Try(c.example())
	}
	c.args.limited(text, "A line for the report", campaign.MaxTextLength)
	c.turn.Origin.Secret, c.answer = c.turn.Origin.Private, view.Said
	return c.do(func() error { return c.turn.Say(text) })
}
