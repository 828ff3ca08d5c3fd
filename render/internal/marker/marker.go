// Package marker draws the markers that players use to find each other: downed heroes, respawns, pings, highlights and couch
// tethers.
package marker

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawDowned shows who needs rescue, where to stand, and how long is left.
func DrawDowned(dc *layer.Context) {
	confirmed := dc.Confirmed
	for id := range confirmed.HeroesWhere((*world.Hero).Downed).All() {
		if dc.IsFoe(id) {
			continue
		}
		pos, color := dc.HeroDrawPos(id), dc.SeatColor(id)
		for friend := range rescueTrailSeats(dc, id).All() {
			drawRescueTrail(dc, pos, dc.HeroDrawPos(friend), color.Mix(paint.White, 0.55).Fade(max(dc.SeatOpacity(id), dc.SeatOpacity(friend))))
		}
		drawRescueRing(dc, &confirmed.Heroes[id], pos)
		drawBleedOutTimer(dc, &confirmed.Heroes[id], pos)
	}
}

// rescueTrailSeats is the living teammates. Of more than three, it is only the nearest and the watched, or trails would fill the view.
func rescueTrailSeats(dc *layer.Context, downed world.SeatID) world.SeatSet {
	const few = 3
	w := dc.Confirmed
	friends := w.LivingSeats() & w.TeamSeats(downed)
	if friends.Count() <= few {
		return friends
	}
	return friends&dc.WatchedSeats() | w.NearestHero(friends, w.Heroes[downed].Pos).Seat.AsSet()
}

// drawRescueTrail streams sparks from a teammate to a downed hero. It only visits those in view, since the two can be any distance
// apart.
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
		dc.Danger.TaperedLine(paint.NewLineEnd(head, 8, color), paint.NewLineEnd(tail, 2, color.Fade(0.6)))
	}
}

func drawRescueRing(dc *layer.Context, h *world.Hero, pos paint.Vec) {
	color, reach := dc.SeatColor(h.Seat), paint.CircleArc(pos, dc.Confirmed.Rules.Revival.Range.Float())
	dc.Danger.GradientRing(reach, 26, color.Fade(0.22+0.08*paint.Sine(dc.Time)), paint.Transparent)
	dc.Danger.DashedCircle(pos, reach.Radius, 0.3*dc.Time, 20, color.Mix(paint.White, 0.3))
	if h.RescueProgress == 0 {
		return
	}
	fraction := paint.Clamp01(float64(h.RescueProgress) / float64(dc.Confirmed.RescueDuration()))
	done := paint.ProgressArc(pos, reach.Radius+5, fraction)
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

// bleedOutSeconds is in real seconds, even with Double Time.
func bleedOutSeconds(w *world.World, h *world.Hero) fixed.Num {
	return (h.DownedTimer / w.TicksPerFrame()).Seconds()
}

// DrawRespawnMarkers draws a wisp and a countdown where a teammate died. There is no rescue ring, since they will respawn anyway.
func DrawRespawnMarkers(dc *layer.Context) {
	confirmed := dc.Confirmed
	if confirmed.Run.Respawn.When == data.RespawnOnRescue {
		return
	}
	for id := range (confirmed.PlayingSeats() &^ confirmed.SeatsOnMap()).All() {
		h := &confirmed.Heroes[id]
		if dc.IsFoe(id) {
			continue
		}
		pos, color := paint.FromFixed(h.Pos).Up(6+3*paint.Sine(0.8*dc.Time)), dc.SeatColor(id).Mix(paint.White, 0.35)
		dc.Danger.Glow(pos, 34, color.Additive(0.45))
		dc.Marks.Sprite(dc.Atlas.Sprite("mark/wisp"), paint.Pose{Pos: pos, Frame: int(6 * dc.Time)}, color)
		if remaining := secondsUntilRespawn(confirmed, h); remaining > 0 {
			dc.DrawNumber(remaining, pos.Up(-26), 1, color)
		}
	}
}

// secondsUntilRespawn is 0 while a hero is waiting for a wave to be cleared.
func secondsUntilRespawn(w *world.World, h *world.Hero) int {
	remaining := h.RespawnTimer
	if remaining == 0 {
		remaining = w.Run.Wave.BreakTimer
	}
	return int(w.RealSeconds(remaining))
}

// DrawHighlights draws a pillar of light on each of those heroes, except opponents.
func DrawHighlights(dc *layer.Context, seats world.SeatSet) {
	for id := range (seats & dc.World.PlayingSeats()).All() {
		if !dc.IsFoe(id) {
			fx.DrawLightPillar(dc.Danger, dc.HeroDrawPos(id), 54+4*paint.Sine(2*dc.Time), 2*dc.Camera.HalfSize.Y, dc.SeatColor(id))
		}
	}
}

// DrawCouchTethers draws beads between couch players who are near the limit of how far apart they can go. The beads move
// inward, and brighten as the tether tightens.
func DrawCouchTethers(dc *layer.Context, couch world.SeatSet) {
	const beads, beadsPerSecond = 40, 3
	rules := &dc.World.Rules.Camera.Couch
	for id := range couch.All() {
		for other := range (couch &^ id.AsSet()).All() {
			from := dc.HeroDrawPos(id)
			half := dc.HeroDrawPos(other).Sub(from).Mul(0.5)
			tension := paint.Ramp(2*half.Len(), (rules.Far - 2*rules.TetherSlack).Float(), rules.Far.Float())
			if tension == 0 {
				continue
			}
			color := dc.SeatColor(id).Mix(paint.White, 0.3)
			dc.Marks.Line(from, from.Add(half), 3, color.Fade(0.35*tension))
			for bead := range beads / 2 {
				along := (float64(bead) + paint.Fract(dc.Time*beadsPerSecond)) / (beads / 2)
				dc.Marks.Dot(from.Add(half.Mul(along)), 8, color.Fade(tension*(1-0.6*along)))
			}
		}
	}
}
