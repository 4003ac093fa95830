package engine

import (
	"bytes"
	"context"
	stdjson "encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/goccy/go-json"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// posting returns a commit that only sends messages.
func posting(now time.Time, posts []view.Post, urgent bool) (store.Commit, error) {
	commit := store.Commit{At: now}
	for i := range posts {
		post := &posts[i]
		body, err := encodeLetter(post)
		if err != nil {
			return commit, err
		}
		letter := store.Letter{To: string(post.To), Name: post.Name, Edit: post.Edit, Urgent: urgent, Body: body}
		commit.Letters = append(commit.Letters, letter)
	}
	return commit, nil
}

func encodeLetter(post *view.Post) ([]byte, error) {
	letter := chat.Letter{Message: post.Message, Format: chat.LetterFormat, SecretOf: post.SecretOf}
	if post.Job != nil {
		job, err := stdjson.Marshal(post.Job)
		if err != nil {
			return nil, err
		}
		letter.Job = job
	}
	return json.Marshal(&letter)
}

// say sends one message that belongs to no campaign's commit.
func (e *Engine) say(ctx context.Context, input string, to chat.Address, message chat.Message) error {
	commit, err := posting(e.Now(), []view.Post{{To: to, Message: message}}, true)
	if err != nil {
		return err
	}
	commit.Input = input
	if input != "" {
		commit.Reopen = []string{string(to)}
	}
	return retry(ctx, func() error { return e.commit(ctx, commit) })
}

// Render makes the message that a [chat.Letter]'s job describes. It may take a processor for a second.
func (e *Engine) Render(encoded []byte) (message chat.Message, err error) {
	defer contain(&err)
	// A field that is no longer known would otherwise be left out, and the picture would be wrong.
	decoder := stdjson.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	var job view.Job
	if err := decoder.Decode(&job); err != nil {
		return message, fmt.Errorf("reading a job: %w", err)
	}
	return job.Render(e.Painter)
}

// MayRead reports whether a person may now have a letter that was written for their private chat.
// After an error it is worth asking again.
func (e *Engine) MayRead(ctx context.Context, who chat.UserID, letter *chat.Letter) (may bool, err error) {
	defer contain(&err)
	if letter.Format == 0 {
		return e.mayReadFormat1(ctx, who, letter.Message)
	}
	if letter.SecretOf == "" {
		return true, nil
	}
	record, err := e.Store.Load(ctx, store.ID(letter.SecretOf))
	if err != nil || record.Version == 0 {
		return false, err
	}
	c, err := e.readForDelivery(record)
	return c != nil && c.IsGM(c.Find(string(who))), err
}

// mayReadFormat1 judges a letter that does not say whether it is a secret, or whose. In format 1,
// a private message about a campaign is either a picture or headed by the campaign's name in italics.
// Its reader must be a GM of each of their campaigns that it could be about.
func (e *Engine) mayReadFormat1(ctx context.Context, who chat.UserID, m chat.Message) (bool, error) {
	headed := len(m.Text) > 0 && m.Text[0].Style == chat.Italic
	if !headed && (m.File == nil || !m.File.Picture) {
		return true, nil
	}
	records, err := e.Store.Find(ctx, personKey(who))
	if err != nil {
		return false, err
	}
	may := false
	for _, record := range records {
		c, err := e.readForDelivery(record)
		switch {
		case err != nil:
			return false, err
		case c == nil || headed && c.Name != m.Text[0].Text:
		case !c.IsGM(c.Find(string(who))):
			return false, nil
		default:
			may = true
		}
	}
	return may, nil
}

// readForDelivery returns nil for a damaged campaign, so that its secrets do not block a person's
// other messages. One stored by a later release is an error, as a replica of that release can read it.
func (e *Engine) readForDelivery(record store.Record) (*campaign.Campaign, error) {
	c, _, err := decodeCampaign(record.State)
	if errors.Is(err, errNewer) {
		return nil, err
	}
	if err != nil {
		e.Log.Error("a campaign cannot be read, so its secrets are withheld", "campaign", record.ID, "error", err)
		return nil, nil
	}
	return c, nil
}
