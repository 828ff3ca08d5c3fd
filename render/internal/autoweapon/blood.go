package autoweapon

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	splatter  = fx.Play{Draw: drawSplatter, Seconds: 0.55}
	bloodNova = fx.Play{Draw: drawBloodNova, Seconds: 0.8, Shake: 7}
)

func drawSplatter(s *layer.Stage, e *fx.Effect) {
	s.Floor.Puddle(e.Pos, 0.4*e.Reach*paint.EaseOut(3*e.Age), e.Seed.Share(0), gore.Fade(0.7*e.Lasting()))
	drawSpikes(s, e, 7, 9)
	spray(s, e, 7, e.Reach, e.Color)
}

// drawSpikes flings gouts of blood out to the effect's reach.
func drawSpikes(s *layer.Stage, e *fx.Effect, count int, width float64) {
	for i := range count {
		way := paint.Polar((float64(i)+0.7*e.Seed.Share(i))/float64(count)*paint.Turn, e.Reach*(0.7+0.3*e.Seed.Share(-i)))
		tail, tip := e.Pos.Add(way.Mul(paint.EaseOut(0.9*e.Age))), e.Pos.Add(way.Mul(paint.EaseOut(0.1+2*e.Age)))
		belly := paint.End{At: tail.Toward(tip, 0.75), Width: width * (1 - e.Age), Color: e.Color.Fade(e.Lasting())}
		s.Air.Streak(paint.End{At: tail, Color: gore.Fade(e.Lasting())}, belly)
		s.Air.Streak(belly, paint.End{At: tip, Color: flesh.Fade(e.Lasting())})
	}
}

func drawBloodNova(s *layer.Stage, e *fx.Effect) {
	edge := paint.Circle(e.Pos, e.Reach*paint.EaseOut(1.5*e.Age))
	s.Floor.Puddle(e.Pos, edge.Radius, e.Age, gore.Fade(0.45*e.Left()))
	s.Floor.Sigil(paint.Sector(e.Pos, 0.6*edge.Radius, e.Age/2, paint.Turn), 7, 1, e.Color.Fade(e.Lasting()))
	s.Air.Band(edge, 34, gore.Fade(0.8*e.Left()), paint.Clear)
	drawSpikes(s, e, 22, 18)
	for i := range 22 {
		s.Air.Sprite(s.Atlas.Sprite("effect/drop"), paint.Pose{At: thrown(e, i, e.Reach)}, paint.White.Fade(e.Lasting()))
	}
	drawIcon(s, e)
	s.Flare(e.Pos, 1.5*e.Reach, flesh, 0.6*e.Left())
}

// drawRage wraps a hero in red flames, which grow with the might that the wounds give.
func drawRage(s *layer.Stage, it aura) {
	const tongues = 10
	fury := paint.Ramp(it.hero.Buffs[world.RageBuff].Amount.Float(), 0.05, 0.55)
	if fury == 0 {
		return
	}
	foot, tip := it.at.Up(-16), flesh
	if it.hero.Buffs[world.HasteBuff].Amount > 0 {
		tip = paint.Ember
		beat := paint.Fraction(2 * s.Time)
		s.Floor.Ring(paint.Circle(it.at, 30+40*beat), 4, it.color.Fade(it.strength*(1-beat)))
	}
	s.Floor.Haze(foot, paint.XY(70, 40), it.color.Fade(0.7*fury*it.strength))
	// The flames are marks, or the dark halo that sets a hero off would smother them.
	flame := s.Atlas.Sprite("effect/flame")
	for i := range tongues {
		age, _ := recur(1.6*s.Time, it.seed.With(i))
		side := 2*float64(i)/(tongues-1) - 1
		pose := paint.Pose{
			At: foot.Add(paint.XY(30*side, -30*age*fury-20*(1-side*side))), Standing: true, Frame: i + int(10*s.Time),
			Grow: paint.Zoom((0.9 + 0.9*fury) * (1 - 0.5*age)), Lean: 0.2 * side,
		}
		opacity := it.strength * (0.45 + 0.55*fury) * paint.Hump(age)
		s.Marks.Silhouette(flame, pose, it.color.Mix(tip, age).Fade(opacity))
	}
}

// drawFeast draws drops of blood in to a hero, in each second in which it has fed and has wounds to mend.
func drawFeast(s *layer.Stage, it aura) {
	const drops = 5
	h := it.hero
	s.Floor.Dashes(it.at, 36, -0.8*s.Time, 3, gore.Fade(it.strength))
	if h.Stolen == 0 || h.HP >= h.Stats.MaxHP {
		return
	}
	for i := range drops {
		age, seed := recur(1.4*s.Time, it.seed.With(i))
		angle, opacity := seed.Share(0)*paint.Turn+1.2*age, it.strength*paint.Ramp(age, 0, 0.3)
		at := it.at.Step(angle, 100-84*age*age)
		s.Air.Streak(paint.End{At: it.at.Step(angle-0.25, 116-70*age*age)}, paint.End{At: at, Width: 5, Color: it.color.Fade(0.7 * opacity)})
		s.Air.Sprite(s.Atlas.Sprite("effect/drop"), paint.Pose{At: at}, paint.White.Fade(opacity))
	}
}
