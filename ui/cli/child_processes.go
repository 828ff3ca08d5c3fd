package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"altair/render/sound"
	"altair/ui"
	"altair/ui/cli/internal/crash"
	"altair/ui/cli/internal/dialog"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
)

// The hidden commands, which the game runs as child processes of its own executable.

// soundProbeCommand tests the sound device, since a failure there would close the window.
type soundProbeCommand struct{}

func (soundProbeCommand) Run() error { return sound.ProbeDevice() }

// displayProbeCommand tests the display for the doctor.
type displayProbeCommand struct{}

func (displayProbeCommand) Run() error { return ui.ProbeDisplay() }

func newChildCmd(ctx context.Context, command string) *exec.Cmd {
	self, _ := os.Executable() // without it the child cannot start, which counts as no device
	return exec.CommandContext(ctx, self, command)
}

// dialogCommand shows a failure in a system dialog.
type dialogCommand struct {
	Cause string `arg:""`
}

func (c dialogCommand) Run() error { return dialog.Show(c.Cause) }

// shownError is a failure that the window has already shown.
type shownError struct{ error }

func (e shownError) Unwrap() error { return e.error }

// needsDialog reports whether a failure would go unseen, as after a double-click. It reads the raw
// arguments, with the command first, since parsing them may be what failed.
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
	cmd.Args = append(cmd.Args, "--", i18n.EnglishError(failure))
	if err := dialog.Start(cmd); err != nil {
		slog.Debug("cannot show a dialog", "cause", err)
	}
}

// startCrashReporter makes a crash of this command leave a log in the home folder.
func startCrashReporter(command string, homeDir string, withDialog bool) (stop func()) {
	reporter := newChildCmd(context.Background(), "crash-reporter")
	reporter.Args = append(reporter.Args, command, "--home="+homeDir, fmt.Sprint("--dialog=", withDialog))
	stop, err := crash.StartReporter(reporter)
	if err != nil {
		slog.Warn("a crash will leave no log", "cause", err)
		return func() {}
	}
	return stop
}

// crashReporterCommand outlives a crash and saves its log. It is not told the watched command's
// flags, which may hold an invite code or a password.
type crashReporterCommand struct {
	Of     string `arg:""`
	Dialog bool
}

func (c crashReporterCommand) Run(folder save.Folder) error {
	signal.Ignore(syscall.SIGHUP) // the game keeps running after its terminal closes, to leave cleanly
	report := crash.ReadReport(os.Stdin)
	if len(report) == 0 {
		return nil
	}
	err := c.saveLog(report, folder)
	if c.Dialog {
		showErrorDialog(err)
	}
	return err
}

// saveLog returns what to tell the player, which is never nil.
func (c crashReporterCommand) saveLog(report []byte, folder save.Folder) error {
	text := fmt.Sprintf("altair %s: version %s, commit %s, %s on %s/%s\n\n%s",
		c.Of, version, buildCommit(), runtime.Version(), runtime.GOOS, runtime.GOARCH, report)
	path, err := crash.SaveLog(folder.ReportsDir(), time.Now(), text)
	if err != nil {
		return fmt.Errorf("the game crashed, and its log could not be saved: %w", err)
	}
	folder.SaveCrashNotice(path)
	return fmt.Errorf("the game crashed. Its log is %s", path)
}
