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
func DrawDowned(dc *layer.Context) {
	confirmed := dc.Confirmed
	for id := range confirmed.HeroesWhere((*world.Hero).Downed).All() {
		if allegiance.IsFoe(dc, id) {
			continue
		}
		pos, color := dc.HeroDrawPos(id), allegiance.SeatColor(dc, id)
		for friend := range (confirmed.LivingSeats() & confirmed.TeamSeats(id)).All() {
			drawRescueTrail(dc, pos, dc.HeroDrawPos(friend), color.Mix(paint.White, 0.55).Fade(max(dc.SeatOpacity(id), dc.SeatOpacity(friend))))
		}
		drawRescueRing(dc, &confirmed.Heroes[id], pos)
		drawBleedOutTimer(dc, &confirmed.Heroes[id], pos)
	}
}

// drawRescueTrail streams wisps from a friend toward the fallen. Only those in view are visited, since
// the two may be any distance apart.
func drawRescueTrail(dc *layer.Context, downed, friend paint.Vec, color paint.Color) {
	const gap, clearance = 18, 24
	length := friend.Sub(downed).Len()
	if length < 2*clearance {
		return
	}
	along := friend.Sub(downed).Mul(1 / length)
	toCamera, sight := dc.Camera.Center.Sub(downed).Len(), dc.Camera.HalfSize.Len()+gap
	place := func(distance float64) paint.Vec {
		sway := 7 * paint.Sine(distance/150+0.7*dc.Time) * paint.Ramp(min(distance, length-distance), 0, 70)
		return downed.Add(along.Mul(distance)).Add(along.Perp().Mul(sway))
	}
	first := gap * (float64(int(max(toCamera-sight, clearance)/gap)) + 1 - paint.Fract(2.5*dc.Time))
	for distance := first; distance < min(toCamera+sight, length-clearance-gap/2); distance += gap {
		head, tail := place(distance), place(distance+0.8*gap)
		dc.Danger.Glow(head, 16, color.Additive(0.45))
		dc.Danger.TaperedLine(paint.LineEnd{Pos: head, Width: 8, Color: color}, paint.LineEnd{Pos: tail, Width: 2, Color: color.Fade(0.6)})
	}
}

func drawRescueRing(dc *layer.Context, h *world.Hero, pos paint.Vec) {
	color, reach := allegiance.SeatColor(dc, h.Seat), paint.Circle(pos, dc.Confirmed.Rules.Revival.Range.Float())
	dc.Danger.GradientRing(reach, 26, color.Fade(0.22+0.08*paint.Sine(dc.Time)), paint.Transparent)
	dc.Danger.DashedCircle(pos, reach.Radius, 0.3*dc.Time, 20, color.Mix(paint.White, 0.3))
	if h.RescueProgress == 0 {
		return
	}
	fraction := paint.Clamp01(float64(h.RescueProgress) / float64(dc.Confirmed.RescueDuration()))
	done := paint.Arc{Center: pos, Radius: reach.Radius + 5, Start: -paint.FullTurn / 4, Sweep: fraction * paint.FullTurn}
	dc.Danger.Ring(done, 11, paint.Black)
	done.Radius -= 2
	dc.Danger.Ring(done, 7, paint.Gold)
	dc.Danger.Glow(pos.AddPolar(done.Start+done.Sweep, reach.Radius), 24, paint.White.Additive(0.9))
	fx.DrawLightPillar(dc.Air, pos, 40, 150*fraction, paint.Gold.Fade(fraction))
}

func drawBleedOutTimer(dc *layer.Context, h *world.Hero, pos paint.Vec) {
	const urgent = 5
	remaining, color, zoom := bleedOutSeconds(dc.Confirmed, h), paint.White, 2.0
	if remaining.Ceil() <= urgent {
		color, zoom = paint.Red.Mix(paint.White, 0.25), zoom+0.6*paint.Ramp(paint.Fract(remaining.Float()), 0.7, 1)
	}
	dc.DrawNumber(int(remaining.Ceil()), pos.Up(28), zoom, color)
}

// bleedOutSeconds is in the player's seconds, which Double Time does not hurry.
func bleedOutSeconds(w *world.World, h *world.Hero) fixed.Num {
	return (h.DownedTimer / w.TicksPerFrame()).Seconds()
}
