package entity

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawFooting rings a hero's feet in a match between players: smooth for a friend, and spiked for a
// foe, so that no eye needs the hue.
func drawFooting(s *layer.Stage, id world.SeatID, foot paint.Vec, color paint.Color) {
	ring := "mark/friend-ring"
	if allegiance.Foe(s, id) {
		ring = "mark/foe-ring"
	}
	s.Marks.Sprite(s.Atlas.Sprite(ring), paint.Pose{At: foot.Up(4)}, color)
}

// drawProtection is the golden shell of a hero who has just come back. It thins before it goes.
func drawProtection(s *layer.Stage, h *world.Hero, at paint.Vec, opacity float64) {
	if h.ImmuneFor == 0 || h.DashFor > 0 {
		return
	}
	color := paint.Gold.Fade(opacity * paint.Ramp(h.ImmuneFor.Seconds().Float(), -0.2, 0.5))
	shell := paint.Circle(at.Up(4), fx.Bubble+4)
	s.Danger.Band(shell, 16, color.Shine(0.5), paint.Clear)
	s.Danger.Ring(shell, paint.ArtPixel, color)
	s.Danger.Dashes(shell.Centre, shell.Radius+6, 3*s.Time, 6, color)
}

// drawRecharge closes a ring round a hero as the shield comes back.
func drawRecharge(s *layer.Stage, h *world.Hero, at paint.Vec, opacity float64) {
	whole := s.World.Run.Modifiers.Shields
	if h.Shield >= whole || h.UnhurtFor < s.World.Rules.Duel.ShieldRests {
		return
	}
	share := h.Shield.Float() / whole.Float()
	ring := paint.Sector(at.Up(4), fx.Bubble, paint.Turn/4, paint.Turn*share)
	s.Danger.Band(ring, 12, paint.Frost.Shine(0.3*opacity), paint.Clear)
	s.Danger.Ring(ring, paint.ArtPixel, paint.Frost.Fade(0.7*opacity))
}
