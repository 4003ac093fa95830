package discord

import (
	"slices"
	"strconv"
	"strings"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// What one message may hold.
const (
	maxContent    = 2000
	maxRows       = 5
	maxRowButtons = 5
	maxLabel      = 80
	maxAltText    = 1024
)

// Split cuts a message into parts that each fit one call. Buttons too many for one message run on into further parts.
func (b *Bot) Split(m chat.Message) []chat.Message {
	limit := maxContent
	if m.File != nil {
		limit -= len(uploadsForbidden)
	}
	parts := chat.Split(m, limit, b.format.size)
	parts[len(parts)-1].Buttons, parts[len(parts)-1].Receipt = nil, ""
	for i, rows := range slices.Collect(slices.Chunk(packRows(m.Buttons), maxRows)) {
		if i > 0 {
			parts = append(parts, chatkit.PlainMessage(chatkit.MoreChoices))
			parts[len(parts)-1].Silent = true
		}
		parts[len(parts)-1].Buttons = rows
	}
	parts[len(parts)-1].Receipt = m.Receipt
	return parts
}

// packRows keeps the rows as they are if they fit one message. Failing that it
// joins short rows, and failing that it fills every row.
func packRows(buttons [][]chat.Button) [][]chat.Button {
	var kept, joined [][]chat.Button
	for _, row := range buttons {
		kept = slices.AppendSeq(kept, slices.Chunk(row, maxRowButtons))
	}
	if len(kept) <= maxRows {
		return kept
	}
	for _, row := range kept {
		if last := len(joined) - 1; last >= 0 && len(joined[last])+len(row) <= maxRowButtons {
			joined[last] = slices.Concat(joined[last], row)
		} else {
			joined = append(joined, row)
		}
	}
	if len(joined) <= maxRows {
		return joined
	}
	return slices.Collect(slices.Chunk(slices.Concat(buttons...), maxRowButtons))
}

// components gives each button a custom ID that begins with its number, as no two in a message may be equal.
func components(buttons [][]chat.Button) []discord.ContainerComponent {
	rows, number := []discord.ContainerComponent{}, 0
	for _, row := range packRows(buttons) {
		var actions discord.ActionRowComponent
		for _, button := range row {
			number++
			customID := strconv.Itoa(number) + ":" + button.Data
			actions = append(actions, discord.NewSecondaryButton(chatkit.Clip(button.Label, maxLabel), customID))
		}
		rows = append(rows, actions)
	}
	return rows
}

func buttonData(customID string) string {
	return strings.TrimPrefix(strings.TrimLeft(customID, "0123456789"), ":")
}

// allowedMentions lets a text ping only those whom its spans mention.
func allowedMentions(text chat.Text) *discord.AllowedMentions {
	users := []snowflake.ID{}
	for _, span := range text {
		if user, ok := mentioned(span); ok && !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	return &discord.AllowedMentions{Parse: []discord.AllowedMentionType{}, Roles: []snowflake.ID{}, Users: users}
}

// create is a message, apart from its file, as the body of a post.
func (f formatter) create(m chat.Message) discord.MessageCreate {
	body := discord.MessageCreate{
		Content: f.render(m.Text), Components: components(m.Buttons), AllowedMentions: allowedMentions(m.Text),
		Flags: discord.MessageFlagSuppressEmbeds,
	}
	// The flag would silence a mention too.
	if m.Silent && len(body.AllowedMentions.Users) == 0 {
		body.Flags |= discord.MessageFlagSuppressNotifications
	}
	return body
}

// update is a message as the body of an edit. An edit keeps what it omits, but not the allowed mentions.
func (f formatter) update(m chat.Message) discord.MessageUpdate {
	body := f.create(m)
	return discord.MessageUpdate{
		Content: &body.Content, Components: &body.Components, AllowedMentions: body.AllowedMentions,
	}
}
