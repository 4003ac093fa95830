package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

var (
	// botLimit stays a fifth under Discord's 50 calls a second, since a few deliveries take a second call.
	botLimit = chat.Limit{Key: "bot", Every: time.Second / 40, Burst: 1}
	// openLimit paces the opening of direct messages, whose limit Discord does not publish.
	openLimit = chat.Limit{Key: "openings", Every: time.Second, Burst: 5}
)

// Limits lists the limits that a delivery draws on, narrowest first. The first keeps a channel to 5 calls in 5 seconds.
func (b *Bot) Limits(d chat.Delivery) []chat.Limit {
	if needsNoCall(d) {
		return nil
	}
	channelLimit := chat.Limit{Key: "channel:" + string(d.To), Every: 1300 * time.Millisecond, Burst: 2}
	if b.knownChannel(d) == "" {
		return []chat.Limit{channelLimit, openLimit, botLimit}
	}
	return []chat.Limit{channelLimit, botLimit}
}

// needsNoCall is true of a deletion, since nobody sees a command, and of the greeting
// to a server that has no system channel.
func needsNoCall(d chat.Delivery) bool {
	id, shared := d.To.Chat()
	return d.Delete != "" || shared && id == id.Outer()
}

// Send posts, edits or uploads one part of a message.
func (b *Bot) Send(ctx context.Context, d chat.Delivery) chat.Result {
	if needsNoCall(d) {
		return chat.Sent{}
	}
	if d.File == nil && len(d.Buttons) == 0 && b.format.render(d.Text) == "" {
		return chat.Rejected{Cause: errors.New("the message is empty")}
	}
	channel, err := b.openChannel(ctx, d)
	if err != nil {
		return resultOf(err)
	}
	_, refused := b.notEditable.Get(d.Replaces)
	if in, message := chatkit.ReadRef(d.Replaces); in == channel && d.File == nil && !refused {
		err := b.edit(ctx, channel, message, d.Message)
		if err == nil || kindOf(err) != notEditable {
			return sendResult(d.Replaces, err)
		}
		b.notEditable.Set(d.Replaces, struct{}{})
	}
	ref, err := b.post(ctx, channel, d.Key, d.Message)
	if err != nil && d.File != nil && kindOf(err) == noPermission {
		b.warn("a file was left out", err)
		text := chat.Message{Text: append(slices.Clone(d.Text), chat.Span{Text: uploadsForbidden}), Silent: d.Silent}
		return chatkit.WithoutFile(d.Message, sendResult(b.post(ctx, channel, subkey(d.Key, "text"), text)), err)
	}
	return sendResult(ref, err)
}

const uploadsForbidden = "\n\nI am not allowed to attach the file. " +
	"A server admin can give me the permission Attach Files in this channel."

func sendResult(ref chat.Ref, err error) chat.Result {
	if err != nil {
		return resultOf(err)
	}
	return chat.Sent{Ref: ref}
}

// knownChannel is where a delivery goes, or empty if Discord must first be asked.
func (b *Bot) knownChannel(d chat.Delivery) string {
	if id, shared := d.To.Chat(); shared {
		_, channel, _ := strings.Cut(string(id), "/")
		return channel
	}
	user, _ := d.To.User()
	direct, _ := b.directChannels.Get(user)
	return direct
}

func (b *Bot) openChannel(ctx context.Context, d chat.Delivery) (string, error) {
	if channel := b.knownChannel(d); channel != "" {
		return channel, nil
	}
	user, _ := d.To.User()
	var direct struct{ ID string }
	err := b.api.call(ctx, rest.CreateDMChannel.Compile(nil), map[string]chat.UserID{"recipient_id": user}, &direct)
	if err == nil {
		b.directChannels.Set(user, direct.ID)
	}
	return direct.ID, err
}

func (b *Bot) edit(ctx context.Context, channel, message string, m chat.Message) error {
	return b.api.call(ctx, rest.UpdateMessage.Compile(nil, channel, message), b.format.update(m), nil)
}

// post sends a message once for each key. Discord answers a repeat with the message of the earlier try,
// which is edited if it differs.
func (b *Bot) post(ctx context.Context, channel, key string, m chat.Message) (chat.Ref, error) {
	body := b.format.create(m)
	posted, err := b.createMessage(ctx, channel, key, body, m.File)
	if err == nil && !sameMessage(body, posted) {
		err = b.edit(ctx, channel, posted.ID.String(), m)
		if err != nil && kindOf(err) == notEditable {
			posted, err = b.createMessage(ctx, channel, subkey(key, body.Content), body, m.File)
		}
	}
	return chatkit.MakeRef(channel, posted.ID.String()), err
}

func sameMessage(sent discord.MessageCreate, posted discord.Message) bool {
	sameRow := func(a, b discord.ContainerComponent) bool { return reflect.DeepEqual(a, b) }
	return sent.Content == posted.Content && slices.EqualFunc(sent.Components, posted.Components, sameRow)
}

// unquotable matches what the library would put in a multipart header without escaping it.
var unquotable = regexp.MustCompile(`["\\\pC]`)

func (b *Bot) createMessage(
	ctx context.Context, channel, key string, body discord.MessageCreate, file *chat.File,
) (posted discord.Message, err error) {
	if key != "" {
		const nonceBytes = 12 // of the 25 characters that a nonce may have, in hex
		sum := sha256.Sum256([]byte(key))
		body.Nonce, body.EnforceNonce = hex.EncodeToString(sum[:nonceBytes]), true
	}
	if file != nil {
		upload := discord.NewFile(unquotable.ReplaceAllString(cmp.Or(file.Name, "file"), "_"), "",
			bytes.NewReader(file.Data))
		if file.AltText != "" {
			upload.Description = chatkit.Clip(file.AltText, maxAltText)
		}
		body.Files = []*discord.File{upload}
	}
	encoded, err := body.ToBody()
	if err == nil {
		err = b.api.call(ctx, rest.CreateMessage.Compile(nil, channel), encoded, &posted)
	}
	return posted, err
}

// subkey is the key of a message that is posted in place of the one that has key, if that has any.
func subkey(key, which string) string {
	if key == "" {
		return ""
	}
	return key + "/" + which
}
