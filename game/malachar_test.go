package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

var phylacteries = [...]string{"inner-phylactery", "middle-phylactery", "outer-phylactery"}

// enraged is the phase in which the phylacteries return.
const enraged = 2

// newPhylacteryAttackFight is a still Malachar, one of whose phylacteries has one attack.
func newPhylacteryAttackFight(t *testing.T, phylactery, attack string, players int) *fixture {
	t.Helper()
	g, _ := newStillFight(t, "malachar", players)
	g.wait(2 * second) // for them to reach their orbits
	g.enemyRow(phylactery).Attacks = []data.Ref[data.AttackID]{{Key: attack, ID: must(g.Rules.FindAttack(attack))}}
	return g
}

func TestEachPhylacteryHasTwoHundredHPAPlayerAndAnOrbitOfItsOwn(t *testing.T) {
	for _, players := range partySizes {
		g, malachar := newStillFight(t, "malachar", players)
		g.surround(malachar, 0) // where none waits for a hero
		g.wait(2 * second)
		for _, key := range phylacteries {
			phylactery := g.enemiesOf(key)[0]
			before := phylactery.Pos
			g.wait(second / 2)
			expect(t, key+"'s HP", phylactery.HP, fixed.FromInt(200*int32(players)))
			expectNear(t, key+"'s orbit", phylactery.Pos.Sub(malachar.Pos).Len(), g.KindOf(phylactery).KeepAway, one)
			expectNear(t, key+" has gone round", phylactery.Pos.Sub(before).Len(), g.KindOf(phylactery).Speed/2, 3*one)
		}
	}
}

func TestMalacharTakesLessWhileAnyPhylacteryStands(t *testing.T) {
	g, malachar := newStillFight(t, "malachar", 1)
	kind := g.KindOf(malachar)
	kind.OnBreak = data.Break{}
	full := (100*one - kind.Armor).Mul(kind.DamageShare)
	for _, key := range phylacteries {
		expectNear(t, "damage", g.hitEnemy(0, "arcane-bolt", malachar, 100*one), full.Mul(min(kind.ProtectedDamageShare, 900)), 2)
		g.killEnemy(g.enemiesOf(key)[0])
		g.wait(second)
	}
	expect(t, "damage with none left", g.hitEnemy(0, "arcane-bolt", malachar, 100*one), full)
	expect(t, "breaks in the kill feed", g.eventCount(world.PhylacteryBroken), 3)
}

func TestTeleportLeavesABlastAndLandsOnNobody(t *testing.T) {
	g, malachar := newSingleAttackFight(t, "malachar", "teleport", 2)
	teleport := g.attackRow("teleport")
	g.Heroes[0].Pos, g.Heroes[1].Pos = at(-50, 0), at(teleport.Reach.Floor()-50, 0)
	g.stepUntil(world.EnemyBlinked)
	expectNear(t, "his distance", malachar.Pos.Sub(g.Heroes[0].Pos).Len(), teleport.Reach, one)
	g.send()
	expect(t, "damage where he stood", g.heroMissingHP(0), teleport.Damage)
	for range 20 {
		g.fight().Cooldowns[0] = 0
		g.stepUntil(world.EnemyBlinked)
		expect(t, "on a hero", g.NearestHero(g.LivingSeats(), malachar.Pos).Pos.IsWithin(malachar.Pos, 100*one), false)
	}
}

func TestSoulBarrageSendsThreeOrbsAtEachPlayerAndEachHurts(t *testing.T) {
	for _, players := range partySizes {
		g, malachar := newSingleAttackFight(t, "malachar", "soul-barrage", players)
		g.surround(malachar, 200)
		g.stepUntilAttack(world.EnemyAttacked, "soul-barrage")
		g.fight().Cooldowns[0] = minute
		var sent [8]int
		for _, orb := range g.enemiesOf("soul-orb") {
			sent[orb.Target]++
		}
		g.wait(4 * second)
		var damage fixed.Num
		for id := range g.LivingSeats().All() {
			expect(t, "orbs at a player", sent[id], 3)
			damage += g.heroMissingHP(id)
		}
		expect(t, "damage in all", damage, 3*fixed.Num(players)*g.enemyRow("soul-orb").Damage)
	}
}

func TestASoulOrbCanBeShotOrOutrunAndIsNoKill(t *testing.T) {
	g := newDurableRun(t, 1)
	shot := g.spawn("soul-orb", 100, 0)
	g.hitEnemy(0, "arcane-bolt", shot, shot.HP)
	g.spawn("soul-orb", 5000, 0)
	g.wait(g.enemyRow("soul-orb").Lifetime)
	expect(t, "orbs, damage, kills and gems", [4]int32{int32(len(g.Enemies)), g.heroMissingHP(0).Ceil(), g.Run.Kills,
		g.pickupCount(data.Gem)}, [4]int32{})
}

func TestAPhylacterysBeamAndRingHitWhoeverStays(t *testing.T) {
	for phylactery, attack := range map[string]string{"inner-phylactery": "soul-beam", "outer-phylactery": "soul-ring"} {
		g := newPhylacteryAttackFight(t, phylactery, attack, 1)
		g.stepUntilAttack(world.EnemyAttacked, attack)
		expect(t, attack+"'s hazards", int32(len(g.Hazards)), g.attackRow(attack).Count)
		expect(t, attack+" hits", g.heroIsHitWithin(3*second), true)
	}
}

func TestMassResurrectionRaisesFifteenWeakenedEnemiesForEachPlayer(t *testing.T) {
	for _, players := range partySizes {
		g := newPhylacteryAttackFight(t, "inner-phylactery", "mass-resurrection", players)
		g.stepUntilAttack(world.EnemyAttacked, "mass-resurrection")
		expect(t, "the raised", g.HordeCount(), 15*int32(players))
		raised := g.Enemies[len(g.Enemies)-1]
		expect(t, "the HP of one", raised.HP, g.spawn(g.KindOf(&raised).Key, 0, 0).HP.Mul(g.attackRow("mass-resurrection").HPShare))
	}
}

func TestGravityWellOpensUnderEachPlayerInTurnAndPulls(t *testing.T) {
	g := newPhylacteryAttackFight(t, "middle-phylactery", "gravity-well", 3)
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(600, 0), at(0, 600)
	var order [3]world.SeatSet
	for i := range order {
		order[i] = g.nextAttackTargets("gravity-well")
	}
	expect(t, "victims", order, [3]world.SeatSet{0b010, 0b100, 0b001})
	g.Heroes[0].Pos = at(100, 0)
	g.stepUntilAttack(world.EnemyAttacked, "gravity-well")
	g.wait(second / 2)
	expectNear(t, "pulled in half a second", 100*one-g.Heroes[0].Pos.X, max(g.attackRow("gravity-well").Pull/2, 5*one), one)
	expect(t, "one out of its reach", g.Heroes[1].Pos, at(600, 0))
}

func TestEnragedMalacharAndHisPhylacteriesAttackFaster(t *testing.T) {
	for _, attack := range []string{"teleport", "soul-ring"} {
		g, _ := newFight(t, "malachar", 1)
		g.Run.Invulnerable = true
		g.enemyRow("malachar").Phases[enraged].Attacks = []data.Ref[data.AttackID]{{Key: "teleport", ID: must(g.Rules.FindAttack("teleport"))}}
		phase := g.damageToPhase(enraged)
		g.stepUntilAttack(world.EnemyWindupStarted, attack)
		began, want := g.Run.Clock, g.attackRow(attack).Cooldown.Div(one+max(phase.Haste, 100))
		g.stepUntilAttack(world.EnemyWindupStarted, attack)
		expectBetween(t, attack+" comes again after", g.Run.Clock-began, want-1, want+1)
	}
}

func TestMalacharAttacksFasterInHisSecondPhase(t *testing.T) {
	g, malachar := newSingleAttackFight(t, "malachar", "teleport", 1)
	phases := g.KindOf(malachar).Phases
	g.Run.Invulnerable, phases[1].Attacks = true, phases[0].Attacks
	g.damageToPhase(1)
	g.stepUntilAttack(world.EnemyWindupStarted, "teleport")
	began := g.Run.Clock
	g.stepUntilAttack(world.EnemyWindupStarted, "teleport")
	expectBetween(t, "the time between teleports", g.Run.Clock-began, 1, g.attackRow("teleport").Cooldown*9/10)
}

func TestWhenHeIsEnragedEachPhylacteryReturnsOnceForEachPlayer(t *testing.T) {
	for _, players := range partySizes {
		g, _ := newStillFight(t, "malachar", players)
		g.enemyRow("malachar").OnBreak = data.Break{}
		breakAll := func() {
			for _, key := range phylacteries {
				for _, phylactery := range g.enemiesOf(key) {
					g.killEnemy(phylactery)
				}
			}
			g.wait(g.Rules.Director.Bosses.PhylacteryRespawnDelay + second)
		}
		breakAll()
		expect(t, "returns before he is enraged", g.eventCount(world.EnemyRevived), 0)
		phase := g.damageToPhase(enraged)
		breakAll()
		expect(t, "HP on return", g.enemiesOf("inner-phylactery")[0].HP, fixed.FromInt(200*int32(players)).Mul(phase.PhylacteryRespawnHP))
		for range players + 1 {
			breakAll()
		}
		expect(t, "returns", g.eventCount(world.EnemyRevived), 3*players)
	}
}
