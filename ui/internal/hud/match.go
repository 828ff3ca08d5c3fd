package hud

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/matchhud"
	"altair/ui/internal/widget"
)

// lastFew is how many enemies of a wave are left when pointers lead to them.
const lastFew = 3

// tidings is what the HUD remembers of a contest's events.
type tidings struct {
	herald matchhud.Herald
	kills  matchhud.Kills
	alarm  matchhud.Alarm
}

// match is the host's word, since a score or a death must not be taken back.
func (h *HUD) match() matchhud.Match { return matchhud.Match{World: h.View.Confirmed, Own: h.Seat} }

func (h *HUD) hearContest(e *world.Event) {
	m, now := h.match(), h.Canvas.Now
	h.tidings.herald.Hear(m, e, now)
	h.tidings.kills.Hear(m, e, now)
	h.tidings.alarm.Hear(e, now)
	h.sights.Hear(m.World, h.Seat, e, now)
}

func (h *HUD) drawScore() {
	c, m := h.Canvas, h.match()
	m.DrawScore(c, scoreBox(c.Bounds()), clockBox(c.Bounds()))
	if _, guarded := m.Crystal(); guarded {
		m.DrawCrystal(c, crystalBox(c.Bounds()), &h.tidings.alarm)
	}
}

// underScore is where a contest's notices begin.
func (h *HUD) underScore() int {
	window := h.Canvas.Bounds()
	if hasBoss(h.View.World) {
		return noticeBox(window).Min.Y
	}
	if _, guarded := h.match().Crystal(); guarded {
		return crystalBox(window).Max.Y + 2
	}
	return scoreBox(window).Max.Y + 2
}

// listsLeaders reports whether the leaders stand where a party's bars would.
func (h *HUD) listsLeaders() bool {
	w := h.View.Confirmed
	return w.Mode().Teams > 2 && w.TeamOf(h.Seat).Count() == 1 && !cramped(h.Canvas.Bounds())
}

// contestPanels are what a contest adds along the top of the window.
func (h *HUD) contestPanels() (panels []image.Rectangle) {
	window := h.Canvas.Bounds()
	if h.View.World.Mode().IsContest() {
		panels = append(panels, scoreBox(window))
	}
	if _, guarded := h.match().Crystal(); guarded {
		panels = append(panels, crystalBox(window))
	}
	if h.listsLeaders() {
		panels = append(panels, leadersBox())
	}
	return panels
}

// crystalCall is empty unless the crystal is under attack.
func (h *HUD) crystalCall() widget.Banner {
	if !h.tidings.alarm.Ringing(h.Canvas.Now) {
		return widget.Banner{}
	}
	return widget.Banner{Glyph: "glyph/crystal", Ink: canvas.Bad, Text: "The crystal is under attack!"}
}

// pointAtGoals points at the crystal, and at the last few enemies of a wave.
func (h *HUD) pointAtGoals(r *rim, covers []image.Rectangle) {
	c, w := h.Canvas, h.View.World
	if crystal, guarded := h.match().Crystal(); guarded {
		ink := canvas.Info
		if h.tidings.alarm.Ringing(c.Now) {
			ink = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		h.point(r, crystal, canvas.Picture{Name: "glyph/crystal"}, ink, "", covers...)
	}
	if !w.Mode().HasWaves() || w.Run.Wave.ToCome > 0 || w.Horde() > lastFew {
		return
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && w.KindOf(e).OfHorde() {
			h.point(r, e.Pos, canvas.Picture{Name: "glyph/skull"}, canvas.Bad, "")
		}
	}
}

// awaitsRespawn reports whether the player is dead, in a game type that is not about lasting.
func (h *HUD) awaitsRespawn() bool {
	w := h.View.Confirmed
	return w.Heroes[h.Seat].State == world.Dead && (w.Mode().IsContest() || w.Run.Respawn.When != data.WhenRescued)
}
