package fx

import (
	"image"
	"math"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here throw particles once, over the life of an effect.

func drawSparks(b *brush, i int) {
	seed := b.Seed.Derive(i)
	dir := paint.Polar(seed.Float(0)*paint.FullTurn, b.Radius*(0.45+0.55*seed.Float(1)))
	head, tail := b.Pos.Add(dir.Mul(paint.EaseOut(b.Age))), b.Pos.Add(dir.Mul(paint.EaseOut(b.Age*0.6)))
	color := b.Color.Mix(paint.White, 0.8-b.Age).Fade(2 * b.fadeOut())
	b.canvas.TaperedLine(paint.NewLineEnd(tail, 0, color), paint.NewLineEnd(head, 1+3*(1-b.Age), color))
}

func drawSmoke(b *brush) { b.DrawSmoke(b.Context, b.count, b.Radius, b.Color) }

// drawExhaust is smoke that drifts along the heading, from Inner to Length pixels away.
func drawExhaust(b *brush) {
	b.Pos = b.Pos.AddPolar(b.Heading, b.step.Inner+(b.step.Length-b.step.Inner)*paint.EaseOut(b.Age))
	drawSmoke(b)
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

func drawTwinkles(b *brush, i int) {
	seed := b.Seed.Derive(i)
	pos := b.Pos.AddPolar(seed.Float(0)*paint.FullTurn, b.Radius*seed.Float(1)).Up(b.step.Height * b.Age * (0.5 + seed.Float(2)))
	DrawTwinkle(b.Context, pos, paint.Ramp(b.Age, 0.3*seed.Float(3), 1), b.tint())
}

// DrawTwinkle draws one star at an age from 0 to 1.
func DrawTwinkle(dc *layer.Context, pos paint.Vec, age float64, color paint.Color) {
	if age > 0 && age < 1 {
		dc.Air.Sprite(dc.Twinkle, paint.Pose{Pos: pos, Frame: paint.FrameAt(dc.Twinkle, age)}, color)
	}
}

// drawShards cuts the sprite into count × count pieces and throws them.
func drawShards(b *brush) {
	bounds, cuts := b.Sprite.OpaqueBounds, max(b.count, 1)
	size := bounds.Size().Div(cuts)
	for i := range cuts * cuts {
		seed, column, row := b.Seed.Derive(i), i%cuts, i/cuts
		part := image.Rectangle{Max: size}.Add(bounds.Min).Add(image.Pt(column*size.X, row*size.Y))
		fromMiddle := paint.XY(float64((2*column+1-cuts)*size.X), float64((2*row+1-cuts)*size.Y)).Mul(paint.ArtPixel / 2)
		thrown := paint.Polar(fromMiddle.Angle()+seed.SignedFloat(0), b.Radius*(0.4+seed.Float(1))*paint.EaseOut(b.Age))
		b.Air.SubSprite(b.Sprite, part, paint.Pose{
			Pos:     b.Pos.Add(fromMiddle).Add(thrown).Up(b.Radius * (0.5*paint.Parabola(b.Age) - 0.3*b.Age)),
			Angle:   5 * seed.SignedFloat(2) * b.Age,
			Stretch: paint.UniformStretch(1 - 0.6*b.Age),
		}, paint.White.Fade(3*(1-b.Age)))
	}
}

// drawSplinters throws spinning slivers outward from Inner of the radius. They fall by Height.
func drawSplinters(b *brush, i int) {
	heading, flown := b.scatteredAngle(i, 1), paint.EaseOut(b.Age)*b.Seed.Float(-i)
	pos := b.Pos.AddPolar(heading, b.Radius*(b.step.Inner+(1-b.step.Inner)*flown)).Up(-b.step.Height * b.Age * b.Age)
	color := b.Color.Mix(b.accentColor(), b.Seed.Float(i)).Fade(2 * b.fadeOut())
	tip := paint.NewLineEnd(pos.AddPolar(heading+b.step.Turn*paint.FullTurn*b.Age*b.Seed.SignedFloat(i), b.step.Length), 0, color)
	b.canvas.TaperedLine(paint.NewLineEnd(pos, b.width, color), tip)
}

// debrisPos is the position of the i-th particle of a burst, on an arc that lands within the radius.
func (b *brush) debrisPos(i int) paint.Vec {
	seed := b.Seed.Derive(i)
	dir := paint.Polar(seed.Float(0)*paint.FullTurn, b.Radius*(0.35+0.65*seed.Float(1)))
	return b.Pos.Add(dir.Mul(paint.EaseOut(b.Age))).Up(0.4 * b.Radius * seed.Float(2) * paint.Parabola(b.Age))
}

func drawDroplets(b *brush) {
	for i := range b.count {
		b.Air.Dot(b.debrisPos(i), paint.ArtPixel*float64(2+i%2), b.Color.Fade(3*(1-b.Age)).Fade(b.Opacity))
	}
}

func drawDebris(b *brush, i int) {
	zoom := paint.UniformStretch(1 + b.step.Jitter*b.Seed.Float(-i))
	angle := b.step.Turn * paint.FullTurn * b.Age * b.Seed.SignedFloat(i)
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: b.debrisPos(i), Frame: i, Angle: angle, Stretch: zoom}, b.tint())
}

func drawGlintDebris(b *brush, i int) {
	addGlint(b.canvas, b.debrisPos(-i-1), b.width, 9*b.Age+float64(i), b.tint())
}

func drawGlintField(b *brush, i int) {
	pos := b.Pos.AddPolar(b.scatteredAngle(i, 1), b.Radius*(0.5+0.55*b.Seed.Float(-i)))
	addGlint(b.canvas, pos, b.width*paint.Parabola(b.Age), 0, b.tint())
}

func drawRubble(b *brush, i int) {
	pos := b.Pos.AddPolar(b.scatteredAngle(i, 0.6), b.Radius)
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: pos, Frame: i, Stretch: paint.UniformStretch(1 + 0.6*b.Seed.Float(-i))}, b.tint())
}

func drawSplashDots(b *brush, i int) {
	b.canvas.Dot(b.Pos.AddPolar(b.scatteredAngle(i, 1), b.Radius*b.Age).Up(b.step.Height*paint.Parabola(b.Age)), b.width, b.tint())
}

// drawSplash throws jets of liquid out to the radius.
func drawSplash(b *brush, i int) {
	dir := paint.Polar(b.scatteredAngle(i, 0.7), b.Radius*(0.7+0.3*b.Seed.Float(-i)))
	tail, tip := b.Pos.Add(dir.Mul(paint.EaseOut(0.9*b.Age))), b.Pos.Add(dir.Mul(paint.EaseOut(0.1+2*b.Age)))
	belly := paint.NewLineEnd(tail.Lerp(tip, 0.75), b.width*(1-b.Age), b.Color.Fade(b.lateFadeOut()))
	b.Air.TaperedLine(paint.NewLineEnd(tail, 0, b.shadeColor().Fade(b.lateFadeOut())), belly)
	b.Air.TaperedLine(belly, paint.NewLineEnd(tip, 0, b.accentColor().Fade(b.lateFadeOut())))
}

func drawRisingSprites(b *brush, i int) {
	risen := paint.Ramp(b.Age, 0.4*b.Seed.Float(i), 1)
	across := 56 * ((float64(i)+b.Seed.Float(-1-i))/float64(b.count) - 0.5)
	pose := paint.Pose{Pos: b.Pos.Add(paint.XY(across, 10-60*risen))}
	b.Marks.Sprite(b.Sprite, pose, b.Color.Fade(2*b.Opacity*paint.Parabola(risen)))
}

func drawFountain(b *brush, i int) {
	seed := b.Seed.Derive(i)
	flown := paint.Ramp(b.Age, 0.3*seed.Float(0), 1)
	pos := b.Pos.Add(paint.XY(130*seed.SignedFloat(1), 70*seed.Float(2)).Mul(flown)).Up(50 + (50+70*seed.Float(3))*paint.Parabola(flown))
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: pos, Frame: i + int(20*b.Age)}, b.tint().Fade(20*flown))
}

func drawFlameRing(b *brush, i int) {
	b.addFlame(b.Pos.AddPolar(b.scatteredAngle(i, 1), b.Radius).Up(14*b.Age-6), 1.3-b.Age, i, b.Opacity)
}

// drawFireCloud draws billows of many sizes that swell, cool from the outside in, and shrink.
func drawFireCloud(b *brush) {
	soot := paint.Black.Mix(paint.Red, 0.3)
	for depth, color := range [...]paint.Color{soot, paint.Red.Mix(paint.Orange, 0.4), paint.Orange, paint.Gold, paint.Bone} {
		heat := float64(depth)
		size := b.Radius * (0.3 - 0.04*heat) * paint.Ramp(b.Age, 1-0.13*heat, 0.35-0.07*heat) * paint.Ramp(b.Age, -0.1, 0.08)
		for i := 0; i < b.count && size > 1; i++ {
			seed := b.Seed.Derive(i)
			far := math.Sqrt(b.indexFraction(i)) // a golden-angle spiral leaves no gaps
			pos := b.Pos.AddPolar(2.4*float64(i)+0.5*seed.Float(0), b.Radius*far*(0.78-0.06*heat)*paint.EaseOut(0.15+2*b.Age))
			radius := size * (1.15 - 0.5*far) * (0.7 + 0.5*seed.Float(1))
			b.canvas.Ring(paint.CircleArc(pos.Up(2*heat+20*b.Age*seed.Float(2)), radius), radius, color.Fade(b.Opacity))
		}
	}
}

// drawMuzzleFlames fans flames out of the muzzle, over Sweep plus the weapon's own arc if Aim is set.
func drawMuzzleFlames(b *brush) {
	arc := b.sweep()
	if b.step.Aim {
		arc += b.Arc
	}
	tip, remaining := b.Pos.AddPolar(b.Heading, muzzleDistance), b.fadeOut()
	for i := range b.count {
		offset := float64(2*i+1-b.count) / float64(b.count)
		end := tip.AddPolar(b.Heading+offset*arc/2, b.Radius*(1-0.7*offset*offset)*(0.7+0.3*b.Seed.Float(i)+0.3*b.Age))
		b.Air.TaperedLine(paint.NewLineEnd(tip, 11, b.Color.Fade(2*remaining)), paint.NewLineEnd(end, 0, b.Color.Fade(2*remaining)))
	}
	b.Air.Glow(tip, 0.9*b.Radius, b.Color.Additive(0.7*remaining))
	b.Air.Dot(tip, 8, paint.White.Fade(2*remaining))
	b.AddFlashLight(tip, 5*b.Radius, b.Color, 0.7*remaining)
}

func drawStreaks(b *brush) {
	for i := range 4 {
		from := b.Pos.AddPolar(b.Heading+paint.FullTurn/4, 9*float64(i)-14)
		to := from.AddPolar(b.Heading, b.Radius*paint.EaseOut(b.Age)*(0.5+0.4*b.Seed.Float(i)))
		b.Air.TaperedLine(paint.FadedLineEnd(from.Lerp(to, b.Age), 0), paint.NewLineEnd(to, 3, b.Color.Fade(0.7*b.fadeOut())))
	}
}

// drawSpeedLines runs from where a dash began to the hero.
func drawSpeedLines(b *brush) {
	tail := b.From.Lerp(b.Pos, b.Age)
	if b.Pos.Sub(b.From).Len() > 2*b.Radius { // the hero has respawned since
		return
	}
	for i := range 4 {
		offset := paint.Polar(b.Heading, 9*(float64(i)-1.5)).Perp()
		head := paint.NewLineEnd(tail.Lerp(b.Pos, 0.6+0.3*b.Seed.Float(i)).Add(offset), 4, b.Color.Mix(paint.White, 0.5).Fade(b.fadeOut()))
		b.Air.TaperedLine(paint.FadedLineEnd(tail.Add(offset), 1), head)
	}
}

func drawGusts(b *brush, i int) {
	angle, out := b.scatteredAngle(i, 1)+b.Age, b.Radius*(1.25-0.85*b.Age)
	head := paint.NewLineEnd(b.Pos.AddPolar(angle+0.2, 0.75*out), 3, b.Color.Fade(0.7*b.fadeOut()))
	b.Air.TaperedLine(paint.FadedLineEnd(b.Pos.AddPolar(angle, out), 0), head)
}

func delayRandomly(b *brush) {
	wait := 0.1 + 0.35*b.Seed.Float(0)
	if b.Age < wait {
		playSprite(b.Air, b.Sprite, b.Pos, 0.8*b.Age/wait, 3, b.tint())
		b.Opacity = 0
	}
	b.Age = paint.Ramp(b.Age, wait, 1)
}

// playSprite plays a sprite's frames once, over an age from 0 to 1.
func playSprite(canvas *paint.Canvas, sprite *atlas.Sprite, pos paint.Vec, age, zoom float64, color paint.Color) {
	canvas.Sprite(sprite, paint.Pose{Pos: pos, Frame: paint.FrameAt(sprite, min(age, 0.99)), Stretch: paint.UniformStretch(zoom)}, color)
}

// drawCrackOpen shakes the sprite and turns it white as rays break out of it.
func drawCrackOpen(b *brush) {
	for i := range b.count {
		grown := paint.EaseOut(4 * (b.Age - b.indexFraction(i)))
		tip := b.Pos.AddPolar(2.4*float64(i)+0.3*b.Age, (220+200*b.Seed.Float(i))*grown)
		b.Danger.TaperedLine(paint.NewLineEnd(b.Pos, 6, b.Color.Mix(paint.White, 0.5).Additive(0.9)), paint.FadedLineEnd(tip, 50*grown))
	}
	shaken := b.Pos.Up(20+24*b.Age).AddPolar(0, 6*b.Age*paint.Sine(19*b.Time))
	pose := paint.Pose{Pos: shaken, Stretch: paint.UniformStretch(1 + 0.15*b.Age*b.Age)}
	b.Danger.Sprite(b.Sprite, pose, paint.White)
	b.Danger.Silhouette(b.Sprite, pose, paint.White.Fade(b.Age*b.Age*b.Age))
	b.AddLight(b.Pos, 250+400*b.Age, b.Color, 1)
}

func drawFissures(b *brush, i int) {
	seed := b.Seed.Derive(i)
	heading, length := (float64(i)+seed.Float(0))/float64(b.count)*paint.FullTurn, (170+150*seed.Float(-1))*paint.EaseOut(3*b.Age)
	b.canvas.Crack(paint.NewLineEnd(b.Pos, 20, paint.Black.Fade(b.Opacity)), heading, length, seed)
	b.canvas.Crack(paint.NewLineEnd(b.Pos, 8, b.tint()), heading, length, seed)
}

func drawTossedSprites(b *brush, i int) {
	seed := b.Seed.Derive(-i)
	progress := paint.Ramp(b.Age, 0, 0.4+0.3*seed.Float(0))
	pos := b.Pos.AddPolar(seed.Float(1)*paint.FullTurn, (70+200*seed.Float(2))*progress).Up(130 * paint.Parabola(progress))
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: pos, Angle: 14 * seed.SignedFloat(3) * progress}, b.tint())
}

func drawFlock(b *brush, i int) {
	seed := b.Seed.Derive(i)
	progress := paint.Ramp(b.Age, 0.3*seed.Float(0), 1)
	dir := paint.Polar(2.4*float64(i)+4*paint.EaseOut(progress), 50+(160+340*seed.Float(1))*paint.EaseOut(progress))
	pos := b.Pos.Add(paint.XY(dir.X, 0.6*dir.Y)).Up(170 * progress * progress)
	pose := paint.Pose{Pos: pos, Frame: i + int(30*b.Age), Stretch: paint.UniformStretch(0.5 + 0.4*seed.Float(2))}
	b.Danger.Silhouette(b.Sprite, pose, paint.Black.Fade(10*progress*b.lateFadeOut()))
	b.Danger.Outline(b.Sprite, pose, b.Color.Fade(10*progress*b.lateFadeOut()))
}

// drawMagicCircle traces a magic circle, strikes it with lightning, and raises count sprites from it.
func drawMagicCircle(b *brush) {
	const bolts = 5
	color := b.Color.Fade(b.lateFadeOut())
	seal := paint.Arc{Center: b.Pos, Radius: b.Radius, Start: b.Age, Sweep: paint.FullTurn * paint.Clamp01(4*b.Age)}
	b.Floor.GradientRing(seal, 50, color.Additive(0.3), paint.Transparent)
	b.Floor.Ring(seal, 4, color)
	b.Floor.StarPolygon(seal, 7, 3*b.Age, color)
	b.Floor.DashedCircle(b.Pos, b.Radius+14, -b.Age, 28, color)
	for i := range bolts {
		if struck := 8*b.Age - float64(i); struck > 0 && struck < 1 {
			foot := paint.NewLineEnd(b.Pos.AddPolar(2.4*float64(i), b.Radius), 9, b.Color.Mix(paint.White, 0.6).Fade(2-2*struck))
			b.Air.Crack(foot, -paint.FullTurn/4, 480, b.Seed.Derive(i))
		}
	}
	for i := range b.count {
		seed := b.Seed.Derive(i)
		risen := paint.Ramp(b.Age, 0.5*seed.Float(0), 1)
		pos := b.Pos.AddPolar(seed.Float(1)*paint.FullTurn+risen, b.Radius*seed.Float(2)).Up(260 * risen * risen)
		b.Air.Sprite(b.Sprite, paint.Pose{Pos: pos, Angle: -paint.FullTurn / 4, Frame: i + int(20*b.Age)}, b.Color.Fade(paint.Parabola(risen)))
	}
}

// drawRift opens a hole in the ground, with tentacles and count sprites in it.
func drawRift(b *brush) {
	const limbs = 13
	open := paint.EaseOut(3*b.Age) * b.lateFadeOut()
	for i := range limbs {
		seed := b.Seed.Derive(i)
		heading, length := (float64(i)+seed.Float(0))/limbs*paint.FullTurn, (300+170*seed.Float(1))*open
		b.Floor.Tentacle(paint.NewLineEnd(b.Pos, 40*open, paint.Black), heading, length, 3*b.Age+seed.Float(2))
		b.Floor.Tentacle(paint.NewLineEnd(b.Pos, 28*open, b.shadeColor()), heading, length, 3*b.Age+seed.Float(2))
	}
	b.Floor.Puddle(b.Pos, 196*open, 2*b.Age, b.Color)
	b.Floor.Puddle(b.Pos, 190*open, 2*b.Age, paint.Black)
	for i := range b.count {
		pos := b.Pos.AddPolar(2.4*float64(i), (90+80*b.Seed.Float(i))*open)
		b.Floor.Sprite(b.Sprite, paint.Pose{Pos: pos, Frame: i + int(12*b.Age)}, paint.White.Fade(open))
	}
}

// drawGatheringSprites flies sprites in from the radius, one after another, each on an arc.
func drawGatheringSprites(b *brush, i int) {
	const flight = 0.35 // of the effect's life
	start, seed := (1-flight)*b.indexFraction(i), b.Seed.Derive(i)
	if flown := paint.Ramp(b.Age, start, start+flight); flown > 0 && flown < 1 {
		pos := b.Pos.AddPolar(seed.Float(0)*paint.FullTurn+flown, b.Radius*(0.5+0.5*seed.Float(1))*(1-flown*flown)).Up(60 * paint.Parabola(flown))
		b.canvas.Sprite(b.Sprite, paint.Pose{Pos: pos, Frame: i + int(12*b.Clock)}, b.tint().Fade(6*flown))
	}
}
