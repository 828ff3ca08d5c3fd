package session

import (
	"math/rand/v2"
	"slices"
	"time"
)

const (
	toldTooSlow  occasion = "a machine that left as too slow"
	toldSlowHost occasion = "a warning of a slow host"
	toldSlowLink occasion = "a warning of a slow link"
)

// strains makes machines slow and links thin. It has its own dice, so that a seed's other faults stay as they are.
type strains struct {
	*evening
	rng *rand.Rand // nil on an evening without any
}

func (e *evening) newStrains(seed uint64) strains {
	if seed%5 >= 2 || slices.Contains(onceFailed, seed) {
		return strains{evening: e}
	}
	return strains{e, rand.New(rand.NewPCG(seed, 5))}
}

// add sometimes strains a machine, and may leave it so for longer than it may stay silent.
func (s strains) add() {
	if s.rng == nil || s.rng.IntN(3) > 0 {
		return
	}
	switch m := s.machines[s.rng.IntN(len(s.machines))]; s.rng.IntN(5) {
	case 0, 1:
		m.stepCost, m.wasSlow = [...]time.Duration{3, 10, 25, 80}[s.rng.IntN(4)]*time.Millisecond, true
		s.note("%s takes %v for a tick", m.name, m.stepCost)
	case 2, 3:
		rates := [...]int{0, 128, 48, 16, 8}
		down, up := rates[s.rng.IntN(len(rates))], rates[s.rng.IntN(len(rates))]
		s.note("%s has %d kbit/s down and %d up", m.name, down, up)
		m.node.Limit(down, up)
	default:
		s.lift()
		return
	}
	if s.rng.IntN(2) == 0 {
		s.Run(saysWhyWithin + 2*time.Second)
	}
}

func (s strains) lift() {
	for _, m := range s.machines {
		m.stepCost = 0
		m.node.Limit(0, 0)
	}
}

// leftUnderStrain reports whether a machine has ended because it or its link was too slow.
func (e *evening) leftUnderStrain(m *machine) bool {
	why := m.Status().Ending
	if why == TooSlow {
		e.met[toldTooSlow]++
	}
	return why == TooSlow && m.wasSlow || why == LinkTooSlow && m.isNewcomer()
}
