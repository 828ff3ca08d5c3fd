package session

import (
	"slices"
	"time"

	"altair/data/fixed"
)

const (
	warningDeadline = 10 * time.Second
	// maxUnexplainedWait limits how long a machine may search, load or reconnect without reporting a Problem.
	maxUnexplainedWait = 45 * time.Second
)

// progress is what the test has observed of one machine.
type progress struct {
	tick                   fixed.Ticks
	late                   int
	silent, waiting        time.Duration
	warnedHost, warnedLink bool
}

// watchForHangs checks every second that each machine is keeping up or reports why not. It goes by the machines' ticks,
// not by their own status.
func (sc *chaosScenario) watchForHangs() {
	seen := map[*machine]*progress{}
	var check func()
	check = func() {
		for _, m := range sc.machines {
			if seen[m] == nil || m.frozen || m.Ended() {
				seen[m] = &progress{}
			} else {
				sc.checkProgress(m, seen[m])
			}
		}
		sc.After(time.Second, check)
	}
	check()
}

func (sc *chaosScenario) checkProgress(m *machine, p *progress) {
	status := m.Status()
	told, playing := status.Problem > NoPrediction, status.State == Playing || status.State == CutOff
	p.silent, p.waiting = p.silent+time.Second, p.waiting+time.Second
	if told || !playing || sc.isKeepingUp(m, p) {
		p.silent = 0
	}
	if told || playing {
		p.waiting = 0
	}
	if p.silent >= warningDeadline || p.waiting >= maxUnexplainedWait {
		sc.t.Fatalf("%s hangs at %v, with %+v\n%s", m.name, sc.Now(), *p, sc.party)
	}
	if p.late = status.LateInputs; m.ConfirmedWorld() != nil {
		p.tick = m.ConfirmedWorld().Tick
	}
	if status.Problem == SlowHost && !p.warnedHost {
		sc.coverage[warnedSlowHost]++
		p.warnedHost = true
	}
	if status.Problem == SlowLink && !p.warnedLink {
		sc.coverage[warnedSlowLink]++
		p.warnedLink = true
	}
}

// isKeepingUp reports whether a machine played normally for the last second: at nearly full speed, close behind its
// host, and with some of its inputs in time.
func (sc *chaosScenario) isKeepingUp(m *machine, p *progress) bool {
	tick := m.ConfirmedWorld().Tick
	if h, hosting := m.role.(*host); hosting {
		return h.isEmptyServer() || tick-p.tick > fixed.Second*3/4
	}
	return tick-p.tick > fixed.Second*3/4 && m.status.LateInputs-p.late < int(fixed.Second*3/4) &&
		slices.ContainsFunc(sc.hosts(), func(h *machine) bool {
			return h.term == m.term && h.ConfirmedWorld().Tick-tick < 2*fixed.Second
		})
}

// checkNoWarnings checks that no Problem remains after the network has healed.
func (sc *chaosScenario) checkNoWarnings() {
	for _, m := range sc.machines {
		if problem := m.Status().Problem; problem > NoPrediction {
			sc.t.Errorf("%s still reports problem %d\n%s", m.name, problem, sc.party)
		}
	}
}
