package rtc

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"sync"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"

	"altair/net/internal/impair"
)

var errPeerGone = errors.New("the peer is gone")

// peerConn is a pion PeerConnection, with its callbacks turned into channels.
type peerConn struct {
	connection *webrtc.PeerConnection
	lanes      [laneCount]lane
	tracks     tracks

	localChanged chan struct{} // there is news for local
	opened       chan struct{} // every lane is open
	drained      chan struct{} // the Sure lane has emptied
	ctx          context.Context
	fail         context.CancelCauseFunc
	close        func()

	hostAddr             netip.AddrPort
	sdp                  string
	remoteCandidateCount int // how many of the peer's candidates

	mu         sync.Mutex
	candidates []string
	openLanes  int
}

// routes are the ways to a peer that a Network has learnt of since it opened. Each may be zero.
type routes struct {
	sharedTURN []string       // TURN URLs
	port       ice.UDPMux     // this machine's own
	hostAddr   netip.AddrPort // the host's
}

func (n *Network) currentRoutes() routes {
	return routes{sharedTURN: n.turnShare.adoptedServers(), port: n.port.sharedMux(), hostAddr: n.exchange.HostAddr()}
}

func newPeerConn(c Config, stack netStack, r routes) (*peerConn, error) {
	c.Services.TURN = slices.Concat(c.Services.TURN, r.sharedTURN)
	servers, err := iceServers(c.Services)
	if err != nil {
		return nil, err
	}
	p := &peerConn{hostAddr: r.hostAddr, localChanged: make(chan struct{}, 1), opened: make(chan struct{}), drained: make(chan struct{}, 1)}
	p.ctx, p.fail = context.WithCancelCause(context.Background())
	sockets, err := stack.newICENet(p.ctx)
	if err != nil {
		return nil, err
	}
	sockets, closeSockets := impair.Wrap(newTURNFilterNet(sockets, r.sharedTURN), c.Impairment.oneWayPath())
	api, err := p.newAPI(sockets, r.port)
	if err != nil {
		return nil, err
	}
	if p.connection, err = api.NewPeerConnection(webrtc.Configuration{ICEServers: servers}); err != nil {
		return nil, err
	}
	p.close = func() {
		p.fail(nil)
		if err := p.connection.GracefulClose(); err != nil {
			slog.Debug("closing a link", "error", err)
		}
		closeSockets()
	}
	p.connection.OnICECandidate(p.addLocalCandidate)
	p.connection.SCTP().OnClose(func(error) { p.fail(errPeerGone) })
	p.connection.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		if state == webrtc.PeerConnectionStateFailed {
			p.fail(errPeerGone)
		}
	})
	if err := errors.Join(p.createLanes(), p.createTracks()); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}
