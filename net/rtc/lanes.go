package rtc

import (
	"errors"
	"io"

	"github.com/pion/webrtc/v4"

	"altair/net/invite"
	"altair/net/link"
)

const (
	signalLane      = link.Reliable + 1
	laneCount       = int(signalLane) + 1
	channelCount    = laneCount - 1
	maxEnvelopeSize = keySize + invite.MaxSealedSize
)

var errSureOverflow = errors.New("a Sure packet did not fit")

// laneConfigs are the same at both ends, so the data channels open without a word. The Fast
// lane has none: see fast.go.
var laneConfigs = [laneCount]struct {
	init       webrtc.DataChannelInit
	maxMessage int
	maxBacklog uint64 // bytes sent or waiting, and not yet acknowledged
}{
	link.Reliable: {webrtc.DataChannelInit{}, link.MaxPacket, 1 << 20},
	// Descriptions are repeated anyway, and SCTP would resend each that waits in a queue.
	signalLane: {webrtc.DataChannelInit{Ordered: new(false), MaxRetransmits: new(uint16(0))}, maxEnvelopeSize, 32 << 10},
}

type lane struct {
	channel *webrtc.DataChannel
	stream  io.ReadWriter // set once open; one call moves one message
}

func (p *peerConn) createLanes() error {
	for id := link.Reliable; id <= signalLane; id++ {
		rules := laneConfigs[id]
		rules.init.Negotiated, rules.init.ID = new(true), new(uint16(id))
		channel, err := p.connection.CreateDataChannel("", &rules.init)
		if err != nil {
			return err
		}
		p.lanes[id].channel = channel
		channel.OnOpen(func() { p.detachLane(&p.lanes[id]) })
	}
	p.lanes[link.Reliable].channel.OnBufferedAmountLow(func() { notify(p.drained) })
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

// send drops what does not fit. On the Sure lane that would break its promise, so the pipe breaks.
func (p *peerConn) send(id link.Lane, message []byte) {
	if id == link.Unreliable {
		p.sendFast(message)
		return
	}
	l, rules := p.lanes[id], laneConfigs[id]
	if p.ctx.Err() != nil {
		return
	}
	if len(message) > rules.maxMessage || l.channel.BufferedAmount()+uint64(len(message)) > rules.maxBacklog {
		if id == link.Reliable {
			p.fail(errSureOverflow)
		}
		return
	}
	_, _ = l.stream.Write(message) // fails only once SCTP has closed, which breaks the pipe
}

// readLane handles each message until the lane closes or brings one that is too long. The handler may
// not keep the bytes.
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
