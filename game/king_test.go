package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestCleaveCoversHalfATurnAndGreatCleaveThreeQuarters(t *testing.T) {
	for key, aslant := range map[string]fixed.Num{"cleave": 0, "great-cleave": 1} {
		g, _ := newSingleAttackFight(t, "hollow-king", key, 3)
		g.stepUntilAttack(world.EnemyWindupStarted, key)
		g.Heroes[1].Pos, g.Heroes[2].Pos = at(-150, 100), at(-220, 0)
		g.stepUntilAttack(world.EnemyAttacked, key)
		g.wait(second / 2)
		damage := g.attackRow(key).Damage
		expect(t, key+" ahead, aslant and behind", [3]fixed.Num{g.heroMissingHP(0), g.heroMissingHP(1), g.heroMissingHP(2)},
			[3]fixed.Num{damage, aslant * damage, 0})
	}
}

func TestBoneSpikesSendALineAtEachPlayer(t *testing.T) {
	g, king := newSingleAttackFight(t, "hollow-king", "bone-spikes", 3)
	g.surround(king, 250)
	g.stepUntilAttack(world.EnemyWindupStarted, "bone-spikes")
	expect(t, "spikes", int32(len(g.Hazards)), 3*g.attackRow("bone-spikes").Count)
	g.Heroes[2].Pos = at(-350, 0)
	g.wait(2 * second)
	expect(t, "hit, of whom the third stepped aside",
		[3]bool{g.heroMissingHP(0) > 0, g.heroMissingHP(1) > 0, g.heroMissingHP(2) > 0}, [3]bool{true, true, false})
}

func TestGuardIsEightShamblersForEachPlayer(t *testing.T) {
	for _, players := range partySizes {
		g, _ := newSingleAttackFight(t, "hollow-king", "shambler-guard", players)
		g.stepUntilAttack(world.EnemyAttacked, "shambler-guard")
		expect(t, "his guard", len(g.enemiesOf("shambler")), 8*players)
	}
}

func TestDeathMarchChargesTheFarthestAndLeavesSpikes(t *testing.T) {
	g, king := newSingleAttackFight(t, "hollow-king", "death-march", 2)
	march := g.attackRow("death-march")
	g.Heroes[1].Pos = at(-100, 900)
	g.stepUntilAttack(world.EnemyAttacked, "death-march")
	g.wait(fixed.TravelTime(march.Reach, march.Speed))
	expect(t, "x", king.Pos.X, -100*one)
	expectNear(t, "y, toward the farthest", king.Pos.Y, march.Reach, march.Speed.PerTick())
	g.Heroes[0].Pos = g.Hazards[len(g.Hazards)/2].Pos
	g.send()
	expect(t, "damage from his trail", g.heroMissingHP(0), march.Damage)
	g.wait(march.Duration)
	expect(t, "spikes afterwards", len(g.Hazards), 0)
}

func TestInHisSecondPhaseTheKingAndTheHordeAreFaster(t *testing.T) {
	g, king := newFight(t, "hollow-king", 1)
	speed := king.Speed
	phase := g.damageToPhase(1)
	expectNear(t, "his speed", king.Speed, speed.Mul(max(phase.Speed, 1100)), 2)
	walker := g.dummy(5000, 0)
	walker.Speed = one
	g.wait(100)
	expectNear(t, "100 steps of the horde", 5000*one-walker.Pos.X, 100*(one+max(phase.HordeHaste, 20)), one)
}
