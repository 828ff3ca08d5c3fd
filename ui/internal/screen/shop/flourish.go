package shop

import (
	"image"
	"math"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

const flourishLasts = fixed.Second * 4 / 5

// flourish is the sparks over a tile where coins have just changed hands.
type flourish struct {
	tile  image.Rectangle
	sum   string
	until fixed.Ticks
}

func (s *shop) celebrate(tile int, gained int64) {
	sum := "+" + words.Grouped(gained)
	if gained < 0 {
		sum = "-" + words.Grouped(-gained)
	}
	s.flourish = flourish{s.tile(tile), sum, s.Canvas.Now + flourishLasts}
}

func (f *flourish) draw(c *canvas.Canvas) {
	const sparks, reach = 16, 44
	left := float64(f.until-c.Now) / float64(flourishLasts)
	if left <= 0 {
		return
	}
	flown := 1 - left*left*left
	icon, text := tileParts(f.tile)
	c.Fill(f.tile, canvas.Fade(canvas.Gold, 0.35*left*left))
	c.Outline(f.tile.Inset(-int(6*flown)), canvas.Fade(canvas.Gold, left))
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		far, size := reach*flown/float64(1+i%2), 3-i%2
		at := canvas.Centre(icon).Add(image.Pt(int(far*cos), int(far*sin)))
		c.Fill(canvas.Around(at, size, size), canvas.Fade(canvas.Mix(canvas.Amber, canvas.Bright, left), min(2*left, 1)))
	}
	c.Text(text.Sub(image.Pt(0, int(22*flown))), canvas.Heading.In(canvas.Fade(canvas.Gold, min(2*left, 1))).Right(), f.sum)
}
