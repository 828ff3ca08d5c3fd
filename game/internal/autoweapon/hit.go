package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// hit lands a blow, and then all that follows from it.
func hit(w *world.World, e *world.Enemy, blow *combat.Blow) {
	if !e.Tangible() || w.Suspended(blow.By.Seat) || !w.InSight(blow.From, e.Pos) {
		return
	}
	row, killed := &w.Rules.Powers[blow.Power], combat.Strike(w, e, blow)
	if !blow.Poison && row.OnHit.Key != "" && w.KindOf(e).Role != data.Prop {
		setOff(w, blow.By, blow.Slot, row.OnHit, origin{at: e.Pos, heading: e.Pos.Sub(blow.From).Angle(), cause: e.ID, spares: e.ID})
	}
	if !killed || !w.KindOf(e).OfHorde() {
		return
	}
	combat.Regenerate(blow.By, row.KillHeals)
	setOff(w, blow.By, blow.Slot, row.OnKill, origin{at: e.Pos, cause: e.ID})
	raiseFromKill(w, blow.By, e)
}

func strikeWith(w *world.World, s *world.Shot, e *world.Enemy, from fixed.Vec) {
	hit(w, e, &combat.Blow{By: &w.Heroes[s.Owner], Slot: s.Slot, Power: s.Power, Shot: s.ID, From: from, Damage: s.Damage})
}

// graze strikes what a lingering shot overlaps, each enemy once a pulse, until its targets are spent.
func graze(w *world.World, s *world.Shot, from fixed.Vec, pulse fixed.Ticks) {
	for e := range w.Touching(s.Pos, s.Radius) {
		if s.Targets > 0 && e.Grazes.Admit(s, w.Run.Clock, pulse) {
			s.Targets--
			strikeWith(w, s, e, from)
		}
	}
}

// effectWork covers what an effect does besides its searches.
const effectWork = 512

// setOff casts an effect at a place, if the row names one. It is credited to the slot that caused it.
func setOff(w *world.World, h *world.Hero, slot world.Slot, effect data.Ref[data.PowerID], from origin) {
	if effect.Key != "" && w.Afford(effectWork) {
		c := newCast(w, h, slot, effect.ID)
		c.origin = from
		c.run()
	}
}

// leaveTrail goes by the shot's ID as well as the clock, so that orbs do not all fire at once.
func leaveTrail(w *world.World, s *world.Shot, row *data.Power) {
	if row.Trail.Key != "" && (w.Run.Clock + fixed.Ticks(s.ID%64*17)).Every(w.Rules.Powers[row.Trail.ID].Cooldown) {
		setOff(w, &w.Heroes[s.Owner], s.Slot, row.Trail, origin{at: s.Pos, heading: s.Heading, cause: s.ID})
	}
}
