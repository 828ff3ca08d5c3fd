package hero

import (
	"altair/data/fixed"
	"altair/game/world"
)

// slide limits how fast a hero's velocity changes on a slippery tile. A dash leaves no more momentum than a run does.
func slide(w *world.World, h *world.Hero, before fixed.Vec) {
	floor := w.FloorUnder(h.Pos)
	if floor.Slide == 0 {
		return
	}
	speed := w.MoveSpeedPerTick(h).Mul(floor.Speed)
	if !before.IsWithin(fixed.Vec{}, speed) {
		before = before.WithLen(speed)
	}
	if grip := max(speed/fixed.Num(floor.Slide), 2); !h.Vel.IsWithin(before, grip) {
		h.Vel = before.Add(h.Vel.Sub(before).WithLen(grip))
	}
}
