package figure

import (
	"math"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// feelCrowd eases a hero's sense of how hard it is to find, from 0 to 1.
func (c *Cast) feelCrowd(s *stage.Stage, id world.SeatID) {
	const reach, few, many, heroWeight, rate = 200, 24, 64, 14, 3
	a, count := &c.heroes[id], 0.0
	for i := range c.queue {
		if b := &c.queue[i]; math.Abs(b.at.X-a.at.X) < reach && math.Abs(b.at.Y-a.at.Y) < reach {
			if count++; b.enemy == nil && b.minion == nil && b.seat != id {
				count += heroWeight // for all that its weapons throw about
			}
		}
	}
	target := paint.Ramp(count, few, many)
	a.crowded = target + (a.crowded-target)*math.Exp(-rate*s.Delta)
}

// drawClearing dims what lies about a hero, beneath all telegraphs and hostile shots. A teammate's
// is slight, or a huddle's would add up to black.
func (a *actor) drawClearing(s *stage.Stage, id world.SeatID) {
	strength := s.Strength(id)
	s.Danger.Glow(a.at, 56+44*a.crowded*strength, paint.Ink.Fade((0.45+0.35*a.crowded)*a.presence*strength*strength))
}

// drawRim draws a line round a sprite, that many art pixels beyond its outline.
func drawRim(s *stage.Stage, sprite *atlas.Sprite, pose paint.Pose, beyond float64, color paint.Color) {
	at := pose.At
	for _, way := range [...]paint.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		pose.At = at.Add(way.Mul(beyond * paint.ArtPixel))
		s.Marks.Outline(sprite, pose, color)
	}
}

// drawPointer hangs an arrow over a place, which swells out of nothing as the crowd thickens.
func (a *actor) drawPointer(s *stage.Stage, over paint.Vec, color paint.Color) {
	shown := a.presence * paint.Ramp(a.crowded, 0.35, 0.6)
	arrow, pose := s.Atlas.Sprite("mark/own-hero"), paint.Pose{At: over.Up(4 * paint.Hump(paint.Fraction(1.5*s.Time))), Standing: true}
	drawRim(s, arrow, pose, 1, paint.Ink.Fade(shown))
	s.Marks.Outline(arrow, pose, color.Fade(shown))
	s.Marks.Sprite(arrow, pose, paint.White.Fade(shown))
}
