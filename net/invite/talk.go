package invite

import "altair/net/link"

var everyone sender

// send seals a message and hands it to every way. What is sealed with the request code answers a
// caller at the signalling port, and goes nowhere else.
func (e *Exchange) send(in *secret, k kind, to recipient, body []byte) {
	sealed := in.seal(e.launch.signing, header{
		Protocol: link.Protocol, Kind: k,
		From: e.key, Life: e.ledger.self, Serial: e.serial.Add(1),
		To: to.key, Echo: to.life,
	}, body)
	e.lines.Send(sealed)
	v := e.venue.Load()
	if in != v.secret {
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
	v := e.venue.Load()
	m, ok := v.open(sealed)
	if ok {
		p, freshness := e.check(v.secret, &m)
		e.act(&m, &p, freshness)
	}
	return ok
}

// receiveFromLine also takes requests to join. It reports false to have a caller hung up on. A host
// answers all of its callers on every line, so one who is not hosting expects much that it cannot open.
func (e *Exchange) receiveFromLine(sealed []byte) bool {
	if e.Receive(sealed) || !e.Hosting() {
		return true
	}
	v := e.venue.Load()
	m, ok := v.requestSecret().open(sealed)
	if ok {
		p, freshness := e.check(v.requestSecret(), &m)
		e.hearStranger(v, &m, &p, freshness)
	}
	return ok
}

// check opens the private part of a message, if it has one. Whatever is forged, or is for another
// machine, counts as repeated.
func (e *Exchange) check(in *secret, m *message) (p private, v verdict) {
	if m.From == e.key || m.To != e.key && m.To != everyone.key || e.ledger.seen(m.header) {
		return p, repeated
	}
	if m.Kind.isPrivate() {
		var ok bool
		if p, ok = e.openPrivate(m); !ok || m.Protocol != link.Protocol {
			return p, repeated
		}
	}
	if !in.genuine(*m) {
		return p, repeated
	}
	return p, e.ledger.enter(m.header)
}

func (e *Exchange) act(m *message, p *private, v verdict) {
	switch {
	case v == repeated:
	case m.Kind == kindSeek: // needs no proof: the advert is of use only to a live seeker
		e.replyWithAdvert(m.sender())
	case m.Kind == kindSignal || m.Kind == kindIntroduce:
		e.hearCaller(m, p, v)
	case v == unproven:
		if m.Kind == kindAdvert && e.replies.Allow() {
			e.send(e.secret(), kindAgain, recipient{sender: m.sender()}, nil)
		}
	case m.Kind == kindAgain:
		e.replyWithAdvert(m.sender())
	case m.Kind == kindAdvert:
		e.hearAdvert(m)
	case m.Kind == kindWelcome:
		e.hearWelcome(m, p)
	case m.Kind == kindRefusal:
		e.hearRefusal(m, p)
	case m.Kind == kindWait:
		e.options.Handlers.Event(link.Event{Kind: link.Waiting})
	case m.Kind == kindGrant:
		e.hearGrant(p)
	}
}

func (e *Exchange) replyWithAdvert(to sender) {
	if e.Hosting() && e.replies.Allow() {
		e.advertise(to)
	}
}

func (e *Exchange) advertise(to sender) {
	if advert := e.advert.Load(); advert != nil {
		e.send(e.secret(), kindAdvert, recipient{sender: to}, encode(bodyOf(advert)))
	}
}

// catchUp repeats what a way missed by not being ready.
func (e *Exchange) catchUp() {
	if e.sought.recent() {
		e.send(e.secret(), kindSeek, recipient{}, nil)
	}
	e.advertise(everyone)
	e.options.Handlers.Missed()
}
