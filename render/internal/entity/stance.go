package entity

import (
	"cmp"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawGuard shows which way a shield points, since a sprite faces only left or right. A boss's is above the crowd.
func drawGuard(dc *layer.Context, e *world.Enemy, pos paint.Vec) {
	guard, kind := dc.World.GuardOf(e), dc.World.KindOf(e)
	if guard.Arc == 0 || e.Stunned || !e.Alive() {
		return
	}
	heading := dc.LerpAngle(cmp.Or(dc.Previous.Enemy(e.ID), e).GuardHeading, e.GuardHeading)
	arc := paint.SectorArc(pos, 2.3*dc.World.RadiusOf(e).Float(), heading, paint.Radians(guard.Arc))
	canvas, width := dc.Floor, 2.0*paint.ArtPixel
	if kind.IsBoss() {
		canvas, width, arc.Radius = dc.Danger, 2*width, 1.2*arc.Radius
	}
	canvas.GradientRing(arc, 3.5*width, paint.Frost.Fade(0.55), paint.Transparent)
	canvas.Ring(arc, width, paint.Frost)
	canvas.Ring(arc, paint.ArtPixel, paint.White)
}

// drawHealingRing shows whom a healer is about to heal.
func drawHealingRing(dc *layer.Context, e *world.Enemy, pos paint.Vec) {
	if attack := &dc.World.Rules.Attacks[e.Attack]; attack.Behaviour == data.HealAllies {
		windup := dc.TimerProgress(e.Timer, attack.Windup)
		dc.Floor.DashedCircle(pos, attack.Radius.Float()*paint.EaseOut(windup), dc.RunSeconds(), 20, paint.Green.Fade(0.7))
		dc.AddLight(pos, 90, paint.Green, 0.8*windup)
	}
}
