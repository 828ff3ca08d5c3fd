package cli

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"slices"
	"time"

	"altair/ui/cli/internal/crash"
	"altair/ui/internal/home"
)

// watched are the commands that play. The rest run in a terminal, and most promise to save nothing.
var watched = []string{"title", "play", "host", "join", "server"}

// watcher looks on while a command runs.
type watcher func(command string, chosen homeFlag) (dismiss func())

func unwatched(string, homeFlag) (dismiss func()) { return func() {} }

// watchForCrash sees that a crash of this command leaves a log in the home folder.
func watchForCrash(command string, chosen homeFlag) (dismiss func()) {
	if !slices.Contains(watched, command) {
		return func() {}
	}
	witness := child(context.Background(), "witness")
	witness.Args = append(witness.Args, command, "--home="+string(chosen))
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
	Of string `arg:""`
}

func (c witnessCommand) Run(chosen homeFlag) error {
	report := crash.Await(os.Stdin)
	if len(report) == 0 {
		return nil
	}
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
