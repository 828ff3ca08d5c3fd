// Package marker draws what players tell one another in the world: who is down, and their pings.
package marker

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawDowned shows who needs rescue, where to stand, and how long is left.
func DrawDowned(s *layer.Stage) {
	sure := s.Confirmed
	for id := range sure.HeroesWhere((*world.Hero).Downed).All() {
		if allegiance.Foe(s, id) {
			continue
		}
		at, color := s.Hero(id), allegiance.Color(s, id)
		for friend := range (sure.Living() & sure.TeamOf(id)).All() {
			drawTether(s, at, s.Hero(friend), color.Mix(paint.White, 0.55).Fade(max(s.Strength(id), s.Strength(friend))))
		}
		drawRescueRing(s, &sure.Heroes[id], at)
		drawCountdown(s, &sure.Heroes[id], at)
	}
}

// drawTether streams wisps from a friend toward the fallen. Only those in view are visited, since
// the two may be any distance apart.
func drawTether(s *layer.Stage, fallen, friend paint.Vec, color paint.Color) {
	const gap, clearance = 18, 24
	length := friend.Sub(fallen).Len()
	if length < 2*clearance {
		return
	}
	along := friend.Sub(fallen).Mul(1 / length)
	toCamera, sight := s.Camera.Centre.Sub(fallen).Len(), s.Camera.Half.Len()+gap
	place := func(distance float64) paint.Vec {
		sway := 7 * paint.Wave(distance/150+0.7*s.Time) * paint.Ramp(min(distance, length-distance), 0, 70)
		return fallen.Add(along.Mul(distance)).Add(along.Across().Mul(sway))
	}
	first := gap * (float64(int(max(toCamera-sight, clearance)/gap)) + 1 - paint.Fraction(2.5*s.Time))
	for distance := first; distance < min(toCamera+sight, length-clearance-gap/2); distance += gap {
		head, tail := place(distance), place(distance+0.8*gap)
		s.Danger.Glow(head, 16, color.Shine(0.45))
		s.Danger.Streak(paint.End{At: head, Width: 8, Color: color}, paint.End{At: tail, Width: 2, Color: color.Fade(0.6)})
	}
}

func drawRescueRing(s *layer.Stage, h *world.Hero, at paint.Vec) {
	color, reach := allegiance.Color(s, h.Seat), paint.Circle(at, s.Confirmed.Rules.Revival.Range.Float())
	s.Danger.Band(reach, 26, color.Fade(0.22+0.08*paint.Wave(s.Time)), paint.Clear)
	s.Danger.Dashes(at, reach.Radius, 0.3*s.Time, 20, color.Mix(paint.White, 0.3))
	if h.Rescue == 0 {
		return
	}
	share := paint.Clamp(float64(h.Rescue) / float64(s.Confirmed.RescueTime()))
	done := paint.Arc{Centre: at, Radius: reach.Radius + 5, From: -paint.Turn / 4, Sweep: share * paint.Turn}
	s.Danger.Ring(done, 11, paint.Ink)
	done.Radius -= 2
	s.Danger.Ring(done, 7, paint.Gold)
	s.Danger.Glow(at.Step(done.From+done.Sweep, reach.Radius), 24, paint.White.Shine(0.9))
	fx.Pillar(s.Air, at, 40, 150*share, paint.Gold.Fade(share))
}

func drawCountdown(s *layer.Stage, h *world.Hero, at paint.Vec) {
	const urgent = 5
	left, color, zoom := timeLeft(s.Confirmed, h), paint.White, 2.0
	if left.Ceil() <= urgent {
		color, zoom = paint.Blood.Mix(paint.White, 0.25), zoom+0.6*paint.Ramp(paint.Fraction(left.Float()), 0.7, 1)
	}
	s.Number(int(left.Ceil()), at.Up(28), zoom, color)
}

// timeLeft is in the player's seconds, which Double Time does not hurry.
func timeLeft(w *world.World, h *world.Hero) fixed.Num { return (h.DownedFor / w.Pace()).Seconds() }
