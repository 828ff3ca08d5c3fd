package autoweapon

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// aura is a power that stays on around a hero, ready to be drawn.
type aura struct {
	hero    *world.Hero
	pos     paint.Vec
	radius  float64
	opacity float64
	color   paint.Color
	seed    paint.Seed
}

var (
	garlicPulse    = fx.Animation{Draw: drawGarlicPulse, Seconds: 0.5, FollowsHero: true}
	soulEaterPulse = fx.Animation{Draw: drawSoulEaterPulse, Seconds: 0.55, FollowsHero: true}
)

func (r Renderer) drawAuras(dc *layer.Context, h *world.Hero) {
	for i := range h.AutoWeapons {
		held := &h.AutoWeapons[i]
		w := &r[held.ID]
		if held.Level == 0 || w.drawAura == nil || w.row.IsWeapon && h.SilenceTimer > 0 {
			continue
		}
		params := w.row.ParamsAtLevel(held.Level, &dc.World.Rules.Hero.Levels)
		it := aura{
			hero: h, pos: dc.HeroDrawPos(h.Seat), radius: max(params.Reach, params.Radius).Mul(h.Stats.Area).Float(),
			opacity: w.opacityFor(dc, h.Seat), color: w.color, seed: paint.Seed(h.Seat).Derive(i),
		}
		if it.opacity > 0 && dc.Camera.InView(it.pos, it.radius+50) {
			w.drawAura(dc, it)
		}
	}
}

func drawGarlicAura(dc *layer.Context, it aura) {
	const cloves, fumes = 3, 9
	edge := paint.Circle(it.pos, it.radius)
	dc.Floor.GradientRing(edge, 0.45*it.radius, it.color.Fade(0.22*it.opacity), paint.Transparent)
	for i := range fumes {
		age, seed := loopParticle(0.6*dc.Time, it.seed.Derive(i))
		pos := it.pos.AddPolar((float64(i)+seed.Float(0))/fumes*paint.FullTurn, 0.88*it.radius)
		drawSmellLine(dc.Air, pos.Up(14*age), 2*dc.Time, it.color.Fade(0.7*it.opacity*paint.Parabola(age)))
	}
	for i := range cloves {
		angle := (float64(i)/cloves + 0.12*dc.Time) * paint.FullTurn
		dc.Floor.Ring(paint.Arc{Center: it.pos, Radius: it.radius, Start: angle + 0.2, Sweep: paint.FullTurn/cloves - 0.4}, paint.ArtPixel, it.color.Fade(0.45*it.opacity))
		dc.Air.Sprite(dc.Atlas.Sprite("effect/clove"), paint.Pose{Pos: it.pos.AddPolar(angle, it.radius)}, paint.White.Fade(it.opacity))
	}
}

// drawSmellLine is the wavy line that stands for a smell.
func drawSmellLine(canvas *paint.Canvas, foot paint.Vec, phase float64, color paint.Color) {
	for i := range 7 {
		up := float64(i)
		canvas.Dot(foot.Add(paint.XY(2.5*paint.Sine(up/6-phase), -paint.ArtPixel*up)), paint.ArtPixel, color)
	}
}

func drawGarlicPulse(dc *layer.Context, e *fx.Effect) {
	dc.Floor.GradientRing(paint.Circle(e.Pos, e.Reach*paint.EaseOut(0.2+e.Age)), 14, e.Color.Fade(0.3*e.FadeOut()), paint.Transparent)
}

// drawSoulEaterAura turns a dark whirlpool, down which the horde's souls are drawn to the hero.
func drawSoulEaterAura(dc *layer.Context, it aura) {
	const arms, souls = 5, 7
	edge := paint.Circle(it.pos, it.radius)
	dc.Floor.GradientRing(edge, 0.6*it.radius, it.color.Mix(paint.Black, 0.55).Fade(0.55*it.opacity), paint.Transparent)
	for i := range arms {
		angle := (float64(i)/arms + 0.15*dc.Time) * paint.FullTurn
		dc.Floor.Crescent(paint.Sector(it.pos, it.radius, angle, 1.35), 9, it.color.Fade(0.8*it.opacity))
		dc.Floor.Crescent(paint.Sector(it.pos.AddPolar(angle, 0.3*it.radius), 0.5*it.radius, angle+1, 1.6), 6, it.color.Fade(0.35*it.opacity))
	}
	for i := range souls {
		age, seed := loopParticle(0.55*dc.Time, it.seed.Derive(i))
		pos := it.pos.AddPolar(seed.Float(0)*paint.FullTurn+2*age, it.radius*(1-0.8*age*age))
		pose := paint.Pose{Pos: pos, Frame: i + int(6*dc.Time), Stretch: paint.UniformStretch(1.1 - 0.5*age*age)}
		dc.Air.Sprite(dc.Atlas.Sprite("effect/wisp"), pose, it.color.Mix(paint.Frost, 0.7).Fade(it.opacity*paint.Parabola(age)))
	}
}

func drawSoulEaterPulse(dc *layer.Context, e *fx.Effect) {
	dc.Floor.GradientRing(paint.Circle(e.Pos, e.Reach*(1-e.Age*e.Age)), 16, paint.Transparent, e.Color.Fade(0.35*e.Opacity*paint.Parabola(e.Age)))
}
