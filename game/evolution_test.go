package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestRadiantClaymoreSendsAShockwaveEveryFewSwings(t *testing.T) {
	g, claymore := newArena(t, "radiant-claymore")
	aside, far := g.dummyAtAngle(85, claymore.Reach), g.dummyAtAngle(0, g.autoWeaponRow("radiant-wave").Reach)
	every := fixed.Ticks(claymore.OnFireEvery)
	g.wait((every - 1) * claymore.Cooldown)
	expect(t, "a half circle", missingHP(aside) > 0, true)
	expect(t, "waves before the last swing", g.fireCount("radiant-wave"), 0)
	g.wait(every * claymore.Cooldown)
	expect(t, "beyond the blade, until the next wave", missingHP(far), g.autoWeaponRow("radiant-wave").Damage)
}

func TestArcaneBarrageBurstsAmongTheCrowd(t *testing.T) {
	g, barrage := newArena(t, "arcane-barrage")
	g.dummyAtAngle(0, 200*one)
	g.fireOnce(0)
	bystander := g.dummyAtAngle(0, 200*one+g.autoWeaponRow("arcane-burst").Reach)
	expect(t, "projectiles", g.shotCount(0, "arcane-barrage"), max(barrage.Count, 3))
	g.wait(2 * second)
	expect(t, "bursts", g.fireCount("arcane-burst") >= barrage.Count, true)
	expect(t, "a bystander was caught in one", g.hitCount("arcane-burst", bystander) > 0, true)
}

func TestStormBowPiercesDeepAndLeavesLightningBehind(t *testing.T) {
	g, bow := newArena(t, "storm-bow")
	bow.Count, bow.Knockback = 1, 0
	g.fireOnce(g.autoWeaponRow("storm-trail").Cooldown)
	expect(t, "trails", g.shotCount(0, "storm-trail") > 0, true)
	latest := g.Shots[len(g.Shots)-1]
	g.Shots[len(g.Shots)-1].Life, g.Shots[0].Life = latest.TotalLife, 0
	late := g.dummyAtAngle(0, latest.Pos.X)
	g.wait(second)
	expect(t, "one who came after the arrow", g.hitCount("storm-trail", late) > 0, true)

	g, bow = newArena(t, "storm-bow")
	bow.Count = 1
	file := g.dummyLine(5)
	g.fireOnce(second)
	expect(t, "the fifth in a line", g.hitCount("storm-bow", file[4]), 1)
}

func TestPlagueBombIsWiderAndItsPoisonLingers(t *testing.T) {
	g, bomb := newArena(t, "plague-bomb")
	flask := g.autoWeaponRow("toxic-flask")
	bomb.Count = 1
	g.dummyAtAngle(0, bomb.TriggerRange/2)
	g.fireOnce(0)
	g.stepUntil(world.EnemyHit)
	edge := g.dummyAtAngle(0, g.Shots[0].Pos.X-flask.Radius-15*one)
	g.wait(bomb.TickInterval)
	expect(t, "outside a flask's pool", missingHP(edge) > 0, true)
	edge.Pos = at(-900, 0)
	g.wait(flask.PoisonDuration)
	before := missingHP(edge)
	g.wait(second)
	expect(t, "hurt after a flask's poison would have ended", missingHP(edge) > before, true)
}

func TestCataclysmAxePullsInwardAndLeavesFire(t *testing.T) {
	g, axe := newArena(t, "cataclysm-axe")
	axe.TriggerRange = axe.Reach
	e := g.dummyAtAngle(180, axe.Reach)
	g.fireOnce(second / 3)
	expect(t, "pulled in", e.Pos.Len() < axe.Reach-one, true)
	g.Heroes[0].Pos = at(900, 0)
	late := g.dummyAtAngle(0, 0)
	g.wait(second)
	expect(t, "burnt where the hero stood", g.hitCount("cataclysm-fire", late) > 0, true)
}

func TestDeathRayChainsAndHealsItsHero(t *testing.T) {
	g, ray := newArena(t, "death-ray")
	var line []*world.Enemy
	for i := range ray.Chains + 2 {
		line = append(line, g.dummyAtAngle(0, ray.Reach+times(i, ray.Reach/3)))
	}
	g.Heroes[0].HP = one
	g.send()
	expect(t, "enemies damaged", countDamaged(line), 1+max(ray.Chains, 1))
	expect(t, "healed", g.Heroes[0].HP-one, max(times(1+ray.Chains, ray.Damage.Mul(ray.Lifesteal)), 1))
}

func TestEternityLoopCirclesForEverAndFreezes(t *testing.T) {
	g, loop := newArena(t, "eternity-loop")
	g.wait(20 * second)
	expect(t, "shards", g.shotCount(0, "eternity-loop"), loop.Count)
	e := g.dummyAtAngle(0, loop.Reach)
	g.stepUntil(world.EnemyHit)
	expect(t, "frozen", e.Statuses().Has(data.Frozen) && e.Stunned, true)
}

func TestSanguineScourgeLashesFourWaysAndItsKillsExplode(t *testing.T) {
	g, scourge := newArena(t, "sanguine-scourge")
	ways, bystander := g.dummyRing(4, scourge.Reach), g.dummyAtAngle(0, 0)
	bystander.Pos = ways[2].Pos.Add(polarPos(90, g.autoWeaponRow("blood-burst").Reach))
	withMinimalHP(ways[2])
	g.send()
	expect(t, "ways", countDamaged(ways), 4)
	expect(t, "explosions", g.fireCount("blood-burst"), 1)
	expect(t, "beside the one that died", g.hitCount("blood-burst", bystander), 1)
}

func TestDivineDelugeHealsItsOwnerAndNobodyElse(t *testing.T) {
	g := newRun(t, 2)
	deluge := g.giveAutoWeapon("divine-deluge")
	g.Heroes[0].HP, g.Heroes[1].HP, g.Heroes[1].Pos = one, one, at(0, 0)
	g.send()
	expect(t, "pools", g.shotCount(0, "divine-deluge"), max(deluge.Count, 3))
	g.wait(deluge.TickInterval)
	expect(t, "the owner was healed", g.Heroes[0].HP > one, true)
	expect(t, "a friend's HP", g.Heroes[1].HP, one)
}

func TestKnifeStormFliesAllRoundAndBounces(t *testing.T) {
	g, storm := newArena(t, "knife-storm")
	around := g.dummyRing(4*storm.Count, storm.Reach/2)
	storm.Targets = 1
	g.fireOnce(2 * second)
	var hits, behind int32
	for _, e := range around {
		if hits += g.hitCount("knife-storm", e); e.Pos.X < 0 {
			behind += g.hitCount("knife-storm", e)
		}
	}
	expect(t, "hits", hits, storm.Count*(1+max(storm.Chains, 1)))
	expectBetween(t, "behind the hero", behind, hits/3, 2*hits/3)
}

func TestThunderstormChainsAndStuns(t *testing.T) {
	g, storm := newArena(t, "thunderstorm")
	storm.Count, storm.TriggerRange = 1, storm.Reach
	struck, beyond := g.dummyAtAngle(0, storm.Reach), g.dummyAtAngle(0, storm.Reach+storm.Reach/2)
	g.send()
	expect(t, "by the chain", missingHP(beyond), storm.Damage)
	expect(t, "both stunned", struck.Statuses().Get(data.Stunned).Remaining > 0 && beyond.Statuses().Get(data.Stunned).Remaining > 0, true)
}

func TestSoulEaterWeakensAndHealsALittle(t *testing.T) {
	g := newRun(t, 1, steadyDamage)
	eater := g.giveAutoWeapon("soul-eater")
	wide, touching := g.dummyAtAngle(0, g.autoWeaponRow("garlic").Reach+clearance/2), g.dummyAtAngle(0, 0)
	full := g.KindOf(touching).Damage
	expect(t, "its touch", g.stepUntil(world.HeroHurt).Amount, min(full.Mul(one-eater.Weaken), full-1))
	expect(t, "beyond garlic's reach", missingHP(wide), eater.Damage)
	touching.Pos, g.Heroes[0].HP = polarPos(90, eater.Reach/2), one
	g.wait(eater.Cooldown)
	expect(t, "healed", g.Heroes[0].HP > one, true)
}

func TestCelestialGuardIsFasterAndLancesFromItsOrbs(t *testing.T) {
	g, guard := newArena(t, "celestial-guard")
	lance := g.autoWeaponRow("star-lance")
	beyond := g.dummyAtAngle(0, guard.Reach+lance.Reach/2)
	g.wait(4 * lance.Cooldown)
	expect(t, "faster", g.Shots[0].Speed > g.autoWeaponRow("runic-orbs").Speed.PerTick(), true)
	expect(t, "touched by an orb", g.hitCount("celestial-guard", beyond), 0)
	expect(t, "lanced", g.hitCount("star-lance", beyond) > 0, true)
}

func TestInfernoStaffBurstsIntoEmbersThatBurn(t *testing.T) {
	g, staff := newArena(t, "inferno-staff")
	embers := g.autoWeaponRow("embers")
	staff.Count, staff.Targets = 1, 1
	struck, bystander := g.dummyAtAngle(0, 200*one), g.dummyAtAngle(0, 0)
	bystander.Pos = at(900, 0)
	g.fireOnce(0)
	g.stepUntil(world.EnemyHit)
	expect(t, "embers", g.shotCount(0, "embers"), max(embers.Count, 4))
	for _, ember := range g.Shots {
		bystander.Pos = ember.Pos.Add(ember.Heading.Vec(embers.Reach * 2 / 3))
	}
	g.wait(fixed.TravelTime(embers.Reach, embers.Speed))
	expect(t, "on what they burst from", g.hitCount("embers", struck), 0)
	expect(t, "a bystander burns", bystander.Statuses().Get(data.Poisoned).Remaining > 0, true)
}
