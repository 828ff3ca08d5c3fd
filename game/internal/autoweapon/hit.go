package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// hitEnemy lands a blow, and then all that follows from it.
func hitEnemy(w *world.World, e *world.Enemy, hit *combat.AutoHit) {
	if !e.IsTangible() || w.IsSuspended(hit.By.Seat) || !w.HasLineOfSight(hit.From, e.Pos) {
		return
	}
	row, killed := &w.Rules.AutoWeapons[hit.Weapon], combat.ApplyAutoHit(w, e, hit)
	if !hit.IsPoisonTick && row.OnHit.Key != "" && w.KindOf(e).Role != data.Prop {
		triggerEffect(w, hit.By, hit.Slot, row.OnHit, origin{at: e.Pos, heading: e.Pos.Sub(hit.From).Angle(), cause: e.ID, ignoredEnemy: e.ID})
	}
	if !killed || !w.KindOf(e).IsHorde() {
		return
	}
	combat.AdjustHP(hit.By, row.KillHeals)
	triggerEffect(w, hit.By, hit.Slot, row.OnKill, origin{at: e.Pos, cause: e.ID})
	maybeRaiseMinion(w, hit.By, e)
}

func hitWithShot(w *world.World, s *world.Shot, e *world.Enemy, from fixed.Vec) {
	hitEnemy(w, e, &combat.AutoHit{By: &w.Heroes[s.Owner], Slot: s.Slot, Weapon: s.Weapon, Shot: s.ID, From: from, Damage: s.Damage})
}

// hitOverlapping strikes what a lingering shot overlaps, each enemy once a pulse, until its targets are spent.
func hitOverlapping(w *world.World, s *world.Shot, from fixed.Vec, interval fixed.Ticks) {
	for e := range w.EnemiesInCircle(s.Pos, s.Radius) {
		if s.Targets > 0 && e.RecentHits.TryHit(s, w.Run.Clock, interval) {
			s.Targets--
			hitWithShot(w, s, e, from)
		}
	}
}

// effectWorkCost covers what an effect does besides its searches.
const effectWorkCost = 512

// triggerEffect casts an effect at a place, if the row names one. It is credited to the slot that caused it.
func triggerEffect(w *world.World, h *world.Hero, slot world.Slot, effect data.Ref[data.AutoWeaponID], from origin) {
	if effect.Key != "" && w.TrySpendWork(effectWorkCost) {
		c := newCast(w, h, slot, effect.ID)
		c.origin = from
		c.runBehaviour()
	}
}

// triggerTrailEffect goes by the shot's ID as well as the clock, so that orbs do not all fire at once.
func triggerTrailEffect(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if row.Trail.Key != "" && (w.Run.Clock + fixed.Ticks(s.ID%64*17)).IsMultipleOf(w.Rules.AutoWeapons[row.Trail.ID].Cooldown) {
		triggerEffect(w, &w.Heroes[s.Owner], s.Slot, row.Trail, origin{at: s.Pos, heading: s.Heading, cause: s.ID})
	}
}
