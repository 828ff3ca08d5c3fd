package shop

import (
	"image"
	"math"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

const purchaseEffectDuration = fixed.Second * 4 / 5

// purchaseEffect is the sparks over a tile where coins have just changed hands.
type purchaseEffect struct {
	tile   image.Rectangle
	amount string
	until  fixed.Ticks
}

func (s *screen) startPurchaseEffect(tile int, gained int64) {
	amount := "+" + words.WithCommas(gained)
	if gained < 0 {
		amount = "-" + words.WithCommas(-gained)
	}
	s.effect = purchaseEffect{s.tileRect(tile), amount, s.Canvas.Now + purchaseEffectDuration}
}

func (e *purchaseEffect) draw(c *canvas.Canvas) {
	const sparks, reach = 16, 44
	remaining := float64(e.until-c.Now) / float64(purchaseEffectDuration)
	if remaining <= 0 {
		return
	}
	progress := 1 - remaining*remaining*remaining
	icon, text := tileLayout(e.tile)
	c.Fill(e.tile, canvas.Fade(canvas.Gold, 0.35*remaining*remaining))
	c.DrawOutline(e.tile.Inset(-int(6*progress)), canvas.Fade(canvas.Gold, remaining))
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		far, size := reach*progress/float64(1+i%2), 3-i%2
		at := canvas.Center(icon).Add(image.Pt(int(far*cos), int(far*sin)))
		c.Fill(canvas.BoxAround(at, size, size), canvas.Fade(canvas.Mix(canvas.Amber, canvas.Bright, remaining), min(2*remaining, 1)))
	}
	c.DrawText(text.Sub(image.Pt(0, int(22*progress))), canvas.Heading.WithColor(canvas.Fade(canvas.Gold, min(2*remaining, 1))).RightAligned(), e.amount)
}
