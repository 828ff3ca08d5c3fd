// Command altair is a co-op survivors game. Run it with --help for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"altair/ui/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for the goodbyes
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
