package engine

import (
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
)

// bindEnv lets a command ask the platform for things, each at most once however many attempts there are.
func (r *commandRun) bindEnv() {
	r.env.Readers = r.engine.config.Readers
	r.env.IsAdmin = sync.OnceValues(func() (bool, error) {
		if r.in.IsAdmin == nil || r.in.Chat == "" {
			return false, nil
		}
		return r.in.IsAdmin(r.ctx)
	})
	if r.in.File != nil {
		r.env.Upload = sync.OnceValues(func() ([]byte, error) { return r.engine.download(r.ctx, r.in.File) })
	}
}

func (e *Engine) download(ctx context.Context, file *chat.Attachment) ([]byte, error) {
	if file.Size > chat.MaxUpload {
		return nil, refusal.New(chat.UploadTooLarge)
	}
	data, err := readUpTo(ctx, file, chat.MaxUpload+1)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, fmt.Errorf("fetching an upload: %w", err)
	case err != nil:
		e.config.Log.Warn("an upload could not be fetched", "error", err)
		return nil, refusal.New("I could not fetch that file. Please send it again.")
	case len(data) > chat.MaxUpload:
		return nil, refusal.New(chat.UploadTooLarge)
	case len(data) == 0:
		return nil, refusal.New("That file is empty.")
	}
	return data, nil
}

func readUpTo(ctx context.Context, file *chat.Attachment, limit int64) ([]byte, error) {
	body, err := file.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(io.LimitReader(body, limit))
}
