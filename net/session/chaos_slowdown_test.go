package session

import (
	"math/rand/v2"
	"slices"
	"time"
)

const (
	leftTooSlow    coverageCase = "a machine that left as too slow"
	warnedSlowHost coverageCase = "a warning of a slow host"
	warnedSlowLink coverageCase = "a warning of a slow link"
)

// slowdowns slows down machines and links. It has its own RNG, so that a seed's other faults don't change.
type slowdowns struct {
	*chaosScenario
	rng *rand.Rand // nil in a scenario without slowdowns
}

func (sc *chaosScenario) newSlowdowns(seed uint64) slowdowns {
	if seed%5 >= 2 || slices.Contains(regressionSeeds, seed) {
		return slowdowns{chaosScenario: sc}
	}
	return slowdowns{sc, rand.New(rand.NewPCG(seed, 5))}
}

// maybeAdd sometimes slows a machine or its link, possibly for longer than warningDeadline.
func (s slowdowns) maybeAdd() {
	if s.rng == nil || s.rng.IntN(3) > 0 {
		return
	}
	switch m := s.machines[s.rng.IntN(len(s.machines))]; s.rng.IntN(5) {
	case 0, 1:
		m.stepCost, m.wasSlow = [...]time.Duration{3, 10, 25, 80}[s.rng.IntN(4)]*time.Millisecond, true
		s.logf("%s takes %v for a tick", m.name, m.stepCost)
	case 2, 3:
		rates := [...]int{0, 128, 48, 16, 8}
		down, up := rates[s.rng.IntN(len(rates))], rates[s.rng.IntN(len(rates))]
		s.logf("%s has %d kbit/s down and %d up", m.name, down, up)
		m.node.LimitBandwidth(down, up)
	default:
		s.removeAll()
		return
	}
	if s.rng.IntN(2) == 0 {
		s.RunFor(warningDeadline + 2*time.Second)
	}
}

func (s slowdowns) removeAll() {
	for _, m := range s.machines {
		m.stepCost = 0
		m.node.LimitBandwidth(0, 0)
	}
}

// leftBecauseSlow reports whether a machine has ended because it or its link was too slow.
func (sc *chaosScenario) leftBecauseSlow(m *machine) bool {
	reason := m.Status().EndReason
	if reason == TooSlow {
		sc.coverage[leftTooSlow]++
	}
	return reason == TooSlow && m.wasSlow || reason == LinkTooSlow && m.isNewcomer()
}
