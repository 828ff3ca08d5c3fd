package figure

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

func drawAfflictions(s *stage.Stage, e *world.Enemy, look *costume, at paint.Vec) {
	if e.StunFor > 0 {
		for i := range 2 {
			way := paint.Polar((1.5*s.Time+paint.Seed(e.ID).Share(0)+float64(i)/2)*paint.Turn, 11)
			fx.Twinkle(s, look.crown(at).Add(paint.XY(way.X, way.Y/3-4)), 0.5, paint.Gold)
		}
	}
	if e.Mark.Left > 0 {
		s.Floor.Dashes(at, 0.75*look.size.Y, 2*s.Time, 4, paint.Blood)
		s.Light(at, 2*look.size.Y, paint.Blood, 0.4)
		badge := paint.Pose{At: look.crown(at).Up(18 + 3*paint.Wave(1.5*s.Time))}
		s.Marks.Sprite(s.Atlas.Sprite("icon/hunters-mark"), badge, paint.White)
	}
}

// drawBossAura burns cold in the first phase, and hot after it.
func drawBossAura(s *stage.Stage, fight *world.Fight, look *costume, at paint.Vec) {
	color := paint.Frost
	if fight.Phase > 0 {
		color = paint.Blood.Mix(paint.Ember, 0.3)
	}
	s.Floor.Haze(look.foot(at), paint.XY(look.size.X, look.size.X/2), color.Shine(0.35+0.08*paint.Wave(s.Time)))
	s.Light(at, 2*look.size.Y, color.Mix(paint.White, 0.6), 0.4)
	drawMotes(s, look.foot(at), look.size, 10, color)
}

// drawMotes keeps specks rising through a box that stands on foot.
func drawMotes(s *stage.Stage, foot, size paint.Vec, count int, color paint.Color) {
	for i := range count {
		cycles := 0.8*s.Time + float64(i)/float64(count)
		risen, side := paint.Fraction(cycles), paint.Seed(i).Spread(int(cycles))
		s.Air.Dot(foot.Add(paint.XY(0.6*size.X*side, -size.Y*risen)), 4, color.Fade(paint.Hump(risen)))
	}
}

func drawBuffs(s *stage.Stage, h *world.Hero, look *costume, at paint.Vec) {
	strength := s.Strength(h.Seat)
	if shield := h.Buffs[world.ShieldBuff]; shield.Amount > 0 {
		color := paint.Frost.Fade(strength * paint.Ramp(shield.Left.Seconds().Float(), -0.3, 1))
		bubble := paint.Circle(at.Up(4), 34+paint.Wave(s.Time))
		s.Marks.Band(bubble, 13, color.Shine(0.35), paint.Clear)
		s.Marks.Ring(bubble, paint.ArtPixel, color.Fade(0.7))
		s.Marks.Crescent(paint.Sector(bubble.Centre, 29, -2.3, 1.1), 4, color.Mix(paint.White, 0.6*strength))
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

func drawHealth(s *stage.Stage, h *world.Hero, foot paint.Vec) {
	if h.HP >= h.Stats.MaxHP {
		return
	}
	const width = 36
	share := paint.Clamp(h.HP.Float() / h.Stats.MaxHP.Float())
	corner := foot.Add(paint.XY(-width/2, 12))
	color := paint.Leaf
	if share < 0.35 {
		color = paint.Blood.Mix(paint.White, 0.3*paint.Wave(2*s.Time))
	}
	s.Marks.Rect(corner.Sub(paint.XY(2, 2)), paint.XY(width+4, 8), paint.Ink)
	s.Marks.Rect(corner, paint.XY(width, 4), paint.Ink.Mix(paint.Blood, 0.3))
	s.Marks.Rect(corner, paint.XY(max(width*share, 2), 4), color)
}
