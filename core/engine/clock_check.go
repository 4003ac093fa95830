package engine

import (
	"context"
	"errors"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/store"
)

// CheckClocks finds the campaigns whose next step was set while a host's clock was ahead, and sets it again.
// One that is due within a day is left alone, since it wakes soon enough by itself.
func (e *Engine) CheckClocks(ctx context.Context, agenda store.Agenda) (err error) {
	defer contain(&err)
	ids, err := agenda.DueAfter(ctx, e.Now().Add(24*time.Hour))
	if err != nil {
		return err
	}
	for _, id := range ids {
		record, err := e.Store.Load(ctx, id)
		if err != nil {
			return err
		}
		open, err := e.open(ctx, record)
		if err != nil || !open.SetInTheFuture(campaign.At(e.Now())) {
			continue // a campaign that cannot be read is reported when it falls due
		}
		e.Log.Warn("a campaign was last played by a clock that was ahead, and its times are set again", "campaign", id)
		if err := e.alterOne(ctx, "", id, func(*campaign.Turn) {}); err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return nil
}
