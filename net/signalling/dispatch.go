package signalling

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"altair/net/link"
)

// broadcast is the zero sender, which addresses everyone.
var broadcast sender

// send seals a message and sends it on every transport. A message sealed with the request code is a reply to a caller at
// the signalling port, so it is sent only there.
func (e *Exchange) send(keys *secret, k messageKind, to recipient, body []byte) {
	sealed := keys.seal(e.instanceKeys.signing, header{
		Protocol: link.Protocol, Kind: k,
		From: e.key, Nonce: e.replayGuard.ownNonce, Serial: e.serial.Add(1),
		To: to.key, EchoedNonce: to.nonce,
	}, body)
	e.tcpConns.Broadcast(sealed)
	r := e.room.Load()
	if keys != r.secret {
		return
	}
	for _, b := range r.brokers {
		b.Publish(r.topic, sealed)
	}
	if to.machine != (link.Key{}) {
		e.options.Handlers.Relay(to.machine, sealed)
	}
}

// Receive handles bytes from any transport, and reports whether they were sealed with the code.
func (e *Exchange) Receive(sealed []byte) bool {
	r := e.room.Load()
	m, ok := r.open(sealed)
	if ok {
		p, age := e.verifyMessage(r.secret, &m)
		e.dispatchMessage(&m, &p, age)
	}
	return ok
}

// receiveFromTCP also handles join requests. It reports false to drop the caller. A host broadcasts its replies on every
// connection, so a machine that is not hosting expects messages that it cannot open.
func (e *Exchange) receiveFromTCP(sealed []byte) bool {
	if e.Receive(sealed) || !e.IsHosting() {
		return true
	}
	r := e.room.Load()
	m, ok := r.requestSecret().open(sealed)
	if ok {
		p, age := e.verifyMessage(r.requestSecret(), &m)
		e.handleRequestCodeMessage(r, &m, &p, age)
	}
	return ok
}

// verifyMessage checks a message and decrypts its private part, if any. Forged messages and those for other machines count
// as duplicates.
func (e *Exchange) verifyMessage(keys *secret, m *message) (p privateBody, age freshness) {
	if m.From == e.key || m.To != e.key && m.To != broadcast.key || e.replayGuard.alreadySeen(m.header) {
		return p, msgDuplicate
	}
	if m.Kind.isPrivate() {
		var ok bool
		if p, ok = e.decryptPrivate(m); !ok || m.Protocol != link.Protocol {
			return p, msgDuplicate
		}
	}
	if !keys.verifySignature(*m) {
		return p, msgDuplicate
	}
	return p, e.replayGuard.recordMessage(m.header)
}

func (e *Exchange) dispatchMessage(m *message, p *privateBody, age freshness) {
	switch {
	case age == msgDuplicate:
	case m.Kind == kindSeek: // a replay is harmless, since only a live seeker can use the advert
		e.replyWithAdvert(m.sender())
	case m.Kind == kindSignal || m.Kind == kindIntroduce:
		e.handleIntroOrSignal(m, p, age)
	case age == msgUnproven:
		if m.Kind == kindAdvert && e.replyLimiter.Allow() {
			e.send(e.currentSecret(), kindChallenge, recipient{sender: m.sender()}, nil)
		}
	case m.Kind == kindChallenge:
		e.replyWithAdvert(m.sender())
	case m.Kind == kindAdvert:
		e.handleAdvert(m)
	case m.Kind == kindWelcome:
		e.handleWelcome(m, p)
	case m.Kind == kindRefusal:
		e.handleRefusal(m, p)
	case m.Kind == kindWait:
		e.options.Handlers.OnEvent(link.Event{Kind: link.AwaitingApproval})
	case m.Kind == kindGrant:
		e.handleCodeGrant(p)
	}
}

func (e *Exchange) replyWithAdvert(to sender) {
	if e.IsHosting() && e.replyLimiter.Allow() {
		e.sendAdvert(to)
	}
}

func (e *Exchange) sendAdvert(to sender) {
	if advert := e.advert.Load(); advert != nil {
		e.send(e.currentSecret(), kindAdvert, recipient{sender: to}, encodeBigEndian(newAdvertBody(advert)))
	}
}

// resendMissed repeats what a transport missed before it was ready.
func (e *Exchange) resendMissed() {
	if e.lastSeek.isRecent() {
		e.send(e.currentSecret(), kindSeek, recipient{}, nil)
	}
	e.sendAdvert(broadcast)
	e.options.Handlers.ResendSignals()
}

// maxSenders bounds the replay guard. Only correctly sealed and signed messages enter it.
const maxSenders = 1024

type freshness uint8

const (
	msgDuplicate freshness = iota // a copy, a replay, or overtaken by a later message of its kind
	msgUnproven                   // not seen before, but it could be a replay from before this instance started
	msgFresh
)

// replayGuard tells fresh messages from duplicates and replays, without a clock. Each message supersedes earlier ones of its
// kind, so only the newest counts. A sender is proven live once it echoes our nonce, which a replay can't do. From then on, its
// messages with higher serials are known to be fresh too.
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
	lastWrite    uint64 // when it was last updated, for choosing which sender to evict
}

func newReplayGuard(self instanceNonce) *replayGuard {
	return &replayGuard{ownNonce: self, senders: map[sender]senderState{}}
}

// alreadySeen is a cheap test that saves checking the signature of a duplicate.
func (g *replayGuard) alreadySeen(h header) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return h.Serial <= g.senders[h.sender()].newestSerial[h.Kind]
}

// recordMessage takes a message whose signature has been verified.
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
		byLastWrite := func(a, b sender) int { return cmp.Compare(g.senders[a].lastWrite, g.senders[b].lastWrite) }
		delete(g.senders, slices.MinFunc(slices.Collect(maps.Keys(g.senders)), byLastWrite))
	}
	if h.EchoedNonce == g.ownNonce || r.provenAt != 0 && h.Serial > r.provenAt {
		return msgFresh
	}
	return msgUnproven
}
