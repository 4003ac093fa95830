package telegram

import (
	"context"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	// upgradeWait is how long after the bot has joined a supergroup Telegram may say that it is an upgraded group.
	upgradeWait = 1500 * time.Millisecond
	// upgradeTTL is how long an upgrade is remembered.
	upgradeTTL = time.Minute
)

func (b *Bot) wasJustUpgraded(supergroup chat.ID) bool {
	_, ok := b.upgraded.Get(supergroup)
	return ok
}

// joinsSupergroup reports whether u says that the bot has joined a supergroup. An upgrade says so too.
func (u update) joinsSupergroup() bool {
	m := u.Membership
	return m != nil && m.Chat.IsSuperGroup() && m.OldChatMember.HasLeft() && maySpeak(m.NewChatMember)
}

// processJoin is like [Bot.process] for the bot's joining a supergroup, which it passes over if the cause was an
// upgrade. If another replica is told of the upgrade, the wait lets it move the campaign first.
func (b *Bot) processJoin(ctx context.Context, h chat.Handler, in chat.Input) (chat.Reply, error) {
	if !b.wasJustUpgraded(in.Chat) && !chatkit.Sleep(ctx, upgradeWait) {
		return chat.Reply{}, ctx.Err()
	}
	if b.wasJustUpgraded(in.Chat) {
		return chat.Reply{}, nil
	}
	return b.process(ctx, h, in)
}
