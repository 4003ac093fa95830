package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"slices"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

type doctorCommand struct {
	Settings botSettings  `embed:""`
	Trust    trustSetting `embed:"" group:"Store"`
}

func (c *doctorCommand) Run(ctx context.Context, sys *system) error {
	var findings []chat.Finding
	if _, err := net.ResolveTCPAddr("tcp", c.Settings.Listen); err != nil {
		findings = append(findings, chat.Finding{
			Subject: "DAYMARCH_LISTEN", Problem: err.Error(), Remedy: "Give a host and a port, such as 127.0.0.1:8080.",
		})
	}
	enabled, err := c.Settings.enabledPlatforms()
	if err != nil {
		findings = append(findings, chat.Finding{Subject: "Settings", Problem: err.Error()})
	}
	usable := printFindings(sys.stdout, findings)
	bots := botNamespaces{}
	if err != nil { // no token was tried, so any campaign may be this bot's
		for _, p := range platforms {
			bots[p.Name] = ""
		}
	}
	for _, p := range enabled {
		bots[p.Name], findings = p.check(ctx)
		usable = printFindings(sys.stdout, findings) && usable
	}
	usable = printFindings(sys.stdout, c.checkStore(ctx, sys, bots)) && usable
	if !usable {
		return errors.New("mend what is marked PROBLEM, then run doctor again")
	}
	fmt.Fprintln(sys.stdout, "Ready for daymarch serve.")
	return nil
}

// botNamespaces has the namespace of each platform that is set up, or "" for one that did not connect.
type botNamespaces map[string]string

// excludes reports whether a namespace is surely another bot's.
func (b botNamespaces) excludes(namespace string) bool {
	own, setUp := b[platformOf(namespace)]
	return !setUp || own != "" && own != namespace
}

func (c *doctorCommand) checkStore(ctx context.Context, sys *system, bots botNamespaces) []chat.Finding {
	settings := &c.Settings.Store
	_, missing := os.Stat(settings.Data)
	db, err := settings.open(ctx)
	switch {
	case errors.Is(err, bolt.ErrInUse):
		return []chat.Finding{{Subject: "Store: " + settings.describe(), Advice: true,
			Problem: "Another daymarch has it open, so it was not checked.",
			Remedy:  "If that is your serve, all is well."}}
	case errors.Is(err, bolt.ErrDamaged):
		return []chat.Finding{{Subject: "Store", Problem: err.Error()}}
	case err != nil:
		return []chat.Finding{{Subject: "Store", Problem: err.Error(),
			Remedy: "Check REDIS_URL and that Redis is running or, without Redis, " +
				"that DAYMARCH_DATA is a file that this user may write."}}
	}
	defer func() { _ = db.Close() }()
	if settings.RedisURL == "" && errors.Is(missing, fs.ErrNotExist) {
		// Opening made the file. Left there, it would pass for a store with nothing in it.
		defer func() { _ = os.Remove(settings.Data) }()
	}
	findings := append([]chat.Finding{{Subject: "Store: " + settings.describe()}}, c.Trust.checkDurability(ctx, db)...)
	if settings.RedisURL == "" && slices.ContainsFunc(findings, isProblem) {
		return findings // a write could spread the damage
	}
	if refuseUnsafeRedis(db, findings) != nil {
		findings = append(findings, chat.Finding{
			Subject: "DAYMARCH_TRUST_REDIS", Problem: "serve will not start on this Redis.",
			Remedy: trustHint, Advice: true,
		})
	}
	return slices.Concat(findings, checkWriting(ctx, sys, db, bots), checkCampaigns(ctx, db, bots))
}

func checkWriting(ctx context.Context, sys *system, db store.Database, bots botNamespaces) []chat.Finding {
	err := tryStore(ctx, db, sys.now())
	for _, namespace := range bots {
		if err == nil && namespace != "" { // on a Cluster, it may be on another node than the trial
			err = db.Probe(ctx, namespace)
		}
	}
	return []chat.Finding{trialFinding(db, "Writing to the store and reading back", err)}
}

func checkCampaigns(ctx context.Context, db store.Database, bots botNamespaces) (findings []chat.Finding) {
	found, err := takeInventories(ctx, db, func(string) bool { return true })
	for _, v := range found {
		if bots.excludes(v.namespace) {
			findings = append(findings, v.otherBotFindings()...)
		} else {
			findings = append(findings, v.ownFinding())
		}
	}
	if err != nil {
		findings = append(findings, trialFinding(db, "Reading the campaigns", err))
	}
	return findings
}

// check also returns the bot's namespace, if it connects.
func (p enabledPlatform) check(ctx context.Context) (namespace string, findings []chat.Finding) {
	conn, err := p.connect(ctx, slog.New(slog.DiscardHandler))
	if err == nil {
		return conn.Namespace(), conn.Check(ctx)
	}
	finding := chat.Finding{Subject: "Connecting to " + p.Name, Problem: err.Error()}
	if !chatkit.IsMisconfigured(err) {
		finding.Remedy = "Check this computer's connection, and the platform's API URL if you set one."
	}
	return "", []chat.Finding{finding}
}

// printFindings prints findings, and says whether the bot can run with them.
func printFindings(out io.Writer, findings []chat.Finding) (usable bool) {
	usable = true
	for _, f := range findings {
		mark := "PROBLEM"
		switch {
		case f.Problem == "":
			mark = "ok"
		case f.Advice:
			mark = "advice"
		default:
			usable = false
		}
		for _, line := range []string{f.Subject, f.Problem, f.Remedy} {
			if line != "" {
				fmt.Fprintf(out, "%-8s %s\n", mark, line)
			}
			mark = ""
		}
	}
	return usable
}
