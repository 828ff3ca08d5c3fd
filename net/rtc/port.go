package rtc

import (
	"log/slog"
	"net"
	"net/netip"
	"sync"

	"github.com/pion/ice/v4"

	"altair/net/internal/impair"
	"altair/net/internal/pionlog"
)

// udpPort has the signalling port's number, so that forwarding one number lets in a guest from behind
// any router. It opens for the first guest who comes by HOST:PORT, and later links all share it.
type udpPort struct {
	opening sync.Once
	mu      sync.Mutex
	mux     ice.UDPMux // nil unless open
	shut    func()
}

func (n *Network) openPort() {
	n.port.opening.Do(func() {
		if err := n.listenUDP(); err != nil {
			slog.Warn("guests who join by address need another route", "port", n.Port(), "error", err)
		}
	})
}

// listenUDP takes every address, and so also that of a VPN which comes up later.
func (n *Network) listenUDP() error {
	sockets, err := n.machine.ice(n.closed)
	if err != nil {
		return err
	}
	sockets, shut := impair.Wrap(sockets, n.config.Impairment.eachWay())
	socket, err := sockets.ListenUDP("udp", &net.UDPAddr{IP: n.machine.everywhere, Port: n.Port()})
	if err != nil {
		shut()
		return err
	}
	n.port.mu.Lock()
	defer n.port.mu.Unlock()
	n.port.mux = ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: socket, Net: sockets, Logger: pionlog.Factory{}.NewLogger("port")})
	n.port.shut = shut
	return nil
}

func (p *udpPort) shared() ice.UDPMux {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.mux
}

func (p *udpPort) close() {
	if mux := p.shared(); mux != nil {
		mux.Close()
		p.shut()
	}
}

// candidateAt is a route that the peer cannot name: it may not know its own address on the outside.
func candidateAt(address netip.AddrPort) (string, error) {
	candidate, err := ice.NewCandidateHost(&ice.CandidateHostConfig{
		Network: "udp", Address: address.Addr().Unmap().WithZone("").String(), Port: int(address.Port()), Component: ice.ComponentRTP,
	})
	if err != nil {
		return "", err
	}
	return candidate.Marshal(), nil
}
