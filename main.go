// Command altair is a co-op survivors game. Run it with --help for its commands.
package main

import (
	"os"

	"altair/ui/cli"
)

func main() { os.Exit(cli.RunProcess()) }
