package session

import (
	"errors"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	askAgain = 2 * time.Second
	// moveWithin is how long a machine waits for a word from the host that it is moving to. A
	// newcomer, who has nothing else to do, also waits out a dial while its search lasts.
	moveWithin = 3 * time.Second
	// loadWithin ends a load that a host keeps alive and never finishes.
	loadWithin = 30 * time.Second
	// A rival that could not be joined is left alone for a time between these.
	firstShun, longestShun = 2 * time.Second, 5 * time.Minute
)

var (
	errEndOfTime = errors.New("the world's tick is about to overflow")
	errNotOurs   = errors.New("the lobby is not this server's")
)

// loader is the part of a guest that fetches the host's world: to join, or to mend its own.
type loader struct {
	loading bool // this machine's world, if it has one, is not the host's
	loadBy  time.Duration
	asks    metronome
	asked   bool // a parcel is costly to open, so each needs a request
	parcel  []byte
	total   int
	suspect *world.World // the world as it was when a checksum differed
}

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

// ask requests a parcel, unless one is on its way.
func (g *guest) ask(request wire.Message) {
	if len(g.parcel) == 0 && g.asks.due(g.now, askAgain) {
		g.asked = true
		g.send(g.host, link.Sure, request)
	}
}

// giveUpMoving goes back to this machine's own world, as one whose host is missing.
func (g *guest) giveUpMoving() {
	g.mesh.of(g.host).moves.fail(g.now, firstShun, longestShun)
	back := g.follow(g.term.Host)
	back.seated, back.heard = g.findSeats(), g.now-hostMissing
}

func (g *guest) notice(event *link.Event) {
	if event.Peer != g.host || event.Kind == link.Found {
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

var endings = [...]Ending{wire.Unfit: Refused, wire.Full: Full, wire.Locked: Locked, wire.Kicked: Kicked, wire.Banned: Banned}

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
	if g.server == nil && (g.isNewcomer() || g.host == g.term.Host || why == Kicked || why == Banned) {
		g.end(why)
	} else {
		g.giveUpMoving()
	}
}

func (g *guest) collect(piece *wire.Piece) {
	if !g.asked {
		return
	}
	if piece.Offset == 0 {
		g.parcel, g.total = nil, piece.Total
	}
	if piece.Offset != len(g.parcel) || piece.Total != g.total {
		return
	}
	if g.loading {
		g.heard = g.now
	}
	if g.parcel = append(g.parcel, piece.Bytes...); len(g.parcel) < g.total {
		return
	}
	whole := g.parcel
	g.parcel, g.asked = nil, false
	if err := g.open(whole); err != nil {
		g.turnedAway(Refused)
	}
}

func (g *guest) share() fixed.Num {
	if !g.loading {
		return fixed.One
	}
	return fixed.One.Ratio(int32(len(g.parcel)), int32(g.total))
}

func (g *guest) open(whole []byte) error {
	parcel, err := wire.OpenParcel(whole)
	if err != nil {
		return err
	}
	rules := g.rules.Rules
	if len(parcel.Rules) > 0 && g.loading {
		if rules, err = wire.UnpackRules(parcel.Rules); err != nil {
			return err
		}
	}
	w, err := world.Restore(rules, parcel.Snapshot)
	switch {
	case err != nil:
		return err
	case w.Tick > wire.MaxTick:
		return errEndOfTime
	case g.server != nil && w.Server != g.self:
		return errNotOurs
	case g.isNewcomer() && g.config.Accept != nil && !g.config.Accept(w):
		g.end(Left)
	case g.loading:
		g.mesh.of(g.host).moves = backoff{}
		g.notePicks()
		g.session, g.term, g.loading, g.asks = parcel.Session, parcel.Term, false, metronome{}
		g.begin(w)
		g.sendInputs()
	case g.suspect != nil && parcel.Term == g.term:
		g.mend(w)
	}
	return nil
}

// desynced keeps the first world that differed, for the report, and asks for the host's. Play goes
// on meanwhile.
func (g *guest) desynced() {
	if g.suspect == nil {
		g.suspect = g.record.world.Clone()
	}
	g.ask(&wire.Resync{})
}

func (g *guest) mend(sound *world.World) {
	g.record.replay(g.suspect, sound.Tick)
	if g.config.OnDesync != nil {
		g.config.OnDesync(sound.Tick, g.suspect.Diff(&sound.State))
	}
	g.record.mend(sound)
	g.suspect, g.forecast.wrong = nil, true
	g.status.Resyncs++
}
