package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var rewind = fx.Animation{Draw: drawRewind, Seconds: 0.9, Shake: 3}

func drawShard(dc *layer.Context, it shot) {
	spin := (2.5*dc.Time + it.seed.Float(0)) * paint.FullTurn
	for i, opacity := range [...]float64{0.4, 0.24, 0.12} {
		late := float64(i + 1)
		pose := paint.Pose{Pos: it.posBehind(16*late, 0), Angle: spin - 0.6*late, Stretch: paint.UniformStretch(it.scale)}
		dc.Air.Outline(it.sprite, pose, it.color.Fade(1.6*opacity*it.opacity))
	}
	dc.Air.Crescent(paint.Sector(it.pos, 21*it.scale, spin-1.3, 2.6), 4, paint.Gold.Fade(0.8*it.opacity))
	it.drawSprite(dc, spin)
	dc.AddLight(it.pos, 80, it.color, 0.55*it.opacity)
}

// drawHourglass trails sand along the loop, and the hours of a dial.
func drawHourglass(dc *layer.Context, it shot) {
	const grains = 5
	wake := it.orbitTrailArc(0.95, 0)
	dc.Floor.Ring(wake, paint.ArtPixel, paint.Gold.Fade(0.4*it.opacity))
	dc.Air.Crescent(it.orbitTrailArc(0.8, 18), 18, it.color.Fade(0.35*it.opacity))
	for i := range grains {
		angle := wake.Start + wake.Sweep*float64(i)/grains
		dc.Air.Line(it.center.AddPolar(angle, wake.Radius-7), it.center.AddPolar(angle, wake.Radius+7), paint.ArtPixel, paint.Gold.Fade(it.opacity*float64(i+1)/grains))
	}
	drawGlint(dc.Air, it.pos, 30*it.scale, paint.FullTurn/8+dc.Time, it.color.Fade(0.7*it.opacity))
	it.drawSprite(dc, 0.35*paint.Sine(dc.Time+it.seed.Float(0)))
	dc.AddLight(it.pos, 80, it.color, 0.5*it.opacity)
}

func drawTimeDilationAura(dc *layer.Context, it aura) {
	color := it.color.Fade(it.opacity)
	dc.Floor.GradientRing(paint.Circle(it.pos, it.radius), 0.3*it.radius, paint.Blue.Fade(0.2*it.opacity), paint.Transparent)
	drawClockFace(dc.Floor, it.pos, it.radius, 0.06*dc.RunSeconds(), color.Fade(0.4))
}

// drawClockFace is a clock's face, whose long hand has gone round so many times.
func drawClockFace(canvas *paint.Canvas, center paint.Vec, radius, turns float64, color paint.Color) {
	const hours, marks = 12, 36
	canvas.Ring(paint.Circle(center, radius), paint.ArtPixel, color)
	for i := range marks {
		dir, length, width := paint.Polar(float64(i)/marks*paint.FullTurn, radius), 0.04, 2.0
		if i%(marks/hours) == 0 {
			length, width = 0.11, 4
		}
		canvas.Line(center.Add(dir), center.Add(dir.Mul(1-length)), width, color)
	}
	for _, hand := range [...]paint.Vec{paint.Polar(turns*paint.FullTurn, 0.82*radius), paint.Polar(turns*paint.FullTurn/hours-2, 0.55*radius)} {
		widest := paint.LineEnd{Pos: center.Add(hand.Mul(0.75)), Width: 8, Color: color}
		canvas.TaperedLine(paint.LineEnd{Pos: center, Width: 2}, widest)
		canvas.TaperedLine(widest, paint.LineEnd{Pos: center.Add(hand), Color: color})
	}
}

// drawRewind runs a clock backward where the hero arrives, and leaves its likeness along the way it came.
func drawRewind(dc *layer.Context, e *fx.Effect) {
	const afterimages, icicles = 6, 18
	radius := e.Reach * paint.EaseOut(3*e.Age)
	dc.Air.GradientRing(paint.Circle(e.Pos, radius), 0.4*radius, paint.Blue.Fade(0.5*e.FadeOut()), paint.Transparent)
	drawClockFace(dc.Air, e.Pos, radius, -2*paint.EaseOut(e.Age), paint.Gold.Fade(e.LateFadeOut()))
	for i := range icicles {
		pos := e.Pos.AddPolar((float64(i)+e.Seed.Float(i))/icicles*paint.FullTurn, radius*(0.5+0.55*e.Seed.Float(-i)))
		drawGlint(dc.Air, pos, 14*paint.Parabola(e.Age), 0, e.Color.Fade(e.Opacity))
	}
	dc.Air.TaperedLine(paint.LineEnd{Pos: e.From.Lerp(e.Pos, e.Age), Width: 2}, paint.LineEnd{Pos: e.Pos, Width: 22, Color: e.Color.Fade(0.5 * e.FadeOut())})
	hero := dc.Atlas.Sprite("hero/"+dc.World.Rules.Classes[dc.World.Heroes[e.Seat].Class].Look, "hero/knight")
	for i := range afterimages {
		along := float64(i) / afterimages
		pose, opacity := paint.Pose{Pos: e.From.Lerp(e.Pos, along), Mirror: e.From.X < e.Pos.X}, e.Opacity*paint.Ramp(e.Age, 0.5+along/2, along/2)
		dc.Air.Sprite(hero, pose, e.Color.Fade(0.8*opacity))
		dc.Air.Outline(hero, pose, e.Color.Fade(opacity))
	}
	drawAbilityIcon(dc, e)
	dc.AddFlashLight(e.Pos, 1.6*e.Reach, e.Color, 0.7*e.FadeOut())
}
