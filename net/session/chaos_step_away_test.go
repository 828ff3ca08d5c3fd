package session

import (
	"math/rand/v2"
	"slices"

	"altair/game/world"
)

const newHostWhileAway coverageCase = "a new host while a player had stepped away"

// stepAwayOrComeBack sometimes has a player step away or come back just before a fault. It leaves out the deadly scenarios, whose
// heroes must walk to their deaths, and the seeds that have to replay unchanged.
func (sc *chaosScenario) stepAwayOrComeBack(seed uint64) {
	rng := rand.New(rand.NewPCG(seed+1, uint64(sc.Now())))
	m := sc.machines[rng.IntN(len(sc.machines))]
	if sc.deadly || slices.Contains(regressionSeeds, seed) || slices.Contains(keptSeeds, seed) || !m.hasLivingHero() {
		return
	}
	away := !m.hero().SteppedAway
	sc.logf("%s has stepped away: %t", m.name, away)
	m.SendCommand(0, world.Command{Kind: world.StepAway, Value: world.BoolToByte(away)})
}

// checkSteppedAway is the part of invariant 4 that covers stepping away.
func (ic *invariantChecker) checkSteppedAway() {
	w := &ic.world
	for id := range w.SeatsWithHero().All() {
		h, was := &w.Heroes[id], &ic.before.Heroes[id]
		if !h.SteppedAway || !was.SteppedAway || w.Seats[id].Key != ic.before.Seats[id].Key {
			continue
		}
		if h.Earnings != was.Earnings || h.SteppedAwayTicks < was.SteppedAwayTicks {
			ic.fail("invariant 4: a player who has stepped away earned coins or time")
		}
		ic.coverage[newHostWhileAway] += int(world.BoolToByte(w.Host != ic.before.Host))
	}
}
