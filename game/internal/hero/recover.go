package hero

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// Recover runs down each living hero's timers, and regenerates once a second.
func Recover(w *world.World) {
	for id := range w.Living().All() {
		h := &w.Heroes[id]
		rests := !w.Suspended(id) // or silence would be a safe place to heal
		if rests {
			combat.RestShield(w, h)
		}
		h.ImmuneFor.CountDown()
		h.GrazedFor.CountDown()
		h.StunFor.CountDown()
		h.SilencedFor.CountDown()
		for i := range h.Buffs {
			buff := &h.Buffs[i]
			if buff.Left.CountDown(); buff.Left <= 0 || buff.Amount == 0 {
				*buff = world.Buff{}
			}
		}
		if rests && w.Run.Clock.Every(fixed.Second) {
			h.Stolen = 0
			combat.Regenerate(h, h.Stats.Regen)
		}
		if w.Run.Clock.Every(fixed.Second / 2) {
			copy(h.Past[1:], h.Past[:])
			h.Past[0] = world.Moment{Pos: h.Pos, HP: h.HP}
		}
	}
}
