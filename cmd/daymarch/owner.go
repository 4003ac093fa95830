package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

// printOwnerLink shows how to become the owner of a bot that needs one. It waits out an outage of the store.
func (b *bot) printOwnerLink(ctx context.Context) {
	code, err := b.engine.OwnerCode(ctx)
	for errors.Is(err, chat.ErrUnavailable) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		code, err = b.engine.OwnerCode(ctx)
	}
	if err != nil {
		b.log.Error("the bot's owner cannot be read, so name who may start campaigns in DAYMARCH_ALLOW", "error", err)
	}
	if code != "" {
		fmt.Fprintf(b.sys.stdout, "This bot has no owner yet. Open this link and tap Start. It works once, "+
			"and only the person who opens it may start campaigns:\n%s%s\n", b.line.startLink, code)
	}
}
