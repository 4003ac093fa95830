package view

import (
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/rules"
)

// reader is whom something is being written for.
type reader struct {
	*campaign.Turn
	// gm is set only for a message to a GM's private chat.
	gm bool
}

func (t *teller) forTable() reader { return reader{Turn: t.Turn} }

func (t *teller) forGM() reader { return reader{Turn: t.ForGM(), gm: true} }

// forSender is the reader of an answer that goes where its command came from.
func (t *teller) forSender() reader {
	return t.forAnswer(t.Private && t.IsGM(t.By))
}

// forAnswer is a GM if something is secret, and otherwise the table.
func (t *teller) forAnswer(secret bool) reader {
	if secret {
		return t.forGM()
	}
	return t.forTable()
}

// seesDCs reports whether the reader is shown DCs, danger and odds.
func (r reader) seesDCs() bool { return r.gm || !r.Settings.HideDCs }

func (r reader) seesRoll(day *campaign.Day, label rules.Label) bool { return r.gm || day.Known(label) }

// encounter is what a day met, as far as the reader knows.
func (r reader) encounter(day *campaign.Day) *rules.Encounter {
	if day.Hidden && !r.gm {
		return nil
	}
	return day.Encounter
}

// seesStop reports whether the reader knows of a stop that is yet to be reached, or what a reached one holds.
func (r reader) seesStop(stop *rules.Stop) bool { return r.gm || stop.Kind == rules.Town }

// pursuers are those that the reader knows to be on the party's trail.
func (r reader) pursuers() []rules.Pursuer {
	if !r.gm {
		return nil
	}
	return r.World.Pursuers
}

// secretHold reports whether the clock waits for a reason that the table does
// not know. To the table all such holds read alike.
func secretHold(g *campaign.Game) bool {
	switch g.Phase() {
	case campaign.Review, campaign.Stopped:
		return true
	case campaign.Encounter:
		return g.Today.Hidden
	}
	return false
}

// secretChange reports whether the table must not hear of a change.
func secretChange(w *campaign.World, change campaign.Change) bool {
	switch c := change.(type) {
	case *campaign.PlanRoute, *campaign.DropRoute, *campaign.Plant, *campaign.Pursue:
		return true
	case *campaign.PlaceStop:
		route := w.Named(c.Route)
		return c.Stop.Kind != rules.Town || route == nil || route.Status == campaign.Prepared
	}
	return false
}

// tell writes something for the table if it may know, and otherwise for the GM who did it.
func (t *teller) tell(secret bool, write func(*page)) {
	if secret {
		write(t.privately())
	} else {
		t.announce(write)
	}
}

// answerOr is the answer to a GM's command: where it was given or, if it is secret, in private.
func (t *teller) answerOr(secret bool) *page {
	if secret {
		return t.privately()
	}
	return t.reply()
}

// Refusal tells somebody why their input changed nothing. Where the platform has
// no aside, a reason that only a GM may read goes to their private chat.
func Refusal(refusal *campaign.Refusal, in chat.Input, campaignID string, deletion command.Deletion) Telling {
	p := page{campaign: campaignID}
	p.line(refusal.Reason)
	if refusal.Line != "" {
		p.line("Try ").command(refusal.Line)
	}
	var choices []button
	for _, choice := range refusal.Choices {
		choices = append(choices, button{label: choice.Label, line: choice.Line})
	}
	p.rows(4, choices...)
	if in.Aside {
		return Telling{Aside: p.message()}
	}
	if deletion != command.NotTried {
		spillWarning(&p, deletion)
	}
	posts := queueDeletion(nil, in, deletion)
	if !refusal.Secret || in.Chat == "" {
		return Telling{Posts: append(posts, Post{To: in.Origin(), Message: p.message()})}
	}
	var notice page
	answeredInPrivate(&notice)
	posts = append(posts, Post{To: chat.Private(in.From.ID), Message: p.message()})
	return Telling{Posts: append(posts, Post{To: in.Origin(), Message: notice.message()})}
}
