package session

import (
	"time"

	"altair/data/fixed"
)

const (
	// These limit the confirmed ticks in one Advance, so that a slow machine still handles packets and draws. A guest's
	// limit is the most ticks that one packet usually carries.
	maxTicksPerUpdate, maxHostTicksPerUpdate = 8, 3

	// A guest stops predicting once gaps between updates longer than longUpdateGap add up to overloadThreshold. It
	// resumes when the gaps are shorter than normalUpdateGap.
	longUpdateGap, normalUpdateGap = 100 * time.Millisecond, 50 * time.Millisecond
	overloadThreshold              = 600 * time.Millisecond
	// The wait before predicting again doubles each time that it overloads the machine.
	minPredictionRetry, maxPredictionRetry = 2 * time.Second, time.Minute

	// A guest with a backlog of this many ticks is behind.
	behindThreshold = fixed.Second / 2
	// A guest that is maxInputLead behind leaves, unless it catches up by behindThreshold within this time.
	catchUpTimeout = 5 * time.Second

	// maxSlowClockLag is how far an overloaded host lets its ticks fall behind its clock.
	maxSlowClockLag = 150 * time.Millisecond
)

// overloadDetector decides from the gaps between calls to Advance whether this machine has time to predict. A rollback
// resimulates about a dozen ticks, so prediction is most of a guest's work.
type overloadDetector struct {
	predictionOff bool
	updatedAt     time.Duration
	lostTime      time.Duration // the sum of the long gaps; drains at half of real time
	retryBackoff  backoff
}

// update returns the time since the last update, capped at sleepThreshold.
func (o *overloadDetector) update(now time.Duration, behind bool) (elapsed time.Duration) {
	elapsed, o.updatedAt = min(now-o.updatedAt, sleepThreshold), now
	if elapsed > longUpdateGap || o.predictionOff && elapsed > normalUpdateGap {
		o.lostTime = min(o.lostTime+min(elapsed, overloadThreshold/3), 2*overloadThreshold) // capped, so that one hiccup doesn't count as overload
	} else {
		o.lostTime = max(o.lostTime-elapsed/2, 0)
	}
	switch {
	case !o.predictionOff && (o.lostTime > overloadThreshold || behind):
		o.predictionOff = true
		o.retryBackoff.recordFailureWithReset(now, minPredictionRetry, maxPredictionRetry)
	case o.lostTime == 0 && !behind && now >= o.retryBackoff.until:
		o.predictionOff = false
	}
	return elapsed
}

// lagTracker tracks how long a guest has been receiving more ticks than it can run.
type lagTracker struct {
	behindFor     time.Duration
	sinceProgress time.Duration // since lastBacklog was set
	lastBacklog   fixed.Ticks   // the backlog that progress is measured against
}

func (l *lagTracker) isBehind() bool { return l.behindFor >= time.Second }

// cannotCatchUp updates the tracker with the backlog's length, and reports whether the guest should give up.
func (l *lagTracker) cannotCatchUp(backlog fixed.Ticks, elapsed time.Duration) bool {
	switch {
	case backlog == 0:
		*l = lagTracker{}
	case backlog > behindThreshold:
		l.behindFor += elapsed
	}
	if backlog <= maxInputLead || l.lastBacklog == 0 || backlog <= l.lastBacklog-behindThreshold {
		l.sinceProgress, l.lastBacklog = 0, 0
		if backlog > maxInputLead {
			l.lastBacklog = backlog
		}
		return false
	}
	l.sinceProgress += elapsed
	return l.sinceProgress >= catchUpTimeout
}

// catchUpOrLeave runs the backlog, and ends the session if this machine can't keep up. A server stays until its host
// drops it, and then loads the world again.
func (g *guest) catchUpOrLeave(elapsed time.Duration) {
	g.confirmBacklog()
	if g.role == g && g.lag.cannotCatchUp(fixed.Ticks(len(g.backlog)), elapsed) && g.server == nil {
		g.endSession(TooSlow)
	}
}

// slowClockIfBehind slows the game down for a host that cannot run its ticks in time.
func (h *host) slowClockIfBehind() {
	allowed := sleepThreshold
	if h.symptoms.slowClock.isRecent(h.now) {
		allowed = maxSlowClockLag
	}
	if lag := h.now - h.clockOrigin - ticksToDuration(h.log.world.Tick+1); lag > allowed {
		h.clockOrigin += lag - maxSlowClockLag
		h.symptoms.slowClock.record(h.now)
	}
}
