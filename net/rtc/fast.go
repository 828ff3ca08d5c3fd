package rtc

import (
	"slices"

	"github.com/pion/rtp"

	"altair/net/link"
)

// The Fast lane is RTP on the speech track, told from speech by the marker bit. That is WebRTC's only
// plain datagram. SCTP acknowledges even an unreliable channel, and once a queue delays the
// acknowledgements, its retransmissions and FORWARD-TSN chunks keep a slow link jammed by themselves.

// fastBacklog is how many packets may wait to be written, or for the session to take them.
const fastBacklog = 64

func (p *peerConn) sendFast(packet []byte) {
	if len(packet) <= link.MaxPacket {
		sendOrDrop(p.tracks.unsentFast, slices.Clone(packet))
	}
}

func packFast(packet []byte, sequence uint16) *rtp.Packet {
	return &rtp.Packet{Header: rtp.Header{Version: 2, Marker: true, SequenceNumber: sequence}, Payload: packet}
}

// queueReceivedFast queues a packet, so that a busy session does not hold up speech.
func (p *peerConn) queueReceivedFast(packet *rtp.Packet) {
	if len(packet.Payload) <= link.MaxPacket {
		sendOrDrop(p.tracks.unreadFast, packet.Payload)
	}
}

// readFast handles each packet until the pipe breaks, and then those that had come.
func (p *peerConn) readFast(handle func([]byte)) {
	for p.ctx.Err() == nil || len(p.tracks.unreadFast) > 0 {
		select {
		case packet := <-p.tracks.unreadFast:
			handle(packet)
		case <-p.ctx.Done():
		}
	}
}
