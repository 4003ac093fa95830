package redis

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// Take implements [store.Outbox].
func (n *namespace) Take(
	ctx context.Context, order store.Order, lease time.Duration,
) (*store.Queue, time.Duration, error) {
	token := rand.Text()
	reply, err := n.run(ctx, takeScript, order == store.UrgentFirst, millis(lease), token).StringSlice()
	if err != nil {
		return nil, 0, err
	}
	if len(reply) == 1 {
		wait, err := strconv.ParseInt(reply[0], 10, 64)
		return nil, time.Duration(wait) * time.Millisecond, err
	}
	to, message, urgent, state := reply[0], reply[1], reply[3] == "1", reply[4]
	seq, err := strconv.ParseUint(reply[2], 10, 64)
	if err != nil {
		return nil, 0, err
	}
	return &store.Queue{
		Head: unpackMember(to, message), Seq: seq, More: reply[5] == "1", Urgent: urgent,
		State: []byte(state), Lease: token,
	}, 0, nil
}

// unpackMember reads a member of a queue's sorted set.
func unpackMember(to, member string) store.QueuedMessage {
	return store.Unpack(to, []byte(member[:max(0, len(member)-saltSize)]))
}

// Following implements [store.Outbox].
func (n *namespace) Following(ctx context.Context, q *store.Queue, limit, size int) ([]store.Follower, error) {
	reply, err := n.run(ctx, followingScript, q.Head.To, q.Seq, limit, size).StringSlice()
	if err != nil {
		return nil, err
	}
	var found []store.Follower
	for pair := range slices.Chunk(reply, 2) {
		seq, err := strconv.ParseUint(pair[1], 10, 64)
		if err != nil {
			return nil, err
		}
		found = append(found, store.Follower{QueuedMessage: unpackMember(q.Head.To, pair[0]), Seq: seq})
	}
	return found, nil
}

// Renew implements [store.Outbox].
func (n *namespace) Renew(ctx context.Context, q *store.Queue, lease time.Duration) (bool, error) {
	reopened, err := n.run(ctx, renewScript, q.Head.To, q.Lease, millis(lease)).Bool()
	return reopened, leaseError(err)
}

// Settle implements [store.Outbox].
func (n *namespace) Settle(ctx context.Context, q *store.Queue, o store.Outcome) error {
	var replacement []byte
	if len(o.Body) > 0 {
		head := q.Head
		head.Body = o.Body
		replacement = append(head.Pack(nil), rand.Text()[:saltSize]...)
	}
	args := []any{
		q.Head.To, q.Lease, q.Seq, o.Done, o.State, millis(o.Wait), o.UnlessUrgent, o.Park, o.MoveTo, replacement,
	}
	for _, seq := range o.AlsoDone {
		args = append(args, seq)
	}
	return leaseError(n.run(ctx, settleScript, args...).Err())
}

func leaseError(err error) error {
	if errors.Is(err, goredis.Nil) {
		return store.ErrLeaseLost
	}
	return err
}

// Queues implements [store.Outbox].
func (n *namespace) Queues(ctx context.Context) ([]string, error) {
	return n.db.list(ctx, unchanged, n.prefix+"queue:", n.prefix+"box:")
}

// Purge implements [store.Outbox].
func (n *namespace) Purge(ctx context.Context, to string) error {
	return n.run(ctx, purgeScript, to).Err()
}
