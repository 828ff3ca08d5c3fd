package marker

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// StormStrength runs from 0 to 1. It follows a blizzard, or an attack that spares only one circle.
func StormStrength(w *world.World) float64 {
	strength := blizzardStrength(w)
	for i := range w.Hazards {
		if h := &w.Hazards[i]; h.Shape == world.Surround {
			strength = max(strength, paint.Ramp(float64(h.Delay), float64(h.TotalDelay+1), 0)*paint.Ramp(h.Life.Seconds().Float(), 0, 0.5))
		}
	}
	return strength
}

// blizzardStrength rises during the warning, and dies down after the end.
func blizzardStrength(w *world.World) float64 {
	const warningStrength, riseSeconds, fallSeconds = 0.3, 1.5, 2.5
	storm := &w.Run.Blizzard
	if storm.LitFor == 0 {
		return 0
	}
	untilStart, sinceEnd := (storm.StartsAt - w.Run.Clock).Seconds().Float(), (w.Run.Clock - storm.EndsAt).Seconds().Float()
	rising := warningStrength * paint.Ramp(untilStart, w.Stage().Blizzard.Warning.Seconds().Float()+1, 0)
	return max(rising, paint.Ramp(untilStart, riseSeconds, 0)) * paint.Ramp(sinceEnd, fallSeconds, 0)
}

// DrawShelters lights the fires of a blizzard, and hides what lies outside the nearest one's circle in driven snow.
func DrawShelters(dc *layer.Context) {
	w := dc.World
	nearest, isLit := w.NearestShelter(dc.Camera.Center.Fixed())
	if !isLit {
		return
	}
	for id := range w.Run.Blizzard.LitFor.All() {
		drawShelter(dc, paint.FromFixed(w.Run.Blizzard.Shelters[id]), nearest.Radius.Float())
	}
	const fringe = 70
	center, clearing := paint.FromFixed(nearest.Pos), nearest.Radius.Float()+fringe
	snow := paint.Color{R: 0.85, G: 0.92, B: 1, A: 1}.Fade(0.3 * paint.Ramp(blizzardStrength(w), 0.2, 1))
	far := clearing + 1.2*(center.Sub(dc.Camera.Center).Len()+dc.Camera.HalfSize.Len())
	dc.Air.GradientRing(paint.CircleArc(center, clearing), fringe, snow, paint.Transparent)
	dc.Air.Ring(paint.CircleArc(center, far), far-clearing, snow)
}

func drawShelter(dc *layer.Context, pos paint.Vec, radius float64) {
	const bowlHeight, embers, dashes = 14, 14, 40
	if !dc.Camera.InView(pos, 1.6*radius) {
		return
	}
	flicker, bowl := dc.FlameBrightness(0), pos.Up(bowlHeight)
	dc.AddLight(pos, 1.6*radius, paint.Orange.Mix(paint.White, 0.35), 0.9)
	dc.Floor.Glow(pos, 0.8*radius, paint.Orange.Fade(0.3*flicker))
	dc.Floor.GradientRing(paint.CircleArc(pos, radius), 44, paint.Orange.Fade(0.3), paint.Transparent)
	dc.Danger.DashedCircle(pos, radius, 0.05*dc.Time, dashes, paint.Gold)
	dc.Air.Glow(bowl.Up(16), 60*flicker, paint.Orange.Additive(0.45))
	dc.Air.Sprite(dc.Atlas.Sprite("pass/flame"), paint.Pose{Pos: bowl, AnchorBottom: true, Frame: int(9 * dc.Time)}, paint.White)
	for i := range embers {
		seed := paint.Seed(i)
		age := paint.Fract(0.5*dc.Time + seed.Float(0))
		dc.Danger.Dot(bowl.Add(paint.XY(age*(36*seed.SignedFloat(1)-24), -40-110*age)), 3, paint.Gold.Mix(paint.Orange, age).Fade(2*(1-age)))
	}
}
