package autoweapon

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// aura is a power that stays on around a hero, ready to be drawn.
type aura struct {
	hero     *world.Hero
	at       paint.Vec
	radius   float64
	strength float64
	color    paint.Color
	seed     paint.Seed
}

var (
	waft = fx.Play{Draw: drawWaft, Seconds: 0.5, Follows: true}
	gulp = fx.Play{Draw: drawGulp, Seconds: 0.55, Follows: true}
)

func (b Book) drawAuras(s *layer.Stage, h *world.Hero) {
	for i := range h.Powers {
		held := &h.Powers[i]
		p := &b[held.ID]
		if held.Level == 0 || p.held == nil || p.row.IsWeapon && h.SilencedFor > 0 {
			continue
		}
		figures := p.row.AtLevel(held.Level, &s.World.Rules.Hero.Levels)
		it := aura{
			hero: h, at: s.Hero(h.Seat), radius: max(figures.Reach, figures.Radius).Mul(h.Stats.Area).Float(),
			strength: p.boldness(s, h.Seat), color: p.color, seed: paint.Seed(h.Seat).With(i),
		}
		if it.strength > 0 && s.Camera.Sees(it.at, it.radius+50) {
			p.held(s, it)
		}
	}
}

func drawReek(s *layer.Stage, it aura) {
	const cloves, fumes = 3, 9
	edge := paint.Circle(it.at, it.radius)
	s.Floor.Band(edge, 0.45*it.radius, it.color.Fade(0.22*it.strength), paint.Clear)
	for i := range fumes {
		age, seed := recur(0.6*s.Time, it.seed.With(i))
		at := it.at.Step((float64(i)+seed.Share(0))/fumes*paint.Turn, 0.88*it.radius)
		drawSquiggle(s.Air, at.Up(14*age), 2*s.Time, it.color.Fade(0.7*it.strength*paint.Hump(age)))
	}
	for i := range cloves {
		angle := (float64(i)/cloves + 0.12*s.Time) * paint.Turn
		s.Floor.Ring(paint.Arc{Centre: it.at, Radius: it.radius, From: angle + 0.2, Sweep: paint.Turn/cloves - 0.4}, paint.ArtPixel, it.color.Fade(0.45*it.strength))
		s.Air.Sprite(s.Atlas.Sprite("effect/clove"), paint.Pose{At: it.at.Step(angle, it.radius)}, paint.White.Fade(it.strength))
	}
}

// drawSquiggle is the wavy line that stands for a smell.
func drawSquiggle(on *paint.Canvas, foot paint.Vec, phase float64, color paint.Color) {
	for i := range 7 {
		up := float64(i)
		on.Dot(foot.Add(paint.XY(2.5*paint.Wave(up/6-phase), -paint.ArtPixel*up)), paint.ArtPixel, color)
	}
}

func drawWaft(s *layer.Stage, e *fx.Effect) {
	s.Floor.Band(paint.Circle(e.Pos, e.Reach*paint.EaseOut(0.2+e.Age)), 14, e.Color.Fade(0.3*e.Left()), paint.Clear)
}

// drawSouls turns a dark whirlpool, down which the horde's souls are drawn to the hero.
func drawSouls(s *layer.Stage, it aura) {
	const arms, souls = 5, 7
	edge := paint.Circle(it.at, it.radius)
	s.Floor.Band(edge, 0.6*it.radius, it.color.Mix(paint.Ink, 0.55).Fade(0.55*it.strength), paint.Clear)
	for i := range arms {
		angle := (float64(i)/arms + 0.15*s.Time) * paint.Turn
		s.Floor.Crescent(paint.Sector(it.at, it.radius, angle, 1.35), 9, it.color.Fade(0.8*it.strength))
		s.Floor.Crescent(paint.Sector(it.at.Step(angle, 0.3*it.radius), 0.5*it.radius, angle+1, 1.6), 6, it.color.Fade(0.35*it.strength))
	}
	for i := range souls {
		age, seed := recur(0.55*s.Time, it.seed.With(i))
		at := it.at.Step(seed.Share(0)*paint.Turn+2*age, it.radius*(1-0.8*age*age))
		pose := paint.Pose{At: at, Frame: i + int(6*s.Time), Grow: paint.Zoom(1.1 - 0.5*age*age)}
		s.Air.Sprite(s.Atlas.Sprite("effect/wisp"), pose, it.color.Mix(paint.Frost, 0.7).Fade(it.strength*paint.Hump(age)))
	}
}

func drawGulp(s *layer.Stage, e *fx.Effect) {
	s.Floor.Band(paint.Circle(e.Pos, e.Reach*(1-e.Age*e.Age)), 16, paint.Clear, e.Color.Fade(0.35*e.Strength*paint.Hump(e.Age)))
}
