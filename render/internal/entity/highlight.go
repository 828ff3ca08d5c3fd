package entity

import (
	"math"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const lanternRadius = 340

var (
	lanternColor = paint.Color{R: 1, G: 0.8, B: 0.5, A: 1}
	seatMarks    = [...]string{
		"mark/seat-1", "mark/seat-2", "mark/seat-3", "mark/seat-4", "mark/seat-5", "mark/seat-6", "mark/seat-7", "mark/seat-8",
	}
)

// drawLanternLight lights the ground about a friend. A foe's would show before the foe did, and in
// darkness the stage lays the only light.
func (hs *heroState) drawLanternLight(dc *layer.Context, id world.SeatID, foot paint.Vec) {
	if allegiance.IsFoe(dc, id) || dc.IsDark() {
		return
	}
	dc.AddLight(hs.pos, lanternRadius+6*paint.Sine(1.3*dc.Time), lanternColor, 0.9*hs.opacity)
	dc.Floor.Glow(foot, 190, lanternColor.Additive(0.11*hs.opacity*paint.Ramp(dc.SeatOpacity(id), 0.3, 1))) // a huddle's would add up to a glare
}

func (hs *heroState) drawSeatMark(dc *layer.Context, id world.SeatID, pos paint.Vec, color paint.Color) {
	mark, over := dc.Atlas.Sprite(seatMarks[id]), paint.Pose{Pos: pos}
	if dc.Own.Has(id) {
		over.Pos.Y += 2*paint.Sine(dc.Time) - 2
		dc.Marks.Outline(mark, over, paint.White.Fade(hs.opacity))
	}
	dc.Marks.Sprite(mark, over, color)
	if dc.Own.Has(id) {
		hs.drawLocatorArrow(dc, over.Pos.Up(12), color)
	}
}

// updateCrowding eases a hero's sense of how hard it is to find, from 0 to 1.
func (r *Renderer) updateCrowding(dc *layer.Context, id world.SeatID) {
	const reach, few, many, heroWeight, rate = 200, 24, 64, 14, 3
	hs, count := &r.heroes[id], 0.0
	for i := range r.queue {
		if b := &r.queue[i]; math.Abs(b.pos.X-hs.pos.X) < reach && math.Abs(b.pos.Y-hs.pos.Y) < reach {
			if count++; b.enemy == nil && b.minion == nil && b.seat != id {
				count += heroWeight // for all that its weapons throw about
			}
		}
	}
	hs.crowding = paint.Approach(hs.crowding, paint.Ramp(count, few, many), rate, dc.Delta)
}

// drawDarkHalo dims what lies about a hero, beneath all telegraphs and hostile shots. A teammate's
// is slight, or a huddle's would add up to black.
func (hs *heroState) drawDarkHalo(dc *layer.Context, id world.SeatID) {
	strength := dc.SeatOpacity(id)
	dc.Danger.Glow(hs.pos, 56+44*hs.crowding*strength, paint.Black.Fade((0.45+0.35*hs.crowding)*hs.opacity*strength*strength))
}

// drawThickOutline draws a line round a sprite, that many art pixels beyond its outline.
func drawThickOutline(dc *layer.Context, sprite *atlas.Sprite, pose paint.Pose, beyond float64, color paint.Color) {
	pos := pose.Pos
	for _, dir := range [...]paint.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		pose.Pos = pos.Add(dir.Mul(beyond * paint.ArtPixel))
		dc.Marks.Outline(sprite, pose, color)
	}
}

// drawLocatorArrow hangs an arrow over a place, which swells out of nothing as the crowd thickens.
func (hs *heroState) drawLocatorArrow(dc *layer.Context, over paint.Vec, color paint.Color) {
	shown := hs.opacity * paint.Ramp(hs.crowding, 0.35, 0.6)
	arrow, pose := dc.Atlas.Sprite("mark/own-hero"), paint.Pose{Pos: over.Up(4 * paint.Parabola(paint.Fract(1.5*dc.Time))), AnchorBottom: true}
	drawThickOutline(dc, arrow, pose, 1, paint.Black.Fade(shown))
	dc.Marks.Outline(arrow, pose, color.Fade(shown))
	dc.Marks.Sprite(arrow, pose, paint.White.Fade(shown))
}
