// Package client is the application without its window. It starts, joins, retries and leaves games,
// seats this machine's players and keeps their saves up to date, and holds the settings.
//
// The window and the command line both call it. The window calls Update once a tick, and shows the screen
// for the Phase. Saving does not depend on Update: a recorder for each player works in the background.
//
// A Client, its Session and its Players belong to one goroutine. Only shutting down waits for the network.
package client

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/directory"
	"altair/net/serverlist"
	"altair/net/sessionrunner"
	"altair/net/voice"
	"altair/ui/internal/config"
	"altair/ui/internal/save"
)

// Options is what the command line chose for this launch.
type Options struct {
	Folder save.Folder
	// Game is the template for every game. The client fills in the players, their identity and the services.
	Game      sessionrunner.Options
	FixedSeed bool // every game uses Game's seed

	// UseSavedStage starts with the stage that the player last chose in the menus, in place of Game's map.
	UseSavedStage bool
	// UseSavedLobby has Host use the options that the player last chose in a lobby, in place of Game's settings.
	UseSavedLobby bool
	// LatecomersPickClass keeps a player who joins during a run in the lobby until they are ready. The first player still drops
	// straight in if Class is set.
	LatecomersPickClass bool

	// These replace saved values if they are set, and are never saved themselves.
	Name     world.Name
	Class    *data.ClassID
	Services *serverlist.Services
	Voice    *voice.Mode

	// Resume, unless nil, is the launch that this one replaces. Client.Resume goes back to it.
	Resume *Suspended

	// OnGame, unless nil, is called with each game as it starts.
	OnGame func(*sessionrunner.Game)
}

// Client is one launch of the game.
type Client struct {
	Rules *data.Rules
	Chat  *voice.Chat
	// Settings are changed only through ChangeSettings.
	Settings config.Settings
	// Player is the first player at this machine.
	Player *Player

	// Name, Class, Tier and Map are what the next game starts with. Name is as typed, so it may be invalid.
	Name  string
	Class data.ClassID
	Tier  data.TierID
	Map   data.MapID

	// ExitNotice says why the previous launch ended badly. Starting a game clears it.
	ExitNotice msg.Message

	options       Options
	settingsSaver *config.Saver
	savedName     changeFilter[world.Name]
	savedClass    changeFilter[data.ClassID]

	now         time.Time // of the latest Update
	session     *Session  // nil at the title and while browsing
	search      *Search   // nil unless browsing
	friends     friendWatch
	couch       []*Player
	profiles    localProfiles
	lastLeft    atomic.Pointer[chan struct{}] // Session.saved of the game that was left last
	wasOnline   bool
	quit        bool
	firstUpdate chan struct{}  // closed by the first Update after Resume
	background  sync.WaitGroup // recorders, and browsers that are closing
}

// Phase is what the client is doing.
type Phase uint8

const (
	AtTitle Phase = iota
	Browsing
	Connecting
	InLobby
	InRun
	AtResults
	LeftRun // the session ended while the player had a hero in a run
	Failed  // it ended in a failure at any other time
	Quitting
)

// Open claims the folder's first free player.
func Open(options Options) *Client {
	c := &Client{Rules: options.Game.Rules, Chat: voice.NewChat(), Tier: options.Game.Settings.Tier, options: options}
	c.Settings = options.Folder.SettingsFile().Load()
	c.Player = &Player{Profile: options.claimFirstPlayer(), client: c}
	name := cmp.Or(options.Name, c.Player.Profile.Name(c.Settings))
	c.Name, c.Class = name.String(), c.classOrFirstUnlocked(c.Player.Profile.Class(c.Settings))
	if options.Class != nil {
		c.Class = *options.Class
	}
	if c.Map = options.Game.Settings.Map; options.UseSavedStage {
		c.selectStage(c.Player.Profile.Stage())
	}
	c.selectRememberedTier()
	c.savedName.last, c.savedName.save = name, c.Player.Profile.SaveName
	c.savedClass.last, c.savedClass.save = c.Class, c.Player.Profile.SaveClass
	c.settingsSaver = options.Folder.SettingsFile().NewSaver(c.Settings, c.savedName.saveIfChanged)
	return c
}

// Close is QuitAndWait, and then saves the settings and releases the first player.
func (c *Client) Close() {
	c.QuitAndWait()
	c.settingsSaver.Close()
	c.Player.Profile.Release()
}

// QuitAndWait returns once every game has shut down and what it earned is banked.
func (c *Client) QuitAndWait() {
	c.Quit()
	c.background.Wait()
}

// Quit leaves any game without waiting. Nothing can be started afterwards.
func (c *Client) Quit() {
	c.quit = true
	c.stopBrowsing()
	c.stopFriendWatch()
	if c.session != nil {
		c.session.game.Leave()
	}
}

// LoadExitNotice reads and clears the previous launch's exit notice. Call it only if there is a window to show it.
func (c *Client) LoadExitNotice() { c.ExitNotice = c.options.Folder.TakeExitNotice() }

func (c *Client) Phase() Phase {
	switch {
	case c.quit:
		return Quitting
	case c.search != nil:
		return Browsing
	case c.session != nil:
		return c.session.phase
	}
	return AtTitle
}

// Session is the current game, or the one that has just ended. It is nil at the title and while browsing.
func (c *Client) Session() *Session { return c.session }

// Update catches up with the current game, which may change the phase.
func (c *Client) Update(now time.Time) {
	if c.firstUpdate != nil {
		close(c.firstUpdate)
		c.firstUpdate = nil
	}
	if c.now = now; c.session != nil && !c.session.HasEnded() {
		c.session.update()
	}
	c.updateFriendWatch()
}

// ReturnToTitle leaves any game or search, and removes the couch players.
func (c *Client) ReturnToTitle() {
	c.leaveGameOrSearch()
	for len(c.couch) > 0 {
		c.couch[0].Leave()
	}
}

// leaveGameOrSearch leaves any game or search without waiting. Couch players stay, so that they rejoin together.
func (c *Client) leaveGameOrSearch() {
	c.stopBrowsing()
	c.stopFriendWatch()
	if c.session != nil {
		c.session.game.Leave()
		c.lastLeft.Store(new(c.session.saved))
		c.session = nil
	}
}

// Search is a running search for games. Outside a session, only it and the title's friendWatch use the network.
type Search struct {
	*directory.Browser
	LANOnly bool // no broker is named
	// PrivateAddress, unless empty, is a lobby that was joined by address and wants its code too.
	PrivateAddress string
}

// StartBrowsing leaves any game and starts a search, which lasts until the phase changes.
func (c *Client) StartBrowsing() {
	c.leaveGameOrSearch()
	profile, brokers := c.Player.Profile, c.Services().Brokers
	browser := directory.OpenBrowser(directory.Config{Identity: profile.Identity(), Brokers: brokers, LAN: true, Friends: profile.FriendKeys})
	c.search = &Search{Browser: browser, LANOnly: len(brokers) == 0}
}

// Search is nil unless the phase is Browsing.
func (c *Client) Search() *Search { return c.search }

func (c *Client) stopBrowsing() {
	if c.search != nil {
		c.background.Go(c.search.Close) // a broker may be slow to disconnect
		c.search = nil
	}
}
