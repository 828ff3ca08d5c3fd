package invite

import "altair/net/link"

var broadcast sender

// send seals a message and hands it to every way. What is sealed with the request code answers a
// caller at the signalling port, and goes nowhere else.
func (e *Exchange) send(keys *secret, k messageKind, to recipient, body []byte) {
	sealed := keys.seal(e.instanceKeys.signing, header{
		Protocol: link.Protocol, Kind: k,
		From: e.key, Nonce: e.replayGuard.ownNonce, Serial: e.serial.Add(1),
		To: to.key, EchoedNonce: to.nonce,
	}, body)
	e.tcpConns.Broadcast(sealed)
	v := e.room.Load()
	if keys != v.secret {
		return
	}
	for _, b := range v.brokers {
		b.Publish(v.topic, sealed)
	}
	if to.machine != (link.Key{}) {
		e.options.Handlers.Relay(to.machine, sealed)
	}
}

// Receive takes bytes from any way, and reports whether they were sealed with the code.
func (e *Exchange) Receive(sealed []byte) bool {
	v := e.room.Load()
	m, ok := v.open(sealed)
	if ok {
		p, age := e.verifyMessage(v.secret, &m)
		e.dispatchMessage(&m, &p, age)
	}
	return ok
}

// receiveFromTCP also takes requests to join. It reports false to have a caller hung up on. A host
// answers all of its callers on every line, so one who is not hosting expects much that it cannot open.
func (e *Exchange) receiveFromTCP(sealed []byte) bool {
	if e.Receive(sealed) || !e.IsHosting() {
		return true
	}
	v := e.room.Load()
	m, ok := v.requestSecret().open(sealed)
	if ok {
		p, age := e.verifyMessage(v.requestSecret(), &m)
		e.handleRequestCodeMessage(v, &m, &p, age)
	}
	return ok
}

// verifyMessage opens the private part of a message, if it has one. Whatever is forged, or is for another
// machine, counts as repeated.
func (e *Exchange) verifyMessage(keys *secret, m *message) (p privateBody, v freshness) {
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

func (e *Exchange) dispatchMessage(m *message, p *privateBody, v freshness) {
	switch {
	case v == msgDuplicate:
	case m.Kind == kindSeek: // needs no proof: the advert is of use only to a live seeker
		e.replyWithAdvert(m.sender())
	case m.Kind == kindSignal || m.Kind == kindIntroduce:
		e.handleIntroOrSignal(m, p, v)
	case v == msgUnproven:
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

// resendMissed repeats what a way missed by not being ready.
func (e *Exchange) resendMissed() {
	if e.lastSeek.isRecent() {
		e.send(e.currentSecret(), kindSeek, recipient{}, nil)
	}
	e.sendAdvert(broadcast)
	e.options.Handlers.ResendSignals()
}
