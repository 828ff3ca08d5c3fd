// Package power runs weapons and abilities. Each behaviour that a row can pick is one method of
// cast, and, if it leaves a shot in the world, one function that runs the shot.
package power

import (
	"altair/data"
	"altair/game/world"
)

// Fire counts down each living hero's powers, and uses those that are ready and have cause.
func Fire(w *world.World) {
	for id := range w.Living().All() {
		h := &w.Heroes[id]
		for slot := range world.Slot(len(h.Powers)) {
			held := &h.Powers[slot]
			if held.Cooldown.CountDown(); held.Level == 0 || held.Cooldown > 0 {
				continue
			}
			if trigger := w.Rules.Powers[held.ID].Trigger; trigger > 0 && !anyEnemy(w, h.Pos, trigger) {
				continue
			}
			if c := newCast(w, h, slot); c.run() {
				c.finish()
			}
		}
	}
}

// run reports whether the power was spent.
func (c *cast) run() bool {
	switch c.row.Behaviour {
	case data.Swing:
		c.swing()
	case data.Seek:
		c.seek()
	case data.Volley:
		c.volley()
	case data.Pool:
		c.pool()
	case data.Smite:
		c.smite()
	case data.Orbit:
		c.keepOrbs()
		return false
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
	case data.Mark:
		return c.mark()
	}
	return true
}

// RunShots moves what the powers have left in the world, and lands its hits.
func RunShots(w *world.World) {
	for i := range w.Shots {
		s := &w.Shots[i]
		switch row := &w.Rules.Powers[s.Power]; row.Behaviour {
		case data.Seek:
			steer(w, s, row)
			fly(w, s)
		case data.Pool:
			bubble(w, s, row)
		case data.Orbit:
			circle(w, s, row)
		case data.Nova:
			spread(w, s)
		default:
			fly(w, s)
		}
		s.Life--
	}
}
