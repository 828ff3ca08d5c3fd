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
	"altair/ui/internal/home"
)

// plan is what a command that plays has asked for. All such commands take this one path.
type plan struct {
	launchFlags
	pilotFlags
	partyFlags
	voiceFlags
	run     runFlags
	network networkFlags
	lobby   *lobbyFlags // nil for the usual settings

	begin  func(live.Options) *live.Game // nil begins at the title screen
	oneRun bool                          // without a window, the end of the run is the end
	joins  bool                          // the host's terms decide which classes are open
}

func (p *plan) carryOut(ctx context.Context, out *report.Printer, chosen homeFlag) error {
	ctx, leave := p.limit(ctx)
	defer leave()
	folder, err := home.Find(string(chosen))
	if err != nil {
		return err
	}
	settings := folder.Settings()
	l, err := p.newLauncher(folder, settings)
	if err != nil {
		return err
	}
	defer l.player.Release()
	if !p.joins {
		if err := l.checkEarned(); err != nil {
			return err
		}
	}

	queue := report.NewQueue(out)
	defer queue.Close()
	postNews(&l.options, queue)
	defer l.leaveAll()

	m := monitor{launcher: l}
	if !p.Headless {
		m.draws = new(drawMeter)
	}
	if p.Headless || out.JSON() {
		defer m.report(queue, time.Duration(p.Status))()
	}
	return p.play(ctx, l, settings, m.draws)
}

func (p *plan) play(ctx context.Context, l *launcher, settings home.Settings, draws *drawMeter) error {
	var first *live.Game
	if p.begin != nil {
		first = l.start(p.begin, l.name, l.class)
	}
	if p.Headless {
		defer p.speakUnattended(l.options.Voice, settings)()
		p.await(ctx, first)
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
func (p *plan) newLauncher(folder home.Folder, settings home.Settings) (l *launcher, err error) {
	l = &launcher{folder: folder, keepsSeed: p.run.Seed != nil, options: live.Options{
		Network: p.network.config(settings), Bot: p.Bot, Unattended: p.Headless, Reports: folder.Reports(),
		Voice: voice.NewChat(),
	}}
	if l.options.Rules, l.options.Settings, err = p.run.load(); err != nil {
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
	l.player = folder.Claim()
	l.name = cmp.Or(world.Name(p.Name), l.player.Name(settings))
	if p.Class == "" {
		l.class = l.allowed(l.player.Class(settings))
	}
	return l, nil
}

// speakUnattended goes by the flag alone, since no window is there to show that the microphone is open.
func (p *plan) speakUnattended(chat *voice.Chat, settings home.Settings) (stop func()) {
	microphone := mic.New(voice.Rate, chat.Capture)
	if p.Voice != nil {
		chat.Set(*p.Voice, settings.VoiceGate)
		microphone.Set(*p.Voice == voice.Open, settings.Microphone)
	}
	return microphone.Close
}

// await returns when a game with no window has nothing more to do.
func (p *plan) await(ctx context.Context, game *live.Game) {
	polls := time.Tick(pollInterval)
	var reach reachLog
	for over := false; !over; {
		select {
		case <-ctx.Done():
			return
		case <-game.Done():
			return
		case <-polls:
			reach.note(game.Status())
			game.Confirmed(func(w *world.World) { over = p.oneRun && w.Runs > 0 && !w.InRun() })
		}
	}
}
