package session

import (
	"slices"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const announceInterval = 250 * time.Millisecond

// host is the role that orders everyone's inputs. It commits a frame on every tick of its own clock, and never waits
// for a guest.
type host struct {
	*Peer
	clockOrigin  time.Duration // the local time at stream time 0
	guests       map[link.Key]*guestConn
	hostCommands []world.Command // for the next frame
	bots         [data.MaxSeats]bot.Bot
	advertTimer  intervalTimer
	lost         lostHost
	recentLimit  recentLimit

	wakeTick    fixed.Ticks   // the tick at which this machine last slept
	hearsGuests bool          // some guest could be heard at the last tick
	cutOffAt    time.Duration // when it lost all of its guests; 0 if it hasn't

	idleSince      time.Duration // when an empty server stopped its clock; 0 while the clock runs
	earlierSession *link.Advert  // a session that this server may have opened before a restart
}

// becomeHost starts a new term from the confirmed world. Pass alone if no other machine can be heard.
func (p *Peer) becomeHost(alone bool) {
	w, oldHost := p.log.world, p.term.Host
	p.term = wire.Term{Number: p.term.Number + 1, Host: p.self, Parent: p.term.ID(), StartTick: w.Tick}
	h := &host{Peer: p, clockOrigin: p.now - ticksToDuration(w.Tick+1), guests: map[link.Key]*guestConn{}}
	p.role, p.previousHost, p.reclaimsUntil = h, oldHost, 0
	if w.Successor == noMachine && oldHost != p.self {
		h.lost = lostHost{host: oldHost, locked: w.Admission.Locked}
	}
	h.queueHostCommand(world.Command{Kind: world.TakeOver, Machine: p.self, Value: world.BoolToByte(alone)})
	p.refreshLocalSeats()
	p.updateGate()
	h.setSilent(p.self, false)
	for id := range p.otherMachinesSeats().All() {
		// The guest may be a few ticks behind, and hasn't reported its tick yet.
		conn := newGuestConn(p.now, max(w.Tick-fixed.Second/2, p.log.firstTick-1))
		if machine := w.Seats[id].Machine; machine == h.lost.host || alone {
			conn.heardAt -= guestSilentTimeout
		}
		h.guests[w.Seats[id].Machine] = conn
	}
	for i := range p.pendingCommands {
		p.pendingCommands[i].Tick = w.Tick
	}
	if alone {
		h.cutOffAt = p.now
	}
	for _, n := range p.mesh {
		n.heartbeatTimer = intervalTimer{}
	}
	h.update()
	if p.config.OnHosting != nil {
		p.config.OnHosting(w)
	}
}

// queueHostCommand adds a host command, such as a join or a leave, to the next frame.
func (h *host) queueHostCommand(command world.Command) {
	h.hostCommands = append(h.hostCommands, command)
}

func (h *host) update() {
	h.slowClockIfBehind()
	for last := h.log.world.Tick + maxHostTicksPerUpdate; h.log.world.Tick < min(tickAt(h.now-h.clockOrigin), last); {
		if h.isEmptyServer() && len(h.hostCommands) == 0 {
			h.skipIdleTick()
		} else {
			h.commitFrame()
			if h.log.world.Successor != noMachine {
				h.stepDown()
				return
			}
		}
		for _, key := range sortedKeys(h.guests) {
			h.sendChunks(key, h.guests[key])
		}
	}
	for _, key := range sortedKeys(h.guests) {
		if conn := h.guests[key]; conn.isPacketDue(h.now) {
			h.sendFrames(key, conn)
		}
	}
	if h.advertTimer.fireIfDue(h.now, announceInterval) {
		h.config.Network.Announce(&link.Advert{
			Protocol: link.Protocol, Host: h.self, Session: h.session, Term: h.term.Number, Parent: uint32(h.term.Parent),
			Machines: h.activeMachineCount(), Tick: uint32(h.log.world.Tick),
		})
	}
	h.resolveSplit()
	if h.role == h {
		h.reopenIfAbandoned()
	}
}

// commitFrame builds the next frame from the inputs that arrived in time, and steps the world with it.
func (h *host) commitFrame() {
	w := h.log.world
	h.prediction.inputTick = w.Tick
	var frame world.Frame
	if h.holdsSeats() {
		frame.Inputs = h.readLocalInputs()
	}
	if pending := nextPlayerCommand(h.pendingCommands, w, h.self); pending != nil {
		frame.Commands = append(frame.Commands, *pending)
	}
	for _, key := range sortedKeys(h.guests) {
		h.guests[key].addToFrame(&frame, w, key, h.now)
		h.updatePresence(key, h.guests[key])
	}
	h.addBotInputs(&frame, w)
	h.stopWaitingForQuitters()
	h.detectOwnConnectionLoss()
	h.handBackToServer()
	h.handBackAfterRestart()
	h.trackLimit()
	// Admit last. Otherwise a machine removed in the same tick would leave a seat with no connection to time it out.
	if !slices.ContainsFunc(frame.Commands, func(c world.Command) bool { return c.Kind.AffectsAdmission() }) {
		h.admitNextGuest()
	}
	// A player command that doesn't fit isn't lost: its machine resends it until it is confirmed.
	frame.Commands, h.hostCommands = wire.FitFrameCommands(frame.Commands, h.hostCommands), nil

	changed := len(frame.Commands) > 0 || frame.Inputs != h.log.entryAt(w.Tick).Inputs
	for _, conn := range h.guests {
		conn.pacer.hasChanges = conn.pacer.hasChanges || changed
	}
	h.confirmFrame(&frame)
	h.idleSince = 0
	h.eventDedup.AddConfirmed(w)
	h.prediction.showConfirmed(w, h.clockOrigin+ticksToDuration(w.Tick))
	h.prediction.inputTick = w.Tick
	if len(frame.Commands) > 0 {
		h.refreshLocalSeats()
		h.disconnectExpelled()
	}
}

func (h *host) handleMessage(from link.Key, message wire.Message) {
	conn := h.guests[from]
	switch m := message.(type) {
	case *wire.Hello:
		if h.mesh.getOrAdd(from).snapshotLimit.allow(h.now, snapshotRate) {
			h.handleHello(from, m)
		}
	case *wire.Inputs:
		if conn != nil && (m.Term == h.term.ID() || m.Term == 0 && conn.joinRequest != nil) {
			conn.handleInputs(m, h.now, h.now-h.clockOrigin, h.log.world.Tick)
		}
	case *wire.Resync:
		if conn != nil && conn.joinRequest == nil && h.mesh.getOrAdd(from).snapshotLimit.allow(h.now, snapshotRate) {
			conn.upload = h.newUpload(nil)
		}
	}
}

// resumeAfterSleep holds the stream's clock back by the time slept, so that the run doesn't jump ahead.
func (h *host) resumeAfterSleep(gap time.Duration) {
	h.clockOrigin, h.wakeTick = h.clockOrigin+gap, h.log.world.Tick
	h.symptoms.slowClock.record(h.now)
	for _, conn := range h.guests {
		conn.heardAt += gap
	}
}

func (h *host) nextUpdateTime() time.Duration {
	if h.isEmptyServer() && !h.isAnyoneJoining() {
		return h.now + idleUpdateInterval
	}
	return h.clockOrigin + ticksToDuration(h.log.world.Tick+1)
}

func (h *host) fillStatus(status *Status) {
	const bannerDuration = 20 * time.Second // of the CutOff state; the search for the others goes on
	status.State, status.Hosting = Playing, true
	status.OthersFinished = h.othersFinishedRun()
	if h.cutOffAt > 0 && !h.hearsGuests && h.now-h.cutOffAt < bannerDuration && status.Party != Split && !status.OthersFinished && h.server == nil {
		status.State = CutOff
	}
	status.Links = h.linkQualities()
	for _, quality := range status.Links {
		status.RoundTrip, status.Loss = max(status.RoundTrip, quality.RoundTrip), max(status.Loss, quality.Loss)
	}
}

// addBotInputs plays the seats that the lobby has filled with bots, and the heroes of players who have stepped away. Only the host
// runs bots; their inputs reach everyone else in the stream, as a player's do.
func (h *host) addBotInputs(frame *world.Frame, w *world.World) {
	substitutes := w.SubstituteBots()
	for id := range (substitutes | w.StandInSeats(frame.Commands)).All() {
		frame.Inputs[id] = h.bots[id].NextInput(w, id)
		if pick, chosen := h.bots[id].CardCommand(w, id); chosen {
			if substitutes.Has(id) { // a player's own machine numbers their seat's commands
				pick.Number = w.Seats[id].LastCommand + 1
			}
			frame.Commands = append(frame.Commands, pick)
		}
	}
}
