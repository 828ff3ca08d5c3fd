package cli

import (
	"math/rand/v2"
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/directory"
	"altair/net/invite"
	"altair/net/live"
	"altair/net/rtc"
	"altair/ui"
	"altair/ui/internal/home"
)

// launcher starts the games of one launch, for the command line and the title screen alike. It is the
// window's ui.Launcher, and gives each player of each game a recorder.
type launcher struct {
	options   live.Options // all but who plays
	keepsSeed bool
	folder    home.Folder
	player    *home.Player
	recorders sync.WaitGroup
	games     games

	mu        sync.Mutex
	name      world.Name // as last used, by flag or in the window
	class     data.ClassID
	wasOnline bool
}

func (l *launcher) Play(name world.Name, class data.ClassID, tier data.TierID) *live.Game {
	return l.start(onTier(tier, live.Play), name, l.allowed(class))
}

func (l *launcher) Host(name world.Name, class data.ClassID, tier data.TierID) *live.Game {
	return l.start(onTier(tier, live.Host), name, l.allowed(class))
}

func onTier(tier data.TierID, begin func(live.Options) *live.Game) func(live.Options) *live.Game {
	return func(options live.Options) *live.Game {
		options.Settings.Tier = tier
		return begin(options)
	}
}

func (l *launcher) PlayType(name world.Name, class data.ClassID, settings world.Settings) *live.Game {
	return l.start(onSettings(settings), name, class)
}

// onSettings plays offline, and keeps the launch's seed.
func onSettings(settings world.Settings) func(live.Options) *live.Game {
	return func(options live.Options) *live.Game {
		settings.Seed = options.Settings.Seed
		options.Settings = settings
		return live.Play(options)
	}
}

func (l *launcher) Practise(name world.Name, class data.ClassID, terms ui.Practice) (*live.Game, error) {
	settings := l.options.Settings
	settings.StartAt = max(terms.StartAt, 1) // a run from the very first tick would be no practice, and would pay
	settings.DoubleTime, settings.Invulnerable, settings.Bots = terms.DoubleTime, terms.Invulnerable, terms.Bots
	if err := settings.Check(l.options.Rules); err != nil {
		return nil, err
	}
	return l.start(onSettings(settings), name, class), nil
}

func (l *launcher) Join(name world.Name, class data.ClassID, target string) (*live.Game, error) {
	to, err := parseDestination(target)
	if err != nil {
		return nil, err
	}
	return l.start(to.join, name, class), nil
}

func (l *launcher) JoinPrivate(name world.Name, class data.ClassID, address string, code invite.Code) *live.Game {
	return l.start(destination{code: code, address: address}.join, name, class)
}

func (l *launcher) Browse() (browser *directory.Browser, lanOnly bool) {
	brokers := l.options.Network.Services.Brokers
	return directory.Open(directory.Config{
		Identity: l.player.Identity(), Brokers: brokers, LAN: true, Friends: l.player.FriendKeys,
	}), len(brokers) == 0
}

func (l *launcher) Services() rtc.Services { return l.options.Network.Services }

func (l *launcher) SetServices(services rtc.Services) { l.options.Network.Services = services }

// Unfinished offers only an earlier launch's session, never one that is still saying its goodbyes.
func (l *launcher) Unfinished() (code string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if code, recent := l.player.Unfinished(time.Now()); recent && !l.wasOnline {
		return code.String(), true
	}
	return "", false
}

func (l *launcher) start(begin func(live.Options) *live.Game, name world.Name, class data.ClassID) *live.Game {
	options, progress := l.options, l.player.Progress()
	options.Network.Identity = l.player.Identity() // an import may have changed it
	options.Friends = l.player.FriendKeys
	key := keyOf(l.player)
	options.Players = []world.Player{{Key: key, Name: name, Class: class, Outfit: progress.Outfit(options.Rules)}}
	options.Object = func(w *world.World) *live.Failure { return lockedClass(&progress, w.Rules, &w.Settings, class) }
	if !l.keepsSeed {
		options.Settings.Seed = randomSeed()
	}
	game := begin(options)
	l.games.add(game)
	l.recorders.Go(func() {
		l.rememberName(name)
		l.rememberClass(class)
		(&recorder{game: game, player: l.player, key: key, onClass: l.rememberClass, onOnline: l.noteOnline}).record()
		// After other failures, such as a lost network, the session may be there to return to.
		if s := game.Status(); s.Failure == nil || s.Failure.Reason == live.NotFound {
			l.player.ForgetSession(s.Code)
		}
	})
	return game
}

// randomSeed is short enough to read out.
func randomSeed() uint64 { return uint64(rand.Uint32()) }

// leaveAll returns once the goodbyes are out and the home folder knows it.
func (l *launcher) leaveAll() {
	l.games.leave()
	l.recorders.Wait()
}
