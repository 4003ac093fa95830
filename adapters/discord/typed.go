package discord

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

var (
	userMention = regexp.MustCompile(`<@!?([1-9]\d{0,18})>`)
	// optionName is left in a line that was copied from the bot, and sent as an ordinary message.
	optionName = regexp.MustCompile(`^(\pL+ )` + textOption + `: ?`)
)

// readTyped turns what Discord sent back into the line that was typed. who names a person from their ID.
func readTyped(raw string, who func(snowflake.ID) chat.Person) (string, []chat.Person) {
	var line strings.Builder
	var people []chat.Person
	rest := optionName.ReplaceAllString(strings.TrimSpace(chatkit.TrimCommand(raw)), "$1")
	for at := userMention.FindStringSubmatchIndex(rest); at != nil; at = userMention.FindStringSubmatchIndex(rest) {
		person := who(snowflake.MustParse(rest[at[2]:at[3]])) // Any 19 digits fit.
		people = append(people, person)
		line.WriteString(rest[:at[0]])
		rest = rest[at[1]:]
		line.WriteString(chatkit.PadWord(line.String(), chatkit.MentionWord(person), rest))
	}
	return line.String() + rest, people
}

func person(user discord.User, nickname *string) chat.Person {
	name := cmp.Or(*cmp.Or(nickname, new("")), user.EffectiveName(), user.Username, user.ID.String())
	return chat.Person{ID: userID(user.ID), Name: name, Handle: user.Username}
}

// withMentions reads the text of a typed input. It asks Discord about anyone mentioned who is not among known.
func (b *Bot) withMentions(ctx context.Context, in chat.Input, known discord.ResolvedData) chat.Input {
	ctx, cancel := context.WithTimeout(ctx, chatkit.LookupTimeout)
	defer cancel()
	lookups := 0
	in.Text, in.Mentions = readTyped(in.Text, func(id snowflake.ID) chat.Person {
		const maxLookups = 3 // so that one line cannot use up the bot's calls
		user, found := known.Users[id]
		if !found && lookups < maxLookups {
			lookups++
			if err := b.api.get(ctx, rest.GetUser.Compile(nil, id), &user); err != nil {
				b.warn("could not learn a person's name", err)
			}
		}
		user.ID = id
		return person(user, known.Members[id].Nick)
	})
	return in
}

// attachment is fetched from its signed link, which must not be sent the token.
func (b *Bot) attachment(file discord.Attachment) *chat.Attachment {
	open := func(ctx context.Context) (io.ReadCloser, error) {
		body, err := chatkit.Download(ctx, b.api.rest.HTTPClient(), file.URL, http.Header{"User-Agent": {userAgent}})
		if err != nil {
			return nil, fmt.Errorf("fetching a file from Discord: %w", b.api.secrets.RedactError(err))
		}
		return body, nil
	}
	return &chat.Attachment{Name: file.Filename, Size: int64(file.Size), Open: open}
}
