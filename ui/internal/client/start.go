package client

import (
	"math/rand/v2"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/config"
)

// request is how a game was started. The session keeps it, to try again.
type request struct {
	open     func(sessionrunner.Options) *sessionrunner.Game
	settings world.Settings
	class    data.ClassID
	target   signalling.JoinTarget // of a join
	// These are saved players. The first are seated with the machine, and the second as they join from a device.
	couch, awaitedCouch []int
	skipsGathering      bool // it continues a run that has nobody to wait for
}

// GameSettings are what Play and Host start with.
func (c *Client) GameSettings() world.Settings {
	settings := c.options.Game.Settings
	settings.Tier, settings.Map = c.Tier, c.Map
	return settings
}

// Play starts a run on this machine alone. Like the other ways to start, it leaves any current game,
// returns at once, and fails only for what can be known without the network, such as an invalid name.
func (c *Client) Play() error {
	return c.startGame(request{open: sessionrunner.PlayOffline, settings: c.GameSettings(), class: c.classOrFirstUnlocked(c.Class)})
}

// Host opens a lobby.
func (c *Client) Host() error {
	return c.startGame(request{open: sessionrunner.Host, settings: c.hostSettings(), class: c.classOrFirstUnlocked(c.Class)})
}

// PlayCustom is Play with custom settings, which may allow a locked class or stage.
func (c *Client) PlayCustom(settings world.Settings, class data.ClassID) error {
	if err := settings.Check(c.Rules); err != nil {
		return err
	}
	if !c.Player.CanPlay(c.Rules, &settings, class) {
		return ClassLockedError(c.Rules, class)
	}
	if err := c.checkStage(&settings); err != nil {
		return err
	}
	return c.startGame(request{open: sessionrunner.PlayOffline, settings: settings, class: class})
}

// Practise is PlayCustom for a run that earns nothing.
func (c *Client) Practise(settings world.Settings, class data.ClassID) error {
	settings.StartAt = max(settings.StartAt, 1) // a run from tick 0 would pay
	return c.PlayCustom(settings, class)
}

// Join joins by code, by address, or by both if the lobby at an address is private.
func (c *Client) Join(target signalling.JoinTarget) error {
	return c.startGame(request{open: sessionrunner.Join, settings: c.GameSettings(), class: c.Class, target: target})
}

// JoinCodeOrAddress joins by the code or address found in some text.
func (c *Client) JoinCodeOrAddress(text string) error {
	target, err := signalling.ParseJoinTarget(text)
	if err != nil {
		return err
	}
	return c.Join(target)
}

// JoinPrivate joins the lobby at an address, with the code found in some text.
func (c *Client) JoinPrivate(address, text string) error {
	code, err := signalling.FindInviteCode(text)
	if err != nil {
		return err
	}
	return c.Join(signalling.JoinTarget{Code: code, Address: address})
}

// RejoinCode is the code of a session that an earlier launch never left, as after a crash.
func (c *Client) RejoinCode() (code signalling.InviteCode, ok bool) {
	code, ok = c.Player.Profile.RejoinCode(time.Now())
	return code, ok && !c.wasOnline // this launch's code stays saved until its game has shut down
}

// CanRetry is false if trying again is sure to fail.
func (s *Session) CanRetry() bool {
	return s.Status.EndReason != session.Banned && s.Status.EndReason != session.NeedsCode
}

// Retry goes back into an ended session by its code. If the player never got in, it repeats the request.
func (s *Session) Retry() error {
	if s.IsSeated() && s.Status.Online {
		return s.client.Join(signalling.JoinTarget{Code: s.Status.Code})
	}
	return s.client.startGame(s.request)
}

// RetryWithNewIdentity is for a player whose profile is a copy of another's in the session.
func (s *Session) RetryWithNewIdentity() error {
	if err := s.Player.Profile.RenewIdentity(); err != nil {
		return err
	}
	return s.Retry()
}

func (c *Client) startGame(r request) error {
	name, err := world.NewName(c.Name)
	if err != nil {
		return err
	}
	c.leaveGameOrSearch()
	options := c.gameOptions(r, name)
	couch := c.claimCouch(r.couch, &options)
	game, saved := r.open(options), make(chan struct{})
	c.session = &Session{Player: c.Player, Status: game.Status(), client: c, game: game, request: r, phase: Connecting, saved: saved}
	c.ExitNotice = msg.Message{}
	for _, p := range c.couch {
		p.PlayAs(p.savedNumber)
	}
	for i, p := range couch {
		p.recordAsCouchPlayer(game, 1+i)
	}
	c.couch = append(c.couch, couch...)

	recorder := c.Player.bindToGame(game, 0, c.savedClass.saveIfChanged)
	c.background.Go(func() {
		c.savedName.saveIfChanged(name)
		c.savedClass.saveIfChanged(r.class)
		recorder.run()
		close(saved)
		// After other failures, such as a lost network, the session may still be there to rejoin.
		if status := game.Status(); status.Failure == nil || status.Failure.Reason == sessionrunner.NotFound {
			recorder.profile.ClearRejoinCode(status.Code)
		}
	})
	if c.options.OnGame != nil {
		c.options.OnGame(game)
	}
	return nil
}

func (c *Client) gameOptions(r request, name world.Name) sessionrunner.Options {
	profile, progress := c.Player.Profile, c.Player.Progress()
	options := c.options.commonGameOptions(r.settings, c.Settings)
	options.Network.Identity, options.Network.Friends, options.Voice = profile.Identity(), profile.FriendKeys, c.Chat
	options.Players = []world.Player{{Key: publicKey(profile), Name: name, Class: r.class, Upgrades: progress.WorldUpgrades(c.Rules)}}
	options.Players[0].PicksClass = c.options.LatecomersPickClass && c.options.Class == nil
	c.profiles.add(profile)
	options.MustWatch = c.profiles.mustWatch
	options.CheckWorld = func(w *world.World) *sessionrunner.Failure {
		return checkClass(&progress, w.Rules, &w.Settings, r.class)
	}
	if r.target != (signalling.JoinTarget{}) {
		options.Network.Code, options.Network.Address = r.target.Code, r.target.Address
		options.Network.Port = 0 // --port is for this machine's own lobbies
	}
	return options
}

// commonGameOptions fills in what a player's game and a server's have in common.
func (o *Options) commonGameOptions(settings world.Settings, saved config.Settings) sessionrunner.Options {
	options := o.Game
	if settings.Seed = options.Settings.Seed; !o.FixedSeed {
		settings.Seed = uint64(rand.Uint32()) // short enough to read out
	}
	options.Settings, options.Network.Services, options.ReportDir = settings, EffectiveServices(o.Services, saved), o.Folder.ReportsDir()
	return options
}
