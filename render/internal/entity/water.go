package entity

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// wadingDepth is how much of a body the water hides, in art pixels.
func (b *body) wadingDepth() int { return min(int(b.size.Y/paint.ArtPixel)/5, 8) }

// drawRipple takes the place of a wading body's shadow.
func drawRipple(dc *layer.Context, ripple *atlas.Sprite, foot paint.Vec, width float64, seed paint.Seed) {
	zoom := max(width/float64(ripple.Size.X*paint.ArtPixel), 0.75)
	pose := paint.Pose{Pos: foot.Up(2), Frame: paint.FrameAt(ripple, 1.1*dc.RunSeconds()+seed.Float(0)), Stretch: paint.UniformStretch(zoom)}
	dc.Shadows.Sprite(ripple, pose, paint.White)
}

// drawEnemyFooting draws an enemy's shadow, or sinks it into the water. It lifts one that is in the air.
func (r *Renderer) drawEnemyFooting(dc *layer.Context, e *world.Enemy, b *body, p *enemyAppearance, foot paint.Vec) {
	w, width := dc.World, 2.4*dc.World.RadiusOf(e).Float()
	switch {
	case !e.Alive() && !w.IsInWater(e):
	case e.Submerges && e.Faded:
		r.drawSubmerged(dc, e, b, p, foot)
		return
	case e.Latched:
		p.sprite, p.pose.Frame, p.outline = b.strike, int(4*dc.RunSeconds())+int(e.ID%2), dc.DangerColor.Fade(0.8)
		return
	case w.IsLeaping(e):
		flight := w.Rules.Attacks[e.Attack].TravelTime()
		p.lift(b, dc.TimerProgress(e.Timer, flight), 2.4*float64(min(flight, fixed.Second)))
	case w.IsAirborne(e):
		flight := w.KindOf(e).HopTime()
		p.lift(b, dc.TimerProgress((fixed.Ticks(e.March.Ticks)-1)%flight+1, flight), 30)
	case w.IsInWater(e):
		p.pose.Sunk = b.wadingDepth()
		drawRipple(dc, r.ripple, foot, 1.5*width, paint.Seed(e.ID))
		return
	}
	drawShadow(dc.Shadows, r.shadow, foot, width, p.opacity)
}

func (p *enemyAppearance) lift(b *body, progress, height float64) {
	p.sprite, p.pose.Skew = b.leap, 0
	p.pose.Pos = p.pose.Pos.Up(height * paint.Parabola(progress))
}

// drawSubmerged leaves only what shows above the surface, and a wake.
func (r *Renderer) drawSubmerged(dc *layer.Context, e *world.Enemy, b *body, p *enemyAppearance, foot paint.Vec) {
	radius := dc.World.RadiusOf(e).Float()
	if p.sprite, p.opacity, p.pose.Skew = b.submerged, 1, 0; b.submerged == b.walk {
		p.pose.Sunk = b.walk.Size.Y * 2 / 3
	}
	dc.Floor.EllipseGlow(foot, paint.XY(2.6, 1.3).Mul(radius), paint.Black.Fade(0.7))
	for i := range 2 {
		drawRipple(dc, r.ripple, foot, radius*float64(3+i), paint.Seed(e.ID).Derive(i))
	}
}
