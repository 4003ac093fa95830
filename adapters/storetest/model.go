package storetest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/daymarch/daymarch/core/store"
)

// model is the outbox at its plainest: every waiting letter in one list.
type model struct {
	letters []store.OutboxMessage
	parked  map[string]bool
	// leased says of each leased queue whether it has been reopened.
	leased map[string]bool
}

func (m *model) post(l store.OutboxMessage) {
	for i, waiting := range slices.Backward(m.letters) {
		if l.Edit && waiting.To == l.To && waiting.Name == l.Name {
			if waiting.Edit {
				m.letters = slices.Delete(m.letters, i, i+1)
			}
			break
		}
	}
	m.letters = append(m.letters, l)
}

func (m *model) reopen(to string) {
	delete(m.parked, to)
	if _, ok := m.leased[to]; ok {
		m.leased[to] = true
	}
}

func (m *model) take() (taken []store.OutboxMessage) {
	for _, l := range m.letters {
		if _, leased := m.leased[l.To]; !leased && !m.parked[l.To] {
			m.leased[l.To] = false
			return []store.OutboxMessage{l}
		}
	}
	return nil
}

func (m *model) settle(head store.OutboxMessage, o store.Outcome) {
	m.parked[head.To] = o.Park && !m.leased[head.To]
	delete(m.leased, head.To)
	m.letters = slices.DeleteFunc(m.letters, func(l store.OutboxMessage) bool { return o.Done && slices.Equal(l.Body, head.Body) })
	if o.MoveTo == "" {
		return
	}
	m.reopen(o.MoveTo)
	for i := range m.letters {
		if m.letters[i].To == head.To {
			m.letters[i].To = o.MoveTo
		}
	}
}

// outboxMatchesModel interleaves commits and several holders at random.
func outboxMatchesModel(b *bench) {
	random := rand.New(rand.NewPCG(7, 11))
	m := model{parked: map[string]bool{}, leased: map[string]bool{}}
	var held []*store.Queue
	for step := range 800 {
		to := fmt.Sprint(random.IntN(4))
		switch action := random.IntN(10); {
		case action < 2:
			l := store.OutboxMessage{To: to, Name: fmt.Sprint(random.IntN(2)), Edit: random.IntN(3) > 0, Urgent: random.IntN(3) == 0, Body: fmt.Append(nil, step)}
			m.post(l)
			b.post(l)
		case action < 3:
			m.reopen(to)
			b.commit(store.Commit{Reopen: []string{to}})
		case action < 7:
			var taken []store.OutboxMessage
			if q := b.take(store.AsCommitted); q != nil {
				held, taken = append(held, q), []store.OutboxMessage{q.Head.OutboxMessage}
			}
			b.equal(fmt.Sprint("taken at step ", step), taken, m.take())
		case len(held) > 0:
			outcome := []store.Outcome{{}, {Done: true}, {Done: true}, {Park: true}, {MoveTo: to}}[random.IntN(5)]
			if q := held[0]; outcome.MoveTo != q.Head.To {
				m.settle(q.Head.OutboxMessage, outcome)
				b.settle(q, outcome)
				held = held[1:]
			}
		}
	}
}
