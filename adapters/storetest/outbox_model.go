package storetest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/daymarch/daymarch/core/store"
)

// outboxModel is the simplest possible outbox: every waiting message in one list.
type outboxModel struct {
	messages []store.OutboxMessage
	parked   map[string]bool
	// leased says of each leased queue whether it has been reopened.
	leased map[string]bool
}

func (m *outboxModel) post(l store.OutboxMessage) {
	for i, waiting := range slices.Backward(m.messages) {
		if l.Edit && waiting.To == l.To && waiting.Name == l.Name {
			if waiting.Edit {
				m.messages = slices.Delete(m.messages, i, i+1)
			}
			break
		}
	}
	m.messages = append(m.messages, l)
}

func (m *outboxModel) reopen(to string) {
	delete(m.parked, to)
	if _, ok := m.leased[to]; ok {
		m.leased[to] = true
	}
}

func (m *outboxModel) take() (taken []store.OutboxMessage) {
	for _, l := range m.messages {
		if _, leased := m.leased[l.To]; !leased && !m.parked[l.To] {
			m.leased[l.To] = false
			return []store.OutboxMessage{l}
		}
	}
	return nil
}

func (m *outboxModel) settle(head store.OutboxMessage, o store.Outcome) {
	m.parked[head.To] = o.Park && !m.leased[head.To]
	delete(m.leased, head.To)
	m.messages = slices.DeleteFunc(m.messages, func(l store.OutboxMessage) bool {
		return o.Done && slices.Equal(l.Body, head.Body)
	})
	if o.MoveTo == "" {
		return
	}
	m.reopen(o.MoveTo)
	for i := range m.messages {
		if m.messages[i].To == head.To {
			m.messages[i].To = o.MoveTo
		}
	}
}

// outboxMatchesModel interleaves commits and several holders at random.
func outboxMatchesModel(f *fixture) {
	random := rand.New(rand.NewPCG(7, 11))
	m := outboxModel{parked: map[string]bool{}, leased: map[string]bool{}}
	var held []*store.Queue
	for step := range 800 {
		to := fmt.Sprint(random.IntN(4))
		switch action := random.IntN(10); {
		case action < 2:
			l := store.OutboxMessage{
				To: to, Name: fmt.Sprint(random.IntN(2)), Edit: random.IntN(3) > 0, Urgent: random.IntN(3) == 0,
				Body: fmt.Append(nil, step),
			}
			m.post(l)
			f.post(l)
		case action < 3:
			m.reopen(to)
			f.commit(store.Commit{Reopen: []string{to}})
		case action < 7:
			var taken []store.OutboxMessage
			if q := f.take(store.AsCommitted); q != nil {
				held, taken = append(held, q), []store.OutboxMessage{q.Head.OutboxMessage}
			}
			f.equal(fmt.Sprint("taken at step ", step), taken, m.take())
		case len(held) > 0:
			outcome := []store.Outcome{{}, {Done: true}, {Done: true}, {Park: true}, {MoveTo: to}}[random.IntN(5)]
			if q := held[0]; outcome.MoveTo != q.Head.To {
				m.settle(q.Head.OutboxMessage, outcome)
				f.settle(q, outcome)
				held = held[1:]
			}
		}
	}
}
