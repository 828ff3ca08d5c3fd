package fx

import (
	"math"

	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here draw shots, pools and auras, whose particles loop for as long as they last.

// loopParticle runs a particle from age 0 to 1 once per cycle, out of phase with the others, with a new seed each cycle.
func loopParticle(cycles float64, seed paint.Seed) (age float64, life paint.Seed) {
	cycles += seed.Float(0)
	return paint.Fract(cycles), seed.Derive(int(cycles))
}

func randomPointInCircle(center paint.Vec, radius float64, seed paint.Seed) paint.Vec {
	return center.AddPolar(seed.Float(0)*paint.FullTurn, radius*math.Sqrt(seed.Float(1)))
}

func (e *State) posBehind(behind, right float64) paint.Vec {
	dir := paint.Polar(e.Heading, 1)
	return e.Pos.Sub(dir.Mul(min(behind, e.Travelled))).Add(dir.Perp().Mul(right))
}

// drawShotSprite is drawSprite for a shot: it animates, and stays faintly visible at a low opacity. With a Sweep, it rocks.
func drawShotSprite(_ *layer.Context, e *State, s *Step) {
	pose := s.pose(e)
	if pose.Frame = int(12*e.Time) + int(e.Seed); s.Sweep != 0 {
		pose.Angle = s.Sweep * paint.Sine(pose.Angle)
	}
	e.canvas.Sprite(e.Sprite, pose, paint.White.Fade(0.1+0.9*e.Opacity))
}

func drawTrail(_ *layer.Context, e *State, s *Step) {
	e.canvas.TaperedLine(paint.End(e.Pos, e.width*e.Zoom, e.tint()), paint.FadedEnd(e.posBehind(s.Length, 0), 1))
}

func drawTwinkleTrail(dc *layer.Context, e *State, s *Step, i int) {
	behind, seed := loopParticle(3*dc.Time, e.Seed.Derive(i))
	pos := e.posBehind(behind*min(s.Length, e.Travelled), e.width*seed.SignedFloat(0))
	DrawTwinkle(dc, pos, 0.4+0.6*behind, e.tint())
}

func drawSmokeTrail(dc *layer.Context, e *State, s *Step, i int) {
	age, seed := loopParticle(2.5*dc.Time, e.Seed.Derive(i))
	pos := e.posBehind(16+s.Length*age, 7*seed.SignedFloat(0)).Up(10 * age)
	playSprite(dc.Air, dc.Puff, pos, age, 1, e.Color.Mix(paint.Gray, 2*age).Fade(e.Opacity))
}

func drawFlameTrail(dc *layer.Context, e *State, s *Step, i int) {
	age, seed := loopParticle(3*dc.Time, e.Seed.Derive(-i))
	e.addFlame(dc, e.posBehind(24+s.Length*age, 13*seed.SignedFloat(0)), 1.1-0.7*age, i, e.Opacity*(1-age*age))
}

func (e *State) addFlame(dc *layer.Context, foot paint.Vec, zoom float64, phase int, opacity float64) {
	pose := paint.Pose{Pos: foot.Up(-6), AnchorBottom: true, Frame: int(10*dc.Time) + phase, Mirror: phase%2 == 0, Stretch: paint.UniformStretch(zoom)}
	dc.Air.Sprite(e.Sprite, pose, paint.White.Fade(opacity))
}

func drawRibbons(dc *layer.Context, e *State, s *Step) {
	const segments = 10
	for strand, color := range [...]paint.Color{s.accent(dc, e), e.Color} {
		from := paint.End(e.Pos, 4, color.Fade(e.Opacity))
		for i := 1; i <= segments; i++ {
			back := float64(i) / segments
			swing := 11 * paint.Sine(1.3*back-4*dc.Time+float64(strand)/2)
			to := paint.End(e.posBehind(s.Length*back, swing), 4-2*back, color.Fade(e.Opacity*(1-back)))
			dc.Air.TaperedLine(from, to)
			from = to
		}
	}
}

func drawCrackleTrail(dc *layer.Context, e *State, s *Step) {
	addZigzag(dc, e.posBehind(s.Length, 0), e.posBehind(14, 0), 1, e.Seed.Derive(int(dc.IfFlashesOn(20*dc.Time))), e.Color, e.Opacity)
}

func drawCrackle(dc *layer.Context, e *State, _ *Step) {
	seed := e.Seed.Derive(int(dc.IfFlashesOn(14 * dc.Time)))
	for i := range e.count {
		dir := paint.Polar((seed.Float(0)+float64(i)/4)*paint.FullTurn, e.Radius)
		addZigzag(dc, e.Pos.Sub(dir), e.Pos.Add(dir), 1, seed.Derive(i), e.Color, e.Opacity)
	}
}

func drawBlinkingGlint(dc *layer.Context, e *State, _ *Step) {
	age, _ := loopParticle(3*dc.Time, e.Seed)
	addGlint(e.canvas, e.Pos, e.Radius*paint.Parabola(2*age), 0, e.tint())
}

func drawPulsingGlint(_ *layer.Context, e *State, s *Step) {
	addGlint(e.canvas, e.Pos, e.Radius+e.width*paint.Sine(s.angle(e)), 0, e.tint())
}

func drawWave(dc *layer.Context, e *State, s *Step) {
	for i, fraction := range [...]float64{1, 0.45, 0.2} {
		radius := e.Radius * (1.25 - 0.15*float64(i))
		center := e.posBehind(22*float64(i), 0).AddPolar(e.Heading, -0.6*radius)
		for _, side := range [...]float64{-1, 1} { // one crescent is lopsided, so draw a mirrored pair
			horn := paint.Arc{Center: center, Radius: radius, Start: e.Heading + 1.3*side, Sweep: -1.85 * side}
			dc.Air.Crescent(horn, 0.4*radius, s.shade(dc, e).Fade(0.45*fraction*e.Opacity))
			dc.Air.Crescent(horn, 0.16*radius, e.Color.Mix(paint.White, 0.4*fraction).Fade(fraction*e.Opacity))
		}
	}
	for i := range 6 {
		age, seed := loopParticle(3*dc.Time, e.Seed.Derive(i))
		DrawTwinkle(dc, e.posBehind(90*age, e.Radius*seed.SignedFloat(0)), age, e.Color.Fade(e.Opacity))
	}
}

// orbitTrailArc is the part of its orbit that a shot has just covered.
func (e *State) orbitTrailArc(sweep, width float64) paint.Arc {
	out := e.Pos.Sub(e.From)
	return paint.Arc{Center: e.From, Radius: out.Len() + width/2, Start: out.Angle() + 0.1 - sweep, Sweep: sweep}
}

func drawOrbitTrail(_ *layer.Context, e *State, s *Step) {
	e.canvas.Crescent(e.orbitTrailArc(s.Sweep, e.width), e.width, e.tint())
}

func drawOrbitTwinkles(dc *layer.Context, e *State, s *Step) {
	wake := e.orbitTrailArc(s.Sweep, e.width)
	for i := range e.count {
		age, seed := loopParticle(2.5*dc.Time, e.Seed.Derive(i))
		DrawTwinkle(dc, e.From.AddPolar(wake.Start+wake.Sweep*(1-age), wake.Radius-8+14*seed.SignedFloat(0)), age, e.tint())
	}
}

// drawOrbitMarks draws the orbit behind a shot, with tick marks like a dial's.
func drawOrbitMarks(dc *layer.Context, e *State, s *Step) {
	wake := e.orbitTrailArc(s.Sweep, 0)
	dc.Floor.Ring(wake, paint.ArtPixel, e.Color.Fade(0.4*e.Opacity))
	for i := range e.count {
		angle, color := wake.Start+wake.Sweep*e.fraction(i), e.Color.Fade(e.Opacity*e.fraction(i+1))
		e.canvas.Line(e.From.AddPolar(angle, wake.Radius-7), e.From.AddPolar(angle, wake.Radius+7), paint.ArtPixel, color)
	}
}

// drawRingWall draws one shot's part of a wall round From, so that a gap shows where a shot has gone.
func drawRingWall(_ *layer.Context, e *State, _ *Step) {
	wall := paint.Sector(e.From, e.Pos.Sub(e.From).Len(), e.Heading, e.Arc)
	e.canvas.GradientRing(wall, 40, e.Color.Fade(0.25*e.Opacity), paint.Transparent)
	e.canvas.Ring(wall, paint.ArtPixel, e.Color.Fade(0.7*e.Opacity))
}

func drawTwinkleRing(dc *layer.Context, e *State, _ *Step, i int) {
	pos := e.Pos.AddPolar((e.fraction(i)+e.Age/12)*paint.FullTurn, e.Radius*(0.97-0.2*e.Seed.Float(i)))
	DrawTwinkle(dc, pos, paint.Fract(3*e.Age+e.Seed.Float(-i)), e.tint())
}

// drawLob tumbles the sprite along an arc of that Height, with drips behind it. Length is the whole throw.
func drawLob(dc *layer.Context, e *State, s *Step) {
	for i := range 5 {
		back := 0.05 * float64(i+1)
		if then := e.Flight - back; then > 0 {
			dc.Air.Dot(e.Pos.AddPolar(e.Heading, -back*e.Length).Up(s.Height*paint.Parabola(then)), 4, e.Color.Fade(e.Opacity*(1-3.5*back)))
		}
	}
	e.Pos, e.Heading = e.Pos.Up(s.Height*paint.Parabola(e.Flight)), (1.3*e.Flight+e.Seed.Float(0))*paint.FullTurn
	drawShotSprite(dc, e, s)
	dc.AddLight(e.Pos, 70, e.Color, 0.6*e.Opacity)
}

func hop(_ *layer.Context, e *State, s *Step) { e.Pos = e.Pos.Up(s.Height * paint.Parabola(e.Age)) }

// spreadPool grows a pool to its radius, and dries it up at the end.
// drawBlots draws small puddles round a pool. Like drawSwirl, it skips teammates' pools to reduce clutter.
func spreadPool(_ *layer.Context, e *State, _ *Step) {
	const spreadTicks, dryTicks = 12, 18
	wet := paint.Ramp((1-e.Age)*e.Duration, 0, dryTicks)
	e.Radius *= paint.EaseOut(e.Age*e.Duration/spreadTicks) * (0.8 + 0.2*wet)
	e.Opacity *= wet
}

func drawBlots(dc *layer.Context, e *State, s *Step) {
	for i := 0; dc.IsWatched(e.Seat) && i < e.count; i++ {
		pos := e.Pos.AddPolar(e.scatteredAngle(i, 1), 1.03*e.Radius)
		e.canvas.Puddle(pos, min(e.Radius, 60)*(0.08+0.1*e.Seed.Float(-i)), s.angle(e), e.tint())
	}
}

func drawSwirl(dc *layer.Context, e *State, _ *Step) {
	for i := 0; dc.IsWatched(e.Seat) && i < e.count; i++ {
		swirl := paint.Sector(e.Pos, e.Radius*(0.25+0.17*float64(i)), (0.15*dc.Time+e.Seed.Float(i))*paint.FullTurn, 2.6)
		e.canvas.Crescent(swirl, e.width, e.tint())
	}
}

func drawRipple(_ *layer.Context, e *State, s *Step) {
	ripple := paint.Fract(s.angle(e))
	e.canvas.Ring(paint.Circle(e.Pos, e.Radius*ripple), paint.ArtPixel, e.Color.Fade(e.Opacity*(1-ripple)))
}

// drawBubbles plays the sprite at random points. Every second one is larger by Jitter, and with a Height every fourth is a rising twinkle.
func drawBubbles(dc *layer.Context, e *State, s *Step, i int) {
	age, seed := loopParticle(s.Rate*dc.Time, e.Seed.Derive(i))
	if pos := randomPointInCircle(e.Pos, s.Inner*e.Radius, seed); s.Height != 0 && i%4 == 0 {
		DrawTwinkle(dc, pos.Up(s.Height*age), age, e.tint())
	} else {
		playSprite(e.canvas, e.Sprite, pos, age, 1+s.Jitter*float64(i%2), e.Color.Fade(0.9*e.Opacity))
	}
}

func drawRain(dc *layer.Context, e *State, _ *Step, i int) {
	age, seed := loopParticle(1.4*dc.Time, e.Seed.Derive(i))
	pos := randomPointInCircle(e.Pos, e.Radius, seed)
	if fall := paint.Ramp(age, 0.4, 0); fall > 0 {
		dc.Air.TaperedLine(paint.FadedEnd(pos.Up(90*fall+26), 2), paint.End(pos.Up(90*fall), 2, e.tint()))
	} else {
		dc.Floor.Ring(paint.Circle(pos, 30*(age-0.3)), paint.ArtPixel, e.tint().Fade(1-age))
	}
}

// drawFumes raises puffs in the shade colour, each with the sprite in it.
func drawFumes(dc *layer.Context, e *State, s *Step, i int) {
	age, seed := loopParticle(0.7*dc.Time, e.Seed.Derive(-i))
	pos, opacity := randomPointInCircle(e.Pos, e.Radius, seed).Up(36*age), e.Opacity*paint.Parabola(age)
	playSprite(dc.Air, dc.Puff, pos.Up(-8), age, 1.8, s.shade(dc, e).Fade(0.5*opacity))
	dc.Air.Sprite(e.Sprite, paint.Pose{Pos: pos}, e.Color.Fade(0.8*opacity))
}

func drawVapour(dc *layer.Context, e *State, s *Step) {
	for i := range 2 {
		pos := randomPointInCircle(e.Pos.Up(-8), 0.6*e.Radius, e.Seed.Derive(i)).Up(16 * e.Age * float64(i))
		playSprite(dc.Floor, dc.Puff, pos, 0.1+0.7*e.Age, (1.4-0.4*float64(i))*e.Zoom, e.Color.Mix(s.accent(dc, e), 0.6*float64(i)).Fade(0.5*e.Opacity))
	}
	fly := paint.XY(paint.Sine(1.7*dc.Time+e.Seed.Float(1)), paint.Sine(2.3*dc.Time+e.Seed.Float(2)))
	dc.Air.Dot(e.Pos.Add(fly.Mul(10)).Up(14), paint.ArtPixel, s.accent(dc, e).Fade(e.Opacity))
}

func drawBonfire(dc *layer.Context, e *State, s *Step) {
	e.addCracks(dc, 0.95*e.Radius, 8, s.shade(dc, e).Mix(e.Color, 0.5+0.4*paint.Sine(2*dc.Time)).Fade(0.8*e.Opacity))
	for i := range e.count {
		age, seed := loopParticle(1.2*dc.Time, e.Seed.Derive(i))
		pos := e.Pos.AddPolar((float64(i)+seed.Float(0))/float64(e.count)*paint.FullTurn, e.Radius*(0.95-0.45*seed.Float(1)*float64(i%2)))
		e.addFlame(dc, pos, 0.4+0.9*paint.Parabola(age), i, e.Opacity)
	}
}

func drawSmellLines(dc *layer.Context, e *State, _ *Step, i int) {
	age, seed := loopParticle(0.6*dc.Time, e.Seed.Derive(i))
	foot := e.Pos.AddPolar((float64(i)+seed.Float(0))/float64(e.count)*paint.FullTurn, e.Radius).Up(14 * age)
	for dot := range 7 {
		offset := paint.XY(2.5*paint.Sine(float64(dot)/6-2*dc.Time), -paint.ArtPixel*float64(dot))
		e.canvas.Dot(foot.Add(offset), paint.ArtPixel, e.Color.Fade(e.Opacity*paint.Parabola(age)))
	}
}

// drawWhirlpool turns spiral arms on the floor, and pulls count sprites in to the centre.
func drawWhirlpool(dc *layer.Context, e *State, s *Step) {
	const arms = 5
	for i := range arms {
		angle := (float64(i)/arms + 0.15*dc.Time) * paint.FullTurn
		dc.Floor.Crescent(paint.Sector(e.Pos, e.Radius, angle, 1.35), 9, e.Color.Fade(0.8*e.Opacity))
		dc.Floor.Crescent(paint.Sector(e.Pos.AddPolar(angle, 0.3*e.Radius), 0.5*e.Radius, angle+1, 1.6), 6, e.Color.Fade(0.35*e.Opacity))
	}
	for i := range e.count {
		age, seed := loopParticle(0.55*dc.Time, e.Seed.Derive(i))
		pos := e.Pos.AddPolar(seed.Float(0)*paint.FullTurn+2*age, e.Radius*(1-0.8*age*age))
		pose := paint.Pose{Pos: pos, Frame: i + int(6*dc.Time), Stretch: paint.UniformStretch(1.1 - 0.5*age*age)}
		dc.Air.Sprite(e.Sprite, pose, s.accent(dc, e).Fade(e.Opacity*paint.Parabola(age)))
	}
}

// drawRageFlames wraps a hero in flames that grow with the rage buff.
func drawRageFlames(dc *layer.Context, e *State, s *Step) {
	h := &dc.World.Heroes[e.Seat]
	rage := paint.Ramp(h.Buffs[world.RageBuff].Amount.Float(), 0.05, 0.55)
	if rage == 0 {
		return
	}
	foot, tip := e.Pos.Up(-16), s.accent(dc, e)
	if h.Buffs[world.HasteBuff].Amount > 0 {
		tip = paint.Orange
		beat := paint.Fract(2 * dc.Time)
		dc.Floor.Ring(paint.Circle(e.Pos, 30+40*beat), 4, e.Color.Fade(e.Opacity*(1-beat)))
	}
	dc.Floor.EllipseGlow(foot, paint.XY(70, 40), e.Color.Fade(0.7*rage*e.Opacity))
	// The flames go on the top layer, or the hero's dark halo would hide them.
	for i := range e.count {
		age, _ := loopParticle(1.6*dc.Time, e.Seed.Derive(i))
		side := 2*float64(i)/float64(max(e.count-1, 1)) - 1
		pose := paint.Pose{
			Pos: foot.Add(paint.XY(30*side, -30*age*rage-20*(1-side*side))), AnchorBottom: true, Frame: i + int(10*dc.Time),
			Stretch: paint.UniformStretch((0.9 + 0.9*rage) * (1 - 0.5*age)), Skew: 0.2 * side,
		}
		opacity := e.Opacity * (0.45 + 0.55*rage) * paint.Parabola(age)
		dc.Marks.Silhouette(e.Sprite, pose, e.Color.Mix(tip, age).Fade(opacity))
	}
}

// drawLifesteal pulls sprites in to a wounded hero who has stolen life this second.
func drawLifesteal(dc *layer.Context, e *State, _ *Step) {
	h := &dc.World.Heroes[e.Seat]
	if h.LifestealThisSecond == 0 || h.HP >= h.Stats.MaxHP {
		return
	}
	for i := range e.count {
		age, seed := loopParticle(1.4*dc.Time, e.Seed.Derive(i))
		angle, opacity := seed.Float(0)*paint.FullTurn+1.2*age, e.Opacity*paint.Ramp(age, 0, 0.3)
		pos := e.Pos.AddPolar(angle, 100-84*age*age)
		dc.Air.TaperedLine(paint.FadedEnd(e.Pos.AddPolar(angle-0.25, 116-70*age*age), 0), paint.End(pos, 5, e.Color.Fade(0.7*opacity)))
		dc.Air.Sprite(e.Sprite, paint.Pose{Pos: pos}, paint.White.Fade(opacity))
	}
}
