package entity

import (
	"math"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const lanternReach = 340

var (
	lantern   = paint.Color{R: 1, G: 0.8, B: 0.5, A: 1}
	seatMarks = [...]string{
		"mark/seat-1", "mark/seat-2", "mark/seat-3", "mark/seat-4", "mark/seat-5", "mark/seat-6", "mark/seat-7", "mark/seat-8",
	}
)

// drawLantern lights the ground about a friend. A foe's would show before the foe did, and in
// darkness the stage lays the only light.
func (a *actor) drawLantern(s *layer.Stage, id world.SeatID, foot paint.Vec) {
	if allegiance.Foe(s, id) || s.Dark() {
		return
	}
	s.Light(a.at, lanternReach+6*paint.Wave(1.3*s.Time), lantern, 0.9*a.presence)
	s.Floor.Glow(foot, 190, lantern.Shine(0.11*a.presence*paint.Ramp(s.Strength(id), 0.3, 1))) // a huddle's would add up to a glare
}

func (a *actor) drawSeatMark(s *layer.Stage, id world.SeatID, at paint.Vec, color paint.Color) {
	mark, over := s.Atlas.Sprite(seatMarks[id]), paint.Pose{At: at}
	if s.Own.Has(id) {
		over.At.Y += 2*paint.Wave(s.Time) - 2
		s.Marks.Outline(mark, over, paint.White.Fade(a.presence))
	}
	s.Marks.Sprite(mark, over, color)
	if s.Own.Has(id) {
		a.drawPointer(s, over.At.Up(12), color)
	}
}

// feelCrowd eases a hero's sense of how hard it is to find, from 0 to 1.
func (c *Cast) feelCrowd(s *layer.Stage, id world.SeatID) {
	const reach, few, many, heroWeight, rate = 200, 24, 64, 14, 3
	a, count := &c.heroes[id], 0.0
	for i := range c.queue {
		if b := &c.queue[i]; math.Abs(b.at.X-a.at.X) < reach && math.Abs(b.at.Y-a.at.Y) < reach {
			if count++; b.enemy == nil && b.minion == nil && b.seat != id {
				count += heroWeight // for all that its weapons throw about
			}
		}
	}
	a.crowded = paint.Approach(a.crowded, paint.Ramp(count, few, many), rate, s.Delta)
}

// drawClearing dims what lies about a hero, beneath all telegraphs and hostile shots. A teammate's
// is slight, or a huddle's would add up to black.
func (a *actor) drawClearing(s *layer.Stage, id world.SeatID) {
	strength := s.Strength(id)
	s.Danger.Glow(a.at, 56+44*a.crowded*strength, paint.Ink.Fade((0.45+0.35*a.crowded)*a.presence*strength*strength))
}

// drawRim draws a line round a sprite, that many art pixels beyond its outline.
func drawRim(s *layer.Stage, sprite *atlas.Sprite, pose paint.Pose, beyond float64, color paint.Color) {
	at := pose.At
	for _, way := range [...]paint.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		pose.At = at.Add(way.Mul(beyond * paint.ArtPixel))
		s.Marks.Outline(sprite, pose, color)
	}
}

// drawPointer hangs an arrow over a place, which swells out of nothing as the crowd thickens.
func (a *actor) drawPointer(s *layer.Stage, over paint.Vec, color paint.Color) {
	shown := a.presence * paint.Ramp(a.crowded, 0.35, 0.6)
	arrow, pose := s.Atlas.Sprite("mark/own-hero"), paint.Pose{At: over.Up(4 * paint.Hump(paint.Fraction(1.5*s.Time))), Standing: true}
	drawRim(s, arrow, pose, 1, paint.Ink.Fade(shown))
	s.Marks.Outline(arrow, pose, color.Fade(shown))
	s.Marks.Sprite(arrow, pose, paint.White.Fade(shown))
}
