package telegram

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// upgradeWait is how long the news of an upgrade may trail the report that the bot has joined the new chat.
	upgradeWait = 1500 * time.Millisecond
	// upgradeMemory is how long an upgrade is remembered.
	upgradeMemory = time.Minute
)

// upgrades remembers the supergroups that have just been made from groups.
type upgrades struct {
	mu     sync.Mutex
	recent map[chat.ID]time.Time
}

func (u *upgrades) note(supergroup chat.ID) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.recent == nil {
		u.recent = map[chat.ID]time.Time{}
	}
	maps.DeleteFunc(u.recent, func(_ chat.ID, at time.Time) bool { return time.Since(at) > upgradeMemory })
	u.recent[supergroup] = time.Now()
}

func (u *upgrades) has(supergroup chat.ID) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	at, noted := u.recent[supergroup]
	return noted && time.Since(at) <= upgradeMemory
}

// joinsSupergroup reports whether u says that the bot has joined a supergroup. An upgrade says so too.
func (u update) joinsSupergroup() bool {
	m := u.Membership
	return m != nil && m.Chat.IsSuperGroup() && m.OldChatMember.HasLeft() && maySpeak(m.NewChatMember)
}

// processJoin is like [Bot.process] for the bot's joining a supergroup, which it passes over if the cause was an
// upgrade. If another replica gets the news of the upgrade, the wait lets it move the campaign first.
func (b *Bot) processJoin(ctx context.Context, h chat.Handler, in chat.Input) (chat.Reply, error) {
	if !b.upgrades.has(in.Chat) && !sleep(ctx, upgradeWait) {
		return chat.Reply{}, ctx.Err()
	}
	if b.upgrades.has(in.Chat) {
		return chat.Reply{}, nil
	}
	return b.process(ctx, h, in)
}
