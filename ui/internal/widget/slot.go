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

// DrawWeaponSlot draws a held weapon with its level, or an empty slot.
func DrawWeaponSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.WeaponState) {
	if held.Evolved {
		drawEvolvedSlot(c, box, rules.AutoWeapons[held.ID].Look)
		return
	}
	drawSlot(c, box, rules.AutoWeapons[held.ID].Look, held.Level, rules.Hero.Levels.WeaponMax)
}

// DrawPassiveSlot is DrawWeaponSlot for a passive.
func DrawPassiveSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.Passive) {
	row := &rules.Passives[held.ID]
	drawSlot(c, box, row.Look, held.Level, uint8(len(row.Levels)))
}

// drawEvolvedSlot shows a weapon that has no levels left to count, in a frame that glows.
func drawEvolvedSlot(c *canvas.Canvas, box image.Rectangle, look string) {
	glow := c.Pulse(2 * fixed.Second)
	c.DrawPlate(box, canvas.Mix(assets.Arcane[0], assets.Arcane[1], glow), canvas.Gold)
	c.DrawSprite(box, "icon/"+look)
	c.DrawCorners(box, canvas.Mix(canvas.Gold, canvas.Bright, glow))
	c.DrawSprite(canvas.BoxAround(image.Pt(canvas.Center(box).X, box.Min.Y-3), GlyphSize, GlyphSize), "glyph/crown")
}

// drawSlot shows a weapon or passive with its level, or an empty slot at level 0.
func drawSlot(c *canvas.Canvas, box image.Rectangle, look string, level, maxLevel uint8) {
	if level == 0 {
		c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.45), canvas.Fade(assets.Night[3], 0.7))
		return
	}
	border, clr := canvas.Faint, canvas.Bright
	if level >= maxLevel {
		border, clr = canvas.Amber, canvas.Gold
	}
	c.DrawPlate(box, assets.Night[1], border)
	c.DrawSprite(box, "icon/"+look)
	DrawCountBadge(c, box, border, clr, int(level))
}

// DrawCountBadge draws a number in the corner of an icon's box.
func DrawCountBadge(c *canvas.Canvas, box image.Rectangle, border, clr color.RGBA, count int) {
	digits := strconv.Itoa(count)
	box = canvas.CutBottom(&box, 9)
	badge := canvas.CutRight(&box, 4*len(digits)+4)
	c.DrawPlate(badge, canvas.Dark, border)
	c.DrawText(badge, canvas.Body.WithColor(clr).Centered(), digits)
}
