package summary

import (
	"image"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// dwell is how long the story stays on each moment when it tells itself.
const dwell = fixed.Second * 5 / 2

// story reads out the chart's moments one by one, until the player takes over.
type story struct {
	moments []moment
	told    int
	steered bool
}

// update reports whether the player chose another moment.
func (s *story) update(in *input.State, ch *chart, age fixed.Ticks) bool {
	if len(s.moments) == 0 {
		return false
	}
	if !s.steered {
		s.told = int(max(age-countUpFor, 0)/dwell) % len(s.moments)
	}
	before := s.told
	if step := in.Pressed.Axis(input.Left, input.Right); step != 0 {
		s.told, s.steered = widget.Cycle(s.told, step, len(s.moments)), true
	}
	if in.PointerMoved && in.Over(ch.plot().Inset(-widget.GlyphSize)) {
		s.told, s.steered = s.nearest(ch, in.Pointer), true
	}
	return s.told != before
}

func (s *story) nearest(ch *chart, to image.Point) (nearest int) {
	distance := func(i int) int {
		offset := s.moments[i].place(ch).Sub(to)
		return offset.X*offset.X + offset.Y*offset.Y
	}
	for i := range s.moments {
		if distance(i) < distance(nearest) {
			nearest = i
		}
	}
	return nearest
}

func (s *story) draw(c *canvas.Canvas, ch *chart) {
	if len(s.moments) == 0 {
		return
	}
	m, caption := &s.moments[s.told], ch.foot
	ch.drawLine(c, m.at, canvas.Fade(canvas.Bright, 0.5))
	if m.sprite != "" {
		size := c.SpriteSize(m.sprite)
		frame := canvas.Around(m.place(ch), size.X+4, size.Y+4)
		c.Plate(frame, canvas.Dark, canvas.Mix(m.ink, canvas.Bright, c.Pulse(fixed.Second)))
		c.Sprite(frame, m.sprite)
	}
	canvas.CutLeft(&caption, legendWidth)
	c.Plate(caption, canvas.Mix(canvas.Dark, m.ink, 0.12), canvas.Mix(canvas.Dark, m.ink, 0.55))
	caption.Min.X, caption.Max.X = caption.Min.X+5, caption.Max.X-5
	c.Flow(&caption, canvas.Body.In(m.ink), (ch.world.Run.StartAt+m.at).String()+"  ")
	c.Text(caption, canvas.Body.In(canvas.Bright), m.text+".")
}
