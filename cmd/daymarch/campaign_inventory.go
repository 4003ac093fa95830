package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

// namesShown is how many campaigns one finding names.
const namesShown = 10

// inventory is the campaigns of one bot.
type inventory struct {
	namespace string
	// readable holds quoted names, and unreadable holds IDs, each with its reason.
	readable, unreadable []string
}

// takeInventories reads and decodes every campaign of the bots whose namespaces are wanted.
func takeInventories(ctx context.Context, db store.Database, wanted func(namespace string) bool) ([]inventory, error) {
	names, err := db.Namespaces(ctx)
	if err != nil {
		return nil, err
	}
	var all []inventory
	for _, name := range names {
		if platformOf(name) == "" || !wanted(name) {
			continue
		}
		records, found := db.Namespace(name), inventory{namespace: name}
		ids, err := records.IDs(ctx)
		if err != nil {
			return all, err
		}
		for _, id := range ids {
			found.add(ctx, records, id)
		}
		if ctx.Err() != nil {
			return all, ctx.Err()
		}
		all = append(all, found)
	}
	return all, nil
}

func (v *inventory) add(ctx context.Context, records store.Archive, id store.ID) {
	snapshot, err := records.Dump(ctx, id)
	if err == nil && len(snapshot.Owns) == 0 {
		return // a campaign owns its chat, so this is a record of the bot's own
	}
	var name string
	if err == nil {
		name, err = engine.CampaignName(snapshot.Record)
	}
	if err != nil {
		v.unreadable = append(v.unreadable, fmt.Sprintf("%s (%s)", id, strings.ReplaceAll(err.Error(), "\n", "; ")))
	} else {
		v.readable = append(v.readable, strconv.Quote(name))
	}
}

func listSome(items []string) string {
	if len(items) > namesShown {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:namesShown], ", "), len(items)-namesShown)
	}
	return strings.Join(items, ", ")
}

// otherBotFindings names the campaigns, if there are any, as those of a token that was not given.
func (v *inventory) otherBotFindings() []chat.Finding {
	all := slices.Concat(v.readable, v.unreadable)
	if len(all) == 0 {
		return nil
	}
	return []chat.Finding{{
		Subject: "Campaigns of another bot, " + v.namespace,
		Problem: fmt.Sprintf("These tokens do not play its %s: %s.", countCampaigns(len(all)), listSome(all)),
		Remedy:  "If another serve runs that bot, all is well. If not, go back to that bot's token.",
		Advice:  true,
	}}
}

// ownFinding says whether every campaign can be read.
func (v *inventory) ownFinding() chat.Finding {
	total := len(v.readable) + len(v.unreadable)
	f := chat.Finding{Subject: fmt.Sprintf("Reading %s of %s", countCampaigns(total), v.namespace)}
	if len(v.unreadable) > 0 {
		f.Problem = fmt.Sprintf("These cannot be read: %s.", listSome(v.unreadable))
		f.Remedy = "If a newer Daymarch stored them, upgrade. If not, restore them from a backup."
	}
	return f
}
