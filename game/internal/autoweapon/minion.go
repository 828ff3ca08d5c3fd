package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// raiseFromKill gives a hero who can raise the dead the chance to. Each hero has a limit of their
// own. A fallen hero raises none, or their skeletons could keep each other going for ever.
func raiseFromKill(w *world.World, h *world.Hero, dead *world.Enemy) {
	if !h.Alive() {
		return
	}
	for slot := world.Slot(data.WeaponSlots); int(slot) < len(h.Powers); slot++ {
		held := &h.Powers[slot]
		if held.Level == 0 || w.Rules.Powers[held.ID].Behaviour != data.Raise {
			continue
		}
		c, dice := newCast(w, h, slot, held.ID), w.TimelessDice(world.ForRaising, dead.ID)
		if c.at, c.cause = dead.Pos, dead.ID; dice.Chance(c.Share) {
			c.raise()
		}
	}
}

// raise adds a minion, unless the hero has Count of them.
func (c *cast) raise() {
	var raised int32
	for i := range c.w.Shots {
		if s := &c.w.Shots[i]; s.Owner == c.hero.Seat && s.Power == c.id && s.Life > 0 {
			raised++
		}
	}
	if raised >= c.Count {
		return
	}
	c.announce(0, c.Radius)
	c.w.AddShot(c.shot(c.Duration))
	if held := &c.hero.Powers[c.slot]; raised+1 == c.Count && held.MostRaised < c.Count {
		held.MostRaised = c.Count
		c.w.Emit(world.EventKey{Kind: world.MinionsRaised, Seat: c.hero.Seat, Power: c.id}, c.at).Amount = fixed.Whole(c.Count)
	}
}

// hunt walks a skeleton to the nearest enemy, or back to its master, and trades blows once a pulse.
func hunt(w *world.World, s *world.Shot, row *data.Power) {
	const lookEvery = 20
	quarry := w.Enemy(s.Quarry)
	if (s.Life + fixed.Ticks(s.ID%lookEvery)).Every(lookEvery) {
		quarry = nearestFoe(w, s.Pos, row.Reach, nil)
	}
	goal, room := w.Heroes[s.Owner].Pos, row.Reach/4
	if s.Quarry = 0; quarry != nil && quarry.Tangible() {
		s.Quarry, goal, room = quarry.ID, quarry.Pos, s.Radius+w.KindOf(quarry).Radius
	}
	s.Heading = w.Way(s.Pos, goal).Sub(s.Pos).Angle()
	s.Rest.CountDown()
	switch {
	case !s.Pos.Near(goal, room):
		s.Pos = w.Move(s.Pos, s.Heading.Step(s.Speed))
	case s.Quarry != 0 && s.Rest <= 0:
		s.Rest = row.Pulse
		rallied := *s
		rallied.Damage = s.Damage.Mul(fixed.One + rally(w, s))
		strikeWith(w, &rallied, quarry, s.Pos)
		wear(w, s, quarry, row.Pulse)
	}
}

// rally is the boost of a skeleton that stands inside its own master's palisade.
func rally(w *world.World, skeleton *world.Shot) fixed.Num {
	for i := range w.Shots {
		pillar := &w.Shots[i]
		if row := &w.Rules.Powers[pillar.Power]; pillar.Owner == skeleton.Owner && row.Behaviour == data.Palisade &&
			skeleton.Pos.Near(pillar.Pos.Sub(pillar.Heading.Step(pillar.Reach)), pillar.Reach) {
			return row.Boost
		}
	}
	return 0
}

// wear gives a minion an enemy's damage a second, for a pulse spent against it.
func wear(w *world.World, s *world.Shot, e *world.Enemy, pulse fixed.Ticks) {
	if s.HP -= w.KindOf(e).Damage.Mul(pulse.Seconds()); s.HP <= 0 {
		s.Life = 0
	}
}

func (c *cast) palisade() {
	c.announce(0, c.Reach)
	for i := range c.Count {
		s := c.shot(c.Duration)
		s.Heading, s.Reach = fixed.Share(i, c.Count), c.Reach
		s.Pos = c.w.Move(c.at, s.Heading.Step(c.Reach))
		c.w.AddShot(s)
	}
}

// standFast has a pillar throw what touches it outward, from the centre of its ring.
func standFast(w *world.World, s *world.Shot, row *data.Power) {
	for e := range w.Touching(s.Pos, s.Radius) {
		if s.HP > 0 && e.Grazes.Admit(s, w.Run.Clock, row.Pulse) {
			strikeWith(w, s, e, s.Pos.Sub(s.Heading.Step(s.Reach)))
			wear(w, s, e, row.Pulse)
		}
	}
}
