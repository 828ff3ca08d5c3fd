// Package sessionrunner runs a session on the real clock and the real network. It has its own goroutine, so a window that is dragged,
// hidden or stuck never slows the run.
//
// start.go has the four ways to start a Game, run.go its loop, and game.go and status.go its API. online.go ties an online
// game to its invite code, its listing and voice chat.
package sessionrunner

import (
	"context"
	"sync"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/rtc"
	"altair/net/session"
	"altair/net/signalling"
	"altair/net/voice"
)

// Options configures a Game.
type Options struct {
	Rules         *data.Rules    // a joiner takes the host's instead
	Settings      world.Settings // when hosting
	Players       []world.Player // the first player's key is the public half of Network.Identity
	Network       rtc.Config
	CodeWasPublic bool        // as in session.Config
	Voice         *voice.Chat // may be nil

	Bot        bool   // a bot plays the seats
	Unattended bool   // nobody is there to press Ready, leave the results or pick a card
	ReportDir  string // the folder for desync reports
	// GoesOnByItself ends a continued run's gathering as an unattended leader does.
	GoesOnByItself bool

	// These may be nil. They run on the session's goroutine, and must neither block nor call the Game.
	OnHosting  func(code signalling.InviteCode, port int)
	OnChecksum func(tick fixed.Ticks, sum world.Checksum)
	// CheckWorld may reject a host's world before a joiner is seated in it. A failure ends the game.
	CheckWorld func(*world.World) *Failure
	MustWatch  func(player world.Key, session uint64, w *world.World) bool // as in session.Config

	// Resume sets these.
	resumed     *Suspended
	startsAfter <-chan struct{}
}

// Game is a running session. Its methods are safe from any goroutine.
type Game struct {
	options   Options
	online    bool
	startedAt time.Time
	cancel    context.CancelFunc
	done      chan struct{}

	mutex       sync.Mutex
	network     *rtc.Network  // nil offline, and until it is open
	peer        *session.Peer // also nil until the network is open
	controllers [world.MaxLocalPlayers]seatController
	failure     *Failure
	tickedAt    time.Duration
	voice       voiceState
	gathering   gatheringState

	lastWarning  Warning
	brokerSeenAt time.Duration // when a broker was last connected, or else the start
}

func (g *Game) withLock(do func()) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	do()
}

func (g *Game) now() time.Duration { return time.Since(g.startedAt) }

// FillView copies out what to draw now. It reports false until this machine is seated.
func (g *Game) FillView(v *view.View) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.peer != nil && g.peer.FillView(g.now(), v)
}

// WithConfirmedWorld calls read with the confirmed world, if there is one. The session is blocked until it returns.
func (g *Game) WithConfirmedWorld(read func(*world.World)) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer != nil && g.peer.ConfirmedWorld() != nil {
		read(g.peer.ConfirmedWorld())
	}
}

// WithStatusAndWorld is WithConfirmedWorld with the session's status at the same instant. With two separate calls, the
// machine could switch sessions in between.
func (g *Game) WithStatusAndWorld(read func(session.Status, *world.World)) {
	g.WithConfirmedWorld(func(w *world.World) { read(g.peer.Status(), w) })
}

// SetInput sets a player's controls, which hold until the next call.
func (g *Game) SetInput(player int, input world.Input) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	c := &g.controllers[player]
	c.input, c.inputAt = input, g.now()
}

// SendCommand sends a player's command. Its seat and number are filled in.
func (g *Game) SendCommand(player int, command world.Command) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer != nil {
		g.peer.SendCommand(player, command)
	}
}

// AnswerJoinRequest accepts or declines one of Status.Requests.
func (g *Game) AnswerJoinRequest(machine world.Key, admit bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.network != nil {
		g.network.AnswerRequest(machine, admit)
	}
}

// Leave ends the game, and hands hosting over to another machine. It does not wait for Done.
func (g *Game) Leave() { g.cancel() }

// Done is closed once the session is over and its sockets are closed.
func (g *Game) Done() <-chan struct{} { return g.done }

// AddPlayer adds a couch player, on any screen, and returns their index for SetInput, SendCommand and Status.Seat. The seat
// follows within a round trip, or else Status.Refusals says why not.
func (g *Game) AddPlayer(player world.Player) (index int, err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer == nil {
		return 0, session.ErrNotSeated
	}
	if index, err = g.peer.AddPlayer(player); err == nil {
		g.controllers[index] = seatController{}
	}
	return index, err
}

// RemovePlayer removes a couch player. The other players keep their indexes.
func (g *Game) RemovePlayer(index int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer != nil {
		g.peer.RemovePlayer(index)
	}
}
