package codex

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
)

// stage is the large picture on a page.
type stage struct {
	sprite   string
	mostZoom int
	floats   bool // it is an item, and bobs over the floor
	portrait string
}

func (s *stage) draw(c *canvas.Canvas, box image.Rectangle, ink color.RGBA, age fixed.Ticks) {
	const bands = 13
	inside := box.Inset(1)
	for i := range bands {
		c.Fill(canvas.Row(inside, i, bands, 0), canvas.Mix(canvas.Dark, ink, 0.05+0.25*float64(i*i)/(bands*bands)))
	}
	c.Outline(box, assets.Night[3])
	c.Corners(box, ink)

	if s.portrait != "" {
		c.Picture(canvas.CutLeft(&inside, inside.Dx()*11/20), canvas.Picture{Name: s.portrait, Zoom: 2})
	}
	picture := canvas.Picture{Name: s.pose(c, age), Frame: int(age / frameTime), Zoom: s.mostZoom}
	if size := c.SpriteSize(s.sprite); size.X > 0 {
		picture.Zoom = min(s.mostZoom, inside.Dx()/size.X, inside.Dy()/size.Y)
	}
	if s.floats {
		shadow := canvas.Around(image.Pt(canvas.Centre(inside).X, inside.Max.Y-12), 44, 5)
		c.Fill(shadow.Inset(1), canvas.Fade(canvas.Dark, 0.5))
		c.Outline(shadow, canvas.Fade(canvas.Dark, 0.5))
		inside = inside.Sub(image.Pt(0, 3+int(4.9*c.Pulse(2*fixed.Second))))
	}
	c.Picture(inside, picture)
}

// pose has an enemy walk for a while, and then show how it winds up and strikes, if it does.
func (s *stage) pose(c *canvas.Canvas, age fixed.Ticks) string {
	const walk, windup, strike = 2 * fixed.Second, fixed.Second * 2 / 3, fixed.Second / 2
	pose := s.sprite
	switch moment := age % (walk + windup + strike); {
	case moment >= walk+windup:
		pose += "/strike"
	case moment >= walk:
		pose += "/windup"
	}
	if c.SpriteSize(pose).X == 0 {
		return s.sprite
	}
	return pose
}
