package redis

import (
	"fmt"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func connect(t testing.TB, url string) *Database {
	t.Helper()
	db, err := Open(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func TestOneServer(t *testing.T) {
	t.Parallel()
	storetest.Run(t, connect(t, redistest.URL(t)))
}

func TestTLS(t *testing.T) {
	t.Parallel()
	url := redistest.StartTLS(t)
	_, err := Open(t.Context(), url+"?dialer_retries=1&max_retries=-1")
	if err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("an untrusted certificate gave %v", err)
	}
	storetest.Run(t, connect(t, url+"?skip_verify=true"))
}

func TestCluster(t *testing.T) {
	t.Parallel()
	nodes := redistest.StartCluster(t)
	db := connect(t, nodes[0].URL())
	storetest.Run(t, db)
	findings := connect(t, nodes[1].URL()+"?addr="+nodes[2].Addr).Check(t.Context())
	if len(findings) != 9 {
		t.Errorf("three findings a node, but got %v", findings)
	}

	t.Run("a slot that is being moved takes no commit", func(t *testing.T) {
		ctx, n := t.Context(), db.namespace("moving")
		must(t, n.Commit(ctx, fullCommit(0))...)
		slot := db.client.ClusterKeySlot(ctx, n.prefix).Val()
		from, to := nodes[slot*3/16384].Client(), nodes[(slot*3/16384+1)%3].Client()
		must(t, to.Do(ctx, "cluster", "setslot", slot, "importing", from.ClusterMyID(ctx).Val()).Err())
		must(t, from.Do(ctx, "cluster", "setslot", slot, "migrating", to.ClusterMyID(ctx).Val()).Err())
		err := n.Commit(ctx, fullCommit(0))[0]
		if err == nil || !strings.Contains(err.Error(), "TRYAGAIN") || isDamage(err) {
			t.Fatalf("got %v", err)
		}
	})
}

func TestSentinelFailover(t *testing.T) {
	t.Parallel()
	sentinel := redistest.StartSentinel(t)
	db := connect(t, sentinel.URL)
	s, replica := db.Namespace("bot"), connect(t, sentinel.Replica.URL()).Namespace("bot")
	must(t, s.Commit(t.Context(), fullCommit(0))...)
	storetest.Eventually(t, "replication", func() bool { return version(t, replica) == 1 })

	sentinel.Master.Kill()
	storetest.Eventually(t, "the failover", func() bool { return s.Commit(t.Context(), fullCommit(1))[0] == nil })
	if got := version(t, replica); got != 2 {
		t.Errorf("the new master has version %d", got)
	}
	storetest.Run(t, db)
}

func TestOpenSaysWhatIsWrongButNotThePassword(t *testing.T) {
	t.Parallel()
	addr := redistest.Start(t, "requirepass right").Addr
	for url, want := range map[string]string{
		addr:                                "should look like",
		"http://:hunter2@" + addr:           "should look like",
		"redis://:hunter2%@" + addr:         "percent-encoded",
		"redis://:hunter2/x@" + addr:        "percent-encoded",
		"redis://:1/hunter2@" + addr:        "percent-encoded",
		"redis://:hunter2@" + addr + "?a=b": "unexpected option",
		"redis://:hunter2@" + addr:          "WRONGPASS",
	} {
		_, err := Open(t.Context(), url)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gave %v", url, err)
		}
	}
	connect(t, "redis://:right@"+addr+"/3")
}

func TestCheck(t *testing.T) {
	t.Parallel()
	// The verdicts are on the append-only file, appendfsync and the eviction policy.
	for config, want := range map[string]string{
		"": "[well well well]",
		"appendonly no\nmaxmemory-policy allkeys-lru":              "[problem well problem]",
		"appendfsync everysec\nmaxmemory-policy volatile-lru":      "[well advice advice]",
		"rename-command CONFIG \"\"\nmaxmemory-policy allkeys-lfu": "[well advice problem]",
		"rename-command CONFIG \"\"\nrename-command INFO \"\"":     "[advice advice advice]",
	} {
		var got []string
		for _, f := range connect(t, redistest.Start(t, config).URL()).Check(t.Context()) {
			switch {
			case f.Problem == "" || f.Remedy == "":
				got = append(got, "well")
			case f.Advice:
				got = append(got, "advice")
			default:
				got = append(got, "problem")
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q gave %v, not %s", config, got, want)
		}
	}
}

func version(t *testing.T, s store.Records) store.Version {
	t.Helper()
	record, err := s.Load(t.Context(), "a")
	must(t, err)
	return record.Version
}
