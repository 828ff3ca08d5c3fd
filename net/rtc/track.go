package rtc

import (
	"errors"
	"io"
	"sync/atomic"

	"github.com/pion/rtp"
	"github.com/pion/transport/v5/packetio"
	"github.com/pion/webrtc/v4"
	"golang.org/x/time/rate"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/async"
	"altair/net/link"
)

// The Unreliable lane is RTP on the speech track, with the marker bit set. That is WebRTC's only plain datagram. SCTP
// acknowledges even an unreliable channel, and once a queue delays the acknowledgements, its retransmissions and FORWARD-TSN
// chunks alone keep a slow link congested.

// unreliableBacklog is how many packets may wait to be written, or for the session to take them.
const unreliableBacklog = 64

func packUnreliable(packet []byte, sequence uint16) *rtp.Packet {
	return &rtp.Packet{Header: rtp.Header{Version: 2, Marker: true, SequenceNumber: sequence}, Payload: packet}
}

// readUnreliable handles each packet until the link fails, and then those already queued.
func (p *peerConn) readUnreliable(handle func([]byte)) {
	for p.ctx.Err() == nil || len(p.tracks.unreadUnreliable) > 0 {
		select {
		case packet := <-p.tracks.unreadUnreliable:
			handle(packet)
		case <-p.ctx.Done():
		}
	}
}

const (
	// A host may relay every other seat's 50 packets a second.
	speechPerSecond = 50 * data.MaxSeats
	speechBacklog   = 64 // packets, each way
	// A well-behaved peer opens four streams: RTP and RTCP, for its track and for ours.
	maxStreams = 8
)

var errTooManyStreams = errors.New("the peer sends on tracks that it never offered")

// g722 has an 8 kHz clock because of an old mistake in its RTP profile, so a timestamp counts bytes.
var g722 = webrtc.RTPCodecParameters{
	RTPCodecCapability: webrtc.RTPCodecCapability{MimeType: webrtc.MimeTypeG722, ClockRate: 8000},
	PayloadType:        rtp.PayloadTypeG722,
}

// tracks carry speech and the Unreliable lane. Every link has them from the start, so turning voice on needs no new offer.
// There is no interceptor to send RTCP reports, so an idle track sends nothing.
type tracks struct {
	local                              *webrtc.TrackLocalStaticRTP
	unsentSpeech                       chan link.Speech
	unsentUnreliable, unreadUnreliable chan []byte
	remote                             chan *webrtc.TrackRemote
	streams                            atomic.Int32
}

// SendSpeech sends speech on the link to a peer, and reports whether there is one. It never waits.
func (n *Network) SendSpeech(peer link.Key, speech link.Speech) (linked bool) {
	c := n.linkTo(peer)
	if c == nil || c.pc.ctx.Err() != nil {
		return false
	}
	async.SendOrDrop(c.pc.tracks.unsentSpeech, speech)
	return true
}

// OnSpeech sets the handler for received speech. Each link calls it from its own goroutine.
func (n *Network) OnSpeech(handle func(peer link.Key, speech link.Speech)) { n.onSpeech.Store(&handle) }

func (c *conn) handleSpeech(speech link.Speech) {
	if handle := c.network.onSpeech.Load(); handle != nil && c.ctx.Err() == nil {
		(*handle)(c.peer, speech)
	}
}

func (p *peerConn) createTracks() (err error) {
	t := &p.tracks
	t.unsentSpeech, t.remote = make(chan link.Speech, speechBacklog), make(chan *webrtc.TrackRemote, 1)
	t.unsentUnreliable, t.unreadUnreliable = make(chan []byte, unreliableBacklog), make(chan []byte, unreliableBacklog)
	p.connection.OnTrack(func(track *webrtc.TrackRemote, _ *webrtc.RTPReceiver) { async.SendOrDrop(t.remote, track) })
	if t.local, err = webrtc.NewTrackLocalStaticRTP(g722.RTPCodecCapability, "voice", "altair"); err != nil {
		return err
	}
	_, err = p.connection.AddTrack(t.local)
	return err
}

// newStreamBuffer limits the number and size of streams. By default pion keeps a megabyte for each SSRC that a peer invents.
func (p *peerConn) newStreamBuffer(packetio.BufferPacketType, uint32) io.ReadWriteCloser {
	if p.tracks.streams.Add(1) > maxStreams {
		p.fail(errTooManyStreams)
	}
	buffer := streamBuffer{packetio.NewBuffer()}
	buffer.SetLimitCount(speechBacklog + unreliableBacklog)
	return buffer
}

type streamBuffer struct{ *packetio.Buffer }

func (b streamBuffer) Write(packet []byte) (int, error) { return b.Buffer.Write(packet, nil) }

func (b streamBuffer) Read(packet []byte) (int, error) {
	n, _, err := b.Buffer.Read(packet, nil)
	return n, err
}

// writeTrack has its own goroutine, because a write to a TURN server over TCP can block.
func (p *peerConn) writeTrack() {
	for sequence := uint16(0); ; sequence++ {
		select {
		case speech := <-p.tracks.unsentSpeech:
			_ = p.tracks.local.WriteRTP(packSpeech(&speech, sequence)) // a failure is one more lost packet
		case packet := <-p.tracks.unsentUnreliable:
			_ = p.tracks.local.WriteRTP(packUnreliable(packet, sequence))
		case <-p.ctx.Done():
			return
		}
	}
}

// readTrack drops speech that is malformed or comes too fast.
func (p *peerConn) readTrack(handle func(link.Speech)) {
	var track *webrtc.TrackRemote
	select {
	case track = <-p.tracks.remote:
	case <-p.ctx.Done():
		return
	}
	limiter := rate.NewLimiter(speechPerSecond, speechBacklog)
	for p.ctx.Err() == nil {
		packet, _, err := track.ReadRTP()
		if err != nil {
			_ = limiter.Wait(p.ctx) // a bad packet, or the link is about to fail: do not spin
			continue
		}
		if packet.Marker && len(packet.Payload) <= link.MaxPacket {
			async.SendOrDrop(p.tracks.unreadUnreliable, packet.Payload) // queued, so that a busy session does not delay speech
		} else if speech, ok := unpackSpeech(packet); ok && !packet.Marker && limiter.Allow() {
			handle(speech)
		}
	}
}

// packSpeech stores the routing of relayed speech in RTP's list of contributing sources (CSRC).
func packSpeech(speech *link.Speech, sequence uint16) *rtp.Packet {
	header := rtp.Header{Version: 2, SequenceNumber: sequence, Timestamp: speech.Frame * link.SpeechBytes}
	if route := uint32(speech.RelayTo)<<8 | uint32(speech.From); route != 0 {
		header.CSRC = []uint32{route}
	}
	return &rtp.Packet{Header: header, Payload: speech.Audio[:]}
}

func unpackSpeech(packet *rtp.Packet) (speech link.Speech, ok bool) {
	if len(packet.Payload) != link.SpeechBytes || len(packet.CSRC) > 1 {
		return speech, false
	}
	speech = link.Speech{Frame: packet.Timestamp / link.SpeechBytes, Audio: link.EncodedAudio(packet.Payload)}
	for _, route := range packet.CSRC {
		speech.RelayTo, speech.From = world.SeatSet(route>>8), world.SeatSet(route)
	}
	return speech, true
}
