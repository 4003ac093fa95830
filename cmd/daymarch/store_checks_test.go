package main

import (
	"bytes"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/core/store"
)

const telegramNamespace = "telegram:7000000001"

// hostOn returns a host with a Telegram bot, on a Redis with further lines of configuration.
func hostOn(t *testing.T, config ...string) (*host, *redistest.Server) {
	h, server := newHost(t), redistest.Start(t, config...)
	h.onTelegram()
	h.env["REDIS_URL"] = server.URL()
	return h, server
}

func TestReadinessFailsWhileRedisTakesNoWrites(t *testing.T) {
	t.Parallel()
	h, server := hostOn(t)
	h.serve()
	admin := server.Client()
	host, port, _ := strings.Cut(redistest.Start(t, "requirepass never-synced").Addr, ":")
	for _, fault := range []struct{ begin, end []any }{
		{[]any{"config", "set", "maxmemory", "1"}, []any{"config", "set", "maxmemory", "0"}},
		{[]any{"replicaof", host, port}, []any{"replicaof", "no", "one"}},
	} {
		h.ok(admin.Do(t.Context(), fault.begin...).Err())
		status, why := h.get(readyPath)
		if status != http.StatusServiceUnavailable || !strings.Contains(why, "no writes") {
			t.Errorf("after %v, /readyz says %d %s", fault.begin, status, why)
		}
		h.ok(admin.Do(t.Context(), fault.end...).Err())
		h.until("readiness", func() bool { return h.answers(readyPath, http.StatusOK) })
	}
}

func TestServeStopsOnARedisThatCanLoseCampaignsUnlessTrusted(t *testing.T) {
	t.Parallel()
	for config, remedy := range map[string]string{
		"appendonly no":                             "appendonly yes",
		"maxmemory-policy allkeys-lru":              "noeviction",
		"appendonly no\nrename-command CONFIG \"\"": "appendonly yes",
	} {
		h, _ := hostOn(t, config)
		h.ends(h.launch("serve"), 1, remedy, "DAYMARCH_TRUST_REDIS=1")
		h.ends(h.launch("doctor"), 1, "PROBLEM", remedy, "DAYMARCH_TRUST_REDIS=1")
		h.env["DAYMARCH_TRUST_REDIS"] = "1"
		h.ends(h.launch("doctor"), 0, remedy)
		h.awaitLog(h.serve(), remedy)
	}
}

func TestAReplicaMakesUpForPersistenceButNotForEviction(t *testing.T) {
	t.Parallel()
	h, master := hostOn(t, "appendonly no", "repl-diskless-sync-delay 0")
	redistest.Start(t, "replicaof "+strings.Replace(master.Addr, ":", " ", 1))
	admin := master.Client()
	h.until("the replica", func() bool { return strings.Contains(admin.Info(t.Context()).Val(), "state=online") })
	h.awaitLog(h.serve(), "only if a replica takes over")
	h.ok(admin.ConfigSet(t.Context(), "maxmemory-policy", "allkeys-lru").Err())
	h.ends(h.launch("serve"), 1, "noeviction")
}

func TestDoctorWritesToRedis(t *testing.T) {
	t.Parallel()
	master := strings.Replace(redistest.Start(t).Addr, ":", " ", 1)
	for config, remedy := range map[string]string{
		"maxmemory 1":                                 "Redis is full",
		"replicaof " + master:                         "read-only replica",
		"min-replicas-to-write 1":                     "fewer replicas",
		"user default on nopass ~* +@all -@scripting": "run scripts",
		"user default on nopass ~* +@all -zadd":       "run scripts",
		"user default on nopass ~daymarch:* +@all":    "rate:daymarch:*",
		`rename-command EVALSHA ""`:                   "needs EVAL",
	} {
		h, _ := hostOn(t, config)
		h.ends(h.launch("doctor"), 1, "PROBLEM  Writing to the store", remedy)
	}
	h, _ := hostOn(t, "user default on nopass ~daymarch:* ~rate:daymarch:* +@all -@admin")
	h.ends(h.launch("doctor"), 0, "ok       Writing to the store")
	if names, err := h.database().Namespaces(t.Context()); len(names) > 0 || err != nil {
		t.Errorf("doctor left %v, %v", names, err)
	}
}

func TestDoctorNamesACampaignThatCannotBeRead(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	h.onTelegram()
	damaged := store.Commit{ID: "c0ffee", State: []byte("\x01nonsense"), Own: "chat"}
	h.ok(h.database().Namespace(telegramNamespace).Commit(t.Context(), damaged)[0])
	h.ends(h.launch("doctor"), 1, "PROBLEM  Reading 1 campaign", "c0ffee")
}

func TestCampaignsOfAnotherTokenAreNamed(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g := h.onTelegram()
	serve := h.serve()
	h.startCampaign(g, "Highpass")
	serve.stop()
	if said := h.ends(h.launch("doctor"), 0, "ok       Reading 1 campaign"); strings.Contains(said, "another bot") {
		t.Error(said)
	}
	others := []string{"telegram:42", "slack:T42"}
	for _, e := range h.entriesOf(h.backUp()) {
		for _, other := range others {
			if e.campaigns() > 0 {
				h.ok(h.database().Namespace(other).Restore(t.Context(), e.snapshot(), false))
			}
		}
	}
	serve = h.serve()
	for _, other := range others {
		h.ends(h.launch("doctor"), 0, "advice   Campaigns of another bot, "+other, `"Highpass"`)
		h.awaitLog(serve, other+`" problem="These tokens do not play its 1 campaign: \"Highpass\"`)
	}
}

func TestADamagedFileIsReportedAndTheRestIsPlayed(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	g, path, size := h.onTelegram(), h.env["DAYMARCH_DATA"], os.Getpagesize()
	db, err := (&storeSettings{Data: path}).open(t.Context())
	h.ok(err)
	// These sort before any real campaign, and the first ones have a page to themselves.
	for _, id := range []store.ID{"a", "b", "c", "d", "e", "f", "g", "h"} {
		commit := store.Commit{ID: id, State: bytes.Repeat([]byte("<"+id+">"), size/8)}
		if id == "a" {
			commit.Due = startTime
		}
		h.ok(db.Namespace(telegramNamespace).Commit(t.Context(), commit)[0])
	}
	h.ok(db.Close())
	data := []byte(h.read(path))
	for at := 0; at < len(data); at += size {
		if bytes.Contains(data[at:at+size], []byte("<a><a>")) {
			clear(data[at : at+size])
		}
	}
	h.ok(os.WriteFile(path, data, 0o600))

	h.ends(h.launch("doctor"), 1, "PROBLEM  Data file", "is damaged", "daymarch restore")
	h.ends(h.launch("backup", h.write("")), 1, "is damaged")
	serve := h.serve()
	h.awaitLog(serve, "record a: the data file is damaged")
	h.startCampaign(g, "Highpass")
	h.setOff(g)
	h.skip(12 * time.Hour)
	h.shows(g, "Day 1", "0 of 12")
	serve.cancel()
	h.ends(serve, 0)
}
