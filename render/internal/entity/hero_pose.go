package entity

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	windupSeconds, strikeSeconds = 0.07, 0.18
	beamHoldSeconds              = 0.4 // longer than the gap between a beam's hits

	// The least time between two attack poses. A fast weapon's other shots have none, or it would flicker and hide the walk.
	standingRestSeconds, walkingRestSeconds, turningRestSeconds = 0.15, 0.3, 0.5
)

// attackPose times a hero's attack pose, in seconds.
type attackPose struct {
	windup, strike float64 // what is left of each
	rested         float64 // since the pose ended
}

func (a *attackPose) isPlaying() bool { return a.strike > 0 }

func (a *attackPose) advance(seconds float64) {
	switch {
	case a.windup > 0:
		a.windup = max(a.windup-seconds, 0)
	case a.strike > 0:
		a.strike = max(a.strike-seconds, 0)
	default:
		a.rested += seconds
	}
}

// progress runs from 0 to 1.
func (a *attackPose) progress() float64 {
	return paint.Ramp(a.windup+a.strike, windupSeconds+strikeSeconds, 0)
}

// StartAttackPose answers the firing of a class's own weapon or of an aimed one, and ignores other events.
func (r *Renderer) StartAttackPose(dc *layer.Context, e *world.Event) {
	if !isHeroAttack(dc.World, e) {
		return
	}
	hs, h := &r.heroes[e.Seat], &dc.World.Heroes[e.Seat]
	if r.classes[h.Class].attack == nil || isDashing(dc, h) {
		return
	}
	facesLeft, isBeam := hs.facesLeft, false
	if hasHeading(dc.World, e) {
		facesLeft = sideOf(paint.Polar(e.Heading.Radians(), 1), facesLeft)
	}
	if e.Kind == world.AutoWeaponFired {
		isBeam = dc.World.Rules.AutoWeapons[e.AutoWeapon].Behaviour == data.Beam
	}
	if hs.attack.rested >= hs.restBeforeAttack(h, facesLeft) {
		hs.attack = attackPose{windup: windupSeconds, strike: strikeSeconds}
		hs.facesLeft, hs.facesAttack = facesLeft, true
	}
	if isBeam && isStanding(h) && hs.attack.isPlaying() && facesLeft == hs.facesLeft {
		hs.attack.strike = beamHoldSeconds
	}
}

func isHeroAttack(w *world.World, e *world.Event) bool {
	switch e.Kind {
	case world.AutoWeaponFired:
		first := &w.Heroes[e.Seat].Weapons()[0]
		// A shot or a kill that casts the weapon is not the hero's doing, except that a sweep's own ray reports each turn.
		isByHero := e.Cause == 0 || w.Rules.AutoWeapons[e.AutoWeapon].Behaviour == data.Sweep
		return isByHero && first.Level > 0 && first.ID == e.AutoWeapon
	case world.AimedWeaponUsed:
		behaviour := w.Rules.AimedWeapons[e.AimedWeapon].Behaviour
		return behaviour != data.AimedDash && behaviour != data.AimedHeal
	}
	return false
}

// hasHeading is false for a weapon that strikes all round. Its event's heading is zero, or where a sweep starts its turn.
func hasHeading(w *world.World, e *world.Event) bool {
	return e.Kind != world.AutoWeaponFired || e.Heading != 0 && w.Rules.AutoWeapons[e.AutoWeapon].Behaviour != data.Sweep
}

func (hs *heroState) restBeforeAttack(h *world.Hero, facesLeft bool) float64 {
	switch {
	case isStanding(h):
		return standingRestSeconds
	case facesLeft == hs.facesLeft:
		return walkingRestSeconds
	}
	return turningRestSeconds
}

func isStanding(h *world.Hero) bool { return paint.FromFixed(h.Vel) == paint.Vec{} }

// isDashing includes the last step of a dash, which is still being drawn when the timer reads zero.
func isDashing(dc *layer.Context, h *world.Hero) bool {
	return h.DashTimer > 0 || dc.Previous.Heroes[h.Seat].DashTimer > 0 && h.Vel == h.Dash
}

// sideOf reports whether a direction is to the left. Straight up or down keeps the last side.
func sideOf(dir paint.Vec, wasLeft bool) (isLeft bool) {
	if math.Abs(dir.X) <= 0.1*dir.Len() {
		return wasLeft
	}
	return dir.X < 0
}

// updatePose turns the hero, and times its attack. One who stands and aims automatically stays turned toward the last attack.
func (hs *heroState) updatePose(dc *layer.Context, h *world.Hero) {
	hs.attack.advance(dc.Delta)
	if !isStanding(h) {
		hs.attack.strike = min(hs.attack.strike, strikeSeconds)
	}
	hs.facesAttack = hs.facesAttack && (hs.attack.isPlaying() || h.AutoAims && isStanding(h))
	switch {
	case isDashing(dc, h):
		hs.attack.windup, hs.attack.strike, hs.facesAttack = 0, 0, false
		hs.facesLeft = sideOf(paint.FromFixed(h.Dash), hs.facesLeft)
	case !hs.facesAttack:
		hs.facesLeft = sideOf(paint.Polar(h.Facing.Radians(), 1), hs.facesLeft)
	}
}

// spriteAndPose is the one source for a hero's body, outline, flash and afterimages.
func (hs *heroState) spriteAndPose(dc *layer.Context, h *world.Hero, b *body) (*atlas.Sprite, paint.Pose) {
	pose := paint.Pose{Pos: b.footPos(hs.pos), AnchorBottom: true, Mirror: hs.facesLeft, Stretch: paint.XY(0.15, -0.15).Mul(hs.flash)}
	if dc.World.FloorUnder(h.Pos).Water && hs.leapProgress == 0 {
		pose.Sunk = b.wadingDepth()
	}
	switch step := paint.FromFixed(h.Vel); {
	case hs.isDowned:
		return b.down, pose
	case hs.leapProgress > 0:
		return hs.leapPose(b, step, pose)
	case b.dash != nil && isDashing(dc, h):
		return b.dash, hs.dashPose(dc, b, paint.FromFixed(h.Dash), pose)
	case isCelebrating(dc, hs.pos) && isStanding(h):
		return cheerPose(dc, h, b, pose)
	case h.Stunned:
		pose.Skew = 0.16 * paint.Sine(2*dc.Time)
	case b.attack != nil && hs.attack.isPlaying():
		pose.Frame = attackFrame(b.attack, hs.attack.windup == 0)
		if !isStanding(h) { // a hop, so that planted feet don't slide
			pose.Pos = pose.Pos.Up(7 * paint.Parabola(hs.attack.progress()))
		}
		return b.attack, pose
	case isStanding(h) || dc.World.IsPaused():
		pose.Stretch.Y += 0.02 * paint.Sine(0.6*dc.Time)
	default:
		cycles := 2.4 * dc.Time
		pose.Frame = paint.FrameAt(b.walk, cycles)
		pose.Pos.Y -= 2 * paint.Parabola(paint.Fract(2*cycles))
		pose.Skew = min(max(0.02*step.X, -0.3), 0.3)
	}
	return b.walk, pose
}

func attackFrame(attack *atlas.Sprite, hasStruck bool) int {
	if hasStruck {
		return len(attack.Frames) - 1
	}
	return 0
}

// dashPose tilts the hero toward a dash that goes up or down.
func (hs *heroState) dashPose(dc *layer.Context, b *body, dash paint.Vec, pose paint.Pose) paint.Pose {
	const maxTilt, fluttersPerSecond = 0.6, 9
	pose.Pos, pose.Frame = pose.Pos.Up(4), paint.FrameAt(b.dash, fluttersPerSecond*dc.RunSeconds())
	if pose.Angle = maxTilt * math.Sin(dash.Angle()); hs.facesLeft {
		pose.Angle = -pose.Angle
	}
	return pose
}

// leapPose keeps the weapon raised until just before the landing.
func (hs *heroState) leapPose(b *body, step paint.Vec, pose paint.Pose) (*atlas.Sprite, paint.Pose) {
	pose.Pos, pose.Stretch = pose.Pos.Up(hs.leapHeight()), paint.UniformStretch(1+0.35*paint.Parabola(hs.leapProgress))
	pose.Skew = math.Copysign(0.35, step.X) * (2*hs.leapProgress - 1)
	if b.attack == nil {
		return b.walk, pose
	}
	pose.Frame = attackFrame(b.attack, hs.leapProgress > 0.75)
	return b.attack, pose
}

func (hs *heroState) leapHeight() float64 { return 90 * paint.Parabola(hs.leapProgress) }

// shadowWidth is greater under a dash, in which the hero is stretched out.
func shadowWidth(b *body, sprite *atlas.Sprite) float64 {
	if sprite == b.dash {
		return 44
	}
	return 32
}
