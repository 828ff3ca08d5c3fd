package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawRisingParticles keeps specks rising through a box that stands on foot.
func drawRisingParticles(dc *layer.Context, foot, size paint.Vec, count int, color paint.Color) {
	for i := range count {
		cycles := 0.8*dc.Time + float64(i)/float64(count)
		risen, side := paint.Fract(cycles), paint.Seed(i).SignedFloat(int(cycles))
		dc.Air.Dot(foot.Add(paint.XY(0.6*size.X*side, -size.Y*risen)), 4, color.Fade(paint.Parabola(risen)))
	}
}

func drawBuffs(dc *layer.Context, h *world.Hero, b *body, pos paint.Vec) {
	strength := dc.SeatOpacity(h.Seat)
	if shield := h.Buffs[world.ShieldBuff]; shield.Amount > 0 {
		color := paint.Frost.Fade(strength * paint.Ramp(shield.Remaining.Seconds().Float(), -0.3, 1))
		bubble := paint.Circle(pos.Up(4), 34+paint.Sine(dc.Time))
		dc.Danger.GradientRing(bubble, 13, color.Additive(0.35), paint.Transparent)
		dc.Danger.Ring(bubble, paint.ArtPixel, color.Fade(0.7))
		dc.Danger.Crescent(paint.Sector(bubble.Center, 29, -2.3, 1.1), 4, color.Mix(paint.White, 0.6*strength))
	}
	if h.Buffs[world.MightBuff].Amount > 0 {
		dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(44, 22), paint.Orange.Additive(0.6*strength))
		drawRisingParticles(dc, b.footPos(pos), b.size, 6, paint.Gold.Fade(strength))
	}
	charges := min(h.Surge.Attacks, 8)
	for i := range charges {
		dir := paint.Polar((0.7*dc.Time+float64(i)/float64(charges))*paint.FullTurn, 30)
		spark := pos.Add(paint.XY(dir.X, dir.Y/2))
		dc.Air.Glow(spark, 16, paint.Blue.Additive(0.8*strength))
		fx.DrawTwinkle(dc, spark, 0.3, paint.Frost.Fade(strength))
	}
}
