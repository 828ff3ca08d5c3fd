package invite

import "altair/net/link"

// hearAdvert reports a host that is known. To one that is not, this machine introduces itself only
// if it wants to join, or would admit that host as a guest anyway: anyone with the code can advertise.
func (e *Exchange) hearAdvert(m *message) {
	if m.Protocol != link.Protocol {
		e.options.Handlers.Event(link.Event{Kind: link.Found, Peer: link.Key(m.From), Advert: link.Advert{Protocol: m.Protocol}})
		return
	}
	body, ok := decodeAdvert(m.body)
	gate, host := e.gate.Load(), e.contacts.machineOf(m.sender())
	switch {
	case !ok:
	case host != link.Key{}:
		e.options.Handlers.Event(link.Event{Kind: link.Found, Peer: host, Advert: body.advert(host)})
	case (e.sought.recent() && !gate.Returning || gate.AdmitsStrangers()) && e.replies.Allow():
		var name []byte
		if !gate.Hosting {
			name = []byte(e.options.Name.String())
		}
		e.sendPrivate(e.secret(), kindIntroduce, recipient{sender: m.sender()}, e.privateFrom(e.identity, name))
	}
}

// hearCaller takes an introduction or a signal, which count only from a machine that the gate admits.
func (e *Exchange) hearCaller(m *message, p *private, v verdict) {
	gate, machine := e.gate.Load(), p.Sender.Machine
	why, refused := gate.Refuses(machine, p.Returning)
	switch {
	case machine == link.Key{}:
		return
	case machine == e.identity.Machine:
		why, refused = link.Duplicate, true
	case !refused && v == fresh:
		outcome := e.remember(machine, m.sender())
		if outcome == undecided {
			return
		}
		why, refused = link.Duplicate, outcome == duplicate
	}
	switch {
	case refused:
		e.refuse(e.secret(), m, machine, why)
	case m.Kind == kindSignal && v == fresh:
		e.options.Handlers.Signalled(machine, p.payload)
	case e.replies.Allow():
		// To what could be a recording, this is also the request to say it again.
		var loan []byte
		if gate.SharesTURN() {
			loan = e.options.Handlers.Lend()
		}
		e.sendPrivate(e.secret(), kindWelcome, recipient{m.sender(), machine}, e.privateFrom(e.identity, loan))
	}
}

// remember notes whose a launch is. Only a host tells a copy from a restart, and its guests rely on it.
func (e *Exchange) remember(machine link.Key, launch sender) claim {
	gate := e.gate.Load()
	defer e.contacts.trim(gate)
	if gate.Hosting {
		return e.contacts.add(machine, launch, e.options.Handlers.LastPacket(machine))
	}
	e.contacts.replace(machine, launch)
	return accepted
}

// refuse names this machine only to a caller that addressed it by name. A guest says nothing at all.
func (e *Exchange) refuse(in *secret, m *message, machine link.Key, why link.Refusal) {
	if !e.gate.Load().Hosting || !e.replies.Allow() {
		return
	}
	var sender identity
	if m.To == everyone.key {
		sender = e.identity
	}
	refusal := e.privateFrom(sender, nil)
	refusal.Refusal = why
	e.sendPrivate(in, kindRefusal, recipient{m.sender(), machine}, refusal)
}

func (e *Exchange) hearWelcome(m *message, p *private) {
	machine := p.Sender.Machine
	if machine == (link.Key{}) || machine == e.identity.Machine || e.gate.Load().Door.HasBanned(machine) || e.remember(machine, m.sender()) != accepted {
		return
	}
	if p.Hosting {
		e.options.Handlers.Lent(machine, p.payload)
		e.options.Handlers.Event(link.Event{Kind: link.Found, Peer: machine, Advert: p.Advert.advert(machine)})
	}
	if e.replies.Allow() {
		e.options.Handlers.Missed()
	}
}

func (e *Exchange) hearRefusal(m *message, p *private) {
	host := p.Sender.Machine
	if host == (link.Key{}) {
		host = e.contacts.machineOf(m.sender())
	}
	e.options.Handlers.Event(link.Event{Kind: link.Denied, Peer: host, Refusal: p.Refusal, Advert: p.Advert.advert(host)})
}
