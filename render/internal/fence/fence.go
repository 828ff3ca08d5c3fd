// Package fence draws the barrier round a stage's last fight: posts, chains and a curtain of light in the boss's colour.
package fence

import (
	"altair/data/terrain"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	riseSeconds, fallSeconds = 1.4, 0.9
	curtainHeight            = 64
	chainHeight              = 26
)

// Fence remembers how far the barrier has risen.
type Fence struct {
	Color paint.Color
	risen float64 // from 0 to 1
}

// Draw draws nothing while the fence is down.
func (f *Fence) Draw(dc *layer.Context) {
	if dc.World.Run.Fence.IsUp() {
		f.risen = min(f.risen+dc.Delta/riseSeconds, 1)
	} else {
		f.risen = max(f.risen-dc.Delta/fallSeconds, 0)
	}
	if f.risen == 0 {
		return
	}
	area := dc.World.Run.Fence.Area
	low, high := paint.FromFixed(area.Min.Corner()), paint.FromFixed(area.Max.Corner()).Up(-12) // below the feet of a hero at the edge
	f.shadeOutside(dc, low, high)
	corners := [...]paint.Vec{low, paint.XY(high.X, low.Y), paint.XY(low.X, high.Y), high}
	f.drawSide(dc, corners[0], corners[1], paint.XY(0, 1))
	f.drawSide(dc, corners[0], corners[2], paint.XY(1, 0))
	f.drawSide(dc, corners[1], corners[3], paint.XY(-1, 0))
	f.drawSide(dc, corners[2], corners[3], paint.XY(0, -1))
}

// shadeOutside also veils the enemies that spawn in view of the widened camera.
func (f *Fence) shadeOutside(dc *layer.Context, low, high paint.Vec) {
	far, shade := 2*dc.Camera.HalfSize.Len()+high.Sub(low).Len(), paint.Black.Fade(0.68*f.risen)
	middle, size := low.Lerp(high, 0.5), high.Sub(low)
	dc.Danger.Line(paint.XY(middle.X, low.Y), paint.XY(middle.X, low.Y-far), size.X, shade)
	dc.Danger.Line(paint.XY(middle.X, high.Y), paint.XY(middle.X, high.Y+far), size.X, shade)
	dc.Danger.Line(paint.XY(low.X, middle.Y), paint.XY(low.X-far, middle.Y), 2*far, shade)
	dc.Danger.Line(paint.XY(high.X, middle.Y), paint.XY(high.X+far, middle.Y), 2*far, shade)
}

// drawSide goes from top to bottom or from left to right, so that nearer posts cover farther ones.
func (f *Fence) drawSide(dc *layer.Context, from, to, inward paint.Vec) {
	const maxSpans = 128 // a mod's fence can be huge
	length, middle := to.Sub(from).Len(), from.Lerp(to, 0.5)
	dc.Floor.TaperedLine(paint.NewLineEnd(middle, length, f.Color.Additive(0.4*f.risen)), paint.FadedLineEnd(middle.Add(inward.Mul(44)), length))
	dc.Danger.Line(from, to, 4, f.Color.Mix(paint.White, 0.45).Fade(3*f.risen))
	spans := min(max(int(length/terrain.TileSize.Float()), 1), maxSpans)
	for i := range spans + 1 {
		along := float64(i) / float64(spans)
		foot := from.Lerp(to, along)
		risen := paint.Ramp(f.risen, 0.55*(1-paint.Parabola(along)), 0.55*(1-paint.Parabola(along))+0.45) // the corners come last
		if i < spans {
			f.drawSpan(dc, foot, from.Lerp(to, float64(i+1)/float64(spans)), risen)
		}
		f.drawPost(dc, foot, risen, i)
	}
}

// drawSpan draws the curtain and the chain between two posts. They brighten where a hero is close.
func (f *Fence) drawSpan(dc *layer.Context, from, to paint.Vec, risen float64) {
	const links, streaks = 6, 2
	middle, seed := from.Lerp(to, 0.5), paint.Seed(int(from.X)).Derive(int(from.Y))
	touch := 0.0
	for id := range dc.World.SeatsOnMap().All() {
		touch = max(touch, paint.Ramp(dc.HeroDrawPos(id).Sub(middle).Len(), 110, 30))
	}
	color, height := f.Color.Mix(paint.White, 0.5*touch), curtainHeight*risen
	strength := (0.42 + 0.1*paint.Sine(0.4*dc.Time+middle.X/400) + 0.4*touch) * risen
	width := max(to.X-from.X, 18)
	dc.Danger.TaperedLine(paint.NewLineEnd(middle, width, color.Additive(strength)), paint.FadedLineEnd(middle.Up(height), width))
	for i := range streaks {
		age := paint.Fract(0.6*dc.Time + seed.Float(i))
		head := from.Lerp(to, seed.Float(i+streaks)).Up(1.2 * height * age)
		dc.Danger.TaperedLine(paint.NewLineEnd(head, 2, color.Mix(paint.White, 0.5).Fade(paint.Parabola(age)*risen)), paint.FadedLineEnd(head.Up(-16), 2))
	}
	for i := range links {
		along := (float64(i) + 0.5) / links
		link := from.Lerp(to, along).Up((chainHeight - 10*paint.Parabola(along)) * risen)
		dc.Danger.Dot(link, 8, paint.Black.Fade(risen))
		dc.Danger.Dot(link, 4, color.Mix(paint.White, 0.35+0.3*float64(i%2)).Fade(risen))
	}
}

func (f *Fence) drawPost(dc *layer.Context, foot paint.Vec, risen float64, index int) {
	height := paint.EaseOut(risen) + 0.3*paint.Parabola(risen)
	pose := paint.Pose{Pos: foot.Up(-4), AnchorBottom: true, Frame: index, Stretch: paint.XY(0, height-1)}
	dc.Danger.Sprite(dc.Atlas.Sprite("effect/fence-post"), pose, paint.White)
	pose.Frame = int(6*dc.ZeroIfFlashesOff(dc.Time)) + index
	dc.Danger.Sprite(dc.Atlas.Sprite("effect/fence-flame"), pose, f.Color.Mix(paint.White, 0.35))
	if index%2 == 0 {
		dc.AddLight(foot, 120, f.Color, 0.6*risen)
	}
	if risen > 0 && risen < 1 {
		puff := paint.Pose{Pos: foot.Up(10 * risen), Frame: paint.FrameAt(dc.Puff, risen), Stretch: paint.UniformStretch(1.8)}
		dc.Danger.Sprite(dc.Puff, puff, paint.Gray.Fade(0.8))
	}
}
