package rtc

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/transport/v5"
	"github.com/pion/webrtc/v4"

	"altair/net/internal/async"
	"altair/net/internal/impair"
	"altair/net/internal/pionlog"
	"altair/net/link"
	"altair/net/signalling"
)

var errPeerGone = errors.New("the peer is gone")

// peerConn is a pion PeerConnection, with its callbacks turned into channels.
type peerConn struct {
	connection *webrtc.PeerConnection
	lanes      [laneCount]lane
	tracks     tracks

	localChanged chan struct{} // the local description has changed
	opened       chan struct{} // every lane is open
	drained      chan struct{} // the Reliable lane has emptied
	ctx          context.Context
	fail         context.CancelCauseFunc
	close        func()

	hostAddr             netip.AddrPort
	sdp                  string
	remoteCandidateCount int // how many have been added

	mu         sync.Mutex
	candidates []string
	openLanes  int
}

// routes are extra ways to reach a peer, which a Network learns after it opens. Each may be zero.
type routes struct {
	sharedTURN []string       // TURN URLs
	port       ice.UDPMux     // this machine's shared UDP port
	hostAddr   netip.AddrPort // the host's address, when joining by HOST:PORT
}

func (n *Network) currentRoutes() routes {
	return routes{sharedTURN: n.turnShare.adoptedServers(), port: n.port.sharedMux(), hostAddr: n.HostAddr()}
}

func newPeerConn(c Config, stack netStack, r routes) (*peerConn, error) {
	c.Services.TURN = slices.Concat(c.Services.TURN, r.sharedTURN)
	p := &peerConn{
		hostAddr: r.hostAddr, localChanged: make(chan struct{}, 1), opened: make(chan struct{}), drained: make(chan struct{}, 1),
	}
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
	if p.connection, err = api.NewPeerConnection(webrtc.Configuration{ICEServers: iceServers(c.Services)}); err != nil {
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

// sendWindow is how many bytes SCTP may have unacknowledged. It is large enough never to be reached: the session paces
// snapshots itself, using delay instead of loss.
const sendWindow = 256 << 10

// newAPI configures pion for a game: small messages, paced by the session, that are useless when late.
func (p *peerConn) newAPI(sockets transport.Net, port ice.UDPMux) (*webrtc.API, error) {
	s := webrtc.SettingEngine{LoggerFactory: pionlog.Factory{}, BufferFactory: p.newStreamBuffer}
	s.SetNet(sockets)
	s.SetICEUDPMux(port)
	s.DetachDataChannels()
	s.DisableCloseByDTLS(true) // the conn closes its own peerConn

	s.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	s.SetIncludeLoopbackCandidate(true)
	s.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	// Take the first direct route that works, and give one a second before settling for a relay.
	s.SetSrflxAcceptanceMinWait(0)
	s.SetPrflxAcceptanceMinWait(0)
	s.SetRelayAcceptanceMinWait(time.Second)
	// Pion gives up on a route after 7 tries, which can be before the peer has our candidates.
	s.SetICEMaxBindingRequests(100)
	// The session has its own heartbeat. This one keeps NAT mappings open and cleans up abandoned links.
	const disconnected, thenFailed, keepAlive = 10 * time.Second, 10 * time.Second, 4 * time.Second
	s.SetICETimeouts(disconnected, thenFailed, keepAlive)

	// ICE has already proved the peer's address, and the SDP can carry SCTP's handshake: three round
	// trips saved.
	s.SetDTLSInsecureSkipHelloVerify(true)
	s.EnableSctpSnap(true)
	s.SetDTLSRetransmissionInterval(250 * time.Millisecond)

	// By default SCTP takes loss for congestion, and stalls for seconds after a blackout.
	s.SetSCTPMinCwnd(sendWindow)
	s.SetSCTPRTOMax(500 * time.Millisecond)
	s.SetSCTPMaxMessageSize(uint32(maxEnvelopeSize))

	var codecs webrtc.MediaEngine
	if err := codecs.RegisterCodec(g722, webrtc.RTPCodecTypeAudio); err != nil {
		return nil, err
	}
	return webrtc.NewAPI(
		webrtc.WithSettingEngine(s),
		webrtc.WithMediaEngine(&codecs),
		webrtc.WithInterceptorRegistry(&interceptor.Registry{}),
	), nil
}

const (
	signalLane      = link.Reliable + 1
	laneCount       = int(signalLane) + 1
	channelCount    = laneCount - 1
	maxEnvelopeSize = keySize + signalling.MaxSealedSize
)

var errReliableOverflow = errors.New("a Reliable packet did not fit")

// laneConfigs are the same at both ends, so the data channels open without negotiation. The Unreliable lane has no data
// channel: see track.go.
var laneConfigs = [laneCount]struct {
	init       webrtc.DataChannelInit
	maxMessage int
	maxBacklog uint64 // bytes sent or waiting, and not yet acknowledged
}{
	link.Reliable: {webrtc.DataChannelInit{}, link.MaxPacket, 1 << 20},
	// No retransmits: descriptions are resent anyway, and SCTP would also resend each one that is stuck in a queue.
	signalLane: {webrtc.DataChannelInit{Ordered: new(false), MaxRetransmits: new(uint16(0))}, maxEnvelopeSize, 32 << 10},
}

type lane struct {
	channel *webrtc.DataChannel
	stream  io.ReadWriter // set once open; each Read or Write is one message
}

func (p *peerConn) createLanes() error {
	for id := link.Reliable; id <= signalLane; id++ {
		config := laneConfigs[id]
		config.init.Negotiated, config.init.ID = new(true), new(uint16(id))
		channel, err := p.connection.CreateDataChannel("", &config.init)
		if err != nil {
			return err
		}
		p.lanes[id].channel = channel
		channel.OnOpen(func() { p.detachLane(&p.lanes[id]) })
	}
	p.lanes[link.Reliable].channel.OnBufferedAmountLow(func() { async.Notify(p.drained) })
	return nil
}

func (p *peerConn) detachLane(l *lane) {
	stream, err := l.channel.Detach()
	if err != nil {
		p.fail(err)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	l.stream = stream
	p.openLanes++
	if p.openLanes == channelCount {
		close(p.opened)
	}
}

// send drops a message that does not fit. On the Reliable lane that would break the guarantee, so the link fails instead.
func (p *peerConn) send(id link.Lane, message []byte) {
	if id == link.Unreliable {
		if len(message) <= link.MaxPacket {
			async.SendOrDrop(p.tracks.unsentUnreliable, slices.Clone(message))
		}
		return
	}
	l, config := p.lanes[id], laneConfigs[id]
	if p.ctx.Err() != nil {
		return
	}
	if len(message) > config.maxMessage || l.channel.BufferedAmount()+uint64(len(message)) > config.maxBacklog {
		if id == link.Reliable {
			p.fail(errReliableOverflow)
		}
		return
	}
	_, _ = l.stream.Write(message) // fails only once SCTP has closed, which ends the link
}

// readLane handles each message until the lane closes or a message is too long. The handler must not keep the bytes.
func (p *peerConn) readLane(id link.Lane, handle func([]byte)) {
	buffer := make([]byte, laneConfigs[id].maxMessage)
	for {
		n, err := p.lanes[id].stream.Read(buffer)
		if errors.Is(err, io.ErrShortBuffer) {
			p.fail(err)
		}
		if err != nil {
			return
		}
		handle(buffer[:n])
	}
}

func (p *peerConn) hasUnackedData() bool { return p.lanes[link.Reliable].channel.BufferedAmount() > 0 }
