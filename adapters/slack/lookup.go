package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// nameTTL is how long a name is used before Slack is asked again.
const nameTTL = time.Hour

type cachedPerson struct {
	chat.Person
	fetched time.Time
}

// person looks up somebody's name. If Slack does not answer, it uses an older answer or their handle.
func (b *Bot) person(ctx context.Context, id chat.UserID, handle string) chat.Person {
	cached, _ := b.people.Get(id)
	if time.Since(cached.fetched) < nameTTL {
		return cached.Person
	}
	user, err := b.api.GetUserInfoContext(ctx, string(id))
	if err != nil {
		b.warn("could not learn a person's name", err)
		return cmp.Or(cached.Person, chat.Person{ID: id, Name: cmp.Or(handle, string(id)), Handle: handle})
	}
	name := cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Name, handle, string(id))
	person := chat.Person{ID: id, Name: unescape(name), Handle: user.Name}
	b.people.Set(id, cachedPerson{person, time.Now()})
	return person
}

// isAdmin asks Slack every time. An admin of another organisation in a shared channel is not one here.
func (b *Bot) isAdmin(ctx context.Context, id chat.UserID) (bool, error) {
	user, err := b.api.GetUserInfoContext(ctx, string(id))
	if err != nil && retryAfter(err) == 0 && isTemporary(err) {
		return false, fmt.Errorf("asking Slack who is an admin: %w: %w", chatkit.ErrPlatformDown,
			b.secrets.RedactError(err))
	}
	if err != nil {
		return false, fmt.Errorf("asking Slack who is an admin: %w", b.secrets.RedactError(err))
	}
	return (user.IsAdmin || user.IsOwner) && cmp.Or(user.TeamID, b.team) == b.team, nil
}

func (b *Bot) attachment(ctx context.Context, file slackapi.File) *chat.Attachment {
	file, err := b.completeFile(ctx, file)
	if err != nil {
		b.warn("could not learn a file's name", err)
	}
	open := func(ctx context.Context) (io.ReadCloser, error) {
		file, err := b.completeFile(ctx, file)
		var content bytes.Buffer
		if err == nil {
			err = b.api.GetFileContext(ctx, cmp.Or(file.URLPrivateDownload, file.URLPrivate), &content)
		}
		// A file that is too large is cut short by the HTTP client, and its reader refuses it.
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge {
			return nil, fmt.Errorf("fetching a file from Slack: %w", b.secrets.RedactError(err))
		}
		return io.NopCloser(&content), nil
	}
	return &chat.Attachment{Name: file.Name, Size: int64(file.Size), Open: open}
}

// completeFile fills in a file that came as a stub, as those from another organisation do.
func (b *Bot) completeFile(ctx context.Context, file slackapi.File) (slackapi.File, error) {
	if file.FileAccess != "check_file_info" {
		return file, nil
	}
	whole, _, _, err := b.api.GetFileInfoContext(ctx, file.ID, 0, 0)
	if err != nil {
		return file, err
	}
	return *whole, nil
}
