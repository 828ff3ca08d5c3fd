package fx

import "altair/render/internal/paint"

// The routines here draw one hero's side of a bond, from From toward Pos. The age is how much of the way it has grown.

// strandPoint is a point on a wave that is fixed at both ends, and flattens with strain. The two sides of a bond mirror each other.
func (b *brush) strandPoint(along float64) paint.Vec {
	dir, fromLowSeat := b.Pos.Sub(b.From), along
	if b.Reversed {
		fromLowSeat = 1 - along
	}
	wave := paint.Sine(b.step.Length*fromLowSeat-b.step.Rate*b.Clock) * (1 - 0.85*b.Strain)
	shiver := 0.2 * b.Strain * paint.Sine(7*along+9*b.Clock)
	offset := b.Radius * (wave + shiver) * min(3*paint.Parabola(along), 1)
	return b.From.Lerp(b.Pos, along).Add(dir.Perp().Mul(offset / max(dir.Len(), 1)))
}

// drawStrand thins in the middle under strain, and then frays into dashes.
func drawStrand(b *brush) {
	const segments = 36
	last := paint.NewLineEnd(b.From, b.width, b.tint())
	for i := 1; i <= int(segments*b.Age); i++ {
		along := float64(i) / segments
		stress := b.Strain * paint.Parabola(along)
		color := b.Color.Mix(b.accentColor(), stress).Fade(b.Opacity)
		next := paint.NewLineEnd(b.strandPoint(along), max(b.width*(1.15-0.4*along)*(1-0.7*stress), paint.ArtPixel), color)
		if stress < 0.45 || i%3 != 0 {
			b.canvas.TaperedLine(last, next)
		}
		last = next
	}
}

// drawStrandSprites sends count sprites along a strand.
func drawStrandSprites(b *brush, i int) {
	along := paint.Fract(0.45*b.Clock + b.indexFraction(i))
	color := paint.White
	if b.Sprite == b.Twinkle {
		color = b.Color
	}
	if along < b.Age {
		b.canvas.Sprite(b.Sprite, paint.Pose{Pos: b.strandPoint(along), Frame: 1}, color.Fade(b.Opacity*paint.Clamp01(3*paint.Parabola(along)-1)))
	}
}

// drawBand is a soft band over the ground that a bond strikes.
func drawBand(b *brush) {
	middle := paint.NewLineEnd(b.From.Lerp(b.Pos, 0.3*b.Age), 2*b.Radius, b.Color.Fade(b.Opacity*(1-b.Strain)))
	b.canvas.TaperedLine(paint.FadedLineEnd(b.From, b.Radius), middle)
	b.canvas.TaperedLine(middle, paint.FadedLineEnd(b.From.Lerp(b.Pos, b.Age), b.Radius))
}

// drawFraying throws sparks from the middle of a bond that is about to break.
func drawFraying(b *brush, i int) {
	if b.Strain == 0 || b.Age < 1 {
		return
	}
	age, seed := loopParticle(2.5*b.Clock, b.Seed.Derive(i))
	pos := b.From.Lerp(b.Pos, 0.5+0.15*seed.SignedFloat(0)).AddPolar(seed.Float(1)*paint.FullTurn, b.Radius*paint.EaseOut(age))
	addGlint(b.canvas, pos, 9*b.Strain*(1-age), 0, b.tint())
}
