package marker

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawRespawnMarkers leaves a wisp where a friend fell who will be back, with the seconds until then.
// It has no ring to stand in, since nobody need come.
func DrawRespawnMarkers(dc *layer.Context) {
	confirmed := dc.Confirmed
	if confirmed.Run.Respawn.When == data.RespawnOnRescue {
		return
	}
	for id := range (confirmed.PlayingSeats() &^ confirmed.SeatsOnMap()).All() {
		h := &confirmed.Heroes[id]
		if allegiance.IsFoe(dc, id) {
			continue
		}
		pos, color := paint.FromFixed(h.Pos).Up(6+3*paint.Sine(0.8*dc.Time)), allegiance.SeatColor(dc, id).Mix(paint.White, 0.35)
		dc.Danger.Glow(pos, 34, color.Additive(0.45))
		dc.Marks.Sprite(dc.Atlas.Sprite("mark/wisp"), paint.Pose{Pos: pos, Frame: int(6 * dc.Time)}, color)
		if remaining := secondsUntilRespawn(confirmed, h); remaining > 0 {
			dc.DrawNumber(remaining, pos.Up(-26), 1, color)
		}
	}
}

// secondsUntilRespawn is 0 while a hero waits for a wave to be beaten.
func secondsUntilRespawn(w *world.World, h *world.Hero) int {
	remaining := h.RespawnTimer
	if remaining == 0 {
		remaining = w.Run.Wave.BreakTimer
	}
	return int(w.RealSeconds(remaining))
}
