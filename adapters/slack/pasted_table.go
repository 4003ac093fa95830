package slack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	slackapi "github.com/slack-go/slack"
)

// pastedCells returns the tables in a message as tab-separated lines, each after a line break.
// Slack takes cells that are pasted from a spreadsheet out of the text, and sends them as a table.
func pastedCells(m *slackapi.Msg) string {
	blocks := slices.Clone(m.Blocks.BlockSet)
	for _, attachment := range m.Attachments {
		// An attachment with an address is the preview of a link, and not the sender's own.
		if attachment.FromURL == "" && attachment.OriginalURL == "" {
			blocks = append(blocks, attachment.Blocks.BlockSet...)
		}
	}
	var lines strings.Builder
	for _, block := range blocks {
		if table, ok := block.(*slackapi.TableBlock); ok {
			for _, row := range table.Rows {
				lines.WriteString("\n" + rowText(row))
			}
		}
	}
	return lines.String()
}

func rowText(row []slackapi.TableCell) string {
	cells := make([]string, len(row))
	for i, cell := range row {
		// A tab or a line break inside a cell would be taken for the cell's end.
		cells[i] = strings.Join(strings.Fields(cellText(cell)), " ")
	}
	return strings.Join(cells, "\t")
}

func cellText(cell slackapi.TableCell) string {
	switch c := cell.(type) {
	case *slackapi.TableRawTextCell:
		return c.Text
	case *slackapi.TableRawNumberCell:
		return cmp.Or(c.Text, strconv.FormatFloat(c.Value, 'f', -1, 64))
	case *slackapi.TableRichTextCell:
		return richText(c.Elements)
	}
	return ""
}

func richText(elements []slackapi.RichTextElement) string {
	parts := make([]string, len(elements))
	for i, element := range elements {
		switch e := element.(type) {
		case *slackapi.RichTextSection:
			parts[i] = inlineText(e.Elements)
		case *slackapi.RichTextQuote:
			parts[i] = inlineText(e.Elements)
		case *slackapi.RichTextPreformatted:
			parts[i] = inlineText(e.Elements)
		case *slackapi.RichTextList:
			parts[i] = richText(e.Elements)
		}
	}
	return strings.Join(parts, " ")
}

func inlineText(elements []slackapi.RichTextSectionElement) string {
	var text strings.Builder
	for _, element := range elements {
		switch e := element.(type) {
		case *slackapi.RichTextSectionTextElement:
			text.WriteString(e.Text)
		case *slackapi.RichTextSectionLinkElement:
			text.WriteString(cmp.Or(e.Text, e.URL))
		case *slackapi.RichTextSectionEmojiElement:
			text.WriteString(":" + e.Name + ":")
		}
	}
	return text.String()
}
