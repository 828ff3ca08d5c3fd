package session

import (
	"time"

	"altair/data/fixed"
)

// Problem is why a machine isn't keeping up with the run.
type Problem uint8

const (
	NoProblem    Problem = iota
	NoPrediction         // this machine keeps up only with prediction off
	SlowMachine          // it cannot run the ticks in time; if it hosts, the game slows down
	SlowHost             // its host cannot run the ticks in time
	SlowLink             // the link to the host is too slow for the stream
	OutOfSync            // desyncs keep recurring
)

const (
	// A symptom is reported once it has lasted this long, and until it has been gone for as long.
	symptomDuration = 2 * time.Second
	// One resync takes less than this, and isn't worth reporting.
	maxResyncTime = 4 * time.Second
	// The game is unplayable at a longer round trip.
	maxPlayableRTT = 800 * time.Millisecond
	// seatTimeout is how long a guest that has the world waits for its seat.
	seatTimeout = 8 * time.Second
)

// symptom records when a recurring symptom was first and last seen.
type symptom struct{ first, last time.Duration }

func (s *symptom) record(now time.Duration) {
	if !s.isRecent(now) {
		s.first = now
	}
	s.last = now
}

func (s *symptom) isRecent(now time.Duration) bool { return s.last > 0 && now-s.last < symptomDuration }

func (s *symptom) hasLasted(now, duration time.Duration) bool {
	return s.isRecent(now) && s.last-s.first >= duration
}

func (s *symptom) isPersistent(now time.Duration) bool { return s.hasLasted(now, symptomDuration) }

// symptoms are kept across roles, because a machine that is slow or has a bad link changes role often.
type symptoms struct {
	slowClock  symptom // while hosting
	slowHost   symptom
	slowLink   symptom
	lateInputs symptom
	desyncs    symptom
}

// currentProblem returns the likeliest root cause, since one problem often brings the symptoms of others.
func (p *Peer) currentProblem() Problem {
	g, isGuest := p.role.(*guest)
	predictionOff := isGuest && p.overload.predictionOff
	switch s, now := &p.symptoms, p.now; {
	case p.Ended():
	case isGuest && g.lag.isBehind(), s.slowClock.isPersistent(now):
		return SlowMachine
	case isGuest && s.slowHost.isRecent(now):
		return SlowHost
	case s.slowLink.isPersistent(now), s.lateInputs.isPersistent(now) && !predictionOff:
		return SlowLink
	case s.lateInputs.isPersistent(now):
		return SlowMachine
	case s.desyncs.hasLasted(now, maxResyncTime):
		return OutOfSync
	case predictionOff:
		return NoPrediction
	}
	return NoProblem
}

// streamMonitor is a guest's state for detectStreamProblems.
type streamMonitor struct {
	checkTimer   intervalTimer
	inputs, late int         // the totals at the last check
	hostTick     fixed.Ticks // the host's tick at the last check
	unseatedFor  time.Duration
}

// detectStreamProblems records symptoms while the host can be heard. When it can't, Status.State reports that.
func (g *guest) detectStreamProblems(elapsed time.Duration) {
	if !g.isHostResponsive() {
		return
	}
	starved := g.hostTick-g.lastReceivedTick() > fixed.Second
	if m := &g.monitor; m.checkTimer.fireIfDue(g.now, time.Second/2) {
		if starved || g.congestion.rtt > maxPlayableRTT {
			g.symptoms.slowLink.record(g.now)
		}
		if inputs, late := g.status.Inputs-m.inputs, g.status.LateInputs-m.late; m.hostTick > 0 && 2*late > inputs {
			g.symptoms.lateInputs.record(g.now)
		}
		if g.hostTick > 0 && g.hostTick == m.hostTick {
			g.symptoms.slowHost.record(g.now)
		}
		m.inputs, m.late, m.hostTick = g.status.Inputs, g.status.LateInputs, g.hostTick
	}
	if g.seated || g.lag.isBehind() {
		return
	}
	switch g.monitor.unseatedFor += elapsed; {
	case g.monitor.unseatedFor < seatTimeout:
	case !g.isNewcomer():
		g.switchToHost(g.host)
	case starved || g.symptoms.slowLink.isRecent(g.now):
		g.endSession(LinkTooSlow)
	default:
		g.endSession(Refused)
	}
}
