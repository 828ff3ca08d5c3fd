// Package cli is the command line. It parses flags, calls the client, the window or a measurement, prints the results, and sets
// the exit status.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"altair/ui/cli/internal/output"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
)

const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

type commandLine struct {
	Home       string `env:"ALTAIR_HOME" placeholder:"DIR" help:"Folder of settings and saves. Default: altair in the user's config folder."`
	JSON       bool   `help:"Print one JSON object a line. Logs go to standard error."`
	Verbose    bool   `help:"Log details on standard error."`
	AskVersion bool   `name:"version" help:"The same as the version command."`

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

	ProbeSound    soundProbeCommand    `cmd:"" hidden:""`
	ProbeDisplay  displayProbeCommand  `cmd:"" hidden:""`
	Dialog        dialogCommand        `cmd:"" hidden:""`
	CrashReporter crashReporterCommand `cmd:"" hidden:""`
}

// usageError is an error in the command line's arguments.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Main runs one command inside another program, such as a test, and returns its exit status. The executable uses [RunProcess]. A
// command with a window must be run on the main goroutine. Ending ctx leaves any session cleanly.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return runCommand(ctx, args, stdout, stderr, false)
}

// runCommand catches signals and starts child processes only if it ownsProcess.
func runCommand(ctx context.Context, args []string, stdout, stderr io.Writer, ownsProcess bool) int {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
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
	args, err := moveCommandFirst(parser.Model, args)
	wantsDialog := ownsProcess && err == nil && needsDialog(args)
	if err == nil {
		command, err = parser.Parse(args)
	}
	if helped {
		return exitOK
	}
	plays := ownsProcess && err == nil && slices.Contains(sessionCommands, command.Selected().Name)
	if plays {
		handleTerminalHangup(leave)
		stdout, stderr = pipeWatcher{stdout, leave}, pipeWatcher{stderr, leave}
	}
	out := output.NewPrinter(stdout, line.JSON)
	switch {
	case err != nil:
		err = usageError{err}
	case line.AskVersion:
		err = line.Version.Run(out)
	case plays:
		ctx, process := beginLaunch(ctx)
		command.BindTo(ctx, (*context.Context)(nil))
		stopCrashReporter := startCrashReporter(command.Selected().Name, line.Home, wantsDialog)
		err = line.runSelected(command, out, stderr)
		stopCrashReporter()
		if again, isAsked := errors.AsType[*relaunchError](err); isAsked {
			var status int
			if status, err = again.relaunchIn(ctx, process); err == nil {
				return status
			}
		}
	default:
		err = line.runSelected(command, out, stderr)
	}
	if wantsDialog {
		showErrorDialog(err)
	}
	return exitStatus(err, out, stderr)
}

func (line *commandLine) runSelected(command *kong.Context, out *output.Printer, stderr io.Writer) error {
	level := new(slog.LevelVar)
	level.Set(slog.LevelWarn)
	if line.Verbose {
		level.Set(slog.LevelDebug)
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: level, ReplaceAttr: errorInEnglish})))
	var folderErr error // kept, because kong would put a Go type in front of it
	findFolder := func() (folder save.Folder, err error) {
		folder, folderErr = save.FindFolder(line.Home)
		return folder, folderErr
	}
	err := command.BindToProvider(findFolder) // called only for commands that take a folder
	if err == nil {
		err = command.Run(out, level, output.NewProgress(stderr, time.Now()))
	}
	return cmp.Or(folderErr, err)
}

// errorInEnglish keeps message IDs out of the log.
func errorInEnglish(_ []string, attr slog.Attr) slog.Attr {
	if err, isError := attr.Value.Any().(error); isError {
		attr.Value = slog.StringValue(i18n.EnglishError(err))
	}
	return attr
}

// exitStatus prints the error, if there is one.
func exitStatus(err error, out *output.Printer, stderr io.Writer) int {
	if err == nil || errors.Is(err, context.Canceled) {
		return exitOK
	}
	text := output.EscapeControls(i18n.EnglishError(err))
	if _, isUsage := errors.AsType[usageError](err); isUsage {
		fmt.Fprintf(stderr, "altair: %s (see --help)\n", strings.TrimSuffix(text, "."))
		return exitUsage
	}
	fmt.Fprintf(stderr, "altair: %s\n", text)
	_ = out.Print(output.NewError(err)) // the error is already on stderr
	return exitFailure
}

// moveCommandFirst moves the command word to the front, since kong takes a command's flags only after it.
func moveCommandFirst(model *kong.Application, args []string) ([]string, error) {
	var names []string
	takesValue := map[string]bool{}
	for _, command := range model.Children {
		if !command.Hidden {
			names = append(names, command.Name)
		}
		for _, flag := range slices.Concat(model.Flags, command.Flags) {
			takesValue["--"+flag.Name] = !flag.IsBool()
		}
	}
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case takesValue[word]:
			i++
		case strings.HasPrefix(word, "-"):
			if _, known := takesValue[word]; !known && !strings.Contains(word, "=") {
				return args, nil // kong will report it
			}
		case slices.ContainsFunc(model.Children, func(command *kong.Node) bool { return command.Name == word }):
			return slices.Concat([]string{word}, args[:i], args[i+1:]), nil
		default:
			return nil, fmt.Errorf("unknown command %q: the commands are %s", word, strings.Join(names, ", "))
		}
	}
	return args, nil
}
