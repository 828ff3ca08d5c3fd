package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// deathCameraDelay is how long the camera stays where the player fell, so that they see what happened.
const deathCameraDelay = fixed.Second

// updateMatchCamera is the camera of a player who is off the map in a contest. It goes to their killer or a
// teammate, and never roams, which would let the dead scout.
func (h *HUD) updateMatchCamera(in *input.State) {
	w := h.View.Confirmed
	hero, watchable := &w.Heroes[h.Seat], h.watchableSeats()
	if h.offMapTicks++; h.offMapTicks < deathCameraDelay && hero.State == world.Dead || watchable == 0 {
		return
	}
	switch step := in.Pressed.Axis(input.Left, input.Right); {
	case h.offMapTicks == deathCameraDelay && watchable.Has(hero.Killer):
		h.focus.Follow = hero.Killer
	case !watchable.Has(h.focus.Follow):
		h.focus.Follow = nextSeat(h.focus.Follow, watchable)
	case step != 0:
		pos := (watchable & (h.focus.Follow.AsSet() - 1)).Count()
		h.focus.Follow = watchable.Nth(pos + watchable.Count() + int32(step))
	}
}

// watchableSeats is everyone to a player with no part in the match.
func (h *HUD) watchableSeats() world.SeatSet {
	w := h.View.Confirmed
	if hero := &w.Heroes[h.Seat]; hero.State != world.NoHero {
		return w.LivingSeats() & (w.TeamSeats(h.Seat) | hero.Killer.AsSet())
	}
	return w.LivingSeats()
}

func (h *HUD) drawWatchHint() {
	window := h.Canvas.Bounds()
	if h.focus.Follow == h.Seat || isCompact(window) {
		return
	}
	text := "Watching " + h.View.Confirmed.Seats[h.focus.Follow].Name.String()
	banner := widget.Banner{Glyph: "glyph/cursor", Color: canvas.Plain, Text: text}
	if h.watchableSeats().Count() > 1 {
		banner.Key = h.Keys.Prompt(input.Left, input.Right)
	}
	banner.Draw(h.Canvas, hintsBox(window))
}
