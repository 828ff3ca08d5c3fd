package runsummary

import (
	"image"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// captionDuration is how long the story stays on each moment when it tells itself.
const captionDuration = fixed.Second * 5 / 2

// captions reads out the chart's moments one by one, until the player takes over.
type captions struct {
	events  []event
	current int
	manual  bool
}

// update reports whether the player chose another moment.
func (s *captions) update(in *input.State, ch *chart, age fixed.Ticks) bool {
	if len(s.events) == 0 {
		return false
	}
	if !s.manual {
		s.current = int(max(age-countUpDuration, 0)/captionDuration) % len(s.events)
	}
	before := s.current
	if step := in.Pressed.Axis(input.Left, input.Right); step != 0 {
		s.current, s.manual = widget.Cycle(s.current, step, len(s.events)), true
	}
	if in.PointerMoved && in.Hovered(ch.plotRect().Inset(-widget.GlyphSize)) {
		s.current, s.manual = s.nearestEvent(ch, in.Pointer), true
	}
	return s.current != before
}

func (s *captions) nearestEvent(ch *chart, to image.Point) (nearest int) {
	distance := func(i int) int {
		offset := s.events[i].markerPosition(ch).Sub(to)
		return offset.X*offset.X + offset.Y*offset.Y
	}
	for i := range s.events {
		if distance(i) < distance(nearest) {
			nearest = i
		}
	}
	return nearest
}

func (s *captions) draw(c *canvas.Canvas, ch *chart) {
	if len(s.events) == 0 {
		return
	}
	e, caption := &s.events[s.current], ch.footer
	ch.drawTimeLine(c, e.at, canvas.Fade(canvas.Bright, 0.5))
	if e.sprite != "" {
		size := c.SpriteSize(e.sprite)
		frame := canvas.BoxAround(e.markerPosition(ch), size.X+4, size.Y+4)
		c.DrawPlate(frame, canvas.Dark, canvas.Mix(e.ink, canvas.Bright, c.Pulse(fixed.Second)))
		c.DrawSprite(frame, e.sprite)
	}
	canvas.CutLeft(&caption, legendWidth)
	c.DrawPlate(caption, canvas.Mix(canvas.Dark, e.ink, 0.12), canvas.Mix(canvas.Dark, e.ink, 0.55))
	caption.Min.X, caption.Max.X = caption.Min.X+5, caption.Max.X-5
	c.DrawInline(&caption, canvas.Body.WithColor(e.ink), (ch.world.Run.StartAt+e.at).String()+"  ")
	c.DrawText(caption, canvas.Body.WithColor(canvas.Bright), e.text+".")
}
