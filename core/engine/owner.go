package engine

import (
	"context"
	"crypto/subtle"
	"encoding/base32"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

const (
	// ownerID names the record whose state is the ID of the bot's owner. No campaign's ID has a hyphen.
	ownerID store.ID = "first-comer"
	// codePart is the part of that record that holds the code.
	codePart = "code"
	// A code is 160 random bits in base 32.
	codeBytes = 20
)

var codePattern = regexp.MustCompile(`^[A-Z2-7]{32}$`)

// ownership is the owner's record. At most one of its owner and its code is set.
type ownership struct {
	owner chat.UserID
	// code makes an owner of whoever sends it first.
	code    string
	version store.Version
}

func (a *accessControl) loadOwnership(ctx context.Context) (ownership, error) {
	record, err := a.store.Load(ctx, ownerID)
	o := ownership{version: record.Version}
	if err != nil || record.Version == 0 {
		return o, err
	}
	if err := save.Decode(record.State, &o.owner); err != nil {
		return o, &UnreadableError{ID: ownerID, Cause: err}
	}
	if o.owner != "" {
		return o, nil
	}
	parts, err := a.store.Parts(ctx, store.PartKey{ID: ownerID, Name: codePart})
	if err == nil {
		o.code = string(parts[0])
	}
	return o, err
}

// addTo makes a commit store the record.
func (o ownership) addTo(commit *store.Commit) (err error) {
	code := store.Part{Name: codePart}
	if o.code != "" {
		code.Data = []byte(o.code)
	}
	commit.ID, commit.Version, commit.Parts = ownerID, o.version, []store.Part{code}
	commit.State, err = save.Encode(&o.owner)
	return err
}

func (a *accessControl) saveOwnership(ctx context.Context, o ownership) error {
	commit := store.Commit{At: a.now()}
	if err := o.addTo(&commit); err != nil {
		return err
	}
	return commitOne(ctx, a.store, commit)
}

// OwnerCode returns the code that makes an owner of whoever first sends "start CODE" in
// private. Every replica gets the same one. It is empty if the bot has an owner or needs none.
func (e *Engine) OwnerCode(ctx context.Context) (code string, err error) {
	if !e.access.policy.needsOwner() {
		return "", nil
	}
	err = retryOnConflict(ctx, func() error {
		o, err := e.access.loadOwnership(ctx)
		code = o.code
		if err != nil || o.owner != "" || o.code != "" {
			return err
		}
		var random [codeBytes]byte
		if _, err := io.ReadFull(e.access.entropy, random[:]); err != nil {
			return err
		}
		code = base32.StdEncoding.EncodeToString(random[:])
		return e.access.saveOwnership(ctx, ownership{code: code, version: o.version})
	})
	if err != nil {
		return "", err
	}
	return code, nil
}

// ownerCodeIn returns the code in an input that opens the owner's link, and is empty for any other.
func (a *accessControl) ownerCodeIn(in chat.Input) string {
	code, isStart := strings.CutPrefix(in.Text, "start ")
	if !isStart || !a.policy.needsOwner() || in.Chat != "" || !codePattern.MatchString(code) {
		return ""
	}
	return code
}

// claimOwnership returns the commit that makes the sender the owner and uses up the code.
func (a *accessControl) claimOwnership(ctx context.Context, in chat.Input, code string) (store.Commit, error) {
	o, err := a.loadOwnership(ctx)
	if err != nil {
		return store.Commit{}, err
	}
	if o.owner != in.From.ID && subtle.ConstantTimeCompare([]byte(code), []byte(o.code)) != 1 {
		return store.Commit{}, refusal.New("That link has been used already, or is not this bot's. " +
			"You need no link to play: join a campaign in your group's chat.")
	}
	commit, err := messagesCommit(a.now(), view.Post{To: in.Origin(), Message: view.OwnerWelcome()})
	err = errors.Join(err, ownership{owner: in.From.ID, version: o.version}.addTo(&commit))
	return commit, err
}

// PurgeOwner leaves the bot with no owner if this person is the one, and reports
// whether they were. The next [Engine.OwnerCode] is then a new one.
func (e *Engine) PurgeOwner(ctx context.Context, who chat.UserID) (was bool, err error) {
	err = retryOnConflict(ctx, func() error {
		o, err := e.access.loadOwnership(ctx)
		was = o.owner == who
		if err != nil || !was {
			return err
		}
		return e.access.saveOwnership(ctx, ownership{version: o.version})
	})
	return was && err == nil, err
}
