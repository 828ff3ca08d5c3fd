package marker

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawAwaited leaves a wisp where a friend fell who will be back, with the seconds until then.
// It has no ring to stand in, since nobody need come.
func DrawAwaited(s *layer.Stage) {
	sure := s.Confirmed
	if sure.Run.Respawn.When == data.WhenRescued {
		return
	}
	for id := range (sure.Playing() &^ sure.OnMap()).All() {
		h := &sure.Heroes[id]
		if allegiance.Foe(s, id) {
			continue
		}
		at, color := paint.At(h.Pos).Up(6+3*paint.Wave(0.8*s.Time)), allegiance.Color(s, id).Mix(paint.White, 0.35)
		s.Danger.Glow(at, 34, color.Shine(0.45))
		s.Marks.Sprite(s.Atlas.Sprite("mark/wisp"), paint.Pose{At: at, Frame: int(6 * s.Time)}, color)
		if left := secondsAway(sure, h); left > 0 {
			s.Number(left, at.Up(-26), 1, color)
		}
	}
}

// secondsAway is 0 while a hero waits for a wave to be beaten.
func secondsAway(w *world.World, h *world.Hero) int {
	left := h.RespawnIn
	if left == 0 {
		left = w.Run.Wave.RestLeft
	}
	return int(w.SecondsLeft(left))
}
