package discord

import (
	"fmt"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	neededInChannel = discord.PermissionViewChannel | discord.PermissionSendMessages | discord.PermissionAttachFiles
	neededInThread  = neededInChannel&^discord.PermissionSendMessages | discord.PermissionSendMessagesInThreads
	invited         = neededInChannel | neededInThread | discord.PermissionEmbedLinks
)

// permissionNames are as Discord's settings show them.
var permissionNames = []struct {
	bit  discord.Permissions
	name string
}{
	{discord.PermissionViewChannel, "View Channel"},
	{discord.PermissionSendMessages, "Send Messages"},
	{discord.PermissionSendMessagesInThreads, "Send Messages in Threads"},
	{discord.PermissionAttachFiles, "Attach Files"},
}

func (b *Bot) inviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize"+
		"?client_id=%s&scope=bot+applications.commands&permissions=%d", b.app.ID, int64(invited))
}

// missingPermissions names those that are needed and not granted, or is empty.
func missingPermissions(needed, granted discord.Permissions) string {
	var names []string
	for _, p := range permissionNames {
		if needed.Has(p.bit) && !granted.Has(p.bit) && !granted.Has(discord.PermissionAdministrator) {
			names = append(names, p.name)
		}
	}
	return strings.Join(names, ", ")
}

// withPermissionNotice adds to an answer what the bot lacks in the channel. Commands come even where it cannot post.
func withPermissionNotice(answer chat.Message, i discord.Interaction) chat.Message {
	if i.GuildID() == nil || i.AppPermissions() == nil {
		return answer
	}
	needed := neededInChannel
	if _, inThread := i.Channel().MessageChannel.(discord.GuildThread); inThread {
		needed = neededInThread
	}
	missing := missingPermissions(needed, *i.AppPermissions())
	if missing == "" {
		return answer
	}
	notice := "I lack permissions that I need in this channel: " + missing + ". " +
		"A server admin can give me them under Edit Channel, then Permissions."
	if !answer.IsZero() {
		notice = "\n\n" + notice
	}
	answer.Text = append(slices.Clone(answer.Text), chat.Span{Text: notice})
	return answer
}
