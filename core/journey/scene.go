package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

// Cast is whom a scene is about.
type Cast struct {
	// Featured is the character whom it names, and to whom its effects happen.
	Featured rules.ID `json:"featured,omitzero"`
	Monsters string   `json:"monsters,omitzero"`
}

// SceneChoice is what a ballot chose to do about its scene.
type SceneChoice struct {
	Name string `json:"name"`
	Cast
	// Choice has no label if the GM's question was left undecided.
	Choice scene.Choice `json:"choice"`
	// Question is the text of a GM's plain question.
	Question string `json:"question,omitzero"`
	// Silent is set if nobody voted, and FromGM if the GM called for the scene.
	Silent bool `json:"silent,omitzero"`
	FromGM bool `json:"from_gm,omitzero"`
	// Missed is the label of a choice that won the vote, and could no longer be played.
	Missed string `json:"missed,omitzero"`
	// Ends is the hex of a site whose scene this choice uses up. The last choice leaves the scene for another visit.
	Ends *hexmap.Coord `json:"ends,omitzero"`
}

// PlayedScene is how a day's scene turned out.
type PlayedScene struct {
	Name string `json:"name"`
	Cast
	Label    string        `json:"label,omitzero"`
	Question string        `json:"question,omitzero"`
	Silent   bool          `json:"silent,omitzero"`
	Missed   string        `json:"missed,omitzero"`
	Ends     *hexmap.Coord `json:"ends,omitzero"`
	// Text is the outcome's, with its names yet to be filled in.
	Text    string       `json:"text,omitzero"`
	Check   *scene.Check `json:"check,omitzero"`
	Success bool         `json:"success,omitzero"`
	// Roller made the check. If everyone did, it is the featured character.
	Roller rules.ID `json:"roller,omitzero"`
	// Spent are those whose inspiration went on the check.
	Spent   []rules.ID `json:"spent,omitempty"`
	Effects []Effects  `json:"effects,omitempty"`
}

// ChangedWorld reports whether the scene changed anything, or could after a ruling. The scene may be nil.
func (p *PlayedScene) ChangedWorld() bool { return p != nil && (p.Check != nil || len(p.Effects) > 0) }

// Holds reports whether the scene waits for the GM. The scene may be nil.
func (p *PlayedScene) Holds() bool {
	return p != nil && slices.ContainsFunc(p.Effects, func(e Effects) bool { return e.Hold })
}

// Encounter is the text of the monsters that the scene brings, if any. The scene may be nil.
func (p *PlayedScene) Encounter() (text string) {
	for i := 0; p != nil && i < len(p.Effects); i++ {
		if p.Effects[i].Encounter != "" {
			text = p.Effects[i].Encounter
		}
	}
	return text
}

// Reveal is how many hexes around the scene mapped. The scene may be nil.
func (p *PlayedScene) Reveal() (hexes int) {
	for i := 0; p != nil && i < len(p.Effects); i++ {
		hexes = max(hexes, p.Effects[i].Reveal)
	}
	return hexes
}

// BestAt returns the character in play with the highest bonus in a skill, or nil. A tie goes to the first in order.
func BestAt(skill scene.Skill, order []*rules.Character) *rules.Character {
	if len(order) == 0 {
		return nil
	}
	return slices.MaxFunc(order, func(a, b *rules.Character) int { return skill.Bonus(a) - skill.Bonus(b) })
}

// SceneChecks returns those who would make a choice's check, and the check of each.
func (w *World) SceneChecks(ruleset *rules.Ruleset, of *scene.Check, featured rules.ID) ([]rules.ID, []rules.Check) {
	rollers := slices.Collect(w.Party.InPlay)
	own := slices.IndexFunc(rollers, func(c *rules.Character) bool { return c.ID == featured })
	switch {
	case own < 0:
		return nil, nil
	case of.By == scene.Best:
		rollers = []*rules.Character{BestAt(of.Skill, slices.Insert(rollers, 0, rollers[own]))}
	case of.By == scene.Featured:
		rollers = rollers[own : own+1]
	}
	ids, checks := make([]rules.ID, len(rollers)), make([]rules.Check, len(rollers))
	for i, c := range rollers {
		label := rules.Label{Kind: rules.SceneRoll}
		if of.By == scene.Everyone {
			label.Who = c.ID
		}
		ids[i], checks[i] = c.ID, of.Skill.Check(c, label, of.DC)
		w.Party.PrepareSceneCheck(ruleset, c, &checks[i], of.Skill.IsSave())
	}
	return ids, checks
}

// playScene makes the rolls of the record's scene, and changes nothing. It returns nil if there is no scene.
func (r *Record) playScene(roller *rules.Roller, w *World) *PlayedScene {
	chosen := r.Scene
	if chosen == nil {
		return nil
	}
	choice := &chosen.Choice
	played := &PlayedScene{
		Name: chosen.Name, Cast: chosen.Cast, Label: choice.Label, Question: chosen.Question, Silent: chosen.Silent,
		Missed: chosen.Missed, Ends: chosen.Ends, Check: choice.Check, Roller: chosen.Featured,
	}
	outcomes := []*scene.Outcome{&choice.Own}
	if choice.Check != nil {
		ids, checks := w.SceneChecks(r.Day.Ruleset, choice.Check, chosen.Featured)
		played.rollChecks(roller, ids, checks)
		outcomes = append(outcomes, &choice.Failure)
	}
	if played.Success {
		outcomes[1] = &choice.Success
	}
	for _, outcome := range outcomes {
		played.Text = phrase.Join(" ", played.Text, outcome.Text)
		if outcome.HasEffect() {
			played.Effects = append(played.Effects, rollEffects(roller, outcome))
		}
	}
	return played
}

func (p *PlayedScene) rollChecks(roller *rules.Roller, ids []rules.ID, checks []rules.Check) {
	successes := 0
	for i, id := range ids {
		var by rules.ID
		if checks[i].Who == 0 {
			by, p.Roller = id, id
		}
		success, spent := roller.CheckBy(&checks[i], by)
		if success {
			successes++
		}
		if spent {
			p.Spent = append(p.Spent, id)
		}
	}
	p.Success = successes > 0 && rules.GroupSucceeds(successes, len(ids))
}
