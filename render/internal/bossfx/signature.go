package bossfx

import (
	"altair/assets"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawGroundCracks cracks the ground with cold fire, and throws up the bones that lay in it.
func drawGroundCracks(dc *layer.Context, e *fx.Effect) {
	const cracks, bones = 11, 22
	for i := range cracks {
		seed := e.Seed.Derive(i)
		heading, length := (float64(i)+seed.Float(0))/cracks*paint.FullTurn, (170+150*seed.Float(-1))*paint.EaseOut(3*e.Age)
		dc.Floor.Crack(paint.LineEnd{Pos: e.Pos, Width: 20, Color: paint.Black.Fade(e.LateFadeOut())}, heading, length, seed)
		dc.Floor.Crack(paint.LineEnd{Pos: e.Pos, Width: 8, Color: e.Color.Fade(e.LateFadeOut())}, heading, length, seed)
	}
	bone := dc.Atlas.Sprite("hazard/bone")
	for i := range bones {
		seed := e.Seed.Derive(-i)
		progress := paint.Ramp(e.Age, 0, 0.4+0.3*seed.Float(0))
		pos := e.Pos.AddPolar(seed.Float(1)*paint.FullTurn, (70+200*seed.Float(2))*progress).Up(130 * paint.Parabola(progress))
		dc.Air.Sprite(bone, paint.Pose{Pos: pos, Angle: 14 * seed.SignedFloat(3) * progress}, paint.Gray.Mix(paint.White, 0.5).Fade(e.LateFadeOut()))
	}
}

// drawBatSwarm wheels a flock out of a pool of blood.
func drawBatSwarm(dc *layer.Context, e *fx.Effect) {
	const bats = 36
	dc.Floor.Puddle(e.Pos.Up(-30), 130*paint.EaseOut(2*e.Age), e.Age, paint.FromRGBA(assets.Blood[0]).Fade(0.8*e.LateFadeOut()))
	bat := dc.Atlas.Sprite("enemy/bat")
	for i := range bats {
		seed := e.Seed.Derive(i)
		progress := paint.Ramp(e.Age, 0.3*seed.Float(0), 1)
		dir := paint.Polar(2.4*float64(i)+4*paint.EaseOut(progress), 50+(160+340*seed.Float(1))*paint.EaseOut(progress))
		pose := paint.Pose{Pos: e.Pos.Add(paint.XY(dir.X, 0.6*dir.Y)).Up(170 * progress * progress), Frame: i + int(30*e.Age), Stretch: paint.UniformStretch(0.5 + 0.4*seed.Float(2))}
		dc.Danger.Silhouette(bat, pose, paint.Black.Fade(10*progress*e.LateFadeOut()))
		dc.Danger.Outline(bat, pose, e.Color.Fade(10*progress*e.LateFadeOut()))
	}
}

// drawRisingSouls traces a great seal, strikes it with lightning, and lets the dead rise from it.
func drawRisingSouls(dc *layer.Context, e *fx.Effect) {
	const radius, souls, bolts = 210, 24, 5
	color, seal := e.Color.Fade(e.LateFadeOut()), paint.Arc{Center: e.Pos, Radius: radius, Start: e.Age, Sweep: paint.FullTurn * paint.Clamp01(4*e.Age)}
	dc.Floor.GradientRing(seal, 50, color.Additive(0.3), paint.Transparent)
	dc.Floor.Ring(seal, 4, color)
	dc.Floor.StarPolygon(seal, 7, 3*e.Age, color)
	dc.Floor.DashedCircle(e.Pos, radius+14, -e.Age, 28, color)
	for i := range bolts {
		if struck := 8*e.Age - float64(i); struck > 0 && struck < 1 {
			foot := paint.LineEnd{Pos: e.Pos.AddPolar(2.4*float64(i), radius), Width: 9, Color: e.Color.Mix(paint.White, 0.6).Fade(2 - 2*struck)}
			dc.Air.Crack(foot, -paint.FullTurn/4, 480, e.Seed.Derive(i))
		}
	}
	soul := dc.Atlas.Sprite("hazard/soul")
	for i := range souls {
		seed := e.Seed.Derive(i)
		risen := paint.Ramp(e.Age, 0.5*seed.Float(0), 1)
		pos := e.Pos.AddPolar(seed.Float(1)*paint.FullTurn+risen, radius*seed.Float(2)).Up(260 * risen * risen)
		dc.Air.Sprite(soul, paint.Pose{Pos: pos, Angle: -paint.FullTurn / 4, Frame: i + int(20*e.Age)}, e.Color.Fade(paint.Parabola(risen)))
	}
}

// drawRift tears a hole full of eyes in the ground, out of which limbs grope.
func drawRift(dc *layer.Context, e *fx.Effect) {
	const limbs, eyes = 13, 16
	open := paint.EaseOut(3*e.Age) * e.LateFadeOut()
	for i := range limbs {
		seed := e.Seed.Derive(i)
		heading, length := (float64(i)+seed.Float(0))/limbs*paint.FullTurn, (300+170*seed.Float(1))*open
		dc.Floor.Tentacle(paint.LineEnd{Pos: e.Pos, Width: 40 * open, Color: paint.Black}, heading, length, 3*e.Age+seed.Float(2))
		dc.Floor.Tentacle(paint.LineEnd{Pos: e.Pos, Width: 28 * open, Color: paint.FromRGBA(assets.Arcane[0])}, heading, length, 3*e.Age+seed.Float(2))
	}
	dc.Floor.Puddle(e.Pos, 196*open, 2*e.Age, e.Color)
	dc.Floor.Puddle(e.Pos, 190*open, 2*e.Age, paint.Black)
	eye := dc.Atlas.Sprite("hazard/eye")
	for i := range eyes {
		pos := e.Pos.AddPolar(2.4*float64(i), (90+80*e.Seed.Float(i))*open)
		dc.Floor.Sprite(eye, paint.Pose{Pos: pos, Frame: i + int(12*e.Age)}, paint.White.Fade(open))
	}
}
