package session

import (
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// Config is what a machine brings to a session.
type Config struct {
	Rules   *data.Rules
	Players []world.Player // to begin with; the first one's key names the machine; a server has none
	Network link.Network
	// CodeWasPublic says that a server's code was in the public list before this launch.
	CodeWasPublic bool
	// ReadInput gives a player's input for the next tick. It may read the world as it is shown, and call Do.
	ReadInput func(player int, seat world.SeatID, w *world.World) world.Input

	// These may be nil.
	OnHosting  func(*world.World)
	OnChecksum func(tick fixed.Ticks, sum world.Checksum) // each checked tick of a run
	OnDesync   func(tick fixed.Ticks, difference string)  // a mismatch has been mended
	// AcceptWorld sees the host's world before a newcomer is seated in it. If it says no, the machine leaves.
	AcceptWorld func(*world.World) bool
}

// Peer is one machine's part in a session. It is not safe for concurrent use.
type Peer struct {
	config Config
	rules  rulesCache // of the record, or this machine's own until it has one
	self   link.Key
	locals localPlayers
	now    time.Duration
	role   role
	search *searcher // to go back to, should a first join fail
	server *server   // nil on a player's machine

	session         uint64
	term            wire.Term // of the record
	log             *frameLog // nil until there is a world
	prediction      prediction
	eventDedup      view.EventDedup
	pendingCommands []wire.PlayerCommand // own commands, not yet confirmed
	mesh            mesh
	gate            link.Gate // as the network has it
	split           splitTracker
	overload        overloadDetector
	symptoms        symptoms
	loadCount       int    // worlds fetched to join with
	status          Status // the fields that outlast a role
}

// role is what a machine is doing in the session: a searcher, a guest, the host, or ended.
type role interface {
	update()
	handleMessage(from link.Key, m wire.Message)
	// handleLinkEvent takes the network's events other than packets.
	handleLinkEvent(event *link.Event)
	// resumeAfterSleep says that this machine has not run for a while, so silence proves nothing.
	resumeAfterSleep(gap time.Duration)
	// nextUpdateTime is when advance next has work.
	nextUpdateTime() time.Duration
	fillStatus(*Status)
}

// Host opens a lobby. The id tells this session from any other that uses the same invite code.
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

// resetToWorld starts afresh from a world.
func (p *Peer) resetToWorld(w *world.World) {
	if w.Rules != p.rules.Rules {
		p.rules = newRulesCache(w.Rules)
	}
	p.log, p.pendingCommands, p.eventDedup = newFrameLog(w), nil, view.EventDedup{}
	p.prediction.reset(w)
	p.locals.resetSeatRequests()
}

// Advance does all that is due. Call it by Next at the latest.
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

// NextUpdateTime is when Advance next has work.
func (p *Peer) NextUpdateTime() time.Duration {
	if _, hosting := p.role.(*host); hosting {
		return p.role.nextUpdateTime()
	}
	return min(p.role.nextUpdateTime(), p.now+tickDuration)
}

// HandleEvent takes an event from the network. A packet that cannot be read is dropped.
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
			p.followHandOverWhileLoading(event.Peer, m)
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

// Status is how the session stands.
func (p *Peer) Status() Status {
	status := p.status
	status.Session, status.Party = p.session, p.split.state
	status.Problem = p.currentProblem()
	p.locals.fillStatus(&status)
	p.role.fillStatus(&status)
	return status
}

// ConfirmedWorld is the host's world as far as this machine has it, or nil. It is lent, not given.
func (p *Peer) ConfirmedWorld() *world.World {
	if p.log == nil {
		return nil
	}
	return p.log.world
}

// FillView copies out what to draw at this moment. It reports false until the machine has been seated.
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
