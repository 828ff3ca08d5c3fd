// Package autoweapon runs weapons and abilities. Each behaviour that a row can pick is one method of
// cast, and, if it leaves a shot in the world, one function that runs the shot.
//
// Start with [Fire] and [RunShots], whose switches lead to every behaviour. What the behaviours share
// is in cast.go (the figures), targets.go (whom to hit) and hit.go (what follows from a hit).
package autoweapon

import (
	"altair/data"
	"altair/game/world"
)

// Fire counts down each active hero's powers, and uses those that are ready and have cause.
func Fire(w *world.World) {
	for id := range w.Active().All() {
		h := &w.Heroes[id]
		for slot := range world.Slot(len(h.Powers)) {
			held := &h.Powers[slot]
			if held.Cooldown.CountDown(); held.Level == 0 || held.Cooldown > 0 {
				continue
			}
			row := &w.Rules.Powers[held.ID]
			if row.IsWeapon && h.SilencedFor > 0 || row.Trigger > 0 && !anyFoe(w, h.Pos, row.Trigger) {
				continue
			}
			if c := newCast(w, h, slot, held.ID); c.run() {
				c.finish()
			}
		}
	}
}

// run reports whether the power was spent. One that is always on never is.
func (c *cast) run() (spent bool) {
	switch c.row.Behaviour {
	case data.Swing:
		c.swing()
	case data.Lash:
		c.lash()
	case data.Seek:
		c.seek()
	case data.Volley:
		c.volley()
	case data.Boomerang:
		c.boomerang()
	case data.Smite:
		c.smite()
	case data.Pool:
		c.pool()
	case data.Lob:
		c.lob()
	case data.Ward:
		c.ward()
	case data.Shout:
		c.shout()
	case data.Surge:
		c.surge()
	case data.Nova:
		c.nova()
	case data.Dodge:
		c.dodge()
	case data.Leap:
		c.leap()
	case data.Palisade:
		c.palisade()
	case data.Sacrifice:
		c.sacrifice()
	default:
		return c.runIfDue()
	}
	return true
}

// runIfDue covers the behaviours that wait for a cause of their own, and those that are always on.
func (c *cast) runIfDue() (spent bool) {
	switch c.row.Behaviour {
	case data.Beam:
		return c.beam()
	case data.Mark:
		return c.mark()
	case data.Trail:
		return c.trail()
	case data.Contagion:
		return c.contagion()
	case data.Rewind:
		return c.rewind()
	case data.Orbit:
		c.keepOrbs()
	case data.Rage:
		c.rage()
	case data.Dilate:
		c.dilate()
	case data.Feast:
		c.feast()
	}
	return false
}

// RunShots moves what the powers have left in the world, and lands its hits.
// What a hero has left goes with them when they leave.
func RunShots(w *world.World) {
	playing := w.Playing()
	for i := range w.Shots {
		s := &w.Shots[i]
		if s.Life <= 0 || !playing.Has(s.Owner) {
			s.Life = 0
			continue
		}
		row := &w.Rules.Powers[s.Power]
		switch row.Behaviour {
		case data.Seek:
			steer(w, s, row)
			fly(w, s)
		case data.Boomerang:
			flyBack(w, s, row)
		case data.Pool, data.Lob:
			bubble(w, s, row)
		case data.Trail:
			fester(w, s, row)
		case data.Orbit:
			circle(w, s, row)
		case data.Nova:
			spread(w, s)
		case data.Leap:
			comeDown(w, s, row)
		case data.Raise:
			hunt(w, s, row)
		case data.Palisade:
			standFast(w, s, row)
		default:
			fly(w, s)
		}
		leaveTrail(w, s, row)
		s.Life--
	}
}
