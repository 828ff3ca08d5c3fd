package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	chilledTint  = paint.Color{R: 0.55, G: 0.8, B: 1, A: 1}
	poisonedTint = paint.Color{R: 0.7, G: 1, B: 0.5, A: 1}
	weakenedTint = paint.Color{R: 0.6, G: 0.55, B: 0.7, A: 1}
)

// applyStatusTint colours a body by the gravest thing that ails it.
func (p *enemyAppearance) applyStatusTint(e *world.Enemy) {
	switch {
	case e.Frozen:
		p.tint, p.overlay = chilledTint, p.overlay.Mix(paint.Frost, 0.3)
	case e.Poison.Remaining > 0:
		p.tint = poisonedTint // with no wash, which would make one slab of a poisoned crowd
	case e.SlowTimer > 0:
		p.tint, p.overlay = chilledTint, p.overlay.Mix(paint.Blue, 0.3)
	case e.Strength < 0:
		p.tint = weakenedTint
	}
}

// drawEnemyStatusEffects gives each a sign of its own shape, so that none depends on colour alone.
func (r *Renderer) drawEnemyStatusEffects(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	cycles := dc.RunSeconds() + paint.Seed(e.ID).Float(0)
	switch {
	case e.Frozen:
		ice := dc.Atlas.Sprite("status/ice")
		zoom := b.size.X / float64(ice.Size.X*paint.ArtPixel)
		dc.Bodies.Sprite(ice, paint.Pose{Pos: b.footPos(pos).Up(-3), AnchorBottom: true, Mirror: e.ID%2 == 0, Stretch: paint.UniformStretch(max(zoom, 1))}, paint.White.Fade(0.85))
	case e.StunTimer > 0 && !isResurrecting(dc, e):
		drawStunStars(dc, e, b.headPos(pos), 2, 11)
	}
	if e.Poison.Remaining > 0 {
		bubble, risen := dc.Atlas.Sprite("effect/bubble"), paint.Fract(cycles)
		above := b.headPos(pos).Add(paint.XY(10*paint.Seed(e.ID).SignedFloat(int(cycles)), 8-18*risen))
		dc.Air.Sprite(bubble, paint.Pose{Pos: above, Frame: paint.FrameAt(bubble, risen)}, paint.Green)
	}
	if e.FieldSlow > 0 {
		dc.Bodies.Sprite(dc.Atlas.Sprite("status/hourglass"), paint.Pose{Pos: b.headPos(pos).Add(paint.XY(-12, -2))}, paint.White.Fade(0.8))
	}
	if e.Strength != 0 {
		drawStrengthChevron(dc, e.Strength > 0, b.headPos(pos).Add(paint.XY(12, 0)), paint.Fract(1.5*cycles))
	}
	if e.Mark.Remaining > 0 {
		dc.Floor.DashedCircle(pos, 0.75*b.size.Y, 2*dc.Time, 4, paint.Red)
		dc.AddLight(pos, 2*b.size.Y, paint.Red, 0.4)
		badge := paint.Pose{Pos: b.headPos(pos).Up(18 + 3*paint.Sine(1.5*dc.Time))}
		dc.Marks.Sprite(r.markedIcon, badge, paint.White)
	}
}

// drawStrengthChevron floats a chevron up from the empowered, and down from the weakened.
func drawStrengthChevron(dc *layer.Context, empowered bool, pos paint.Vec, age float64) {
	pose, color := paint.Pose{Pos: pos.Up(10 * age)}, paint.Orange
	if !empowered {
		pose, color = paint.Pose{Pos: pos.Up(10 - 10*age), Angle: paint.FullTurn / 2}, paint.Purple.Mix(paint.White, 0.4)
	}
	dc.Bodies.Sprite(dc.Atlas.Sprite("status/chevron"), pose, color.Fade(1.5*paint.Parabola(age)))
}

func drawStunStars(dc *layer.Context, e *world.Enemy, head paint.Vec, count int, radius float64) {
	for i := range count {
		dir := paint.Polar((1.5*dc.Time+paint.Seed(e.ID).Float(0)+float64(i)/float64(count))*paint.FullTurn, radius)
		fx.DrawTwinkle(dc, head.Add(paint.XY(dir.X, dir.Y/3-4)), 0.3, paint.Gold)
	}
}
