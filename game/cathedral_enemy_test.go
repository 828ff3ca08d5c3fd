package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// shareTaken is the share of a large hit by the first hero that an enemy takes, out of what it would take with no shield.
func (g *fixture) shareTaken(e *world.Enemy) fixed.Num {
	kind := g.KindOf(e)
	unguarded := 100*one - kind.Armor
	if kind.DamageShare > 0 {
		unguarded = unguarded.Mul(kind.DamageShare)
	}
	taken := g.hitEnemy(0, "broad-sword", e, 100*one)
	e.HP += taken
	return taken.Div(unguarded)
}

func TestWaxlingsGoRoundAWallAndFliersCrossIt(t *testing.T) {
	for key, flies := range map[string]bool{
		"waxling": false, "bone-cherub": true, "gargoyle": true, "ash-moth": true, "bat": true, "glass-seraph": true, "frostfang": true,
	} {
		g := newCathedralRun(t, 1, map[int]string{4: "....########...."})
		g.enemyRow(key).KeepAway, g.enemyRow(key).Attacks = 0, nil
		e, crossed := g.spawn(key, 0, -300), false
		for range 10 * second {
			g.send()
			crossed = crossed || g.isInSolidTile(e.Pos)
		}
		expect(t, key+" crossed the wall", crossed, flies)
		expect(t, key+" reached the hero", g.heroMissingHP(0) > 0 || e.Pos.IsWithin(g.Heroes[0].Pos, 40*one), true)
	}
}

func TestTemplarsShieldCoversOnlyItsFrontAndTurnsSlowly(t *testing.T) {
	g := newDurableRun(t, 1)
	e := g.spawn("shield-templar", 300, 0)
	e.HP, e.MaxHP = 1000*one, 1000*one
	guard := g.KindOf(e).Guard
	expectNear(t, "from the front", g.shareTaken(e), guard.Share, 5)
	expectBetween(t, "the shield's share", guard.Share, 0, fixed.Half)

	g.Heroes[0].Pos = at(600, 0)
	turning := fixed.TravelTime(180*one-guard.Arc/2, guard.TurnRate)
	g.wait(turning - second/4)
	expectNear(t, "from behind", g.shareTaken(e), one, 5)
	expect(t, "it waits for its shield", e.Pos, at(300, 0))
	g.wait(second)
	expectNear(t, "once it has turned", g.shareTaken(e), guard.Share, 5)
	expect(t, "it walks again", e.Pos.X > 300*one, true)

	combat.StunEnemy(g.World, e, second)
	expectNear(t, "while it is stunned", g.shareTaken(e), one, 5)
}

func TestFriarBlowsUpItselfTheHeroAndTheHorde(t *testing.T) {
	g := newDurableRun(t, 1)
	bystander, keg := g.dummy(60, 70), g.attackRow("powder-keg")
	g.spawnCaster("powder-friar", 60, 0)
	g.stepUntilAttack(world.EnemyAttacked, "powder-keg")
	g.wait(second)
	expect(t, "friars", len(g.enemiesOf("powder-friar")), 0)
	expect(t, "damage to the hero", g.heroMissingHP(0), keg.Damage)
	expectBetween(t, "damage to the bystander", missingHP(bystander), max(keg.DamageToEnemies, one), 2*keg.DamageToEnemies)
	expect(t, "drops", len(g.Pickups), 0)
}

func TestGargoylesSpitLingersAndLightsThePews(t *testing.T) {
	g := newCathedralRun(t, 1, map[int]string{7: "........=......."})
	g.Heroes[0].Pos = at(24, 20)
	g.spawnCaster("gargoyle", 200, 100)
	spit := g.attackRow("molten-spit")
	g.stepUntilAttack(world.EnemyAttacked, spit.Key)
	g.wait(spit.RepeatInterval + 2)
	expect(t, "hits", g.eventCount(world.HeroHurt), 2)
	expect(t, "burning pews", len(g.hazardsOf("pew-fire")), 1)
}

func TestStatueMovesOnlyWhileNoHeroHeadsTowardIt(t *testing.T) {
	for name, c := range map[string]struct {
		first, second int32 // the way that each hero walks
		moves         bool
	}{"both stand": {0, 0, true}, "both flee": {-1, -1, true}, "its target faces it": {1, 0, false}, "a teammate faces it": {-1, 1, false}} {
		g := newDurableRun(t, 2)
		e := g.spawn("mourning-statue", 400, 0)
		for id, way := range [...]int32{c.first, c.second} {
			if way != 0 {
				g.walk(world.SeatID(id), way, 0)
			}
		}
		g.wait(second / 2)
		expect(t, name, e.Pos != at(400, 0), c.moves)
	}
}

func TestNunHealsThoseNearHerButNoOtherNun(t *testing.T) {
	g, incense := newDurableRun(t, 1), "incense"
	radius := g.attackRow(incense).Radius.Floor()
	near, far := g.dummy(200, radius-30), g.dummy(200, -radius-60)
	g.spawnCaster("censer-nun", 200, 0)
	sister := g.spawnCaster("censer-nun", 260, 0)
	near.HP, far.HP, sister.HP, sister.Cooldowns[0] = one, one, one, minute
	g.stepUntilAttack(world.EnemyAttacked, incense)
	expect(t, "the near one", near.HP, max(one+near.MaxHP.Mul(g.attackRow(incense).HPShare), 2*one))
	expect(t, "the far one", far.HP, one)
	expect(t, "the other nun", sister.HP, one)
}

// ringAnswers reports which ways of meeting the first ring of an attack avoid it: standing still, standing in its gap, and dashing
// through it.
func (g *fixture) ringAnswers(key string) (still, gap, dash bool) {
	g.stepUntilAttack(world.EnemyAttacked, key)
	ring, start := g.hazardsOf(key)[0], g.Clone()
	avoids := func(each func(now *world.Hazard)) bool {
		g.CopyFrom(start)
		g.Hazards = slices.DeleteFunc(g.Hazards, func(h world.Hazard) bool { return h.ID != ring.ID })
		before := g.Heroes[0].HP
		for now := g.Hazard(ring.ID); now != nil; now = g.Hazard(ring.ID) {
			each(now)
			g.Hazards = slices.DeleteFunc(g.Hazards, func(h world.Hazard) bool { return h.ID != ring.ID })
			g.send()
			g.inputs[0] = world.Input{}
		}
		return g.Heroes[0].HP == before
	}
	still = avoids(func(*world.Hazard) {})
	gap = avoids(func(*world.Hazard) { g.Heroes[0].Pos = ring.Pos.Add(ring.Heading.Vec(150 * one)) })
	dash = avoids(func(now *world.Hazard) {
		if h := &g.Heroes[0]; now.Overlaps(h.Pos, 40*one) && h.Cooldowns[data.DashSlot] == 0 {
			g.inputs[0] = world.Input{Buttons: world.Moving | world.Dashing, Move: world.DirectionOf(ring.Pos.Sub(h.Pos))}
		}
	})
	return still, gap, dash
}

func TestBellsTollHitsAllRoundButItsGapAndCanBeDashedThrough(t *testing.T) {
	g := newDurableRun(t, 1)
	g.spawnCaster("walking-bell", 220, 0)
	still, gap, dash := g.ringAnswers("bell-toll")
	expect(t, "standing still avoids it", still, false)
	expect(t, "the gap avoids it", gap, true)
	expect(t, "a dash avoids it", dash, true)
}

func TestNunHealsOnlyAFewAtATime(t *testing.T) {
	g := newDurableRun(t, 1)
	count := g.attackRow("incense").Count
	for i := range count + 2 {
		g.dummy(130+28*i, 60).HP = one
	}
	g.spawnCaster("censer-nun", 200, 0)
	g.stepUntilAttack(world.EnemyAttacked, "incense")
	expect(t, "healed", world.Count(g.enemiesOf("shambler"), func(e **world.Enemy) bool { return (*e).HP > one }), count)
}

func TestACrowdOfBellsTakesTurnsToToll(t *testing.T) {
	g, most := newDurableRun(t, 1), 0
	for i := range int32(6) {
		g.spawnCaster("walking-bell", 150, 50*i-125)
	}
	for range 5 * second {
		g.send()
		most = max(most, len(g.Hazards))
	}
	expect(t, "the most rings", int32(most), g.attackRow("bell-toll").MaxAtOnce)
	expect(t, "others toll later", g.eventCount(world.EnemyWindupStarted) > most, true)
}
