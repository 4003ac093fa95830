package view

import (
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
)

// Deletion is what became of a message that held a secret where the table could read it.
type Deletion uint8

// The outcomes.
const (
	// NotTried is for a message that is not known to hold a secret.
	NotTried Deletion = iota
	Deleted
	// DeleteForbidden means that the bot lacks the right.
	DeleteForbidden
	// DeleteFailed means that the platform failed for now, so the deletion is left to the outbox.
	DeleteFailed
)

// Refused describes an input that changed nothing.
type Refused struct {
	Why      *refusal.Error
	Input    chat.Input
	Deletion Deletion
	// CampaignID is the campaign that the input was for, if that is known, and ByGM is set if its sender is a GM there.
	CampaignID string
	ByGM       bool
}

// RenderRefusal tells somebody why their input changed nothing. Where the platform has
// no way to show it to them alone, a reason that only a GM may read goes to their private chat.
func RenderRefusal(r Refused) Output {
	p, in := page{campaignID: r.CampaignID}, r.Input
	p.line(r.Why.Reason).rows(4, r.Why.Buttons...)
	if !r.Why.Hint.IsZero() {
		p.line("Try ").hint(r.Why.Hint)
	}
	if in.Ephemeral {
		return Output{Ephemeral: p.message()}
	}
	if r.Deletion != NotTried {
		warnOfLeak(&p, r.Deletion)
	}
	out := Output{Posts: append(queuedDeletion(in, r.Deletion), r.posts(p.message())...)}
	out.quote(in, r.Deletion)
	return out
}

func (r Refused) posts(reason chat.Message) []Post {
	in := r.Input
	if in.Chat != "" && !r.Why.Secret {
		return []Post{{To: in.Origin(), Message: reason}}
	}
	private := Post{To: chat.Private(in.From.ID), Message: reason}
	if r.ByGM {
		private.SecretOf = r.CampaignID
	}
	if in.Chat == "" {
		return []Post{private}
	}
	var notice page
	answeredInPrivate(&notice)
	return []Post{private, {To: in.Origin(), Message: notice.message()}}
}

// warnOfLeak says what became of a secret that was typed in the open.
func warnOfLeak(p *page, deletion Deletion) {
	p.gap().line("You typed a secret where the players could read it. ")
	switch deletion {
	case Deleted:
		p.add("I have deleted it.")
	case DeleteForbidden:
		p.add("I am not allowed to delete messages in the group, so please delete it yourself.")
	case DeleteFailed, NotTried:
		p.add("I could not delete it just now. I will try again, but it is quicker to delete it yourself.")
	}
	p.add(" Send secrets to me in private instead.")
}

// queuedDeletion returns the post that deletes a secret, if it could not be deleted at once.
func queuedDeletion(in chat.Input, deletion Deletion) []Post {
	if deletion != DeleteFailed {
		return nil
	}
	return []Post{{To: in.Origin(), Message: chat.Message{Delete: in.Ref}}}
}
