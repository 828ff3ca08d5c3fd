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
	// Steer gives a player's input for the next tick. It may read the world as it is shown, and call Do.
	Steer func(player int, seat world.SeatID, w *world.World) world.Input

	// These may be nil.
	OnHosting func(*world.World)
	OnCheck   func(tick fixed.Ticks, sum world.Checksum) // each checked tick of a run
	OnDesync  func(tick fixed.Ticks, difference string)  // a mismatch has been mended
	// Accept sees the host's world before a newcomer is seated in it. If it says no, the machine leaves.
	Accept func(*world.World) bool
}

// Peer is one machine's part in a session. It is not safe for concurrent use.
type Peer struct {
	config Config
	rules  rulebook // of the record, or this machine's own until it has one
	self   link.Key
	couch  couch
	now    time.Duration
	role   role
	search *searcher // to go back to, should a first join fail
	server *server   // nil on a player's machine

	session  uint64
	term     wire.Term // of the record
	record   *record   // nil until there is a world
	forecast forecast
	reel     view.Reel
	orders   []wire.Order // own commands, not yet confirmed
	mesh     mesh
	gate     link.Gate // as the network has it
	split    split
	overload overload
	troubles troubles
	loads    int    // worlds fetched to join with
	status   Status // the fields that outlast a role
}

// role is what a machine is doing in the session: a searcher, a guest, the host, or ended.
type role interface {
	advance()
	receive(from link.Key, m wire.Message)
	// notice takes the network's events other than packets.
	notice(event *link.Event)
	// overslept says that this machine has not run for a while, so silence proves nothing.
	overslept(gap time.Duration)
	// nextTick is when advance next has work.
	nextTick() time.Duration
	describe(*Status)
}

// Host opens a lobby. The id tells this session from any other that uses the same invite code.
func Host(config Config, settings world.Settings, id uint64, now time.Duration) *Peer {
	p := newPeer(config, config.Players[0].Key, now)
	p.session = id
	p.begin(world.New(config.Rules, settings))
	p.takeOver(false)
	return p
}

// Join looks for the host of the network's invite code.
func Join(config Config, now time.Duration) *Peer {
	p := newPeer(config, config.Players[0].Key, now)
	p.search = &searcher{Peer: p, began: now, deadline: now + searchFor, failure: NotFound}
	p.role = p.search
	return p
}

func newPeer(config Config, self link.Key, now time.Duration) *Peer {
	return &Peer{config: config, rules: newRulebook(config.Rules), self: self, couch: newCouch(config.Players), now: now, mesh: mesh{}}
}

// begin starts afresh from a world.
func (p *Peer) begin(w *world.World) {
	if w.Rules != p.rules.Rules {
		p.rules = newRulebook(w.Rules)
	}
	p.record, p.orders, p.reel = newRecord(w), nil, view.Reel{}
	p.forecast.reset(w)
	p.couch.askAgain()
}

// Advance does all that is due. Call it by Next at the latest.
func (p *Peer) Advance(now time.Duration) {
	p.setTime(now)
	p.role.advance()
	if !p.Ended() {
		p.updateGate()
		p.tendCouch()
		p.tendMesh()
		p.watchSplit()
	}
}

// Next is when Advance next has work.
func (p *Peer) Next() time.Duration {
	if _, hosting := p.role.(*host); hosting {
		return p.role.nextTick()
	}
	return min(p.role.nextTick(), p.now+tickTime)
}

// Handle takes an event from the network. A packet that cannot be read is dropped.
func (p *Peer) Handle(now time.Duration, event *link.Event) {
	p.setTime(now)
	switch {
	case p.Ended():
		return
	case event.Peer == nobody && (event.Kind == link.Denied || event.Kind == link.Waiting):
		p.role.notice(event)
		return
	case event.Peer == p.self || event.Peer == nobody:
		return
	}
	p.mesh.note(now, event)
	if advert := &event.Advert; event.Kind == link.Found && advert.Session == p.session && advert.Machines > 0 {
		p.hearOfHost(event.Peer)
	}
	if event.Kind != link.Received {
		p.role.notice(event)
		return
	}
	p.status.BytesIn += len(event.Packet)
	message, err := wire.Decode(event.Packet)
	if err != nil {
		return
	}
	switch m := message.(type) {
	case *wire.Pulse:
		if !p.hearPulse(event.Peer, m) {
			p.redirect(event.Peer, m)
			return
		}
	case *wire.Goodbye:
		p.mesh.of(event.Peer).gone = true
	}
	p.role.receive(event.Peer, message)
}

func (p *Peer) setTime(now time.Duration) {
	gap := now - p.now
	p.now = max(now, p.now)
	if gap > longestHiccup {
		p.mesh.overslept(gap)
		p.role.overslept(gap)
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
	status.Session, status.Party = p.session, p.split.party
	status.Trouble = p.trouble()
	p.couch.describe(&status)
	p.role.describe(&status)
	return status
}

// Confirmed is the host's world as far as this machine has it, or nil. It is lent, not given.
func (p *Peer) Confirmed() *world.World {
	if p.record == nil {
		return nil
	}
	return p.record.world
}

// View copies out what to draw at this moment. It reports false until the machine has been seated.
func (p *Peer) View(now time.Duration, v *view.View) bool {
	if p.isNewcomer() {
		return false
	}
	if v.World == nil {
		v.World, v.Previous, v.Confirmed = p.record.world.Clone(), p.record.world.Clone(), p.record.world.Clone()
	}
	v.Confirmed.CopyFrom(p.record.world)
	p.show(now, v)
	v.Events = p.reel.Take(v.Events[:0])
	return true
}
