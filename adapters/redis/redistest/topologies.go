package redistest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/storetest"
)

// StartCluster starts a Cluster of three masters. Any one's URL reaches it.
func StartCluster(t testing.TB) []*Server {
	t.Helper()
	const masters, slots = 3, 16384
	var nodes []*Server
	for i := range masters {
		var bus string
		node := start(t, "redis-server", func(port string) []string {
			bus = freePort(t)
			return durable("port "+port, "cluster-enabled yes", "cluster-port "+bus)
		})
		client := node.Client()
		check(t, client.ClusterAddSlotsRange(t.Context(), i*slots/masters, (i+1)*slots/masters-1).Err())
		check(t, client.Do(t.Context(), "cluster", "set-config-epoch", i+1).Err())
		host, port, _ := strings.Cut(node.Addr, ":")
		for _, other := range nodes {
			check(t, other.Client().Do(t.Context(), "cluster", "meet", host, port, bus).Err())
		}
		nodes = append(nodes, node)
	}
	for _, node := range nodes {
		client := node.Client()
		storetest.Eventually(t, "the cluster to form", func() bool {
			return strings.Contains(client.ClusterInfo(t.Context()).Val(), "cluster_state:ok")
		})
	}
	return nodes
}

// SentinelSetup is a master and its replica, watched by a Sentinel.
type SentinelSetup struct {
	Master, Replica *Server
	// URL reaches whichever is master, through the Sentinel.
	URL string
}

// StartSentinel returns once the replica is ready to take over.
func StartSentinel(t testing.TB) SentinelSetup {
	t.Helper()
	master := Start(t, "repl-diskless-sync-delay 0")
	at := strings.Replace(master.Addr, ":", " ", 1)
	replica := Start(t, "replicaof "+at)
	client := replica.Client()
	storetest.Eventually(t, "the replica to catch up", func() bool {
		return client.InfoMap(t.Context(), "replication").Item("Replication", "master_link_status") == "up"
	})
	sentinel := start(t, "redis-sentinel", func(port string) []string {
		return []string{"port " + port, "sentinel monitor main " + at + " 1",
			"sentinel down-after-milliseconds main 2000", "sentinel failover-timeout main 5000"}
	})
	watcher := sentinel.Client()
	storetest.Eventually(t, "the Sentinel to find the replica", func() bool {
		replicas := watcher.Do(t.Context(), "sentinel", "replicas", "main").Val()
		return strings.Contains(fmt.Sprint(replicas), "master-link-status:ok")
	})
	return SentinelSetup{Master: master, Replica: replica, URL: sentinel.URL() + "?master_name=main"}
}

// StartTLS starts a server that speaks only TLS, with a certificate that nobody trusts, and returns its URL.
func StartTLS(t testing.TB) string {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	check(t, err)
	file := filepath.Join(t.TempDir(), "tls.pem")
	check(t, os.WriteFile(file, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600))
	return "rediss://" + start(t, "redis-server", func(port string) []string {
		return durable("port 0", "tls-port "+port, "tls-auth-clients no",
			fmt.Sprintf("tls-cert-file %q", file), fmt.Sprintf("tls-key-file %q", file))
	}).Addr
}
