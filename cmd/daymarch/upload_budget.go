package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/save"
)

// uploadBudget fits one file of the largest size, and small ones beside it.
// Reading a file takes several times its size in memory.
const uploadBudget = chat.MaxUpload + 2<<20

// Handle passes input to the engine. An upload waits until there is memory to read it.
// An export or a chronicle waits for as much as the largest upload needs.
func (b *bot) Handle(ctx context.Context, in chat.Input) (chat.Reply, error) {
	if in.Kind == chat.Typing { // It reads no file, and is not counted as an input.
		return b.engine.Handle(ctx, in)
	}
	if command.ReadsWholeCampaign(in) {
		if err := b.uploads.Acquire(ctx, chat.MaxUpload); err != nil {
			return chat.Reply{}, err
		}
		defer b.uploads.Release(chat.MaxUpload)
	} else if in.File != nil {
		u := &upload{Attachment: *in.File, budget: b.uploads}
		defer u.release()
		in.File = &chat.Attachment{Name: u.Name, Size: u.Size, Open: u.open}
	}
	reply, err := b.engine.Handle(ctx, in)
	b.metrics.handled(reply, err)
	return reply, err
}

// upload is a file, and the memory that it has reserved.
type upload struct {
	chat.Attachment
	budget   *semaphore.Weighted
	reserved int64
}

// open counts a compressed file as one of the largest, which it may be once it is unpacked.
func (u *upload) open(ctx context.Context) (io.ReadCloser, error) {
	if err := u.reserve(ctx, min(cmp.Or(max(0, u.Size), chat.MaxUpload), chat.MaxUpload)); err != nil {
		return nil, err
	}
	body, err := u.Open(ctx)
	if err != nil {
		return nil, err
	}
	peeked := bufio.NewReader(body)
	start, err := peeked.Peek(2)
	if save.IsPacked(start) {
		err = u.reserve(ctx, chat.MaxUpload)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.Join(err, body.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{peeked, body}, nil
}

// reserve first releases what the upload holds, so that no two uploads wait for each other.
func (u *upload) reserve(ctx context.Context, size int64) error {
	u.release()
	err := u.budget.Acquire(ctx, size)
	if err == nil {
		u.reserved = size
	}
	return err
}

func (u *upload) release() {
	u.budget.Release(u.reserved)
	u.reserved = 0
}
