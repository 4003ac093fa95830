package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

// uploadRoom fits one file of the largest size, and small ones beside it.
// Reading a file takes several times its size in memory.
const uploadRoom = chat.MaxUpload + 2<<20

// sharedUploadRoom is the same for every platform's bot, since they share the process's memory.
func (s *server) sharedUploadRoom() *semaphore.Weighted {
	if s.uploads == nil {
		s.uploads = semaphore.NewWeighted(uploadRoom)
	}
	return s.uploads
}

// Handle passes input to the engine. An upload waits until there is room to read it,
// and an export or a chronicle waits for the room of the largest upload.
func (b *bot) Handle(ctx context.Context, in chat.Input) (chat.Reply, error) {
	if command.ReadsWholeCampaign(in) {
		if err := b.uploads.Acquire(ctx, chat.MaxUpload); err != nil {
			return chat.Reply{}, err
		}
		defer b.uploads.Release(chat.MaxUpload)
	} else if in.File != nil {
		u := &upload{Attachment: *in.File, room: b.uploads}
		defer u.leave()
		in.File = &chat.Attachment{Name: u.Name, Size: u.Size, Open: u.open}
	}
	reply, err := b.engine.Handle(ctx, in)
	b.meter.handled(reply, err)
	return reply, err
}

// upload is a file, and the room that it has taken.
type upload struct {
	chat.Attachment
	room  *semaphore.Weighted
	taken int64
}

// open counts a compressed file as one of the largest, which it may be once it is unpacked.
func (u *upload) open(ctx context.Context) (io.ReadCloser, error) {
	if err := u.take(ctx, min(cmp.Or(max(0, u.Size), chat.MaxUpload), chat.MaxUpload)); err != nil {
		return nil, err
	}
	body, err := u.Open(ctx)
	if err != nil {
		return nil, err
	}
	peeked := bufio.NewReader(body)
	start, err := peeked.Peek(2)
	if campaign.IsPacked(start) {
		err = u.take(ctx, chat.MaxUpload)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.Join(err, body.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{peeked, body}, nil
}

// take first gives back what it has, so that no two uploads wait for each other.
func (u *upload) take(ctx context.Context, size int64) error {
	u.leave()
	err := u.room.Acquire(ctx, size)
	if err == nil {
		u.taken = size
	}
	return err
}

func (u *upload) leave() {
	u.room.Release(u.taken)
	u.taken = 0
}
