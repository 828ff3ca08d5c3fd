package fx

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here draw enemy attacks once they have landed.

// fadeInOut rises to 1 as a lasting attack begins, and falls again in its last ticks.
func (e *State) fadeInOut() float64 {
	const riseTicks, sinkTicks = 6, 10
	return min(paint.Ramp(e.Age*e.Duration, -2, riseTicks), paint.Ramp((1-e.Age)*e.Duration, -2, sinkTicks))
}

func fadeInAndOut(_ *layer.Context, e *State, _ *Step) { e.Opacity *= e.fadeInOut() }

// faceAlongOrbit turns the heading of an orbiting missile, which points at it from the centre, the way it moves.
func faceAlongOrbit(_ *layer.Context, e *State, _ *Step) {
	e.Heading += math.Copysign(paint.FullTurn/4, e.TurnRate)
}

// missileOpacity fades a missile out at the very end of its range.
func (e *State) missileOpacity() float64 { return paint.Ramp(e.Age, 1, 0.97) }

func (e *State) missileFrame() int { return int(12*e.Time) + int(e.Seed%8) }

// drawMissileTrail is Length radii long.
func drawMissileTrail(dc *layer.Context, e *State, s *Step) {
	head := paint.End(e.Pos, 1.6*e.Radius, e.Color.Fade(0.6*e.missileOpacity()))
	dc.Danger.TaperedLine(head, paint.FadedEnd(e.Pos.AddPolar(e.Heading, -s.Length*e.Radius), 2))
	dc.Danger.Glow(e.Pos, 2.4*e.Radius, dc.DangerColor.Fade(0.5*e.missileOpacity()))
}

func drawMissile(dc *layer.Context, e *State, s *Step) {
	e.addOutlinedSprite(dc, paint.Pose{Pos: e.Pos, Angle: s.angle(e), Frame: e.missileFrame()}, e.missileOpacity())
}

// addOutlinedSprite draws the sprite with an outline in the danger colour.
func (e *State) addOutlinedSprite(dc *layer.Context, pose paint.Pose, opacity float64) {
	dc.Danger.Outline(e.Sprite, pose, dc.DangerColor.Fade(opacity))
	dc.Danger.Sprite(e.Sprite, pose, paint.White.Fade(opacity))
}

// drawFittedMissile scales the sprite up to the missile's radius.
func drawFittedMissile(dc *layer.Context, e *State, _ *Step) {
	const rim = 2 * paint.ArtPixel // the dark outline is outside the hit box
	zoom := (2*e.Radius + rim) / float64(e.Sprite.Size.X*paint.ArtPixel)
	dc.Danger.Sprite(e.Sprite, paint.Pose{Pos: e.Pos, Frame: int(10 * dc.Time), Stretch: paint.UniformStretch(max(zoom, 1))}, paint.White.Fade(e.missileOpacity()))
}

func drawGroundWave(dc *layer.Context, e *State, _ *Step) {
	opacity := paint.Ramp(e.Age, 1, 0.9)
	dc.Floor.Crack(paint.End(e.Pos, 12, paint.Black.Fade(0.8*opacity)), e.Heading+paint.FullTurn/2, min(e.Length*e.Age, 110), e.Seed)
	for i, color := range [...]paint.Color{dc.DangerColor, dc.DangerColor.Fade(0.5), dc.DangerColor.Fade(0.25)} {
		wave := paint.Sector(e.Pos.AddPolar(e.Heading, -4-11*float64(i)), e.Radius+4-2*float64(i), e.Heading, 2.6)
		dc.Danger.GradientRing(wave, 12, color.Fade(opacity), paint.Transparent)
	}
	dc.Danger.Ring(paint.Sector(e.Pos.AddPolar(e.Heading, -4), e.Radius+1, e.Heading, 1.9), 3, paint.White.Fade(opacity))
}

// drawFanBlast fills the fan and swings a blade across it.
func drawBlast(dc *layer.Context, e *State, _ *Step) {
	strength := paint.Ramp(e.Age, 1, 0.5)
	dc.Danger.GradientRing(paint.Circle(e.Pos, e.Radius), min(e.Radius, 50), dc.DangerColor.Fade(0.5*strength*e.Fill), paint.Transparent)
	dc.Danger.Ring(paint.Circle(e.Pos, e.Radius), 3, dc.DangerColor.Fade(strength*e.Edge))
}

func drawFanBlast(dc *layer.Context, e *State, s *Step) {
	dc.Danger.GradientRing(paint.Sector(e.Pos, e.Length, e.Heading, e.Arc), e.Length, e.Color.Fade(0.4*e.Fill*(1-e.Age)), paint.Transparent)
	dc.AddFlashLight(e.Pos, 2*e.Length, e.Color, 0.5*e.Fill*(1-e.Age))
	e.Age, e.Opacity, e.Radius = 0.85*e.Age, e.Edge, e.Length
	drawSwipe(dc, e, s)
}

func drawGashes(dc *layer.Context, e *State, _ *Step) {
	sweep := e.Arc * float64(1-2*int(e.Seed%2)) // alternates between left and right
	for i := range e.count {
		gash := paint.Arc{Center: e.Pos, Radius: e.Length - 15*float64(i), Start: e.Heading - sweep/2, Sweep: sweep * paint.EaseOut(0.3+e.Age)}
		dc.Danger.Crescent(gash, 10, dc.DangerColor)
		dc.Danger.Crescent(gash, 4, paint.White)
	}
}

func drawSoundWaves(dc *layer.Context, e *State, _ *Step, i int) {
	radius := e.Radius * paint.EaseOut(0.1+e.Age) * (1 - 0.2*float64(i))
	dc.Danger.GradientRing(paint.Circle(e.Pos, radius), 16, e.Color.Additive(0.22*(1-e.Age)), paint.Transparent)
	e.addSoundWave(dc, radius, dc.DangerColor.Fade(e.Edge*(1-e.Age)))
}

// addSoundWave draws a pair of arcs, like a loudspeaker icon's.
func (e *State) addSoundWave(dc *layer.Context, radius float64, color paint.Color) {
	for _, side := range [...]float64{0, paint.FullTurn / 2} {
		dc.Danger.Ring(paint.Sector(e.Pos, radius, side, 1.5), paint.ArtPixel, color)
	}
}

// spikeOffsets are ordered back to front, as fractions of the radius.
var spikeOffsets = [...]paint.Vec{{X: -0.3, Y: -0.4}, {X: 0.4, Y: -0.3}, {X: -0.65, Y: 0.2}, {X: 0, Y: 0.25}, {X: 0.65, Y: 0.35}, {X: -0.2, Y: 0.75}}

// drawFloatingSprites plays the sprite, at a zoom of Length, at random points in a pool.
func drawSpikes(dc *layer.Context, e *State, _ *Step) {
	const riseTicks, sinkTicks = 7, 8
	ticks, fade := e.Age*e.Duration, paint.Ramp((1-e.Age)*e.Duration, 0, sinkTicks)
	ground := paint.Circle(e.Pos, e.Radius)
	dc.Floor.Puddle(e.Pos, e.Radius, e.Seed.Float(0), paint.Black.Fade(0.6*fade))
	dc.Danger.GradientRing(ground, e.Radius/2, dc.DangerColor.Fade(0.2*fade), paint.Transparent)
	dc.Danger.Ring(ground, paint.ArtPixel, dc.DangerColor.Fade(fade))
	for i, offset := range spikeOffsets {
		risen := paint.Ramp(ticks-2*e.Seed.Float(i), 0, riseTicks)
		height := (paint.EaseOut(risen) + 0.4*paint.Parabola(risen)) * fade
		pose := paint.Pose{
			Pos: e.Pos.Add(offset.Mul(e.Radius)), AnchorBottom: true, Frame: i + int(e.Seed),
			Stretch: paint.XY(0, height-1), Skew: 0.35 * offset.X,
		}
		dc.Danger.Outline(e.Sprite, pose, dc.DangerColor.Fade(0.7*fade))
		dc.Danger.Sprite(e.Sprite, pose, paint.White)
	}
	dc.AddLight(e.Pos, 3*e.Radius, dc.DangerColor, 0.3*fade)
}

func drawFloatingSprites(_ *layer.Context, e *State, s *Step, i int) {
	cycles := 0.8*e.Time + e.Seed.Float(i)
	seed, age := e.Seed.Derive(i).Derive(int(cycles)), paint.Fract(cycles)
	pos := e.Pos.AddPolar(seed.Float(0)*paint.FullTurn, e.Radius*(0.15+0.65*seed.Float(1)))
	playSprite(e.canvas, e.Sprite, pos.Up(8*s.Length*age), age, s.Length, e.tint())
}

// drawMergedOutline draws a pool's rim, except where it runs through other pools of the same attack.
func drawMergedOutline(dc *layer.Context, e *State, _ *Step) {
	const segments = 48
	var overlapped [segments]bool
	for i := range dc.World.Hazards {
		other := &dc.World.Hazards[i]
		if other.Attack != e.Attack || other.Delay > 0 || paint.FromFixed(other.Pos).Sub(e.Pos).Len() > 2*e.Radius {
			continue
		}
		for j := range overlapped {
			overlapped[j] = overlapped[j] || e.Pos.AddPolar((float64(j)+0.5)/segments*paint.FullTurn, e.Radius).Sub(paint.FromFixed(other.Pos)).Len() < e.Radius-3
		}
	}
	for j := range overlapped {
		if !overlapped[j] {
			segment := paint.Arc{Center: e.Pos, Radius: e.Radius, Start: float64(j) / segments * paint.FullTurn, Sweep: paint.FullTurn / segments}
			dc.Danger.Ring(segment, 3, e.tint())
		}
	}
}

// drawVortex winds arcs inward, Rate times a second.
func drawVortex(_ *layer.Context, e *State, s *Step) {
	const arms = 6
	for i := range arms {
		progress := paint.Fract(s.Rate*e.Time + float64(i)/arms)
		arm := paint.Arc{Center: e.Pos, Radius: e.Radius * (1 - 0.85*progress), Start: 2.4*float64(i) + 4*progress + e.Seed.Float(0), Sweep: 2}
		e.canvas.Crescent(arm, 6, e.tint().Fade(1.5*paint.Parabola(progress)))
	}
}

// drawPullStreaks streams specks inward from the edge of the pull.
func drawPullStreaks(dc *layer.Context, e *State, _ *Step) {
	const speed, length = 420, 0.07
	for i := range e.count {
		cycles := speed/max(e.Length, speed/1.5)*dc.RunSeconds() + e.Seed.Float(i)
		progress, heading := paint.Fract(cycles), e.Seed.Derive(i).Float(int(cycles))*paint.FullTurn
		place := func(fraction float64) paint.Vec {
			return e.Pos.AddPolar(heading+0.5*fraction*fraction, e.Length+(e.Radius-e.Length)*fraction)
		}
		dc.Danger.TaperedLine(paint.End(place(progress), 1+3*progress, e.tint().Fade(2*progress)), paint.FadedEnd(place(progress-length), 1))
	}
}

func drawPullRings(_ *layer.Context, e *State, _ *Step, i int) {
	progress := paint.Fract(0.7*e.Time + e.fraction(i))
	wave := paint.Circle(e.Pos, e.Length*0.7+(e.Radius-e.Length*0.7)*progress)
	e.canvas.GradientRing(wave, e.width, paint.Transparent, e.Color.Fade(progress*e.Opacity))
}

// drawInwardSpikes draws a ring of spikes that point the way of a pull, and move in and out by Length.
func drawInwardSpikes(_ *layer.Context, e *State, s *Step) {
	radius := e.Radius + s.Length*paint.Sine(3*e.Time)
	for i := range e.count {
		heading := e.fraction(i)*paint.FullTurn + s.angle(e)
		root := paint.End(e.Pos.AddPolar(heading, radius+30), 20, e.tint().Fade(0.3))
		e.canvas.TaperedLine(root, paint.End(e.Pos.AddPolar(heading, radius+2), 0, e.tint()))
	}
}

// drawRay draws a beam in the danger colour, with a core in the step's colour.
func drawRay(dc *layer.Context, e *State, _ *Step) {
	end, strength := e.Pos.AddPolar(e.Heading, e.Length), paint.Ramp(e.Age, 1, 0.7)
	muzzle := e.Pos.AddPolar(e.Heading, 2*e.Radius) // leaves the caster visible as a target
	dc.Danger.Line(muzzle, end, 2*e.Radius*(0.5+0.5*strength), dc.DangerColor.Fade(0.75*strength*e.Edge))
	dc.Danger.Line(muzzle, end, 1.2*e.Radius*strength, e.Color.Fade(strength*e.Edge))
	dc.Danger.Line(muzzle, end, e.Radius*strength*(0.5+0.15*paint.Sine(dc.IfFlashesOn(9*dc.Time))), paint.White.Fade(strength))
	for _, tip := range [...]paint.Vec{muzzle, end} {
		dc.Danger.Glow(tip, 3*e.Radius, dc.DangerColor.Fade(strength))
		dc.Danger.Glow(tip, 1.8*e.Radius, paint.White.Fade(strength))
	}
	dc.AddFlashLight(e.Pos.Lerp(end, 0.5), e.Length/2, e.Color, 0.4*strength)
}

func drawRaySprites(dc *layer.Context, e *State, _ *Step, i int) {
	along := paint.Fract(1.5*dc.RunSeconds() + e.fraction(i))
	pos := e.Pos.AddPolar(e.Heading, e.Length*along).Add(paint.Polar(e.Heading, e.Radius*paint.Sine(3*along)).Perp())
	e.addOutlinedSprite(dc, paint.Pose{Pos: pos}, paint.Ramp(e.Age, 1, 0.7))
}

func drawTentacle(dc *layer.Context, e *State, s *Step) {
	const body, suckers = 56, 11 // it starts at the edge of its owner's body, to leave that visible
	root, length, phase := e.Pos.AddPolar(e.Heading, body), (e.Length-body)*e.fadeInOut(), 1.5*dc.RunSeconds()+e.Seed.Float(0)
	wake := paint.Arc{Center: e.Pos, Radius: body + length, Start: e.Heading, Sweep: math.Copysign(0.16, -e.TurnRate)}
	dc.Danger.GradientRing(wake, length, dc.DangerColor.Fade(0.08), paint.Transparent)
	side := paint.Polar(e.Heading, 1).Perp()
	for _, stroke := range [...]paint.LineEnd{
		{Pos: root, Width: 2*e.Radius + 9, Color: dc.DangerColor},
		{Pos: root, Width: 2*e.Radius + 3, Color: paint.Black},
		{Pos: root, Width: 2*e.Radius - 1, Color: s.shade(dc, e)},
		{Pos: root.Sub(side.Mul(2)), Width: 1.2 * e.Radius, Color: e.Color},
	} {
		dc.Danger.Tentacle(stroke, e.Heading, length, phase)
	}
	for i := range suckers {
		fraction := float64(i+2) / (suckers + 3)
		pos := root.AddPolar(e.Heading, length*fraction).Add(side.Mul(paint.TentacleOffset(fraction, phase) + 0.45*e.Radius*(1-fraction*fraction)))
		dc.Danger.Dot(pos, 6-3*fraction, s.accent(dc, e))
	}
}
