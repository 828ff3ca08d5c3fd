package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// sessionCommands are the commands that have a session. The rest run in a terminal, and most must not write any files.
var sessionCommands = []string{"title", "play", "host", "join", "server"}

// RunProcess is Main plus what concerns the whole process: its arguments, signals and terminal, the
// crash log and the error dialog.
func RunProcess() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for the session to shut down
	attachTerminal(ctx, stop)
	return runCommand(ctx, os.Args[1:], os.Stdout, os.Stderr, true)
}

// handleTerminalHangup calls leave when the terminal closes, and makes a write to a closed pipe fail instead
// of killing the process. Both last until exit, since a closing terminal may send SIGHUP twice.
func handleTerminalHangup(leave func()) {
	// A socket raises SIGPIPE too, so the signal alone is no reason to leave.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	if signal.Ignored(syscall.SIGHUP) { // by nohup, which Notify would undo
		return
	}
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	go func() {
		<-hangups
		leave()
	}()
}

// pipeWatcher is an output stream that calls leave once its reader has gone.
type pipeWatcher struct {
	io.Writer
	leave func()
}

func (w pipeWatcher) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text)
	if errors.Is(err, errPipeClosed) {
		w.leave()
	}
	return n, err
}
