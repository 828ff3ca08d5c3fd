// Package autoweapon runs the weapons and abilities that fire by themselves. A row in the rule files picks a
// behaviour, and the table in behaviour.go says which functions run it.
//
// The behaviours share cast.go (parameters, hits and effects) and targets.go (finding enemies).
package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// behaviour is the code behind one name in the rule files. Any of its functions may be nil. They take the cast by
// value, because a pointer passed through a function value would make it escape to the heap.
type behaviour struct {
	name   data.AutoWeaponBehaviour
	fire   func(cast)                                        // when the cooldown is over, or a trigger casts it
	update func(*world.World, *world.Shot, *data.AutoWeapon) // each tick, for each shot that it has spawned
	onKill func(cast, *world.Enemy)                          // abilities only: when any of the hero's auto weapons kills

	needsAim bool // it attacks in one direction
	// manualCooldown means that fire calls startCooldown if it found something to do. An aura never does.
	manualCooldown bool
	// manualOnFire means that the behaviour raises its fire event itself, later than the cast.
	manualOnFire bool
}

// behaviours is indexed by name. It is filled in init, because its functions refer back to it.
var behaviours [256]behaviour

func init() {
	for _, b := range []behaviour{
		{name: data.Swing, fire: swingArc, needsAim: true},
		{name: data.Lash, fire: hitAlongLines, needsAim: true},
		{name: data.Seek, fire: fireHomingMissiles, update: updateMissile},
		{name: data.Volley, fire: fireVolley, update: updateMissile, needsAim: true},
		{name: data.Boomerang, fire: throwBoomerangs, update: updateBoomerang},
		{name: data.Beam, fire: fireBeam, manualCooldown: true},
		{name: data.Smite, fire: hitRandomEnemies},
		{name: data.Pool, fire: spawnPools, update: updatePool},
		{name: data.Lob, fire: throwFlasks, update: updatePool},
		{name: data.Orbit, fire: refreshOrbs, update: updateOrb, manualCooldown: true},
		{name: data.Ward, fire: grantShield},
		{name: data.Shout, fire: castShout},
		{name: data.Surge, fire: grantDamageAndAreaBuff},
		{name: data.Nova, fire: spawnNova, update: updateNova},
		{name: data.Dodge, fire: dodgeRoll},
		{name: data.Mark, fire: markToughestEnemy, manualCooldown: true},
		{name: data.Trail, fire: dropPuddle, update: updatePuddle, manualCooldown: true},
		{name: data.Contagion, fire: burstPoisonedEnemies, manualCooldown: true},
		{name: data.Rage, fire: applyRage, manualCooldown: true},
		{name: data.Leap, fire: leapIntoCrowd, update: updateLeap, manualOnFire: true},
		{name: data.Raise, update: updateMinion, onKill: maybeRaiseMinion},
		{name: data.Minion, fire: summonMinion, update: updateMinion},
		{name: data.Palisade, fire: spawnPalisade, update: updatePillar},
		{name: data.Dilate, fire: applySlowField, manualCooldown: true},
		{name: data.Rewind, fire: rewindHero, manualCooldown: true},
		{name: data.Feast, fire: applyLifesteal, manualCooldown: true},
		{name: data.Sacrifice, fire: spendHPForBlast},
		{name: data.Sweep, fire: refreshOrbs, update: updateSweep, manualCooldown: true},
		{name: data.Turret, fire: plantTurret, update: updateTurret},
		{name: data.Thrust, fire: thrustAtNearest, manualCooldown: true},
		{name: data.Drift, fire: launchDrifters, update: updateDrifter, needsAim: true},
		{name: data.Fissure, fire: openFissures, update: updateFissure, needsAim: true},
		{name: data.Mine, fire: layMines, update: updateMine},
		{name: data.Mend, fire: mendOrBurn, manualCooldown: true},
	} {
		behaviours[b.name] = b
	}
}

func FireReadyWeapons(w *world.World) {
	for id := range w.ActiveSeats().All() {
		h := &w.Heroes[id]
		for slot := range world.Slot(len(h.AutoWeapons)) {
			held := &h.AutoWeapons[slot]
			held.Cooldown.CountDown()
			if held.Level > 0 && held.Cooldown <= 0 {
				tryFire(w, h, slot)
			}
		}
	}
}

func tryFire(w *world.World, h *world.Hero, slot world.Slot) {
	held := &h.AutoWeapons[slot]
	row := &w.Rules.AutoWeapons[held.ID]
	b := &behaviours[row.Behaviour]
	if row.IsWeapon && h.Silenced || b.fire == nil {
		return
	}
	c := newCast(w, world.Source{Owner: h.Seat, Slot: slot, Weapon: held.ID})
	if c.TriggerRange > 0 && !hasTargetInRange(w, h.Pos, c.TriggerRange) {
		return
	}
	if b.needsAim {
		c.heading = c.aim()
	}
	b.fire(c)
	if !b.manualCooldown {
		c.startCooldown()
	}
}

// UpdateShots moves each shot and applies its hits. A hero's shots end when the hero leaves.
func UpdateShots(w *world.World) {
	playing := w.PlayingSeats()
	for i := range w.Shots {
		s := &w.Shots[i]
		row := &w.Rules.AutoWeapons[s.Weapon]
		update := behaviours[row.Behaviour].update
		if s.Life <= 0 || !playing.Has(s.Owner) || update == nil {
			s.Life = 0
			continue
		}
		update(w, s, row)
		castTrails(w, s, row)
		if s.Parries && s.FlightTimer <= 0 {
			parryMissiles(w, s.Owner, func(at fixed.Vec, radius fixed.Num) bool { return at.IsWithin(s.Pos, s.Radius+radius) })
		}
		if s.Life--; s.Life <= 0 {
			w.Raise(world.TriggerEvent{
				On: data.OnExpire, Source: s.Source, HasWeapon: true, Cause: s.ID, Pos: s.Pos, Heading: s.Heading, Amount: s.Damage,
			})
		}
	}
}

// RunKillHooks tells a hero's abilities about one of the hero's kills.
func RunKillHooks(w *world.World, h *world.Hero, killed *world.Enemy) {
	for i, held := range h.Abilities() {
		if onKill := behaviours[w.Rules.AutoWeapons[held.ID].Behaviour].onKill; held.Level > 0 && onKill != nil {
			onKill(newCast(w, world.Source{Owner: h.Seat, Slot: world.Slot(data.WeaponSlots + i), Weapon: held.ID}), killed)
		}
	}
}
