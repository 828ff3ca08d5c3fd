package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/combat"
	"altair/game/world"
)

// addBarricade marks an arc of blocks across the target's way, or behind a target who stands still.
func (u *windup) addBarricade(target *world.Hero) {
	mark, count := u.hazard, max(u.count, 1)
	if mark.Shape, mark.Life = world.Circle, max(mark.Life, 1); target.Vel != (fixed.Vec{}) {
		mark.Heading = target.Vel.Angle()
	}
	for i := range count {
		mark.Pos = u.aimPos.Add((mark.Heading + fixed.Degrees(u.Arc.MulDiv(2*i+1-count, 2*count))).Vec(u.Reach))
		if !u.w.Terrain().IsSolid(terrain.CellOf(mark.Pos)) && u.w.HasLineOfSight(u.enemy.Pos, mark.Pos) {
			u.w.AddHazard(mark)
		}
	}
}

// raiseBlock turns a barricade's mark into its block, whose HP keeps pace with the horde's.
func raiseBlock(w *world.World, mark *world.Hazard, attack *data.Attack) {
	if block := Spawn(w, attack.Summons[0].ID, mark.Pos, 0); block != nil {
		combat.SetEnemyMaxHP(block, block.MaxHP.Mul(w.HordeHPGrowth()))
	}
}

// pushHeroesOut makes a prop solid to heroes. A dash passes through.
func pushHeroesOut(w *world.World, block *world.Enemy) {
	spacing := w.RadiusOf(block) + w.Rules.Hero.Radius
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; h.DashTimer == 0 && h.Pos.IsWithin(block.Pos, spacing) {
			out := h.Pos.Sub(block.Pos)
			h.Pos = w.MoveBody(h.Pos, out.Angle().Vec(spacing-out.Len()))
		}
	}
}
