package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	// A beam lasts from one hit to the next, and so looks steady.
	siphonBeam  = fx.Animation{Draw: drawSiphonBeam, Seconds: 0.27}
	deathRay    = fx.Animation{Draw: drawDeathRay, Seconds: 0.27}
	raiseMinion = fx.Animation{Draw: drawRaiseMinion, Seconds: 0.6}
)

// anchorBeamToHero keeps a beam that starts on its hero there, as the hero walks. A chain's later links lie still.
func anchorBeamToHero(dc *layer.Context, e *fx.Effect) {
	const grip = 24
	if hero := dc.HeroDrawPos(e.Seat); hero.Sub(e.From).Len() < grip {
		e.From = hero
	}
}

func drawSiphonBeam(dc *layer.Context, e *fx.Effect) {
	const segments, particles = 14, 3
	anchorBeamToHero(dc, e)
	dir := e.From.Sub(e.Pos)
	side := dir.Perp().Mul(1 / max(dir.Len(), 1))
	dc.Air.TaperedLine(paint.LineEnd{Pos: e.Pos, Width: 16, Color: e.Color.Fade(0.25 * e.Opacity)}, paint.LineEnd{Pos: e.From, Width: 4, Color: e.Color.Fade(0.15 * e.Opacity)})
	for strand, color := range [...]paint.Color{e.Color.Mix(paint.Blue, 0.6), e.Color} {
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
	dc.Air.Ring(paint.Circle(e.Pos, 20-12*e.Age), paint.ArtPixel, e.Color.Fade(0.8*e.Opacity))
	dc.AddFlashLight(e.Pos, 80, e.Color, 0.5*e.Opacity)
}

// drawDeathRay is a beam with a black core, which tears a skull out of what it touches.
func drawDeathRay(dc *layer.Context, e *fx.Effect) {
	anchorBeamToHero(dc, e)
	width, strength := (9-4*e.Age)*(0.3+0.7*e.Opacity), e.Opacity
	dc.Air.Line(e.From, e.Pos, width+9, e.Color.Fade(0.2*strength))
	dc.Air.Line(e.From, e.Pos, width+3, e.Color.Fade(0.9*strength))
	dc.Air.Line(e.From, e.Pos, width-1, paint.Black.Fade(e.Opacity))
	drawGlint(dc.Air, e.Pos.Lerp(e.From, e.Age), 11, 0, e.Color.Mix(paint.White, 0.5).Fade(strength))
	dc.Air.Glow(e.Pos, 24, e.Color.Fade(0.5*strength))
	dc.Air.Sprite(dc.Atlas.Sprite("effect/skull"), paint.Pose{Pos: e.Pos.Up(10 * e.Age)}, e.Color.Mix(paint.White, 0.4).Fade(strength))
	dc.AddFlashLight(e.Pos, 90, e.Color, 0.45*e.Opacity)
}

func drawRaiseMinion(dc *layer.Context, e *fx.Effect) {
	dc.Floor.EllipseGlow(e.Pos.Up(-12), paint.XY(34, 16), paint.Black.Fade(e.LateFadeOut()))
	fx.DrawLightPillar(dc.Air, e.Pos, 24*(1-e.Age), 70, e.Color.Fade(e.FadeOut()))
	drawDroplets(dc, e, 6, 32, paint.Gray)
	dc.AddFlashLight(e.Pos, 90, e.Color, 0.6*e.FadeOut())
}

// drawPalisadeWall is a pillar's part of the ghostly wall that joins the ring, so that a gap shows where one fell.
func drawPalisadeWall(dc *layer.Context, it shot) {
	it.applyPoolGrowth()
	wall := paint.Sector(it.center, it.pos.Sub(it.center).Len(), it.heading, paint.FullTurn/float64(max(it.row.Count, 1)))
	dc.Floor.GradientRing(wall, 40, it.color.Fade(0.25*it.opacity), paint.Transparent)
	dc.Floor.Ring(wall, paint.ArtPixel, it.color.Fade(0.7*it.opacity))
	drawCracks(dc, it.pos.Up(-12), it.radius, 5, it.seed, paint.Black.Fade(0.7*it.opacity))
	dc.AddLight(it.pos, 90, it.color, 0.45*it.opacity)
}
