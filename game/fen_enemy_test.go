package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

func (g *fixture) dashAway() {
	g.inputs[0] = world.Input{Buttons: world.Moving | world.Dashing, Move: world.DirectionOf(at(0, 1))}
	g.send()
	g.inputs[0] = world.Input{}
}

func TestAFrogRestsBetweenHopsThatClearTerrain(t *testing.T) {
	g := newFenRun(t, func(row int) string {
		if row < 4 || row > 11 {
			return "................"
		}
		return "....H......H...."
	})
	frog, rests, crossings := g.spawn("dart-frog", 260, 0), 0, 0
	for i := 0; i < int(5*second) && g.heroMissingHP(0) == 0; i++ {
		before := frog.Pos
		g.send()
		isOverHut := g.Terrain().IsSolid(terrain.CellOf(frog.Pos))
		rests, crossings = rests+int(world.BoolToByte(frog.Pos == before)), crossings+int(world.BoolToByte(isOverHut))
		expect(t, "it rests inside a hut", isOverHut && frog.Pos == before, false)
	}
	expect(t, "it rested, crossed the huts and arrived", [3]bool{rests > 10, crossings > 0, g.heroMissingHP(0) > 0}, [3]bool{true, true, true})
}

func TestALeechClingsAndDrainsUntilADash(t *testing.T) {
	g := newDurableRun(t, 1)
	leech := g.spawn("marsh-leech", 90, 0)
	kind := g.KindOf(leech)
	g.stepUntil(world.EnemyLatched)
	leech.HP = one
	g.walk(0, -1, 0)
	g.wait(3 * kind.LatchInterval)
	expectBetween(t, "its distance from a running hero", distance(leech.Pos, g.Heroes[0].Pos), 0, 20)
	expect(t, "drained", g.heroMissingHP(0), 3*kind.Damage)
	expect(t, "its HP", leech.HP, min(one+3*kind.Damage, leech.MaxHP))
	expect(t, "immunity to the rest of the horde", g.Heroes[0].ContactImmuneTimer, 0)
	g.dashAway()
	g.wait(second)
	expect(t, "drained after a dash", g.heroMissingHP(0), 3*kind.Damage)
	expect(t, "it is left behind", distance(leech.Pos, g.Heroes[0].Pos) > 60, true)
}

func TestAtMostFourLeechesClingAndTheyLeaveADownedHero(t *testing.T) {
	g := newDurableRun(t, 2)
	g.Heroes[1].Pos = at(900, 0)
	for i := range int32(8) {
		g.spawn("marsh-leech", 0, i-4)
	}
	latched := func() int32 { return world.Count(g.Enemies, func(e *world.Enemy) bool { return e.Latched }) }
	g.wait(2 * second)
	expect(t, "latched", latched(), 4)
	g.downHero(0)
	g.send()
	expect(t, "latched to a downed hero", latched(), 0)
}

func TestACorpseCandleKeepsAwayAndSpitsAFan(t *testing.T) {
	g := newDurableRun(t, 1)
	candle := g.spawn("corpse-candle", 320, 0)
	g.stepUntilAttack(world.EnemyAttacked, "marsh-fire")
	expect(t, "flames", int32(len(g.hazardsOf("marsh-fire"))), max(g.attackRow("marsh-fire").Count, 2))
	g.wait(3 * second)
	expectNear(t, "its distance", candle.Pos.X, g.KindOf(candle).KeepAway, 25*one)
}

func TestASnapjawCanBeHurtOnlyAfterItLeaps(t *testing.T) {
	g := newDurableRun(t, 1)
	snapjaw, ambush := g.spawn("snapjaw", 300, 0), g.attackRow("ambush")
	g.stepUntilAttack(world.EnemyWindupStarted, "ambush")
	expect(t, "damage while submerged", g.hitEnemy(0, "broad-sword", snapjaw, one), 0)
	g.Heroes[0].Pos = at(0, 150)
	g.wait(ambush.Windup + ambush.TravelTime() + 1)
	expectBetween(t, "its distance from where the hero stood", distance(snapjaw.Pos, at(0, 0)), 0, 1)
	expect(t, "damage while stranded", g.hitEnemy(0, "broad-sword", snapjaw, one), one)
	g.wait(ambush.Recover + 2)
	expect(t, "damage once it has dived", g.hitEnemy(0, "broad-sword", snapjaw, one), 0)
	expect(t, "damage to the hero who moved", g.heroMissingHP(0), 0)
}

func TestAWreckCrabPinchesAndSpillsLeeches(t *testing.T) {
	g := newDurableRun(t, 1)
	crab := g.spawn("wreck-crab", 110, 0)
	g.stepUntil(world.HeroHurt)
	expect(t, "the pinch", g.heroMissingHP(0), g.attackRow("crab-pinch").Damage)
	g.killEnemy(crab)
	g.stepUntil(world.EnemyKilled)
	expect(t, "leeches", int32(len(g.enemiesOf("marsh-leech"))), max(g.attackRow("spill-leeches").Count, 1))
}

func TestAGaffersHookDragsInARunningHeroUnlessTheyDash(t *testing.T) {
	for dashes, want := range map[bool][2]int32{false: {30, 80}, true: {230, 500}} {
		g := newDurableRun(t, 1)
		gaffer := g.spawn("stilt-gaffer", 280, 0)
		g.stepUntil(world.HeroHurt)
		if g.walk(0, -1, 0); dashes {
			g.dashAway()
		}
		g.wait(g.attackRow("gaff-hook").Duration - 2)
		expectBetween(t, "the distance afterwards", distance(gaffer.Pos, g.Heroes[0].Pos), want[0], want[1])
	}
}

func TestALeapLandsNoFartherThanItsReach(t *testing.T) {
	g, toad := newSingleAttackFight(t, "grandmother-gullet", "gullet-hop", 1)
	hop, from := g.attackRow("gullet-hop"), toad.Pos
	g.Heroes[0].Pos = from.Add(fixed.Vec{X: hop.Reach + 200*one})
	g.wait(hop.Windup + hop.TravelTime() + 2)
	expectNear(t, "the leap", toad.Pos.X-from.X, hop.Reach, one)
}
