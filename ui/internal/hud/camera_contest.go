package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// linger is how long the camera stays where the player fell, so that they see what happened.
const linger = fixed.Second

// watchContest is the camera of a player who is off the map in a contest. It goes to their killer or a
// teammate, and never roams, which would let the dead scout.
func (h *HUD) watchContest(in *input.State) {
	w := h.View.Confirmed
	hero, watchable := &w.Heroes[h.Seat], h.watchable()
	if h.offMapFor++; h.offMapFor < linger && hero.State == world.Dead || watchable == 0 {
		return
	}
	switch step := in.Pressed.Axis(input.Left, input.Right); {
	case h.offMapFor == linger && watchable.Has(hero.Killer):
		h.focus.Follow = hero.Killer
	case !watchable.Has(h.focus.Follow):
		h.focus.Follow = seatAfter(h.focus.Follow, watchable)
	case step != 0:
		place := (watchable & (h.focus.Follow.Only() - 1)).Count()
		h.focus.Follow = watchable.Nth(place + watchable.Count() + int32(step))
	}
}

// watchable is everyone to a player with no part in the match.
func (h *HUD) watchable() world.SeatSet {
	w := h.View.Confirmed
	if hero := &w.Heroes[h.Seat]; hero.State != world.NoHero {
		return w.Living() & (w.TeamOf(h.Seat) | hero.Killer.Only())
	}
	return w.Living()
}

func (h *HUD) drawWatchHint() {
	window := h.Canvas.Bounds()
	if h.focus.Follow == h.Seat || cramped(window) {
		return
	}
	text := "Watching " + h.View.Confirmed.Seats[h.focus.Follow].Name.String()
	banner := widget.Banner{Glyph: "glyph/cursor", Ink: canvas.Plain, Text: text}
	if h.watchable().Count() > 1 {
		banner.Key = h.Keys.Prompt(input.Left, input.Right)
	}
	banner.Draw(h.Canvas, hintsBox(window))
}
