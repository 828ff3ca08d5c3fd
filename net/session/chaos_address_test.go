package session

import (
	"math/rand/v2"
	"slices"
	"time"
)

const changedAddress coverageCase = "a change of address"

// changeAddress sometimes moves a machine to another network, possibly after a time offline. It has its own RNG and
// skips the regression seeds, so that those replay unchanged.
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
