package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// newPhaseFight has a boss in one of its phases, where it stands still, 250 pixels from each hero, and uses only one of that phase's
// attacks. It fails if the phase does not have that attack.
func newPhaseFight(t *testing.T, key string, phase uint8, attack string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newDurableRun(t, players)
	kept := slices.DeleteFunc(slices.Clone(g.enemyRow(key).Phases[phase].Attacks), func(ref data.Ref[data.AttackID]) bool { return ref.Key != attack })
	expect(t, "the phase has "+attack, len(kept), 1)
	g.disableAttacks(key).Phases[phase].Attacks = kept
	for i := range g.enemyRow(key).Phases {
		g.enemyRow(key).Phases[i].Opening = data.Ref[data.AttackID]{}
	}
	e := g.summonBoss(key)
	g.surround(e, 250)
	g.damageToPhase(phase)
	return g, e
}

func (g *fixture) isThreatenedAt(attack string, pos fixed.Vec) bool {
	return slices.ContainsFunc(g.hazardsOf(attack), func(h world.Hazard) bool { return h.Overlaps(pos, g.Rules.Hero.Radius) })
}

func TestCardinalFirstBrandsEachPlayerAndCallsFriarsForEach(t *testing.T) {
	g, _ := newPhaseFight(t, "cardinal-cinder", 0, "heretics-brand", 3)
	g.stepUntilAttack(world.EnemyWindupStarted, "heretics-brand")
	arms := g.hazardsOf("heretics-brand")
	for id := range g.LivingSeats().All() {
		under := world.Count(arms, func(arm *world.Hazard) bool { return arm.Pos == g.Heroes[id].Pos })
		expect(t, "arms under a hero", under, max(g.attackRow("heretics-brand").Count, 3))
	}

	g, _ = newPhaseFight(t, "cardinal-cinder", 0, "call-friars", 3)
	g.stepUntilAttack(world.EnemyAttacked, "call-friars")
	call := g.attackRow("call-friars")
	expect(t, "friars", int32(len(g.enemiesOf("powder-friar"))), call.Count+3*max(call.Party.Count, 1))
}

func TestCardinalThenHidesBehindHisBookAndIsHealedByNuns(t *testing.T) {
	g, e := newStillFight(t, "cardinal-cinder", 1)
	expectNear(t, "in the first phase", g.shareTaken(e), one, 5)

	g, e = newPhaseFight(t, "cardinal-cinder", 1, "call-nuns", 1)
	g.enemyRow("censer-nun").Speed = 0
	before := e.HP
	g.stepUntilAttack(world.EnemyAttacked, "incense")
	expectBetween(t, "healed", e.HP-before, one, e.MaxHP/10)
	expectBetween(t, "from the front", g.shareTaken(e), 0, fixed.Half)
	g.Heroes[0].Pos = e.Pos.Sub(e.GuardHeading.Vec(200 * one))
	expectNear(t, "from behind", g.shareTaken(e), one, 5)
}

func TestCardinalAtLastLeavesFireBehindHimAndTurnsHisBrands(t *testing.T) {
	g, e := newPhaseFight(t, "cardinal-cinder", 2, "pyre-trail", 1)
	start := e.Pos
	g.wait(second)
	e.Pos = at(0, 500)
	g.wait(2 * second)
	expect(t, "fire where he was, and where he is", g.isThreatenedAt("pyre-trail", start) && g.isThreatenedAt("pyre-trail", e.Pos), true)

	g, _ = newPhaseFight(t, "cardinal-cinder", 2, "turning-brand", 1)
	g.stepUntilAttack(world.EnemyAttacked, "turning-brand")
	arm := g.hazardsOf("turning-brand")[0]
	between := arm.Pos.Add((arm.Heading + fixed.QuarterTurn/2).Vec(arm.Reach / 2))
	expect(t, "threatened between the arms", g.isThreatenedAt("turning-brand", between), false)
	g.Heroes[0].Pos = between
	expect(t, "hit there as it turns", g.heroIsHitWithin(arm.Life), true)
}

func TestSeraphFirstSendsRingsWhoseGapsMoveRound(t *testing.T) {
	g, _ := newPhaseFight(t, "glass-seraph", 0, "triple-chime", 1)
	still, gap, _ := g.ringAnswers("triple-chime")
	expect(t, "only the gap avoids it", !still && gap, true)

	g, _ = newPhaseFight(t, "glass-seraph", 0, "triple-chime", 1)
	g.stepUntilAttack(world.EnemyAttacked, "triple-chime")
	rings := g.hazardsOf("triple-chime")
	g.Heroes[0].Pos = rings[0].Pos.Add(rings[0].Heading.Vec(300 * one))
	g.wait(rings[len(rings)-1].Delay + rings[0].Life)
	expect(t, "hits on one who stays in the first gap", g.eventCount(world.HeroHurt), max(len(rings)-1, 1))
}

func TestSeraphThenLaysBarsOfLightAndWakesStatuesForEachPlayer(t *testing.T) {
	g, _ := newPhaseFight(t, "glass-seraph", 1, "window-light", 1)
	g.stepUntilAttack(world.EnemyWindupStarted, "window-light")
	aside := (g.hazardsOf("window-light")[0].Heading + fixed.QuarterTurn).Vec(g.attackRow("window-light").Spacing)
	for halves := int32(-3); halves <= 3; halves++ {
		expect(t, "threatened", g.isThreatenedAt("window-light", g.Heroes[0].Pos.Add(aside.MulDiv(halves, 2))), halves%2 == 0)
	}

	g, _ = newPhaseFight(t, "glass-seraph", 1, "wake-statues", 2)
	g.stepUntilAttack(world.EnemyAttacked, "wake-statues")
	wake := g.attackRow("wake-statues")
	expect(t, "statues", int32(len(g.enemiesOf("mourning-statue"))), wake.Count+2*max(wake.Party.Count, 1))
}

func TestSeraphThenTollsARingWithNoGapAndIsExposedAfterItsDive(t *testing.T) {
	g, _ := newPhaseFight(t, "glass-seraph", 2, "death-knell", 1)
	still, gap, dash := g.ringAnswers("death-knell")
	expect(t, "only a dash avoids it", !still && !gap && dash, true)

	g, e := newPhaseFight(t, "glass-seraph", 2, "seraph-dive", 1)
	before := g.shareTaken(e)
	g.stepUntil(world.BossStaggered)
	expect(t, "it takes more", g.shareTaken(e) > before, true)
}

func TestSeraphAtLastClosesHalosOnTwoPlayersAtATime(t *testing.T) {
	g, _ := newPhaseFight(t, "glass-seraph", 3, "closing-halo", 1)
	still, gap, _ := g.ringAnswers("closing-halo")
	expect(t, "only the gap avoids it", !still && gap, true)

	g, _ = newPhaseFight(t, "glass-seraph", 3, "closing-halo", 4)
	first, next := g.nextAttackTargets("closing-halo"), g.nextAttackTargets("closing-halo")
	expect(t, "two, then the other two", first.Count() == 2 && first|next == g.LivingSeats(), true)
	g.wait(g.attackRow("closing-halo").Windup + second)
	expect(t, "it shrinks", g.hazardsOf("closing-halo")[0].Reach < g.attackRow("closing-halo").Reach, true)
}

func TestAClosingHalosGapLeadsAwayFromTheFence(t *testing.T) {
	g, e := newPhaseFight(t, "glass-seraph", 3, "closing-halo", 1)
	g.Run.Fence = world.Fence{Area: terrain.Rect{Min: terrain.Cell{X: -10, Y: -5}, Max: terrain.Cell{X: 10, Y: 5}}, Boss: e.ID}
	g.Heroes[0].Pos = at(440, 200)
	g.stepUntilAttack(world.EnemyWindupStarted, "closing-halo")
	halo := g.hazardsOf("closing-halo")[0]
	expect(t, "the gap", halo.Heading, g.Run.Fence.Area.Center().Sub(halo.Pos).Angle())
}
