package hero

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdateTimersAndRegen runs down each living hero's timers, and regenerates once a second.
func UpdateTimersAndRegen(w *world.World) {
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		regenerates := !w.IsSuspended(id) // or silence would be a safe place to heal
		if regenerates {
			combat.RegenerateShield(w, h)
		}
		h.ImmuneTimer.CountDown()
		h.ContactImmuneTimer.CountDown()
		h.StunTimer.CountDown()
		h.SilenceTimer.CountDown()
		for i := range h.Buffs {
			buff := &h.Buffs[i]
			if buff.Remaining.CountDown(); buff.Remaining <= 0 || buff.Amount == 0 {
				*buff = world.Buff{}
			}
		}
		if regenerates && w.Run.Clock.IsMultipleOf(fixed.Second) {
			h.LifestealThisSecond = 0
			combat.AdjustHP(h, h.Stats.Regen)
		}
		if w.Run.Clock.IsMultipleOf(fixed.Second / 2) {
			copy(h.RewindHistory[1:], h.RewindHistory[:])
			h.RewindHistory[0] = world.RewindPoint{Pos: h.Pos, HP: h.HP}
		}
	}
}
