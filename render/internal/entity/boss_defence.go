package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// This file shows what protects a boss, and what a player can do about it. A gold ring always means "stand here".

var steel = paint.Gray.Mix(paint.Frost, 0.2)

// drawShell plates a boss that has adapted. The plates heat up and part as its weak point is held.
func drawShell(dc *layer.Context, fight *world.BossFight, shell paint.Arc) {
	const plates, badges = 9, 3
	broken := 0.0
	if fight.WeakPoint.IsOpen {
		broken = dc.World.WeakPointProgress(fight).Float()
	}
	color, turn := steel.Mix(paint.Orange, broken), 0.06*dc.Time
	for i := range plates {
		heading, sweep := (turn+float64(i)/plates)*paint.FullTurn, (0.86-0.5*broken)*paint.FullTurn/plates
		plate := func(out, widen float64) paint.Arc {
			return paint.SectorArc(shell.Center, shell.Radius+out, heading, sweep+widen/shell.Radius)
		}
		dc.Danger.Ring(plate(2, 4), 20, paint.Black)
		dc.Danger.GradientRing(plate(0, 0), 16, color, color.Mix(paint.Black, 0.55))
		dc.Danger.Ring(plate(0, 0), 3, color.Mix(paint.White, 0.6))
		root := paint.NewLineEnd(shell.Center.AddPolar(heading, shell.Radius), 14, color)
		dc.Danger.TaperedLine(root, paint.NewLineEnd(shell.Center.AddPolar(heading, shell.Radius+16), 0, paint.White))
	}
	for i := range badges {
		pos := shell.Center.AddPolar((turn+float64(i)/badges)*paint.FullTurn, shell.Radius-6)
		dc.Marks.Sprite(dc.Atlas.Sprite("hazard/resistance"), paint.Pose{Pos: pos, Frame: int(fight.Resists)}, paint.White)
	}
}

// drawWeakPoint draws a beating heart in its ring, and the vein that joins it to the boss.
func drawWeakPoint(dc *layer.Context, fight *world.BossFight, boss paint.Vec) {
	pos, isHeld := paint.FromFixed(fight.WeakPoint.Pos), dc.World.WeakPointHolders(fight) != 0
	progress, toBoss := dc.World.WeakPointProgress(fight).Float(), boss.Sub(pos)
	beat := paint.Parabola(3 * paint.Fract(1.3*dc.Time))
	dc.Air.Tentacle(paint.NewLineEnd(pos, 14, paint.Black), toBoss.Angle(), toBoss.Len(), dc.Time)
	dc.Air.Tentacle(paint.NewLineEnd(pos, 8, paint.Red.Mix(paint.Gold, progress)), toBoss.Angle(), toBoss.Len(), dc.Time)
	drawStandingRing(dc, pos, dc.World.Rules.Enemies[fight.Kind].WeakPoint.Radius.Float(), progress, isHeld)
	heart, pose := dc.Atlas.Sprite("effect/weak-point"), paint.Pose{Pos: pos.Up(8), Stretch: paint.UniformStretch(1.3 + 0.25*beat)}
	dc.Danger.Outline(heart, pose, paint.Gold)
	dc.Danger.Sprite(heart, pose, paint.White)
}

// drawStandingRing beckons with arrows until a hero is inside. Its rim fills with the progress.
func drawStandingRing(dc *layer.Context, pos paint.Vec, radius, progress float64, isHeld bool) {
	const arrows = 6
	ring := paint.CircleArc(pos, radius)
	dc.Floor.Ring(ring, radius, paint.Gold.Additive(0.14))
	dc.AddLight(pos, 2*radius, paint.Gold, 0.9)
	dc.Danger.Ring(paint.CircleArc(pos, radius+2), 8, paint.Black.Fade(0.8))
	dc.Danger.Ring(ring, 4, paint.Gold)
	dc.Danger.Ring(paint.ProgressArc(pos, radius+2, progress), 14, paint.Black)
	dc.Danger.Ring(paint.ProgressArc(pos, radius, progress), 10, paint.Gold.Mix(paint.White, 0.6))
	if isHeld {
		dc.Danger.GradientRing(ring, 34, paint.Gold.Additive(0.45), paint.Transparent)
		return
	}
	for i := range arrows {
		heading, out := (float64(i)+0.5)/arrows*paint.FullTurn, radius+10+6*paint.Sine(1.5*dc.Time)
		for _, arrow := range [...]paint.LineEnd{{Width: 28, Color: paint.Black}, {Width: 18, Color: paint.Gold}} {
			arrow.Pos = pos.AddPolar(heading, out+13+arrow.Width/4)
			dc.Danger.TaperedLine(arrow, paint.NewLineEnd(pos.AddPolar(heading, out+9-arrow.Width/2), 0, arrow.Color))
		}
	}
}

// drawPhylacteryShield locks a sealed phylactery in a grey cage, and rings the one whose turn it is.
func drawPhylacteryShield(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	bubble := paint.CircleArc(b.footPos(pos).Up(b.size.Y/2+7), 0.75*b.size.Y)
	switch reach := dc.World.KindOf(e).ExposedWithin.Float(); {
	case dc.World.IsSealed(e):
		dc.Air.Ring(bubble, bubble.Radius, paint.Black.Fade(0.45))
		drawPhylacteryBarrier(dc, bubble, steel)
		dc.Marks.Sprite(dc.Atlas.Sprite("glyph/lock"), paint.Pose{Pos: bubble.Center.Up(-bubble.Radius + 6)}, paint.White)
	case reach > 0:
		drawStandingRing(dc, pos, reach, 1-e.HP.Div(e.MaxHP).Float(), !e.Faded)
		if e.Faded {
			drawBossShield(dc, bubble, 1, paint.Gold)
		}
	}
}
