package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestEachBossIsAnnouncedAndComesOnTime(t *testing.T) {
	for i, key := range []string{"hollow-king", "crimson-countess", "malachar", "terminus"} {
		due := fixed.Ticks(i+1) * 5 * minute
		g := newHorde(t, 1, due-5*second, edit("director.toml", "budget = [0, 0, 0]"))
		g.stepUntil(world.BossWarned)
		expect(t, "warned at", g.Run.Clock, due-g.Rules.Director.Bosses.Warning)
		arrival := g.stepUntil(world.BossArrived)
		expect(t, "arrived at", g.Run.Clock, due)
		expect(t, "who", g.Rules.Enemies[arrival.Enemy].Key, key)
		expect(t, "in view", g.IsInView(&g.Heroes[0], arrival.Pos, 0), true)
	}
}

func TestABossComesEvenWithNoWarning(t *testing.T) {
	g := newHorde(t, 1, 5*minute-1, edit("director.toml", "[bosses]\nwarning = 0"))
	g.send()
	expect(t, "he has come", g.fight().IsActive(), true)
}

func TestAPhaseBeginsBelowItsHPThresholdAndHealingDoesNotUndoIt(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 1)
	king.HP = king.MaxHP.Mul(g.KindOf(king).Phases[1].HPThreshold)
	g.send()
	expect(t, "at the mark", g.fight().Phase, 0)
	king.HP -= one
	g.send()
	king.HP = king.MaxHP
	g.send()
	expect(t, "once under it", g.fight().Phase, 1)
}

func TestABossIgnoresStunAndKnockbackAndTakesAShareOfDamage(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 1)
	kind := g.KindOf(king)
	expect(t, "damage through armor", g.hitEnemy(0, "arcane-bolt", king, 100*one), (100*one - kind.Armor).Mul(kind.DamageShare))
	king.Pos = at(100, 0)
	g.giveAutoWeapon("broad-sword")
	g.giveAutoWeapon("rally-cry")
	g.wait(10)
	expect(t, "hits", g.eventCount(world.EnemyHit), 2)
	expect(t, "his place", king.Pos, at(100, 0))
	expect(t, "stunned for", king.Statuses().Get(data.Stunned).Remaining, 0)
}

func TestSoftAggroGoesToWhoeverHurtTheBossMostInFiveSecondsUnlessTheyRun(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 3)
	g.Heroes[0].Pos, g.Heroes[1].Pos = at(-600, 0), at(0, 0)
	g.hitEnemy(0, "arcane-bolt", king, 20*one)
	g.hitEnemy(2, "arcane-bolt", king, 15*one)
	g.send()
	expect(t, "with the hardest hitter at 500", king.Target, 0)
	g.Heroes[0].Pos = at(-601, 0)
	g.send()
	expect(t, "past 500, the nearest", king.Target, 1)
	g.Heroes[0].Pos = at(-400, 0)
	g.wait(4 * second)
	expect(t, "with that one back", king.Target, 0)
	g.wait(second)
	expect(t, "5 s after the hits", king.Target, 1)
}

func TestTheLeashBringsABossToTheNearestOnceAllArePastTwoThousand(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 2)
	g.Heroes[0].Pos, g.Heroes[1].Pos = at(-5000, 0), at(1900, 0)
	g.send()
	expect(t, "at 2,000", king.Pos, at(-100, 0))
	g.Heroes[1].Pos = at(1901, 0)
	expect(t, "he is seen to leave", g.stepUntil(world.EnemyBlinked).From, at(-100, 0))
	expect(t, "past it, he is in view", g.IsInView(&g.Heroes[1], king.Pos, 0), true)
}

func TestABossPaysEveryoneAndLeavesAChestForEachOfTheLiving(t *testing.T) {
	g, king := newFight(t, "hollow-king", 3)
	g.Heroes[2].State = world.Dead
	g.enemyRow("hollow-king").XP = 0
	g.giveAutoWeapon("holy-water")
	g.killAndDropLoot(king)
	for id := range 3 {
		expect(t, "boss coins", g.Heroes[id].Earnings.Bosses, 25)
	}
	expect(t, "chests", g.pickupCount(data.Chest), 2)
	g.Heroes[0].Pos = at(-100, 0)
	chest := &g.Rules.Pickups
	chest.JackpotChance = 0
	g.wait(chest.BossChestDelay + second)
	expect(t, "chests that the first hero left", g.pickupCount(data.Chest), 1)
	expectBetween(t, "its coins", g.Heroes[0].Earnings.Chests, chest.ChestCoins[0], chest.ChestCoins[1])
	expectBetween(t, "its weapon levels", int32(g.Heroes[0].AutoWeapons[0].Level)-1, chest.ChestLevels[0], chest.ChestLevels[1])
}

func TestABossesAttacksAndMinionsEndWithIt(t *testing.T) {
	g, malachar := newFight(t, "malachar", 1)
	g.Heroes[0].Pos = at(600, 0)
	g.stepUntilAttack(world.EnemyAttacked, "soul-barrage")
	g.stepUntilAttack(world.EnemyAttacked, "soul-ring")
	g.killEnemy(malachar)
	g.send()
	expect(t, "hazards", len(g.Hazards), 0)
	expect(t, "phylacteries and orbs", len(g.Enemies)-1-int(g.HordeCount()), 0)
}

func TestSummonsReplaceOffScreenEnemiesAndNeverPassTheCap(t *testing.T) {
	g, _ := newSingleAttackFight(t, "hollow-king", "shambler-guard", 1)
	g.Rules.Scaling.MaxEnemies[0] = 5 * one
	seen := g.dummy(300, 0).ID
	for i := range int32(4) {
		g.dummy(900, 50*i)
	}
	g.stepUntilAttack(world.EnemyAttacked, "shambler-guard")
	expect(t, "the horde", g.HordeCount(), 5)
	expect(t, "the one in view stays", g.Enemy(seen) != nil, true)
	for _, e := range g.enemiesOf("shambler") {
		expect(t, "in view", g.IsInView(&g.Heroes[0], e.Pos, 0), true)
	}
}

func TestABossTakesLessOfEachHitInAParty(t *testing.T) {
	damageTo := func(players int) fixed.Num {
		g := newRun(t, players, edit("multiplayer/boss_scaling.toml", "damage_share = [1, 0.5]"), edit("bosses.toml", "hollow-king.armor = 0"))
		return g.hitEnemy(0, "arcane-bolt", g.summonBoss("hollow-king"), 100*one)
	}
	expect(t, "the damage with two players", damageTo(2), damageTo(1)/2)
}
