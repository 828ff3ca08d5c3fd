package live

import "time"

// brokerGrace is long enough for a slow TLS handshake or a reconnection.
const brokerGrace = 5 * time.Second

// Reachability is from where this machine can be found by its code.
type Reachability uint8

const (
	ReachUnknown  Reachability = iota // the game is offline, or a broker may be about to answer
	ReachInternet                     // a broker is connected
	ReachNoBroker                     // only the LAN: no broker has been connected for a while
	ReachLAN                          // only the LAN: no broker is named
)

// reachability is called with the mutex held. The grace runs from the first call that finds no broker.
func (g *Game) reachability(now time.Time) Reachability {
	switch {
	case !g.online:
		return ReachUnknown
	case len(g.options.Network.Services.Brokers) == 0:
		return ReachLAN
	case g.network != nil && g.network.BrokerConnected():
		g.noBrokerSince = time.Time{}
		return ReachInternet
	case g.noBrokerSince.IsZero():
		g.noBrokerSince = now
	case now.Sub(g.noBrokerSince) >= brokerGrace:
		return ReachNoBroker
	}
	return ReachUnknown
}
