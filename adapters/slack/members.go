package slack

import (
	"context"
	"errors"
	"slices"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// pageSize is the most items that Slack gives in one page of a list.
const pageSize = 999

// Chats lists the channels that the bot is in. It leaves out a kind of channel for which the app lacks the scope.
func (b *Bot) Chats(ctx context.Context) ([]chat.ID, error) {
	var ids []chat.ID
	for _, kind := range []string{"public_channel", "private_channel"} {
		channels, err := allPages(ctx, func(cursor string) ([]slackapi.Channel, string, error) {
			return b.api.GetConversationsForUserContext(ctx, &slackapi.GetConversationsForUserParameters{
				Types: []string{kind}, ExcludeArchived: true, Limit: pageSize, Cursor: cursor,
			})
		})
		if err != nil && errorCode(err) != "missing_scope" {
			return nil, b.secrets.RedactError(err)
		}
		for _, channel := range channels {
			ids = append(ids, chat.ID(channel.ID))
		}
	}
	return ids, nil
}

// Members lists everyone in a channel that the bot is in.
func (b *Bot) Members(ctx context.Context, channel chat.ID) ([]chat.UserID, error) {
	users, err := allPages(ctx, func(cursor string) ([]string, string, error) {
		return b.api.GetUsersInConversationContext(ctx, &slackapi.GetUsersInConversationParameters{
			ChannelID: string(channel), Limit: pageSize, Cursor: cursor,
		})
	})
	// People lose their access by what this returns, so a list that cannot be right is refused.
	if err == nil && !slices.Contains(users, b.self) {
		err = errors.New("the list of members lacks the bot")
	}
	if err != nil {
		return nil, b.secrets.RedactError(err)
	}
	members := make([]chat.UserID, len(users))
	for i, user := range users {
		members[i] = chat.UserID(user)
	}
	return members, nil
}

// allPages reads a whole list, and waits whenever Slack's rate limit is reached.
func allPages[T any](ctx context.Context, readPage func(cursor string) ([]T, string, error)) ([]T, error) {
	retry := chatkit.Retry{If: func(err error) bool { return retryAfter(err) > 0 }, RetryAfter: retryAfter}
	var all []T
	for cursor := ""; ; {
		var page []T
		var next string
		err := retry.Do(ctx, func() (err error) {
			page, next, err = readPage(cursor)
			return err
		})
		if err == nil && page == nil {
			err = errNoAnswer
		}
		all, cursor = append(all, page...), next
		if err != nil || cursor == "" {
			return all, err
		}
	}
}
