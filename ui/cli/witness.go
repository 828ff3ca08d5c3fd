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
	"altair/ui/internal/home"
)

// watchForCrash sees that a crash of this command leaves a log in the home folder.
func watchForCrash(command string, chosen homeFlag, withDialog bool) (dismiss func()) {
	witness := child(context.Background(), "witness")
	witness.Args = append(witness.Args, command, "--home="+string(chosen), fmt.Sprint("--dialog=", withDialog))
	dismiss, err := crash.Watch(witness)
	if err != nil {
		slog.Warn("a crash will leave no log", "cause", err)
		return func() {}
	}
	return dismiss
}

// witnessCommand is the child process that outlives a crash. It is not told the watched command's
// flags, which may hold an invite code or a password.
type witnessCommand struct {
	Of     string `arg:""`
	Dialog bool
}

func (c witnessCommand) Run(chosen homeFlag) error {
	signal.Ignore(syscall.SIGHUP) // the game outlives its terminal, to say goodbye
	report := crash.Await(os.Stdin)
	if len(report) == 0 {
		return nil
	}
	err := c.save(report, chosen)
	if c.Dialog {
		showInDialog(err)
	}
	return err
}

// save returns what to tell the player, which is never nil.
func (c witnessCommand) save(report []byte, chosen homeFlag) error {
	folder, err := home.Find(string(chosen))
	if err != nil {
		return err
	}
	text := fmt.Sprintf("altair %s: version %s, commit %s, %s on %s/%s\n\n%s",
		c.Of, version, commit(), runtime.Version(), runtime.GOOS, runtime.GOARCH, report)
	path, err := crash.Save(folder.Reports(), time.Now(), text)
	if err != nil {
		return fmt.Errorf("the game crashed, and its log could not be saved: %w", err)
	}
	folder.LeaveWord("last time, the game crashed. Its log is " + path)
	return fmt.Errorf("the game crashed. Its log is %s", path)
}
