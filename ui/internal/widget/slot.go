package widget

import (
	"image"
	"image/color"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// SlotSize is the side of a weapon's or passive's slot.
const SlotSize = 22

// WeaponSlot draws a held weapon with its level, or an empty slot.
func WeaponSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.Power) {
	if held.Evolved {
		drawEvolved(c, box, rules.Powers[held.ID].Look)
		return
	}
	drawSlot(c, box, rules.Powers[held.ID].Look, held.Level, rules.Hero.Levels.WeaponMax)
}

// PassiveSlot is WeaponSlot for a passive.
func PassiveSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.Passive) {
	row := &rules.Passives[held.ID]
	drawSlot(c, box, row.Look, held.Level, uint8(len(row.Levels)))
}

// drawEvolved shows a weapon that has no levels left to count, in a frame that glows.
func drawEvolved(c *canvas.Canvas, box image.Rectangle, look string) {
	glow := c.Pulse(2 * fixed.Second)
	c.Plate(box, canvas.Mix(assets.Arcane[0], assets.Arcane[1], glow), canvas.Gold)
	c.Sprite(box, "icon/"+look)
	c.Corners(box, canvas.Mix(canvas.Gold, canvas.Bright, glow))
	c.Sprite(canvas.Around(image.Pt(canvas.Centre(box).X, box.Min.Y-3), GlyphSize, GlyphSize), "glyph/crown")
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
	Count(c, box, rim, ink, int(level))
}

// Count draws a number in the corner of an icon's box.
func Count(c *canvas.Canvas, box image.Rectangle, rim, ink color.RGBA, count int) {
	digits := strconv.Itoa(count)
	box = canvas.CutBottom(&box, 9)
	badge := canvas.CutRight(&box, 4*len(digits)+4)
	c.Plate(badge, canvas.Dark, rim)
	c.Text(badge, canvas.Body.In(ink).Centred(), digits)
}
