package redis

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/chat"
)

// Check implements [store.Database]. It reads what it can from INFO, since
// hosted services often switch CONFIG off.
func (d *Database) Check(ctx context.Context) (findings []chat.Finding) {
	_, cluster := d.client.(*goredis.ClusterClient)
	err := d.eachMaster(ctx, func(node *goredis.Client) error {
		if err := node.Ping(ctx).Err(); err != nil {
			return err
		}
		name := "Redis"
		if cluster {
			name += " " + node.Options().Addr
		}
		info := node.InfoMap(ctx)
		findings = append(findings,
			checkEviction(name, info.Item("Memory", "maxmemory_policy")),
			checkAppendOnly(name, info.Item("Persistence", "aof_enabled"), hasReplica(info.Val()["Replication"])),
			checkSync(name, node.ConfigGet(ctx, "appendfsync").Val()["appendfsync"]))
		return nil
	})
	slices.SortStableFunc(findings, func(a, b chat.Finding) int { return cmp.Compare(a.Subject, b.Subject) })
	if err != nil {
		findings = append(findings, chat.Finding{
			Subject: "Redis",
			Problem: fmt.Sprintf("It does not answer: %v.", err),
			Remedy:  "Check that it is running, and that the URL and password are right.",
		})
	}
	return findings
}

// settingHidden is the problem with a setting that cannot be read.
const settingHidden = "This Redis does not show the setting, so it cannot be checked."

func checkEviction(name, policy string) chat.Finding {
	f := chat.Finding{Subject: name + " eviction policy", Remedy: "Set maxmemory-policy to noeviction."}
	switch {
	case policy == "noeviction":
		f.Remedy = ""
	case policy == "":
		f.Problem, f.Advice = settingHidden, true
	case strings.HasPrefix(policy, "volatile-"):
		f.Problem = "With " + policy + ", a full Redis drops leases and rate limits, so messages may be repeated."
		f.Advice = true
	default:
		f.Problem = "With " + policy + ", a full Redis silently deletes campaigns."
	}
	return f
}

// hasReplica reads INFO's replication section for a replica that has a full copy.
func hasReplica(replication map[string]string) bool {
	for field, value := range replication {
		if strings.HasPrefix(field, "slave") && strings.Contains(value, "state=online") {
			return true
		}
	}
	return false
}

func checkAppendOnly(name, enabled string, replicated bool) chat.Finding {
	f := chat.Finding{
		Subject: name + " append-only file",
		Remedy:  "Run CONFIG SET appendonly yes, and then set it in redis.conf too.",
	}
	switch {
	case enabled == "1":
		f.Remedy = ""
	case enabled == "":
		f.Problem, f.Advice = settingHidden, true
	case replicated:
		f.Problem, f.Advice = "It is off, so campaigns outlive a crash only if a replica takes over.", true
	default:
		f.Problem = "It is off, so a restart forgets all that happened since the last snapshot, if there is one."
	}
	return f
}

func checkSync(name, policy string) chat.Finding {
	f := chat.Finding{Subject: name + " appendfsync", Remedy: "Set appendfsync to always.", Advice: true}
	switch policy {
	case "always":
		f.Remedy, f.Advice = "", false
	case "":
		f.Problem = settingHidden
	default:
		f.Problem = "With " + policy + ", a power cut can lose the latest votes and days."
	}
	return f
}

// Probe implements [store.Database].
func (d *Database) Probe(ctx context.Context, name string) error {
	written := rand.Text()
	read, err := d.namespace(name).run(ctx, probeScript, written).Text()
	if err == nil && read != written {
		return errors.New("redis: what was written does not read back")
	}
	return err
}
