package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestTerminusResistsTheTypeThatAllPlayersTogetherHurtItMostWith(t *testing.T) {
	g, terminus := newStillFight(t, "terminus", 3)
	kind := g.KindOf(terminus)
	full := g.hitEnemy(0, "broad-sword", terminus, 100*one)
	resisted := full.Mul(min(kind.AdaptedShare, 900))
	g.hitEnemy(1, "arcane-bolt", terminus, 70*one)
	g.hitEnemy(2, "iron-shortbow", terminus, 70*one)
	g.stepUntil(world.BossAdapted)
	expect(t, "adapted at", g.Run.Clock, kind.AdaptInterval)
	expect(t, "a shot", g.hitEnemy(0, "arcane-bolt", terminus, 100*one), resisted)
	expect(t, "a swing", g.hitEnemy(0, "broad-sword", terminus, 100*one), full)
	g.stepUntil(world.BossAdapted)
	expect(t, "a shot, after it adapts again", g.hitEnemy(0, "arcane-bolt", terminus, 100*one), full)
	expect(t, "a swing then", g.hitEnemy(0, "broad-sword", terminus, 100*one), resisted)
}

func TestConsumePullsEveryPlayerAlikeAndOnlyTheFirstKindWeakensWithTheParty(t *testing.T) {
	for attack, speeds := range map[string][]fixed.Num{
		"consume":       {120_000, 84_853, 69_282, 60_000},
		"final-consume": {200_000, 200_000, 200_000, 200_000},
	} {
		for i, speed := range speeds {
			g, terminus := newSingleAttackFight(t, "terminus", attack, i+1)
			g.attackRow("final-consume").Pull = 200 * one
			g.surround(terminus, 1500)
			g.stepUntilAttack(world.EnemyAttacked, attack)
			g.wait(second)
			for id := range g.LivingSeats().All() {
				expectNear(t, attack+" in a second", 1500*one-g.Heroes[id].Pos.Sub(terminus.Pos).Len(), speed, one/4)
			}
		}
	}
}

func TestConsumeBitesOnceAndEatsPickupsButNoChest(t *testing.T) {
	g, _ := newSingleAttackFight(t, "terminus", "consume", 1)
	consume := g.attackRow("consume")
	g.setStats(0, func(s *data.Stats) { s.PickupRange = 0 })
	g.dropPickup(data.Gem, one, -300, 0)
	g.dropPickup(data.Chest, 0, -300, 0)
	g.wait(consume.Windup + consume.Duration + second)
	expect(t, "damage", g.heroMissingHP(0), consume.Damage)
	expect(t, "XP", g.Heroes[0].XP, 0)
	expect(t, "gems and chests", [2]int32{g.pickupCount(data.Gem), g.pickupCount(data.Chest)}, [2]int32{0, 1})
}

func TestAmalgamationShedsEveryEightSecondsOverThePartyAndUpToALimit(t *testing.T) {
	for i, every := range []fixed.Ticks{8 * second, 4 * second, 8 * second / 3, 2 * second} {
		g, _ := newSingleAttackFight(t, "terminus", "amalgamation", i+1)
		g.Run.Invulnerable = true
		g.stepUntilAttack(world.EnemyAttacked, "amalgamation")
		shed := &g.Enemies[1]
		expect(t, "it stands harmless at first", shed.Statuses().Get(data.Stunned).Remaining >= second/2, true)
		g.wait(2*every - 1)
		expect(t, "shed, a tick before the third", g.HordeCount(), 2)
		g.send()
		expect(t, "shed", g.HordeCount(), 3)
		high := g.attackRow("amalgamation").Party.MaxCount
		g.wait(every * fixed.Ticks(high))
		expect(t, "shed at last", g.HordeCount(), high)
	}
}

func TestVoidZonesAreThreeNearEachPlayerUpToTwelveAndLinger(t *testing.T) {
	for _, players := range partySizes {
		g, terminus := newSingleAttackFight(t, "terminus", "void-zones", players)
		zones := g.attackRow("void-zones")
		g.surround(terminus, 1500)
		g.stepUntilAttack(world.EnemyAttacked, "void-zones")
		expect(t, "zones", len(g.Hazards), min(3*players, 12))
		var near [8]int
		for _, zone := range g.Hazards {
			near[g.NearestHero(g.LivingSeats(), zone.Pos).Seat]++
		}
		g.wait(2 * second)
		for id := range g.LivingSeats().All() {
			expectBetween(t, "zones near a player", near[id], min(3, 12/players), min(3, 12/players+1))
			expect(t, "it hurts again and again", g.heroMissingHP(id) >= 2*zones.Damage, true)
		}
	}
}

func TestTendrilsAreFourMoreThanThePlayersAndSweep(t *testing.T) {
	for _, players := range partySizes {
		g, _ := newSingleAttackFight(t, "terminus", "tendril-sweep", players)
		g.stepUntilAttack(world.EnemyAttacked, "tendril-sweep")
		expect(t, "tendrils", len(g.Hazards), 4+players)
		g.Heroes[0].Pos = at(-100, 0).Add(fixed.TurnFraction(1, 2*int32(4+players)).Vec(200 * one))
		g.send()
		expect(t, "hit between two", g.heroMissingHP(0) > 0, false)
		expect(t, "hit as they turn", g.heroIsHitWithin(g.attackRow("tendril-sweep").Duration), true)
	}
}

func TestDeathSpiralCirclesTheMiddleOfThePartyAndClosesIn(t *testing.T) {
	g, terminus := newFight(t, "terminus", 3)
	g.Run.Invulnerable = true
	g.Heroes[0].Pos, g.Heroes[1].Pos, g.Heroes[2].State = at(-400, 0), at(400, 0), world.Dead
	spiral := g.damageToPhase(2).Spiral
	g.wait(spiral.Duration / 2)
	expectNear(t, "its distance half way", terminus.Pos.Len(), (spiral.From+spiral.To)/2, 2*one)
	var quarters [4]bool
	for range spiral.Duration {
		g.send()
		quarters[terminus.Pos.Angle()/fixed.QuarterTurn] = true
	}
	expect(t, "quarters", quarters, [4]bool{true, true, true, true})
	expectNear(t, "its distance at last", terminus.Pos.Len(), spiral.To, 2*one)
}

func TestTheHaloTurnsAndGoesWithTerminus(t *testing.T) {
	g, terminus := newSingleAttackFight(t, "terminus", "death-halo", 1)
	halo := g.attackRow("death-halo")
	g.wait(halo.Windup + 1)
	heading := g.Hazards[0].Heading
	terminus.Pos = at(-600, 0)
	g.send()
	expect(t, "shots", int32(len(g.Hazards)), halo.Count)
	expect(t, "it has turned", g.Hazards[0].Heading != heading, true)
	for _, shot := range g.Hazards {
		expectNear(t, "a shot's distance", shot.Pos.Sub(terminus.Pos).Len(), halo.Reach, one)
	}
}

func TestTerminusKeepsCirclingInHisLastPhase(t *testing.T) {
	g, terminus := newFight(t, "terminus", 1)
	g.Run.Invulnerable, g.KindOf(terminus).Phases[3].Opening = true, data.Ref[data.AttackID]{}
	g.KindOf(terminus).Phases[3].Attacks = nil
	g.damageToPhase(3)
	var quarters [4]bool
	for range 10 * second {
		g.send()
		quarters[terminus.Pos.Angle()/fixed.QuarterTurn] = true
	}
	expect(t, "quarters", quarters, [4]bool{true, true, true, true})
}

func TestFinalConsumeComesOnceAndLeavesTerminusStaggeredAndExposed(t *testing.T) {
	g, terminus := newFight(t, "terminus", 2)
	final, kind := g.attackRow("final-consume"), g.KindOf(terminus)
	kind.AdaptInterval = 0
	g.damageToPhase(3)
	usual := g.hitEnemy(0, "arcane-bolt", terminus, 20*one)
	g.stepUntilAttack(world.EnemyAttacked, "final-consume")
	g.downHero(1) // one survivor is enough
	g.stepUntil(world.BossStaggered)
	place := terminus.Pos
	g.events, g.fight().Cooldowns[0] = nil, 0
	g.wait(final.Recover - 1)
	expect(t, "its place", terminus.Pos, place)
	expect(t, "attacks while it staggers", g.eventCount(world.EnemyWindupStarted), 0)
	expect(t, "damage", g.hitEnemy(0, "arcane-bolt", terminus, 20*one), usual.Mul(one+max(final.RecoveryVulnerability, 100)))
	g.wait(20 * second)
	expect(t, "damage afterwards", g.hitEnemy(0, "arcane-bolt", terminus, 20*one), usual)
	expect(t, "more staggers", g.eventCount(world.BossStaggered), 0)
}
