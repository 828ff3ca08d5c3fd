package sessionrunner

import (
	"log/slog"
	"time"

	"altair/data/msg"
	"altair/net/session"
	"altair/net/signalling"
)

// Status is a snapshot of a game's state.
type Status struct {
	session.Status
	Online   bool
	Code     signalling.InviteCode // zero until it is known
	Address  string                // the HOST:PORT that was joined, if any
	Port     int
	Reach    Reachability
	Requests []signalling.JoinRequest // from players who ask this host to let them in
	Failure  *Failure                 // set if the game ended other than by Leave
}

// Reachability says whether invite codes work over the internet on this machine, for hosting and for joining.
type Reachability uint8

const (
	ReachUnknown  Reachability = iota // the game is offline, or a broker may be about to answer
	ReachInternet                     // a broker is connected
	ReachNoBroker                     // LAN only: no broker has been connected for brokerGrace
	ReachLAN                          // LAN only: no broker is configured
)

// brokerGrace is long enough for a slow TLS handshake or a reconnection.
const brokerGrace = 5 * time.Second

// SearchesBrokers reports whether the host is looked for through brokers as well as on the LAN.
func (s Status) SearchesBrokers() bool { return s.Online && s.Reach != ReachLAN && s.Address == "" }

// Status returns the game's current state.
func (g *Game) Status() Status {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.status()
}

func (g *Game) status() Status {
	config := &g.options.Network
	status := Status{Online: g.online, Code: config.Code, Address: config.Address, Reach: g.reachability(), Failure: g.failure}
	if g.network != nil {
		status.Code, status.Port, status.Requests = g.network.Code(), g.network.Port(), g.network.PendingRequests()
	}
	if g.peer != nil {
		status.Status = g.peer.Status()
		return status
	}
	select {
	case <-g.done:
		status.State = session.Ended
	default:
	}
	return status
}

func (g *Game) reachability() Reachability {
	switch {
	case !g.online:
		return ReachUnknown
	case len(g.options.Network.Services.Brokers) == 0:
		return ReachLAN
	case g.isBrokerConnected():
		return ReachInternet
	case g.now()-g.brokerSeenAt >= brokerGrace:
		return ReachNoBroker
	}
	return ReachUnknown
}

func (g *Game) isBrokerConnected() bool { return g.network != nil && g.network.BrokerConnected() }

// Warning says what is wrong with a game that is still running. It is zero if all is well.
type Warning struct {
	Reason  Reason
	Message msg.ID
}

var warningByProblem = map[session.Problem]Warning{
	session.NoPrediction: {NoPrediction, "warning.no_prediction"},
	session.SlowMachine:  {TooSlow, "warning.too_slow"},
	session.SlowHost:     {SlowHost, "warning.slow_host"},
	session.SlowLink:     {SlowLink, "warning.slow_link"},
	session.OutOfSync:    {OutOfSync, "warning.out_of_sync"},
}

// Warning prefers a known problem to "Reconnecting", which may be only its effect.
func (s Status) Warning() Warning {
	switch {
	case s.Problem == session.SlowMachine && s.Hosting:
		return Warning{TooSlow, "warning.too_slow_to_host"}
	case s.Problem > session.NoPrediction:
	case s.State == session.Reconnecting:
		return Warning{Reconnecting, "warning.reconnecting"}
	case s.State == session.CutOff:
		return Warning{CutOff, "warning.cut_off"}
	}
	return warningByProblem[s.Problem]
}

// logNewWarning logs each warning once, when it starts. It runs on every tick, because an election can be over in a few ticks.
func (g *Game) logNewWarning() {
	warning := Status{Status: g.peer.Status()}.Warning()
	if warning != g.lastWarning && warning.Reason != "" {
		slog.Warn("the game has a problem", "reason", warning.Reason, "message", warning.Message)
	}
	g.lastWarning = warning
}
