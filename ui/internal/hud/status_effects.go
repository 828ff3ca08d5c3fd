package hud

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

const statusLabelHeight = canvas.LineHeight + 2

// statusLabel names what is holding a hero back, which would otherwise feel like lag or a bug.
type statusLabel struct {
	name  string
	color color.RGBA
}

func statusLabels(w *world.World, hero *world.Hero) (list []statusLabel) {
	if hero.StunTimer > 0 {
		list = append(list, statusLabel{"STUNNED", canvas.Gold})
	}
	if hero.SilenceTimer > 0 {
		list = append(list, statusLabel{fmt.Sprintf("SILENCED %ds", w.RealSeconds(hero.SilenceTimer)), canvas.Info})
	}
	if slow := hero.Buffs[world.SlowDebuff].Amount + hero.Buffs[world.SecondSlowDebuff].Amount; slow > 0 {
		list = append(list, statusLabel{fmt.Sprintf("HEXED -%d%% speed", slow.MulDiv(100, 1).Floor()), assets.Arcane[2]})
	}
	return list
}

func (label statusLabel) width(c *canvas.Canvas) int { return c.TextWidth(canvas.Body, label.name) + 8 }

func (label statusLabel) draw(c *canvas.Canvas, line image.Rectangle) {
	box := canvas.Centered(line, label.width(c), statusLabelHeight)
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, label.color, 0.6))
	c.DrawText(box, canvas.Body.WithColor(label.color).Centered(), label.name)
}
