package rtc

import (
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/transport/v5"
	"github.com/pion/webrtc/v4"

	"altair/net/internal/pionlog"
)

// sendWindow is how many bytes SCTP may have unacknowledged. It is never the limit: the session paces
// a snapshot itself, by delay instead of loss.
const sendWindow = 256 << 10

// newAPI sets pion up for a game: small messages, paced by the session, that are useless when late.
func (p *peerConn) newAPI(sockets transport.Net, port ice.UDPMux) (*webrtc.API, error) {
	s := webrtc.SettingEngine{LoggerFactory: pionlog.Factory{}, BufferFactory: p.newStreamBuffer}
	s.SetNet(sockets)
	s.SetICEUDPMux(port)
	s.DetachDataChannels()
	s.DisableCloseByDTLS(true) // the conn closes its own pipe

	s.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	s.SetIncludeLoopbackCandidate(true)
	s.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	// Take the first direct route that works, and give one a second before settling for a relay.
	s.SetSrflxAcceptanceMinWait(0)
	s.SetPrflxAcceptanceMinWait(0)
	s.SetRelayAcceptanceMinWait(time.Second)
	// Pion gives up on a route after 7 tries, which can be before the peer has heard where to aim.
	s.SetICEMaxBindingRequests(100)
	// The session has its own heartbeat. This one holds routers open and clears away forgotten links.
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
