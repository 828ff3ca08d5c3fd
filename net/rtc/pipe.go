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

var errGone = errors.New("the peer is gone")

// pipe is a pion PeerConnection, with its callbacks turned into channels.
type pipe struct {
	connection *webrtc.PeerConnection
	lanes      [laneCount]lane
	tracks     tracks

	described chan struct{} // there is news for local
	opened    chan struct{} // every lane is open
	drained   chan struct{} // the Sure lane has emptied
	broken    context.Context
	fail      context.CancelCauseFunc
	close     func()

	called netip.AddrPort
	sdp    string
	learnt int // how many of the peer's candidates

	mu         sync.Mutex
	candidates []string
	openLanes  int
}

// routes are the ways to a peer that a Network has learnt of since it opened. Each may be zero.
type routes struct {
	borrowed []string       // TURN URLs
	port     ice.UDPMux     // this machine's own
	called   netip.AddrPort // the host's
}

func (n *Network) routes() routes {
	return routes{borrowed: n.loan.servers(), port: n.port.shared(), called: n.exchange.Called()}
}

func newPipe(c Config, m machine, r routes) (*pipe, error) {
	c.Services.TURN = slices.Concat(c.Services.TURN, r.borrowed)
	servers, err := c.Services.iceServers()
	if err != nil {
		return nil, err
	}
	p := &pipe{called: r.called, described: make(chan struct{}, 1), opened: make(chan struct{}), drained: make(chan struct{}, 1)}
	p.broken, p.fail = context.WithCancelCause(context.Background())
	sockets, err := m.ice(p.broken)
	if err != nil {
		return nil, err
	}
	sockets, shutSockets := impair.Wrap(wary(sockets, r.borrowed), c.Impairment.eachWay())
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
		shutSockets()
	}
	p.connection.OnICECandidate(p.gathered)
	p.connection.SCTP().OnClose(func(error) { p.fail(errGone) })
	p.connection.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		if state == webrtc.PeerConnectionStateFailed {
			p.fail(errGone)
		}
	})
	if err := errors.Join(p.createLanes(), p.createTracks()); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}
