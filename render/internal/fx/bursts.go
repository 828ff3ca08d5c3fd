package fx

import (
	"image"
	"math"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here throw particles once, over the life of an effect.

func drawSparks(_ *layer.Context, e *State, _ *Step) { e.DrawSparks(e.canvas, e.count, e.Radius) }

// DrawSparks throws streaks out to about the given distance.
func (e *State) DrawSparks(canvas *paint.Canvas, count int, distance float64) {
	for i := range count {
		seed := e.Seed.Derive(i)
		dir := paint.Polar(seed.Float(0)*paint.FullTurn, distance*(0.45+0.55*seed.Float(1)))
		head := e.Pos.Add(dir.Mul(paint.EaseOut(e.Age)))
		tail := e.Pos.Add(dir.Mul(paint.EaseOut(e.Age * 0.6)))
		color := e.Color.Mix(paint.White, 0.8-e.Age).Fade(2 * e.fadeOut())
		canvas.TaperedLine(paint.End(tail, 0, color), paint.End(head, 1+3*(1-e.Age), color))
	}
}

func drawSmoke(dc *layer.Context, e *State, _ *Step) { e.DrawSmoke(dc, e.count, e.Radius, e.Color) }

// drawExhaust is smoke that drifts along the heading, from Inner to Length pixels away.
func drawExhaust(dc *layer.Context, e *State, s *Step) {
	e.Pos = e.Pos.AddPolar(e.Heading, s.Inner+(s.Length-s.Inner)*paint.EaseOut(e.Age))
	drawSmoke(dc, e, s)
}

// DrawSmoke spreads puffs out to about the given distance.
func (e *State) DrawSmoke(dc *layer.Context, count int, distance float64, color paint.Color) {
	for i := range count {
		pos := e.Pos.AddPolar((float64(i)+e.Seed.Float(i))/float64(count)*paint.FullTurn, distance*paint.EaseOut(e.Age)*(0.7+0.4*e.Seed.Float(-i)))
		pose := paint.Pose{Pos: pos.Up(10 * e.Age), Frame: paint.FrameAt(dc.Puff, e.Age), Mirror: i%2 == 0}
		pose.Stretch = paint.UniformStretch(1 + distance/150)
		dc.Air.Sprite(dc.Puff, pose, color.Fade(e.Opacity))
	}
}

func drawTwinkles(dc *layer.Context, e *State, s *Step, i int) {
	seed := e.Seed.Derive(i)
	pos := e.Pos.AddPolar(seed.Float(0)*paint.FullTurn, e.Radius*seed.Float(1)).Up(s.Height * e.Age * (0.5 + seed.Float(2)))
	DrawTwinkle(dc, pos, paint.Ramp(e.Age, 0.3*seed.Float(3), 1), e.tint())
}

// DrawTwinkle draws one star at an age from 0 to 1.
func DrawTwinkle(dc *layer.Context, pos paint.Vec, age float64, color paint.Color) {
	if age > 0 && age < 1 {
		dc.Air.Sprite(dc.Twinkle, paint.Pose{Pos: pos, Frame: paint.FrameAt(dc.Twinkle, age)}, color)
	}
}

// drawShards cuts the sprite into count × count pieces and throws them.
// drawSplinters throws spinning slivers outward from Inner of the radius. They fall by Height.
func drawShards(dc *layer.Context, e *State, _ *Step) {
	bounds, cuts := e.Sprite.OpaqueBounds, max(e.count, 1)
	size := bounds.Size().Div(cuts)
	for i := range cuts * cuts {
		seed, column, row := e.Seed.Derive(i), i%cuts, i/cuts
		part := image.Rectangle{Max: size}.Add(bounds.Min).Add(image.Pt(column*size.X, row*size.Y))
		fromMiddle := paint.XY(float64((2*column+1-cuts)*size.X), float64((2*row+1-cuts)*size.Y)).Mul(paint.ArtPixel / 2)
		thrown := paint.Polar(fromMiddle.Angle()+seed.SignedFloat(0), e.Radius*(0.4+seed.Float(1))*paint.EaseOut(e.Age))
		dc.Air.SubSprite(e.Sprite, part, paint.Pose{
			Pos:     e.Pos.Add(fromMiddle).Add(thrown).Up(e.Radius * (0.5*paint.Parabola(e.Age) - 0.3*e.Age)),
			Angle:   5 * seed.SignedFloat(2) * e.Age,
			Stretch: paint.UniformStretch(1 - 0.6*e.Age),
		}, paint.White.Fade(3*(1-e.Age)))
	}
}

func drawSplinters(dc *layer.Context, e *State, s *Step, i int) {
	heading, flown := e.scatteredAngle(i, 1), paint.EaseOut(e.Age)*e.Seed.Float(-i)
	pos := e.Pos.AddPolar(heading, e.Radius*(s.Inner+(1-s.Inner)*flown)).Up(-s.Height * e.Age * e.Age)
	color := e.Color.Mix(s.accent(dc, e), e.Seed.Float(i)).Fade(2 * e.fadeOut())
	tip := paint.End(pos.AddPolar(heading+s.Turn*e.Age*e.Seed.SignedFloat(i), s.Length), 0, color)
	e.canvas.TaperedLine(paint.End(pos, e.width, color), tip)
}

// debrisPos is the position of the i-th particle of a burst, on an arc that lands within the radius.
func (e *State) debrisPos(i int) paint.Vec {
	seed := e.Seed.Derive(i)
	dir := paint.Polar(seed.Float(0)*paint.FullTurn, e.Radius*(0.35+0.65*seed.Float(1)))
	return e.Pos.Add(dir.Mul(paint.EaseOut(e.Age))).Up(0.4 * e.Radius * seed.Float(2) * paint.Parabola(e.Age))
}

func drawDroplets(dc *layer.Context, e *State, _ *Step) {
	for i := range e.count {
		dc.Air.Dot(e.debrisPos(i), paint.ArtPixel*float64(2+i%2), e.Color.Fade(3*(1-e.Age)).Fade(e.Opacity))
	}
}

func drawDebris(_ *layer.Context, e *State, s *Step, i int) {
	zoom := paint.UniformStretch(1 + s.Jitter*e.Seed.Float(-i))
	e.canvas.Sprite(e.Sprite, paint.Pose{Pos: e.debrisPos(i), Frame: i, Angle: s.Turn * e.Age * e.Seed.SignedFloat(i), Stretch: zoom}, e.tint())
}

func drawGlintDebris(_ *layer.Context, e *State, _ *Step, i int) {
	addGlint(e.canvas, e.debrisPos(-i-1), e.width, 9*e.Age+float64(i), e.tint())
}

func drawGlintField(_ *layer.Context, e *State, _ *Step, i int) {
	pos := e.Pos.AddPolar(e.scatteredAngle(i, 1), e.Radius*(0.5+0.55*e.Seed.Float(-i)))
	addGlint(e.canvas, pos, e.width*paint.Parabola(e.Age), 0, e.tint())
}

func drawRubble(_ *layer.Context, e *State, _ *Step, i int) {
	pos := e.Pos.AddPolar(e.scatteredAngle(i, 0.6), e.Radius)
	e.canvas.Sprite(e.Sprite, paint.Pose{Pos: pos, Frame: i, Stretch: paint.UniformStretch(1 + 0.6*e.Seed.Float(-i))}, e.tint())
}

func drawSplashDots(_ *layer.Context, e *State, s *Step, i int) {
	e.canvas.Dot(e.Pos.AddPolar(e.scatteredAngle(i, 1), e.Radius*e.Age).Up(s.Height*paint.Parabola(e.Age)), e.width, e.tint())
}

// drawSplash throws jets of liquid out to the radius.
func drawSplash(dc *layer.Context, e *State, s *Step, i int) {
	dir := paint.Polar(e.scatteredAngle(i, 0.7), e.Radius*(0.7+0.3*e.Seed.Float(-i)))
	tail, tip := e.Pos.Add(dir.Mul(paint.EaseOut(0.9*e.Age))), e.Pos.Add(dir.Mul(paint.EaseOut(0.1+2*e.Age)))
	belly := paint.End(tail.Lerp(tip, 0.75), e.width*(1-e.Age), e.Color.Fade(e.lateFadeOut()))
	dc.Air.TaperedLine(paint.End(tail, 0, s.shade(dc, e).Fade(e.lateFadeOut())), belly)
	dc.Air.TaperedLine(belly, paint.End(tip, 0, s.accent(dc, e).Fade(e.lateFadeOut())))
}

func drawRisingSprites(dc *layer.Context, e *State, _ *Step, i int) {
	risen := paint.Ramp(e.Age, 0.4*e.Seed.Float(i), 1)
	across := 56 * ((float64(i)+e.Seed.Float(-1-i))/float64(e.count) - 0.5)
	pose := paint.Pose{Pos: e.Pos.Add(paint.XY(across, 10-60*risen))}
	dc.Marks.Sprite(e.Sprite, pose, e.Color.Fade(2*e.Opacity*paint.Parabola(risen)))
}

func drawFountain(_ *layer.Context, e *State, _ *Step, i int) {
	seed := e.Seed.Derive(i)
	flown := paint.Ramp(e.Age, 0.3*seed.Float(0), 1)
	pos := e.Pos.Add(paint.XY(130*seed.SignedFloat(1), 70*seed.Float(2)).Mul(flown)).Up(50 + (50+70*seed.Float(3))*paint.Parabola(flown))
	e.canvas.Sprite(e.Sprite, paint.Pose{Pos: pos, Frame: i + int(20*e.Age)}, e.tint().Fade(20*flown))
}

func drawFlameRing(dc *layer.Context, e *State, _ *Step, i int) {
	e.addFlame(dc, e.Pos.AddPolar(e.scatteredAngle(i, 1), e.Radius).Up(14*e.Age-6), 1.3-e.Age, i, e.Opacity)
}

// drawFireCloud draws billows of many sizes that swell, cool from the outside in, and shrink.
func drawFireCloud(dc *layer.Context, e *State, _ *Step) {
	soot := paint.Black.Mix(paint.Red, 0.3)
	for depth, color := range [...]paint.Color{soot, paint.Red.Mix(paint.Orange, 0.4), paint.Orange, paint.Gold, paint.Bone} {
		heat := float64(depth)
		size := e.Radius * (0.3 - 0.04*heat) * paint.Ramp(e.Age, 1-0.13*heat, 0.35-0.07*heat) * paint.Ramp(e.Age, -0.1, 0.08)
		for i := 0; i < e.count && size > 1; i++ {
			seed := e.Seed.Derive(i)
			far := math.Sqrt(e.fraction(i)) // a golden-angle spiral leaves no gaps
			pos := e.Pos.AddPolar(2.4*float64(i)+0.5*seed.Float(0), e.Radius*far*(0.78-0.06*heat)*paint.EaseOut(0.15+2*e.Age))
			radius := size * (1.15 - 0.5*far) * (0.7 + 0.5*seed.Float(1))
			dc.Danger.Ring(paint.Circle(pos.Up(2*heat+20*e.Age*seed.Float(2)), radius), radius, color)
		}
	}
}

// drawMuzzleFlames fans flames out of the muzzle, over Sweep plus the weapon's own arc if Aim is set.
func drawMuzzleFlames(dc *layer.Context, e *State, s *Step) {
	arc := s.Sweep
	if s.Aim {
		arc += e.Arc
	}
	tip, remaining := e.Pos.AddPolar(e.Heading, MuzzleDistance), e.fadeOut()
	for i := range e.count {
		offset := float64(2*i+1-e.count) / float64(e.count)
		end := tip.AddPolar(e.Heading+offset*arc/2, e.Radius*(1-0.7*offset*offset)*(0.7+0.3*e.Seed.Float(i)+0.3*e.Age))
		dc.Air.TaperedLine(paint.End(tip, 11, e.Color.Fade(2*remaining)), paint.End(end, 0, e.Color.Fade(2*remaining)))
	}
	dc.Air.Glow(tip, 0.9*e.Radius, e.Color.Additive(0.7*remaining))
	dc.Air.Dot(tip, 8, paint.White.Fade(2*remaining))
	dc.AddFlashLight(tip, 5*e.Radius, e.Color, 0.7*remaining)
}

func drawStreaks(dc *layer.Context, e *State, _ *Step) {
	for i := range 4 {
		from := e.Pos.AddPolar(e.Heading+paint.FullTurn/4, 9*float64(i)-14)
		to := from.AddPolar(e.Heading, e.Radius*paint.EaseOut(e.Age)*(0.5+0.4*e.Seed.Float(i)))
		dc.Air.TaperedLine(paint.FadedEnd(from.Lerp(to, e.Age), 0), paint.End(to, 3, e.Color.Fade(0.7*e.fadeOut())))
	}
}

// drawSpeedLines runs from where a dash began to the hero.
func drawSpeedLines(dc *layer.Context, e *State, _ *Step) {
	tail := e.From.Lerp(e.Pos, e.Age)
	if e.Pos.Sub(e.From).Len() > 2*e.Radius { // the hero has respawned since
		return
	}
	for i := range 4 {
		offset := paint.Polar(e.Heading, 9*(float64(i)-1.5)).Perp()
		head := paint.End(tail.Lerp(e.Pos, 0.6+0.3*e.Seed.Float(i)).Add(offset), 4, e.Color.Mix(paint.White, 0.5).Fade(e.fadeOut()))
		dc.Air.TaperedLine(paint.FadedEnd(tail.Add(offset), 1), head)
	}
}

func drawGusts(dc *layer.Context, e *State, _ *Step, i int) {
	angle, out := e.scatteredAngle(i, 1)+e.Age, e.Radius*(1.25-0.85*e.Age)
	head := paint.End(e.Pos.AddPolar(angle+0.2, 0.75*out), 3, e.Color.Fade(0.7*e.fadeOut()))
	dc.Air.TaperedLine(paint.FadedEnd(e.Pos.AddPolar(angle, out), 0), head)
}

func delayRandomly(dc *layer.Context, e *State, _ *Step) {
	wait := 0.1 + 0.35*e.Seed.Float(0)
	if e.Age < wait {
		playSprite(dc.Air, e.Sprite, e.Pos, 0.8*e.Age/wait, 3, e.tint())
		e.Opacity = 0
	}
	e.Age = paint.Ramp(e.Age, wait, 1)
}

// playSprite plays a sprite's frames once, over an age from 0 to 1.
func playSprite(canvas *paint.Canvas, sprite *atlas.Sprite, pos paint.Vec, age, zoom float64, color paint.Color) {
	canvas.Sprite(sprite, paint.Pose{Pos: pos, Frame: paint.FrameAt(sprite, min(age, 0.99)), Stretch: paint.UniformStretch(zoom)}, color)
}

// drawCrackOpen shakes the sprite and turns it white as rays break out of it.
func drawCrackOpen(dc *layer.Context, e *State, _ *Step) {
	for i := range e.count {
		grown := paint.EaseOut(4 * (e.Age - e.fraction(i)))
		tip := e.Pos.AddPolar(2.4*float64(i)+0.3*e.Age, (220+200*e.Seed.Float(i))*grown)
		dc.Danger.TaperedLine(paint.End(e.Pos, 6, e.Color.Mix(paint.White, 0.5).Additive(0.9)), paint.FadedEnd(tip, 50*grown))
	}
	pose := paint.Pose{Pos: e.Pos.Up(20+24*e.Age).AddPolar(0, 6*e.Age*paint.Sine(19*dc.Time)), Stretch: paint.UniformStretch(1 + 0.15*e.Age*e.Age)}
	dc.Danger.Sprite(e.Sprite, pose, paint.White)
	dc.Danger.Silhouette(e.Sprite, pose, paint.White.Fade(e.Age*e.Age*e.Age))
	dc.AddLight(e.Pos, 250+400*e.Age, e.Color, 1)
}

func drawFissures(_ *layer.Context, e *State, _ *Step, i int) {
	seed := e.Seed.Derive(i)
	heading, length := (float64(i)+seed.Float(0))/float64(e.count)*paint.FullTurn, (170+150*seed.Float(-1))*paint.EaseOut(3*e.Age)
	e.canvas.Crack(paint.End(e.Pos, 20, paint.Black.Fade(e.Opacity)), heading, length, seed)
	e.canvas.Crack(paint.End(e.Pos, 8, e.tint()), heading, length, seed)
}

func drawTossedSprites(_ *layer.Context, e *State, _ *Step, i int) {
	seed := e.Seed.Derive(-i)
	progress := paint.Ramp(e.Age, 0, 0.4+0.3*seed.Float(0))
	pos := e.Pos.AddPolar(seed.Float(1)*paint.FullTurn, (70+200*seed.Float(2))*progress).Up(130 * paint.Parabola(progress))
	e.canvas.Sprite(e.Sprite, paint.Pose{Pos: pos, Angle: 14 * seed.SignedFloat(3) * progress}, e.tint())
}

func drawFlock(dc *layer.Context, e *State, _ *Step, i int) {
	seed := e.Seed.Derive(i)
	progress := paint.Ramp(e.Age, 0.3*seed.Float(0), 1)
	dir := paint.Polar(2.4*float64(i)+4*paint.EaseOut(progress), 50+(160+340*seed.Float(1))*paint.EaseOut(progress))
	pose := paint.Pose{Pos: e.Pos.Add(paint.XY(dir.X, 0.6*dir.Y)).Up(170 * progress * progress), Frame: i + int(30*e.Age), Stretch: paint.UniformStretch(0.5 + 0.4*seed.Float(2))}
	dc.Danger.Silhouette(e.Sprite, pose, paint.Black.Fade(10*progress*e.lateFadeOut()))
	dc.Danger.Outline(e.Sprite, pose, e.Color.Fade(10*progress*e.lateFadeOut()))
}

// drawSeal traces a magic circle, strikes it with lightning, and raises count sprites from it.
func drawSeal(dc *layer.Context, e *State, _ *Step) {
	const bolts = 5
	color, seal := e.Color.Fade(e.lateFadeOut()), paint.Arc{Center: e.Pos, Radius: e.Radius, Start: e.Age, Sweep: paint.FullTurn * paint.Clamp01(4*e.Age)}
	dc.Floor.GradientRing(seal, 50, color.Additive(0.3), paint.Transparent)
	dc.Floor.Ring(seal, 4, color)
	dc.Floor.StarPolygon(seal, 7, 3*e.Age, color)
	dc.Floor.DashedCircle(e.Pos, e.Radius+14, -e.Age, 28, color)
	for i := range bolts {
		if struck := 8*e.Age - float64(i); struck > 0 && struck < 1 {
			foot := paint.End(e.Pos.AddPolar(2.4*float64(i), e.Radius), 9, e.Color.Mix(paint.White, 0.6).Fade(2-2*struck))
			dc.Air.Crack(foot, -paint.FullTurn/4, 480, e.Seed.Derive(i))
		}
	}
	for i := range e.count {
		seed := e.Seed.Derive(i)
		risen := paint.Ramp(e.Age, 0.5*seed.Float(0), 1)
		pos := e.Pos.AddPolar(seed.Float(1)*paint.FullTurn+risen, e.Radius*seed.Float(2)).Up(260 * risen * risen)
		dc.Air.Sprite(e.Sprite, paint.Pose{Pos: pos, Angle: -paint.FullTurn / 4, Frame: i + int(20*e.Age)}, e.Color.Fade(paint.Parabola(risen)))
	}
}

// drawRift opens a hole in the ground, with tentacles and count sprites in it.
func drawRift(dc *layer.Context, e *State, s *Step) {
	const limbs = 13
	open := paint.EaseOut(3*e.Age) * e.lateFadeOut()
	for i := range limbs {
		seed := e.Seed.Derive(i)
		heading, length := (float64(i)+seed.Float(0))/limbs*paint.FullTurn, (300+170*seed.Float(1))*open
		dc.Floor.Tentacle(paint.End(e.Pos, 40*open, paint.Black), heading, length, 3*e.Age+seed.Float(2))
		dc.Floor.Tentacle(paint.End(e.Pos, 28*open, s.shade(dc, e)), heading, length, 3*e.Age+seed.Float(2))
	}
	dc.Floor.Puddle(e.Pos, 196*open, 2*e.Age, e.Color)
	dc.Floor.Puddle(e.Pos, 190*open, 2*e.Age, paint.Black)
	for i := range e.count {
		pos := e.Pos.AddPolar(2.4*float64(i), (90+80*e.Seed.Float(i))*open)
		dc.Floor.Sprite(e.Sprite, paint.Pose{Pos: pos, Frame: i + int(12*e.Age)}, paint.White.Fade(open))
	}
}
