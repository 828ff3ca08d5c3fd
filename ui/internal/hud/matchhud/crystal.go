package matchhud

import (
	"fmt"
	"image"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// alarmLasts is longer than the pause between an enemy's blows, so that the alarm does not blink.
const alarmLasts = 2 * fixed.Second

// Alarm rings while the crystal is under attack.
type Alarm struct{ until fixed.Ticks }

func (a *Alarm) Hear(e *world.Event, now fixed.Ticks) {
	if e.Kind == world.CrystalHurt {
		a.until = now + alarmLasts
	}
}

func (a *Alarm) Ringing(now fixed.Ticks) bool { return now < a.until }

// Crystal is where the crystal stands, if the match has one.
func (m Match) Crystal() (fixed.Vec, bool) {
	if m.Mode().Spawning != data.Siege {
		return fixed.Vec{}, false
	}
	return m.Floor().Crystals[0], true
}

// DrawCrystal draws the crystal's HP across a box.
func (m Match) DrawCrystal(c *canvas.Canvas, box image.Rectangle, alarm *Alarm) {
	whole, ink := max(m.Mode().Waves.CrystalHP, m.Run.Crystal, 1), assets.Frost[1]
	c.Shade(box)
	if alarm.Ringing(c.Now) {
		ink = canvas.Mix(ink, assets.Blood[2], c.Pulse(fixed.Second/2))
		c.Outline(box, canvas.Bad)
	}
	box = box.Inset(1)
	c.Sprite(canvas.CutLeft(&box, widget.GlyphSize+2), "glyph/crystal")
	c.Bar(box, m.Run.Crystal.Div(whole).Float(), ink)
	c.Text(box, canvas.Body.In(canvas.Bright).Centred(), fmt.Sprintf("Crystal %d/%d", m.Run.Crystal.Ceil(), whole.Ceil()))
}
