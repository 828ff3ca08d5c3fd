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
	all := slices.Collect(bosses(w))
	for i, boss := range all {
		kind, box := w.KindOf(boss), canvas.Column(bossBox(c.Bounds()), i, len(all), margin)
		c.Opacity = h.opacityOver(box)
		under := canvas.CutBottom(&box, 12)
		canvas.CutBottom(&box, 1)
		c.Fill(box, canvas.Fade(canvas.Dark, 0.75))
		frame := canvas.CutLeft(&box, box.Dy())
		c.Plate(frame, assets.Blood[0], assets.Blood[2])
		c.Sprite(frame, "face/"+kind.Look)
		canvas.CutLeft(&box, 2)
		c.Text(canvas.CutTop(&box, 12), canvas.Heading.In(canvas.Bright), kind.Name)
		drawBossGauge(c, box, w, boss)
		if guard := guardOf(w, boss); guard.Text != "" {
			line := canvas.Centred(under, min(widget.GlyphSize+9+c.Measure(canvas.Body, guard.Text), under.Dx()), under.Dy())
			c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
			widget.CentredFigure(c, line, guard.Glyph, canvas.Body.In(guard.Ink), guard.Text)
		}
	}
	c.Opacity = 1
}

// drawBossGauge notches the bar where phases begin, and lays any shield along its top.
func drawBossGauge(c *canvas.Canvas, box image.Rectangle, w *world.World, boss *world.Enemy) {
	along := func(share fixed.Num) int { return int(share.Float() * float64(box.Dx())) }
	c.Bar(box, boss.HP.Div(boss.MaxHP).Float(), assets.Blood[2])
	for _, phase := range w.KindOf(boss).Phases[1:] {
		c.Fill(canvas.Box(box.Min.X+along(phase.Under), box.Min.Y, 1, box.Dy()), canvas.Dark)
	}
	if fight := w.FightOf(boss); fight.Shield > 0 {
		share := fight.Shield.Div(max(w.Stage(fight).Shield, fight.Shield))
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, along(share), 4), canvas.Info)
	}
}

// guardOf says what keeps a boss from harm, or that it is open to more. It is empty if neither is so.
func guardOf(w *world.World, boss *world.Enemy) widget.Banner {
	fight, kind := w.FightOf(boss), w.KindOf(boss)
	var standing int
	for _, ward := range fight.Wards {
		if ward.ID != 0 {
			standing++
		}
	}
	switch {
	case boss.Action == world.Recovering && w.Rules.Attacks[boss.Attack].Exposes > 0:
		return widget.Banner{Glyph: "glyph/buffed", Ink: canvas.Gold, Text: "Staggered: strike now!"}
	case standing > 0:
		return widget.Banner{Glyph: "glyph/shield", Ink: canvas.Good, Text: fmt.Sprintf("Warded by %d of %d phylacteries", standing, len(kind.Wards))}
	case fight.Shield > 0:
		return widget.Banner{Glyph: "glyph/shield", Ink: canvas.Info, Text: fmt.Sprintf("Shield %d", fight.Shield.Ceil())}
	case fight.Adapted:
		return widget.Banner{Glyph: "glyph/shield", Ink: canvas.Amber, Text: "Resists " + data.DamageTypes[fight.Resists] + " damage"}
	}
	return widget.Banner{}
}
