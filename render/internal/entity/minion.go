package entity

import (
	"math"

	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (r *Renderer) queueMinions(dc *layer.Context) {
	for i := range dc.World.Shots {
		minion := &dc.World.Shots[i]
		b := r.minions[minion.Weapon]
		if b == nil || !dc.Camera.InView(paint.FromFixed(minion.Pos), b.size.Y) {
			continue
		}
		pos := paint.FromFixed(minion.Pos)
		if previous := dc.Previous.Shot(minion.ID); previous != nil {
			pos = paint.FromFixed(dc.Interpolate(previous.Pos, minion.Pos))
		}
		r.queue = append(r.queue, drawItem{depth: b.footPos(pos).Y + float64(minion.ID%251)/1e6, pos: pos, minion: minion})
	}
}

// drawMinion wears its owner's colour, which tells it from the horde's own skeletons.
func (r *Renderer) drawMinion(dc *layer.Context, minion *world.Shot, pos paint.Vec) {
	const riseTicks = 14
	b, color := r.minions[minion.Weapon], allegiance.SeatColor(dc, minion.Owner)
	lived := dc.TimerProgress(minion.Life, minion.TotalLife) * float64(minion.TotalLife)
	risen := paint.EaseOut(min(lived, float64(minion.TotalLife)-lived) / riseTicks)

	pose := minionPose(dc, minion, b)
	pose.Pos, pose.AnchorBottom = b.footPos(pos).Add(pose.Pos), true
	if minion.Speed == 0 {
		pose.Stretch = paint.UniformStretch(1.5) // a pillar holds off far more than its sprite is wide
	}
	pose.Stretch.Y = (1+pose.Stretch.Y)*risen - 1

	dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(30, 15), color.Fade(0.7*risen))
	drawShadow(dc.Shadows, r.shadow, b.footPos(pos), b.size.X, risen)
	dc.Bodies.Sprite(b.walk, pose, paint.White)
	dc.Bodies.Outline(b.walk, pose, color.Fade(risen))
	// Its owner's mark shows over the crowd that it fights in.
	badge := paint.Pose{Pos: pose.Pos.Up(b.size.Y*(1+pose.Stretch.Y) + 6), Stretch: paint.UniformStretch(0.5)}
	dc.Marks.Sprite(dc.Atlas.Sprite(seatMarks[minion.Owner]), badge, color.Fade(risen*dc.SeatOpacity(minion.Owner)))
}

// minionPose is a minion's pose about its feet: lunging after a blow, walking, or standing.
func minionPose(dc *layer.Context, minion *world.Shot, b *body) paint.Pose {
	if minion.Speed == 0 {
		return paint.Pose{}
	}
	dir := paint.Polar(minion.Heading.Radians(), 1)
	pose := paint.Pose{Mirror: dir.X < 0}
	if previous := dc.Previous.Shot(minion.ID); previous != nil && previous.Pos != minion.Pos {
		cycles := 3*dc.RunSeconds() + paint.Seed(minion.ID).Float(0)
		pose.Frame, pose.Pos.Y = paint.FrameAt(b.walk, cycles), -2*paint.Parabola(paint.Fract(2*cycles))
	}
	if minion.AttackCooldown > 0 {
		lunge := 1 - paint.EaseOut(dc.TimerProgress(minion.AttackCooldown, dc.World.Rules.AutoWeapons[minion.Weapon].TickInterval))
		pose.Pos, pose.Skew = pose.Pos.Add(dir.Mul(10*lunge)), math.Copysign(0.4*lunge, dir.X)
	}
	return pose
}
