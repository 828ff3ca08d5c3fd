package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestRadiantClaymoreSendsAShockwaveEveryThirdSwing(t *testing.T) {
	g, claymore := newArena(t, "radiant-claymore")
	aside, far := g.post(85, claymore.Reach), g.post(0, g.row("radiant-wave").Reach)
	g.wait(2 * claymore.Cooldown)
	expect(t, "a half circle", wounds(aside) > 0, true)
	expect(t, "waves in two swings", g.firings("radiant-wave"), 0)
	g.wait(3 * claymore.Cooldown)
	expect(t, "beyond the blade, in five swings", wounds(far), g.row("radiant-wave").Damage)
}

func TestArcaneBarrageBurstsAmongTheCrowd(t *testing.T) {
	g, barrage := newArena(t, "arcane-barrage")
	g.post(0, 200*one)
	g.fireOnce(0)
	bystander := g.post(0, 200*one+g.row("arcane-burst").Reach)
	expect(t, "bolts", g.shotsOf(0, "arcane-barrage"), max(barrage.Count, 3))
	g.wait(2 * second)
	expect(t, "bursts", g.firings("arcane-burst") >= barrage.Count, true)
	expect(t, "a bystander was caught in one", g.hits("arcane-burst", bystander) > 0, true)
}

func TestStormBowPiercesDeepAndLeavesLightningBehind(t *testing.T) {
	g, bow := newArena(t, "storm-bow")
	bow.Count, bow.Knockback = 1, 0
	g.fireOnce(g.row("storm-trail").Cooldown)
	expect(t, "trails", g.shotsOf(0, "storm-trail") > 0, true)
	latest := g.Shots[len(g.Shots)-1]
	g.Shots[len(g.Shots)-1].Life, g.Shots[0].Life = latest.Span, 0
	late := g.post(0, latest.Pos.X)
	g.wait(second)
	expect(t, "one who came after the arrow", g.hits("storm-trail", late) > 0, true)

	g, bow = newArena(t, "storm-bow")
	bow.Count = 1
	file := g.file(5)
	g.fireOnce(second)
	expect(t, "the fifth in a line", g.hits("storm-bow", file[4]), 1)
}

func TestPlagueBombIsWiderAndItsPoisonClings(t *testing.T) {
	g, bomb := newArena(t, "plague-bomb")
	flask := g.row("toxic-flask")
	bomb.Count = 1
	g.post(0, bomb.Trigger/2)
	g.fireOnce(0)
	g.until(world.EnemyHit)
	edge := g.post(0, g.Shots[0].Pos.X-flask.Radius-15*one)
	g.wait(bomb.Pulse)
	expect(t, "outside a flask's pool", wounds(edge) > 0, true)
	edge.Pos = at(-900, 0)
	g.wait(flask.PoisonFor)
	before := wounds(edge)
	g.wait(second)
	expect(t, "hurt after a flask's poison would have ended", wounds(edge) > before, true)
}

func TestCataclysmAxePullsInwardAndLeavesFire(t *testing.T) {
	g, axe := newArena(t, "cataclysm-axe")
	axe.Trigger = axe.Reach
	e := g.post(180, axe.Reach)
	g.fireOnce(second / 3)
	expect(t, "pulled in", e.Pos.Len() < axe.Reach-one, true)
	g.Heroes[0].Pos = at(900, 0)
	late := g.post(0, 0)
	g.wait(second)
	expect(t, "burnt where the hero stood", g.hits("cataclysm-fire", late) > 0, true)
}

func TestDeathRayChainsAndFeedsItsHero(t *testing.T) {
	g, ray := newArena(t, "death-ray")
	var line []*world.Enemy
	for i := range ray.Chains + 2 {
		line = append(line, g.post(0, ray.Reach+times(i, ray.Reach/3)))
	}
	g.Heroes[0].HP = one
	g.send()
	expect(t, "wounded", wounded(line), 1+max(ray.Chains, 1))
	expect(t, "healed", g.Heroes[0].HP-one, max(times(1+ray.Chains, ray.Damage.Mul(ray.Lifesteal)), 1))
}

func TestEternityLoopCirclesForEverAndFreezes(t *testing.T) {
	g, loop := newArena(t, "eternity-loop")
	g.wait(20 * second)
	expect(t, "shards", g.shotsOf(0, "eternity-loop"), loop.Count)
	e := g.post(0, loop.Reach)
	g.until(world.EnemyHit)
	expect(t, "frozen", e.Frozen && e.StunFor > 0, true)
}

func TestSanguineScourgeLashesFourWaysAndItsKillsExplode(t *testing.T) {
	g, scourge := newArena(t, "sanguine-scourge")
	ways, bystander := g.ring(4, scourge.Reach), g.post(0, 0)
	bystander.Pos = ways[2].Pos.Add(toward(90, g.row("blood-burst").Reach))
	frail(ways[2])
	g.send()
	expect(t, "ways", wounded(ways), 4)
	expect(t, "explosions", g.firings("blood-burst"), 1)
	expect(t, "beside the one that died", g.hits("blood-burst", bystander), 1)
}

func TestDivineDelugeHealsItsOwnerAndNobodyElse(t *testing.T) {
	g := newRun(t, 2)
	deluge := g.arm("divine-deluge")
	g.Heroes[0].HP, g.Heroes[1].HP, g.Heroes[1].Pos = one, one, at(0, 0)
	g.send()
	expect(t, "pools", g.shotsOf(0, "divine-deluge"), max(deluge.Count, 3))
	g.wait(deluge.Pulse)
	expect(t, "the owner was healed", g.Heroes[0].HP > one, true)
	expect(t, "a friend's HP", g.Heroes[1].HP, one)
}

func TestKnifeStormFliesAllRoundAndBounces(t *testing.T) {
	g, storm := newArena(t, "knife-storm")
	around := g.ring(4*storm.Count, storm.Reach/2)
	storm.Targets = 1
	g.fireOnce(2 * second)
	var hits, behind int32
	for _, e := range around {
		if hits += g.hits("knife-storm", e); e.Pos.X < 0 {
			behind += g.hits("knife-storm", e)
		}
	}
	expect(t, "hits", hits, storm.Count*(1+max(storm.Chains, 1)))
	expectBetween(t, "behind the hero", behind, hits/3, 2*hits/3)
}

func TestThunderstormChainsAndStuns(t *testing.T) {
	g, storm := newArena(t, "thunderstorm")
	storm.Count, storm.Trigger = 1, storm.Reach
	struck, beyond := g.post(0, storm.Reach), g.post(0, storm.Reach+storm.Reach/2)
	g.send()
	expect(t, "by the chain", wounds(beyond), storm.Damage)
	expect(t, "both stunned", struck.StunFor > 0 && beyond.StunFor > 0, true)
}

func TestSoulEaterWeakensAndHealsALittle(t *testing.T) {
	g := newRun(t, 1, steadyDamage)
	eater := g.arm("soul-eater")
	wide, touching := g.post(0, g.row("garlic").Reach+clearance/2), g.post(0, 0)
	full := g.KindOf(touching).Damage
	expect(t, "its touch", g.until(world.HeroHurt).Amount, min(full.Mul(one-eater.Weaken), full-1))
	expect(t, "beyond garlic's reach", wounds(wide), eater.Damage)
	touching.Pos, g.Heroes[0].HP = toward(90, eater.Reach/2), one
	g.wait(eater.Cooldown)
	expect(t, "healed", g.Heroes[0].HP > one, true)
}

func TestCelestialGuardIsFasterAndLancesFromItsOrbs(t *testing.T) {
	g, guard := newArena(t, "celestial-guard")
	lance := g.row("star-lance")
	beyond := g.post(0, guard.Reach+lance.Reach/2)
	g.wait(4 * lance.Cooldown)
	expect(t, "faster", g.Shots[0].Speed > g.row("runic-orbs").Speed.PerTick(), true)
	expect(t, "touched by an orb", g.hits("celestial-guard", beyond), 0)
	expect(t, "lanced", g.hits("star-lance", beyond) > 0, true)
}

func TestInfernoStaffBurstsIntoEmbersThatBurn(t *testing.T) {
	g, staff := newArena(t, "inferno-staff")
	embers := g.row("embers")
	staff.Count, staff.Targets = 1, 1
	struck, bystander := g.post(0, 200*one), g.post(0, 0)
	bystander.Pos = at(900, 0)
	g.fireOnce(0)
	g.until(world.EnemyHit)
	expect(t, "embers", g.shotsOf(0, "embers"), max(embers.Count, 4))
	for _, ember := range g.Shots {
		bystander.Pos = ember.Pos.Add(ember.Heading.Step(embers.Reach * 2 / 3))
	}
	g.wait(fixed.TravelTime(embers.Reach, embers.Speed))
	expect(t, "on what they burst from", g.hits("embers", struck), 0)
	expect(t, "a bystander burns", bystander.Poison.Left > 0, true)
}
