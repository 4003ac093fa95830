package view

import (
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/chat"
)

func shared(to chat.Address) bool {
	_, is := to.Chat()
	return is
}

func (p Post) addsToGroup() bool { return shared(p.To) && p.Name == "" && len(p.Message.Text) > 0 }

// Loud reports whether the telling adds a message to a group, other than a report or a ballot.
func (t Telling) Loud() bool {
	return slices.ContainsFunc(t.Posts, Post.addsToGroup)
}

// Hush makes what one person is told in a group an edit of one message, so that
// however much they send, only the latest waits its turn.
func (t Telling) Hush(who chat.UserID) {
	for i := range t.Posts {
		if post := &t.Posts[i]; post.addsToGroup() && post.Job == nil {
			post.Name, post.Edit = "hushed/"+strconv.Itoa(int(crc32.ChecksumIEEE([]byte(who))>>1)), true
		}
	}
}
