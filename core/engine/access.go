package engine

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/store"
)

// AccessPolicy says who may start a campaign. The zero value lets anyone.
type AccessPolicy struct {
	// Platform is what stands before the colon in Allow.
	Platform string
	// Allow lists people and chats as "telegram:ID", or is "*" for anyone.
	Allow []string
	// OwnerOnly, while Allow is empty, admits only the person who sent the [Engine.OwnerCode].
	OwnerOnly bool
}

func (p AccessPolicy) needsOwner() bool { return p.OwnerOnly && len(p.Allow) == 0 }

// accessControl enforces an [AccessPolicy], and keeps the record of the bot's owner.
type accessControl struct {
	policy  AccessPolicy
	store   store.Records
	now     func() time.Time
	entropy io.Reader
}

// checkMayStart refuses a sender who may not start a campaign.
func (a *accessControl) checkMayStart(ctx context.Context, in chat.Input) error {
	person, group := a.policy.Platform+":"+string(in.From.ID), a.policy.Platform+":"+string(in.Chat.Outer())
	const howToAllow = "Whoever hosts it can add %s (you) or %s (this chat) to DAYMARCH_ALLOW."
	if !a.policy.needsOwner() {
		admits := func(entry string) bool { return entry == "*" || entry == person || entry == group }
		if len(a.policy.Allow) == 0 || slices.ContainsFunc(a.policy.Allow, admits) {
			return nil
		}
		return refusal.New("You are not allowed to start a campaign with this bot. "+howToAllow, person, group)
	}
	o, err := a.loadOwnership(ctx)
	switch {
	case err != nil:
		return err
	case o.owner == "":
		return refusal.New("This bot has no owner yet, so nobody may start a campaign. If it is yours, open the "+
			"link that daymarch serve prints when it starts, then try again. "+howToAllow, person, group)
	case o.owner != in.From.ID:
		return refusal.New("Only this bot's owner may start a campaign. "+
			"They can start one here and make you a GM of it. "+howToAllow, person, group)
	}
	return nil
}
