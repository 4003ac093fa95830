package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// outageStore wraps each failure of a store in [chat.ErrUnavailable], so that an
// adapter can tell an outage from an input that would fail at any time.
type outageStore struct{ records store.Records }

func unavailable(err error) error {
	if err == nil || errors.Is(err, chat.ErrUnavailable) {
		return err
	}
	return fmt.Errorf("%w: %w", chat.ErrUnavailable, err)
}

func (s outageStore) Load(ctx context.Context, id store.ID) (store.Record, error) {
	record, err := s.records.Load(ctx, id)
	return record, unavailable(err)
}

func (s outageStore) Find(ctx context.Context, key string) ([]store.Record, error) {
	records, err := s.records.Find(ctx, key)
	return records, unavailable(err)
}

func (s outageStore) Parts(ctx context.Context, id store.ID, names ...string) ([][]byte, error) {
	parts, err := s.records.Parts(ctx, id, names...)
	return parts, unavailable(err)
}

func (s outageStore) Commit(ctx context.Context, commits ...store.Commit) []error {
	errs := s.records.Commit(ctx, commits...)
	for i, err := range errs {
		if !errors.Is(err, store.ErrRepeat) && !lostRace(err) {
			errs[i] = unavailable(err)
		}
	}
	return errs
}

// lostRace reports whether a commit was turned down because another came first.
func lostRace(err error) bool {
	return errors.Is(err, store.ErrConflict) || errors.Is(err, store.ErrOwned)
}
