package cli

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"altair/data/msg"
	"altair/net/sessionrunner"
	"altair/ui"
	"altair/ui/cli/internal/output"
	"altair/ui/cli/internal/relaunch"
	"altair/ui/internal/i18n"
)

// relaunchState is what a launch whose sound device has failed hands to the next, so that the two are one command.
type relaunchState struct {
	UI       ui.State
	LeaveAt  time.Time // for --for
	Counters output.Counters

	// The exit status is that of the command's own game, unless the player has started another.
	IsFirstGame bool
	Failure     *failureText // if that game has failed already
}

// failureText is a sessionrunner.Failure in English.
type failureText struct {
	Reason          sessionrunner.Reason
	Message, Advice string
}

func newFailureText(f *sessionrunner.Failure) *failureText {
	if f == nil {
		return nil
	}
	return &failureText{f.Reason, i18n.EnglishError(f.Message), i18n.EnglishError(f.Advice)}
}

func (t *failureText) failure() *sessionrunner.Failure {
	return &sessionrunner.Failure{Reason: t.Reason, Message: msg.New("common.verbatim", t.Message), Advice: msg.New("common.verbatim", t.Advice)}
}

// relaunchError ends a command that wants to go on in a new process.
type relaunchError struct {
	error
	state relaunchState
}

type relaunchKey struct{}

// beginLaunch puts the previous launch's state, if there is any, in the context.
func beginLaunch(ctx context.Context) (context.Context, *relaunch.Process[relaunchState]) {
	process, err := relaunch.Begin[relaunchState]()
	if err != nil {
		slog.Warn("the game starts afresh", "cause", err)
	}
	return context.WithValue(ctx, relaunchKey{}, process.State), process
}

// previousLaunch is nil unless this process is a relaunch.
func previousLaunch(ctx context.Context) *relaunchState {
	state, _ := ctx.Value(relaunchKey{}).(*relaunchState)
	return state
}

// relaunchIn returns the status to exit with, or else why the game is over.
func (e *relaunchError) relaunchIn(ctx context.Context, process *relaunch.Process[relaunchState]) (status int, err error) {
	if ctx.Err() != nil { // a signal came meanwhile
		return exitOK, nil
	}
	slog.Warn("reopening the window", "cause", e.error)
	if status, err = process.Relaunch(&e.state); err != nil {
		return exitFailure, fmt.Errorf("the sound device failed, and the window could not be reopened. Your coins and your run are saved (%w)", err)
	}
	return status, nil
}
