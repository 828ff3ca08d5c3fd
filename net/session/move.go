package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// moveWithin is how long a machine waits for a word from the host that it is moving to. A
	// newcomer, who has nothing else to do, also waits out a dial while its search lasts.
	moveWithin = 3 * time.Second
	// loadWithin ends a load that a host keeps alive and never finishes.
	loadWithin = 30 * time.Second
	// A rival that could not be joined is left alone for a time between these.
	firstShun, longestShun = 2 * time.Second, 5 * time.Minute
)

// moveTo makes this machine the guest of a host whose world it must first fetch. It keeps its own
// until that has come. Worlds are never merged.
func (p *Peer) moveTo(host link.Key) {
	g := p.follow(host)
	g.loading, g.loadBy = true, p.now+loadWithin
	g.awaitWorld()
}

func (g *guest) awaitWorld() {
	n := g.mesh.of(g.host)
	g.want(g.host)
	switch lost := g.now-g.heard > moveWithin || n.gone || g.now > g.loadBy; {
	case lost && !g.isNewcomer():
		g.giveUpMoving()
	case lost && (n.linked || n.gone || g.now > g.search.deadline):
		g.searchAgain()
	case n.linked:
		hello := &wire.Hello{Protocol: link.Protocol, Rules: g.rules.id(), Players: g.players(), Returning: !g.isNewcomer()}
		g.addRulings(hello)
		g.ask(hello)
	}
}

// giveUpMoving goes back to this machine's own world, as one whose host is missing.
func (g *guest) giveUpMoving() {
	g.mesh.of(g.host).moves.fail(g.now, firstShun, longestShun)
	back := g.follow(g.term.Host)
	back.seated, back.heard = g.findSeats(), g.now-hostMissing
}

func (g *guest) notice(event *link.Event) {
	switch {
	case event.Peer != g.host || event.Kind == link.Found:
		return
	case event.Kind == link.Denied:
		if g.loading { // otherwise it only failed to replace a link, and an election will settle that
			g.turnedAway(endings[event.Refusal])
		}
		return
	}
	g.parcel, g.asks = nil, metronome{} // what was on its way is lost with the link
	switch {
	case event.Kind == link.Up && g.loading:
		g.heard = g.now
		g.awaitWorld()
	case event.Kind == link.Down && g.isNewcomer():
		g.searchAgain()
	}
}

var endings = [link.Refusals]Ending{
	link.Unfit: Refused, link.Full: Full, link.Locked: Locked, link.Kicked: Kicked, link.Banned: Banned,
	link.Duplicate: Duplicate, link.NeedsCode: NeedsCode, link.Declined: Declined, link.Unanswered: Unanswered,
}

func (g *guest) refused(m *wire.Refusal) {
	if m.Protocol != link.Protocol {
		g.status.Foreign = m.Protocol
		g.turnedAway(OtherVersion)
	} else {
		g.turnedAway(endings[m.Reason])
	}
}

// turnedAway ends the session, unless it is only a rival that has no place for this machine.
// Nothing ends a server.
func (g *guest) turnedAway(why Ending) {
	if g.server == nil && (g.isNewcomer() || g.host == g.term.Host || why == Kicked || why == Banned || why == Duplicate) {
		g.end(why)
	} else {
		g.giveUpMoving()
	}
}
