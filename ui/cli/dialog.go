package cli

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"altair/ui/cli/internal/dialog"
	"altair/ui/internal/i18n"
)

// dialogCommand is the child process that shows a failure in a system dialog.
type dialogCommand struct {
	Cause string `arg:""`
}

func (c dialogCommand) Run() error { return dialog.Show(c.Cause) }

// shownError is a failure that the game's own window has shown.
type shownError struct{ error }

func (e shownError) Unwrap() error { return e.error }

// needsDialog reports whether a failure would go unseen, as after a double-click. It reads the
// arguments, command first, since they may be what failed to parse.
func needsDialog(args []string) bool {
	windowed := len(args) == 0 || strings.HasPrefix(args[0], "-") || args[0] != "server" && slices.Contains(sessionCommands, args[0])
	scripted := slices.ContainsFunc(args, func(arg string) bool {
		flag, _, _ := strings.Cut(arg, "=")
		return flag == "--headless" || flag == "--json"
	})
	return windowed && !scripted && !term.IsTerminal(int(os.Stderr.Fd()))
}

// showErrorDialog does nothing if there is no failure, or the player has seen it.
func showErrorDialog(failure error) {
	if _, shown := errors.AsType[shownError](failure); shown || failure == nil || errors.Is(failure, context.Canceled) {
		return
	}
	cmd := newChildCmd(context.Background(), "dialog")
	cmd.Args = append(cmd.Args, "--", i18n.Error(failure))
	if err := dialog.Start(cmd); err != nil {
		slog.Debug("cannot show a dialog", "cause", err)
	}
}
