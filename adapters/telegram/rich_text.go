package telegram

import (
	"cmp"
	"encoding/csv"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

// flattenRich reads a rich_message as plain text with its mentions. Each block is a line, and a table is lines of
// tab-separated cells.
func flattenRich(rich []byte) (string, []tgbotapi.MessageEntity) {
	var w richWriter
	w.blocks(gjson.GetBytes(rich, "blocks"))
	return strings.TrimRight(w.out.String(), "\n"), w.mentions
}

type richWriter struct {
	out strings.Builder
	// length is that of out, in the UTF-16 units by which mentions are placed.
	length   int
	mentions []tgbotapi.MessageEntity
}

func (w *richWriter) write(s string) {
	w.out.WriteString(s)
	w.length += chatkit.UTF16Len(s)
}

func (w *richWriter) blocks(blocks gjson.Result) {
	for _, block := range blocks.Array() {
		switch block.Get("type").Str {
		case "table":
			w.table(block.Get("cells"))
		case "list":
			w.list(block.Get("items"))
		case "heading":
			w.write("# ")
			w.line(block.Get("text"))
		default:
			w.line(block.Get("summary"))
			w.line(block.Get("text"))
			w.line(block.Get("expression"))
			w.blocks(block.Get("blocks"))
			w.line(block.Get("caption.text"))
		}
	}
}

func (w *richWriter) line(text gjson.Result) {
	if text.Exists() {
		w.text(text)
		w.write("\n")
	}
}

// list keeps the numbers of a numbered list, and leaves out bullets.
func (w *richWriter) list(items gjson.Result) {
	for _, item := range items.Array() {
		if label := item.Get("label").Str; notInAWord.ReplaceAllString(label, "") != "" {
			w.write(label + " ")
		}
		before := w.length
		w.blocks(item.Get("blocks"))
		if w.length == before {
			w.write("\n")
		}
	}
}

func (w *richWriter) table(rows gjson.Result) {
	var records [][]string
	for _, row := range rows.Array() {
		var record []string
		for _, cell := range row.Array() {
			var content richWriter
			content.text(cell.Get("text"))
			record = append(record, content.out.String())
			record = append(record, make([]string, min(max(cell.Get("colspan").Int(), 1), maxColspan)-1)...)
		}
		records = append(records, record)
	}
	var lines strings.Builder
	tsv := csv.NewWriter(&lines)
	tsv.Comma = '\t'
	_ = tsv.WriteAll(records) // a strings.Builder cannot fail
	w.write(lines.String())
}

// maxColspan bounds the empty cells that one merged cell is padded with.
const maxColspan = 100

// text writes a RichText, which is a string, an array of RichText, or an object that wraps one.
func (w *richWriter) text(text gjson.Result) {
	switch {
	case text.IsArray():
		for _, part := range text.Array() {
			w.text(part)
		}
	case text.IsObject():
		start := w.length
		w.text(text.Get("text"))
		w.write(cmp.Or(text.Get("alternative_text").Str, text.Get("expression").Str))
		w.noteMention(text, start)
	default:
		w.write(text.Str)
	}
}

func (w *richWriter) noteMention(text gjson.Result, start int) {
	entity := tgbotapi.MessageEntity{Type: text.Get("type").Str, Offset: start, Length: w.length - start}
	if user := text.Get("user"); user.Exists() {
		entity.User = &tgbotapi.User{
			ID: user.Get("id").Int(), UserName: user.Get("username").Str,
			FirstName: user.Get("first_name").Str, LastName: user.Get("last_name").Str,
		}
	}
	if entity.IsMention() || entity.User != nil {
		w.mentions = append(w.mentions, entity)
	}
}
