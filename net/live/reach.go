package live

import "time"

// brokerGrace is long enough for a slow TLS handshake or a reconnection.
const brokerGrace = 5 * time.Second

// Reach is from where this machine can be found by its code.
type Reach uint8

const (
	ReachUnknown  Reach = iota // the game is offline, or a broker may be about to answer
	ReachInternet              // a broker is connected
	ReachNoBroker              // only the LAN: no broker has been connected for a while
	ReachLAN                   // only the LAN: no broker is named
)

// reach is called with the mutex held. The grace runs from the first call that finds no broker.
func (g *Game) reach(now time.Time) Reach {
	switch {
	case !g.online:
		return ReachUnknown
	case len(g.options.Network.Services.Brokers) == 0:
		return ReachLAN
	case g.network != nil && g.network.BrokerReached():
		g.brokerlessSince = time.Time{}
		return ReachInternet
	case g.brokerlessSince.IsZero():
		g.brokerlessSince = now
	case now.Sub(g.brokerlessSince) >= brokerGrace:
		return ReachNoBroker
	}
	return ReachUnknown
}
