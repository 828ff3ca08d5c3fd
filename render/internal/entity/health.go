package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawHealthBars shows a hero's HP and shield, unless both are full.
func drawHealthBars(dc *layer.Context, h *world.Hero, foot paint.Vec, opacity float64) {
	shields := dc.World.Run.Modifiers.Shields
	if h.HP >= h.Stats.MaxHP && h.Shield >= shields {
		return
	}
	fraction, color := paint.Clamp01(h.HP.Float()/h.Stats.MaxHP.Float()), paint.Green
	if fraction < 0.35 {
		color = paint.Red.Mix(paint.White, 0.3*paint.Sine(2*dc.Time))
	}
	top := foot.Up(-12)
	if shields > 0 {
		drawBar(dc, top, h.Shield.Float()/shields.Float(), paint.Frost, paint.Blue, opacity)
		top = top.Up(-6)
	}
	drawBar(dc, top, fraction, color, paint.Red, opacity)
}

func drawBar(dc *layer.Context, top paint.Vec, fraction float64, full, empty paint.Color, opacity float64) {
	drawSizedBar(dc, top, paint.XY(36, 4), fraction, full, empty, opacity)
}

func drawSizedBar(dc *layer.Context, top, size paint.Vec, fraction float64, full, empty paint.Color, opacity float64) {
	corner := top.Sub(paint.XY(size.X/2, 0))
	dc.Marks.Rect(corner.Sub(paint.XY(2, 2)), size.Add(paint.XY(4, 4)), paint.Black.Fade(opacity))
	dc.Marks.Rect(corner, size, paint.Black.Mix(empty, 0.3).Fade(opacity))
	if fraction > 0 {
		dc.Marks.Rect(corner, paint.XY(max(size.X*paint.Clamp01(fraction), 2), size.Y), full.Fade(opacity))
	}
}

// drawRisingParticles draws specks rising through a box whose bottom centre is foot.
func drawRisingParticles(dc *layer.Context, foot, size paint.Vec, count int, color paint.Color) {
	for i := range count {
		cycles := 0.8*dc.Time + float64(i)/float64(count)
		risen, side := paint.Fract(cycles), paint.Seed(i).SignedFloat(int(cycles))
		dc.Air.Dot(foot.Add(paint.XY(0.6*size.X*side, -size.Y*risen)), 4, color.Fade(paint.Parabola(risen)))
	}
}

// shieldRadius matches the shield effects in effects.toml.
const shieldRadius = 31

// drawTeamRing is smooth for a teammate and spiked for an opponent, so they can be told apart without colour.
func drawTeamRing(dc *layer.Context, id world.SeatID, foot paint.Vec, color paint.Color) {
	ring := "mark/friend-ring"
	if dc.IsFoe(id) {
		ring = "mark/foe-ring"
	}
	dc.Marks.Sprite(dc.Atlas.Sprite(ring), paint.Pose{Pos: foot.Up(4)}, color)
}

// drawSpawnProtection draws a golden shell around a hero who has just respawned. It fades before it ends.
func drawSpawnProtection(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	if h.ImmuneTimer == 0 || h.DashTimer > 0 {
		return
	}
	color := paint.Gold.Fade(opacity * paint.Ramp(h.ImmuneTimer.Seconds().Float(), -0.2, 0.5))
	shell := paint.CircleArc(pos.Up(4), shieldRadius+4)
	dc.Danger.GradientRing(shell, 16, color.Additive(0.5), paint.Transparent)
	dc.Danger.Ring(shell, paint.ArtPixel, color)
	dc.Danger.DashedCircle(shell.Center, shell.Radius+6, 3*dc.Time, 6, color)
}

// drawShieldRecharge closes a ring around a hero as the shield comes back.
func drawShieldRecharge(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	maxShield := dc.World.Run.Modifiers.Shields
	if h.Shield >= maxShield || h.TicksSinceHit < dc.World.Rules.Duel.ShieldRegenDelay {
		return
	}
	fraction := h.Shield.Float() / maxShield.Float()
	ring := paint.SectorArc(pos.Up(4), shieldRadius, paint.FullTurn/4, paint.FullTurn*fraction)
	dc.Danger.GradientRing(ring, 12, paint.Frost.Additive(0.3*opacity), paint.Transparent)
	dc.Danger.Ring(ring, paint.ArtPixel, paint.Frost.Fade(0.7*opacity))
}
