package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// RunProcess is Main with what belongs to the whole process: its arguments, signals and terminal,
// and the log of a crash.
func RunProcess() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for the goodbyes
	attachTerminal(ctx, stop)
	return runCommand(ctx, os.Args[1:], os.Stdout, os.Stderr, watchForCrash)
}
