// Package cli is the command line: it reads the flags, opens the home folder, starts a session, a
// window or a measurement, and turns the outcome into an exit status.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/alecthomas/kong"

	"altair/ui/cli/internal/report"
)

// The exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

type commandLine struct {
	Home       homeFlag `env:"ALTAIR_HOME" placeholder:"DIR" help:"Folder of settings and saves. Default: altair in the user's config folder."`
	JSON       bool     `help:"Print one JSON object a line. Logs go to standard error."`
	Verbose    bool     `help:"Log details on standard error."`
	AskVersion bool     `name:"version" help:"The same as the version command."`

	Title   titleCommand   `cmd:"" default:"withargs" help:"Open the title screen. The default: its flags work with no command."`
	Play    playCommand    `cmd:"" help:"Go straight into a run on this machine. Opens no socket."`
	Host    hostCommand    `cmd:"" help:"Open a lobby and print its code."`
	Join    joinCommand    `cmd:"" help:"Join a lobby or a run, by CODE or HOST:PORT."`
	Server  serverCommand  `cmd:"" help:"Host with no player and no window, under a code that outlasts restarts."`
	Doctor  doctorCommand  `cmd:"" help:"Test display, sound, saves and the network, and say what to do."`
	Sim     simCommand     `cmd:"" help:"Let bots play whole runs as fast as possible. Saves nothing."`
	Bench   benchCommand   `cmd:"" help:"Time the rules."`
	Rules   rulesCommand   `cmd:"" help:"Export the built-in rule files, or check edited ones."`
	Profile profileCommand `cmd:"" help:"Show coins, upgrades, unlocks and history, or move them to another machine."`
	Version versionCommand `cmd:"" help:"Print the version, commit and protocol."`

	ProbeSound   soundProbeCommand   `cmd:"" hidden:""`
	ProbeDisplay displayProbeCommand `cmd:"" hidden:""`
	Witness      witnessCommand      `cmd:"" hidden:""`
}

// homeFlag has a type of its own so that kong can hand it to the commands.
type homeFlag string

// usageError is a mistake in the command line.
type usageError struct{ error }

// Main runs one command and returns its exit status. It must be called on the main goroutine, where
// the window lives. Ending ctx leaves a session politely.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return runCommand(ctx, args, stdout, stderr, unwatched)
}

func runCommand(ctx context.Context, args []string, stdout, stderr io.Writer, watch watcher) int {
	var line commandLine
	var helped bool
	parser := kong.Must(&line,
		kong.Name("altair"),
		kong.Description("A co-op survivors game."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		kong.BindFor(ctx),
	)
	var command *kong.Context
	args, err := commandFirst(parser.Model, args)
	if err == nil {
		command, err = parser.Parse(args)
	}
	if helped {
		return succeeded
	}
	out := report.NewPrinter(stdout, line.JSON)
	if err != nil {
		return exitStatus(usageError{err}, out, stderr)
	}
	if line.AskVersion {
		return exitStatus(line.Version.Run(out), out, stderr)
	}
	level := new(slog.LevelVar)
	if level.Set(slog.LevelWarn); line.Verbose {
		level.Set(slog.LevelDebug)
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: level})))
	dismissWitness := watch(command.Selected().Name, line.Home)
	err = command.Run(out, line.Home, level, report.NewProgress(stderr, time.Now()))
	dismissWitness()
	return exitStatus(err, out, stderr)
}

// exitStatus tells what went wrong, if anything did.
func exitStatus(err error, out *report.Printer, stderr io.Writer) int {
	if err == nil || errors.Is(err, context.Canceled) {
		return succeeded
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage {
		fmt.Fprintf(stderr, "altair: %v (see --help)\n", err)
		return misused
	}
	fmt.Fprintf(stderr, "altair: %v\n", err)
	_ = out.Print(report.NewError(err)) // the cause has been told already
	return failed
}
