package session

import (
	"time"

	"altair/data/fixed"
)

// Trouble is why a machine is not following the run as it should.
type Trouble uint8

const (
	NoTrouble    Trouble = iota
	NoPrediction         // this machine keeps up only by not predicting
	SlowMachine          // it cannot run the ticks in time; if it hosts, the game slows down
	SlowHost             // its host cannot
	SlowLink             // the link to the host does not carry the stream in time
	OutOfSync            // checksums go on differing
)

const (
	// A symptom is reported once it has lasted this long, and until it has been gone for as long.
	troubleAfter = 2 * time.Second
	// One resync takes less than this, and is not worth telling.
	resyncTakes = 4 * time.Second
	// A round trip that is longer than this cannot be played over.
	unplayableTrip = 800 * time.Millisecond
	// seatWithin is how long a guest that has the world waits for its seat.
	seatWithin = 8 * time.Second
)

// episode is a spell in which a symptom keeps recurring.
type episode struct{ first, last time.Duration }

func (e *episode) note(now time.Duration) {
	if !e.recent(now) {
		e.first = now
	}
	e.last = now
}

func (e *episode) recent(now time.Duration) bool { return e.last > 0 && now-e.last < troubleAfter }

func (e *episode) lasted(now, span time.Duration) bool {
	return e.recent(now) && e.last-e.first >= span
}

func (e *episode) holds(now time.Duration) bool { return e.lasted(now, troubleAfter) }

// troubles outlast a role, since a bad link or a slow machine changes roles often.
type troubles struct {
	slowClock  episode // as the host
	slowHost   episode
	slowLink   episode
	lateInputs episode
	mismatches episode
}

// trouble names the cause, where one brings other symptoms with it.
func (p *Peer) trouble() Trouble {
	g, isGuest := p.role.(*guest)
	shedding := isGuest && p.overload.shedding
	switch t, now := &p.troubles, p.now; {
	case p.Ended():
	case isGuest && g.lag.behind(), t.slowClock.holds(now):
		return SlowMachine
	case isGuest && t.slowHost.recent(now):
		return SlowHost
	case t.slowLink.holds(now), t.lateInputs.holds(now) && !shedding:
		return SlowLink
	case t.lateInputs.holds(now):
		return SlowMachine
	case t.mismatches.lasted(now, resyncTakes):
		return OutOfSync
	case shedding:
		return NoPrediction
	}
	return NoTrouble
}

// watch is what a guest keeps to notice that it is getting nowhere.
type watch struct {
	checks       metronome
	inputs, late int         // the totals at the last check
	latest       fixed.Ticks // the host's tick then
	unseatedFor  time.Duration
}

// watchStream looks for symptoms while the host is heard. When it is not, the stage says so.
func (g *guest) watchStream(awake time.Duration) {
	if !g.hearing() {
		return
	}
	starved := g.latest-g.received() > fixed.Second
	if w := &g.watch; w.checks.due(g.now, time.Second/2) {
		if starved || g.congestion.trip > unplayableTrip {
			g.troubles.slowLink.note(g.now)
		}
		if inputs, late := g.status.Inputs-w.inputs, g.status.LateInputs-w.late; w.latest > 0 && 2*late > inputs {
			g.troubles.lateInputs.note(g.now)
		}
		if g.latest > 0 && g.latest == w.latest {
			g.troubles.slowHost.note(g.now)
		}
		w.inputs, w.late, w.latest = g.status.Inputs, g.status.LateInputs, g.latest
	}
	if g.seated || g.lag.behind() {
		return
	}
	switch g.watch.unseatedFor += awake; {
	case g.watch.unseatedFor < seatWithin:
	case !g.isNewcomer():
		g.moveTo(g.host)
	case starved || g.troubles.slowLink.recent(g.now):
		g.end(LinkTooSlow)
	default:
		g.end(Refused)
	}
}
