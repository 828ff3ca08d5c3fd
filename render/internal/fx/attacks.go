package fx

import (
	"math"

	"altair/render/internal/paint"
)

// The routines here draw enemy attacks once they have landed.

// fadeInOutOpacity rises to 1 as a lasting attack begins, and falls again in its last ticks.
func (b *brush) fadeInOutOpacity() float64 {
	const riseTicks, sinkTicks = 6, 10
	return min(paint.Ramp(b.Age*b.Duration, -2, riseTicks), paint.Ramp((1-b.Age)*b.Duration, -2, sinkTicks))
}

func applyFadeInOut(b *brush) { b.Opacity *= b.fadeInOutOpacity() }

// faceAlongOrbit turns an orbiting missile to face its direction of travel. Its heading otherwise points outward from the centre.
func faceAlongOrbit(b *brush) { b.Heading += math.Copysign(paint.FullTurn/4, b.TurnRate) }

// missileOpacity fades a missile out at the very end of its range.
func (b *brush) missileOpacity() float64 { return paint.Ramp(b.Age, 1, 0.97) }

func (b *brush) missileFrame() int { return int(12*b.Clock) + int(b.Seed%8) }

// drawMissileTrail draws a trail that is Length radii long.
func drawMissileTrail(b *brush) {
	head := paint.NewLineEnd(b.Pos, 1.2*b.Radius, b.Color.Fade(0.6*b.missileOpacity()))
	b.Danger.TaperedLine(head, paint.FadedLineEnd(b.Pos.AddPolar(b.Heading, -b.step.Length*b.Radius), 2))
	b.Danger.Glow(b.Pos, 2.4*b.Radius, paint.Black.Fade(0.6*b.missileOpacity())) // dark, so that a volley does not add up to a haze
}

func drawMissile(b *brush) {
	b.addOutlinedSprite(paint.Pose{Pos: b.Pos, Angle: b.angle(), Frame: b.missileFrame()}, b.missileOpacity())
}

// addOutlinedSprite draws the sprite with an outline in the danger colour.
func (b *brush) addOutlinedSprite(pose paint.Pose, opacity float64) {
	b.Danger.Outline(b.Sprite, pose, b.DangerColor.Fade(opacity))
	b.Danger.Sprite(b.Sprite, pose, paint.White.Fade(opacity))
}

// drawScaledMissile scales the sprite up to the missile's radius.
func drawScaledMissile(b *brush) {
	const rim = 2 * paint.ArtPixel // the dark outline is outside the hit box
	zoom := (2*b.Radius + rim) / float64(b.Sprite.Size.X*paint.ArtPixel)
	pose := paint.Pose{Pos: b.Pos, Frame: int(10 * b.Time), Stretch: paint.UniformStretch(max(zoom, 1))}
	b.Danger.Sprite(b.Sprite, pose, paint.White.Fade(b.missileOpacity()))
}

func drawGroundWave(b *brush) {
	opacity := paint.Ramp(b.Age, 1, 0.9)
	b.Floor.Crack(paint.NewLineEnd(b.Pos, 12, paint.Black.Fade(0.8*opacity)), b.Heading+paint.FullTurn/2, min(b.Length*b.Age, 110), b.Seed)
	for i, color := range [...]paint.Color{b.DangerColor, b.DangerColor.Fade(0.5), b.DangerColor.Fade(0.25)} {
		wave := paint.SectorArc(b.Pos.AddPolar(b.Heading, -4-11*float64(i)), b.Radius+4-2*float64(i), b.Heading, 2.6)
		b.Danger.GradientRing(wave, 12, color.Fade(opacity), paint.Transparent)
	}
	b.Danger.Ring(paint.SectorArc(b.Pos.AddPolar(b.Heading, -4), b.Radius+1, b.Heading, 1.9), 3, paint.White.Fade(opacity))
}

// drawFanBlast swings a blade across the fan.
func drawFanBlast(b *brush) {
	b.Danger.Ring(paint.SectorArc(b.Pos, b.Length, b.Heading, b.Arc), paint.ArtPixel, b.Color.Fade(b.Edge*(1-b.Age)))
	b.AddFlashLight(b.Pos, 2*b.Length, b.Color, 0.5*b.Fill*(1-b.Age))
	b.Age, b.Opacity, b.Radius = 0.85*b.Age, b.Edge, b.Length
	drawSwipe(b)
}

func drawGashes(b *brush) {
	sweep := b.Arc * float64(1-2*int(b.Seed%2)) // alternates between left and right
	for i := range b.count {
		gash := paint.Arc{Center: b.Pos, Radius: b.Length - 15*float64(i), Start: b.Heading - sweep/2, Sweep: sweep * paint.EaseOut(0.3+b.Age)}
		b.Danger.Crescent(gash, 10, b.DangerColor)
		b.Danger.Crescent(gash, 4, paint.White)
	}
}

func drawSoundWaves(b *brush, i int) {
	radius := b.Radius * paint.EaseOut(0.1+b.Age) * (1 - 0.2*float64(i))
	b.Danger.GradientRing(paint.CircleArc(b.Pos, radius), 16, b.Color.Additive(0.22*(1-b.Age)), paint.Transparent)
	b.addSoundWave(radius, b.DangerColor.Fade(b.Edge*(1-b.Age)))
}

// addSoundWave draws a pair of arcs, like a loudspeaker icon's.
func (b *brush) addSoundWave(radius float64, color paint.Color) {
	for _, side := range [...]float64{0, paint.FullTurn / 2} {
		b.Danger.Ring(paint.SectorArc(b.Pos, radius, side, 1.5), paint.ArtPixel, color)
	}
}

// spikeOffsets are ordered back to front, as fractions of the radius.
var spikeOffsets = [...]paint.Vec{
	{X: -0.3, Y: -0.4}, {X: 0.4, Y: -0.3}, {X: -0.65, Y: 0.2}, {X: 0, Y: 0.25}, {X: 0.65, Y: 0.35}, {X: -0.2, Y: 0.75},
}

func drawSpikes(b *brush) {
	const riseTicks, sinkTicks = 7, 8
	ticks, fade := b.Age*b.Duration, paint.Ramp((1-b.Age)*b.Duration, 0, sinkTicks)
	b.Floor.Puddle(b.Pos, b.Radius, b.Seed.Float(0), paint.Black.Fade(0.6*fade))
	b.addSawEdge(paint.ArtPixel, b.DangerColor.Fade(fade))
	for i, offset := range spikeOffsets {
		risen := paint.Ramp(ticks-2*b.Seed.Float(i), 0, riseTicks)
		height := (paint.EaseOut(risen) + 0.4*paint.Parabola(risen)) * fade
		pose := paint.Pose{
			Pos: b.Pos.Add(offset.Mul(b.Radius)), AnchorBottom: true, Frame: i + int(b.Seed),
			Stretch: paint.XY(0, height-1), Skew: 0.35 * offset.X,
		}
		b.Danger.Outline(b.Sprite, pose, b.DangerColor.Fade(0.35*fade))
		b.Danger.Sprite(b.Sprite, pose, paint.White)
	}
	b.AddLight(b.Pos, 3*b.Radius, b.DangerColor, 0.3*fade)
}

// drawFloatingSprites plays the sprite, at a zoom of Length, at random points in a pool.
func drawFloatingSprites(b *brush, i int) {
	cycles := 0.8*b.Clock + b.Seed.Float(i)
	seed, age := b.Seed.Derive(i).Derive(int(cycles)), paint.Fract(cycles)
	pos := b.Pos.AddPolar(seed.Float(0)*paint.FullTurn, b.Radius*(0.15+0.65*seed.Float(1)))
	playSprite(b.canvas, b.Sprite, pos.Up(8*b.step.Length*age), age, b.step.Length, b.tint())
}

// drawMergedOutline draws a pool's scalloped rim, except where it runs through other pools of the same attack.
func drawMergedOutline(b *brush) {
	const maxSegments = 48
	var all [maxSegments]bool
	segments := min(6+math.Floor(max(b.Radius, 0)/4), maxSegments)
	overlapped := all[:int(segments)]
	for i := range b.World.Hazards {
		other := &b.World.Hazards[i]
		if other.Attack != b.Attack || other.Delay > 0 || paint.FromFixed(other.Pos).Sub(b.Pos).Len() > 2*b.Radius {
			continue
		}
		for j := range overlapped {
			onRim := b.Pos.AddPolar((float64(j)+0.5)/segments*paint.FullTurn, b.Radius)
			overlapped[j] = overlapped[j] || onRim.Sub(paint.FromFixed(other.Pos)).Len() < b.Radius-3
		}
	}
	for j := range overlapped {
		if !overlapped[j] {
			heading, bulge := (float64(j)+0.5)/segments*paint.FullTurn, b.Radius*paint.FullTurn/segments*0.55
			b.Danger.Ring(paint.SectorArc(b.Pos.AddPolar(heading, b.Radius-0.6*bulge), bulge, heading, 2.7), paint.ArtPixel, b.tint())
		}
	}
}

// drawVortex winds arcs inward, Rate times a second.
func drawVortex(b *brush) {
	const arms = 6
	for i := range arms {
		progress := paint.Fract(b.step.Rate*b.Clock + float64(i)/arms)
		arm := paint.Arc{Center: b.Pos, Radius: b.Radius * (1 - 0.85*progress), Start: 2.4*float64(i) + 4*progress + b.Seed.Float(0), Sweep: 2}
		b.canvas.Crescent(arm, 6, b.tint().Fade(1.5*paint.Parabola(progress)))
	}
}

// drawPullStreaks streams specks inward from the edge of the pull.
func drawPullStreaks(b *brush) {
	const speed, length = 420, 0.07
	for i := range b.count {
		cycles := speed/max(b.Length, speed/1.5)*b.RunSeconds() + b.Seed.Float(i)
		progress, heading := paint.Fract(cycles), b.Seed.Derive(i).Float(int(cycles))*paint.FullTurn
		place := func(fraction float64) paint.Vec {
			return b.Pos.AddPolar(heading+0.5*fraction*fraction, b.Length+(b.Radius-b.Length)*fraction)
		}
		b.Danger.TaperedLine(paint.NewLineEnd(place(progress), 1+3*progress, b.tint().Fade(2*progress)), paint.FadedLineEnd(place(progress-length), 1))
	}
}

func drawPullRings(b *brush, i int) {
	progress := paint.Fract(0.7*b.Clock + b.indexFraction(i))
	wave := paint.CircleArc(b.Pos, b.Length*0.7+(b.Radius-b.Length*0.7)*progress)
	b.canvas.GradientRing(wave, b.width, paint.Transparent, b.Color.Fade(progress*b.Opacity))
}

// drawInwardSpikes draws a ring of spikes that point the way of a pull, and move in and out by Length.
func drawInwardSpikes(b *brush) {
	radius := b.Radius + b.step.Length*paint.Sine(3*b.Clock)
	for i := range b.count {
		heading := b.indexFraction(i)*paint.FullTurn + b.angle()
		root := paint.NewLineEnd(b.Pos.AddPolar(heading, radius+30), 20, b.tint().Fade(0.3))
		b.canvas.TaperedLine(root, paint.NewLineEnd(b.Pos.AddPolar(heading, radius+2), 0, b.tint()))
	}
}

// drawRay draws a beam in the step's colour, with a white core, between two rails in the danger colour.
func drawRay(b *brush) {
	end, strength := b.Pos.AddPolar(b.Heading, b.Length), paint.Ramp(b.Age, 1, 0.7)
	muzzle := b.Pos.AddPolar(b.Heading, 2*b.Radius) // leaves the caster visible as a target
	side := paint.Polar(b.Heading, b.Radius*(0.5+0.5*strength)).Perp()
	b.Danger.Line(muzzle, end, 2*side.Len(), paint.Black.Fade(0.5*strength*b.Edge))
	b.Danger.Line(muzzle.Add(side), end.Add(side), 3, b.DangerColor.Fade(strength*b.Edge))
	b.Danger.Line(muzzle.Sub(side), end.Sub(side), 3, b.DangerColor.Fade(strength*b.Edge))
	b.Danger.Line(muzzle, end, b.Radius*strength, b.Color.Fade(strength*b.Edge))
	b.Danger.Line(muzzle, end, b.Radius*strength*(0.4+0.15*paint.Sine(b.ZeroIfFlashesOff(9*b.Time))), paint.White.Fade(strength))
	for _, tip := range [...]paint.Vec{muzzle, end} {
		addGlint(b.Danger, tip, 3*b.Radius, b.Heading+paint.FullTurn/8, b.DangerColor.Fade(strength))
		addGlint(b.Danger, tip, 2*b.Radius, b.Heading+paint.FullTurn/8, paint.White.Fade(strength))
	}
	b.AddFlashLight(b.Pos.Lerp(end, 0.5), b.Length/2, b.Color, 0.4*strength)
}

func drawRaySprites(b *brush, i int) {
	along := paint.Fract(1.5*b.RunSeconds() + b.indexFraction(i))
	pos := b.Pos.AddPolar(b.Heading, b.Length*along).Add(paint.Polar(b.Heading, b.Radius*paint.Sine(3*along)).Perp())
	b.addOutlinedSprite(paint.Pose{Pos: pos}, paint.Ramp(b.Age, 1, 0.7))
}

func drawTentacle(b *brush) {
	const body, suckers = 56, 11 // the tentacle starts at the edge of its owner's body, so as not to hide it
	root, length, phase := b.Pos.AddPolar(b.Heading, body), (b.Length-body)*b.fadeInOutOpacity(), 1.5*b.RunSeconds()+b.Seed.Float(0)
	wake := paint.Arc{Center: b.Pos, Radius: body + length, Start: b.Heading, Sweep: math.Copysign(0.16, -b.TurnRate)}
	b.Danger.GradientRing(wake, length, b.DangerColor.Fade(0.08), paint.Transparent)
	side := paint.Polar(b.Heading, 1).Perp()
	for _, stroke := range [...]paint.LineEnd{
		{Pos: root, Width: 2*b.Radius + 9, Color: b.DangerColor},
		{Pos: root, Width: 2*b.Radius + 3, Color: paint.Black},
		{Pos: root, Width: 2*b.Radius - 1, Color: b.shadeColor()},
		{Pos: root.Sub(side.Mul(2)), Width: 1.2 * b.Radius, Color: b.Color},
	} {
		b.Danger.Tentacle(stroke, b.Heading, length, phase)
	}
	for i := range suckers {
		fraction := float64(i+2) / (suckers + 3)
		pos := root.AddPolar(b.Heading, length*fraction).Add(side.Mul(paint.TentacleOffset(fraction, phase) + 0.45*b.Radius*(1-fraction*fraction)))
		b.Danger.Dot(pos, 6-3*fraction, b.accentColor())
	}
}
