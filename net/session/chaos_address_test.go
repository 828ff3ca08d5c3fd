package session

import (
	"math/rand/v2"
	"slices"
	"time"
)

const changedAddress coverageCase = "a change of address"

// changeAddress now and then moves a machine to another network, at times after a gap with none. It
// has its own random numbers and leaves out the seeds that once failed, so that those replay unchanged.
func (sc *chaosScenario) changeAddress(seed uint64) {
	rng := rand.New(rand.NewPCG(seed, uint64(sc.Now())))
	if rng.IntN(8) > 0 || slices.Contains(regressionSeeds, seed) {
		return
	}
	m, gap := sc.machines[rng.IntN(len(sc.machines))], time.Duration(rng.IntN(2)*rng.IntN(8000))*time.Millisecond
	sc.logf("%s has a new address after %v", m.name, gap)
	sc.coverage[changedAddress]++
	m.node.ChangeAddress(gap)
}
