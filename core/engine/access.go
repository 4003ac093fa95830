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
	// Owners, while Allow is empty, asks the platform who owns the bot. If it lists anyone, only they are admitted.
	Owners func(context.Context) ([]chat.UserID, error)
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
	if len(a.policy.Allow) > 0 {
		admits := func(entry string) bool { return entry == "*" || entry == person || entry == group }
		if slices.ContainsFunc(a.policy.Allow, admits) {
			return nil
		}
		return refusal.New("You are not allowed to start a campaign with this bot. "+howToAllow, person, group)
	}
	owners, err := a.owners(ctx)
	switch {
	case err != nil:
		return err
	case len(owners) == 0 && a.policy.OwnerOnly:
		return refusal.New("This bot has no owner yet, so nobody may start a campaign. If it is yours, open the "+
			"link that daymarch serve prints when it starts, then try again. "+howToAllow, person, group)
	case len(owners) > 0 && !slices.Contains(owners, in.From.ID):
		return refusal.New("Only this bot's owner may start a campaign. "+
			"They can start one here and make you a GM of it. "+howToAllow, person, group)
	}
	return nil
}

// owners lists those who own the bot, where that bears on who may start a campaign.
func (a *accessControl) owners(ctx context.Context) ([]chat.UserID, error) {
	if a.policy.Owners != nil {
		return a.policy.Owners(ctx)
	}
	if !a.policy.OwnerOnly {
		return nil, nil
	}
	o, err := a.loadOwnership(ctx)
	if o.owner == "" {
		return nil, err
	}
	return []chat.UserID{o.owner}, err
}
