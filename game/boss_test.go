package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/world"
)

// newFight stands the Hollow King 100 pixels to the left of the first hero.
func newFight(t *testing.T, players int, edits ...data.File) (*fixture, *world.Enemy) {
	t.Helper()
	g := newRun(t, players, edits...)
	boss.Summon(g.World, must(g.Rules.FindEnemy("hollow-king")), &g.Heroes[0])
	g.Enemies[0].Pos = at(-100, 0)
	return g, &g.Enemies[0]
}

// only leaves the king one attack, and roots him to the spot.
func only(attack string) data.File {
	return edit("bosses.toml", "[hollow-king]\nspeed = 0\nphases = [{ under = 1, speed = 1, attacks = ['"+attack+"'] }]")
}

func TestKingIsAnnouncedThreeSecondsBeforeFiveMinutes(t *testing.T) {
	g := newHorde(t, 1, 5*minute-10*second)
	g.until(world.BossWarned)
	expect(t, "warned at", g.Run.Clock, 5*minute-3*second)
	g.until(world.BossArrived)
	expect(t, "arrived at", g.Run.Clock, 5*minute)
}

func TestKingComesEvenWithNoWarning(t *testing.T) {
	g := newHorde(t, 1, 5*minute-1, edit("director.toml", "[bosses]\nwarning = 0"))
	g.send()
	expect(t, "he has come", g.Run.Fights[0].Raging(), true)
}

func TestCleaveShowsFirstAndCoversItsArc(t *testing.T) {
	for attack, aslant := range map[string]fixed.Num{"cleave": 0, "great-cleave": 30 * one} {
		g, _ := newFight(t, 3, only(attack))
		g.until(world.EnemyWoundUp)
		g.Heroes[1].Pos, g.Heroes[2].Pos = at(-150, 100), at(-220, 0)
		g.until(world.EnemyStruck)
		expect(t, "harm during the wind-up", g.harm(0), 0)
		g.wait(second)
		expect(t, attack+" ahead, aslant and behind", [3]fixed.Num{g.harm(0), g.harm(1), g.harm(2)}, [3]fixed.Num{30 * one, aslant, 0})
	}
}

func TestBoneSpikesSendALineAtEachPlayer(t *testing.T) {
	g, _ := newFight(t, 3, only("bone-spikes"))
	g.Heroes[0].Pos, g.Heroes[1].Pos, g.Heroes[2].Pos = at(52, 0), at(-100, 304), at(-328, 0)
	g.until(world.EnemyWoundUp)
	expect(t, "spikes", len(g.Hazards), 15)
	g.Heroes[2].Pos = at(-328, 60)
	g.wait(2 * second)
	expect(t, "harm, of which the third stepped aside", [3]fixed.Num{g.harm(0), g.harm(1), g.harm(2)}, [3]fixed.Num{20 * one, 20 * one, 0})
}

func TestGuardIsEightShamblersForEachPlayer(t *testing.T) {
	g, _ := newFight(t, 3, only("shambler-guard"))
	g.until(world.EnemyStruck)
	expect(t, "his guard", g.Horde(), 24)
}

func TestDeathMarchChargesTheFarthestAndLeavesSpikes(t *testing.T) {
	g, king := newFight(t, 2, only("death-march"))
	g.Heroes[1].Pos = at(-100, 900)
	g.until(world.EnemyStruck)
	g.wait(2 * second)
	expectBetween(t, "short of 400 toward the farthest", distance(king.Pos, at(-100, 400)), 0, 3)
	g.Heroes[0].Pos = at(-100, 200)
	g.send()
	expect(t, "harm from his trail", g.harm(0), 20*one)
	g.wait(2 * second)
	expect(t, "spikes after 3 s", len(g.Hazards), 0)
}

func TestUnderHalfHPKingChangesHisAttacksAndAllSpeedUp(t *testing.T) {
	g, king := newFight(t, 1)
	g.Run.Invulnerable = true
	attacksUsed := func() (used [3]bool) {
		g.seen = nil
		g.wait(20 * second)
		for _, event := range g.seen {
			for i, key := range []string{"shambler-guard", "great-cleave", "death-march"} {
				used[i] = used[i] || event.Kind == world.EnemyWoundUp && g.Rules.Attacks[event.Attack].Key == key
			}
		}
		return used
	}
	king.HP = king.MaxHP / 2
	expect(t, "guard, great cleave and march at half", attacksUsed(), [3]bool{true, false, false})
	king.HP -= one
	expect(t, "and under it", attacksUsed(), [3]bool{false, true, true})
	expect(t, "his speed", king.Speed, (85 * one).Mul(1300).PerTick())
	walker := g.dummy(5000, 0)
	walker.Speed = one
	g.wait(100)
	expect(t, "100 steps of the horde", distance(walker.Pos, at(5000, 0)), 115)
}

func TestKingShrugsOffStunAndKnockbackAndTakesAShareOfDamage(t *testing.T) {
	g, king := newFight(t, 1, only("cleave"))
	king.Pos = at(100, 0)
	sword, cry := g.arm("broad-sword"), g.arm("rally-cry")
	g.wait(10)
	expect(t, "his place", king.Pos, at(100, 0))
	expect(t, "stunned for", king.StunFor, 0)
	expect(t, "wounds through armor 2", wounds(king), (sword.Damage + cry.Damage - 2*2*one).Mul(g.KindOf(king).DamageShare))
}

func TestKingGoesForWhoeverHurtHimInTheLastFiveSecondsUnlessTheyRun(t *testing.T) {
	g, king := newFight(t, 2, only("cleave"))
	g.Run.Invulnerable = true
	g.Heroes[0].Pos, g.Heroes[1].Pos = at(-400, 0), at(0, 0)
	g.arm("iron-shortbow")
	g.until(world.EnemyHit)
	g.Heroes[0].Powers[0] = world.Power{}
	g.send()
	expect(t, "after a hit", king.Target, 0)
	g.Heroes[0].Pos = at(-601, 0)
	g.send()
	expect(t, "with the archer past 500", king.Target, 1)
	g.Heroes[0].Pos = at(-400, 0)
	g.wait(3 * second)
	expect(t, "with the archer back", king.Target, 0)
	g.wait(2 * second)
	expect(t, "5 s after the hit", king.Target, 1)
}

func TestKingCannotBeOutrun(t *testing.T) {
	g, king := newFight(t, 1, only("cleave"))
	g.Heroes[0].Pos = at(1900, 0)
	g.send()
	expect(t, "at 2,000", king.Pos, at(-100, 0))
	g.Heroes[0].Pos = at(1901, 0)
	g.send()
	expect(t, "past it, he is in view", g.Sees(&g.Heroes[0], king.Pos, 0), true)
}

func TestKingPaysEveryoneAndLeavesAChestForEachOfTheLiving(t *testing.T) {
	g, king := newFight(t, 3)
	g.Heroes[2].State = world.Dead
	g.arm("holy-water")
	g.slay(king)
	for id := range 3 {
		expect(t, "boss coins", g.Heroes[id].Purse.Bosses, 25)
	}
	expect(t, "chests", g.lying(world.Chest), 2)
	g.Heroes[0].Pos = at(-100, 0)
	g.wait(second)
	expect(t, "chests that the first hero left", g.lying(world.Chest), 1)
	expectBetween(t, "its coins", g.Heroes[0].Purse.Chests, 10, 25)
	expectBetween(t, "its weapon levels", int(g.Heroes[0].Powers[0].Level)-1, 1, 3)
}
