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

// stragglerCount is how many enemies of a wave are left when pointers lead to them.
const stragglerCount = 3

// matchFeed is what the HUD remembers of a contest's events.
type matchFeed struct {
	announcer matchhud.Announcer
	kills     matchhud.KillFeed
	alarm     matchhud.CrystalAlarm
}

// confirmedMatch is the host's word, since a score or a death must not be taken back.
func (h *HUD) confirmedMatch() matchhud.Match {
	return matchhud.Match{World: h.View.Confirmed, Own: h.Seat}
}

func (h *HUD) handleMatchEvent(e *world.Event) {
	m, now := h.confirmedMatch(), h.Canvas.Now
	h.matchFeed.announcer.HandleEvent(m, e, now)
	h.matchFeed.kills.HandleEvent(m, e, now)
	h.matchFeed.alarm.HandleEvent(e, now)
	h.aim.HandleEvent(m.World, h.Seat, e, now)
}

func (h *HUD) drawScore() {
	c, m := h.Canvas, h.confirmedMatch()
	m.DrawScore(c, scoreBox(c.Bounds()), clockBox(c.Bounds()))
	if _, hasCrystal := m.CrystalPos(); hasCrystal {
		m.DrawCrystalBar(c, crystalBox(c.Bounds()), &h.matchFeed.alarm)
	}
}

// matchNoticesTop is where a contest's notices begin.
func (h *HUD) matchNoticesTop() int {
	window := h.Canvas.Bounds()
	if hasBoss(h.View.World) {
		return noticeBox(window).Min.Y
	}
	if _, hasCrystal := h.confirmedMatch().CrystalPos(); hasCrystal {
		return crystalBox(window).Max.Y + 2
	}
	return scoreBox(window).Max.Y + 2
}

// showsTopTeams reports whether the leaders stand where a party's bars would.
func (h *HUD) showsTopTeams() bool {
	w := h.View.Confirmed
	return w.Mode().Teams > 2 && w.TeamSeats(h.Seat).Count() == 1 && !isCompact(h.Canvas.Bounds())
}

// matchPanels are what a contest adds along the top of the window.
func (h *HUD) matchPanels() (panels []image.Rectangle) {
	window := h.Canvas.Bounds()
	if h.View.World.Mode().HUD == data.ScoreHUD {
		panels = append(panels, scoreBox(window))
	}
	if _, hasCrystal := h.confirmedMatch().CrystalPos(); hasCrystal {
		panels = append(panels, crystalBox(window))
	}
	if h.showsTopTeams() {
		panels = append(panels, topTeamsBox())
	}
	return panels
}

// crystalAlarmBanner is empty unless the crystal is under attack.
func (h *HUD) crystalAlarmBanner() widget.Banner {
	if !h.matchFeed.alarm.IsActive(h.Canvas.Now) {
		return widget.Banner{}
	}
	return widget.Banner{Glyph: "glyph/crystal", Color: canvas.Bad, Text: "The crystal is under attack!"}
}

// drawObjectivePointers points at the crystal, and at the last few enemies of a wave.
func (h *HUD) drawObjectivePointers(layout *pointerLayout, occluders []image.Rectangle) {
	c, w := h.Canvas, h.View.World
	if crystal, hasCrystal := h.confirmedMatch().CrystalPos(); hasCrystal {
		clr := canvas.Info
		if h.matchFeed.alarm.IsActive(c.Now) {
			clr = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		h.drawPointer(layout, crystal, canvas.SpriteOptions{Name: "glyph/crystal"}, clr, "", occluders...)
	}
	if !w.Mode().HasWaves() || w.Run.Wave.RemainingSpawns > 0 || w.HordeCount() > stragglerCount {
		return
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && w.KindOf(e).IsHorde() {
			h.drawPointer(layout, e.Pos, canvas.SpriteOptions{Name: "glyph/skull"}, canvas.Bad, "")
		}
	}
}

// awaitsRespawn reports whether the player is dead, in a game type that is not about lasting.
func (h *HUD) awaitsRespawn() bool {
	w := h.View.Confirmed
	return w.Heroes[h.Seat].State == world.Dead && (w.Mode().HUD == data.ScoreHUD || w.Run.Respawn.When != data.RespawnOnRescue)
}
