package runsummary

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// drawWispLine says what a player's wisp did.
func (r *Report) drawWispLine(c *canvas.Canvas, line image.Rectangle, hero *world.Hero) {
	done := hero.RunStats.Wisp
	c.DrawSpriteWith(canvas.CutLeft(&line, iconSize), canvas.SpriteOptions{Name: "glyph/wisp", Tint: widget.HeroColor(c, r.world, hero.Seat)})
	canvas.CutLeft(&line, 3)
	long, short := i18n.T("wisp.summary", done.Gems, done.Chills, done.Marks), i18n.T("wisp.summary_short", done.Gems, done.Chills, done.Marks)
	c.DrawText(line, canvas.Body.WithColor(canvas.Info), c.FirstTextThatFits(line, long, short))
}
