package main

import (
	"context"
	"errors"
	"slices"

	"github.com/daymarch/daymarch/core/chat"
)

// watchDepartures looks, at once and then every hour, for people who left a chat while the bot was not told,
// as when it was stopped.
func (b *bot) watchDepartures(ctx context.Context) {
	if b.conn.Membership != nil {
		b.repeatCheck(ctx, "the chats' members could not be checked", b.findDepartures)
	}
}

func (b *bot) findDepartures(ctx context.Context) error {
	chats, err := b.conn.Membership.Chats(ctx)
	for _, id := range chats {
		err = errors.Join(err, b.findDeparturesFrom(ctx, id))
	}
	return err
}

// findDeparturesFrom reads the campaign before the chat's members, so that someone who joins meanwhile is left alone.
func (b *bot) findDeparturesFrom(ctx context.Context, id chat.ID) error {
	c, err := b.engine.Campaign(ctx, id)
	if c == nil {
		return err
	}
	members, err := b.conn.Membership.Members(ctx, id)
	if err != nil {
		return err
	}
	for _, person := range c.People {
		user := chat.UserID(person.Account)
		if user == "" || person.Gone || slices.Contains(members, user) {
			continue
		}
		left := chat.Input{Kind: chat.Left, Chat: id, From: chat.Person{ID: user}}
		if _, err := b.engine.Handle(ctx, left); err != nil {
			return err
		}
	}
	return nil
}
