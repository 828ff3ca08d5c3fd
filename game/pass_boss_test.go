package game_test

import (
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestHrimgarThrowsAnAxeAtEachPlayerAndCatchesThem(t *testing.T) {
	g, e := newSingleAttackFight(t, "hrimgar", "jarl-axe", 3)
	g.surround(e, 250)
	expect(t, "targets", g.nextAttackTargets("jarl-axe"), g.LivingSeats())
	attack := g.attackRow("jarl-axe")
	g.wait(attack.Windup + 2*attack.TravelTime())
	expect(t, "hits", g.eventCount(world.HeroHurt), 2*3)
}

func TestAnIcePrisonWallsEachPlayerInButForOneSide(t *testing.T) {
	g, _ := newSingleAttackFight(t, "hrimgar", "ice-prison", 2)
	g.Heroes[0].Pos, g.Heroes[1].Pos = at(200, 0), at(-600, 0)
	prison := g.attackRow("ice-prison")
	g.wait(prison.Windup + 3)
	expect(t, "blocks", len(g.enemiesOf("ice-block")), 2*int(prison.Count))
	g.walk(0, 1, 0)
	g.walk(1, 1, 0)
	g.wait(2 * second)
	expectBetween(t, "the way walked from the boss", g.Heroes[0].Pos.X-200*one, 0, prison.Reach)
	expect(t, "the way toward the boss is open", g.Heroes[1].Pos.X+600*one > prison.Reach, true)
}

func TestHrimgarSpinsInHisLastPhaseUntilHeSplitsTheGroundAndIsExposed(t *testing.T) {
	g, e := newFight(t, "hrimgar", 1)
	g.Heroes[0].Pos = at(700, 0)
	g.fight().Phase = 1
	e.HP = e.MaxHP.Mul(g.KindOf(e).Phases[2].HPThreshold - 5)
	g.send()
	roll := g.BossPhase(g.fight()).Rolling
	g.wait(roll.Duration)
	expect(t, "he has more than doubled his speed", g.stepLength(e) > 2*e.Speed, true)
	usual := g.hitEnemy(0, "broad-sword", e, 100*one)
	g.stepUntil(world.BossStaggered)
	expect(t, "his momentum", e.Momentum, 0)
	expect(t, "he takes more damage", g.hitEnemy(0, "broad-sword", e, 100*one) > usual, true)
}

func TestFrostBreathSweepsOntoAHeroWhoStoodBesideIt(t *testing.T) {
	g, e := newSingleAttackFight(t, "frostfang", "frost-breath", 3)
	breath := g.attackRow("frost-breath")
	g.Heroes[1].Pos, g.Heroes[2].Pos = e.Pos.Add(fixed.Degrees(breath.Arc).Vec(300*one)), e.Pos.Add(fixed.Degrees(-breath.Arc).Vec(300*one))
	g.wait(breath.Windup + breath.Duration)
	expect(t, "the hero on the side that it turns to is hurt", g.heroMissingHP(1) > 0, true)
	expect(t, "the damage on the other side", g.heroMissingHP(2), 0)
}

func TestAnAvalancheRollsSouthAtEveryPlayerAndGrowsWithTheParty(t *testing.T) {
	g, _ := newSingleAttackFight(t, "frostfang", "avalanche", 3)
	attack := g.attackRow("avalanche")
	g.stepUntilAttack(world.EnemyWindupStarted, attack.Key)
	boulders := g.hazardsOf(attack.Key)
	expect(t, "boulders", int32(len(boulders)), attack.Count+3*attack.Party.Count)
	expect(t, "one starts to the south", slices.ContainsFunc(boulders, func(h world.Hazard) bool { return h.Pos.Y > -200*one }), false)
	g.wait(boulders[len(boulders)-1].Delay + attack.TravelTime())
	for id := range g.LivingSeats().All() {
		expect(t, "a hero who stood still is hurt", g.heroMissingHP(id) > 0, true)
	}
}

func TestAWhiteoutSparesOnlyItsCircleWhichEveryoneCanReach(t *testing.T) {
	g, _ := newSingleAttackFight(t, "frostfang", "whiteout", 2)
	attack := g.attackRow("whiteout")
	g.Heroes[1].Pos = at(900, 0)
	g.stepUntilAttack(world.EnemyWindupStarted, attack.Key)
	safe := g.hazardsOf(attack.Key)[0].Pos
	for id := range g.LivingSeats().All() {
		h := &g.Heroes[id]
		expectBetween(t, "the walk to the circle", fixed.TravelTime(h.Pos.Sub(safe).Len()-attack.Radius, h.Stats.Speed), 0, attack.Windup)
	}
	g.Heroes[0].Pos = safe
	g.stepUntil(world.BossStaggered)
	expect(t, "the damage inside", g.heroMissingHP(0), 0)
	expect(t, "the hero outside is hit more than once", g.heroMissingHP(1) > attack.Damage, true)
}
