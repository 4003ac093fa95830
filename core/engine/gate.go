package engine

import (
	"context"
	"crypto/subtle"
	"encoding/base32"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// Gate says who may start a campaign. The zero gate lets anyone.
type Gate struct {
	// Platform is what stands before the colon in Allow.
	Platform string
	// Allow lists people and chats as "telegram:ID", or is "*" for anyone.
	Allow []string
	// OwnerOnly, while Allow is empty, admits only the person who sent the [Engine.OwnerCode].
	OwnerOnly bool
}

func (g Gate) needsOwner() bool { return g.OwnerOnly && len(g.Allow) == 0 }

// ownerID names the record of the bot's owner. No campaign's ID has a hyphen.
const ownerID store.ID = "first-comer"

// ownership is the owner's record. At most one of its owner and its code is set.
type ownership struct {
	owner chat.UserID
	// code makes an owner of whoever sends it first.
	code    string
	version store.Version
}

// The record's state is the owner's ID, which is empty if there is none. The code is a part beside it.
const codePart = "code"

// A code is 160 random bits in base 32.
const codeBytes = 20

var codeShape = regexp.MustCompile(`^[A-Z2-7]{32}$`)

func (e *Engine) loadOwnership(ctx context.Context) (ownership, error) {
	record, err := e.Store.Load(ctx, ownerID)
	o := ownership{version: record.Version}
	if err != nil || record.Version == 0 {
		return o, err
	}
	if err := decodeInto(&o.owner, record.State); err != nil {
		return o, &UnreadableError{ID: ownerID, Cause: err}
	}
	if o.owner != "" {
		return o, nil
	}
	parts, err := e.Store.Parts(ctx, ownerID, codePart)
	if err == nil {
		o.code = string(parts[0])
	}
	return o, err
}

// writeTo makes a commit store the record.
func (o ownership) writeTo(commit *store.Commit) (err error) {
	code := store.Part{Name: codePart}
	if o.code != "" {
		code.Data = []byte(o.code)
	}
	commit.ID, commit.Version, commit.Parts = ownerID, o.version, []store.Part{code}
	commit.State, err = encode(&o.owner)
	return err
}

func (e *Engine) saveOwnership(ctx context.Context, o ownership) error {
	commit := store.Commit{At: e.Now()}
	if err := o.writeTo(&commit); err != nil {
		return err
	}
	return e.commit(ctx, commit)
}

// OwnerCode returns the code that makes an owner of whoever first sends "start CODE" in
// private. Every replica gets the same one. It is empty if the bot has an owner or needs none.
func (e *Engine) OwnerCode(ctx context.Context) (code string, err error) {
	if !e.Gate.needsOwner() {
		return "", nil
	}
	err = retry(ctx, func() error {
		o, err := e.loadOwnership(ctx)
		code = o.code
		if err != nil || o.owner != "" || o.code != "" {
			return err
		}
		var random [codeBytes]byte
		if _, err := io.ReadFull(e.Entropy, random[:]); err != nil {
			return err
		}
		code = base32.StdEncoding.EncodeToString(random[:])
		return e.saveOwnership(ctx, ownership{code: code, version: o.version})
	})
	if err != nil {
		return "", err
	}
	return code, nil
}

// offeredCode returns the code in an input that opens the owner's link, and is empty for any other.
func (g Gate) offeredCode(in chat.Input) string {
	code, starts := strings.CutPrefix(in.Text, "start ")
	if !starts || !g.needsOwner() || in.Chat != "" || !codeShape.MatchString(code) {
		return ""
	}
	return code
}

// claimOwnership makes the sender the owner and spends the code, in one commit.
func (e *errand) claimOwnership(code string) error {
	o, err := e.loadOwnership(e.ctx)
	if err != nil {
		return err
	}
	if o.owner != e.in.From.ID && subtle.ConstantTimeCompare([]byte(code), []byte(o.code)) != 1 {
		return campaign.Refuse("That link has been used already, or is not this bot's. " +
			"You need no link to play: join a campaign in your group's chat.")
	}
	commit, err := posting(e.Now(), []view.Post{{To: e.in.Origin(), Message: view.OwnerWelcome()}}, true)
	if err := errors.Join(err, ownership{owner: e.in.From.ID, version: o.version}.writeTo(&commit)); err != nil {
		return err
	}
	return e.send(commit)
}

// admit refuses a sender who may not start a campaign.
func (e *Engine) admit(ctx context.Context, in chat.Input) error {
	person, group := e.Gate.Platform+":"+string(in.From.ID), e.Gate.Platform+":"+string(in.Chat.Outer())
	const howToAllow = "Whoever hosts it can add %s (you) or %s (this chat) to DAYMARCH_ALLOW."
	if !e.Gate.needsOwner() {
		admits := func(entry string) bool { return entry == "*" || entry == person || entry == group }
		if len(e.Gate.Allow) == 0 || slices.ContainsFunc(e.Gate.Allow, admits) {
			return nil
		}
		return campaign.Refuse("You are not allowed to start a campaign with this bot. "+howToAllow, person, group)
	}
	o, err := e.loadOwnership(ctx)
	switch {
	case err != nil:
		return err
	case o.owner == "":
		return campaign.Refuse("This bot has no owner yet, so nobody may start a campaign. If it is yours, open the "+
			"link that daymarch serve prints when it starts, then try again. "+howToAllow, person, group)
	case o.owner != in.From.ID:
		return campaign.Refuse("Only this bot's owner may start a campaign. "+
			"They can start one here and make you a GM of it. "+howToAllow, person, group)
	}
	return nil
}

// PurgeOwner leaves the bot with no owner if this person is the one, and reports
// whether they were. The next [Engine.OwnerCode] is then a new one.
func (e *Engine) PurgeOwner(ctx context.Context, who chat.UserID) (was bool, err error) {
	err = retry(ctx, func() error {
		o, err := e.loadOwnership(ctx)
		was = o.owner == who
		if err != nil || !was {
			return err
		}
		return e.saveOwnership(ctx, ownership{version: o.version})
	})
	return was && err == nil, err
}
