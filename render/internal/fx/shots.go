package fx

import (
	"math"

	"altair/data"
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

func (b *brush) posBehind(behind, right float64) paint.Vec {
	dir := paint.Polar(b.Heading, 1)
	return b.Pos.Sub(dir.Mul(min(behind, b.Travelled))).Add(dir.Perp().Mul(right))
}

// drawShotSprite is drawSprite for a shot: it animates, and stays faintly visible at a low opacity. With a Sweep, it rocks.
func drawShotSprite(b *brush) {
	pose := b.pose()
	pose.Frame = int(12*b.Clock) + int(b.Seed)
	if b.step.Sweep != 0 {
		pose.Angle = b.sweep() * paint.Sine(b.angleInTurns())
	}
	b.canvas.Sprite(b.Sprite, pose, paint.White.Fade(0.1+0.9*b.Opacity))
	if b.Recolored {
		b.canvas.Silhouette(b.Sprite, pose, b.SecondColor.Fade(0.6*b.Opacity))
	}
}

func drawTrail(b *brush) {
	b.canvas.TaperedLine(paint.NewLineEnd(b.Pos, b.width*b.Zoom, b.tint()), paint.FadedLineEnd(b.posBehind(b.step.Length, 0), 1))
}

func drawTwinkleTrail(b *brush, i int) {
	behind, seed := loopParticle(3*b.Time, b.Seed.Derive(i))
	pos := b.posBehind(behind*min(b.step.Length, b.Travelled), b.width*seed.SignedFloat(0))
	DrawTwinkle(b.Context, pos, 0.4+0.6*behind, b.tint())
}

func drawSmokeTrail(b *brush, i int) {
	age, seed := loopParticle(2.5*b.Time, b.Seed.Derive(i))
	pos := b.posBehind(16+b.step.Length*age, 7*seed.SignedFloat(0)).Up(10 * age)
	playSprite(b.Air, b.Puff, pos, age, 1, b.Color.Mix(paint.Gray, 2*age).Fade(b.Opacity))
}

func drawFlameTrail(b *brush, i int) {
	age, seed := loopParticle(3*b.Time, b.Seed.Derive(-i))
	b.addFlame(b.posBehind(24+b.step.Length*age, 13*seed.SignedFloat(0)), 1.1-0.7*age, i, b.Opacity*(1-age*age))
}

func (b *brush) addFlame(foot paint.Vec, zoom float64, phase int, opacity float64) {
	frame := int(10*b.Time) + phase
	pose := paint.Pose{Pos: foot.Up(-6), AnchorBottom: true, Frame: frame, Mirror: phase%2 == 0, Stretch: paint.UniformStretch(zoom)}
	b.Air.Sprite(b.Sprite, pose, paint.White.Fade(opacity))
}

func drawRibbons(b *brush) {
	const segments = 10
	for strand, color := range [...]paint.Color{b.accentColor(), b.Color} {
		from := paint.NewLineEnd(b.Pos, 4, color.Fade(b.Opacity))
		for i := 1; i <= segments; i++ {
			back := float64(i) / segments
			swing := 11 * paint.Sine(1.3*back-4*b.Time+float64(strand)/2)
			to := paint.NewLineEnd(b.posBehind(b.step.Length*back, swing), 4-2*back, color.Fade(b.Opacity*(1-back)))
			b.Air.TaperedLine(from, to)
			from = to
		}
	}
}

func drawCrackleTrail(b *brush) {
	addZigzag(b.Context, b.posBehind(b.step.Length, 0), b.posBehind(14, 0), 1, b.Seed.Derive(int(b.ZeroIfFlashesOff(20*b.Time))), b.Color, b.Opacity)
}

func drawCrackle(b *brush) {
	seed := b.Seed.Derive(int(b.ZeroIfFlashesOff(14 * b.Time)))
	for i := range b.count {
		dir := paint.Polar((seed.Float(0)+float64(i)/4)*paint.FullTurn, b.Radius)
		addZigzag(b.Context, b.Pos.Sub(dir), b.Pos.Add(dir), 1, seed.Derive(i), b.Color, b.Opacity)
	}
}

func drawBlinkingGlint(b *brush) {
	age, _ := loopParticle(3*b.Time, b.Seed)
	addGlint(b.canvas, b.Pos, b.Radius*paint.Parabola(2*age), 0, b.tint())
}

func drawPulsingGlint(b *brush) {
	addGlint(b.canvas, b.Pos, b.Radius+b.width*paint.Sine(b.angleInTurns()), 0, b.tint())
}

func drawWave(b *brush) {
	for i, fraction := range [...]float64{1, 0.45, 0.2} {
		radius := b.Radius * (1.25 - 0.15*float64(i))
		center := b.posBehind(22*float64(i), 0).AddPolar(b.Heading, -0.6*radius)
		for _, side := range [...]float64{-1, 1} { // one crescent is lopsided, so draw a mirrored pair
			horn := paint.Arc{Center: center, Radius: radius, Start: b.Heading + 1.3*side, Sweep: -1.85 * side}
			b.Air.Crescent(horn, 0.4*radius, b.shadeColor().Fade(0.45*fraction*b.Opacity))
			b.Air.Crescent(horn, 0.16*radius, b.Color.Mix(paint.White, 0.4*fraction).Fade(fraction*b.Opacity))
		}
	}
	for i := range 6 {
		age, seed := loopParticle(3*b.Time, b.Seed.Derive(i))
		DrawTwinkle(b.Context, b.posBehind(90*age, b.Radius*seed.SignedFloat(0)), age, b.Color.Fade(b.Opacity))
	}
}

// orbitTrailArc is the part of its orbit that a shot has just covered.
func (b *brush) orbitTrailArc(width float64) paint.Arc {
	out, sweep := b.Pos.Sub(b.From), b.sweep()
	return paint.Arc{Center: b.From, Radius: out.Len() + width/2, Start: out.Angle() + 0.1 - sweep, Sweep: sweep}
}

func drawOrbitTrail(b *brush) {
	b.canvas.Crescent(b.orbitTrailArc(b.width), b.width, b.tint())
}

func drawOrbitTwinkles(b *brush) {
	wake := b.orbitTrailArc(b.width)
	for i := range b.count {
		age, seed := loopParticle(2.5*b.Time, b.Seed.Derive(i))
		DrawTwinkle(b.Context, b.From.AddPolar(wake.Start+wake.Sweep*(1-age), wake.Radius-8+14*seed.SignedFloat(0)), age, b.tint())
	}
}

// drawOrbitMarks draws the orbit behind a shot, with tick marks like a dial's.
func drawOrbitMarks(b *brush) {
	wake := b.orbitTrailArc(0)
	b.Floor.Ring(wake, paint.ArtPixel, b.Color.Fade(0.4*b.Opacity))
	for i := range b.count {
		angle, color := wake.Start+wake.Sweep*b.indexFraction(i), b.Color.Fade(b.Opacity*b.indexFraction(i+1))
		b.canvas.Line(b.From.AddPolar(angle, wake.Radius-7), b.From.AddPolar(angle, wake.Radius+7), paint.ArtPixel, color)
	}
}

// drawRingWall draws one shot's segment of a circular wall around From, so that a missing shot leaves a gap.
func drawRingWall(b *brush) {
	wall := paint.SectorArc(b.From, b.Pos.Sub(b.From).Len(), b.Heading, b.Arc)
	b.canvas.GradientRing(wall, 40, b.Color.Fade(0.25*b.Opacity), paint.Transparent)
	b.canvas.Ring(wall, paint.ArtPixel, b.Color.Fade(0.7*b.Opacity))
}

func drawTwinkleRing(b *brush, i int) {
	pos := b.Pos.AddPolar((b.indexFraction(i)+b.Age/12)*paint.FullTurn, b.Radius*(0.97-0.2*b.Seed.Float(i)))
	DrawTwinkle(b.Context, pos, paint.Fract(3*b.Age+b.Seed.Float(-i)), b.tint())
}

// drawLobbedSprite tumbles the sprite along an arc of that Height, with drips behind it. Length is the whole throw.
func drawLobbedSprite(b *brush) {
	for i := range 5 {
		back := 0.05 * float64(i+1)
		if then := b.Flight - back; then > 0 {
			b.Air.Dot(b.Pos.AddPolar(b.Heading, -back*b.Length).Up(b.step.Height*paint.Parabola(then)), 4, b.Color.Fade(b.Opacity*(1-3.5*back)))
		}
	}
	b.Pos, b.Heading = b.Pos.Up(b.step.Height*paint.Parabola(b.Flight)), (1.3*b.Flight+b.Seed.Float(0))*paint.FullTurn
	drawShotSprite(b)
	b.AddLight(b.Pos, 70, b.Color, 0.6*b.Opacity)
}

func applyHop(b *brush) { b.Pos = b.Pos.Up(b.step.Height * paint.Parabola(b.Age)) }

// growAndShrinkPool grows a pool to its radius, and dries it up at the end.
func growAndShrinkPool(b *brush) {
	const spreadTicks, dryTicks = 12, 18
	wet := paint.Ramp((1-b.Age)*b.Duration, 0, dryTicks)
	b.Radius *= paint.EaseOut(b.Age*b.Duration/spreadTicks) * (0.8 + 0.2*wet)
	b.Opacity *= wet
}

// drawSmallPuddles draws small puddles around a pool. Like drawSwirl, it skips teammates' pools to reduce clutter.
func drawSmallPuddles(b *brush) {
	for i := 0; b.IsWatched(b.Seat) && i < b.count; i++ {
		pos := b.Pos.AddPolar(b.scatteredAngle(i, 1), 1.03*b.Radius)
		b.canvas.Puddle(pos, min(b.Radius, 60)*(0.08+0.1*b.Seed.Float(-i)), b.angleInTurns(), b.tint())
	}
}

func drawSwirl(b *brush) {
	for i := 0; b.IsWatched(b.Seat) && i < b.count; i++ {
		swirl := paint.SectorArc(b.Pos, b.Radius*(0.25+0.17*float64(i)), (0.15*b.Time+b.Seed.Float(i))*paint.FullTurn, 2.6)
		b.canvas.Crescent(swirl, b.width, b.tint())
	}
}

// drawBubbles plays the sprite at random points. Every second one is larger by Jitter, and with a Height every fourth is a rising twinkle.
func drawBubbles(b *brush, i int) {
	age, seed := loopParticle(b.step.Rate*b.Time, b.Seed.Derive(i))
	if pos := randomPointInCircle(b.Pos, b.step.Inner*b.Radius, seed); b.step.Height != 0 && i%4 == 0 {
		DrawTwinkle(b.Context, pos.Up(b.step.Height*age), age, b.tint())
	} else {
		playSprite(b.canvas, b.Sprite, pos, age, 1+b.step.Jitter*float64(i%2), b.Color.Fade(0.9*b.Opacity))
	}
}

func drawRisingSparks(b *brush, i int) {
	cycles := b.Time/1.6 + b.indexFraction(i)
	age, across := paint.Fract(cycles), b.Seed.Derive(i).SignedFloat(int(cycles))
	b.canvas.Dot(b.Pos.Add(paint.XY(0.8*across, -1.8*age).Mul(b.Radius)), paint.ArtPixel, b.tint().Additive(paint.Parabola(age)))
}

func drawRain(b *brush, i int) {
	age, seed := loopParticle(1.4*b.Time, b.Seed.Derive(i))
	pos := randomPointInCircle(b.Pos, b.Radius, seed)
	if fall := paint.Ramp(age, 0.4, 0); fall > 0 {
		b.Air.TaperedLine(paint.FadedLineEnd(pos.Up(90*fall+26), 2), paint.NewLineEnd(pos.Up(90*fall), 2, b.tint()))
	} else {
		b.Floor.Ring(paint.CircleArc(pos, 30*(age-0.3)), paint.ArtPixel, b.tint().Fade(1-age))
	}
}

// drawFumes raises puffs in the shade colour, each with the sprite in it.
func drawFumes(b *brush, i int) {
	age, seed := loopParticle(0.7*b.Time, b.Seed.Derive(-i))
	pos, opacity := randomPointInCircle(b.Pos, b.Radius, seed).Up(36*age), b.Opacity*paint.Parabola(age)
	playSprite(b.Air, b.Puff, pos.Up(-8), age, 1.8, b.shadeColor().Fade(0.5*opacity))
	b.Air.Sprite(b.Sprite, paint.Pose{Pos: pos}, b.Color.Fade(0.8*opacity))
}

func drawVapour(b *brush) {
	for i := range 2 {
		pos := randomPointInCircle(b.Pos.Up(-8), 0.6*b.Radius, b.Seed.Derive(i)).Up(16 * b.Age * float64(i))
		playSprite(b.Floor, b.Puff, pos, 0.1+0.7*b.Age, (1.4-0.4*float64(i))*b.Zoom, b.Color.Mix(b.accentColor(), 0.6*float64(i)).Fade(0.5*b.Opacity))
	}
	fly := paint.XY(paint.Sine(1.7*b.Time+b.Seed.Float(1)), paint.Sine(2.3*b.Time+b.Seed.Float(2)))
	b.Air.Dot(b.Pos.Add(fly.Mul(10)).Up(14), paint.ArtPixel, b.accentColor().Fade(b.Opacity))
}

func drawBonfire(b *brush) {
	b.addCracks(0.95*b.Radius, 8, b.shadeColor().Mix(b.Color, 0.5+0.4*paint.Sine(2*b.Time)).Fade(0.8*b.Opacity))
	for i := range b.count {
		age, seed := loopParticle(1.2*b.Time, b.Seed.Derive(i))
		pos := b.Pos.AddPolar((float64(i)+seed.Float(0))/float64(b.count)*paint.FullTurn, b.Radius*(0.95-0.45*seed.Float(1)*float64(i%2)))
		b.addFlame(pos, 0.4+0.9*paint.Parabola(age), i, b.Opacity)
	}
}

func drawSmellLines(b *brush, i int) {
	age, seed := loopParticle(0.6*b.Time, b.Seed.Derive(i))
	foot := b.Pos.AddPolar((float64(i)+seed.Float(0))/float64(b.count)*paint.FullTurn, b.Radius).Up(14 * age)
	for dot := range 7 {
		offset := paint.XY(2.5*paint.Sine(float64(dot)/6-2*b.Time), -paint.ArtPixel*float64(dot))
		b.canvas.Dot(foot.Add(offset), paint.ArtPixel, b.Color.Fade(b.Opacity*paint.Parabola(age)))
	}
}

// drawWhirlpool turns spiral arms on the floor, and pulls count sprites in to the centre.
func drawWhirlpool(b *brush) {
	const arms = 5
	for i := range arms {
		angle := (float64(i)/arms + 0.15*b.Time) * paint.FullTurn
		b.Floor.Crescent(paint.SectorArc(b.Pos, b.Radius, angle, 1.35), 9, b.Color.Fade(0.8*b.Opacity))
		b.Floor.Crescent(paint.SectorArc(b.Pos.AddPolar(angle, 0.3*b.Radius), 0.5*b.Radius, angle+1, 1.6), 6, b.Color.Fade(0.35*b.Opacity))
	}
	for i := range b.count {
		age, seed := loopParticle(0.55*b.Time, b.Seed.Derive(i))
		pos := b.Pos.AddPolar(seed.Float(0)*paint.FullTurn+2*age, b.Radius*(1-0.8*age*age))
		pose := paint.Pose{Pos: pos, Frame: i + int(6*b.Time), Stretch: paint.UniformStretch(1.1 - 0.5*age*age)}
		b.Air.Sprite(b.Sprite, pose, b.accentColor().Fade(b.Opacity*paint.Parabola(age)))
	}
}

// drawRageFlames wraps a hero in flames that grow with the rage buff.
func drawRageFlames(b *brush) {
	h := &b.World.Heroes[b.Seat]
	rage := paint.Ramp(h.Statuses().Get(data.Enraged).Amount.Float(), 0.05, 0.55)
	if rage == 0 {
		return
	}
	foot, tip := b.Pos.Up(-16), b.accentColor()
	if h.Statuses().Get(data.Hastened).Amount > 0 {
		tip = paint.Orange
		beat := paint.Fract(2 * b.Time)
		b.Floor.Ring(paint.CircleArc(b.Pos, 30+40*beat), 4, b.Color.Fade(b.Opacity*(1-beat)))
	}
	b.Floor.EllipseGlow(foot, paint.XY(70, 40), b.Color.Fade(0.7*rage*b.Opacity))
	// The flames go on the top layer, or the hero's dark halo would hide them.
	for i := range b.count {
		age, _ := loopParticle(1.6*b.Time, b.Seed.Derive(i))
		side := 2*float64(i)/float64(max(b.count-1, 1)) - 1
		pose := paint.Pose{
			Pos: foot.Add(paint.XY(30*side, -30*age*rage-20*(1-side*side))), AnchorBottom: true, Frame: i + int(10*b.Time),
			Stretch: paint.UniformStretch((0.9 + 0.9*rage) * (1 - 0.5*age)), Skew: 0.2 * side,
		}
		opacity := b.Opacity * (0.45 + 0.55*rage) * paint.Parabola(age)
		b.Marks.Silhouette(b.Sprite, pose, b.Color.Mix(tip, age).Fade(opacity))
	}
}

// drawLifesteal draws sprites flying into a wounded hero who has gained HP from lifesteal in the last second.
func drawLifesteal(b *brush) {
	h := &b.World.Heroes[b.Seat]
	if h.LifestealThisSecond == 0 || h.HP >= h.Stats.MaxHP {
		return
	}
	for i := range b.count {
		age, seed := loopParticle(1.4*b.Time, b.Seed.Derive(i))
		angle, opacity := seed.Float(0)*paint.FullTurn+1.2*age, b.Opacity*paint.Ramp(age, 0, 0.3)
		pos := b.Pos.AddPolar(angle, 100-84*age*age)
		b.Air.TaperedLine(paint.FadedLineEnd(b.Pos.AddPolar(angle-0.25, 116-70*age*age), 0), paint.NewLineEnd(pos, 5, b.Color.Fade(0.7*opacity)))
		b.Air.Sprite(b.Sprite, paint.Pose{Pos: pos}, paint.White.Fade(opacity))
	}
}
