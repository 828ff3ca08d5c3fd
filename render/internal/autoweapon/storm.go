package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	lightning = fx.Animation{Draw: drawLightning, Seconds: 0.32}
	thunder   = fx.Animation{Draw: drawThunder, Seconds: 0.42}
)

func drawLightning(dc *layer.Context, e *fx.Effect) {
	const segments, height = 14, 300
	seed := e.Seed.Derive(int(dc.IfFlashesOn(3 * e.Age))) // it strikes thrice, by a new path each time
	from := e.Pos
	for i := 1; i <= segments; i++ {
		up := float64(i) / segments
		to := e.Pos.Add(paint.XY(70*e.Seed.SignedFloat(0)*up+17*seed.SignedFloat(i), -height*up))
		strength := e.Opacity * paint.Ramp(e.Age, 1, 0.75) * paint.Ramp(up, 1.1, 0.7)
		drawLightningSegment(dc, from, to, (4*(1-e.Age)+1)*(1.2-0.7*up)*(0.4+0.6*e.Opacity), e.Color, strength)
		if i%3 == 0 {
			drawLightningBranch(dc, to, seed.Derive(-i), e.Color, strength)
		}
		from = to
	}
	dc.Floor.Puddle(e.Pos, e.Reach/2, 0, paint.Black.Fade(0.6*e.FadeOut()))
	e.DrawSparks(dc.Air, 10, 1.3*e.Reach)
	dc.Air.Glow(e.Pos, e.Reach, e.Color.Additive(0.8*e.FadeOut()))
	dc.AddFlashLight(e.Pos, 190, e.Color.Mix(paint.White, 0.6), e.FadeOut())
}

func drawLightningBranch(dc *layer.Context, from paint.Vec, seed paint.Seed, color paint.Color, strength float64) {
	heading := paint.FullTurn/4 + 0.8*float64(int(seed&2)-1)
	for i := range 4 {
		to := from.AddPolar(heading+1.1*seed.SignedFloat(i), 15)
		drawLightningSegment(dc, from, to, 1.5, color, strength*(1-0.2*float64(i)))
		from = to
	}
}

func drawLightningSegment(dc *layer.Context, from, to paint.Vec, width float64, color paint.Color, strength float64) {
	dc.Air.Glow(to, 8*width, color.Additive(0.3*strength))
	dc.Air.Line(from, to, width+4, color.Fade(0.75*strength))
	dc.Air.Line(from, to, width, paint.White.Fade(strength))
}

// drawThunder strikes from a cloud, or leaps on from the enemy that was struck before.
func drawThunder(dc *layer.Context, e *fx.Effect) {
	const height, puffs = 190, 7
	seed, strength := e.Seed.Derive(int(dc.IfFlashesOn(4*e.Age))), e.LateFadeOut()
	if e.From != e.Pos {
		drawZigzag(dc, e.From, e.Pos, 1.5, seed, paint.Blue, e.FadeOut())
		drawGlint(dc.Air, e.Pos, 18*(1-e.Age), 0.8, paint.White.Fade(e.Opacity))
		dc.AddFlashLight(e.Pos, 90, e.Color, 0.6*e.FadeOut())
		return
	}
	cloud := e.Pos.Up(height)
	drawZigzag(dc, cloud, e.Pos, (1+5*(1-e.Age))*e.Opacity, seed, e.Color, strength)
	for i := range 2 {
		foot := e.Pos.Add(paint.XY(e.Reach*float64(2*i-1), 20*seed.SignedFloat(i)))
		drawZigzag(dc, cloud.Lerp(e.Pos, 0.3), foot, 1, seed.Derive(i), paint.Blue, 0.7*e.FadeOut())
	}
	for i := range puffs {
		pos := cloud.Add(paint.XY(15*float64(i-puffs/2), 8*e.Seed.SignedFloat(i)))
		shade := paint.Gray.Mix(paint.Black, 0.35).Mix(e.Color, 0.4*float64(i%2)*(1-e.Age))
		drawSpriteAnimation(dc, dc.Air, "effect/puff", pos, 0.2+0.5*e.Age, 1.5+e.Seed.Float(-i), shade.Fade(0.85*strength))
	}
	drawCracks(dc, e.Pos, e.Reach, 6, e.Seed, e.Color.Fade(e.FadeOut()))
	dc.Floor.Glow(e.Pos, 1.3*e.Reach, paint.Blue.Fade(0.8*e.FadeOut()))
	dc.AddFlashLight(e.Pos.Up(height/3), 240, e.Color.Mix(paint.White, 0.5), 0.8*e.FadeOut())
}

func drawZigzag(dc *layer.Context, from, to paint.Vec, width float64, seed paint.Seed, color paint.Color, strength float64) {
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

func drawStormArrow(dc *layer.Context, it shot) {
	it.drawTrail(dc, 110, 12, paint.Blue.Fade(0.5))
	drawZigzag(dc, it.posBehind(80, 0), it.posBehind(14, 0), 1, it.seed.Derive(int(dc.IfFlashesOn(20*dc.Time))), paint.Blue, 0.7*it.opacity)
	it.drawSprite(dc, it.heading)
	dc.AddLight(it.pos, 80, it.color, 0.5*it.opacity)
}

// drawStaticSparks crackles on the ground where a storm arrow has passed.
func drawStaticSparks(dc *layer.Context, it shot) {
	strength, seed := it.opacity*(1-it.age), it.seed.Derive(int(dc.IfFlashesOn(14*dc.Time)))
	dc.Floor.Glow(it.pos, 1.3*it.radius, paint.Blue.Fade(0.6*strength))
	for i := range 2 {
		dir := paint.Polar((seed.Float(0)+float64(i)/4)*paint.FullTurn, 0.8*it.radius)
		drawZigzag(dc, it.pos.Sub(dir), it.pos.Add(dir), 1, seed.Derive(i), paint.Blue, strength)
	}
}
