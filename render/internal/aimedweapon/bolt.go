package aimedweapon

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// flight is a bolt at this moment.
type flight struct {
	*arm
	at       paint.Vec
	heading  float64
	flown    float64 // how far it would have come, had it never stopped
	age      float64 // from 0 to 1
	seed     paint.Seed
	hostile  bool
	on       *paint.Canvas // a foe's lies above the night, and a friend's beneath it
	livery   paint.Color   // the danger colour for a foe's
	strength float64
}

// DrawBolts draws all that is in flight.
func (r Rack) DrawBolts(s *layer.Stage) {
	const longestTrail = 200
	for i := range s.World.Bolts {
		b := &s.World.Bolts[i]
		if a := &r[b.Arm]; a.fly != nil && b.Life > 0 && s.Camera.Sees(paint.At(b.Pos), longestTrail+a.row.Blast.Float()) {
			f := a.flightOf(s, b)
			a.fly(s, &f)
		}
	}
}

func (a *arm) flightOf(s *layer.Stage, b *world.Bolt) flight {
	from, age := b.Pos.Sub(b.Vel), s.Progress(b.Life, b.Span)
	if was := s.Previous.Bolt(b.ID); was != nil {
		from = was.Pos
	}
	f := flight{
		arm: a, at: paint.At(s.Between(from, b.Pos)), heading: paint.At(b.Vel).Angle(),
		flown: age * float64(b.Span) * a.row.Speed.PerTick().Float(), age: age, seed: paint.Seed(b.ID),
		on: s.Air, livery: allegiance.Color(s, b.Owner), strength: boldness(s, b.Owner),
	}
	if allegiance.Foe(s, b.Owner) {
		f.hostile, f.on, f.livery = true, s.Danger, s.Hostile
	}
	return f
}

// tail streams behind the bolt, but never back past the muzzle.
func (f *flight) tail(length, width float64, color paint.Color) {
	end := f.at.Step(f.heading, -min(length, max(f.flown-muzzle, 0)))
	f.on.Streak(paint.End{At: f.at, Width: width, Color: color.Fade(f.strength)}, paint.End{At: end, Width: 2, Color: color.Fade(0.15 * f.strength)})
}

// bead is a foe's shot. It is round and rimmed where a friend's is a needle, so that no eye needs the hue.
func (f *flight) bead(radius float64) {
	f.on.Glow(f.at, 3*radius, f.livery.Fade(0.5))
	for _, coat := range [...]struct {
		radius float64
		color  paint.Color
	}{{radius + paint.ArtPixel, paint.Ink}, {radius, f.livery}, {radius / 2, paint.White}} {
		f.on.Ring(paint.Circle(f.at, coat.radius), coat.radius, coat.color)
	}
}

// needle is a friend's shot.
func (f *flight) needle(length, width float64) {
	f.on.Glow(f.at, 3.5*width, f.color.Shine(0.6*f.strength))
	f.tail(length, width, f.color)
	f.tail(length/2, width/2, paint.White)
	point := paint.End{At: f.at.Step(f.heading, 1.5*width), Color: paint.White.Fade(f.strength)}
	f.on.Streak(paint.End{At: f.at, Width: width, Color: point.Color}, point)
}

func drawSpark(s *layer.Stage, f *flight) {
	radius := max(f.row.Radius.Float(), 3)
	f.tail(90, 1.6*radius, f.livery.Fade(0.75))
	s.Light(f.at, 80, f.color, 0.7)
	if f.hostile {
		f.bead(radius + 1)
	} else {
		f.needle(38, radius+1)
	}
}

func drawPellet(s *layer.Stage, f *flight) {
	radius := max(f.row.Radius.Float(), 3)
	f.at = f.at.Step(f.heading, -min(f.flown, 22)*f.seed.Share(0)) // or they would fly in a tidy arc
	s.Light(f.at, 50, f.color, 0.4)
	if f.hostile {
		f.tail(36, radius, f.livery.Fade(0.7))
		f.bead(radius - 1)
	} else {
		f.needle(34, radius-1)
	}
}
