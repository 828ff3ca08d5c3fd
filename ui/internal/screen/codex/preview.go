package codex

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
)

// preview is the large picture on a page.
type preview struct {
	sprite   string
	maxZoom  int
	floats   bool // it is an item, and bobs over the floor
	portrait string
}

func (p *preview) draw(c *canvas.Canvas, box image.Rectangle, ink color.RGBA, age fixed.Ticks) {
	const bands = 13
	inside := box.Inset(1)
	for i := range bands {
		c.Fill(canvas.Row(inside, i, bands, 0), canvas.Mix(canvas.Dark, ink, 0.05+0.25*float64(i*i)/(bands*bands)))
	}
	c.DrawOutline(box, assets.Night[3])
	c.DrawCorners(box, ink)

	if p.portrait != "" {
		c.DrawSpriteWith(canvas.CutLeft(&inside, inside.Dx()*11/20), canvas.SpriteOptions{Name: p.portrait, Zoom: 2})
	}
	picture := canvas.SpriteOptions{Name: p.spriteAt(c, age), Frame: int(age / frameDuration), Zoom: p.maxZoom}
	if size := c.SpriteSize(p.sprite); size.X > 0 {
		picture.Zoom = min(p.maxZoom, inside.Dx()/size.X, inside.Dy()/size.Y)
	}
	if p.floats {
		shadow := canvas.BoxAround(image.Pt(canvas.Center(inside).X, inside.Max.Y-12), 44, 5)
		c.Fill(shadow.Inset(1), canvas.Fade(canvas.Dark, 0.5))
		c.DrawOutline(shadow, canvas.Fade(canvas.Dark, 0.5))
		inside = inside.Sub(image.Pt(0, 3+int(4.9*c.Pulse(2*fixed.Second))))
	}
	c.DrawSpriteWith(inside, picture)
}

// spriteAt has an enemy walk for a while, and then show how it winds up and strikes, if it does.
func (p *preview) spriteAt(c *canvas.Canvas, age fixed.Ticks) string {
	const walk, windup, strike = 2 * fixed.Second, fixed.Second * 2 / 3, fixed.Second / 2
	pose := p.sprite
	switch moment := age % (walk + windup + strike); {
	case moment >= walk+windup:
		pose += "/strike"
	case moment >= walk:
		pose += "/windup"
	}
	if c.SpriteSize(pose).X == 0 {
		return p.sprite
	}
	return pose
}
