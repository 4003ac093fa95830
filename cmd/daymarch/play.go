package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/cmd/daymarch/play"
	"github.com/daymarch/daymarch/core/store"
)

type playCommand struct {
	Demo bool `help:"Start with a party on the road."`

	Data  string `help:"${play_data_help}" placeholder:"FILE" xor:"store"`
	Redis string `help:"Keep the game in this Redis, apart from any bot's campaigns." placeholder:"URL" xor:"store"`

	Seed   *int64     `help:"Roll the same dice for the same lines." placeholder:"N"`
	Now    *time.Time `help:"Start the clock here, and move it only on wait." placeholder:"RFC3339"`
	JSON   bool       `help:"Answer each line with one line of JSON."`
	Out    string     `help:"Write the files that the bot sends here (default: a temporary folder)." placeholder:"DIR"`
	Script string     `arg:"" optional:"" help:"Read the lines from this file, not from standard input."`
}

// Help lists the lines that play reads.
func (playCommand) Help() string {
	return `Lines:

	ann: /vote fast                  Ann says this; without a name, the last speaker (at first gm)
	gm@dm: /gm pursuer Orcs gap=6    in private
	ann: [Fast]                      Ann taps the newest button with that on it
	gm: /gm table woods < woods.csv  with a file attached
	wait 20h                         moves the clock on, and plays what falls due

Blank lines and lines that begin with # are skipped. In a line, \n is a new line.`
}

// terminalNamespace keeps play's campaign apart from every platform's.
const terminalNamespace = "terminal"

func (p *playCommand) Run(ctx context.Context, sys *system) (err error) {
	input := sys.stdin
	if p.Script != "" && p.Script != "-" {
		script, err := os.Open(p.Script)
		if err != nil {
			return err
		}
		defer func() { _ = script.Close() }()
		input = script
	}
	db, err := p.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	config := play.Config{
		Store: db.Namespace(terminalNamespace), Readers: readers, Painter: render.Painter{}, Now: sys.now, Seed: p.Seed,
		Out: p.Out,
		Log: slog.New(slog.NewTextHandler(sys.stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	if p.Now != nil {
		config.Now = func() time.Time { return *p.Now }
	}
	session := play.New(config)
	if p.Demo {
		if err := session.Demo(ctx); err != nil {
			return err
		}
	}
	if p.JSON {
		return session.AnswerInJSON(ctx, input, sys.stdout)
	}
	return session.Converse(ctx, input, sys.stdout)
}

func (p *playCommand) open(ctx context.Context) (store.Database, error) {
	switch {
	case p.Redis != "":
		return redis.Open(ctx, p.Redis)
	case p.Data != "":
		return bolt.Open(p.Data)
	}
	return bolt.Throwaway()
}
