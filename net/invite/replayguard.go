package invite

import "sync"

// maxSenders bounds the ledger. Only messages sealed with the code and truly signed enter it.
const maxSenders = 1024

type freshness uint8

const (
	msgDuplicate freshness = iota // a copy, a replay, or overtaken by a later message of its kind
	msgUnproven                   // new to us, but it could be a recording from before we started
	msgFresh
)

// replayGuard tells fresh messages from copies and replays, without a clock. Every message states all
// that its sender has to say of that kind, so only the newest counts. A sender is proven live once
// it echoes our life, which no recording can, and so is whatever it numbers higher.
type replayGuard struct {
	ownNonce instanceNonce

	mu         sync.Mutex
	senders    map[sender]senderState
	writeCount uint64
}

type sender struct {
	key   instanceKey
	nonce instanceNonce
}

type senderState struct {
	newestSerial [kindCount]uint64
	provenAt     uint64 // the serial of its first echo
	lastWrite    uint64 // when it was last written, for choosing whom to forget
}

func newReplayGuard(self instanceNonce) *replayGuard {
	return &replayGuard{ownNonce: self, senders: map[sender]senderState{}}
}

// alreadySeen is the cheap test that spares checking the signature of a copy.
func (g *replayGuard) alreadySeen(h header) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return h.Serial <= g.senders[h.sender()].newestSerial[h.Kind]
}

// recordMessage records a genuine message.
func (g *replayGuard) recordMessage(h header) freshness {
	g.mu.Lock()
	defer g.mu.Unlock()
	from := h.sender()
	r := g.senders[from]
	if h.Serial <= r.newestSerial[h.Kind] {
		return msgDuplicate
	}
	g.writeCount++
	r.newestSerial[h.Kind], r.lastWrite = h.Serial, g.writeCount
	if h.EchoedNonce == g.ownNonce && r.provenAt == 0 {
		r.provenAt = h.Serial
	}
	g.senders[from] = r
	if len(g.senders) > maxSenders {
		g.evictOldest()
	}
	if h.EchoedNonce == g.ownNonce || r.provenAt != 0 && h.Serial > r.provenAt {
		return msgFresh
	}
	return msgUnproven
}

func (g *replayGuard) evictOldest() {
	var oldest sender
	lastWrite := g.writeCount
	for s, r := range g.senders {
		if r.lastWrite < lastWrite {
			oldest, lastWrite = s, r.lastWrite
		}
	}
	delete(g.senders, oldest)
}
