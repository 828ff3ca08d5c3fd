package live

import (
	"time"

	"altair/net/invite"
	"altair/net/session"
)

// Status is how a game stands.
type Status struct {
	session.Status
	Online   bool
	Code     invite.Code // zero until it is known
	Port     int
	Broker   BrokerState
	Reach    Reachability
	Requests []invite.JoinRequest // of those who ask this host to let them in
	Failure  *Failure             // set if it has ended other than by Leave
}

// BrokerState is how the search beyond the local network stands.
type BrokerState uint8

const (
	BrokerUnused BrokerState = iota // the game is offline, on the LAN only, or joins by address
	BrokerConnecting
	BrokerConnected
)

func (g *Game) brokerState() BrokerState {
	switch config := &g.options.Network; {
	case !g.online || len(config.Services.Brokers) == 0 || config.Address != "":
		return BrokerUnused
	case g.network != nil && g.network.BrokerConnected():
		return BrokerConnected
	}
	return BrokerConnecting
}

// Status is how the game stands now.
func (g *Game) Status() Status {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	status := Status{Online: g.online, Code: g.options.Network.Code, Failure: g.failure}
	if g.network != nil {
		status.Code, status.Port = g.network.Code(), g.network.Port()
		status.Requests = g.network.PendingRequests()
	}
	status.Broker, status.Reach = g.brokerState(), g.reachability(time.Now())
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
