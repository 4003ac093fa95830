package slack

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// What one message may hold. Sizes are bytes of JSON, which no count of Slack's exceeds.
const (
	maxText       = 2800 // of a section's 3,000, leaving room for uploadsForbidden
	maxBlocksSize = 7900
	maxSections   = 10
	maxRows       = 40 // with the sections, Slack's 50 blocks
	maxRowButtons = 25
	maxLabel      = 75
)

// Split cuts a message into parts that each fit one call. Buttons too many for
// one message run on into further parts.
func (b *Bot) Split(m chat.Message) []chat.Message {
	parts := chat.Split(m, maxText, func(span chat.Span) int {
		return max(jsonSize(b.format.mrkdwn(span)), jsonSize(b.format.unformatted(span)),
			jsonSize(b.format.plain(span))) - len(`""`)
	})
	if len(m.Buttons) == 0 {
		return parts
	}
	last := &parts[len(parts)-1]
	last.Buttons, last.Receipt = nil, ""
	size := jsonSize(b.format.sections(last.Text))
	for _, buttons := range m.Buttons {
		for row := range slices.Chunk(buttons, rowLength(buttons)) {
			more := jsonSize(actions(maxRows, row)) + len(",")
			if size+more > maxBlocksSize || len(last.Buttons) == maxRows {
				parts = append(parts, chatkit.PlainMessage(chatkit.MoreChoices))
				last = &parts[len(parts)-1]
				size = jsonSize(b.format.sections(last.Text))
			}
			last.Buttons, size = append(last.Buttons, row), size+more
		}
	}
	last.Receipt = m.Receipt
	return parts
}

// rowLength is how many of these buttons surely fit one block of one message.
func rowLength(buttons []chat.Button) int {
	widest := 1
	for _, button := range buttons {
		widest = max(widest, jsonSize(actions(maxRows, []chat.Button{button})))
	}
	return min(maxRowButtons, maxBlocksSize/widest-1)
}

func jsonSize[T any](v T) int {
	encoded, _ := json.Marshal(v) // strings and blocks always encode
	return len(encoded)
}

func (f formatter) blocks(m chat.Message) []slackapi.Block {
	blocks := f.sections(m.Text)
	for i, row := range m.Buttons {
		if len(row) > 0 {
			blocks = append(blocks, actions(i, row))
		}
	}
	return blocks
}

// sections gives each run of styled paragraphs, and of plain ones, a block.
func (f formatter) sections(text chat.Text) []slackapi.Block {
	var runs []*slackapi.TextBlockObject
	for _, paragraph := range paragraphs(text) {
		next := plainText(render(paragraph, f.plain))
		if strings.TrimSpace(next.Text) == "" {
			continue
		}
		if canStyle(paragraph) {
			// Verbatim, or Slack would make a mention of a bare @here.
			next = &slackapi.TextBlockObject{
				Type: slackapi.MarkdownType, Text: render(paragraph, f.mrkdwn), Verbatim: true,
			}
		}
		if n := len(runs); n > 0 && runs[n-1].Type == next.Type {
			runs[n-1].Text += "\n\n" + next.Text
		} else {
			runs = append(runs, next)
		}
	}
	if len(runs) > maxSections {
		runs = []*slackapi.TextBlockObject{plainText(render(text, f.plain))}
	}
	var blocks []slackapi.Block
	for _, run := range runs {
		// Expanded, or a phone hides most of a report behind "See more".
		blocks = append(blocks, slackapi.NewSectionBlock(run, nil, nil, slackapi.SectionBlockOptionExpand(true)))
	}
	return blocks
}

func actions(row int, buttons []chat.Button) slackapi.Block {
	id := "row" + strconv.Itoa(row)
	elements := make([]slackapi.BlockElement, len(buttons))
	for i, button := range buttons {
		elements[i] = slackapi.NewButtonBlockElement(id+"."+strconv.Itoa(i), button.Data,
			plainText(chatkit.ClipEscaped(button.Label, maxLabel, chatkit.EscapeHTML)))
	}
	return slackapi.NewActionBlock(id, elements...)
}

func plainText(escaped string) *slackapi.TextBlockObject {
	return &slackapi.TextBlockObject{Type: slackapi.PlainTextType, Text: escaped}
}

// fallback is what notifications show and screen readers say. Slack needs it even beside blocks.
func (f formatter) fallback(m chat.Message) string {
	return cmp.Or(strings.TrimSpace(render(m.Text, f.unformatted)), "…")
}

// content is a message as the arguments of a post or an edit.
func (f formatter) content(m chat.Message) slackapi.MsgOption {
	return slackapi.MsgOptionCompose(
		slackapi.MsgOptionText(f.fallback(m), false),
		slackapi.MsgOptionBlocks(f.blocks(m)...),
		slackapi.MsgOptionParse(false),
	)
}
