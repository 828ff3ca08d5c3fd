package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// dodge rolls the way the player is going, since it must not take the controls from them. From a
// standstill it rolls away from the crowd.
func (c *cast) dodge() {
	h := c.hero
	way := h.Vel
	if way == (fixed.Vec{}) {
		for e := range c.w.Touching(h.Pos, c.Reach) {
			if isFoe(c.w, e) {
				way = way.Add(h.Pos.Sub(e.Pos).Resize(fixed.One))
			}
		}
	}
	c.announce(way.Angle(), c.Reach)
	h.Dash, h.DashFor = way.Angle().Step(c.Speed.PerTick()), fixed.TravelTime(c.Reach, c.Speed)
	h.ImmuneFor = max(h.ImmuneFor, c.Duration)
}

// leap jumps to where the crowd is thickest, of a few places tried. A shot keeps the time until it lands.
func (c *cast) leap() {
	const tries = 8
	h, dice := c.hero, c.dice()
	landing, most := h.Pos, 0
	for range tries {
		e, crowd := randomFoe(c.w, h.Pos, c.Reach, &dice), 0
		if e == nil {
			break
		}
		for range c.w.Touching(e.Pos, c.Radius/2) {
			crowd++
		}
		if crowd > most {
			landing, most = e.Pos, crowd
		}
	}
	way := landing.Sub(h.Pos)
	flight := fixed.TravelTime(way.Len(), c.Speed)
	h.Dash, h.DashFor = way.Ratio(1, int32(flight)), flight
	h.ImmuneFor = max(h.ImmuneFor, flight+c.Duration)
	c.announce(way.Angle(), way.Len())
	c.w.AddShot(c.shot(flight + 1))
}

// comeDown keeps a leap's shot with its hero, and strikes where they land.
func comeDown(w *world.World, s *world.Shot, row *data.Power) {
	h := &w.Heroes[s.Owner]
	if s.Pos = h.Pos; s.Life == 1 {
		c := newCast(w, h, s.Slot, s.Power)
		w.Emit(world.EventKey{Kind: world.PowerLanded, Seat: h.Seat, Power: s.Power}, h.Pos).Reach = c.Radius
		c.burst(h.Pos, c.Radius)
		setOff(w, h, s.Slot, row.Then, origin{at: h.Pos, heading: h.Facing, cause: s.ID})
	}
}

// rewind waits until the hero has just been hurt, and has lost Share of its HP since the moment that
// it would go back to.
func (c *cast) rewind() bool {
	h := c.hero
	then := h.Past[min(max(c.row.Duration/(fixed.Second/2), 0), world.PastSteps-1)]
	if h.GrazedFor == 0 || h.HP <= 0 || then.HP-h.HP < h.Stats.MaxHP.Mul(c.Share) {
		return false
	}
	from := h.Pos
	h.Pos, h.DashFor, c.at = then.Pos, 0, then.Pos
	combat.Heal(c.w, h, then.HP-h.HP)
	c.announce(0, c.Radius).From = from
	c.burst(c.at, c.Radius)
	return true
}
