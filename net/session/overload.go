package session

import (
	"time"

	"altair/data/fixed"
)

const (
	// These bound the confirmed ticks of one Advance, so that a slow machine still reads its packets,
	// sends its own and draws. A guest's is the most that one packet usually brings.
	ticksPerWake, hostTicksPerWake = 8, 3

	// A guest stops predicting once it has lost overloadedAfter in gaps between wakes that are longer
	// than longWake. It starts again when they are shorter than calmWake.
	longWake, calmWake = 100 * time.Millisecond, 50 * time.Millisecond
	overloadedAfter    = 600 * time.Millisecond
	// The wait before predicting again doubles each time that it proves too much.
	firstRetry, slowestRetry = 2 * time.Second, time.Minute

	// A guest with this many ticks still to run is behind.
	behindBy = fixed.Second / 2
	// One that is furthestInput behind leaves, unless it gains behindBy in this time.
	mustGainWithin = 5 * time.Second

	// slowClockDebt is how far an overloaded host lets its ticks fall behind its clock.
	slowClockDebt = 150 * time.Millisecond
)

// overload tells from the gaps between calls of Advance whether this machine has time to predict.
// A rollback costs a dozen ticks, so prediction is most of a guest's work.
type overload struct {
	shedding bool // prediction is off
	wokeAt   time.Duration
	lost     time.Duration // in long gaps, less half the time since
	retries  backoff
}

// wake returns the time since the last wake, without any sleep.
func (o *overload) wake(now time.Duration, behind bool) (awake time.Duration) {
	awake, o.wokeAt = min(now-o.wokeAt, longestHiccup), now
	if awake > longWake || o.shedding && awake > calmWake {
		o.lost = min(o.lost+min(awake, overloadedAfter/3), 2*overloadedAfter) // one hiccup is not overload
	} else {
		o.lost = max(o.lost-awake/2, 0)
	}
	switch {
	case !o.shedding && (o.lost > overloadedAfter || behind):
		o.shedding = true
		o.retries.retry(now, firstRetry, slowestRetry)
	case o.lost == 0 && !behind && now >= o.retries.until:
		o.shedding = false
	}
	return awake
}

// lag is how long a guest has had more ticks than it can run.
type lag struct {
	behindFor time.Duration
	farFor    time.Duration // since it was last checked for gaining
	farBy     fixed.Ticks   // at that check
}

func (l *lag) behind() bool { return l.behindFor >= time.Second }

// hopeless takes the ticks still to run, and reports whether the guest will never catch up.
func (l *lag) hopeless(backlog fixed.Ticks, awake time.Duration) bool {
	switch {
	case backlog == 0:
		*l = lag{}
	case backlog > behindBy:
		l.behindFor += awake
	}
	if backlog <= furthestInput || l.farBy == 0 || backlog <= l.farBy-behindBy {
		l.farFor, l.farBy = 0, 0
		if backlog > furthestInput {
			l.farBy = backlog
		}
		return false
	}
	l.farFor += awake
	return l.farFor >= mustGainWithin
}

// keepUp runs the ticks that have come, and leaves the session if this machine cannot. A server stays,
// until its host drops it and it loads afresh.
func (g *guest) keepUp(awake time.Duration) {
	if g.confirmBacklog(); g.role == g && g.lag.hopeless(fixed.Ticks(len(g.backlog)), awake) && g.server == nil {
		g.end(TooSlow)
	}
}

// slipClock slows the game down for a host that cannot run its ticks in time.
func (h *host) slipClock() {
	allowed := longestHiccup
	if h.troubles.slowClock.recent(h.now) {
		allowed = slowClockDebt
	}
	if debt := h.now - h.origin - timeOf(h.record.world.Tick+1); debt > allowed {
		h.origin += debt - slowClockDebt
		h.troubles.slowClock.note(h.now)
	}
}
