package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

type purgeCommand struct {
	ID    string        `arg:"" help:"${purge_id_help}"`
	Store storeSettings `embed:"" group:"Store"`
}

func (c *purgeCommand) Run(ctx context.Context, sys *system) (err error) {
	subject, err := parseAccount(c.ID)
	if err != nil {
		return err
	}
	db, err := c.Store.openExisting(ctx)
	if err != nil {
		return asInterruption(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	p := &purge{sys: sys, db: db, subject: subject}
	if err := p.run(ctx); err != nil {
		return fmt.Errorf("%w. Run purge again for the rest", asInterruption(err))
	}
	if len(p.unreadable) > 0 {
		return fmt.Errorf("%s is still held in %s that this release cannot read:\n%s\n"+
			"Upgrade Daymarch or restore a backup, and run purge again. Or purge each of those chats, "+
			"which deletes its campaign", subject, countCampaigns(len(p.unreadable)), strings.Join(p.unreadable, "\n"))
	}
	if !p.found {
		fmt.Fprintf(sys.stdout, "Nothing is held of %s in %s.\n", subject, c.Store.describe())
	}
	return nil
}

// purge deletes what every bot of one platform holds of an account. A platform's
// chats and people never share an ID, so it need not be told which this is.
type purge struct {
	sys     *system
	db      store.Database
	subject account
	found   bool
	// unreadable describes each campaign that still holds the person.
	unreadable []string
}

func (p *purge) printf(format string, args ...any) {
	p.found = true
	fmt.Fprintf(p.sys.stdout, format+"\n", args...)
}

func (p *purge) run(ctx context.Context) error {
	names, err := p.db.Namespaces(ctx)
	if err != nil {
		return err
	}
	platform, _ := platformNamed(p.subject.platform)
	if platform.HasWorkspaces && slices.Contains(names, p.subject.String()) {
		return p.workspace(ctx)
	}
	for _, name := range names {
		if strings.HasPrefix(name, p.subject.platform+":") {
			records := p.db.Namespace(name)
			// Queues go last, as a change to a campaign may add to them.
			err = errors.Join(err, p.campaigns(ctx, records), p.queues(ctx, records))
			if err == nil && !p.found && platform.InnerIDsAreUnique {
				err = p.innerChat(ctx, records)
			}
		}
	}
	return err
}

// innerChat looks through every campaign for a chat that was named without the one around it, and purges that.
func (p *purge) innerChat(ctx context.Context, records store.Store) error {
	ids, err := records.IDs(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		snapshot, err := records.Dump(ctx, id)
		if err != nil {
			return err
		}
		if where := chatOf(snapshot); strings.HasSuffix(where, "/"+p.subject.id) {
			p.subject.id = where
			return errors.Join(p.campaigns(ctx, records), p.queues(ctx, records))
		}
	}
	return nil
}

// chatOf is the chat of a campaign, which the store knows without reading it.
func chatOf(campaign store.Snapshot) string {
	return strings.TrimPrefix(strings.Join(campaign.Owns, " "), "chat/")
}

func (p *purge) workspace(ctx context.Context) error {
	ids, err := p.db.Namespace(p.subject.String()).IDs(ctx)
	if err == nil {
		err = p.db.Drop(ctx, p.subject.String())
	}
	if err == nil {
		p.printf("Deleted the workspace %s, with %s and any waiting messages.", p.subject, countCampaigns(len(ids)))
	}
	return err
}

func (p *purge) campaigns(ctx context.Context, records store.Store) error {
	eng := newEngine(records, p.sys, slog.New(slog.NewTextHandler(p.sys.stderr, nil)))
	deleted, chatErr := eng.PurgeChat(ctx, chat.ID(p.subject.id))
	if deleted > 0 {
		p.printf("Deleted %s of the chat %s.", countCampaigns(deleted), p.subject)
	}
	changed, left, personErr := eng.PurgePerson(ctx, chat.UserID(p.subject.id))
	if changed > 0 {
		p.printf("Removed the name and ID of %s from %s.", p.subject, countCampaigns(changed))
	}
	for _, campaign := range left {
		personErr = errors.Join(personErr, p.noteUnreadable(ctx, records, campaign))
	}
	owned, ownerErr := eng.PurgeOwner(ctx, chat.UserID(p.subject.id))
	if owned {
		p.printf("Removed %s as the bot's owner. When serve next starts, it prints a link for a new one.", p.subject)
	}
	return errors.Join(chatErr, personErr, ownerErr)
}

// noteUnreadable names a campaign by its chat.
func (p *purge) noteUnreadable(ctx context.Context, records store.Archive, campaign *engine.UnreadableError) error {
	snapshot, err := records.Dump(ctx, campaign.ID)
	where := account{p.subject.platform, chatOf(snapshot)}
	p.unreadable = append(p.unreadable, fmt.Sprintf("  %s, in the chat %s: %v", campaign.ID, where, campaign.Cause))
	return err
}

func (p *purge) queues(ctx context.Context, outbox store.Outbox) error {
	queues, err := outbox.Queues(ctx)
	id := chat.ID(p.subject.id)
	for _, queue := range queues {
		to := chat.Address(queue)
		shared, _ := to.Chat()
		if shared != id && shared.Outer() != id && to != chat.Private(chat.UserID(id)) {
			continue
		}
		if err := outbox.Purge(ctx, queue); err != nil {
			return err
		}
		p.printf("Deleted the outbox of %s, with any messages that were waiting.",
			account{p.subject.platform, string(cmp.Or(shared, id))})
	}
	return err
}
