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
	Broker   Broker
	Reach    Reach
	Requests []invite.Request // of those who ask this host to let them in
	Failure  *Failure         // set if it has ended other than by Leave
}

// Broker is how the search beyond the local network stands.
type Broker uint8

const (
	BrokerUnused Broker = iota // the game is offline, on the LAN only, or joins by address
	BrokerSought
	BrokerReached
)

func (g *Game) broker() Broker {
	switch config := &g.options.Network; {
	case !g.online || len(config.Services.Brokers) == 0 || config.Address != "":
		return BrokerUnused
	case g.network != nil && g.network.BrokerReached():
		return BrokerReached
	}
	return BrokerSought
}

// Status is how the game stands now.
func (g *Game) Status() Status {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	status := Status{Online: g.online, Code: g.options.Network.Code, Failure: g.failure}
	if g.network != nil {
		status.Code, status.Port = g.network.Code(), g.network.Port()
		status.Requests = g.network.Requests()
	}
	status.Broker, status.Reach = g.broker(), g.reach(time.Now())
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
