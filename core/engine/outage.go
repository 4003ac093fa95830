package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// outageMarker wraps a store's outages in [chat.ErrUnavailable], so that a platform's adapter can tell
// an input that is worth keeping from one that would fail at any time.
type outageMarker struct{ records store.Records }

func unavailable(err error) error { return fmt.Errorf("%w: %w", chat.ErrUnavailable, err) }

func markOutage(err error) error {
	if err == nil || errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrRepeat) || isConflict(err) {
		return err
	}
	return unavailable(err)
}

func (m outageMarker) Load(ctx context.Context, id store.ID) (store.Record, error) {
	record, err := m.records.Load(ctx, id)
	return record, markOutage(err)
}

func (m outageMarker) Find(ctx context.Context, key string) ([]store.Record, error) {
	records, err := m.records.Find(ctx, key)
	return records, markOutage(err)
}

func (m outageMarker) Parts(ctx context.Context, keys ...store.PartKey) ([][]byte, error) {
	parts, err := m.records.Parts(ctx, keys...)
	return parts, markOutage(err)
}

func (m outageMarker) Commit(ctx context.Context, commits ...store.Commit) []error {
	errs := m.records.Commit(ctx, commits...)
	for i, err := range errs {
		errs[i] = markOutage(err)
	}
	return errs
}
