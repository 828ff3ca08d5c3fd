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
	announcementDuration     = 2 * fixed.Second
	announcementFadeDuration = fixed.Second / 3
)

// Announcer calls out the turns of a match: the warm-up, the start, and each wave and its rest.
type Announcer struct {
	latest announcement
	until  fixed.Ticks
}

type announcement struct {
	title, detail string
	color         color.RGBA
}

// HandleEvent notes a turn that is over in a moment.
func (a *Announcer) HandleEvent(m Match, e *world.Event, now fixed.Ticks) {
	switch wave := int(e.Amount.Floor()); {
	case e.Kind == world.WarmUpEnded && !m.Mode().HasWaves():
		a.latest = announcement{"FIGHT!", m.goalText(), canvas.Gold}
	case e.Kind != world.WaveStarted:
		return
	case wave == len(m.Mode().Waves.List):
		a.latest = announcement{"LAST WAVE", "Clear it to win.", canvas.Bad}
	default:
		a.latest = announcement{fmt.Sprintf("WAVE %d", wave), "They come through the gates.", canvas.Gold}
	}
	a.until = now + announcementDuration
}

// goalText says how the match is won.
func (m Match) goalText() string {
	waves := len(m.Mode().Waves.List)
	switch {
	case m.Mode().HasCrystal():
		return fmt.Sprintf("Guard the crystal for %d waves.", waves)
	case m.Mode().Goal == data.ClearWaves:
		return fmt.Sprintf("Clear all %d waves.", waves)
	case m.Run.ScoreLimit > 0:
		return fmt.Sprintf("First to %d wins.", m.Run.ScoreLimit)
	}
	return "The highest score wins."
}

// current has no title if there is nothing to call.
func (a *Announcer) current(m Match, now fixed.Ticks) (_ announcement, opacity float64) {
	switch wave := m.Run.Wave; {
	case m.Run.WarmUpTimer > 0:
		return announcement{fmt.Sprintf("STARTS IN %d", m.RealSeconds(m.Run.WarmUpTimer)), "Warm-up: nothing counts. " + m.goalText(), canvas.Info}, 1
	case wave.BreakTimer > 0 && wave.Number > 0 && int(wave.Number) < len(m.Mode().Waves.List):
		return announcement{fmt.Sprintf("WAVE %d CLEARED", wave.Number), fmt.Sprintf("The next comes in %ds.", m.RealSeconds(wave.BreakTimer)), canvas.Good}, 1
	case now < a.until:
		return a.latest, min(float64(a.until-now)/float64(announcementFadeDuration), 1)
	}
	return announcement{}, 0
}

// Draw cuts the call's place off the top of a room. A low room gets only its title.
func (a *Announcer) Draw(c *canvas.Canvas, m Match, area *image.Rectangle, opacityOver func(image.Rectangle) float64) {
	const tall, low, padding = 34, 13, 10
	now, opacity := a.current(m, c.Now)
	if now.title == "" || area.Dy() <= low {
		return
	}
	font, height := canvas.Display, tall
	if area.Dy() < 2*tall || c.TextWidth(font, now.title)+padding > area.Dx() {
		font, height, now.detail = canvas.Heading, low, ""
	}
	width := min(max(c.TextWidth(font, now.title), c.TextWidth(canvas.Body, now.detail))+2*padding, area.Dx())
	box := canvas.Centered(canvas.CutTop(area, height+1), width, height)
	c.Opacity = min(opacity, opacityOver(box))
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	c.DrawCorners(box, now.color)
	if now.detail != "" {
		c.DrawText(canvas.CutBottom(&box, 12), canvas.Body.WithColor(canvas.Bright).Centered(), now.detail)
	}
	c.DrawText(box, font.WithColor(now.color).Centered(), now.title)
	c.Opacity = 1
}
