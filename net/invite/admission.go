package invite

import "altair/net/link"

// handleAdvert reports a host that is known. To one that is not, this machine introduces itself only
// if it wants to join, or would admit that host as a guest anyway: anyone with the code can advertise.
func (e *Exchange) handleAdvert(m *message) {
	if m.Protocol != link.Protocol {
		e.options.Handlers.OnEvent(link.Event{Kind: link.HostFound, Peer: link.Key(m.From), Advert: link.Advert{Protocol: m.Protocol}})
		return
	}
	body, ok := decodeAdvertBody(m.body)
	gate, host := e.gate.Load(), e.contacts.machineOf(m.sender())
	switch {
	case !ok:
	case host != link.Key{}:
		e.options.Handlers.OnEvent(link.Event{Kind: link.HostFound, Peer: host, Advert: body.toAdvert(host)})
	case (e.lastSeek.isRecent() && !gate.Returning || gate.AdmitsStrangers()) && e.replyLimiter.Allow():
		var name []byte
		if !gate.Hosting {
			name = []byte(e.options.Name.String())
		}
		e.sendPrivate(e.currentSecret(), kindIntroduce, recipient{sender: m.sender()}, e.newPrivateBody(e.identity, name))
	}
}

// handleIntroOrSignal takes an introduction or a signal, which count only from a machine that the gate admits.
func (e *Exchange) handleIntroOrSignal(m *message, p *privateBody, age freshness) {
	gate, machine := e.gate.Load(), p.Sender.Machine
	why, refused := gate.Refuses(machine, p.Returning)
	switch {
	case machine == link.Key{}:
		return
	case machine == e.identity.Machine:
		why, refused = link.Duplicate, true
	case !refused && age == msgFresh:
		outcome := e.registerContact(machine, m.sender())
		if outcome == claimUndecided {
			return
		}
		why, refused = link.Duplicate, outcome == claimDuplicate
	}
	switch {
	case refused:
		e.sendRefusal(e.currentSecret(), m, machine, why)
	case m.Kind == kindSignal && age == msgFresh:
		e.options.Handlers.OnSignal(machine, p.payload)
	case e.replyLimiter.Allow():
		// To what could be a recording, this is also the request to say it again.
		var turnServers []byte
		if gate.SharesTURN() {
			turnServers = e.options.Handlers.SharedTURN()
		}
		e.sendPrivate(e.currentSecret(), kindWelcome, recipient{m.sender(), machine}, e.newPrivateBody(e.identity, turnServers))
	}
}

// registerContact notes whose a launch is. Only a host tells a copy from a restart, and its guests rely on it.
func (e *Exchange) registerContact(machine link.Key, instance sender) claimResult {
	gate := e.gate.Load()
	defer e.contacts.evictIfFull(gate)
	if gate.Hosting {
		return e.contacts.add(machine, instance, e.options.Handlers.LastPacket(machine))
	}
	e.contacts.replace(machine, instance)
	return claimAccepted
}

// sendRefusal names this machine only to a caller that addressed it by name. A guest says nothing at all.
func (e *Exchange) sendRefusal(keys *secret, m *message, machine link.Key, why link.Refusal) {
	if !e.gate.Load().Hosting || !e.replyLimiter.Allow() {
		return
	}
	var sender identity
	if m.To == broadcast.key {
		sender = e.identity
	}
	refusal := e.newPrivateBody(sender, nil)
	refusal.Refusal = why
	e.sendPrivate(keys, kindRefusal, recipient{m.sender(), machine}, refusal)
}

func (e *Exchange) handleWelcome(m *message, p *privateBody) {
	machine := p.Sender.Machine
	if machine == (link.Key{}) || machine == e.identity.Machine || e.gate.Load().Admission.IsBanned(machine) || e.registerContact(machine, m.sender()) != claimAccepted {
		return
	}
	if p.Hosting {
		e.options.Handlers.OnSharedTURN(machine, p.payload)
		e.options.Handlers.OnEvent(link.Event{Kind: link.HostFound, Peer: machine, Advert: p.Advert.toAdvert(machine)})
	}
	if e.replyLimiter.Allow() {
		e.options.Handlers.ResendSignals()
	}
}

func (e *Exchange) handleRefusal(m *message, p *privateBody) {
	host := p.Sender.Machine
	if host == (link.Key{}) {
		host = e.contacts.machineOf(m.sender())
	}
	e.options.Handlers.OnEvent(link.Event{Kind: link.Denied, Peer: host, Refusal: p.Refusal, Advert: p.Advert.toAdvert(host)})
}
