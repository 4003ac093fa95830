package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// result is what a burst left of one campaign.
type result struct {
	store.Record
	due     time.Time
	parts   map[string][]byte
	letters [][]byte
}

// check proves that each camp was played once, and that all of it was stored.
func (c *workload) check(results []result) error {
	for i, camp := range c.camps {
		parts, got := map[string][]byte{}, results[i]
		for _, part := range slices.Concat(c.parts[i], camp.Parts) {
			if part.Data != nil {
				parts[part.Name] = part.Data
			}
		}
		var fault string
		switch {
		case got.Version != camp.Version+1:
			fault = fmt.Sprintf("was played %d times", int(got.Version)-int(camp.Version))
		case !bytes.Equal(got.State, camp.State):
			fault = "has the wrong state"
		case !got.due.Equal(camp.Due):
			fault = "has the wrong due time"
		case !maps.EqualFunc(got.parts, parts, bytes.Equal):
			fault = "has the wrong journal"
		case !slices.EqualFunc(got.letters, camp.Messages, isBodyOf):
			fault = "has the wrong letters"
		default:
			continue
		}
		return fmt.Errorf("the work was not done: campaign %s %s", camp.ID, fault)
	}
	return nil
}

func isBodyOf(body []byte, letter store.OutboxMessage) bool { return bytes.Equal(body, letter.Body) }

// readers is how many goroutines read results back.
const readers = 64

func (productRunner) results(ctx context.Context, b *burst) ([]result, error) {
	s, results := b.store(), make([]result, len(b.camps))
	letters, err := drainOutbox(ctx, s)
	if err != nil {
		return nil, err
	}
	return results, parallel(readers, len(results), func(_, i int) error {
		whole, err := s.Dump(ctx, idAt(i))
		results[i] = result{Record: whole.Record, due: whole.Due, parts: map[string][]byte{}}
		for _, part := range whole.Parts {
			results[i].parts[part.Name] = part.Data
		}
		results[i].letters = letters.forCamp(b.camps[i])
		return err
	})
}

// lettersByAddress is the bodies of letters, in order, by where they go.
type lettersByAddress map[string][][]byte

// forCamp returns the delivered bodies that correspond to a camp's letters. Any extra letters to the campaign's
// chat come last, so that the check sees them. The copies of a campaign share their GM's private chat and send it
// the same letters, so there it is enough that one matches.
func (p lettersByAddress) forCamp(camp store.Commit) (bodies [][]byte) {
	own := "#" + chatAt(indexOf(camp.ID))
	left := p[own]
	for _, letter := range camp.Messages {
		isBody := func(body []byte) bool { return bytes.Equal(body, letter.Body) }
		if letter.To == own && len(left) > 0 {
			bodies, left = append(bodies, left[0]), left[1:]
		} else if letter.To != own && slices.ContainsFunc(p[letter.To], isBody) {
			bodies = append(bodies, letter.Body)
		}
	}
	return append(bodies, left...)
}

// drainOutbox empties an outbox.
func drainOutbox(ctx context.Context, outbox store.Outbox) (lettersByAddress, error) {
	var mu sync.Mutex
	letters := lettersByAddress{}
	return letters, parallel(readers, readers, func(int, int) error {
		for {
			q, _, err := outbox.Take(ctx, store.AsCommitted, waitLimit)
			if q == nil {
				return err
			}
			mu.Lock()
			letters[q.Head.To] = append(letters[q.Head.To], q.Head.Body)
			mu.Unlock()
			if err := outbox.Settle(ctx, q, store.Outcome{Done: true}); err != nil {
				return err
			}
		}
	})
}
