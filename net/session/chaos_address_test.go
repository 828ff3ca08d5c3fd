package session

import (
	"math/rand/v2"
	"slices"
	"time"
)

const changedAddress occasion = "a change of address"

// changeAddress now and then moves a machine to another network, at times after a gap with none. It
// has its own random numbers and leaves out the seeds that once failed, so that those replay unchanged.
func (e *evening) changeAddress(seed uint64) {
	rng := rand.New(rand.NewPCG(seed, uint64(e.Now())))
	if rng.IntN(8) > 0 || slices.Contains(onceFailed, seed) {
		return
	}
	m, gap := e.machines[rng.IntN(len(e.machines))], time.Duration(rng.IntN(2)*rng.IntN(8000))*time.Millisecond
	e.note("%s has a new address after %v", m.name, gap)
	e.met[changedAddress]++
	m.node.ChangeAddress(gap)
}
