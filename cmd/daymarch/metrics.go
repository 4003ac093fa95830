package main

import (
	"context"
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// newRegistry holds what /metrics shows.
func newRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

// botMetrics counts what one bot does. It is a [scheduler.Observer].
type botMetrics struct {
	lateness, outboxAge prometheus.Histogram
	sends, inputs       *prometheus.CounterVec
	quarantined         prometheus.Counter
}

var waitBuckets = []float64{0.1, 0.5, 1, 2, 5, 10, 30, 60, 300, 900, 3600}

func newBotMetrics(registry prometheus.Registerer, b *bot) *botMetrics {
	with := promauto.With(prometheus.WrapRegistererWith(prometheus.Labels{"platform": b.platform.Name}, registry))
	waits := func(name, help string) prometheus.Histogram {
		return with.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: waitBuckets})
	}
	byResult := func(name, help string, results ...string) *prometheus.CounterVec {
		counters := with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{"result"})
		for _, result := range results {
			counters.WithLabelValues(result) // starts it at zero, so that an alert sees the first count as a rise
		}
		return counters
	}
	with.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "daymarch_bot_up",
		Help: "1 once the platform has accepted the token, and until it withdraws it.",
	}, func() float64 {
		if b.up() {
			return 1
		}
		return 0
	})
	with.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "daymarch_overdue_seconds",
		Help: "How long the oldest unplayed step has been due. NaN if the store does not answer.",
	}, func() float64 {
		overdue, err := b.overdue(context.Background())
		if err != nil {
			return math.NaN()
		}
		return overdue.Seconds()
	})
	return &botMetrics{
		lateness:  waits("daymarch_step_lateness_seconds", "How long each step had been due when it was taken up."),
		outboxAge: waits("daymarch_outbox_age_seconds", "How long each message had waited when it was tried."),
		sends: byResult("daymarch_sends_total", "Calls to the platform to send, edit or delete.",
			"sent", "retry", "moved", "unreachable", "rejected"),
		inputs: byResult("daymarch_inputs_total", "Commands, taps and events from the platform.",
			"done", "refused", "failed"),
		quarantined: with.NewCounter(prometheus.CounterOpts{
			Name: "daymarch_campaigns_set_aside_total",
			Help: "Times that a campaign could not be played, and was left untouched.",
		}),
	}
}

func (m *botMetrics) Claimed(lateness time.Duration) { m.lateness.Observe(lateness.Seconds()) }

func (m *botMetrics) Tried(result chat.Result, age time.Duration) {
	label := "retry"
	switch result.(type) {
	case chat.Sent:
		label = "sent"
	case chat.Moved:
		label = "moved"
	case chat.Unreachable:
		label = "unreachable"
	case chat.Rejected:
		label = "rejected"
	}
	m.sends.WithLabelValues(label).Inc()
	m.outboxAge.Observe(age.Seconds())
}

func (m *botMetrics) handled(reply chat.Reply, err error) {
	label := "done"
	if err != nil {
		label = "failed"
	} else if reply.Refused {
		label = "refused"
	}
	m.inputs.WithLabelValues(label).Inc()
}

func (m *botMetrics) countQuarantine(store.ID) { m.quarantined.Inc() }
