package bossfx

import (
	"altair/assets"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// splitEarth cracks the ground with cold fire, and throws up the bones that lay in it.
func splitEarth(s *layer.Stage, e *fx.Effect) {
	const cracks, bones = 11, 22
	for i := range cracks {
		seed := e.Seed.With(i)
		heading, length := (float64(i)+seed.Share(0))/cracks*paint.Turn, (170+150*seed.Share(-1))*paint.EaseOut(3*e.Age)
		s.Floor.Fissure(paint.End{At: e.Pos, Width: 20, Color: paint.Ink.Fade(e.Lasting())}, heading, length, seed)
		s.Floor.Fissure(paint.End{At: e.Pos, Width: 8, Color: e.Color.Fade(e.Lasting())}, heading, length, seed)
	}
	bone := s.Atlas.Sprite("hazard/bone")
	for i := range bones {
		seed := e.Seed.With(-i)
		flown := paint.Ramp(e.Age, 0, 0.4+0.3*seed.Share(0))
		at := e.Pos.Step(seed.Share(1)*paint.Turn, (70+200*seed.Share(2))*flown).Up(130 * paint.Hump(flown))
		s.Air.Sprite(bone, paint.Pose{At: at, Angle: 14 * seed.Spread(3) * flown}, paint.Dust.Mix(paint.White, 0.5).Fade(e.Lasting()))
	}
}

// looseBats wheels a flock out of a pool of blood.
func looseBats(s *layer.Stage, e *fx.Effect) {
	const bats = 36
	s.Floor.Puddle(e.Pos.Up(-30), 130*paint.EaseOut(2*e.Age), e.Age, paint.Of(assets.Blood[0]).Fade(0.8*e.Lasting()))
	bat := s.Atlas.Sprite("enemy/bat")
	for i := range bats {
		seed := e.Seed.With(i)
		flown := paint.Ramp(e.Age, 0.3*seed.Share(0), 1)
		way := paint.Polar(2.4*float64(i)+4*paint.EaseOut(flown), 50+(160+340*seed.Share(1))*paint.EaseOut(flown))
		pose := paint.Pose{At: e.Pos.Add(paint.XY(way.X, 0.6*way.Y)).Up(170 * flown * flown), Frame: i + int(30*e.Age), Grow: paint.Zoom(0.5 + 0.4*seed.Share(2))}
		s.Danger.Silhouette(bat, pose, paint.Ink.Fade(10*flown*e.Lasting()))
		s.Danger.Outline(bat, pose, e.Color.Fade(10*flown*e.Lasting()))
	}
}

// callSouls traces a great seal, strikes it with lightning, and lets the dead rise from it.
func callSouls(s *layer.Stage, e *fx.Effect) {
	const radius, souls, bolts = 210, 24, 5
	color, seal := e.Color.Fade(e.Lasting()), paint.Arc{Centre: e.Pos, Radius: radius, From: e.Age, Sweep: paint.Turn * paint.Clamp(4*e.Age)}
	s.Floor.Band(seal, 50, color.Shine(0.3), paint.Clear)
	s.Floor.Ring(seal, 4, color)
	s.Floor.Sigil(seal, 7, 3*e.Age, color)
	s.Floor.Dashes(e.Pos, radius+14, -e.Age, 28, color)
	for i := range bolts {
		if struck := 8*e.Age - float64(i); struck > 0 && struck < 1 {
			foot := paint.End{At: e.Pos.Step(2.4*float64(i), radius), Width: 9, Color: e.Color.Mix(paint.White, 0.6).Fade(2 - 2*struck)}
			s.Air.Fissure(foot, -paint.Turn/4, 480, e.Seed.With(i))
		}
	}
	soul := s.Atlas.Sprite("hazard/soul")
	for i := range souls {
		seed := e.Seed.With(i)
		risen := paint.Ramp(e.Age, 0.5*seed.Share(0), 1)
		at := e.Pos.Step(seed.Share(1)*paint.Turn+risen, radius*seed.Share(2)).Up(260 * risen * risen)
		s.Air.Sprite(soul, paint.Pose{At: at, Angle: -paint.Turn / 4, Frame: i + int(20*e.Age)}, e.Color.Fade(paint.Hump(risen)))
	}
}

// openRift tears a hole full of eyes in the ground, out of which limbs grope.
func openRift(s *layer.Stage, e *fx.Effect) {
	const limbs, eyes = 13, 16
	open := paint.EaseOut(3*e.Age) * e.Lasting()
	for i := range limbs {
		seed := e.Seed.With(i)
		heading, length := (float64(i)+seed.Share(0))/limbs*paint.Turn, (300+170*seed.Share(1))*open
		s.Floor.Tentacle(paint.End{At: e.Pos, Width: 40 * open, Color: paint.Ink}, heading, length, 3*e.Age+seed.Share(2))
		s.Floor.Tentacle(paint.End{At: e.Pos, Width: 28 * open, Color: paint.Of(assets.Arcane[0])}, heading, length, 3*e.Age+seed.Share(2))
	}
	s.Floor.Puddle(e.Pos, 196*open, 2*e.Age, e.Color)
	s.Floor.Puddle(e.Pos, 190*open, 2*e.Age, paint.Ink)
	eye := s.Atlas.Sprite("hazard/eye")
	for i := range eyes {
		at := e.Pos.Step(2.4*float64(i), (90+80*e.Seed.Share(i))*open)
		s.Floor.Sprite(eye, paint.Pose{At: at, Frame: i + int(12*e.Age)}, paint.White.Fade(open))
	}
}
