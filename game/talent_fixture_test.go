package game_test

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// talentScene sets the fight for a talent's test. It is called before every tick, and its enemies are spawned at tick 0.
type talentScene func(g *fixture, tick fixed.Ticks)

// talentProbe reads something after a tick. A fight's result is the sum over its ticks.
type talentProbe func(g *fixture) int32

// playTalentScene has a hero hold one weapon, with a talent or with none if the key is empty.
func (g *fixture) playTalentScene(weapon world.WeaponState, talent string, scene talentScene, probes []talentProbe) []int32 {
	g.Run.Invulnerable, g.Seats[0].Bot, g.Heroes[0].AutoWeapons[0] = true, false, weapon
	if talent != "" {
		g.Heroes[0].Perks[0] = world.Perk{ID: must(g.Rules.FindPerk(talent)), Level: 1}
	}
	sums := make([]int32, len(probes))
	for tick := range 10 * second {
		scene(g, tick)
		g.Heroes[0].Offer, g.Pickups = world.Offer{}, g.Pickups[:0] // nothing may add to the build
		g.send()
		for i, probe := range probes {
			sums[i] += probe(g)
		}
	}
	return sums
}

func standsInCrowd(g *fixture, tick fixed.Ticks) {
	for ring := int32(1); tick == 0 && ring <= 6; ring++ {
		g.dummyRing(4+4*ring, times(ring, 45*one))
	}
}

// standsBy has a lone enemy at a fixed distance, whatever pushes it.
func standsBy(distance int32) talentScene {
	return func(g *fixture, tick fixed.Ticks) {
		if tick == 0 {
			g.dummyAtAngle(0, 0)
		}
		g.Enemies[0].Pos, g.Enemies[0].Knockback = at(distance, 0), fixed.Vec{}
	}
}

// standsJustOutOfRange has a lone enemy a little too far away for the weapon's own row to fire.
func standsJustOutOfRange(g *fixture, tick fixed.Ticks) {
	distance := g.Rules.AutoWeapons[g.Heroes[0].AutoWeapons[0].ID].TriggerRange + g.enemyRow("shambler").Radius
	standsBy(distance.Floor()+5)(g, tick)
}

func pacesInCrowd(g *fixture, tick fixed.Ticks) {
	standsInCrowd(g, tick)
	g.walk(0, 1-2*int32(tick/second%2), 0)
}

func dashesInCrowd(g *fixture, tick fixed.Ticks) {
	pacesInCrowd(g, tick)
	g.inputs[0].Buttons |= world.Dashing
}

func isHitInCrowd(g *fixture, tick fixed.Ticks) {
	standsInCrowd(g, tick)
	g.Run.Invulnerable, g.Heroes[0].HP = false, g.Heroes[0].Stats.MaxHP
	g.Enemies[0].Pos = g.Heroes[0].Pos
}

// standsInCrowdWithHP leaves the nearer half of the crowd with a share of their HP, in thousandths.
func standsInCrowdWithHP(share int32) talentScene {
	return func(g *fixture, tick fixed.Ticks) {
		standsInCrowd(g, tick)
		for i := 0; tick == 0 && i < len(g.Enemies)/2; i++ {
			g.Enemies[i].HP = max(g.Enemies[i].MaxHP.MulDiv(share, 1000), 1)
		}
	}
}

// standsAmongMissiles hangs harmless hostile missiles in the air, at several distances.
func standsAmongMissiles(g *fixture, tick fixed.Ticks) {
	for i := int32(0); tick == 0 && i < 8; i++ {
		g.AddHazard(world.Hazard{Entity: world.Entity{Pos: at(50+10*i, 0)}, Shape: world.Missile, Radius: 6 * one, Life: minute})
	}
}

// holdsAlso adds a second weapon, whose hits are all critical. The talent's own weapon never fires.
func holdsAlso(key string, scene talentScene) talentScene {
	return func(g *fixture, tick fixed.Ticks) {
		scene(g, tick)
		h := &g.Heroes[0]
		if tick == 0 {
			h.AutoWeapons[1] = world.WeaponState{ID: must(g.Rules.FindAutoWeapon(key)), Level: 1}
		}
		h.AutoWeapons[0].Cooldown, h.Stats.Crit = minute, one
	}
}

func countsEvents(matches func(g *fixture, e *world.Event) bool) talentProbe {
	return func(g *fixture) int32 {
		return world.Count(g.Events, func(e *world.Event) bool { return matches(g, e) })
	}
}

func countsEventKind(kind world.EventKind) talentProbe {
	return countsEvents(func(_ *fixture, e *world.Event) bool { return e.Kind == kind })
}

func countsHitsBy(effect string) talentProbe {
	return countsEvents(func(g *fixture, e *world.Event) bool {
		return e.Kind == world.EnemyHit && g.Rules.AutoWeapons[e.AutoWeapon].Key == effect
	})
}

func countsOwnHits(matches func(g *fixture, e *world.Event) bool) talentProbe {
	return countsEvents(func(g *fixture, e *world.Event) bool {
		return e.Kind == world.EnemyHit && e.AutoWeapon == g.Heroes[0].AutoWeapons[0].ID && matches(g, e)
	})
}

func countsOwnHitsWith(element data.Element) talentProbe {
	return countsOwnHits(func(_ *fixture, e *world.Event) bool { return e.Element == element })
}

var countsOwnCrits = countsOwnHits(func(_ *fixture, e *world.Event) bool { return e.IsCritical })

func countsEnemiesWith(status string) talentProbe {
	return func(g *fixture) int32 {
		id := g.statusID(status)
		return world.Count(g.Enemies, func(e *world.Enemy) bool { return e.Statuses().Has(id) })
	}
}

func countsDamageTicksOf(status string) talentProbe {
	return countsEvents(func(g *fixture, e *world.Event) bool {
		return e.Kind == world.EnemyHitByStatus && g.Rules.Statuses[e.Status].Key == status
	})
}

func countsVulnerableEnemies(g *fixture) int32 {
	return world.Count(g.Enemies, func(e *world.Enemy) bool { return e.Vulnerability > 0 })
}

func countsOwnShots(matches func(g *fixture, s *world.Shot) bool) talentProbe {
	return func(g *fixture) int32 {
		return world.Count(g.Shots, func(s *world.Shot) bool { return s.Weapon == g.Heroes[0].AutoWeapons[0].ID && matches(g, s) })
	}
}

var countsAllOwnShots = countsOwnShots(func(*fixture, *world.Shot) bool { return true })

// countsPursuingShots counts the shots that are steering toward an enemy, or stuck to one.
var countsPursuingShots = countsOwnShots(func(g *fixture, s *world.Shot) bool { return g.Enemy(s.Target) != nil })
