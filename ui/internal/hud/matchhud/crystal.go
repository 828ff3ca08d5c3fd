package matchhud

import (
	"fmt"
	"image"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// alarmDuration is longer than the pause between an enemy's blows, so that the alarm does not blink.
const alarmDuration = 2 * fixed.Second

// CrystalAlarm rings while the crystal is under attack.
type CrystalAlarm struct{ until fixed.Ticks }

func (a *CrystalAlarm) HandleEvent(e *world.Event, now fixed.Ticks) {
	if e.Kind == world.CrystalHurt {
		a.until = now + alarmDuration
	}
}

func (a *CrystalAlarm) IsActive(now fixed.Ticks) bool { return now < a.until }

// CrystalPos is where the crystal stands, if the match has one.
func (m Match) CrystalPos() (fixed.Vec, bool) {
	if !m.Mode().HasCrystal() {
		return fixed.Vec{}, false
	}
	return m.TileMap().Crystals[0], true
}

// DrawCrystalBar draws the crystal's HP across a box.
func (m Match) DrawCrystalBar(c *canvas.Canvas, box image.Rectangle, alarm *CrystalAlarm) {
	maxHP, clr := max(m.Mode().Waves.CrystalHP, m.Run.CrystalHP, 1), assets.Frost[1]
	c.DrawShade(box)
	if alarm.IsActive(c.Now) {
		clr = canvas.Mix(clr, assets.Blood[2], c.Pulse(fixed.Second/2))
		c.DrawOutline(box, canvas.Bad)
	}
	box = box.Inset(1)
	c.DrawSprite(canvas.CutLeft(&box, widget.GlyphSize+2), "glyph/crystal")
	c.DrawBar(box, m.Run.CrystalHP.Div(maxHP).Float(), clr)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), fmt.Sprintf("Crystal %d/%d", m.Run.CrystalHP.Ceil(), maxHP.Ceil()))
}
