package fx

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here draw melee swings, beams, lightning and aimed projectiles.

// muzzleDistance is the distance from a hero to the tip of an aimed weapon.
const muzzleDistance = 34

// swingSweep is the weapon's arc times Sweep. With Flip, the blade comes down from above whichever way the hero faces.
func (b *brush) swingSweep() float64 {
	if b.step.Flip {
		return math.Copysign(b.step.Sweep*b.Arc, math.Cos(b.Heading))
	}
	return b.step.Sweep * b.Arc
}

// drawSwipe swings a blade across the heading, with a trail that catches up.
func drawSwipe(b *brush) {
	sweep, head, tail := b.swingSweep(), paint.EaseOut(0.15+2*b.Age), b.Age*b.Age*0.9
	path := paint.Arc{Center: b.Pos, Radius: b.Radius, Start: b.Heading + sweep*(tail-0.5), Sweep: sweep * (head - tail)}
	width, strength := b.Radius*(0.46-0.3*b.Age), b.Opacity*paint.Ramp(b.Age, 1, 0.55)
	b.canvas.Crescent(path, width, b.Color.Fade(0.4*strength))
	b.canvas.Crescent(path, 0.66*width, b.Color.Fade(0.7*strength))
	b.canvas.Crescent(path, 0.36*width, paint.White.Fade(strength))
	path.Radius, path.Sweep = 0.52*b.Radius, 0.85*path.Sweep
	b.canvas.Crescent(path, 4, b.Color.Fade(0.7*strength))
}

// drawRaySwipe swings the sprite and leaves count rays standing along its path.
func drawRaySwipe(b *brush) {
	sweep, swung := b.swingSweep(), paint.EaseOut(0.1+1.5*b.Age)
	path := paint.Arc{Center: b.Pos, Radius: b.Radius, Start: b.Heading - sweep/2, Sweep: sweep * swung}
	b.Air.Crescent(path, 0.42*b.Radius, b.shadeColor().Fade(0.4*b.fadeOut()))
	b.Air.Crescent(path, 0.2*b.Radius, b.Color.Fade(0.8*b.fadeOut()))
	b.Air.Crescent(path, 0.07*b.Radius, paint.White.Fade(b.lateFadeOut()))
	for i := range int(float64(b.count) * swung) {
		angle := path.Start + sweep*(float64(i)+0.5)/float64(b.count)
		tip := b.Pos.AddPolar(angle, b.Radius+(14+14*float64(i%2))*paint.EaseOut(b.Age))
		b.Air.TaperedLine(paint.NewLineEnd(b.Pos.AddPolar(angle, b.Radius), 7, b.Color.Fade(b.fadeOut())), paint.NewLineEnd(tip, 0, b.Color.Fade(b.fadeOut())))
	}
	b.addSwungSprite(path.Start+path.Sweep, 0.8)
}

// addSwungSprite points the sprite outward. It spans a fraction of the radius and ends on it.
func (b *brush) addSwungSprite(angle, fraction float64) {
	zoom := min(fraction*b.Radius/float64(paint.ArtPixel*b.Sprite.Size.X), 2)
	length := zoom * float64(paint.ArtPixel*b.Sprite.Size.X)
	pose := paint.Pose{Pos: b.Pos.AddPolar(angle, b.Radius-length/2), Angle: angle, Stretch: paint.UniformStretch(zoom)}
	b.Air.Sprite(b.Sprite, pose, paint.White.Fade(b.lateFadeOut()))
}

// spunAngle is how far a spinning blade has turned. It slows down toward the end.
func (b *brush) spunAngle() float64 { return b.step.Turn * paint.FullTurn * b.Age * (1.5 - 0.5*b.Age) }

func drawSpinTrail(b *brush, i int) {
	angle, sweep := b.Heading+b.spunAngle()+b.indexFraction(i)*paint.FullTurn, min(b.spunAngle(), b.sweep())
	b.canvas.Crescent(paint.Arc{Center: b.Pos, Radius: b.Radius, Start: angle - sweep, Sweep: sweep}, b.width, b.tint())
}

func drawSpinSprite(b *brush, i int) {
	b.addSwungSprite(b.Heading+b.spunAngle()+b.indexFraction(i)*paint.FullTurn, b.step.Length)
}

// drawLashes draws one whip every Arc radians.
func drawLashes(b *brush) {
	for i := range int(math.Round(paint.FullTurn / max(b.Arc, 0.1))) {
		b.addLash(b.Heading + float64(i)*b.Arc)
	}
}

// addLash runs a wave down a whip until it is straight, then cracks the tip. Length is the size of its thorns.
func (b *brush) addLash(heading float64) {
	const segments, crackAge = 18, 0.3 // the whip is fully extended at crackAge
	width, thorns, shade, accent := b.width, b.step.Length, b.shadeColor(), b.accentColor()
	dir, strength := paint.Polar(heading, 1), b.lateFadeOut()
	length := b.Radius * paint.EaseOut(0.25+0.75*b.Age/crackAge)
	slack := 0.07*b.Radius + 0.22*b.Radius*paint.Ramp(b.Age, crackAge+0.1, 0)
	tip, smear := b.Pos.Add(dir.Mul(length)), paint.NewLineEnd(b.Pos.Add(dir.Mul(0.7*length)), 6*width, b.Color.Fade(0.35*b.fadeOut()))
	b.Air.TaperedLine(paint.FadedLineEnd(b.Pos, 0), smear)
	b.Air.TaperedLine(smear, paint.NewLineEnd(tip, 0, smear.Color))
	from := b.Pos
	for i := 1; i <= segments; i++ {
		out := float64(i) / segments
		to := b.Pos.Add(dir.Mul(length * out)).Add(dir.Perp().Mul(slack * paint.Parabola(out) * paint.Sine(1.4*out-1.6*b.Age)))
		thick := width * (1 - 0.6*out)
		if thorns > 0 && i > 2 {
			point := to.Add(dir.Perp().Mul(thorns * float64(i%2*2-1))).Sub(dir.Mul(5))
			b.Air.TaperedLine(paint.NewLineEnd(to, 6, shade.Fade(strength)), paint.NewLineEnd(point, 1, paint.Bone.Fade(strength)))
		}
		b.Air.Line(from, to, thick+3, shade.Mix(paint.Black, 0.5).Fade(strength))
		b.Air.Line(from, to, thick, b.Color.Mix(accent, out).Fade(strength))
		from = to
	}
	if b.Age > crackAge/2 {
		crack := *b
		crack.Pos, crack.Radius, crack.count, crack.Age = tip, 5*width, int(width), paint.Ramp(b.Age, crackAge/2, 1)
		addGlint(b.Air, tip, (16+2*width)*(1-crack.Age), heading+paint.FullTurn/8, paint.Bone.Fade(b.Opacity))
		drawDroplets(&crack)
	}
	b.AddFlashLight(smear.Pos, 0.7*b.Radius, accent, 0.5*b.fadeOut())
}

func drawSpear(b *brush) {
	tail := b.From.Lerp(b.Pos, b.Age*b.Age)
	b.Air.TaperedLine(paint.NewLineEnd(tail, 1, b.Color.Fade(0.3*b.fadeOut())), paint.NewLineEnd(b.Pos, 9, b.Color.Fade(0.7*b.fadeOut())))
	b.Air.TaperedLine(paint.FadedLineEnd(tail, 0), paint.NewLineEnd(b.Pos, 3, paint.White.Fade(b.lateFadeOut())))
}

func drawTwistedBeam(b *brush) {
	const segments, particles = 14, 3
	dir := b.From.Sub(b.Pos)
	side := dir.Perp().Mul(1 / max(dir.Len(), 1))
	b.Air.TaperedLine(paint.NewLineEnd(b.Pos, 16, b.Color.Fade(0.25*b.Opacity)), paint.NewLineEnd(b.From, 4, b.Color.Fade(0.15*b.Opacity)))
	for strand, color := range [...]paint.Color{b.accentColor(), b.Color} {
		from := b.Pos
		for i := 1; i <= segments; i++ {
			along := float64(i) / segments
			to := b.Pos.Add(dir.Mul(along)).Add(side.Mul(8 * paint.Parabola(along) * paint.Sine(1.7*along-4*b.Time+float64(strand)/2)))
			b.Air.Line(from, to, 3, color.Fade(0.9*b.Opacity))
			from = to
		}
	}
	for i := range particles {
		b.Air.Dot(b.Pos.Lerp(b.From, paint.Fract(2*b.Time+float64(i)/particles)), 5, paint.Bone.Fade(b.Opacity))
	}
}

// drawCoredBeam draws a beam with a core in the shade colour.
func drawCoredBeam(b *brush) {
	width, strength := (9-4*b.Age)*(0.3+0.7*b.Opacity), b.Opacity
	b.Air.Line(b.From, b.Pos, width+9, b.Color.Fade(0.2*strength))
	b.Air.Line(b.From, b.Pos, width+3, b.Color.Fade(0.9*strength))
	b.Air.Line(b.From, b.Pos, width-1, b.shadeColor().Fade(b.Opacity))
	addGlint(b.Air, b.Pos.Lerp(b.From, b.Age), 11, 0, b.Color.Mix(paint.White, 0.5).Fade(strength))
}

func drawLightning(b *brush) {
	const segments, height = 14, 300
	seed := b.Seed.Derive(int(b.ZeroIfFlashesOff(3 * b.Age))) // it strikes three times, by a new path each time
	from := b.Pos
	for i := 1; i <= segments; i++ {
		up := float64(i) / segments
		to := b.Pos.Add(paint.XY(70*b.Seed.SignedFloat(0)*up+17*seed.SignedFloat(i), -height*up))
		strength := b.Opacity * paint.Ramp(b.Age, 1, 0.75) * paint.Ramp(up, 1.1, 0.7)
		addLightningSegment(b.Context, from, to, (4*(1-b.Age)+1)*(1.2-0.7*up)*(0.4+0.6*b.Opacity), b.Color, strength)
		if i%3 == 0 {
			addLightningBranch(b.Context, to, seed.Derive(-i), b.Color, strength)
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
func drawStormCloud(b *brush) {
	const height, puffs = 190, 7
	seed, strength := b.Seed.Derive(int(b.ZeroIfFlashesOff(4*b.Age))), b.lateFadeOut()
	if b.From != b.Pos {
		addZigzag(b.Context, b.From, b.Pos, 1.5, seed, b.accentColor(), b.fadeOut())
		addGlint(b.Air, b.Pos, 18*(1-b.Age), 0.8, paint.White.Fade(b.Opacity))
		b.AddFlashLight(b.Pos, 90, b.Color, 0.6*b.fadeOut())
		return
	}
	cloud := b.Pos.Up(height)
	addZigzag(b.Context, cloud, b.Pos, (1+5*(1-b.Age))*b.Opacity, seed, b.Color, strength)
	for i := range 2 {
		foot := b.Pos.Add(paint.XY(b.Radius*float64(2*i-1), 20*seed.SignedFloat(i)))
		addZigzag(b.Context, cloud.Lerp(b.Pos, 0.3), foot, 1, seed.Derive(i), b.accentColor(), 0.7*b.fadeOut())
	}
	for i := range puffs {
		pos := cloud.Add(paint.XY(15*float64(i-puffs/2), 8*b.Seed.SignedFloat(i)))
		shade := paint.Gray.Mix(paint.Black, 0.35).Mix(b.Color, 0.4*float64(i%2)*(1-b.Age))
		playSprite(b.Air, b.Puff, pos, 0.2+0.5*b.Age, 1.5+b.Seed.Float(-i), shade.Fade(0.85*strength))
	}
	b.addCracks(b.Radius, 6, b.Color.Fade(b.fadeOut()))
	b.Floor.Glow(b.Pos, 1.3*b.Radius, b.accentColor().Fade(0.8*b.fadeOut()))
	b.AddFlashLight(b.Pos.Up(height/3), 240, b.Color.Mix(paint.White, 0.5), 0.8*b.fadeOut())
}

// addCracks cracks the floor outward from Pos.
func (b *brush) addCracks(radius float64, count int, color paint.Color) {
	for i := range count {
		heading := (float64(i) + 0.6*b.Seed.Float(i)) / float64(count) * paint.FullTurn
		b.Floor.Crack(paint.NewLineEnd(b.Pos, 6, color), heading, radius, b.Seed.Derive(i))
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

// drawTracer is a trail that never reaches back past the muzzle.
func drawTracer(b *brush) {
	end := b.Pos.AddPolar(b.Heading, -min(b.step.Length, max(b.Travelled-muzzleDistance, 0)))
	b.canvas.TaperedLine(paint.NewLineEnd(b.Pos, b.width, b.tint()), paint.NewLineEnd(end, 2, b.tint().Fade(0.15)))
}

func drawPointedTip(b *brush) {
	b.canvas.TaperedLine(paint.NewLineEnd(b.Pos, b.width, b.tint()), paint.NewLineEnd(b.Pos.AddPolar(b.Heading, 1.5*b.width), 0, b.tint()))
}

// offsetBackRandomly holds each shot back by up to Length, or a spread would fly in a tidy arc.
func offsetBackRandomly(b *brush) {
	b.Pos = b.posBehind(min(b.Travelled, b.step.Length)*b.Seed.Float(0), 0)
}

// drawJet draws a rocket's flame and smoke, and a light in the accent colour. Each puff stays where it was left.
func drawJet(b *brush) {
	const gap, puffs = 15, 12
	latest := int(b.Travelled / gap)
	for i := max(latest-puffs+1, muzzleDistance/gap); i < latest; i++ {
		behind := b.Travelled - float64(i)*gap
		age := behind / (gap * puffs)
		pos := b.Pos.AddPolar(b.Heading, -behind).Add(paint.XY(b.Seed.SignedFloat(i), b.Seed.SignedFloat(-i)-1).Mul(9 * age))
		pose := paint.Pose{Pos: pos, Frame: paint.FrameAt(b.Puff, age), Mirror: i%2 == 0}
		b.Air.Sprite(b.Puff, pose, b.accentColor().Mix(paint.Gray, 4*age).Fade(0.9-0.5*age))
	}
	nozzle, flame := b.Pos.AddPolar(b.Heading, -b.step.Length), 30+7*paint.Sine(b.ZeroIfFlashesOff(b.Travelled/47))
	b.canvas.Glow(nozzle, 34, b.Color.Additive(0.7))
	b.canvas.TaperedLine(paint.NewLineEnd(nozzle, 13, b.Color), paint.NewLineEnd(nozzle.AddPolar(b.Heading, -flame), 0, b.Color))
	b.canvas.TaperedLine(paint.NewLineEnd(nozzle, 7, paint.White), paint.NewLineEnd(nozzle.AddPolar(b.Heading, -flame/2), 0, paint.White))
	b.AddLight(nozzle, 150, b.accentColor(), 0.9)
}

// drawBomb bounces the sprite along the ground, with an outline and a sparking fuse. It turns white before it goes off.
func drawBomb(b *brush) {
	const hops = 3
	height := b.step.Height * (1 - b.Flight) * paint.Parabola(paint.Fract(hops*b.Flight*b.Flight+b.Flight))
	pose := paint.Pose{Pos: b.Pos.Up(height), Angle: 2 * paint.FullTurn * b.Flight}
	pose.Stretch = paint.UniformStretch(1 + 0.4*paint.Ramp(b.Age, 0.8, 1))
	b.canvas.Outline(b.Sprite, pose, b.Color)
	b.canvas.Sprite(b.Sprite, pose, paint.White)
	b.canvas.Silhouette(b.Sprite, pose, paint.White.Fade(0.8*paint.Ramp(b.Age, 0.7, 1)))
	b.Pos = pose.Pos.AddPolar(pose.Angle-paint.FullTurn/4+0.3, 10)
	b.canvas.Glow(b.Pos, 16, paint.Gold.Additive(0.9))
	b.Color, b.Opacity, b.Radius = paint.Orange, 1, 20
	b.Seed, b.Age = b.Seed.Derive(int(8*b.Age)), paint.Fract(8*b.Age)
	for i := range b.count {
		drawSparks(b, i)
	}
}
