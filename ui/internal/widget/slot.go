package widget

import (
	"image"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// SlotSize is the side of a weapon's or passive's slot.
const SlotSize = 22

func WeaponSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.Power) {
	drawSlot(c, box, rules.Powers[held.ID].Look, held.Level, rules.Hero.Levels.WeaponMax)
}

func PassiveSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.Passive) {
	row := &rules.Passives[held.ID]
	drawSlot(c, box, row.Look, held.Level, uint8(len(row.Levels)))
}

// drawSlot shows a weapon or passive with its level, or an empty slot at level 0.
func drawSlot(c *canvas.Canvas, box image.Rectangle, look string, level, top uint8) {
	if level == 0 {
		c.Plate(box, canvas.Fade(canvas.Dark, 0.45), canvas.Fade(assets.Night[3], 0.7))
		return
	}
	rim, ink := canvas.Faint, canvas.Bright
	if level >= top {
		rim, ink = canvas.Amber, canvas.Gold
	}
	c.Plate(box, assets.Night[1], rim)
	c.Sprite(box, "icon/"+look)
	badge := canvas.Box(box.Max.X-8, box.Max.Y-9, 8, 9)
	c.Plate(badge, canvas.Dark, rim)
	c.Text(badge, canvas.Body.In(ink).Centred(), strconv.Itoa(int(level)))
}
