// Package autoweapon runs weapons and abilities. Each behaviour that a row can pick is one method of
// cast, and, if it leaves a shot in the world, one function that runs the shot.
//
// Start with [FireReady] and [UpdateShots], whose switches lead to every behaviour. What the behaviours share
// is in cast.go (the figures), targets.go (whom to hit) and hit.go (what follows from a hit).
package autoweapon

import (
	"altair/data"
	"altair/game/world"
)

// FireReady counts down each active hero's powers, and uses those that are ready and have cause.
func FireReady(w *world.World) {
	for id := range w.ActiveSeats().All() {
		h := &w.Heroes[id]
		for slot := range world.Slot(len(h.AutoWeapons)) {
			held := &h.AutoWeapons[slot]
			if held.Cooldown.CountDown(); held.Level == 0 || held.Cooldown > 0 {
				continue
			}
			row := &w.Rules.AutoWeapons[held.ID]
			if row.IsWeapon && h.SilenceTimer > 0 || row.TriggerRange > 0 && !hasTargetInRange(w, h.Pos, row.TriggerRange) {
				continue
			}
			if c := newCast(w, h, slot, held.ID); c.runBehaviour() {
				c.startCooldown()
			}
		}
	}
}

// runBehaviour reports whether the power was spent. One that is always on never is.
func (c *cast) runBehaviour() (spent bool) {
	switch c.row.Behaviour {
	case data.Swing:
		c.swingArc()
	case data.Lash:
		c.hitLines()
	case data.Seek:
		c.fireHomingMissiles()
	case data.Volley:
		c.fireVolley()
	case data.Boomerang:
		c.throwBoomerangs()
	case data.Smite:
		c.hitRandomEnemies()
	case data.Pool:
		c.spawnPools()
	case data.Lob:
		c.throwFlasks()
	case data.Ward:
		c.grantShield()
	case data.Shout:
		c.castShout()
	case data.Surge:
		c.grantSurge()
	case data.Nova:
		c.spawnNova()
	case data.Dodge:
		c.dodgeRoll()
	case data.Leap:
		c.leapIntoCrowd()
	case data.Palisade:
		c.spawnPalisade()
	case data.Sacrifice:
		c.spendHPForBlast()
	default:
		return c.runConditionalBehaviour()
	}
	return true
}

// runConditionalBehaviour covers the behaviours that wait for a cause of their own, and those that are always on.
func (c *cast) runConditionalBehaviour() (spent bool) {
	switch c.row.Behaviour {
	case data.Beam:
		return c.fireBeam()
	case data.Mark:
		return c.markToughestEnemy()
	case data.Trail:
		return c.dropPuddle()
	case data.Contagion:
		return c.burstPoisonedEnemies()
	case data.Rewind:
		return c.rewindHero()
	case data.Orbit:
		c.refreshOrbs()
	case data.Rage:
		c.applyRage()
	case data.Dilate:
		c.applySlowField()
	case data.Feast:
		c.applyLifesteal()
	}
	return false
}

// UpdateShots moves what the powers have left in the world, and lands its hits.
// What a hero has left goes with them when they leave.
func UpdateShots(w *world.World) {
	playing := w.PlayingSeats()
	for i := range w.Shots {
		s := &w.Shots[i]
		if s.Life <= 0 || !playing.Has(s.Owner) {
			s.Life = 0
			continue
		}
		row := &w.Rules.AutoWeapons[s.Weapon]
		switch row.Behaviour {
		case data.Seek:
			steerMissile(w, s, row)
			updateMissile(w, s)
		case data.Boomerang:
			updateBoomerang(w, s, row)
		case data.Pool, data.Lob:
			updatePool(w, s, row)
		case data.Trail:
			updatePuddle(w, s, row)
		case data.Orbit:
			updateOrb(w, s, row)
		case data.Nova:
			updateNova(w, s)
		case data.Leap:
			updateLeap(w, s, row)
		case data.Raise:
			updateMinion(w, s, row)
		case data.Palisade:
			updatePillar(w, s, row)
		default:
			updateMissile(w, s)
		}
		triggerTrailEffect(w, s, row)
		s.Life--
	}
}
