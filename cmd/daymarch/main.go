// Daymarch runs D&D 5e wilderness travel for groups who play by post, on a chat platform or in a terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/core/command"
)

// program is the command line.
type program struct {
	Serve   serveCommand   `cmd:"" help:"${serve_help}"`
	Play    playCommand    `cmd:"" help:"Play with the terminal as the chat."`
	Doctor  doctorCommand  `cmd:"" help:"Check the tokens and the store, and say how to mend what is wrong."`
	Backup  backupCommand  `cmd:"" help:"Copy every campaign to a file."`
	Restore restoreCommand `cmd:"" help:"Copy every campaign from a backup."`
	Purge   purgeCommand   `cmd:"" help:"Delete all that is held of a chat, a person, a workspace or a server."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// system is all that the program takes from outside, so that tests can supply their own.
type system struct {
	getenv         func(string) string
	stdin          io.Reader
	stdout, stderr io.Writer
	// now is the game's time. Leases, limits and timeouts keep to real time.
	now func() time.Time
	// speed, if set, multiplies the platforms' rate limits, to suit a fake that allows more.
	speed int
	// backlogWait is the longest that the clock waits at start for chat input to be read.
	backlogWait time.Duration
	// checkEvery, if set, replaces the hour between checks of the campaigns' clocks and the chats' members.
	checkEvery time.Duration
}

var readers = command.Readers{Table: files.ReadTable, Sheet: files.ReadSheet, Map: files.ReadMap, Key: files.ReadKey}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal does not wait for a clean end
	status := run(ctx, os.Args[1:], &system{
		getenv: os.Getenv, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, now: time.Now,
		backlogWait: 15 * time.Second, // time to take over a dead process's poll, and then to read
	})
	stop()
	os.Exit(status)
}

// run is the whole program. It returns the exit status.
func run(ctx context.Context, args []string, sys *system) int {
	showedHelp := false
	var cli program
	cli.Serve.Settings.Platforms, cli.Doctor.Settings.Platforms = newPlatformFlags(), newPlatformFlags()
	parser := kong.Must(&cli,
		helpTexts(),
		kong.Name("daymarch"),
		kong.Description("Runs D&D 5e wilderness travel for groups who play by post."),
		kong.Writers(sys.stdout, sys.stderr),
		kong.Exit(func(int) { showedHelp = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(sys),
		kong.Resolvers(variableResolver(sys.getenv)),
		kong.ValueFormatter(helpWithVariable),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	chosen, err := parser.Parse(args)
	switch {
	case showedHelp:
		return 0
	case err != nil:
		fmt.Fprintf(sys.stderr, "daymarch: %v\nSee daymarch --help.\n", err)
		return 2
	}
	if err := chosen.Run(); err != nil && !errors.Is(err, context.Canceled) {
		fmt.Fprintln(sys.stderr, "daymarch:", err)
		return 1
	}
	return 0
}
