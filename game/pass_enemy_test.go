package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// stepLength steps a frame, and returns how far an enemy moved in it.
func (g *fixture) stepLength(e *world.Enemy) fixed.Num {
	before := e.Pos
	g.send()
	return e.Pos.Sub(before).Len()
}

func TestEachEnemyOfThePassHurtsAHeroWhoStandsStill(t *testing.T) {
	for key, attacks := range map[string][]string{
		"frostbitten": nil, "snow-owl": nil, "snowball": nil, "lemming": nil, "winter-wolf": {"pack-lunge"}, "axe-raider": {"returning-axe"},
		"yeti": {"yeti-smash"}, "hail-wraith": {"icicle-drop"}, "mammoth": {"mammoth-charge", "mammoth-stamp"},
	} {
		t.Run(key, func(t *testing.T) {
			g := newPass(t, ".")
			g.spawn(key, 330, 0)
			for _, attack := range attacks {
				g.stepUntilAttack(world.EnemyAttacked, attack)
			}
			g.stepUntil(world.HeroHurt)
		})
	}
}

func TestAShamanRaisesAWallAndAMammothLeavesFood(t *testing.T) {
	g := newPass(t, ".")
	g.spawn("rime-shaman", 330, 0)
	g.stepUntilAttack(world.EnemyAttacked, "ice-wall")
	g.wait(2)
	expect(t, "blocks", len(g.enemiesOf("ice-block")) > 0, true)

	g.killAndDropLoot(g.spawn("mammoth", -600, 0))
	expect(t, "food", world.Count(g.Pickups, func(p *world.Pickup) bool { return p.Kind == data.Food }), 1)
}

func TestASnowOwlFliesOverWhatStopsAWalker(t *testing.T) {
	for key, wantsToCross := range map[string]bool{"snow-owl": true, "frostbitten": false} {
		g := newPass(t, "...........#....")
		e, crossed := g.spawn(key, 260, 0), false
		for range 3 * second {
			g.send()
			crossed = crossed || g.Terrain().IsSolid(terrain.CellOf(e.Pos))
		}
		expect(t, key+" crossed the rock", crossed, wantsToCross)
	}
}

func TestASnowballGathersSpeedOvershootsAndComesBack(t *testing.T) {
	g := newPass(t, ".")
	e := g.spawn("snowball", -1000, 0)
	roll := g.KindOf(e).Rolling
	expectNear(t, "its first step", g.stepLength(e), e.Speed, e.Speed/10)
	g.wait(roll.Duration)
	expectNear(t, "its step at full speed", g.stepLength(e), e.Speed.Mul(one+roll.Gain), e.Speed/10)

	g.Heroes[0].Pos = e.Pos.Add(at(60, 90))
	g.wait(second / 2)
	if e.Pos.X < g.Heroes[0].Pos.X || g.heroMissingHP(0) > 0 {
		t.Errorf("it is at %v, and did not roll past a hero who stepped aside to %v", e.Pos, g.Heroes[0].Pos)
	}
	g.stepUntil(world.HeroHurt)
}

func TestAFastSnowballBouncesOffTerrain(t *testing.T) {
	g := newPass(t, "...........#....")
	g.Heroes[0].Pos = at(100, 0)
	e := g.spawn("snowball", 110, 0)
	e.Momentum = 255
	for tick := 0; e.Aim.WithinArc(0, 90*one); tick++ {
		if g.send(); tick > int(second/5) {
			t.Fatalf("it is at %v, and still rolls at the rock", e.Pos)
		}
	}
	expect(t, "it rolls straight back, at speed", e.Aim.WithinArc(fixed.HalfTurn, 60*one) && g.stepLength(e) > 2*e.Speed, true)
}

func TestWolvesSurroundAHeroAndThenLungeTogether(t *testing.T) {
	g := newPass(t, ".")
	const pack = 4
	for i := range int32(pack) {
		g.spawn("winter-wolf", 250+20*i, 30*i)
	}
	kind := g.enemyRow("winter-wolf")
	g.wait(kind.Period - 1)
	expect(t, "wind-ups before the beat", g.eventCount(world.EnemyWindupStarted), 0)
	for _, wolf := range g.enemiesOf("winter-wolf") {
		expectNear(t, "a wolf's distance", wolf.Pos.Len(), kind.KeepAway, 15*one)
	}
	expect(t, "a wolf has gone round to the far side", slices.ContainsFunc(g.Enemies, func(e world.Enemy) bool { return e.Pos.X < 0 }), true)
	g.send()
	expect(t, "wind-ups on the beat", g.eventCount(world.EnemyWindupStarted), pack)
}

func TestAnAxeHitsOnTheWayOutAndAgainOnTheWayBack(t *testing.T) {
	g := newPass(t, ".")
	raider, attack := g.spawnCaster("axe-raider", 200, 0), g.attackRow("returning-axe")
	g.stepUntilAttack(world.EnemyAttacked, attack.Key)
	g.wait(2*attack.TravelTime() - 3)
	expect(t, "hits", g.eventCount(world.HeroHurt), 2)
	expectBetween(t, "the axe's distance from its thrower", distance(g.hazardsOf(attack.Key)[0].Pos, raider.Pos), 0, 20)
}

// newWalledRun has a shaman raise a wall to the west of the hero.
func newWalledRun(t *testing.T) (*fixture, *data.Attack) {
	t.Helper()
	g := newPass(t, ".")
	g.spawnCaster("rime-shaman", 200, 0)
	g.stepUntilAttack(world.EnemyAttacked, "ice-wall")
	g.wait(2)
	return g, g.attackRow("ice-wall")
}

func TestAnIceWallStopsAWalkButNotADash(t *testing.T) {
	g, wall := newWalledRun(t)
	expect(t, "blocks", len(g.enemiesOf("ice-block")), int(wall.Count))
	g.walk(0, -1, 0)
	g.wait(2 * second)
	expectBetween(t, "the hero's x at the wall", g.Heroes[0].Pos.X, -wall.Reach, -wall.Reach/2)
	g.inputs[0].Buttons |= world.Dashing
	g.wait(second / 3)
	expect(t, "the hero dashed through", g.Heroes[0].Pos.X < -wall.Reach, true)
}

func TestAnIceWallCanBeBrokenLeavesNothingAndMelts(t *testing.T) {
	g, wall := newWalledRun(t)
	g.Rules.Pickups.Props.Chance = one
	block := g.enemiesOf("ice-block")[0]
	g.hitEnemy(0, "broad-sword", block, block.MaxHP)
	g.wait(second)
	expect(t, "blocks after a hit", len(g.enemiesOf("ice-block")), int(wall.Count)-1)
	expect(t, "pickups", len(g.Pickups), 0)
	g.wait(g.enemyRow("ice-block").Lifetime - second)
	expect(t, "blocks at the end", len(g.enemiesOf("ice-block")), 0)
}

func TestAWoundedYetiEnragesOnceAndThenMovesAndAttacksFaster(t *testing.T) {
	g := newPass(t, ".")
	e := g.spawn("yeti", 300, 0)
	rage, calm := g.KindOf(e).Enrage, g.stepLength(e)
	e.HP = e.MaxHP.Mul(rage.HPThreshold) - 1
	expectNear(t, "its step", g.stepLength(e), calm.Mul(one+rage.Speed), calm/20)
	g.stepUntilAttack(world.EnemyWindupStarted, "yeti-smash")
	expect(t, "its cooldown", e.Cooldowns[0], g.attackRow("yeti-smash").Cooldown.Div(one+rage.Haste))
	expect(t, "roars", g.eventCount(world.EnemyEnraged), 1)
}
