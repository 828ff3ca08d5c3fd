package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawMotes keeps specks rising through a box that stands on foot.
func drawMotes(s *layer.Stage, foot, size paint.Vec, count int, color paint.Color) {
	for i := range count {
		cycles := 0.8*s.Time + float64(i)/float64(count)
		risen, side := paint.Fraction(cycles), paint.Seed(i).Spread(int(cycles))
		s.Air.Dot(foot.Add(paint.XY(0.6*size.X*side, -size.Y*risen)), 4, color.Fade(paint.Hump(risen)))
	}
}

func drawBuffs(s *layer.Stage, h *world.Hero, look *costume, at paint.Vec) {
	strength := s.Strength(h.Seat)
	if shield := h.Buffs[world.ShieldBuff]; shield.Amount > 0 {
		color := paint.Frost.Fade(strength * paint.Ramp(shield.Left.Seconds().Float(), -0.3, 1))
		bubble := paint.Circle(at.Up(4), 34+paint.Wave(s.Time))
		s.Danger.Band(bubble, 13, color.Shine(0.35), paint.Clear)
		s.Danger.Ring(bubble, paint.ArtPixel, color.Fade(0.7))
		s.Danger.Crescent(paint.Sector(bubble.Centre, 29, -2.3, 1.1), 4, color.Mix(paint.White, 0.6*strength))
	}
	if h.Buffs[world.MightBuff].Amount > 0 {
		s.Floor.Haze(look.foot(at), paint.XY(44, 22), paint.Ember.Shine(0.6*strength))
		drawMotes(s, look.foot(at), look.size, 6, paint.Gold.Fade(strength))
	}
	charges := min(h.Surge.Attacks, 8)
	for i := range charges {
		way := paint.Polar((0.7*s.Time+float64(i)/float64(charges))*paint.Turn, 30)
		spark := at.Add(paint.XY(way.X, way.Y/2))
		s.Air.Glow(spark, 16, paint.Water.Shine(0.8*strength))
		fx.Twinkle(s, spark, 0.3, paint.Frost.Fade(strength))
	}
}
