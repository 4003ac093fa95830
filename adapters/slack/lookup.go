package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/core/chat"
)

// person names somebody as well as can be done now: failing Slack's answer, by an older one or by their handle.
func (b *Bot) person(ctx context.Context, id chat.UserID, handle string) chat.Person {
	known, fresh := b.people.recall(id)
	if fresh {
		return known
	}
	user, err := b.api.GetUserInfoContext(ctx, string(id))
	if err != nil {
		b.warn("could not learn a person's name", err)
		return cmp.Or(known, chat.Person{ID: id, Name: cmp.Or(handle, string(id)), Handle: handle})
	}
	name := cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Name, handle, string(id))
	known = chat.Person{ID: id, Name: unescape(name), Handle: user.Name}
	b.people.keep(id, known)
	return known
}

// errSlackUnavailable marks a failed call that an input depends on, and that is worth another try.
var errSlackUnavailable = errors.New("no answer from Slack")

// isAdmin is never answered from memory. An admin of another organisation in a shared channel is not one here.
func (b *Bot) isAdmin(ctx context.Context, id chat.UserID) (bool, error) {
	user, err := b.api.GetUserInfoContext(ctx, string(id))
	if _, tooFast := errors.AsType[*slackapi.RateLimitedError](err); err != nil && !tooFast && !lasting(err) {
		return false, fmt.Errorf("asking Slack who is an admin: %w: %w", errSlackUnavailable, b.wire.redact(err))
	}
	if err != nil {
		return false, fmt.Errorf("asking Slack who is an admin: %w", b.wire.redact(err))
	}
	return (user.IsAdmin || user.IsOwner) && cmp.Or(user.TeamID, b.team) == b.team, nil
}

func (b *Bot) attachment(ctx context.Context, file slackapi.File) *chat.Attachment {
	file, err := b.describe(ctx, file)
	if err != nil {
		b.warn("could not learn a file's name", err)
	}
	return &chat.Attachment{Name: file.Name, Size: int64(file.Size), Open: func(ctx context.Context) (io.ReadCloser, error) {
		file, err := b.describe(ctx, file)
		var content cappedBuffer
		if err == nil {
			err = b.api.GetFileContext(ctx, cmp.Or(file.URLPrivateDownload, file.URLPrivate), &content)
		}
		if err != nil && !errors.Is(err, errFull) {
			return nil, fmt.Errorf("fetching a file from Slack: %w", b.wire.redact(err))
		}
		return io.NopCloser(bytes.NewReader(content)), nil
	}}
}

// describe fills in a file that came as a stub, as those from another organisation do.
func (b *Bot) describe(ctx context.Context, file slackapi.File) (slackapi.File, error) {
	if file.FileAccess != "check_file_info" {
		return file, nil
	}
	whole, _, _, err := b.api.GetFileInfoContext(ctx, file.ID, 0, 0)
	if err != nil {
		return file, err
	}
	return *whole, nil
}

var errFull = errors.New("the file is too large")

// cappedBuffer stops one byte past the largest upload, so that its reader can tell that it is too large.
type cappedBuffer []byte

func (c *cappedBuffer) Write(p []byte) (int, error) {
	n := min(len(p), chat.MaxUpload+1-len(*c))
	*c = append(*c, p[:n]...)
	if n < len(p) {
		return n, errFull
	}
	return n, nil
}
