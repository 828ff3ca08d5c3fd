package matchhud

import (
	"fmt"
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

const (
	callLasts = 2 * fixed.Second
	callFade  = fixed.Second / 3
)

// Herald calls out the turns of a match: the warm-up, the start, and each wave and its rest.
type Herald struct {
	latest call
	until  fixed.Ticks
}

type call struct {
	title, detail string
	ink           color.RGBA
}

// Hear notes a turn that is over in a moment.
func (h *Herald) Hear(m Match, e *world.Event, now fixed.Ticks) {
	switch wave := int(e.Amount.Floor()); {
	case e.Kind == world.PlayBegan && !m.Mode().HasWaves():
		h.latest = call{"FIGHT!", m.goal(), canvas.Gold}
	case e.Kind != world.WaveBegan:
		return
	case wave == len(m.Mode().Waves.List):
		h.latest = call{"LAST WAVE", "Clear it to win.", canvas.Bad}
	default:
		h.latest = call{fmt.Sprintf("WAVE %d", wave), "They come through the gates.", canvas.Gold}
	}
	h.until = now + callLasts
}

// goal says how the match is won.
func (m Match) goal() string {
	waves := len(m.Mode().Waves.List)
	switch {
	case m.Mode().Spawning == data.Siege:
		return fmt.Sprintf("Guard the crystal for %d waves.", waves)
	case m.Mode().HasWaves():
		return fmt.Sprintf("Clear all %d waves.", waves)
	case m.Run.ScoreLimit > 0:
		return fmt.Sprintf("First to %d wins.", m.Run.ScoreLimit)
	}
	return "The highest score wins."
}

// current has no title if there is nothing to call.
func (h *Herald) current(m Match, now fixed.Ticks) (_ call, opacity float64) {
	switch wave := m.Run.Wave; {
	case m.Run.WarmUpLeft > 0:
		return call{fmt.Sprintf("STARTS IN %d", m.SecondsLeft(m.Run.WarmUpLeft)), "Warm-up: nothing counts. " + m.goal(), canvas.Info}, 1
	case wave.RestLeft > 0 && wave.Number > 0 && int(wave.Number) < len(m.Mode().Waves.List):
		return call{fmt.Sprintf("WAVE %d CLEARED", wave.Number), fmt.Sprintf("The next comes in %ds.", m.SecondsLeft(wave.RestLeft)), canvas.Good}, 1
	case now < h.until:
		return h.latest, min(float64(h.until-now)/float64(callFade), 1)
	}
	return call{}, 0
}

// Draw cuts the call's place off the top of a room. A low room gets only its title.
func (h *Herald) Draw(c *canvas.Canvas, m Match, room *image.Rectangle, opacityOver func(image.Rectangle) float64) {
	const tall, low, padding = 34, 13, 10
	now, opacity := h.current(m, c.Now)
	if now.title == "" || room.Dy() <= low {
		return
	}
	font, height := canvas.Display, tall
	if room.Dy() < 2*tall || c.Measure(font, now.title)+padding > room.Dx() {
		font, height, now.detail = canvas.Heading, low, ""
	}
	width := min(max(c.Measure(font, now.title), c.Measure(canvas.Body, now.detail))+2*padding, room.Dx())
	box := canvas.Centred(canvas.CutTop(room, height+1), width, height)
	c.Opacity = min(opacity, opacityOver(box))
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	c.Corners(box, now.ink)
	if now.detail != "" {
		c.Text(canvas.CutBottom(&box, 12), canvas.Body.In(canvas.Bright).Centred(), now.detail)
	}
	c.Text(box, font.In(now.ink).Centred(), now.title)
	c.Opacity = 1
}
