package session

import (
	"altair/game/world"
	"altair/net/internal/wire"
)

// desynced keeps the first world that differed, for the report, and asks for the host's. Play goes
// on meanwhile.
func (g *guest) desynced() {
	g.troubles.mismatches.note(g.now)
	if g.suspect == nil {
		g.suspect = g.record.world.Clone()
	}
	g.ask(&wire.Resync{})
}

// mend takes the host's world in place of this machine's, and reports how the two differed.
func (g *guest) mend(sound *world.World) {
	g.record.replay(g.suspect, sound.Tick)
	if g.config.OnDesync != nil {
		g.config.OnDesync(sound.Tick, g.suspect.Diff(&sound.State))
	}
	before := g.record.world.Tick
	if g.record.mend(sound); g.record.world.Tick != before {
		g.backlog = nil
	}
	g.suspect, g.forecast.wrong = nil, true
	g.status.Resyncs++
}
