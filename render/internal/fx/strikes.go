package fx

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here draw melee swings, beams and lightning.

// MuzzleDistance is the distance from a hero to the tip of an aimed weapon.
const MuzzleDistance = 34

// swingSweep is the weapon's arc times Sweep. With Flip, the blade comes down from above whichever way the hero faces.
func (s *Step) swingSweep(e *State) float64 {
	if s.Flip {
		return math.Copysign(s.Sweep*e.Arc, math.Cos(e.Heading))
	}
	return s.Sweep * e.Arc
}

// drawSwipe swings a blade across the heading, with a trail that catches up.
func drawSwipe(_ *layer.Context, e *State, s *Step) {
	sweep, head, tail := s.swingSweep(e), paint.EaseOut(0.15+2*e.Age), e.Age*e.Age*0.9
	path := paint.Arc{Center: e.Pos, Radius: e.Radius, Start: e.Heading + sweep*(tail-0.5), Sweep: sweep * (head - tail)}
	width, strength := e.Radius*(0.46-0.3*e.Age), e.Opacity*paint.Ramp(e.Age, 1, 0.55)
	e.canvas.Crescent(path, width, e.Color.Fade(0.4*strength))
	e.canvas.Crescent(path, 0.66*width, e.Color.Fade(0.7*strength))
	e.canvas.Crescent(path, 0.36*width, paint.White.Fade(strength))
	path.Radius, path.Sweep = 0.52*e.Radius, 0.85*path.Sweep
	e.canvas.Crescent(path, 4, e.Color.Fade(0.7*strength))
}

// drawRaySwipe swings the sprite and leaves count rays standing along its path.
func drawRaySwipe(dc *layer.Context, e *State, s *Step) {
	sweep, swung := s.swingSweep(e), paint.EaseOut(0.1+1.5*e.Age)
	path := paint.Arc{Center: e.Pos, Radius: e.Radius, Start: e.Heading - sweep/2, Sweep: sweep * swung}
	dc.Air.Crescent(path, 0.42*e.Radius, s.shade(dc, e).Fade(0.4*e.fadeOut()))
	dc.Air.Crescent(path, 0.2*e.Radius, e.Color.Fade(0.8*e.fadeOut()))
	dc.Air.Crescent(path, 0.07*e.Radius, paint.White.Fade(e.lateFadeOut()))
	for i := range int(float64(e.count) * swung) {
		angle := path.Start + sweep*(float64(i)+0.5)/float64(e.count)
		tip := e.Pos.AddPolar(angle, e.Radius+(14+14*float64(i%2))*paint.EaseOut(e.Age))
		dc.Air.TaperedLine(paint.End(e.Pos.AddPolar(angle, e.Radius), 7, e.Color.Fade(e.fadeOut())), paint.End(tip, 0, e.Color.Fade(e.fadeOut())))
	}
	e.addSwungSprite(dc, path.Start+path.Sweep, 0.8)
}

// addSwungSprite points the sprite outward. It spans a fraction of the radius and ends on it.
// spunAngle is how far a spinning blade has turned. It slows down toward the end.
func (e *State) addSwungSprite(dc *layer.Context, angle, fraction float64) {
	zoom := min(fraction*e.Radius/float64(paint.ArtPixel*e.Sprite.Size.X), 2)
	length := zoom * float64(paint.ArtPixel*e.Sprite.Size.X)
	pose := paint.Pose{Pos: e.Pos.AddPolar(angle, e.Radius-length/2), Angle: angle, Stretch: paint.UniformStretch(zoom)}
	dc.Air.Sprite(e.Sprite, pose, paint.White.Fade(e.lateFadeOut()))
}

func (s *Step) spunAngle(e *State) float64 { return s.Turn * e.Age * (1.5 - 0.5*e.Age) }

func drawSpinTrail(_ *layer.Context, e *State, s *Step, i int) {
	angle, sweep := e.Heading+s.spunAngle(e)+e.fraction(i)*paint.FullTurn, min(s.spunAngle(e), s.Sweep)
	e.canvas.Crescent(paint.Arc{Center: e.Pos, Radius: e.Radius, Start: angle - sweep, Sweep: sweep}, e.width, e.tint())
}

func drawSpinSprite(dc *layer.Context, e *State, s *Step, i int) {
	e.addSwungSprite(dc, e.Heading+s.spunAngle(e)+e.fraction(i)*paint.FullTurn, s.Length)
}

// drawLashes draws one whip every Arc radians.
func drawLashes(dc *layer.Context, e *State, s *Step) {
	for i := range int(math.Round(paint.FullTurn / max(e.Arc, 0.1))) {
		e.addLash(dc, s, e.Heading+float64(i)*e.Arc)
	}
}

// addLash runs a wave down a whip until it is straight, then cracks the tip. Length is the size of its thorns.
func (e *State) addLash(dc *layer.Context, s *Step, heading float64) {
	const segments, crackAge = 18, 0.3 // the whip is at full stretch at crackAge
	width, thorns, shade, accent := e.width, s.Length, s.shade(dc, e), s.accent(dc, e)
	dir, strength := paint.Polar(heading, 1), e.lateFadeOut()
	length := e.Radius * paint.EaseOut(0.25+0.75*e.Age/crackAge)
	slack := 0.07*e.Radius + 0.22*e.Radius*paint.Ramp(e.Age, crackAge+0.1, 0)
	tip, smear := e.Pos.Add(dir.Mul(length)), paint.End(e.Pos.Add(dir.Mul(0.7*length)), 6*width, e.Color.Fade(0.35*e.fadeOut()))
	dc.Air.TaperedLine(paint.FadedEnd(e.Pos, 0), smear)
	dc.Air.TaperedLine(smear, paint.End(tip, 0, smear.Color))
	from := e.Pos
	for i := 1; i <= segments; i++ {
		out := float64(i) / segments
		to := e.Pos.Add(dir.Mul(length * out)).Add(dir.Perp().Mul(slack * paint.Parabola(out) * paint.Sine(1.4*out-1.6*e.Age)))
		thick := width * (1 - 0.6*out)
		if thorns > 0 && i > 2 {
			point := to.Add(dir.Perp().Mul(thorns * float64(i%2*2-1))).Sub(dir.Mul(5))
			dc.Air.TaperedLine(paint.End(to, 6, shade.Fade(strength)), paint.End(point, 1, paint.Bone.Fade(strength)))
		}
		dc.Air.Line(from, to, thick+3, shade.Mix(paint.Black, 0.5).Fade(strength))
		dc.Air.Line(from, to, thick, e.Color.Mix(accent, out).Fade(strength))
		from = to
	}
	if crack := *e; e.Age > crackAge/2 {
		crack.Pos, crack.Radius, crack.count, crack.Age = tip, 5*width, int(width), paint.Ramp(e.Age, crackAge/2, 1)
		addGlint(dc.Air, tip, (16+2*width)*(1-crack.Age), heading+paint.FullTurn/8, paint.Bone.Fade(e.Opacity))
		drawDroplets(dc, &crack, s)
	}
	dc.AddFlashLight(smear.Pos, 0.7*e.Radius, accent, 0.5*e.fadeOut())
}

func drawSpear(dc *layer.Context, e *State, _ *Step) {
	tail := e.From.Lerp(e.Pos, e.Age*e.Age)
	dc.Air.TaperedLine(paint.End(tail, 1, e.Color.Fade(0.3*e.fadeOut())), paint.End(e.Pos, 9, e.Color.Fade(0.7*e.fadeOut())))
	dc.Air.TaperedLine(paint.FadedEnd(tail, 0), paint.End(e.Pos, 3, paint.White.Fade(e.lateFadeOut())))
}

func drawTwistedBeam(dc *layer.Context, e *State, s *Step) {
	const segments, particles = 14, 3
	dir := e.From.Sub(e.Pos)
	side := dir.Perp().Mul(1 / max(dir.Len(), 1))
	dc.Air.TaperedLine(paint.End(e.Pos, 16, e.Color.Fade(0.25*e.Opacity)), paint.End(e.From, 4, e.Color.Fade(0.15*e.Opacity)))
	for strand, color := range [...]paint.Color{s.accent(dc, e), e.Color} {
		from := e.Pos
		for i := 1; i <= segments; i++ {
			along := float64(i) / segments
			to := e.Pos.Add(dir.Mul(along)).Add(side.Mul(8 * paint.Parabola(along) * paint.Sine(1.7*along-4*dc.Time+float64(strand)/2)))
			dc.Air.Line(from, to, 3, color.Fade(0.9*e.Opacity))
			from = to
		}
	}
	for i := range particles {
		dc.Air.Dot(e.Pos.Lerp(e.From, paint.Fract(2*dc.Time+float64(i)/particles)), 5, paint.Bone.Fade(e.Opacity))
	}
}

// drawCoredBeam draws a beam with a core in the shade colour.
func drawCoredBeam(dc *layer.Context, e *State, s *Step) {
	width, strength := (9-4*e.Age)*(0.3+0.7*e.Opacity), e.Opacity
	dc.Air.Line(e.From, e.Pos, width+9, e.Color.Fade(0.2*strength))
	dc.Air.Line(e.From, e.Pos, width+3, e.Color.Fade(0.9*strength))
	dc.Air.Line(e.From, e.Pos, width-1, s.shade(dc, e).Fade(e.Opacity))
	addGlint(dc.Air, e.Pos.Lerp(e.From, e.Age), 11, 0, e.Color.Mix(paint.White, 0.5).Fade(strength))
}

func drawLightning(dc *layer.Context, e *State, _ *Step) {
	const segments, height = 14, 300
	seed := e.Seed.Derive(int(dc.IfFlashesOn(3 * e.Age))) // it strikes three times, by a new path each time
	from := e.Pos
	for i := 1; i <= segments; i++ {
		up := float64(i) / segments
		to := e.Pos.Add(paint.XY(70*e.Seed.SignedFloat(0)*up+17*seed.SignedFloat(i), -height*up))
		strength := e.Opacity * paint.Ramp(e.Age, 1, 0.75) * paint.Ramp(up, 1.1, 0.7)
		addLightningSegment(dc, from, to, (4*(1-e.Age)+1)*(1.2-0.7*up)*(0.4+0.6*e.Opacity), e.Color, strength)
		if i%3 == 0 {
			addLightningBranch(dc, to, seed.Derive(-i), e.Color, strength)
		}
		from = to
	}
}

func addLightningBranch(dc *layer.Context, from paint.Vec, seed paint.Seed, color paint.Color, strength float64) {
	heading := paint.FullTurn/4 + 0.8*float64(int(seed&2)-1)
	for i := range 4 {
		to := from.AddPolar(heading+1.1*seed.SignedFloat(i), 15)
		addLightningSegment(dc, from, to, 1.5, color, strength*(1-0.2*float64(i)))
		from = to
	}
}

func addLightningSegment(dc *layer.Context, from, to paint.Vec, width float64, color paint.Color, strength float64) {
	dc.Air.Glow(to, 8*width, color.Additive(0.3*strength))
	dc.Air.Line(from, to, width+4, color.Fade(0.75*strength))
	dc.Air.Line(from, to, width, paint.White.Fade(strength))
}

// drawStormCloud strikes from a cloud, or, for later links of a chain, jumps from the previous target.
// addCracks cracks the floor outward from Pos.
func drawStormCloud(dc *layer.Context, e *State, s *Step) {
	const height, puffs = 190, 7
	seed, strength := e.Seed.Derive(int(dc.IfFlashesOn(4*e.Age))), e.lateFadeOut()
	if e.From != e.Pos {
		addZigzag(dc, e.From, e.Pos, 1.5, seed, s.accent(dc, e), e.fadeOut())
		addGlint(dc.Air, e.Pos, 18*(1-e.Age), 0.8, paint.White.Fade(e.Opacity))
		dc.AddFlashLight(e.Pos, 90, e.Color, 0.6*e.fadeOut())
		return
	}
	cloud := e.Pos.Up(height)
	addZigzag(dc, cloud, e.Pos, (1+5*(1-e.Age))*e.Opacity, seed, e.Color, strength)
	for i := range 2 {
		foot := e.Pos.Add(paint.XY(e.Radius*float64(2*i-1), 20*seed.SignedFloat(i)))
		addZigzag(dc, cloud.Lerp(e.Pos, 0.3), foot, 1, seed.Derive(i), s.accent(dc, e), 0.7*e.fadeOut())
	}
	for i := range puffs {
		pos := cloud.Add(paint.XY(15*float64(i-puffs/2), 8*e.Seed.SignedFloat(i)))
		shade := paint.Gray.Mix(paint.Black, 0.35).Mix(e.Color, 0.4*float64(i%2)*(1-e.Age))
		playSprite(dc.Air, dc.Puff, pos, 0.2+0.5*e.Age, 1.5+e.Seed.Float(-i), shade.Fade(0.85*strength))
	}
	e.addCracks(dc, e.Radius, 6, e.Color.Fade(e.fadeOut()))
	dc.Floor.Glow(e.Pos, 1.3*e.Radius, s.accent(dc, e).Fade(0.8*e.fadeOut()))
	dc.AddFlashLight(e.Pos.Up(height/3), 240, e.Color.Mix(paint.White, 0.5), 0.8*e.fadeOut())
}

func (e *State) addCracks(dc *layer.Context, radius float64, count int, color paint.Color) {
	for i := range count {
		heading := (float64(i) + 0.6*e.Seed.Float(i)) / float64(count) * paint.FullTurn
		dc.Floor.Crack(paint.End(e.Pos, 6, color), heading, radius, e.Seed.Derive(i))
	}
}

func addZigzag(dc *layer.Context, from, to paint.Vec, width float64, seed paint.Seed, color paint.Color, strength float64) {
	dir := to.Sub(from)
	segments := min(3+int(dir.Len()/22), 12)
	side, last := dir.Perp().Mul((7+width)/max(dir.Len(), 1)), from
	for i := 1; i <= segments; i++ {
		next := to
		if i < segments {
			next = from.Lerp(to, float64(i)/float64(segments)).Add(side.Mul(float64(i%2*2-1) * (0.2 + seed.Float(i))))
		}
		dc.Air.Line(last, next, width+3, color.Fade(0.55*strength))
		dc.Air.Line(last, next, width, color.Mix(paint.White, 0.75).Fade(strength))
		last = next
	}
}
