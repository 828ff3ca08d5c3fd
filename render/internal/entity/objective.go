package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// objectiveAppearance is for a thief, a seal or a cage. It is outlined in gold and shows its HP, so that it reads as something to beat.
func objectiveAppearance(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) enemyAppearance {
	p := enemyAppearance{sprite: b.down, opacity: 1, tint: paint.White, outline: paint.Gold.Fade(0.6 + 0.3*paint.Sine(dc.Time))}
	p.pose.Frame = int(2.5 * dc.RunSeconds())
	if previous := dc.Previous.Enemy(e.ID); previous != nil && previous.Pos != e.Pos {
		p.sprite, p.pose = b.walk, walkPose(dc, e, b)
	}
	if !e.Alive() {
		p.pose.Skew = 0.15 * paint.Sine(12*dc.Time)
	} else if e.HP < e.MaxHP {
		drawBar(dc, b.headPos(pos).Up(12), e.HP.Float()/e.MaxHP.Float(), paint.Gold, paint.Orange, 1)
	}
	return p
}
