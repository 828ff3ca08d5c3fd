package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestShieldWallAbsorbsDamageAndMoreAtHigherLevels(t *testing.T) {
	g := newRun(t, 1, steadyDamage)
	wall := g.giveAutoWeapon("shield-wall")
	g.Heroes[0].Level = 2*wall.Count + 1
	absorbs := wall.Boost + 2*wall.Extra
	g.KindOf(g.dummyAtAngle(0, 0)).Damage = absorbs/2 + one
	expect(t, "the first hit", g.stepUntil(world.HeroHurt).Amount, 0)
	g.stepUntil(world.HeroHurt)
	expect(t, "damage from two", g.heroMissingHP(0), 2*one)

	g, wall = newArena(t, "shield-wall")
	g.dummyAtAngle(0, 0)
	g.send()
	g.Heroes[0].Abilities()[0].Cooldown = minute
	g.wait(wall.Duration)
	expect(t, "an unused shield, in the end", g.Heroes[0].Statuses().Get(data.Shielded), world.Status{})
}

func TestRallyCryDamagesStunsAndSpeedsUp(t *testing.T) {
	g, cry := newArena(t, "rally-cry")
	g.dummyAtAngle(90, cry.TriggerRange)
	e, beyond, speed := g.dummyAtAngle(0, cry.Radius), g.dummyAtAngle(180, cry.Radius+clearance), g.Heroes[0].Stats.Speed
	g.send()
	e.Speed = one
	g.wait(max(cry.Stun-1, 1))
	expect(t, "damage", [2]fixed.Num{missingHP(e), missingHP(beyond)}, [2]fixed.Num{cry.Damage, 0})
	expect(t, "stunned at", e.Pos, polarPos(0, cry.Radius))
	expect(t, "own speed", g.Heroes[0].Stats.Speed, max(speed.Mul(one+cry.Boost), speed+1))
	g.wait(cry.Duration)
	expect(t, "own speed afterwards", g.Heroes[0].Stats.Speed, speed)
}

func TestManaSurgeStrengthensAndWidensAFewAttacks(t *testing.T) {
	g, surge := newArena(t, "mana-surge")
	sword := g.autoWeaponRow("broad-sword")
	sword.Knockback = 0
	near, far := g.dummyAtAngle(0, sword.Reach/2), g.dummyAtAngle(0, sword.Reach.Mul(one+surge.Extra))
	g.send()
	g.giveAutoWeapon("broad-sword")
	g.wait(fixed.Ticks(surge.Count+1) * sword.Cooldown)
	surged := times(surge.Count, sword.Damage.Mul(one+max(surge.Boost, 100)))
	expect(t, "within reach", missingHP(near), surged+sword.Damage)
	expect(t, "within the wider reach", missingHP(far), max(surged, 1))
}

func TestArcaneNovaSpreadsHitsOnceAndSlows(t *testing.T) {
	g, nova := newArena(t, "arcane-nova")
	near, far, beyond := g.dummyAtAngle(0, nova.TriggerRange), g.dummyAtAngle(180, nova.Reach-10*one), g.dummyAtAngle(90, nova.Reach+clearance)
	spreads := fixed.TravelTime(nova.Reach, nova.Speed)
	g.wait(spreads / 2)
	expect(t, "the far one, early", missingHP(far), 0)
	g.wait(spreads)
	expect(t, "damage", [3]fixed.Num{missingHP(near), missingHP(far), missingHP(beyond)}, [3]fixed.Num{nova.Damage, nova.Damage, 0})
	from := far.Pos
	far.Speed = 10 * one
	g.wait(10)
	expect(t, "100 pixels, slowed", distance(far.Pos, from), min((100*(one-nova.Slow)).Floor(), 99))
}

func TestEvasionRollDashesClearUnharmed(t *testing.T) {
	g := newRun(t, 1)
	roll := g.giveAutoWeapon("evasion-roll")
	e := g.dummyAtAngle(0, roll.TriggerRange+clearance)
	g.wait(second)
	expect(t, "with nothing near", g.Heroes[0].Pos, at(0, 0))
	e.Pos = at(20, 0)
	g.wait(second)
	expectBetween(t, "rolled back by", -g.Heroes[0].Pos.X, roll.Reach-roll.Speed.PerTick(), roll.Reach)
	expect(t, "damage", g.heroMissingHP(0), 0)
}

func TestHuntersMarkMakesTheToughestInViewTakeMoreDamageAndDropMoreXP(t *testing.T) {
	g, mark := newArena(t, "hunters-mark")
	tough, weak, unseen := g.dummy(70, 20), g.dummy(50, -20), g.dummy(700, 0)
	weak.HP, weak.MaxHP, unseen.HP = 500*one, 500*one, 2000*one
	g.send()
	sword := g.giveAutoWeapon("broad-sword")
	g.send()
	expect(t, "damage", [2]fixed.Num{missingHP(tough), missingHP(weak)}, [2]fixed.Num{sword.Damage.Mul(one + max(mark.Boost, 100)), sword.Damage})
	xp := g.KindOf(tough).XP.Mul(g.Rules.Scaling.XP[0])
	tough.Pos = at(400, 0)
	g.killAndDropLoot(tough)
	expect(t, "its XP", g.Pickups[0].Value, xp.Mul(max(mark.Extra, 2*one)))
}

// walkOverDummy has the heroes walk over a dummy, and leaves them standing beyond it.
func (g *fixture) walkOverDummy() *world.Enemy {
	for id := range g.LivingSeats().All() {
		g.Heroes[id].Pos = at(-100, 0)
		g.walk(id, 1, 0)
	}
	g.wait(second * 3 / 4)
	clear(g.inputs[:])
	return g.dummyAtAngle(0, 0)
}

func TestMiasmaTrailLiesWhereTheHeroWalkedAndItsSlowStacks(t *testing.T) {
	g, trail := newArena(t, "miasma-trail")
	g.wait(second)
	expect(t, "puddles of one who stands still", len(g.Shots), 0)
	trail.Poison, trail.Duration = 0, minute
	e := g.walkOverDummy()
	g.stepUntil(world.EnemyHit)
	g.wait(trail.TickInterval - 1)
	expect(t, "in one interval, on however many puddles", missingHP(e), trail.Damage)
	expect(t, "slowed by", e.Slow, trail.Slow)
	g.wait(10 * trail.TickInterval)
	expect(t, "slowed in the end by", e.Slow, times(max(trail.Stacks, 2), trail.Slow))
}

func poisoned(e *world.Enemy) *world.Enemy {
	e.Statuses().Put(world.Status{ID: data.Poisoned, Amount: 10 * one, Remaining: 2 * second})
	return e
}

func TestPandemicBurstsThePoisonedAndLeapsForAFewRounds(t *testing.T) {
	g, pandemic := newArena(t, "pandemic")
	pandemic.Count, pandemic.Radius = 1, 60*one
	var line []*world.Enemy
	for i := range pandemic.Chains + 3 {
		line = append(line, g.dummyAtAngle(0, times(i, pandemic.Radius)))
	}
	g.wait(second)
	expect(t, "with nobody poisoned", g.fireCount("pandemic"), 0)
	poisoned(line[0]).StatusList[0].Remaining++ // it ages before the abilities fire
	g.send()
	expect(t, "reached", countDamaged(line), max(pandemic.Chains, 1)+2)
	first := pandemic.Damage + (4 * 10 * one).Mul(max(pandemic.Share, 100))
	expect(t, "the first burst, of four poison ticks left", g.firstHit().Amount, first)
}

func (g *fixture) firstHit() world.Event {
	for _, event := range g.events {
		if event.Kind == world.EnemyHit {
			return event
		}
	}
	return world.Event{}
}

func TestBloodRageGrowsWithMissingHPAndSpeedsUpNearDeath(t *testing.T) {
	g, rage := newArena(t, "blood-rage")
	h, sword := &g.Heroes[0], g.autoWeaponRow("broad-sword")
	h.HP = h.Stats.MaxHP / 2
	g.send()
	expect(t, "might at half HP", h.Stats.Might, one+max(rage.Boost/2, 1))
	h.HP = one
	g.send()
	g.giveAutoWeapon("broad-sword")
	g.send()
	expect(t, "cooldown near death", h.AutoWeapons[0].Cooldown, min(sword.Cooldown.Div(one+rage.Extra), sword.Cooldown-1))
	h.HP = h.Stats.MaxHP
	g.wait(2)
	expect(t, "might when whole", h.Stats.Might, one)
}

func TestSavageSlamLeapsUnharmedIntoTheThickestCrowd(t *testing.T) {
	g := newRun(t, 1)
	slam := g.giveAutoWeapon("savage-slam")
	lone := g.dummyAtAngle(180, slam.TriggerRange)
	var crowd []*world.Enemy
	for i := range int32(5) {
		crowd = append(crowd, g.dummyAtAngle(7*i-14, slam.Reach-10*one))
	}
	g.send()
	outer := g.dummyAtAngle(0, slam.Reach+slam.Radius*2/3)
	g.stepUntil(world.AutoWeaponLanded)
	expect(t, "enemies damaged", countDamaged(crowd), 5)
	expect(t, "damage", [2]fixed.Num{missingHP(outer), missingHP(lone)}, [2]fixed.Num{slam.Damage, 0})
	expect(t, "the middle is stunned and thrown", crowd[2].Statuses().Get(data.Stunned).Remaining > 0 &&
		(crowd[1].Knockback != fixed.Vec{} || crowd[2].Knockback != fixed.Vec{}), true)
	expect(t, "the edge's stun", outer.Statuses().Get(data.Stunned).Remaining, 0)
	expect(t, "damage", g.heroMissingHP(0), 0)
}

// killEnemies has every hero kill n enemies, one a tick.
func (g *fixture) killEnemies(kills int) {
	for id := range g.LivingSeats().All() {
		siphon := g.giveAutoWeaponTo(id, "soul-siphon")
		siphon.Cooldown, siphon.Targets = 1, 1
	}
	for range kills {
		for id := range g.LivingSeats().All() {
			withMinimalHP(g.dummyAtAngle(0, 0)).Pos = g.Heroes[id].Pos
		}
		g.send()
	}
	for id := range g.LivingSeats().All() {
		g.Heroes[id].AutoWeapons[0] = world.WeaponState{}
	}
	g.Enemies, g.Pickups = g.Enemies[:0], g.Pickups[:0]
}

func TestRaiseDeadTurnsAShareOfKillsIntoSkeletonsThatHuntAndCrumble(t *testing.T) {
	g, raise := newArena(t, "raise-dead")
	raise.Count, raise.Damage = 200, 0
	g.setStats(0, func(s *data.Stats) { s.Growth = 0 })
	g.killEnemies(200)
	expected := (200 * raise.Share).Floor()
	expectBetween(t, "risen of 200", g.shotCount(0, "raise-dead"), max(expected-20, 1), expected+20)
	if t.Failed() {
		return
	}
	g.Shots = g.Shots[:1]
	g.Shots[0].Damage, g.Shots[0].HP = one, 1000*one
	e := g.dummyAtAngle(0, raise.Reach*2/3)
	g.wait(3 * second)
	expect(t, "it walked over and struck", g.hitCount("raise-dead", e) > 1, true)
	expect(t, "it took damage in the fight", g.Shots[0].HP < 1000*one, true)
	g.wait(raise.Duration)
	expect(t, "skeletons in the end", len(g.Shots), 0)
}

func TestArmyOfDarknessHurlsTheHordeBackFromARingOfPillars(t *testing.T) {
	g, army := newArena(t, "army-of-darkness")
	inside, atTheWall := g.dummyAtAngle(0, army.TriggerRange/2), g.dummyAtAngle(0, army.Reach)
	g.wait(army.TickInterval - 1)
	expect(t, "pillars", g.shotCount(0, "army-of-darkness"), army.Count)
	expect(t, "damage", [2]fixed.Num{missingHP(inside), missingHP(atTheWall)}, [2]fixed.Num{0, army.Damage})
	expect(t, "hurled outward", atTheWall.Pos.X > army.Reach+one, true)
	g.wait(army.Duration)
	expect(t, "pillars in the end", len(g.Shots), 0)
}

func TestTimeDilationSlowsSeventyPercentWithin150AndABossHalfThat(t *testing.T) {
	g, _ := newArena(t, "time-dilation")
	inside, outside, king := g.dummyAtAngle(0, 150*one), g.dummyAtAngle(180, 150*one+2*clearance), g.spawn("hollow-king", 0, 120)
	g.send()
	inside.Speed, outside.Speed = one, one
	g.wait(10)
	expect(t, "ten pixels inside", distance(inside.Pos, at(150, 0)), 3)
	expect(t, "and outside", distance(outside.Pos, polarPos(180, 150*one+2*clearance)), 10)
	expect(t, "a boss", king.Slow, 350)
}

// damageAfterWalk has the first hero walk from the centre, and then take a heavy hit.
func (g *fixture) damageAfterWalk() *world.Enemy {
	rewind, h := g.autoWeaponRow("temporal-rewind"), &g.Heroes[0]
	g.wait(rewind.Duration + second)
	g.walk(0, 1, 0)
	g.wait(3 * second)
	clear(g.inputs[:])
	waiting := g.dummyAtAngle(90, rewind.Radius)
	g.KindOf(g.dummyAtAngle(0, h.Pos.X)).Damage = h.Stats.MaxHP / 2
	g.wait(2)
	return waiting
}

func TestTemporalRewindTakesAHurtHeroBackAndFreezesAllAround(t *testing.T) {
	g := newRun(t, 1, steadyDamage)
	g.giveAutoWeapon("temporal-rewind")
	waiting := g.damageAfterWalk()
	expect(t, "hits taken", g.eventCount(world.HeroHurt), 1)
	expect(t, "place", g.Heroes[0].Pos, at(0, 0))
	expect(t, "damage", g.heroMissingHP(0), 0)
	expect(t, "frozen", waiting.Statuses().Has(data.Frozen) && waiting.Stunned, true)
	expect(t, "its damage taken", missingHP(waiting), g.autoWeaponRow("temporal-rewind").Damage)
}

func TestSanguineFeastHealsByDamageDealtMoreWhenLowAndWithinALimit(t *testing.T) {
	healed := func(hpShare, damage fixed.Num) fixed.Num {
		g, _ := newArena(t, "sanguine-feast")
		h := &g.Heroes[0]
		h.HP = h.Stats.MaxHP.Mul(hpShare)
		g.send()
		g.giveAutoWeapon("broad-sword").Damage = damage
		g.dummyAtAngle(0, clearance)
		g.send()
		return h.HP - h.Stats.MaxHP.Mul(hpShare)
	}
	g, feast := newArena(t, "sanguine-feast")
	expect(t, "when well", healed(900, 10*one), max(10*feast.Boost, 1))
	expect(t, "when low", healed(100, 10*one), max(10*feast.Extra, 10*feast.Boost+1))
	expect(t, "from a huge hit", healed(100, 9000*one), g.Rules.Hero.MaxLifesteal)
}

func TestBloodNovaSpendsHPForDamageAndKillsPayItBack(t *testing.T) {
	g, nova := newArena(t, "blood-nova")
	tough, beyond := g.dummyAtAngle(0, nova.TriggerRange), g.dummyAtAngle(180, nova.Radius+clearance)
	withMinimalHP(g.dummyAtAngle(90, nova.Radius))
	spent := max(g.Heroes[0].HP.Mul(nova.Share), 1)
	g.send()
	expect(t, "damage", [2]fixed.Num{missingHP(tough), missingHP(beyond)}, [2]fixed.Num{nova.Damage + spent.Mul(max(nova.Extra, 100)), 0})
	expect(t, "damage, after one kill", g.heroMissingHP(0), max(spent-max(nova.KillHeals, 1), 0))
}

func TestAnAbilitysDamageGrowsWithTheHero(t *testing.T) {
	g, cry := newArena(t, "rally-cry")
	levels := &g.Rules.Hero.Levels
	g.Heroes[0].Level = 5 * levels.LevelsPerEffectLevel
	e := g.dummyAtAngle(0, cry.TriggerRange)
	g.send()
	expect(t, "damage", missingHP(e), max(cry.Damage.Mul(one+5*levels.WeaponDamage), cry.Damage+1))
}
