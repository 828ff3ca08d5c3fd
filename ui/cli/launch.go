package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui"
	"altair/ui/cli/internal/output"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
)

const headlessPollInterval = 50 * time.Millisecond

// launch is what a command that plays has asked for. All such commands run through execute.
type launch struct {
	launchFlags
	autopilotFlags
	voiceFlags
	gameFlags

	start        func(*client.Client) error // nil opens the title screen
	exitAfterRun bool                       // without a window
	isJoin       bool                       // so the host's settings decide which classes are open
	isContinue   bool                       // so the saved run does
}

func (l *launch) clientOptions(folder save.Folder) (client.Options, error) {
	options, err := l.gameOptions(folder)
	if err != nil {
		return options, err
	}
	options.Name, options.Voice, options.Game.Bot, options.Game.Unattended = world.Name(l.Name), l.Voice, l.Bot, l.Headless
	options.UseSavedStage = l.run.Map == "" && (l.start == nil || l.isJoin) // only for games that are begun from the menus
	options.UseSavedLobby = (l.start == nil || l.isJoin) && !l.run.setsLobbyOptions()
	options.LatecomersPickClass = !l.Headless && !l.Bot
	if l.Class != "" {
		class, err := options.Game.Rules.FindClass(l.Class)
		if err != nil {
			return options, usageError{err}
		}
		options.Class = &class
	}
	return options, nil
}

func (l *launch) execute(ctx context.Context, out *output.Printer, folder save.Folder) error {
	previous, leaveAt := previousLaunch(ctx), l.leaveTime()
	options, err := l.clientOptions(folder) // before Open, so that bad flags create no files
	if err != nil {
		return err
	}
	reporter := &statusReporter{queue: output.NewQueue(out), timesDraws: !l.Headless}
	defer reporter.queue.Close()
	printSessionEvents(&options.Game, reporter.queue)
	options.OnGame = reporter.setGame
	if previous != nil {
		options.Resume, l.start, leaveAt, reporter.earlierTotals = &previous.UI.Client, (*client.Client).Resume, previous.LeaveAt, previous.Counters
	}
	ctx, leave := withLeaveTime(ctx, leaveAt)
	defer leave()

	c := client.Open(options)
	defer c.Close()
	if err := c.CheckUnlocks(); err != nil && !l.isJoin && !l.isContinue && previous == nil {
		return err
	}
	if l.Headless || out.IsJSON() {
		defer reporter.startPrinting(c.Chat, time.Duration(l.Status))()
	}
	if l.start != nil {
		if err := l.start(c); err != nil {
			return err
		}
	}

	first := reporter.game
	if l.Headless {
		l.runHeadless(ctx, c, first)
	} else {
		err = l.runWindow(ctx, c, reporter.addDrawTime)
	}
	// If the player has since started another game, the first game's failure doesn't fail the command.
	isFirstGame := first == reporter.game && (previous == nil || previous.IsFirstGame)
	failure := commandFailure(isFirstGame, first, previous)
	if lost, isLost := errors.AsType[*ui.SoundLostError](err); isLost {
		return &relaunchError{lost, relaunchState{lost.State, leaveAt, reporter.totals(), isFirstGame, newFailureText(failure)}}
	}
	if err == nil && failure != nil {
		return shownError{failure}
	}
	return err
}

// commandFailure is the failure of the game that the command started, in this launch or an earlier one.
func commandFailure(isFirstGame bool, game *sessionrunner.Game, previous *relaunchState) *sessionrunner.Failure {
	switch {
	case !isFirstGame:
	case game != nil:
		return game.Status().Failure
	case previous != nil && previous.Failure != nil:
		return previous.Failure.failure()
	}
	return nil
}

func (l *launch) runWindow(ctx context.Context, c *client.Client, onDraw func(time.Duration)) error {
	config := ui.Config{
		Client: c, Size: image.Point(l.Window), OnDraw: onDraw,
		SoundProbe: func(ctx context.Context) *exec.Cmd { return newChildCmd(ctx, "probe-sound") },
	}
	if previous := previousLaunch(ctx); previous != nil {
		config.Resume = &previous.UI
	} else {
		c.LoadExitNotice()
	}
	err := ui.Run(ctx, config)
	c.QuitAndWait()
	if _, isLost := errors.AsType[*ui.SoundLostError](err); err == nil || isLost {
		return err
	}
	return fmt.Errorf("the window cannot open. Check the graphics driver, "+
		"or with no display, try play, host or join with --headless (%w)", err)
}

// runHeadless plays a game with no window, and returns when it is over.
func (l *launch) runHeadless(ctx context.Context, c *client.Client, game *sessionrunner.Game) {
	microphone := mic.New(voice.SampleRate, c.Chat.Capture)
	defer microphone.Close()
	if l.Voice != nil { // only the flag counts, since no window shows that the microphone is open
		c.Chat.SetMode(*l.Voice, c.Settings.VoiceGate)
		microphone.SetRecording(*l.Voice == voice.OpenMic, c.Settings.Microphone)
	}
	var reach reachabilityLogger
	for polls, over := time.Tick(headlessPollInterval), false; !over; {
		select {
		case <-ctx.Done():
			return
		case <-game.Done():
			return
		case <-polls:
			reach.logChange(game.Status())
			game.WithConfirmedWorld(func(w *world.World) { over = l.exitAfterRun && w.RunCount > 0 && !w.InRun() })
		}
	}
}

// launchFlags belong to every command that plays.
type launchFlags struct {
	Name     playerName  `placeholder:"NAME" help:"Your name, for this launch."`
	Class    string      `placeholder:"CLASS" help:"Your class for this launch, such as knight."`
	Window   windowSize  `placeholder:"WxH" help:"Size of the window, such as 1280x720."`
	Language languageTag `placeholder:"TAG" help:"Language of the window: en, or en-XA to test translations."`
	timingFlags
}

// timingFlags belong to every command that has a session.
type timingFlags struct {
	For    positiveDuration `placeholder:"30s" help:"Leave this long after launch."`
	Status positiveDuration `default:"1s" help:"Time between status lines."`
}

// leaveTime is zero if there is no limit.
func (f *timingFlags) leaveTime() time.Time {
	if f.For == 0 {
		return time.Time{}
	}
	return time.Now().Add(time.Duration(f.For))
}

// withLeaveTime cancels the context when the time is up. A deadline would be reported as a failure.
func withLeaveTime(ctx context.Context, at time.Time) (context.Context, context.CancelFunc) {
	ctx, leave := context.WithCancel(ctx)
	if !at.IsZero() {
		timer := time.AfterFunc(time.Until(at), leave)
		context.AfterFunc(ctx, func() { timer.Stop() })
	}
	return ctx, leave
}

// autopilotFlags let a bot play in the player's place.
type autopilotFlags struct {
	Headless bool `help:"Open no window. The player is ready at once, and without --bot stands still and takes the first card."`
	Bot      bool `help:"Let a bot play this seat."`
}

// voiceFlags belong to the commands that begin online.
type voiceFlags struct {
	Voice *voice.Mode `placeholder:"off|push|open" help:"Voice chat for this launch: off, push to talk, or an open microphone. A headless player speaks only with open."`
}

type playerName world.Name

func (n *playerName) UnmarshalText(text []byte) error {
	name, err := world.NewName(string(text))
	*n = playerName(name)
	return err
}

// positiveDuration rejects zero and negative durations.
type positiveDuration time.Duration

func (i *positiveDuration) UnmarshalText(text []byte) error {
	duration, err := time.ParseDuration(string(text))
	if err != nil || duration <= 0 {
		return errors.New("want a positive time with its unit, such as 30s or 100ms")
	}
	*i = positiveDuration(duration)
	return nil
}

type windowSize image.Point

func (s *windowSize) UnmarshalText(text []byte) error {
	const minSize, maxSize = 160, 16384
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.X, _ = strconv.Atoi(width) // text that is not a number gives 0, which is out of range
	s.Y, _ = strconv.Atoi(height)
	if min(s.X, s.Y) < minSize || max(s.X, s.Y) > maxSize {
		return fmt.Errorf("want WIDTHxHEIGHT, each from %d to %d, such as 1280x720", minSize, maxSize)
	}
	return nil
}

type languageTag string

// AfterApply is called by kong if the flag was given.
func (t languageTag) AfterApply() error { return i18n.SetLanguage(string(t)) }
