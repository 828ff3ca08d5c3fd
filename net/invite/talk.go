package invite

import "altair/net/link"

var everyone sender

// send seals a message and hands it to every way.
func (e *Exchange) send(k kind, to sender, body []byte) {
	v := e.venue.Load()
	sealed := v.seal(e.options.Identity, header{
		Protocol: link.Protocol, Kind: k,
		From: e.key, Life: e.ledger.self, Serial: e.serial.Add(1),
		To: to.key, Echo: to.life,
	}, body)
	e.lines.Send(sealed)
	for _, b := range v.brokers {
		b.Publish(v.topic, sealed)
	}
	if k == kindSignal || k == kindAgain {
		e.options.Handlers.Relay(to.key, sealed)
	}
}

// Receive takes bytes from any way, and reports whether they were sealed with the code.
func (e *Exchange) Receive(sealed []byte) bool {
	v := e.venue.Load()
	m, ok := v.open(sealed)
	if !ok {
		return false
	}
	forUs := m.From != e.key && (m.To == e.key || m.To == everyone.key)
	if forUs && !e.ledger.seen(m.header) && v.genuine(m) {
		e.act(m, e.ledger.enter(m.header))
	}
	return true
}

func (e *Exchange) act(m message, v verdict) {
	from := sender{m.From, m.Life}
	switch {
	case v == repeated:
	case m.Kind == kindSeek: // needs no proof: the advert is of use only to a live seeker
		e.replyWithAdvert(from)
	case v == unproven:
		if m.Kind != kindAgain && e.replies.Allow() {
			e.send(kindAgain, from, nil)
		}
	case m.Kind == kindAgain:
		e.replyWithAdvert(from)
		if e.replies.Allow() {
			e.options.Handlers.Missed()
		}
	case m.Kind == kindAdvert:
		if advert, note, ok := decodeAdvert(m); ok {
			e.options.Handlers.Found(advert, note)
		}
	case m.Kind == kindSignal && m.Protocol == link.Protocol:
		e.options.Handlers.Signalled(m.From, m.body)
	}
}

func (e *Exchange) replyWithAdvert(to sender) {
	if e.Hosting() && e.replies.Allow() {
		e.advertise(to)
	}
}

func (e *Exchange) advertise(to sender) {
	if advert := e.advert.Load(); advert != nil {
		e.send(kindAdvert, to, encodeAdvert(*advert, e.options.Handlers.Note()))
	}
}

// catchUp repeats what a way missed by not being ready.
func (e *Exchange) catchUp() {
	if e.sought.recent() {
		e.send(kindSeek, everyone, nil)
	}
	e.advertise(everyone)
	e.options.Handlers.Missed()
}
