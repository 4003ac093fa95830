// Package view turns what a turn did into messages. It changes nothing.
//
// It is the only package that addresses a message, and so it alone decides who is told what.
// Each page is written for an audience, which is the table or a GM in private.
// What each audience may know is in secrets.go.
package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
)

// Post is a message for one address.
type Post struct {
	To      chat.Address
	Message chat.Message
	// Name, if set, lets the message be edited later. Edit makes this post such an edit.
	Name string
	Edit bool
	// Quotes is the command that the post answers, if any.
	Quotes chat.Ref
	// SecretOf is the campaign's ID in a private message to one of its GMs. The
	// message is withheld if they are no longer a GM when it is to be sent.
	SecretOf string
	// Job, if set, is rendered when the post's turn comes. Message is then what is said if that fails.
	Job *Job
}

// Output is all that is said about a turn.
type Output struct {
	Posts []Post
	// Ephemeral is a receipt or a look-up for the sender alone, where the platform has a way to show one.
	Ephemeral chat.Message
	// Board is what the campaign's board shows once the posts are sent. The caller stores it for the next turn.
	Board campaign.Shown
}

// Sender is the person whose command a turn obeyed.
type Sender struct {
	Input chat.Input
	// Answer is what they asked to see, if anything, besides what the turn did.
	Answer Answer
	// Deletion is what became of their message, if it held a secret.
	Deletion Deletion
}

// Answer writes what a command shows. It is called once the turn has ended.
type Answer func(*Renderer)

// LookUp marks an answer that nobody but its asker needs. In a shared chat, it is shown to them
// alone where the platform can do that.
func LookUp(answer Answer) Answer {
	return func(r *Renderer) {
		r.replyIsEphemeral = r.sender.Input.EphemeralLookUps && !r.turn.Origin.Private
		answer(r)
	}
}

// Renderer writes one turn's messages. It is the turn's [campaign.Listener].
type Renderer struct {
	turn *campaign.Result
	c    *campaign.Campaign
	game *campaign.Game
	// sender is nil when the turn was nobody's command.
	sender    *Sender
	table, gm audience

	drafts []*draft
	// jobs are sent after the drafts.
	jobs      []Post
	ephemeral page
	// replyIsEphemeral has the rest of the reply to the sender written on that page.
	replyIsEphemeral bool
	// mapIsDue has the map posted unasked, once, after the turn's other messages.
	mapIsDue bool
}

// Render writes the messages for a turn. The sender is nil for a turn that was nobody's command.
func Render(turn *campaign.Result, sender *Sender) Output {
	r := &Renderer{
		turn: turn, c: turn.Campaign, game: &turn.Campaign.Game, sender: sender,
		table: newAudience(turn.Campaign, turn.Now, false), gm: newAudience(turn.ForGM, turn.Now, true),
		ephemeral: page{campaignID: turn.Campaign.ID},
	}
	r.retireBoard()
	turn.Tell(r)
	if sender != nil && sender.Answer != nil {
		sender.Answer(r)
	}
	out := Output{Board: r.showBoard()}
	r.postMapIfDue()
	if sender != nil {
		r.acknowledge()
		r.offerPanel()
		out.Posts = queuedDeletion(sender.Input, sender.Deletion)
	}
	for _, d := range r.drafts {
		d.post.Message = d.page.message()
		out.Posts = append(out.Posts, d.post)
	}
	out.Posts, out.Ephemeral = append(out.Posts, r.jobs...), r.ephemeral.message()
	if sender != nil {
		out.quote(sender.Input, sender.Deletion)
	}
	return out
}

// quote has the first answer to a command quote it. A secret is never quoted, since that would show it again.
func (o *Output) quote(in chat.Input, deletion Deletion) {
	answers := func(p Post) bool { return p.To == in.Origin() && p.Name == "" }
	if i := slices.IndexFunc(o.Posts, answers); i >= 0 && deletion == NotTried {
		o.Posts[i].Quotes = in.Ref
	}
}

// acknowledge sees to it that every command but a vote is answered where it was given.
func (r *Renderer) acknowledge() {
	in := r.sender.Input
	if r.sender.Deletion != NotTried {
		warnOfLeak(r.privately(), r.sender.Deletion)
	}
	beganSecretHold := holdIsSecret(r.game) && !r.turn.Before.Phase.Holds()
	switch {
	case r.hasPostFor(in.Origin()) || r.replyIsEphemeral && !r.ephemeral.empty():
	case r.turn.Voted && !r.turn.Origin.Private:
	case !r.hasPostFor(r.senderAddress()) || beganSecretHold:
		r.table.phaseLine(r.reply())
	case in.Ephemeral:
		answeredInPrivate(&r.ephemeral)
	default:
		answeredInPrivate(r.reply())
	}
}

func answeredInPrivate(p *page) {
	p.line("That answer is for the GM, ").privateLink("in private").add(".")
}

func (r *Renderer) byGM() bool { return r.c.IsGM(r.turn.Actor) }

func (r *Renderer) actor() *campaign.Person { return r.c.Person(r.turn.Actor) }
