package hud

import (
	"fmt"
	"image"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// drawBossBar shares the bar's room among the bosses on the map, which is nearly always one.
func (h *HUD) drawBossBar() {
	c, w := h.Canvas, h.View.World
	all := slices.Collect(activeBosses(w))
	for i, boss := range all {
		kind, box := w.KindOf(boss), canvas.Column(bossBarBox(c.Bounds()), i, len(all), margin)
		c.Opacity = h.panelOpacity(box)
		under := canvas.CutBottom(&box, 12)
		canvas.CutBottom(&box, 1)
		c.Fill(box, canvas.Fade(canvas.Dark, 0.75))
		frame := canvas.CutLeft(&box, box.Dy())
		c.DrawPlate(frame, assets.Blood[0], assets.Blood[2])
		c.DrawSprite(frame, "face/"+kind.Look)
		canvas.CutLeft(&box, 2)
		c.DrawText(canvas.CutTop(&box, 12), canvas.Heading.WithColor(canvas.Bright), kind.Name)
		drawBossHealth(c, box, w, boss)
		if defense := bossDefenseBanner(w, boss); defense.Text != "" {
			line := canvas.Centered(under, min(widget.GlyphSize+9+c.TextWidth(canvas.Body, defense.Text), under.Dx()), under.Dy())
			c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
			widget.DrawCenteredIconLabel(c, line, defense.Glyph, canvas.Body.WithColor(defense.Color), defense.Text)
		}
	}
	c.Opacity = 1
}

// drawBossHealth notches the bar where phases begin, and lays any shield along its top.
func drawBossHealth(c *canvas.Canvas, box image.Rectangle, w *world.World, boss *world.Enemy) {
	along := func(fraction fixed.Num) int { return int(fraction.Float() * float64(box.Dx())) }
	c.DrawBar(box, boss.HP.Div(boss.MaxHP).Float(), assets.Blood[2])
	for _, phase := range w.KindOf(boss).Phases[1:] {
		c.Fill(canvas.Box(box.Min.X+along(phase.HPThreshold), box.Min.Y, 1, box.Dy()), canvas.Dark)
	}
	if fight := w.BossFightOf(boss); fight.Shield > 0 {
		fraction := fight.Shield.Div(max(w.BossPhase(fight).Shield, fight.Shield))
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, along(fraction), 4), canvas.Info)
	}
}

// bossDefenseBanner says what keeps a boss from harm, or that it is open to more. It is empty if neither is so.
func bossDefenseBanner(w *world.World, boss *world.Enemy) widget.Banner {
	fight, kind := w.BossFightOf(boss), w.KindOf(boss)
	var standing int
	for _, phylactery := range fight.Phylacteries {
		if phylactery.ID != 0 {
			standing++
		}
	}
	switch {
	case boss.Action == world.Recovering && w.Rules.Attacks[boss.Attack].RecoveryVulnerability > 0:
		return widget.Banner{Glyph: "glyph/buffed", Color: canvas.Gold, Text: "Staggered: strike now!"}
	case standing > 0:
		return widget.Banner{Glyph: "glyph/shield", Color: canvas.Good, Text: fmt.Sprintf("Warded by %d of %d phylacteries", standing, len(kind.Phylacteries))}
	case fight.Shield > 0:
		return widget.Banner{Glyph: "glyph/shield", Color: canvas.Info, Text: fmt.Sprintf("Shield %d", fight.Shield.Ceil())}
	case fight.Adapted:
		return widget.Banner{Glyph: "glyph/shield", Color: canvas.Amber, Text: "Resists " + data.DamageTypeNames[fight.Resists] + " damage"}
	}
	return widget.Banner{}
}
