package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestWitchesSlowAHeroTwiceAtMost(t *testing.T) {
	for witches, stacks := range []fixed.Num{1, 2, 2} {
		g := newTrial(t, 1)
		hex, speed := g.attack("hex"), g.Heroes[0].Speed()
		for i := range int32(witches) + 1 {
			g.caster("witch", 150, 50*i)
		}
		g.await(world.EnemyStruck, "hex")
		g.wait(2)
		expectBetween(t, "speed", g.Heroes[0].Speed(), speed.Mul(one-stacks*hex.Slow), min(speed.Mul(one-stacks*hex.Slow), speed-1))
		g.Enemies = g.Enemies[:0]
		g.wait(hex.SlowFor)
		expect(t, "speed afterwards", g.Heroes[0].Speed(), speed)
	}
}

func TestAWitchEmpowersThoseAroundHer(t *testing.T) {
	g := newTrial(t, 1)
	hex := g.attack("hex")
	g.caster("witch", 150, 0)
	near, far := g.dummy(150, 100), g.dummy(150, hex.Reach.Floor()+50)
	g.await(world.EnemyStruck, "hex")
	near.Pos = g.Heroes[0].Pos
	g.send()
	expect(t, "the near one's touch", g.harm(0), g.KindOf(near).Damage.Mul(one+hex.Empowers))
	expect(t, "who is the stronger", [2]bool{near.Strength > 0, far.Strength > 0}, [2]bool{true, false})
}

func TestAShadowIsUnseenUntilItIsNearAnyHeroOrHurt(t *testing.T) {
	g := newTrial(t, 2)
	lurks := g.kind("shadow").Lurks.Floor()
	far, near := g.caster("shadow", -lurks-1, 0), g.caster("shadow", 100+lurks, 0)
	g.send()
	expect(t, "unseen, of which one is near another than its target", [2]bool{far.Unseen, near.Unseen}, [2]bool{true, false})
	g.smite(0, "arcane-bolt", far, one)
	expect(t, "unseen when hurt", far.Unseen, false)
}

func TestAGolemSlamsAllRoundAndStuns(t *testing.T) {
	g := newTrial(t, 1)
	g.caster("bone-golem", 60, 0)
	g.await(world.EnemyStruck, "slam")
	g.Heroes[0].Pos = at(120, 0)
	g.send()
	g.walk(0, 1, 0)
	g.send()
	expect(t, "harm behind it", g.harm(0), g.attack("slam").Damage)
	expect(t, "the stunned hero's place", g.Heroes[0].Pos, at(120, 0))
}

func TestAGolemBreaksIntoWarriors(t *testing.T) {
	g := newTrial(t, 1)
	g.slay(g.caster("bone-golem", 500, 0))
	expectBetween(t, "warriors", int32(len(g.enemiesOf("skeleton-warrior"))), max(g.attack("fall-apart").Count, 2), g.attack("fall-apart").Count)
}

func TestAVampireClawsAgainAndAgainInOneCombo(t *testing.T) {
	g := newTrial(t, 1)
	claws := g.attack("claws")
	g.caster("vampire-noble", 50, 0)
	g.await(world.EnemyStruck, "claws")
	g.wait(claws.Pulse * fixed.Ticks(claws.Count))
	expectBetween(t, "hits", int32(g.count(world.HeroHurt)), max(claws.Count, 2), claws.Count)
}

func TestAVampireCallsBatsAndHeals(t *testing.T) {
	g := newTrial(t, 2)
	g.Heroes[0].Pos = at(-150, 0)
	vampire := g.caster("vampire-noble", 300, 0)
	g.await(world.EnemyStruck, "call-bats")
	bats := g.enemiesOf("bat")
	expect(t, "bats", int32(len(bats)), g.attack("call-bats").Count)
	expect(t, "whom they go for", bats[0].Target, 1)
	vampire.HP = one
	g.wait(2 * second)
	expect(t, "HP after 2 s", vampire.HP, one+2*max(g.KindOf(vampire).Regen, 1))
}

func TestAConstructsLaserHitsWhoeverKeepsOnAndMissesWhoeverStops(t *testing.T) {
	for _, stops := range []bool{false, true} {
		g := newTrial(t, 1)
		g.walk(0, 0, 1)
		g.caster("arcane-construct", 250, 0)
		g.await(world.EnemyWoundUp, "laser")
		if stops {
			g.inputs[0] = world.Input{}
		}
		expect(t, "hit", g.suffers(2*second), !stops)
	}
}

func TestAPlagueBearerLeavesATrail(t *testing.T) {
	g := newTrial(t, 1)
	bearer := g.spawn("plague-bearer", 500, 0)
	g.wait(2 * second)
	drips := g.hazardsOf("plague-drip")
	expectBetween(t, "drips", len(drips), 2, 20)
	expect(t, "the first lies behind it", drips[0].Pos.X > bearer.Pos.X+50*one, true)
	g.Heroes[0].Pos = drips[0].Pos
	g.send()
	expect(t, "harm on it", g.harm(0), g.attack("plague-drip").Damage)
}

func TestAPlagueBearerDiesInALastingCloud(t *testing.T) {
	g := newTrial(t, 1)
	cloud := g.attack("plague-cloud")
	g.slay(g.caster("plague-bearer", cloud.Radius.Floor(), 0))
	g.wait(cloud.Windup + 2*cloud.Duration)
	expect(t, "pulses felt", g.count(world.HeroHurt), int((cloud.Duration-1)/cloud.Repeat+1))
}

func TestADeathKnightSwingsAheadSendsShockwavesFourWaysAndDropsFood(t *testing.T) {
	g := newTrial(t, 4)
	knight := g.caster("death-knight", 0, 0)
	g.surround(knight, 80)
	harmed := func() (seats world.SeatSet) {
		g.seen = nil
		g.wait(second / 2)
		for _, event := range g.seen {
			if event.Kind == world.HeroHurt {
				seats |= event.Seat.Only()
			}
		}
		return seats
	}
	g.await(world.EnemyStruck, "death-swing")
	expect(t, "hit by the swing", harmed(), 0b0001)
	g.await(world.EnemyStruck, "shockwaves")
	expect(t, "hit by the shockwaves", harmed(), 0b1111)
	g.fell(knight)
	g.until(world.EnemyKilled)
	expect(t, "food", g.lying(world.Food), 4)
}

func TestABansheesScreamStillsTheWeaponsOfThoseNear(t *testing.T) {
	g := newTrial(t, 2)
	scream := g.attack("scream")
	g.Heroes[1].Pos = at(scream.Radius.Floor()+50, 0)
	g.caster("banshee", 0, 150)
	g.await(world.EnemyStruck, "scream")
	g.wait(2)
	g.armSeat(0, "holy-water")
	g.armSeat(1, "holy-water")
	fired := func() [2]bool {
		return [2]bool{g.Heroes[0].Powers[0].Firings > 0, g.Heroes[1].Powers[0].Firings > 0}
	}
	g.wait(scream.Silence - 4)
	expect(t, "fired, near and far", fired(), [2]bool{false, true})
	g.wait(5)
	expect(t, "fired afterwards", fired(), [2]bool{true, true})
}

func TestALichCastsAFanAndRaisesTheDead(t *testing.T) {
	g := newTrial(t, 1)
	g.caster("lich", 300, 0)
	g.await(world.EnemyWoundUp, "bone-fan")
	fan := g.hazardsOf("bone-fan")
	expect(t, "shots", int32(len(fan)), g.attack("bone-fan").Count)
	expect(t, "they spread", fan[0].Heading != fan[1].Heading, true)
	g.await(world.EnemyStruck, "raise-three")
	expect(t, "the raised", g.Horde()-1, g.attack("raise-three").Count)
}

func TestALichRisesUntilItsPhylacteryBreaks(t *testing.T) {
	g := newTrial(t, 1)
	lich := g.caster("lich", 3000, 0)
	for range 2 {
		g.smite(0, "arcane-bolt", lich, 10*lich.MaxHP)
		g.wait(second)
		expect(t, "its HP", lich.HP, lich.MaxHP)
	}
	g.fell(g.enemiesOf("phylactery")[0])
	g.wait(second)
	g.smite(0, "arcane-bolt", lich, 10*lich.MaxHP)
	g.wait(second)
	expect(t, "enemies left", len(g.Enemies), 0)
	expect(t, "kills", g.Run.Kills, 1)
}
