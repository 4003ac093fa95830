package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/core/chat"
)

// scriptLines yields the lines that mean something, and then any error in reading them.
func scriptLines(input io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, 4*chat.MaxUpload)
		for lines.Scan() {
			if line := strings.TrimSpace(lines.Text()); meaningful(line) && !yield(line, nil) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield("", fmt.Errorf("reading a line: %w", err))
		}
	}
}

func meaningful(line string) bool { return line != "" && line[0] != '#' }

// Converse plays for a person to read: at a prompt if the input is a terminal, and otherwise as a transcript.
func (s *Session) Converse(ctx context.Context, input io.Reader, output io.Writer) error {
	if tty, ok := input.(*os.File); ok && term.IsTerminal(int(tty.Fd())) {
		return s.prompt(ctx, tty, output)
	}
	played := false
	for line, err := range scriptLines(input) {
		if err != nil {
			return err
		}
		played = true
		fmt.Fprintln(output, ">", line)
		if err := s.print(ctx, line, output); err != nil {
			return err
		}
	}
	if played {
		return nil
	}
	return s.welcome(ctx, output)
}

func (s *Session) print(ctx context.Context, line string, output io.Writer) error {
	_, err := s.Do(ctx, line)
	for _, shown := range s.console.Unread() {
		fmt.Fprint(output, s.printer.Print(shown))
		s.printed++
	}
	return err
}

// welcome shows where things stand, and gives a first hint.
func (s *Session) welcome(ctx context.Context, output io.Writer) error {
	c, err := s.Engine.Campaign(ctx, console.Chat)
	if err != nil {
		return err
	}
	hint := "This is your group's chat, and you are its GM.\n" +
		"To begin: /new Highpass\nTo speak as a player: ann: /join Kael"
	if c != nil {
		hint = "To tap a button as a player: ann: [Slow]\nTo let time pass: wait 2d\nTo see what the GM can do: gm: /gm"
		err = s.print(ctx, "gm: /status", output)
	}
	fmt.Fprintln(output, s.printer.Faint(hint+"\nCtrl-D ends the game."))
	return err
}

// prompt reads lines with editing and history, and plays what falls due while it waits for one.
func (s *Session) prompt(ctx context.Context, tty *os.File, output io.Writer) error {
	cooked, err := term.MakeRaw(int(tty.Fd()))
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(int(tty.Fd()), cooked) }()
	s.printer.Colour = true
	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{tty, output}, "")
	if width, height, err := term.GetSize(int(tty.Fd())); err == nil && width > 0 {
		_ = screen.SetSize(width, height)
		s.printer.Width = width
	}
	for err = s.welcome(ctx, screen); err == nil; {
		screen.SetPrompt(s.printer.Faint(s.Now().UTC().Format("Mon 15:04 ")) + s.console.Speaker() + "> ")
		var line string
		line, err = s.readLine(ctx, screen)
		if err == nil && meaningful(line) {
			err = s.answer(ctx, line, screen)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// answer plays a line typed at the prompt. Where the chat would show nothing, it says why.
func (s *Session) answer(ctx context.Context, line string, screen *term.Terminal) error {
	before := s.printed
	err := s.print(ctx, line, screen)
	if s.printed == before {
		fmt.Fprintln(screen, s.printer.Faint("Nothing to show. "+
			"Commands begin with /, a bare wait goes to the next step, and Ctrl-D quits."))
	}
	return err
}

func (s *Session) readLine(ctx context.Context, screen *term.Terminal) (string, error) {
	var line string
	read := make(chan error, 1)
	go func() {
		typed, err := screen.ReadLine()
		line = strings.TrimSpace(typed)
		read <- err
	}()
	for {
		select {
		case err := <-read:
			return line, err
		case <-ctx.Done():
			return "", ctx.Err()
		case <-time.After(time.Second):
			if err := s.print(ctx, "wait 0", screen); err != nil {
				return "", err
			}
		}
	}
}
