package cli

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"altair/ui/cli/internal/crash"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
)

// startCrashReporter sees that a crash of this command leaves a log in the home folder.
func startCrashReporter(command string, homeDir string, withDialog bool) (stop func()) {
	reporter := newChildCmd(context.Background(), "witness")
	reporter.Args = append(reporter.Args, command, "--home="+homeDir, fmt.Sprint("--dialog=", withDialog))
	stop, err := crash.StartReporter(reporter)
	if err != nil {
		slog.Warn("a crash will leave no log", "cause", err)
		return func() {}
	}
	return stop
}

// crashReporterCommand is the child process that outlives a crash. It is not told the watched command's
// flags, which may hold an invite code or a password.
type crashReporterCommand struct {
	Of     string `arg:""`
	Dialog bool
}

func (c crashReporterCommand) Run(folder save.Folder) error {
	signal.Ignore(syscall.SIGHUP) // the game outlives its terminal, to say goodbye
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
	folder.SaveExitNotice(i18n.T("title.crashed", path))
	return fmt.Errorf("the game crashed. Its log is %s", path)
}
