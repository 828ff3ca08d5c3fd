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
	"altair/net/serverlist"
	"altair/ui"
	"altair/ui/internal/save"
)

// launcher starts the games of one launch, for the command line and the title screen alike. It is the
// window's ui.Launcher, and gives each player of each game a recorder.
type launcher struct {
	options      live.Options // all but who plays
	hasFixedSeed bool
	folder       save.Folder
	player       *save.Player
	recorders    sync.WaitGroup
	games        gameList

	mu        sync.Mutex
	name      world.Name // as last used, by flag or in the window
	class     data.ClassID
	wasOnline bool
}

func (l *launcher) Play(name world.Name, class data.ClassID, tier data.TierID) *live.Game {
	return l.startGame(withTier(tier, live.PlayOffline), name, l.unlockedClassOrDefault(class))
}

func (l *launcher) Host(name world.Name, class data.ClassID, tier data.TierID) *live.Game {
	return l.startGame(withTier(tier, live.Host), name, l.unlockedClassOrDefault(class))
}

func withTier(tier data.TierID, begin func(live.Options) *live.Game) func(live.Options) *live.Game {
	return func(options live.Options) *live.Game {
		options.Settings.Tier = tier
		return begin(options)
	}
}

func (l *launcher) PlayType(name world.Name, class data.ClassID, settings world.Settings) *live.Game {
	return l.startGame(playWithSettings(settings), name, class)
}

// playWithSettings plays offline, and keeps the launch's seed.
func playWithSettings(settings world.Settings) func(live.Options) *live.Game {
	return func(options live.Options) *live.Game {
		settings.Seed = options.Settings.Seed
		options.Settings = settings
		return live.PlayOffline(options)
	}
}

func (l *launcher) Practise(name world.Name, class data.ClassID, practice ui.Practice) (*live.Game, error) {
	settings := l.options.Settings
	settings.StartAt = max(practice.StartAt, 1) // a run from the very first tick would be no practice, and would pay
	settings.DoubleTime, settings.Invulnerable, settings.Bots = practice.DoubleTime, practice.Invulnerable, practice.Bots
	if err := settings.Check(l.options.Rules); err != nil {
		return nil, err
	}
	return l.startGame(playWithSettings(settings), name, class), nil
}

func (l *launcher) Join(name world.Name, class data.ClassID, target string) (*live.Game, error) {
	to, err := parseDestination(target)
	if err != nil {
		return nil, err
	}
	return l.startGame(to.join, name, class), nil
}

func (l *launcher) JoinPrivate(name world.Name, class data.ClassID, address string, code invite.Code) *live.Game {
	return l.startGame(destination{code: code, address: address}.join, name, class)
}

func (l *launcher) Browse() (browser *directory.Browser, lanOnly bool) {
	brokers := l.options.Network.Services.Brokers
	return directory.OpenBrowser(directory.Config{
		Identity: l.player.Identity(), Brokers: brokers, LAN: true, Friends: l.player.FriendKeys,
	}), len(brokers) == 0
}

func (l *launcher) Services() serverlist.Services { return l.options.Network.Services }

func (l *launcher) SetServices(services serverlist.Services) { l.options.Network.Services = services }

// Unfinished offers only an earlier launch's session, never one that is still saying its goodbyes.
func (l *launcher) Unfinished() (code string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if code, recent := l.player.RejoinCode(time.Now()); recent && !l.wasOnline {
		return code.String(), true
	}
	return "", false
}

func (l *launcher) startGame(begin func(live.Options) *live.Game, name world.Name, class data.ClassID) *live.Game {
	options, progress := l.options, l.player.Progress()
	options.Network.Identity = l.player.Identity() // an import may have changed it
	options.Network.Friends = l.player.FriendKeys
	key := playerKey(l.player)
	options.Players = []world.Player{{Key: key, Name: name, Class: class, Upgrades: progress.WorldUpgrades(options.Rules)}}
	options.CheckWorld = func(w *world.World) *live.Failure { return checkClassUnlocked(&progress, w.Rules, &w.Settings, class) }
	if !l.hasFixedSeed {
		options.Settings.Seed = randomSeed()
	}
	game := begin(options)
	l.games.add(game)
	l.recorders.Go(func() {
		l.saveName(name)
		l.saveClass(class)
		(&progressRecorder{game: game, player: l.player, key: key, onClass: l.saveClass, onOnline: l.saveRejoinCode}).run()
		// After other failures, such as a lost network, the session may be there to return to.
		if s := game.Status(); s.Failure == nil || s.Failure.Reason == live.NotFound {
			l.player.ClearRejoinCode(s.Code)
		}
	})
	return game
}

// randomSeed is short enough to read out.
func randomSeed() uint64 { return uint64(rand.Uint32()) }

// leaveAll returns once the goodbyes are out and the home folder knows it.
func (l *launcher) leaveAll() {
	l.games.leaveAll()
	l.recorders.Wait()
}
