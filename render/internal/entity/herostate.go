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

// heroState is what is remembered of a hero between frames, and after it has left the map.
type heroState struct {
	class        data.ClassID
	pos          paint.Vec
	isDowned     bool
	facesLeft    bool
	opacity      float64 // fades in and out
	flash        float64
	crowding     float64 // how hard it is to find, from 0 to 1
	leapProgress float64 // how much of a leap is behind it, from 0 to 1
}

// update catches up with the hero, and reports whether there is anything to draw. Only the host's
// word puts a hero down.
func (hs *heroState) update(dc *layer.Context, id world.SeatID) bool {
	const fadeSeconds = 0.5
	hs.flash = max(hs.flash-dc.Delta/(2*flashSeconds), 0)
	h, confirmed := &dc.World.Heroes[id], &dc.Confirmed.Heroes[id]
	if h.State == world.NoHero || !confirmed.Alive() && !confirmed.Downed() {
		if hs.opacity = max(hs.opacity-dc.Delta/fadeSeconds, 0); confirmed.State == world.Dead && dc.World.Run.Respawn.When != data.RespawnOnRescue {
			hs.opacity = 0 // it has burst into pieces
		}
		return hs.opacity > 0
	}
	hs.class, hs.pos, hs.isDowned = h.Class, dc.HeroDrawPos(id), confirmed.Downed()
	hs.leapProgress = leapProgress(dc, h)
	hs.opacity = min(hs.opacity+3*dc.Delta/fadeSeconds, allegiance.HeroVisibility(dc, id))
	if x := paint.Polar(h.Facing.Radians(), 1).X; math.Abs(x) > 0.1 { // straight up or down keeps the last side
		hs.facesLeft = x < 0
	}
	return allegiance.HeroVisibility(dc, id) > 0
}

// leapProgress is 0 for a hero on the ground. The rules time a leap by a shot.
func leapProgress(dc *layer.Context, h *world.Hero) float64 {
	if h.DashTimer == 0 {
		return 0
	}
	for i := range dc.World.Shots {
		if shot := &dc.World.Shots[i]; shot.Owner == h.Seat && dc.World.Rules.AutoWeapons[shot.Weapon].Behaviour == data.Leap {
			return dc.TimerProgress(shot.Life, shot.TotalLife)
		}
	}
	return 0
}

func (hs *heroState) spriteAndPose(dc *layer.Context, h *world.Hero, b *body) (*atlas.Sprite, paint.Pose) {
	pose := paint.Pose{Pos: b.footPos(hs.pos), AnchorBottom: true, Mirror: hs.facesLeft, Stretch: paint.XY(0.15, -0.15).Mul(hs.flash)}
	switch step := paint.FromFixed(h.Vel); {
	case hs.isDowned:
		return b.down, pose
	case hs.leapProgress > 0:
		pose.Pos, pose.Stretch = pose.Pos.Up(hs.leapHeight()), paint.UniformStretch(1+0.35*paint.Parabola(hs.leapProgress))
		pose.Skew = math.Copysign(0.35, step.X) * (2*hs.leapProgress - 1)
	case h.StunTimer > 0:
		pose.Skew = 0.16 * paint.Sine(2*dc.Time)
	case step == paint.Vec{} || dc.World.IsPaused():
		pose.Stretch.Y += 0.02 * paint.Sine(0.6*dc.Time)
	default:
		cycles := 2.4 * dc.Time
		pose.Frame = paint.FrameAt(b.walk, cycles)
		pose.Pos.Y -= 2 * paint.Parabola(paint.Fract(2*cycles))
		pose.Skew = min(max(0.02*step.X, -0.3), 0.3)
	}
	return b.walk, pose
}

func (hs *heroState) leapHeight() float64 { return 90 * paint.Parabola(hs.leapProgress) }

// overlayColor is the colour over a hero who has just been hurt, or cannot be.
func (hs *heroState) overlayColor(dc *layer.Context, h *world.Hero) paint.Color {
	if h.ImmuneTimer > 0 || dc.World.Seats[h.Seat].Presence == world.Silent && dc.World.Mode().ProtectsDisconnected {
		return paint.White.Additive(hs.opacity * (0.25 + 0.2*paint.Sine(dc.IfFlashesOn(2.5*dc.Time))))
	}
	return paint.Red.Mix(paint.White, dc.IfFlashesOn(paint.Ramp(hs.flash, 0.6, 1))).Fade(0.8 * hs.flash)
}
