package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

// realisticTelegram is Telegram with its published limits, 50 ms away.
var realisticTelegram = telegramtest.Options{Limits: telegramtest.RealLimits, Latency: 100 * time.Millisecond}

// groupSender is a sender that gives each of the workload's chats one of the fake's groups.
type groupSender struct {
	chat.Sender
	groups []*telegramtest.Chat
}

// newGroupSender opens more groups than the bot can write to in the window. Any further chats share them.
func (tg fakeTelegram) newGroupSender(window time.Duration) groupSender {
	h, owner := groupSender{Sender: tg.adapter}, tg.User("Host", "")
	for range messagesAllowed(window + 2*time.Second) {
		h.groups = append(h.groups, tg.Group(owner))
	}
	return h
}

func (h groupSender) readdress(d chat.Delivery) chat.Delivery {
	if index, ok := chatIndex(d.To); ok {
		d.To = chat.Shared(chat.ID(h.groups[index%len(h.groups)].ID()))
	}
	return d
}

func (h groupSender) Limits(d chat.Delivery) []chat.Limit { return h.Sender.Limits(h.readdress(d)) }

func (h groupSender) Send(ctx context.Context, d chat.Delivery) chat.Result {
	return h.Sender.Send(ctx, h.readdress(d))
}

// posts lists, in order, when each message reached the fake.
func (h groupSender) posts() (times []time.Time) {
	for _, group := range h.groups {
		for _, m := range group.Messages() {
			times = append(times, m.At)
		}
	}
	slices.SortFunc(times, time.Time.Compare)
	return times
}

// messagesAllowed is the most messages that Telegram takes from a bot in some whole seconds.
func messagesAllowed(span time.Duration) int {
	overall := telegramtest.RealLimits.Overall
	return overall.Calls * int(span/overall.Per)
}

// delivery is how a courier did with more reports than it could send.
type delivery struct {
	share float64
	// refused counts the 429s, and any other violations.
	refused int
}

func measureDelivery(ctx context.Context, c *workload, window time.Duration) (d delivery, err error) {
	err = withRedis(ctx, func(s *redisServer) error {
		return withTelegram(ctx, realisticTelegram, func(tg fakeTelegram) error {
			sender, b := tg.newGroupSender(window), newBot(s.db.Namespace("bench"), c.due)
			if err := errors.Join(c.insertInto(ctx, b.store), b.clock().PlayDue(ctx, c.due)); err != nil {
				return err
			}
			stop := background(ctx, b.courier(sender).Run)
			err := await(ctx, "a first message", func() bool { return tg.Calls("sendMessage") > 0 })
			time.Sleep(window + realisticTelegram.Latency)
			stop()
			posts := sender.posts()
			if len(posts) == 0 {
				return errors.Join(err, errors.New("the work was not done: nothing was delivered"))
			}
			within, _ := slices.BinarySearchFunc(posts, posts[0].Add(window), time.Time.Compare)
			d = delivery{float64(within) / float64(messagesAllowed(window)), len(tg.Violations())}
			return err
		})
	})
	return d, err
}
