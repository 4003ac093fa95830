package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

// spillWarning says what became of a secret that was typed in the open.
func spillWarning(p *page, deletion command.Deletion) {
	p.gap().line("You typed a secret where the players could read it. ")
	switch deletion {
	case command.Deleted:
		p.add("I have deleted it.")
	case command.DeleteForbidden:
		p.add("I am not allowed to delete messages in the group, so please delete it yourself.")
	case command.DeleteFailed, command.NotTried:
		p.add("I could not delete it just now. I will try again, but it is quicker to delete it yourself.")
	}
	p.add(" Send secrets to me in private instead.")
}

// queueDeletion puts first among a turn's posts the deletion that could not be made at once.
func queueDeletion(posts []Post, in chat.Input, deletion command.Deletion) []Post {
	if deletion != command.DeleteFailed {
		return posts
	}
	return append([]Post{{To: in.Origin(), Message: chat.Message{Delete: in.Ref}}}, posts...)
}

// KeepFromGroup drops what the telling would say in a group.
func (t *Telling) KeepFromGroup() {
	t.Posts = slices.DeleteFunc(t.Posts, Post.addsToGroup)
}
