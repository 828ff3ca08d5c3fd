package session

import (
	"math"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// Config configures a Peer.
type Config struct {
	Rules   *data.Rules
	Players []world.Player // the initial players; the first one's key identifies the machine; a server has none
	Network link.Network
	// CodeWasPublic is set if a server's invite code was in the public list before the server started.
	CodeWasPublic bool
	// ReadInput returns a local player's input for the next tick. It gets the world as displayed, and may call
	// SendCommand.
	ReadInput func(player int, seat world.SeatID, w *world.World) world.Input

	// These may be nil.
	OnHosting  func(*world.World)
	OnChecksum func(tick fixed.Ticks, sum world.Checksum) // for each checksummed tick of a run
	OnDesync   func(tick fixed.Ticks, difference string)  // after a resync
	// AcceptWorld is shown the host's world before a newcomer is seated. If it returns false, the machine leaves.
	AcceptWorld func(*world.World) bool
	// MustWatch reports whether a local player has seen another copy of a world's run end, and so gets no hero in it.
	MustWatch func(player world.Key, session uint64, w *world.World) bool
}

// Peer is one machine's part in a session. It is not safe for concurrent use.
type Peer struct {
	config Config
	rules  rulesCache // the world's rules, or this machine's own until it has a world
	self   link.Key
	locals localPlayers
	now    time.Duration
	role   role
	search *searcher // resumed if a first join fails
	server *server   // nil on a player's machine

	session         uint64
	term            wire.Term // of the confirmed world
	log             *frameLog // nil until there is a world
	prediction      prediction
	eventDedup      view.EventDedup
	pendingCommands []wire.PlayerCommand // local commands that aren't confirmed yet
	mesh            mesh
	gate            link.Gate // as last given to the network
	split           splitTracker
	overload        overloadDetector
	symptoms        symptoms
	loadCount       int    // snapshots loaded in order to join
	status          Status // holds the fields that persist across role changes

	// For a host that hands over before a restart, and takes over again after it.
	handedOver    bool
	reclaimsUntil time.Duration
	previousHost  link.Key
}

// role is what a machine is doing in the session: searcher, guest, host or endedRole.
type role interface {
	update()
	handleMessage(from link.Key, m wire.Message)
	// handleLinkEvent handles network events other than packets.
	handleLinkEvent(event *link.Event)
	// resumeAfterSleep is called when this machine hasn't run for a while, so that it doesn't time the others out.
	resumeAfterSleep(gap time.Duration)
	// nextUpdateTime returns when update next has work to do.
	nextUpdateTime() time.Duration
	fillStatus(*Status)
}

// Host opens a lobby. The id distinguishes this session from others with the same invite code.
func Host(config Config, settings world.Settings, id uint64, now time.Duration) *Peer {
	p := newPeer(config, config.Players[0].Key, now)
	p.session = id
	p.resetToWorld(world.New(config.Rules, settings))
	p.becomeHost(false)
	return p
}

// Join looks for the host of the network's invite code.
func Join(config Config, now time.Duration) *Peer {
	p := newPeer(config, config.Players[0].Key, now)
	p.search = &searcher{Peer: p, startedAt: now, deadline: now + searchTimeout, timeoutReason: NotFound}
	p.role = p.search
	return p
}

func newPeer(config Config, self link.Key, now time.Duration) *Peer {
	return &Peer{config: config, rules: newRulesCache(config.Rules), self: self, locals: newLocalPlayers(config.Players), now: now, mesh: mesh{}}
}

// resetToWorld restarts the frame log and prediction from a world, and discards pending commands.
func (p *Peer) resetToWorld(w *world.World) {
	if w.Rules != p.rules.Rules {
		p.rules = newRulesCache(w.Rules)
	}
	p.log, p.pendingCommands, p.eventDedup = newFrameLog(w), nil, view.EventDedup{}
	p.prediction.reset(w)
	p.locals.resetSeatRequests()
}

// Advance does all the work that is due. Call it again by NextUpdateTime at the latest.
func (p *Peer) Advance(now time.Duration) {
	p.setTime(now)
	p.role.update()
	if !p.Ended() {
		p.updateGate()
		p.syncLocalSeats()
		p.maintainLinks()
		p.updateSplitState()
	}
}

// NextUpdateTime returns when Advance next has work to do.
func (p *Peer) NextUpdateTime() time.Duration {
	if _, hosting := p.role.(*host); hosting {
		return p.role.nextUpdateTime()
	}
	return min(p.role.nextUpdateTime(), p.now+tickDuration)
}

// HandleEvent handles a network event. Malformed packets are dropped.
func (p *Peer) HandleEvent(now time.Duration, event *link.Event) {
	p.setTime(now)
	switch {
	case p.Ended():
		return
	case event.Peer == noMachine && (event.Kind == link.Denied || event.Kind == link.AwaitingApproval):
		p.role.handleLinkEvent(event)
		return
	case event.Peer == p.self || event.Peer == noMachine:
		return
	}
	p.mesh.handleEvent(now, event)
	if advert := &event.Advert; event.Kind == link.HostFound && advert.Session == p.session && advert.Machines > 0 {
		p.recordOtherHost(event.Peer)
	}
	if event.Kind != link.Received {
		p.role.handleLinkEvent(event)
		return
	}
	p.status.BytesIn += len(event.Packet)
	message, err := wire.Decode(event.Packet)
	if err != nil {
		return
	}
	switch m := message.(type) {
	case *wire.Heartbeat:
		if !p.handleHeartbeat(event.Peer, m) {
			p.followHandoverWhileLoading(event.Peer, m)
			return
		}
	case *wire.Goodbye:
		p.mesh.getOrAdd(event.Peer).hasQuit = true
	}
	p.role.handleMessage(event.Peer, message)
}

func (p *Peer) setTime(now time.Duration) {
	gap := now - p.now
	p.now = max(now, p.now)
	if gap > sleepThreshold {
		p.mesh.extendTimeouts(gap)
		p.role.resumeAfterSleep(gap)
	}
}

func (p *Peer) send(to link.Key, lane link.Lane, m wire.Message) {
	packet := wire.Encode(m)
	p.status.BytesOut += len(packet)
	p.config.Network.Send(to, lane, packet)
}

// Status returns the session's current state.
func (p *Peer) Status() Status {
	status := p.status
	status.Session, status.Party = p.session, p.split.state
	status.Problem = p.currentProblem()
	p.locals.fillStatus(&status)
	p.role.fillStatus(&status)
	return status
}

// ConfirmedWorld returns the world at the latest confirmed tick, or nil. The caller must not modify or keep it.
func (p *Peer) ConfirmedWorld() *world.World {
	if p.log == nil {
		return nil
	}
	return p.log.world
}

// FillView copies what to draw at this moment into v. It reports false until the machine has been seated.
func (p *Peer) FillView(now time.Duration, v *view.View) bool {
	if p.isNewcomer() {
		return false
	}
	if v.World == nil {
		v.World, v.Previous, v.Confirmed = p.log.world.Clone(), p.log.world.Clone(), p.log.world.Clone()
	}
	v.Confirmed.CopyFrom(p.log.world)
	p.fillPredictedView(now, v)
	v.Events = p.eventDedup.Drain(v.Events[:0])
	return true
}

// Leave ends the session for this machine. If it is the host, the next machine in join order takes over.
func (p *Peer) Leave(now time.Duration) {
	p.setTime(now)
	if p.Ended() {
		return
	}
	if h, hosting := p.role.(*host); hosting {
		h.flushFrames()
	}
	p.endSession(Left)
}

// Ended reports whether the session is over for this machine.
func (p *Peer) Ended() bool { return p.role == endedRole{} }

func (p *Peer) endSession(reason EndReason) {
	p.role, p.status.EndReason = endedRole{}, reason
	p.config.Network.Announce(nil)
	// The reliable lane takes a second to resend a lost packet, which is too slow for a handover.
	lanes := []link.Lane{link.Unreliable, link.Unreliable, link.Reliable}
	if reason == TooSlow || reason == LinkTooSlow || reason == Refused || reason == NoRoute {
		lanes = nil // the player didn't choose to leave, so the run should wait for them as after a lost link
	}
	for _, key := range sortedKeys(p.mesh) {
		for _, lane := range lanes {
			p.send(key, lane, &wire.Goodbye{})
		}
		p.config.Network.Hangup(key)
	}
}

// endedRole is the role after the session has ended. It does nothing.
type endedRole struct{}

func (endedRole) update()                              {}
func (endedRole) handleMessage(link.Key, wire.Message) {}
func (endedRole) handleLinkEvent(*link.Event)          {}
func (endedRole) resumeAfterSleep(time.Duration)       {}
func (endedRole) nextUpdateTime() time.Duration        { return math.MaxInt64 }
func (endedRole) fillStatus(status *Status)            { status.State = Ended }
