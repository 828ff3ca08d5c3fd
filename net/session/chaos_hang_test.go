package session

import (
	"slices"
	"time"

	"altair/data/fixed"
)

const (
	saysWhyWithin = 10 * time.Second
	// longestWait bounds a spell of searching, loading or reconnecting that names no other cause.
	longestWait = 45 * time.Second
)

// progress is what an onlooker has seen of one machine.
type progress struct {
	tick               fixed.Ticks
	late               int
	silent, waiting    time.Duration
	toldHost, toldLink bool
}

// watchForHangs checks, every second of the evening, that each machine follows the run or says why not.
// It goes by the machines' ticks, and not by what they believe of themselves.
func (e *evening) watchForHangs() {
	seen := map[*machine]*progress{}
	var look func()
	look = func() {
		for _, m := range e.machines {
			if seen[m] == nil || m.frozen || m.Ended() {
				seen[m] = &progress{}
			} else {
				e.checkProgress(m, seen[m])
			}
		}
		e.After(time.Second, look)
	}
	look()
}

func (e *evening) checkProgress(m *machine, p *progress) {
	status := m.Status()
	told, playing := status.Trouble > NoPrediction, status.Stage == Playing || status.Stage == CutOff
	p.silent, p.waiting = p.silent+time.Second, p.waiting+time.Second
	if told || !playing || e.follows(m, p) {
		p.silent = 0
	}
	if told || playing {
		p.waiting = 0
	}
	if p.silent >= saysWhyWithin || p.waiting >= longestWait {
		e.t.Fatalf("%s hangs at %v, with %+v\n%s", m.name, e.Now(), *p, e.party)
	}
	if p.late = status.LateInputs; m.Confirmed() != nil {
		p.tick = m.Confirmed().Tick
	}
	if status.Trouble == SlowHost && !p.toldHost {
		e.met[toldSlowHost]++
		p.toldHost = true
	}
	if status.Trouble == SlowLink && !p.toldLink {
		e.met[toldSlowLink]++
		p.toldLink = true
	}
}

// follows reports whether a machine's last second was one of play: at nearly full speed, close behind
// its host, and with some of its inputs in time.
func (e *evening) follows(m *machine, p *progress) bool {
	tick := m.Confirmed().Tick
	if h, hosting := m.role.(*host); hosting {
		return h.deserted() || tick-p.tick > fixed.Second*3/4
	}
	return tick-p.tick > fixed.Second*3/4 && m.status.LateInputs-p.late < int(fixed.Second*3/4) &&
		slices.ContainsFunc(e.hosts(), func(h *machine) bool {
			return h.term == m.term && h.Confirmed().Tick-tick < 2*fixed.Second
		})
}

// checkNoWarnings is for a network that has healed.
func (e *evening) checkNoWarnings() {
	for _, m := range e.machines {
		if trouble := m.Status().Trouble; trouble > NoPrediction {
			e.t.Errorf("%s still warns of trouble %d\n%s", m.name, trouble, e.party)
		}
	}
}
