package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// dodgeRoll follows the player's movement, so as not to take control from them. From a standstill it rolls away from the crowd.
func dodgeRoll(c cast) {
	h := c.hero
	offset := h.Steering
	if offset == (fixed.Vec{}) {
		for e := range c.w.EnemiesInCircle(h.Pos, c.Reach) {
			if isTargetable(c.w, e) {
				offset = offset.Add(h.Pos.Sub(e.Pos).WithLen(fixed.One))
			}
		}
	}
	c.emitFired(offset.Angle(), c.Reach)
	carryHero(h, offset.Angle().Vec(c.Speed.PerTick()), fixed.TravelTime(c.Reach, c.Speed))
	h.ImmuneTimer = max(h.ImmuneTimer, c.Duration)
}

// carryHero moves a living hero by a step on each tick. It never cuts the player's own dash short.
func carryHero(h *world.Hero, step fixed.Vec, duration fixed.Ticks) {
	if h.Alive() && (h.DashTimer == 0 || h.DashYields) {
		h.Dash, h.DashTimer, h.DashYields = step, duration, true
	}
}

// isAgainstSteering reports whether a move would go against the direction that the player holds.
func isAgainstSteering(h *world.Hero, to fixed.Vec) bool { return to.Sub(h.Pos).Dot(h.Steering) < 0 }

// leapIntoCrowd jumps to the most crowded of a few random positions that are not behind the hero, or else straight up. A shot times the landing.
func leapIntoCrowd(c cast) {
	const tries = 8
	h, rng := c.hero, c.rng()
	landing, maxCrowd := h.Pos, 0
	for range tries {
		e, crowd := randomTarget(c.w, h.Pos, c.Reach, &rng), 0
		if e == nil {
			break
		}
		for range c.w.EnemiesInCircle(e.Pos, c.Radius/2) {
			crowd++
		}
		if crowd > maxCrowd && !isAgainstSteering(h, e.Pos) {
			landing, maxCrowd = e.Pos, crowd
		}
	}
	offset := landing.Sub(h.Pos)
	flight := fixed.TravelTime(offset.Len(), c.Speed)
	carryHero(h, offset.MulDiv(1, int32(flight)), flight)
	h.ImmuneTimer = max(h.ImmuneTimer, flight+c.Duration)
	c.emitFired(offset.Angle(), offset.Len())
	c.w.AddShot(c.newShot(flight + 1))
}

func updateLeap(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	h := &w.Heroes[s.Owner]
	if s.Pos = h.Pos; s.Life == 1 {
		c := newCast(w, s.Source)
		w.Emit(world.EventKey{Kind: world.AutoWeaponLanded, Seat: h.Seat, AutoWeapon: s.Weapon}, h.Pos).Reach = c.Radius
		c.hitCircle(h.Pos, c.Radius)
		c.cause = s.ID
		c.raiseFired()
	}
}

// rewindHero fires when the hero has just been hurt, and has lost Share of max HP since the moment that it would return to. A hero
// who is running away from that position gets only the HP back.
func rewindHero(c cast) {
	h := c.hero
	past := h.RewindHistory[min(max(c.row.Duration/(fixed.Second/2), 0), world.RewindSteps-1)]
	if h.ContactImmuneTimer == 0 || h.HP <= 0 || past.HP-h.HP < h.Stats.MaxHP.Mul(c.Share) {
		return
	}
	from := h.Pos
	if !isAgainstSteering(h, past.Pos) {
		h.Pos, h.DashTimer, c.at = past.Pos, 0, past.Pos
	}
	combat.HealHero(c.w, h, past.HP-h.HP)
	c.emitFired(0, c.Radius).From = from
	c.hitCircle(c.at, c.Radius)
	c.startCooldown()
}
