// Package view tells each audience what a turn did.
//
// Other packages may mark a command, a refusal or a roll as secret, but only this
// one addresses a message. Each is written for a [reader], who is either the table
// or a GM in private, and secrets.go holds the questions that decide what each may be told.
package view

import (
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

// Post is a message for one address. One with a name can be edited later.
type Post struct {
	To      chat.Address
	Name    string
	Edit    bool
	Message chat.Message
	// SecretOf is the campaign's ID in a private message to one of its GMs. The
	// message is withheld if they are no longer a GM when it is to be sent.
	SecretOf string
	// Job, if set, is rendered when the post's turn comes. Message is then what is said if that fails.
	Job *Job
}

// Telling is all that is said about a turn.
type Telling struct {
	Posts []Post
	// Aside is a receipt for the sender alone, where the platform has a way to show one.
	Aside chat.Message
}

// MarkSecret marks each private message as a secret of a campaign. It is for a [Refusal] to one of its GMs.
func (t Telling) MarkSecret(campaignID string) {
	for i := range t.Posts {
		if _, private := t.Posts[i].To.User(); private {
			t.Posts[i].SecretOf = campaignID
		}
	}
}

// teller writes a turn's messages.
type teller struct {
	*campaign.Turn
	// call is nil when the turn was nobody's command.
	call   *command.Call
	drafts []*draft
	// jobs are sent after the drafts.
	jobs  []Post
	aside page
}

// draft is a post being written.
type draft struct {
	page
	to   chat.Address
	name string
	edit bool
	// closed drafts take no more lines.
	closed bool
	// noSecret marks a draft that its reader may have even if they are no longer a GM.
	noSecret bool
}

// Tell writes the messages for a turn that has ended, and notes on the
// campaign's board what it now shows. The call is nil for the clock's turns.
func Tell(turn *campaign.Turn, call *command.Call) Telling {
	t := &teller{Turn: turn, call: call}
	t.retireBoard()
	for _, event := range turn.Events {
		t.event(event)
	}
	if call != nil {
		t.answer(call.Answer)
	}
	t.showBoard()
	if call != nil {
		t.acknowledge()
	}
	return t.telling()
}

func (t *teller) telling() Telling {
	told := Telling{Aside: t.aside.message()}
	for _, d := range t.drafts {
		post := Post{To: d.to, Name: d.name, Edit: d.edit, Message: d.message()}
		if !d.noSecret {
			post.SecretOf = t.secretOf(d.to)
		}
		told.Posts = append(told.Posts, post)
	}
	told.Posts = append(told.Posts, t.jobs...)
	if t.call != nil {
		told.Posts = queueDeletion(told.Posts, t.call.Input, t.call.Deletion)
	}
	return told
}

// secretOf returns the campaign's ID if an address is the private chat of one of its GMs.
func (t *teller) secretOf(to chat.Address) string {
	user, private := to.User()
	return when(private && t.Founded() && t.IsGM(t.Find(string(user))), t.ID)
}

// start begins a new message. In private it says which campaign it is about.
func (t *teller) start(to chat.Address) *draft {
	d := &draft{to: to, page: page{campaign: t.ID}}
	if _, private := to.User(); private && t.Founded() {
		d.styled(chat.Italic, t.Name)
	}
	t.drafts = append(t.drafts, d)
	return d
}

// to returns the message being written for an address, so that one turn makes as few as it can.
func (t *teller) to(address chat.Address) *page {
	for i := len(t.drafts) - 1; i >= 0; i-- {
		if d := t.drafts[i]; d.to == address && !d.edit {
			if d.closed {
				break
			}
			return &d.page
		}
	}
	return &t.start(address).page
}

// alone begins a message that shares no lines with any other.
func (t *teller) alone(to chat.Address) *draft {
	d := t.start(to)
	d.closed = true
	return d
}

func (t *teller) tableAddress() chat.Address { return chat.Shared(chat.ID(t.Chat)) }

func (t *teller) addressOf(id campaign.PersonID) chat.Address {
	return chat.Private(chat.UserID(t.Person(id).Account))
}

func (t *teller) senderAddress() chat.Address { return chat.Private(t.call.Input.From.ID) }

func (t *teller) table() *page { return t.to(t.tableAddress()) }

// reply is the message that answers a command where it was given.
func (t *teller) reply() *page { return t.to(t.call.Input.Origin()) }

// privately is the message that answers a command in its sender's private chat.
func (t *teller) privately() *page { return t.to(t.senderAddress()) }

// announce tells the table and, if the command came from a private chat, its sender too.
func (t *teller) announce(write func(*page)) {
	write(t.table())
	if t.Private {
		write(t.reply())
	}
}

// toGMs tells each GM, in private.
func (t *teller) toGMs(write func(*page)) {
	for _, gm := range t.GMs() {
		write(t.to(t.addressOf(gm)))
	}
}

func (t *teller) reaches(address chat.Address) bool {
	for _, d := range t.drafts {
		if d.to == address && !d.edit {
			return true
		}
	}
	for _, job := range t.jobs {
		if job.To == address {
			return true
		}
	}
	return false
}

// acknowledge sees to it that every command but a vote is answered where it was
// given, and deals with a secret that was typed in the open.
func (t *teller) acknowledge() {
	in := t.call.Input
	if t.call.Deletion != command.NotTried {
		spillWarning(t.privately(), t.call.Deletion)
	}
	switch {
	case t.reaches(in.Origin()) || campaign.Happened[campaign.Voted](t.Turn) && !t.Private:
	case !t.reaches(t.senderAddress()) || secretHold(&t.Game) && !t.Was.Phase.Holds():
		t.forTable().phaseLine(t.reply())
	case in.Aside:
		answeredInPrivate(&t.aside)
	default:
		answeredInPrivate(t.reply())
	}
}

func answeredInPrivate(p *page) {
	p.line("That answer is for the GM, ").styled(chat.PrivateLink, "in private").add(".")
}

// actor is who did what is being told.
func (t *teller) actor() string {
	if t.By == campaign.Nobody || t.IsGM(t.By) {
		return "The GM"
	}
	return t.Person(t.By).Name
}
