package session

import (
	"altair/game/world"
	"altair/net/internal/wire"
)

// handleDesync keeps the first mismatching world for the report, and requests the host's. Play continues meanwhile.
func (g *guest) handleDesync() {
	g.symptoms.mismatches.record(g.now)
	if g.desyncedWorld == nil {
		g.desyncedWorld = g.log.world.Clone()
	}
	g.requestSnapshot(&wire.Resync{})
}

// applyResync replaces this machine's world with the host's, and reports how the two differed.
func (g *guest) applyResync(hostWorld *world.World) {
	g.log.replayOnto(g.desyncedWorld, hostWorld.Tick)
	if g.config.OnDesync != nil {
		g.config.OnDesync(hostWorld.Tick, g.desyncedWorld.Diff(&hostWorld.State))
	}
	before := g.log.world.Tick
	if g.log.resyncFrom(hostWorld); g.log.world.Tick != before {
		g.backlog = nil
	}
	g.desyncedWorld, g.prediction.mispredicted = nil, true
	g.status.Resyncs++
}
