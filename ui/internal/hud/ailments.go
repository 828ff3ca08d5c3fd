package hud

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

const ailmentHeight = canvas.LineHeight + 2

// ailment names what is holding a hero back, which would otherwise feel like lag or a bug.
type ailment struct {
	name string
	ink  color.RGBA
}

func ailments(w *world.World, hero *world.Hero) (list []ailment) {
	if hero.StunFor > 0 {
		list = append(list, ailment{"STUNNED", canvas.Gold})
	}
	if hero.SilencedFor > 0 {
		list = append(list, ailment{fmt.Sprintf("SILENCED %ds", w.SecondsLeft(hero.SilencedFor)), canvas.Info})
	}
	if slow := hero.Buffs[world.Hex].Amount + hero.Buffs[world.SecondHex].Amount; slow > 0 {
		list = append(list, ailment{fmt.Sprintf("HEXED -%d%% speed", slow.Ratio(100, 1).Floor()), assets.Arcane[2]})
	}
	return list
}

func (a ailment) width(c *canvas.Canvas) int { return c.Measure(canvas.Body, a.name) + 8 }

func (a ailment) draw(c *canvas.Canvas, line image.Rectangle) {
	box := canvas.Centred(line, a.width(c), ailmentHeight)
	c.Plate(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, a.ink, 0.6))
	c.Text(box, canvas.Body.In(a.ink).Centred(), a.name)
}
