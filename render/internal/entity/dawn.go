package entity

import (
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// applyDawn makes an enemy cower until the light reaches it. Then it burns away after a victory, or else sinks into the ground.
func (p *enemyAppearance) applyDawn(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	seed := paint.Seed(e.ID)
	burnt := paint.Ramp(dc.DaylightEdge()-pos.Y, 0, world.DawnBurnDepth.Float())
	p.sprite, p.pose.Skew = b.walk, 0.07*paint.Sine(5*dc.Time+seed.Float(0))
	if burnt == 0 {
		return
	}
	p.opacity, p.outline = paint.Ramp(burnt, 1, 0.7), paint.Transparent
	p.pose.Stretch = p.pose.Stretch.Lerp(paint.XY(0.2, -0.9), burnt*burnt*burnt)
	if dc.World.Run.Dawn.Outcome != world.Victory {
		p.overlay = paint.Black.Fade(2 * burnt)
		return
	}
	p.overlay = paint.Gold.Mix(paint.White, 0.5).Mix(paint.Orange, paint.Ramp(burnt, 0.2, 0.5)).Mix(paint.Black, paint.Ramp(burnt, 0.5, 0.8))
	p.overlay = p.overlay.Fade(6 * burnt)
	const embers = 5
	for i := range embers {
		risen := paint.Ramp(burnt, 0.3*seed.Float(i), 1)
		ember := pos.Add(paint.XY(b.size.X*0.6*seed.SignedFloat(-i-1)+10*paint.Sine(risen), -(40+70*seed.Float(i+embers))*risen))
		dc.Danger.Dot(ember, 6-4*risen, paint.Gold.Mix(paint.Red, risen).Fade(3*paint.Parabola(risen)))
	}
}

func isCelebrating(dc *layer.Context, pos paint.Vec) bool {
	return dc.World.Run.Dawn.Outcome == world.Victory && dc.DaylightEdge() > pos.Y
}

// cheerPose jumps with the weapon raised, and turns round every other jump. Each hero has a rhythm of its own.
func cheerPose(dc *layer.Context, h *world.Hero, b *body, pose paint.Pose) (*atlas.Sprite, paint.Pose) {
	cycles := 1.5*dc.Time + 0.37*float64(h.Seat)
	height := paint.Parabola(1.35 * paint.Fract(cycles))
	pose.Pos, pose.Mirror, pose.Stretch = pose.Pos.Up(26*height), int(cycles/2)%2 == 0, paint.XY(0.12, -0.12).Mul(1-2*height)
	if b.attack == nil || height == 0 {
		return b.walk, pose
	}
	return b.attack, pose
}
