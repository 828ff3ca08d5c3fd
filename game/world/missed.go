package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Missed is what the party has gained while a hero was dead or off the map. It limits what the hero gets on coming back, so that
// leaving gains nothing.
type Missed struct {
	Levels fixed.Num // of the party's average
	Cards  int32     // one for each chest with no relic, and each level-up that was not chosen before dying
	Relics int32
}

// RecordMissed adds a gain of the party's to each hero who is away, displaced, or dead with no respawn to come. One who is
// still down gets nothing, as if they had stayed.
func (w *World) RecordMissed(gain Missed) {
	add := func(h *Hero) {
		h.Missed.Levels = h.Missed.Levels.AddSat(gain.Levels)
		AddClamped(&h.Missed.Cards, gain.Cards)
		AddClamped(&h.Missed.Relics, gain.Relics)
	}
	for id := range w.SeatsWithHero().All() {
		if h := &w.Heroes[id]; h.Away && h.State != Downed || h.State == Dead && w.Run.Respawn.When == data.RespawnOnRescue {
			add(h)
		}
	}
	for i := range w.Displaced {
		if d := &w.Displaced[i]; d.Hero.State != Downed || w.Run.Clock-d.Since >= d.Hero.DownedTimer {
			add(&d.Hero)
		}
	}
}
