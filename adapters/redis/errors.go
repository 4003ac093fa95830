package redis

import (
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/store"
)

// damageReplies are the words with which Redis, or the Lua in it, fails on a key that holds something
// other than was written there. Its other errors, such as being full or read-only, are outages.
var damageReplies = []string{
	"WRONGTYPE", "not an integer", "not a valid float", "would overflow",
	"attempt to compare", "attempt to perform arithmetic", "attempt to index", "bad argument",
}

// markDamage wraps an error in [store.ErrDamaged] if another try would meet it again.
func markDamage(err error) error {
	if err == nil {
		return nil
	}
	for _, words := range damageReplies {
		if strings.Contains(err.Error(), words) {
			return fmt.Errorf("%w: %w", store.ErrDamaged, err)
		}
	}
	return err
}

// remedies pairs words of Redis's refusals with what to do about them.
var remedies = []struct{ words, remedy string }{
	{"OOM", "Redis is full. Raise its maxmemory, or move to a larger plan."},
	{"READONLY", "This Redis is a read-only replica. Point REDIS_URL at its master, or at its Sentinel."},
	{"MISCONF", "Redis cannot save to its disk. Make room there, and see its log."},
	{"NOREPLICAS", "Redis has fewer replicas than its min-replicas-to-write. Start one, or lower that setting."},
	{"undeclared key", "This server refuses keys that a script does not declare. Use Redis or Valkey."},
	{"NOPERM", aclRemedy},
	{"The user executing the script", aclRemedy},
	{"ACL failure in script", aclRemedy},
	{"unknown command", "This Redis has a command switched off. Daymarch needs EVAL, EVALSHA and SCAN."},
}

const aclRemedy = "Let this Redis user run scripts and all data commands, on the keys daymarch:* and rate:daymarch:*."

// Remedy says what to do about a command that failed.
func Remedy(err error) string {
	for _, r := range remedies {
		if strings.Contains(err.Error(), r.words) {
			return r.remedy
		}
	}
	return "Check that Redis is running, and that the URL and password are right."
}
