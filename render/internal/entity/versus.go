package entity

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// shieldRadius matches the shield effects in effects.toml.
const shieldRadius = 31

// drawTeamRing rings a hero's feet in a match between players: smooth for a friend, and spiked for a
// foe, so that no eye needs the hue.
func drawTeamRing(dc *layer.Context, id world.SeatID, foot paint.Vec, color paint.Color) {
	ring := "mark/friend-ring"
	if allegiance.IsFoe(dc, id) {
		ring = "mark/foe-ring"
	}
	dc.Marks.Sprite(dc.Atlas.Sprite(ring), paint.Pose{Pos: foot.Up(4)}, color)
}

// drawSpawnProtection is the golden shell of a hero who has just come back. It thins before it goes.
func drawSpawnProtection(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	if h.ImmuneTimer == 0 || h.DashTimer > 0 {
		return
	}
	color := paint.Gold.Fade(opacity * paint.Ramp(h.ImmuneTimer.Seconds().Float(), -0.2, 0.5))
	shell := paint.Circle(pos.Up(4), shieldRadius+4)
	dc.Danger.GradientRing(shell, 16, color.Additive(0.5), paint.Transparent)
	dc.Danger.Ring(shell, paint.ArtPixel, color)
	dc.Danger.DashedCircle(shell.Center, shell.Radius+6, 3*dc.Time, 6, color)
}

// drawShieldRecharge closes a ring round a hero as the shield comes back.
func drawShieldRecharge(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	maxShield := dc.World.Run.Modifiers.Shields
	if h.Shield >= maxShield || h.TicksSinceHit < dc.World.Rules.Duel.ShieldRegenDelay {
		return
	}
	fraction := h.Shield.Float() / maxShield.Float()
	ring := paint.Sector(pos.Up(4), shieldRadius, paint.FullTurn/4, paint.FullTurn*fraction)
	dc.Danger.GradientRing(ring, 12, paint.Frost.Additive(0.3*opacity), paint.Transparent)
	dc.Danger.Ring(ring, paint.ArtPixel, paint.Frost.Fade(0.7*opacity))
}
