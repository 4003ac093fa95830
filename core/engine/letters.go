package engine

import (
	"time"

	"github.com/goccy/go-json"

	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// posting returns a commit that only sends messages.
func posting(now time.Time, posts []view.Post, urgent bool) (store.Commit, error) {
	commit := store.Commit{At: now}
	for _, post := range posts {
		body, err := json.Marshal(&post.Message)
		if err != nil {
			return commit, err
		}
		commit.Letters = append(commit.Letters, store.Letter{To: string(post.To), Name: post.Name, Edit: post.Edit, Urgent: urgent, Body: body})
	}
	return commit, nil
}
