package entity

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// actor is what is remembered of a hero between frames, and after it has left the map.
type actor struct {
	class    data.ClassID
	at       paint.Vec
	down     bool
	left     bool
	presence float64 // fades in and out
	flash    float64
	crowded  float64 // how hard it is to find, from 0 to 1
	leapt    float64 // how much of a leap is behind it, from 0 to 1
}

// follow catches up with the hero, and reports whether there is anything to draw. Only the host's
// word puts a hero down.
func (a *actor) follow(s *layer.Stage, id world.SeatID) bool {
	const fadeSeconds = 0.5
	a.flash = max(a.flash-s.Delta/(2*flashSeconds), 0)
	h, sure := &s.World.Heroes[id], &s.Confirmed.Heroes[id]
	if h.State == world.NoHero || !sure.Alive() && !sure.Downed() {
		if a.presence = max(a.presence-s.Delta/fadeSeconds, 0); sure.State == world.Dead && s.World.Run.Respawn.When != data.WhenRescued {
			a.presence = 0 // it has burst into pieces
		}
		return a.presence > 0
	}
	a.class, a.at, a.down = h.Class, s.Hero(id), sure.Downed()
	a.leapt = leapOf(s, h)
	a.presence = min(a.presence+3*s.Delta/fadeSeconds, allegiance.Visibility(s, id))
	if x := paint.Polar(h.Facing.Radians(), 1).X; math.Abs(x) > 0.1 { // straight up or down keeps the last side
		a.left = x < 0
	}
	return allegiance.Visibility(s, id) > 0
}

// leapOf is 0 for a hero on the ground. The rules time a leap by a shot.
func leapOf(s *layer.Stage, h *world.Hero) float64 {
	if h.DashFor == 0 {
		return 0
	}
	for i := range s.World.Shots {
		if shot := &s.World.Shots[i]; shot.Owner == h.Seat && s.World.Rules.Powers[shot.Power].Behaviour == data.Leap {
			return s.Progress(shot.Life, shot.Span)
		}
	}
	return 0
}

func (a *actor) portray(s *layer.Stage, h *world.Hero, look *costume) (*atlas.Sprite, paint.Pose) {
	pose := paint.Pose{At: look.foot(a.at), Standing: true, Mirror: a.left, Grow: paint.XY(0.15, -0.15).Mul(a.flash)}
	switch step := paint.At(h.Vel); {
	case a.down:
		return look.down, pose
	case a.leapt > 0:
		pose.At, pose.Grow = pose.At.Up(a.height()), paint.Zoom(1+0.35*paint.Hump(a.leapt))
		pose.Lean = math.Copysign(0.35, step.X) * (2*a.leapt - 1)
	case h.StunFor > 0:
		pose.Lean = 0.16 * paint.Wave(2*s.Time)
	case step == paint.Vec{} || s.World.Stopped():
		pose.Grow.Y += 0.02 * paint.Wave(0.6*s.Time)
	default:
		cycles := 2.4 * s.Time
		pose.Frame = paint.FrameAt(look.walk, cycles)
		pose.At.Y -= 2 * paint.Hump(paint.Fraction(2*cycles))
		pose.Lean = min(max(0.02*step.X, -0.3), 0.3)
	}
	return look.walk, pose
}

func (a *actor) height() float64 { return 90 * paint.Hump(a.leapt) }

// wash is the colour over a hero who has just been hurt, or cannot be.
func (a *actor) wash(s *layer.Stage, h *world.Hero) paint.Color {
	if h.ImmuneFor > 0 || s.World.Seats[h.Seat].Presence == world.Silent && !s.World.Mode().Versus() {
		return paint.White.Shine(a.presence * (0.25 + 0.2*paint.Wave(s.Flicker(2.5*s.Time))))
	}
	return paint.Blood.Mix(paint.White, s.Flicker(paint.Ramp(a.flash, 0.6, 1))).Fade(0.8 * a.flash)
}
