package fx

import "altair/render/internal/paint"

// The routines here fill an attack's shape with flames.

func (b *brush) addFlickeringFlame(pos paint.Vec, age float64, i int) {
	zoom := paint.UniformStretch(b.step.Length * (0.5 + 0.7*paint.Parabola(age)))
	pose := paint.Pose{Pos: pos.Up(-6), AnchorBottom: true, Frame: int(10*b.Clock) + i, Mirror: i%2 == 0, Stretch: zoom}
	b.canvas.Sprite(b.Sprite, pose, paint.White.Fade(b.Opacity))
}

func drawFlames(b *brush, i int) {
	age, seed := loopParticle(1.3*b.Clock, b.Seed.Derive(i))
	across := 2*(float64(i)+seed.Float(0))/float64(b.count) - 1
	b.addFlickeringFlame(b.Pos.Add(paint.XY(across, 0.5*seed.SignedFloat(1)).Mul(b.Radius)), age, i)
}

func drawLineFlames(b *brush, i int) {
	age, seed := loopParticle(2*b.Clock, b.Seed.Derive(i))
	pos := b.Pos.AddPolar(b.Heading, b.Length*(float64(i)+seed.Float(0))/float64(b.count))
	b.addFlickeringFlame(pos.Add(paint.Polar(b.Heading, 0.5*b.Radius*seed.SignedFloat(1)).Perp()).Up(-8), age, i)
}

// drawFanFlames throws the flames outward.
func drawFanFlames(b *brush, i int) {
	age, seed := loopParticle(2.2*b.Clock, b.Seed.Derive(i))
	b.addFlickeringFlame(b.Pos.AddPolar(b.Heading+0.45*b.Arc*seed.SignedFloat(0), b.Length*(0.2+0.78*age)), 0.7*age, i)
}
