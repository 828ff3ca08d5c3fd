package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestBroadSwordSweepsAnArcAheadAndKnocksBack(t *testing.T) {
	g, sword := newArena(t, "broad-sword")
	edge := sword.Arc.Floor() / 2
	ahead, aslant := g.dummyAtAngle(0, sword.Reach/2), g.dummyAtAngle(edge-5, sword.Reach)
	missed := []*world.Enemy{g.dummyAtAngle(-edge-5, sword.Reach), g.dummyAtAngle(180, sword.Reach/2), g.dummyAtAngle(-30, sword.Reach+clearance)}
	g.fireOnce(second)
	expect(t, "damage", [2]fixed.Num{missingHP(ahead), missingHP(aslant)}, [2]fixed.Num{sword.Damage, sword.Damage})
	expect(t, "beside, behind and beyond", countDamaged(missed), 0)
	expectBetween(t, "knocked back by", ahead.Pos.X-sword.Reach/2, max(sword.Knockback-2*one, one), sword.Knockback)
}

func TestArcaneBoltHomesOnTheNearestEnemyAndEndsThere(t *testing.T) {
	g, projectile := newArena(t, "arcane-bolt")
	projectile.Count, projectile.Targets = 1, 1
	near, far := g.dummyAtAngle(180, projectile.TriggerRange/2), g.dummyAtAngle(0, projectile.TriggerRange)
	g.fireOnce(4)
	near.Pos = polarPos(135, projectile.TriggerRange/2)
	g.wait(second)
	expect(t, "the nearest, though it sidestepped", missingHP(near), projectile.Damage)
	expect(t, "the other", missingHP(far), 0)
	expect(t, "projectiles in flight", len(g.Shots), 0)
}

func TestIronShortbowPiercesAheadAndFurtherWithPierce(t *testing.T) {
	for pierce := range int32(2) {
		g, bow := newArena(t, "iron-shortbow")
		bow.Count = 1
		g.setStats(0, func(s *data.Stats) { s.Pierce = fixed.FromInt(pierce) })
		behind, file := g.dummyAtAngle(180, clearance), g.dummyLine(bow.Targets+2)
		g.fireOnce(second)
		expect(t, "pierced", countDamaged(file), max(bow.Targets, 2)+pierce)
		expect(t, "the first", missingHP(file[0]), bow.Damage)
		expect(t, "behind", missingHP(behind), 0)
	}
}

// dummyLine is count dummies in a line ahead.
func (g *fixture) dummyLine(count int32) (dummies []*world.Enemy) {
	for i := range count {
		dummies = append(dummies, g.dummyAtAngle(0, times(i+1, clearance)))
	}
	return dummies
}

func TestToxicFlaskFliesToAnEnemyAndLeavesAPoolThatPoisons(t *testing.T) {
	g, flask := newArena(t, "toxic-flask")
	flask.Count = 1
	e := g.dummyAtAngle(90, 4*flask.Radius)
	flask.TriggerRange, flask.Reach = 4*flask.Radius, 4*flask.Radius
	g.fireOnce(0)
	onTheWay := g.dummyAtAngle(90, 0)
	expect(t, "damage while in flight", missingHP(e), 0)
	g.stepUntil(world.EnemyHit)
	expect(t, "poison per tick", e.Statuses().Get(data.Poisoned).Amount, max(flask.Damage.Mul(flask.Poison), 1))
	g.wait(flask.Duration)
	pooled := missingHP(e)
	g.wait(flask.PoisonDuration)
	expect(t, "the pool's damage was dealt", pooled >= times(hitsInDuration(flask.Duration, flask.TickInterval), flask.Damage), true)
	expect(t, "the poison outlasted the pool", missingHP(e) > pooled, true)
	expect(t, "the poison in the end", e.Statuses().Has(data.Poisoned), false)
	expect(t, "under its flight", missingHP(onTheWay), 0)
}

func TestWarAxeWhirlsAllRoundButHitsOnlySoMany(t *testing.T) {
	g, axe := newArena(t, "war-axe")
	axe.TriggerRange = axe.Reach
	behind, crowd := g.dummyAtAngle(180, axe.Reach/2), g.dummyRing(axe.Targets+2, axe.Reach)
	g.send()
	expect(t, "behind", missingHP(behind), axe.Damage)
	expect(t, "others hit", countDamaged(crowd), axe.Targets-1)
}

func TestSoulSiphonDrainsTheNearestWithoutPause(t *testing.T) {
	g, siphon := newArena(t, "soul-siphon")
	siphon.Targets = 1
	near, far := g.dummyAtAngle(180, siphon.Reach+clearance), g.dummyAtAngle(0, siphon.Reach+clearance)
	g.wait(second + 1)
	expect(t, "out of reach", missingHP(near), 0)
	near.Pos, far.Pos = polarPos(180, siphon.Reach/2), polarPos(0, siphon.Reach)
	g.send()
	expect(t, "as soon as it is in reach", missingHP(near), siphon.Damage)
	g.wait(3 * siphon.Cooldown)
	expect(t, "damage", [2]fixed.Num{missingHP(near), missingHP(far)}, [2]fixed.Num{4 * siphon.Damage, 0})
}

func TestTemporalShardCutsOnItsWayOutAndBackAndSlows(t *testing.T) {
	g, shard := newArena(t, "temporal-shard")
	shard.Count = 1
	e := g.dummyAtAngle(90, shard.Reach/2)
	g.fireOnce(fixed.TravelTime(shard.Reach, shard.Speed) - 1)
	expect(t, "on the way out", missingHP(e), shard.Damage)
	expect(t, "slowed by", e.Slow, max(shard.Slow, 1))
	g.wait(fixed.TravelTime(shard.Reach, shard.Speed) + 1)
	expect(t, "and back", missingHP(e), 2*shard.Damage)
	expect(t, "shards not caught", len(g.Shots), 0)
}

func TestCrimsonWhipCracksInANarrowLineAhead(t *testing.T) {
	g, whip := newArena(t, "crimson-whip")
	whip.Count = 1
	line := []*world.Enemy{g.dummyAtAngle(0, whip.Reach/2), g.dummyAtAngle(0, whip.Reach)}
	line[1].Pos.Y = whip.Radius
	missed := []*world.Enemy{g.dummyAtAngle(45, whip.Reach), g.dummyAtAngle(180, whip.Reach), g.dummyAtAngle(0, whip.Reach+whip.Radius+clearance)}
	g.send()
	expect(t, "in the line", missingHP(line[0])+missingHP(line[1]), 2*whip.Damage)
	expect(t, "beside, behind and beyond", countDamaged(missed), 0)
}

func TestHolyWaterStaysWhereItFellAndHitsRepeatedly(t *testing.T) {
	g, water := newArena(t, "holy-water")
	water.Count = 1
	inside, outside := g.dummyAtAngle(180, water.Radius), g.dummyAtAngle(0, water.Radius+clearance)
	g.walk(0, 1, 0)
	g.fireOnce(water.Duration + second)
	expect(t, "inside", missingHP(inside), times(hitsInDuration(water.Duration, water.TickInterval), water.Damage))
	expect(t, "on the hero's way", missingHP(outside), 0)
}

func TestThrowingDaggersFanOutAheadAndFallShort(t *testing.T) {
	g, daggers := newArena(t, "throwing-daggers")
	g.fireOnce(0)
	expect(t, "daggers", g.shotCount(0, "throwing-daggers"), max(daggers.Count, 2))
	var inTheWay, beyond []*world.Enemy
	for _, s := range g.Shots {
		expect(t, "within 45° ahead", fixed.Angle(0).WithinArc(s.Heading, 45*one), true)
		inTheWay, beyond = append(inTheWay, g.dummyAtAngle(0, 0)), append(beyond, g.dummyAtAngle(0, 0))
		inTheWay[len(inTheWay)-1].Pos = s.Heading.Vec(daggers.Reach - clearance/2)
		beyond[len(beyond)-1].Pos = s.Heading.Vec(daggers.Reach + 2*clearance)
	}
	g.wait(second)
	expect(t, "each dagger found its own", countDamaged(inTheWay), daggers.Count)
	expect(t, "beyond their range", countDamaged(beyond), 0)
}

func TestLightningRingStrikesAtRandomWithinReach(t *testing.T) {
	g, ring := newArena(t, "lightning-ring")
	ring.Count = 1
	near, far, beyond := g.dummyAtAngle(0, ring.Reach/2), g.dummyAtAngle(180, ring.Reach), g.dummyAtAngle(90, ring.Reach+clearance)
	g.wait(20 * ring.Cooldown)
	expect(t, "all strikes", missingHP(near)+missingHP(far), 20*ring.Damage)
	expectBetween(t, "on the farther", missingHP(far), 4*ring.Damage, 16*ring.Damage)
	expect(t, "beyond reach", missingHP(beyond), 0)
}

func TestGarlicGoesWithItsHeroAndNudgesAllRound(t *testing.T) {
	g, garlic := newArena(t, "garlic")
	around, beyond := g.dummyRing(4, garlic.Reach/2), g.dummyAtAngle(45, 3*garlic.Reach)
	g.wait(garlic.Cooldown)
	expect(t, "enemies damaged", countDamaged(around), 4)
	expect(t, "pushed away", around[0].Pos.X > garlic.Reach/2, true)
	expect(t, "beyond", missingHP(beyond), 0)
	g.Heroes[0].Pos = beyond.Pos
	g.send()
	expect(t, "once the hero is there", missingHP(beyond), garlic.Damage)
}

func TestRunicOrbsCircleTheHeroAndHitOnceInPassing(t *testing.T) {
	g, orbs := newArena(t, "runic-orbs")
	orbs.Count = 2
	onPath, inside := g.dummyAtAngle(90, orbs.Reach), g.dummyAtAngle(0, 0)
	g.wait(fixed.TravelTime(180*one, orbs.Speed))
	expect(t, "on their path", missingHP(onPath), orbs.Damage)
	expect(t, "inside it", missingHP(inside), 0)
	g.walk(0, -1, 0)
	g.wait(second)
	expect(t, "orbs", len(g.Shots), 2)
	expect(t, "from the hero", distance(g.Shots[0].Pos, g.Heroes[0].Pos), orbs.Reach.Floor())
	expect(t, "from each other", distance(g.Shots[0].Pos, g.Shots[1].Pos), 2*orbs.Reach.Floor())
}

func TestFireWandAimsAtTheNearestButCannotFollowIt(t *testing.T) {
	for sidesteps, hits := range map[bool]int32{false: 1, true: 0} {
		g, wand := newArena(t, "fire-wand")
		wand.Count = 1
		near, far := g.dummyAtAngle(180, wand.TriggerRange/2), g.dummyAtAngle(0, wand.TriggerRange)
		if g.fireOnce(0); sidesteps {
			near.Pos = polarPos(135, wand.TriggerRange/2)
		}
		g.wait(2 * second)
		expect(t, "damage", [2]fixed.Num{missingHP(near), missingHP(far)}, [2]fixed.Num{times(hits, wand.Damage), 0})
	}
}
