package autoweapon

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	splatter  = fx.Animation{Draw: drawSplatter, Seconds: 0.55}
	bloodNova = fx.Animation{Draw: drawBloodNova, Seconds: 0.8, Shake: 7}
)

func drawSplatter(dc *layer.Context, e *fx.Effect) {
	dc.Floor.Puddle(e.Pos, 0.4*e.Reach*paint.EaseOut(3*e.Age), e.Seed.Float(0), darkRed.Fade(0.7*e.LateFadeOut()))
	drawBloodSpikes(dc, e, 7, 9)
	drawDroplets(dc, e, 7, e.Reach, e.Color)
}

// drawBloodSpikes flings gouts of blood out to the effect's reach.
func drawBloodSpikes(dc *layer.Context, e *fx.Effect, count int, width float64) {
	for i := range count {
		dir := paint.Polar((float64(i)+0.7*e.Seed.Float(i))/float64(count)*paint.FullTurn, e.Reach*(0.7+0.3*e.Seed.Float(-i)))
		tail, tip := e.Pos.Add(dir.Mul(paint.EaseOut(0.9*e.Age))), e.Pos.Add(dir.Mul(paint.EaseOut(0.1+2*e.Age)))
		belly := paint.LineEnd{Pos: tail.Lerp(tip, 0.75), Width: width * (1 - e.Age), Color: e.Color.Fade(e.LateFadeOut())}
		dc.Air.TaperedLine(paint.LineEnd{Pos: tail, Color: darkRed.Fade(e.LateFadeOut())}, belly)
		dc.Air.TaperedLine(belly, paint.LineEnd{Pos: tip, Color: lightRed.Fade(e.LateFadeOut())})
	}
}

func drawBloodNova(dc *layer.Context, e *fx.Effect) {
	edge := paint.Circle(e.Pos, e.Reach*paint.EaseOut(1.5*e.Age))
	dc.Floor.Puddle(e.Pos, edge.Radius, e.Age, darkRed.Fade(0.45*e.FadeOut()))
	dc.Floor.StarPolygon(paint.Sector(e.Pos, 0.6*edge.Radius, e.Age/2, paint.FullTurn), 7, 1, e.Color.Fade(e.LateFadeOut()))
	dc.Air.GradientRing(edge, 34, darkRed.Fade(0.8*e.FadeOut()), paint.Transparent)
	drawBloodSpikes(dc, e, 22, 18)
	for i := range 22 {
		dc.Air.Sprite(dc.Atlas.Sprite("effect/drop"), paint.Pose{Pos: debrisPos(e, i, e.Reach)}, paint.White.Fade(e.LateFadeOut()))
	}
	drawAbilityIcon(dc, e)
	dc.AddFlashLight(e.Pos, 1.5*e.Reach, lightRed, 0.6*e.FadeOut())
}

// drawRageAura wraps a hero in red flames, which grow with the might that the wounds give.
func drawRageAura(dc *layer.Context, it aura) {
	const flames = 10
	rage := paint.Ramp(it.hero.Buffs[world.RageBuff].Amount.Float(), 0.05, 0.55)
	if rage == 0 {
		return
	}
	foot, tip := it.pos.Up(-16), lightRed
	if it.hero.Buffs[world.HasteBuff].Amount > 0 {
		tip = paint.Orange
		beat := paint.Fract(2 * dc.Time)
		dc.Floor.Ring(paint.Circle(it.pos, 30+40*beat), 4, it.color.Fade(it.opacity*(1-beat)))
	}
	dc.Floor.EllipseGlow(foot, paint.XY(70, 40), it.color.Fade(0.7*rage*it.opacity))
	// The flames are marks, or the dark halo that sets a hero off would smother them.
	flame := dc.Atlas.Sprite("effect/flame")
	for i := range flames {
		age, _ := loopParticle(1.6*dc.Time, it.seed.Derive(i))
		side := 2*float64(i)/(flames-1) - 1
		pose := paint.Pose{
			Pos: foot.Add(paint.XY(30*side, -30*age*rage-20*(1-side*side))), AnchorBottom: true, Frame: i + int(10*dc.Time),
			Stretch: paint.UniformStretch((0.9 + 0.9*rage) * (1 - 0.5*age)), Skew: 0.2 * side,
		}
		opacity := it.opacity * (0.45 + 0.55*rage) * paint.Parabola(age)
		dc.Marks.Silhouette(flame, pose, it.color.Mix(tip, age).Fade(opacity))
	}
}

// drawLifeStealAura draws drops of blood in to a hero, in each second in which it has fed and has wounds to mend.
func drawLifeStealAura(dc *layer.Context, it aura) {
	const drops = 5
	h := it.hero
	dc.Floor.DashedCircle(it.pos, 36, -0.8*dc.Time, 3, darkRed.Fade(it.opacity))
	if h.LifestealThisSecond == 0 || h.HP >= h.Stats.MaxHP {
		return
	}
	for i := range drops {
		age, seed := loopParticle(1.4*dc.Time, it.seed.Derive(i))
		angle, opacity := seed.Float(0)*paint.FullTurn+1.2*age, it.opacity*paint.Ramp(age, 0, 0.3)
		pos := it.pos.AddPolar(angle, 100-84*age*age)
		dc.Air.TaperedLine(paint.LineEnd{Pos: it.pos.AddPolar(angle-0.25, 116-70*age*age)}, paint.LineEnd{Pos: pos, Width: 5, Color: it.color.Fade(0.7 * opacity)})
		dc.Air.Sprite(dc.Atlas.Sprite("effect/drop"), paint.Pose{Pos: pos}, paint.White.Fade(opacity))
	}
}
