package redis

import (
	"context"
	"embed"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

//go:embed lua
var lua embed.FS

// The scripts. lua/common.lua describes the keys that they work on.
var (
	commitScript       = script("common_queues", "common_writes", "commit")
	restoreScript      = script("common_writes", "restore")
	findScript         = script("find")
	claimScript        = script("claim")
	nextDueScript      = script("next_due")
	takeScript         = script("common_queues", "take")
	followingScript    = script("following")
	renewScript        = script("renew")
	settleScript       = script("common_queues", "settle")
	purgeScript        = script("purge")
	pauseScript        = script("pause")
	namedLeaseScript   = script("named_lease")
	dueAfterScript     = script("due_after")
	probeScript        = script("probe")
	dumpQueueScript    = script("dump_queue")
	restoreQueueScript = script("common_queues", "common_writes", "restore_queue")
)

func script(files ...string) *goredis.Script {
	var source strings.Builder
	for _, name := range append([]string{"common"}, files...) {
		text, err := lua.ReadFile("lua/" + name + ".lua")
		if err != nil {
			panic(err)
		}
		source.Write(text)
	}
	return goredis.NewScript(source.String())
}

// run runs a script, and loads it again if Redis has forgotten it.
//
// It declares two keys that never exist. They route the script to the
// namespace's slot, and while a Cluster is moving that slot they make both
// nodes answer "try again", where one would otherwise run it on half the data.
func (n *namespace) run(ctx context.Context, s *goredis.Script, args ...any) *goredis.Cmd {
	cmd := s.Run(ctx, n.client, []string{n.prefix, n.prefix + ":"}, args...)
	cmd.SetErr(markDamage(cmd.Err()))
	return cmd
}

// millis rounds up, so that no wait is cut short.
func millis(d time.Duration) int64 { return (d + time.Millisecond - 1).Milliseconds() }
