package cli

import (
	"cmp"
	"context"
	"time"

	"altair/game/world"
	"altair/net/live"
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/cli/internal/report"
	"altair/ui/internal/config"
	"altair/ui/internal/save"
)

// launchPlan is what a command that plays has asked for. All such commands take this one path.
type launchPlan struct {
	launchFlags
	autopilotFlags
	partyFlags
	voiceFlags
	run     runFlags
	network networkFlags
	lobby   *lobbyFlags // nil for the usual settings

	startGame    func(live.Options) *live.Game // nil begins at the title screen
	exitAfterRun bool                          // without a window, the end of the run is the end
	isJoin       bool                          // the host's terms decide which classes are open
}

func (p *launchPlan) execute(ctx context.Context, out *report.Printer, homeDir homeFlag) error {
	ctx, leave := p.withTimeLimit(ctx)
	defer leave()
	folder, err := save.FindFolder(string(homeDir))
	if err != nil {
		return err
	}
	settings := folder.SettingsFile().Load()
	l, err := p.newLauncher(folder, settings)
	if err != nil {
		return err
	}
	defer l.player.Release()
	if !p.isJoin {
		if err := l.checkUnlocks(); err != nil {
			return err
		}
	}

	queue := report.NewQueue(out)
	defer queue.Close()
	printSessionEvents(&l.options, queue)
	defer l.leaveAll()

	reporter := statusReporter{launcher: l}
	if !p.Headless {
		reporter.draws = new(drawTimer)
	}
	if p.Headless || out.IsJSON() {
		defer reporter.start(queue, time.Duration(p.Status))()
	}
	return p.play(ctx, l, settings, reporter.draws)
}

func (p *launchPlan) play(ctx context.Context, l *launcher, settings config.Settings, draws *drawTimer) error {
	var first *live.Game
	if p.startGame != nil {
		first = l.startGame(p.startGame, l.name, l.class)
	}
	if p.Headless {
		defer p.startHeadlessVoice(l.options.Voice, settings)()
		p.waitHeadless(ctx, first)
	} else if err := p.openWindow(ctx, l, settings, first, draws); err != nil {
		return err
	}
	// A failure that the player has moved on from, in the window, is not the command's.
	if first != nil && first == l.games.latest() && first.Status().Failure != nil {
		return shownError{first.Status().Failure}
	}
	return nil
}

// newLauncher claims a player only once the flags are known to be good.
func (p *launchPlan) newLauncher(folder save.Folder, settings config.Settings) (l *launcher, err error) {
	l = &launcher{folder: folder, hasFixedSeed: p.run.Seed != nil, options: live.Options{
		Network: p.network.rtcConfig(settings), Bot: p.Bot, Unattended: p.Headless, ReportDir: folder.ReportsDir(),
		Voice: voice.NewChat(),
	}}
	if l.options.Rules, l.options.Settings, err = p.run.loadRulesAndSettings(); err != nil {
		return nil, err
	}
	l.options.Settings.Bots = p.Bots
	if p.lobby != nil {
		if err := p.lobby.apply(&l.options); err != nil {
			return nil, usageError{err}
		}
	}
	if p.Class != "" {
		if l.class, err = l.options.Rules.FindClass(p.Class); err != nil {
			return nil, usageError{err}
		}
	}
	l.player = folder.ClaimPlayer()
	l.name = cmp.Or(world.Name(p.Name), l.player.Name(settings))
	if p.Class == "" {
		l.class = l.unlockedClassOrDefault(l.player.Class(settings))
	}
	return l, nil
}

// startHeadlessVoice goes by the flag alone, since no window is there to show that the microphone is open.
func (p *launchPlan) startHeadlessVoice(chat *voice.Chat, settings config.Settings) (stop func()) {
	microphone := mic.New(voice.SampleRate, chat.Capture)
	if p.Voice != nil {
		chat.SetMode(*p.Voice, settings.VoiceGate)
		microphone.Set(*p.Voice == voice.OpenMic, settings.Microphone)
	}
	return microphone.Close
}

// waitHeadless returns when a game with no window has nothing more to do.
func (p *launchPlan) waitHeadless(ctx context.Context, game *live.Game) {
	polls := time.Tick(pollInterval)
	var reach reachabilityLogger
	for over := false; !over; {
		select {
		case <-ctx.Done():
			return
		case <-game.Done():
			return
		case <-polls:
			reach.logChange(game.Status())
			game.WithConfirmedWorld(func(w *world.World) { over = p.exitAfterRun && w.RunCount > 0 && !w.InRun() })
		}
	}
}
