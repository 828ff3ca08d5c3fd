package game_test

import (
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestBloodLancesGoRoundTheParty(t *testing.T) {
	for _, key := range []string{"blood-lance", "blood-lances"} {
		g, countess := newSingleAttackFight(t, "crimson-countess", key, 3)
		g.surround(countess, 300)
		var order [4]world.SeatSet
		for i := range order {
			order[i] = g.nextAttackTargets(key)
			expect(t, "lances", int32(len(g.hazardsOf(key))), g.attackRow(key).Count)
		}
		expect(t, key+"' victims", order, [4]world.SeatSet{0b010, 0b100, 0b001, 0b010})
	}
}

func TestBatCloudSpiralsOutAllRound(t *testing.T) {
	g, _ := newSingleAttackFight(t, "crimson-countess", "bat-cloud", 1)
	g.stepUntilAttack(world.EnemyWindupStarted, "bat-cloud")
	var quarters [4]bool
	for i, bat := range g.Hazards {
		quarters[bat.Heading/fixed.QuarterTurn] = true
		expect(t, "it leaves after the one before", i == 0 || bat.Delay > g.Hazards[i-1].Delay, true)
	}
	expect(t, "quarters", quarters, [4]bool{true, true, true, true})
	last := g.Hazards[len(g.Hazards)-1]
	g.wait(last.Delay + 5)
	expect(t, "the last has flown", g.Hazard(last.ID).Pos != last.Pos, true)
}

func TestBloodShieldTakesDamageFirstAndRefillsOnlyWhenSheIsLeftAlone(t *testing.T) {
	g, countess := newStillFight(t, "crimson-countess", 1)
	expect(t, "damage through the shield", g.hitEnemy(0, "arcane-bolt", countess, 20*one), 0)
	expect(t, "a large hit deals damage", g.hitEnemy(0, "arcane-bolt", countess,
		2*g.fight().Shield.Div(g.KindOf(countess).DamageShare)) > 0, true)
	g.wait(g.KindOf(countess).ShieldRegenDelay - 1)
	expect(t, "the shield before her rest is over", g.fight().Shield, 0)
	g.wait(minute)
	expect(t, "the shield at last", g.fight().Shield, g.BossPhase(g.fight()).Shield)
}

func TestBloodShieldRefillsByTenThenTwentyASecondForEachPlayer(t *testing.T) {
	for _, players := range partySizes {
		for phase, rate := range []fixed.Num{10 * one, 20 * one, 0} {
			g, _ := newStillFight(t, "crimson-countess", players)
			g.damageToPhase(uint8(phase))
			g.fight().Shield, g.fight().TicksSinceHit = 0, minute
			g.wait(second / 2)
			expectNear(t, "half a second's refill", g.fight().Shield, rate*fixed.Num(players)/2, 30)
		}
	}
}

func TestBloodRainFallsOnTwoPlayersAndThenOnTheOthers(t *testing.T) {
	for players, want := range map[int][3]world.SeatSet{
		1: {0b1, 0b1, 0b1}, 2: {0b11, 0b11, 0b11}, 3: {0b011, 0b101, 0b110}, 4: {0b0011, 0b1100, 0b0011},
	} {
		g, _ := newSingleAttackFight(t, "crimson-countess", "blood-rain", players)
		var got [3]world.SeatSet
		for i := range got {
			got[i] = g.nextAttackTargets("blood-rain")
			expect(t, "drops", int32(len(g.Hazards)), got[i].Count()*g.attackRow("blood-rain").Count)
			g.fight().Cooldowns[0] *= 2 // as if other attacks had held it up
		}
		expect(t, "victims", got, want)
	}
}

func TestBloodRainAndDrizzleHealHerByWhatTheyTake(t *testing.T) {
	for _, key := range []string{"blood-rain", "blood-drizzle"} {
		g, countess := newSingleAttackFight(t, "crimson-countess", key, 1)
		countess.HP -= 200 * one
		g.stepUntil(world.HeroHurt)
		expect(t, key+" healed", 200*one-missingHP(countess), max(g.heroMissingHP(0).Mul(g.attackRow(key).Lifesteal), 1))
	}
}

func TestDrizzleDoesNotStopHer(t *testing.T) {
	g, countess := newSingleAttackFight(t, "crimson-countess", "blood-drizzle", 1)
	g.stepUntilAttack(world.EnemyWindupStarted, "blood-drizzle")
	expect(t, "what she is doing", countess.Action, world.Walking)
}

func TestCrimsonFurySwoopsAtAnyLivingPlayer(t *testing.T) {
	g, countess := newSingleAttackFight(t, "crimson-countess", "crimson-fury", 4)
	g.surround(countess, 200)
	g.Heroes[3].State = world.Dead
	var victims []world.SeatSet
	for range 20 {
		countess.Pos = at(-100, 0)
		victims = append(victims, g.nextAttackTargets("crimson-fury"))
		g.wait(2 * second)
	}
	slices.Sort(victims)
	expect(t, "each of the three living, one at a time", slices.Equal(slices.Compact(victims), []world.SeatSet{0b001, 0b010, 0b100}), true)
	expect(t, "hits", g.heroMissingHP(0)+g.heroMissingHP(1)+g.heroMissingHP(2), 20*g.attackRow("crimson-fury").Damage)
}

func TestInHerLastPhaseTheCountessIsFasterAndHasNoShield(t *testing.T) {
	g, countess := newFight(t, "crimson-countess", 1)
	speed := countess.Speed
	phase := g.damageToPhase(2)
	expectNear(t, "her speed", countess.Speed, speed.Mul(max(phase.Speed, 1100)), 2)
	expect(t, "her shield", g.fight().Shield, 0)
}
