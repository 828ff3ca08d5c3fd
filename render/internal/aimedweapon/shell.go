package aimedweapon

import (
	"altair/data/fixed"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// body draws a shell's sprite, edged with whose it is.
func (f *flight) body(pose paint.Pose) {
	f.on.Outline(f.bolt, pose, f.livery)
	f.on.Sprite(f.bolt, pose, paint.White)
}

func drawRocket(s *layer.Stage, f *flight) {
	const gap, puffs, length = 15, 12, 12
	// Each puff stays where it was left, as the rocket draws away.
	puff, latest := s.Atlas.Sprite("effect/puff"), int(f.flown/gap)
	for i := max(latest-puffs+1, muzzle/gap); i < latest; i++ {
		behind := f.flown - float64(i)*gap
		age := behind / (gap * puffs)
		at := f.at.Step(f.heading, -behind).Add(paint.XY(f.seed.Spread(i), f.seed.Spread(-i)-1).Mul(9 * age))
		pose := paint.Pose{At: at, Frame: paint.FrameAt(puff, age), Mirror: i%2 == 0}
		s.Air.Sprite(puff, pose, paint.Ember.Mix(paint.Dust, 4*age).Fade(0.9-0.5*age))
	}
	fire := f.color
	if f.hostile {
		fire = f.livery
	}
	nozzle, flame := f.at.Step(f.heading, -length), 30+7*paint.Wave(s.Flicker(f.flown/47))
	f.on.Glow(nozzle, 34, fire.Shine(0.7))
	f.on.Streak(paint.End{At: nozzle, Width: 13, Color: fire}, paint.End{At: nozzle.Step(f.heading, -flame), Color: fire})
	f.on.Streak(paint.End{At: nozzle, Width: 7, Color: paint.White}, paint.End{At: nozzle.Step(f.heading, -flame/2), Color: paint.White})
	f.body(paint.Pose{At: f.at, Angle: f.heading})
	s.Light(nozzle, 150, f.color, 0.9)
}

func drawGrenade(s *layer.Stage, f *flight) {
	const hops, highest = 3, 26
	reach := max(f.row.Reach, fixed.One).Float()
	rolled := paint.Clamp(f.flown / reach)
	height := highest * (1 - rolled) * paint.Hump(paint.Fraction(hops*rolled*rolled+rolled))
	f.warn()
	s.Floor.Haze(f.at.Up(-7), paint.XY(14, 7), paint.Ink)
	pose := paint.Pose{At: f.at.Up(height), Angle: 2 * paint.Turn * rolled, Grow: paint.Zoom(1 + 0.4*paint.Ramp(f.age, 0.8, 1))}
	f.body(pose)
	f.on.Silhouette(f.bolt, pose, paint.White.Fade(0.8*paint.Ramp(f.age, 0.7, 1)))
	fuse := pose.At.Step(pose.Angle-paint.Turn/4+0.3, 10)
	f.on.Glow(fuse, 16, paint.Gold.Shine(0.9))
	fizz := fx.Effect{Pos: fuse, Color: paint.Ember, Strength: 1, Seed: f.seed.With(int(8 * f.age)), Age: paint.Fraction(8 * f.age)}
	fizz.Sparks(f.on, 4, 20)
	s.Light(f.at, 110, f.color, 0.7)
}

// warn rings the ground that the blast will reach, and runs the fuse round that ring.
func (f *flight) warn() {
	color, ring := f.color.Fade(f.strength), paint.Circle(f.at, f.row.Blast.Float())
	if f.hostile {
		color = f.livery
	}
	color = color.Fade(4 * f.age)
	f.on.Band(ring, ring.Radius/3, color.Fade(0.3*f.age), paint.Clear)
	f.on.Dashes(f.at, ring.Radius, 0, 24, color.Fade(0.8))
	ring.From, ring.Sweep = -paint.Turn/4, paint.Turn*f.age
	f.on.Ring(ring, 4, color)
}
