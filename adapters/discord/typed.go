package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// lookupTimeout is how long an input waits for names before it goes on without them.
const lookupTimeout = time.Second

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
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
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

// readDirectMessage takes a line or files that somebody sent the bot. Each file is an input of its own.
func (l *listener) readDirectMessage(data []byte) error {
	var m discord.Message
	if err := json.Unmarshal(data, &m); err != nil {
		return err
	}
	written := m.Type == discord.MessageTypeDefault || m.Type == discord.MessageTypeReply
	if m.GuildID != nil || m.Author.Bot || m.Author.ID == l.bot.self.ID || !written {
		return nil
	}
	in := chat.Input{
		ID: "message:" + m.ID.String(), Kind: chat.Typed, From: person(m.Author, nil), Text: m.Content,
		SentAt: m.ID.Time(), Reachable: true,
	}
	l.bot.directChannels.Set(in.From.ID, m.ChannelID.String())
	l.receiver.Accept(l.handling, chatkit.Request{
		Input:    in,
		Complete: func() []chat.Input { return l.bot.directInputs(l.handling, in, m) },
		// The handler answers through the outbox, so there is only a failure to show.
		Show: func(failure chat.Message) {
			if !failure.IsZero() {
				l.answer(func(ctx context.Context) error {
					_, err := l.bot.post(ctx, m.ChannelID.String(), in.ID, failure)
					return err
				})
			}
		},
	})
	return nil
}

func (b *Bot) directInputs(ctx context.Context, in chat.Input, m discord.Message) []chat.Input {
	known := discord.ResolvedData{Users: map[snowflake.ID]discord.User{}}
	for _, user := range m.Mentions {
		known.Users[user.ID] = user
	}
	in = b.withMentions(ctx, in, known)
	if len(m.Attachments) == 0 {
		in.Text = cmp.Or(in.Text, "help")
		return []chat.Input{in}
	}
	inputs := make([]chat.Input, len(m.Attachments))
	for i, file := range m.Attachments {
		inputs[i] = in
		inputs[i].ID, inputs[i].File = in.ID+":"+file.ID.String(), b.attachment(file)
	}
	return inputs
}

// attachment is fetched from its signed link, which must not be sent the token.
func (b *Bot) attachment(file discord.Attachment) *chat.Attachment {
	open := func(ctx context.Context) (io.ReadCloser, error) {
		body, err := b.download(ctx, file.URL)
		if err != nil {
			return nil, fmt.Errorf("fetching a file from Discord: %w", b.api.secrets.RedactError(err))
		}
		return chatkit.CapUpload(body), nil
	}
	return &chat.Attachment{Name: file.Filename, Size: int64(file.Size), Open: open}
}

func (b *Bot) download(ctx context.Context, link string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", userAgent)
	response, err := b.api.rest.HTTPClient().Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, apiError{status: response.StatusCode}
	}
	return response.Body, nil
}
