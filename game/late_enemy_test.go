package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestWitchesSlowAHeroTwiceAtMost(t *testing.T) {
	for witches, stacks := range []fixed.Num{1, 2, 2} {
		g := newDurableRun(t, 1)
		hex, speed := g.attackRow("hex"), g.Heroes[0].Stats.Speed
		for i := range int32(witches) + 1 {
			g.spawnCaster("witch", 150, 50*i)
		}
		g.stepUntilAttack(world.EnemyAttacked, "hex")
		g.wait(2)
		expectBetween(t, "speed", g.Heroes[0].Stats.Speed, speed.Mul(one-stacks*hex.Slow), min(speed.Mul(one-stacks*hex.Slow), speed-1))
		g.Enemies = g.Enemies[:0]
		g.wait(hex.SlowDuration)
		expect(t, "speed afterwards", g.Heroes[0].Stats.Speed, speed)
	}
}

func TestAWitchEmpowersThoseAroundHer(t *testing.T) {
	g := newDurableRun(t, 1)
	hex := g.attackRow("hex")
	g.spawnCaster("witch", 150, 0)
	near, far := g.dummy(150, 100), g.dummy(150, hex.Reach.Floor()+50)
	g.stepUntilAttack(world.EnemyAttacked, "hex")
	near.Pos = g.Heroes[0].Pos
	g.send()
	expect(t, "the near one's touch", g.heroMissingHP(0), g.KindOf(near).Damage.Mul(one+hex.StrengthBonus))
	expect(t, "who is the stronger", [2]bool{near.Strength > 0, far.Strength > 0}, [2]bool{true, false})
}

func TestAShadowIsUnseenUntilItIsNearAnyHeroOrHurt(t *testing.T) {
	g := newDurableRun(t, 2)
	lurks := g.enemyRow("shadow").RevealDistance.Floor()
	far, near := g.spawnCaster("shadow", -lurks-1, 0), g.spawnCaster("shadow", 100+lurks, 0)
	g.send()
	expect(t, "unseen, of which one is near another than its target", [2]bool{far.Hidden, near.Hidden}, [2]bool{true, false})
	g.hitEnemy(0, "arcane-bolt", far, one)
	expect(t, "unseen when hurt", far.Hidden, false)
}

func TestAGolemSlamsAllRoundAndStuns(t *testing.T) {
	g := newDurableRun(t, 1)
	g.spawnCaster("bone-golem", 60, 0)
	g.stepUntilAttack(world.EnemyAttacked, "slam")
	g.Heroes[0].Pos = at(120, 0)
	g.send()
	g.walk(0, 1, 0)
	g.send()
	expect(t, "damage behind it", g.heroMissingHP(0), g.attackRow("slam").Damage)
	expect(t, "the stunned hero's place", g.Heroes[0].Pos, at(120, 0))
}

func TestAGolemBreaksIntoWarriors(t *testing.T) {
	g := newDurableRun(t, 1)
	g.killAndDropLoot(g.spawnCaster("bone-golem", 500, 0))
	expectBetween(t, "warriors", int32(len(g.enemiesOf("skeleton-warrior"))), max(g.attackRow("fall-apart").Count, 2),
		g.attackRow("fall-apart").Count)
}

func TestAVampireClawsAgainAndAgainInOneCombo(t *testing.T) {
	g := newDurableRun(t, 1)
	claws := g.attackRow("claws")
	g.spawnCaster("vampire-noble", 50, 0)
	g.stepUntilAttack(world.EnemyAttacked, "claws")
	g.wait(claws.Interval * fixed.Ticks(claws.Count))
	expectBetween(t, "hits", int32(g.eventCount(world.HeroHurt)), max(claws.Count, 2), claws.Count)
}

func TestAVampireCallsBatsAndHeals(t *testing.T) {
	g := newDurableRun(t, 2)
	g.Heroes[0].Pos = at(-150, 0)
	vampire := g.spawnCaster("vampire-noble", 300, 0)
	g.stepUntilAttack(world.EnemyAttacked, "call-bats")
	bats := g.enemiesOf("bat")
	expect(t, "bats", int32(len(bats)), g.attackRow("call-bats").Count)
	expect(t, "whom they go for", bats[0].Target, 1)
	vampire.HP = one
	g.wait(2 * second)
	expect(t, "HP after 2 s", vampire.HP, one+2*max(g.KindOf(vampire).Regen, 1))
}

func TestAConstructsLaserHitsWhoeverKeepsMovingAndMissesWhoeverStops(t *testing.T) {
	for _, stops := range []bool{false, true} {
		g := newDurableRun(t, 1)
		g.walk(0, 0, 1)
		g.spawnCaster("arcane-construct", 250, 0)
		g.stepUntilAttack(world.EnemyWindupStarted, "laser")
		if stops {
			g.inputs[0] = world.Input{}
		}
		expect(t, "hit", g.heroIsHitWithin(2*second), !stops)
	}
}

func TestAPlagueBearerLeavesATrail(t *testing.T) {
	g := newDurableRun(t, 1)
	bearer := g.spawn("plague-bearer", 500, 0)
	g.wait(2 * second)
	drips := g.hazardsOf("plague-drip")
	expectBetween(t, "drips", len(drips), 2, 20)
	expect(t, "the first lies behind it", drips[0].Pos.X > bearer.Pos.X+50*one, true)
	g.Heroes[0].Pos = drips[0].Pos
	g.send()
	expect(t, "damage on it", g.heroMissingHP(0), g.attackRow("plague-drip").Damage)
}

func TestAPlagueBearerDiesInALastingCloud(t *testing.T) {
	g := newDurableRun(t, 1)
	cloud := g.attackRow("plague-cloud")
	g.killAndDropLoot(g.spawnCaster("plague-bearer", cloud.Radius.Floor(), 0))
	g.wait(cloud.Windup + 2*cloud.Duration)
	expect(t, "hits taken", g.eventCount(world.HeroHurt), int((cloud.Duration-1)/cloud.RepeatInterval+1))
}

func TestADeathKnightSwingsAheadSendsShockwavesFourWaysAndDropsFood(t *testing.T) {
	g := newDurableRun(t, 4)
	knight := g.spawnCaster("death-knight", 0, 0)
	g.surround(knight, 80)
	damaged := func() (seats world.SeatSet) {
		g.events = nil
		g.wait(second / 2)
		for _, event := range g.events {
			if event.Kind == world.HeroHurt {
				seats |= event.Seat.AsSet()
			}
		}
		return seats
	}
	g.stepUntilAttack(world.EnemyAttacked, "death-swing")
	expect(t, "hit by the swing", damaged(), 0b0001)
	g.stepUntilAttack(world.EnemyAttacked, "shockwaves")
	expect(t, "hit by the shockwaves", damaged(), 0b1111)
	g.killEnemy(knight)
	g.stepUntil(world.EnemyKilled)
	expect(t, "food", g.pickupCount(data.Food), 4)
}

func TestABansheesScreamSilencesTheWeaponsOfThoseNear(t *testing.T) {
	g := newDurableRun(t, 2)
	scream := g.attackRow("scream")
	g.Heroes[1].Pos = at(scream.Radius.Floor()+50, 0)
	g.spawnCaster("banshee", 0, 150)
	g.stepUntilAttack(world.EnemyAttacked, "scream")
	g.wait(2)
	g.giveAutoWeaponTo(0, "holy-water")
	g.giveAutoWeaponTo(1, "holy-water")
	fired := func() [2]bool {
		return [2]bool{g.Heroes[0].AutoWeapons[0].CooldownTotal > 0, g.Heroes[1].AutoWeapons[0].CooldownTotal > 0}
	}
	g.wait(scream.Silence - 4)
	expect(t, "fired, near and far", fired(), [2]bool{false, true})
	g.wait(5)
	expect(t, "fired afterwards", fired(), [2]bool{true, true})
}

func TestALichCastsAFanAndRaisesTheDead(t *testing.T) {
	g := newDurableRun(t, 1)
	g.spawnCaster("lich", 300, 0)
	g.stepUntilAttack(world.EnemyWindupStarted, "bone-fan")
	fan := g.hazardsOf("bone-fan")
	expect(t, "shots", int32(len(fan)), g.attackRow("bone-fan").Count)
	expect(t, "they spread", fan[0].Heading != fan[1].Heading, true)
	g.stepUntilAttack(world.EnemyAttacked, "raise-three")
	expect(t, "the raised", g.HordeCount()-1, g.attackRow("raise-three").Count)
}

func TestALichRisesUntilItsPhylacteryBreaks(t *testing.T) {
	g := newDurableRun(t, 1)
	lich := g.spawnCaster("lich", 3000, 0)
	for range 2 {
		g.hitEnemy(0, "arcane-bolt", lich, 10*lich.MaxHP)
		g.wait(second)
		expect(t, "its HP", lich.HP, lich.MaxHP)
	}
	g.killEnemy(g.enemiesOf("phylactery")[0])
	g.wait(second)
	g.hitEnemy(0, "arcane-bolt", lich, 10*lich.MaxHP)
	g.wait(second)
	expect(t, "enemies left", len(g.Enemies), 0)
	expect(t, "kills", g.Run.Kills, 1)
}
