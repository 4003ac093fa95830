package view

import (
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
)

// draft is a post being written.
type draft struct {
	post Post
	page page
	// closed drafts take no more lines.
	closed bool
}

// newDraft begins a message. In private it is headed by the name of the campaign that it is about.
func (r *Renderer) newDraft(to chat.Address) *draft {
	d := &draft{post: Post{To: to, SecretOf: r.secretOf(to)}, page: page{campaignID: r.c.ID}}
	if _, private := to.User(); private && r.c.Founded() {
		d.page.styled(chat.Italic, r.c.Name)
	}
	r.drafts = append(r.drafts, d)
	return d
}

// alone begins a message that shares no lines with any other.
func (r *Renderer) alone(to chat.Address) *draft {
	d := r.newDraft(to)
	d.closed = true
	return d
}

// to returns the message being written for an address, so that one turn makes as few as it can.
func (r *Renderer) to(address chat.Address) *page {
	for _, d := range slices.Backward(r.drafts) {
		if d.post.To != address || d.post.Edit {
			continue
		}
		if d.closed {
			break
		}
		return &d.page
	}
	return &r.newDraft(address).page
}

func (r *Renderer) hasPostFor(address chat.Address) bool {
	return slices.ContainsFunc(r.drafts, func(d *draft) bool { return d.post.To == address && !d.post.Edit }) ||
		slices.ContainsFunc(r.jobs, func(job Post) bool { return job.To == address })
}

func (r *Renderer) tableAddress() chat.Address { return chat.Shared(chat.ID(r.c.Chat)) }

func (r *Renderer) senderAddress() chat.Address { return chat.Private(r.sender.Input.From.ID) }

// toTable is the message to the campaign's chat.
func (r *Renderer) toTable() *page { return r.to(r.tableAddress()) }

// reply is the message that answers a command where it was given.
func (r *Renderer) reply() *page {
	if r.replyIsEphemeral {
		return &r.ephemeral
	}
	return r.to(r.sender.Input.Origin())
}

// privately is the message that answers a command in its sender's private chat.
func (r *Renderer) privately() *page { return r.to(r.senderAddress()) }

// announce tells the table and, if the command came from a private chat, its sender too.
func (r *Renderer) announce(write func(*page)) {
	write(r.toTable())
	if r.turn.Origin.Private {
		write(r.reply())
	}
}

// announceLine is [Renderer.announce] for one plain line.
func (r *Renderer) announceLine(format string, args ...any) {
	r.announce(func(p *page) { p.linef(format, args...) })
}

// toGMs tells each GM, in private.
func (r *Renderer) toGMs(write func(*page)) {
	for _, gm := range r.c.GMs() {
		write(r.toGM(gm))
	}
}

// toGM is the message that tells a GM of something that needs them.
func (r *Renderer) toGM(gm campaign.PersonID) *page {
	return r.to(chat.Private(chat.UserID(r.c.Person(gm).Account))).withSound()
}

func (p Post) toGroup() bool {
	_, shared := p.To.Chat()
	return shared && p.Name == "" && len(p.Message.Text) > 0
}

// PostsToGroup reports whether the output adds a message to a group, other than a report or a ballot.
func (o *Output) PostsToGroup() bool { return slices.ContainsFunc(o.Posts, Post.toGroup) }

// KeepFromGroup drops such messages.
func (o *Output) KeepFromGroup() { o.Posts = slices.DeleteFunc(o.Posts, Post.toGroup) }

// Coalesce makes what one person is told in a group an edit of one message,
// so that however much they send, only the latest answer waits to be sent.
func (o *Output) Coalesce(who chat.UserID) {
	for i := range o.Posts {
		if post := &o.Posts[i]; post.toGroup() && post.Job == nil {
			post.Name, post.Edit = "coalesced/"+strconv.Itoa(int(crc32.ChecksumIEEE([]byte(who))>>1)), true
		}
	}
}
