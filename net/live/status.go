package live

import (
	"errors"
	"fmt"

	"altair/net/invite"
	"altair/net/link"
	"altair/net/rtc"
	"altair/net/session"
)

// Status is how a game stands.
type Status struct {
	session.Status
	Online  bool
	Code    invite.Code // zero until it is known
	Port    int
	Failure *Failure // set if it has ended other than by Leave
}

// Status is how the game stands now.
func (g *Game) Status() Status {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	status := Status{Online: g.online, Code: g.options.Network.Code, Failure: g.failure}
	if g.network != nil {
		status.Code, status.Port = g.network.Code(), g.network.Port()
	}
	if g.peer != nil {
		status.Status = g.peer.Status()
		return status
	}
	select {
	case <-g.done:
		status.Stage = session.Ended
	default:
	}
	return status
}

// Failure says what ended a game, and what to try.
type Failure struct {
	Reason  Reason // empty unless a join failed
	Message string
	Advice  string
}

func (f *Failure) Error() string { return f.Message + " " + f.Advice }

// Reason is why a join failed, for scripts.
type Reason string

const (
	NotFound Reason = "not-found"
	Full     Reason = "full"
	Locked   Reason = "locked"
	Version  Reason = "version"
	NoBroker Reason = "no-broker"
	NoRoute  Reason = "no-route"
)

func failureToOpen(err error) *Failure {
	switch {
	case errors.Is(err, rtc.ErrNeedsCode):
		return &Failure{Locked, "That lobby is private.", "Ask the host for its invite code."}
	case errors.Is(err, rtc.ErrUnreachable):
		return &Failure{NotFound, fmt.Sprintf("Nobody hosts at that address (%v).", err), "Check the address, and that the host's port is forwarded."}
	}
	return &Failure{"", fmt.Sprintf("The network could not be opened (%v).", err), "Check the port and the network settings."}
}

func failureOf(status session.Status, network *rtc.Network, config *rtc.Config) *Failure {
	switch status.Ending {
	case session.NotFound:
		if len(config.Services.Brokers) > 0 && config.Address == "" && !network.BrokerReached() {
			return &Failure{NoBroker, "Nobody hosts that code on this network, and no internet broker could be reached.", "Check your internet connection, or join by HOST:PORT."}
		}
		return &Failure{NotFound, "Nobody is hosting that code.", "Check the code, and that the host's lobby is still open."}
	case session.NoRoute:
		return &Failure{NoRoute, "The host answered, but your routers let no connection through.", "Name a TURN server in settings.toml or with --turn, or let someone else host."}
	case session.Full:
		return &Failure{Full, "That lobby is full.", "Ask the host to raise the player limit, or wait for a seat."}
	case session.OtherVersion:
		return &Failure{Version, fmt.Sprintf("The host's game speaks protocol %d, and yours speaks %d.", status.Foreign, link.Protocol), "Whoever has the lower number should update."}
	case session.Refused:
		return &Failure{"", "The host would not seat you, or sent a game that cannot be played.", "Check that you both run the same release."}
	case session.Idled:
		return &Failure{"", "You were away from the controls for too long.", "Your seat is kept: join again with the same code."}
	}
	return nil
}
