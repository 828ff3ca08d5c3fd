package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawBossShield is a bubble, whose rim is as full as the shield is.
func drawBossShield(dc *layer.Context, bubble paint.Arc, fraction float64, color paint.Color) {
	dc.Air.GradientRing(bubble, 26, color.Fade(0.2+0.35*fraction), paint.Transparent)
	dc.Air.Crescent(paint.Sector(bubble.Center, bubble.Radius-10, -2.3, 0.9), 6, paint.White.Fade(0.7))
	dc.Air.Ring(paint.Sector(bubble.Center, bubble.Radius, paint.FullTurn/4, paint.FullTurn*paint.Clamp01(fraction)), 4, color.Mix(paint.White, 0.35))
}

// drawPhylacteryBarrier cages a body in a turning hexagon.
func drawPhylacteryBarrier(dc *layer.Context, cage paint.Arc, color paint.Color) {
	const sides = 6
	for i := range sides {
		angle := 0.5*dc.Time + float64(i)/sides*paint.FullTurn
		corner := cage.Center.AddPolar(angle, cage.Radius)
		dc.Air.Line(corner, cage.Center.AddPolar(angle+paint.FullTurn/sides, cage.Radius), paint.ArtPixel, color.Fade(0.7))
		fx.DrawTwinkle(dc, corner, 0.3, color)
	}
}

// drawPhylacteryLink streams a phylactery's life to the master that it keeps.
func (r *Renderer) drawPhylacteryLink(dc *layer.Context, phylactery *world.Enemy) {
	master := dc.World.Enemy(phylactery.Master)
	if master == nil || !phylactery.Alive() || !dc.Camera.InView(paint.FromFixed(phylactery.Pos), 2*dc.World.KindOf(phylactery).KeepAway.Float()) {
		return
	}
	from, to, color := dc.EnemyDrawPos(phylactery), dc.EnemyDrawPos(master), r.auraColor(dc, phylactery)
	dir := to.Sub(from)
	dc.Floor.Glow(from, 4*dc.World.KindOf(phylactery).Radius.Float(), color.Additive(0.5))
	dc.AddLight(from, 110, color, 0.6)
	dc.Air.TaperedLine(paint.LineEnd{Pos: from.Lerp(to, 0.1), Width: 4, Color: color.Fade(0.8)}, paint.LineEnd{Pos: from.Lerp(to, 0.85), Width: 2, Color: color.Fade(0.3)})
	beads := min(2+int(dc.World.KindOf(phylactery).KeepAway.Float()/22), 40)
	for i := range beads {
		along := (float64(i) + paint.Fract(3*dc.Time)) / float64(beads)
		bead := from.Lerp(to, along).AddPolar(dir.Perp().Angle(), 7*paint.Sine(3*along-dc.Time))
		dc.Air.Dot(bead, 4, color.Fade(1.5*paint.Parabola(along)))
	}
}
