package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func (g *fixture) dealt(seat world.SeatID) (total fixed.Num) {
	for _, autoWeapon := range g.Heroes[seat].AutoWeapons {
		total += fixed.Num(autoWeapon.DamageDealt)
	}
	return total
}

func TestTwoDilationFieldsCoverMoreButSlowNoFurther(t *testing.T) {
	g, _, _ := newTwoHeroArena(t, "time-dilation", "time-dilation")
	g.Heroes[1].Pos = at(200, 0)
	inBoth, inOne := g.dummyAtAngle(0, 100*one), g.dummyAtAngle(0, 300*one)
	g.wait(2)
	expect(t, "slowed by", [2]fixed.Num{inBoth.Slow, inOne.Slow}, [2]fixed.Num{700, 700})
}

func TestTwoTrailsStackTheirDamage(t *testing.T) {
	g, trail, _ := newTwoHeroArena(t, "miasma-trail", "miasma-trail")
	trail.Poison, trail.Duration, trail.Targets = 0, minute, 100
	e := g.walkOverDummy()
	g.wait(6 * trail.TickInterval)
	expectBetween(t, "one hero's", g.dealt(0), 5*trail.Damage, 6*trail.Damage)
	expect(t, "both", missingHP(e), 2*g.dealt(0))
}

func TestTwoGarlicsStackFully(t *testing.T) {
	g, garlic, _ := newTwoHeroArena(t, "garlic", "garlic")
	garlic.Knockback = 0
	e := g.dummyAtAngle(0, garlic.Reach/2)
	g.wait(5 * garlic.Cooldown)
	expect(t, "damage", missingHP(e), 2*5*garlic.Damage)
}

// Each orb here is so wide that it never leaves the dummy, and the second begins out of step.
func TestOrbsOfTwoHeroesOrTwoWeaponsHaveSeparateHitCooldowns(t *testing.T) {
	for seat, key := range []string{"eternity-loop", "runic-orbs"} {
		g, orbs, _ := newTwoHeroArena(t, "runic-orbs", "time-dilation")
		other := g.autoWeaponRow(key)
		orbs.Radius, orbs.TickInterval, orbs.Knockback, other.Radius, other.TickInterval = 400*one, second, 0, 400*one, second
		e := g.dummyAtAngle(0, 0)
		g.wait(second / 2)
		g.Heroes[seat].AutoWeapons[1] = world.WeaponState{ID: must(g.Rules.FindAutoWeapon(key)), Level: 1}
		g.wait(5*second - second/2)
		expect(t, key, missingHP(e), 5*orbs.Damage+5*other.Damage)
	}
}

func TestANovaDoesNotDelayAPalisadesHits(t *testing.T) {
	g, nova, army := newTwoHeroArena(t, "arcane-nova", "army-of-darkness")
	nova.Radius, nova.Speed, army.Knockback, army.HP = 400*one, 100*one, 0, 1000*one
	g.dummyAtAngle(0, 0)
	e := g.dummyAtAngle(0, army.Reach)
	g.wait(4 * army.TickInterval)
	expect(t, "hits", [2]int32{g.hitCount("arcane-nova", e), g.hitCount("army-of-darkness", e)}, [2]int32{1, 4})
}

func TestEachNecromancerHasTheirOwnLimitOfEightTenOrTwelve(t *testing.T) {
	for level, limit := range map[int32]int32{14: 8, 15: 10, 24: 10, 25: 12} {
		g, raise, _ := newTwoHeroArena(t, "raise-dead", "raise-dead")
		raise.Share, raise.Damage = one, 0
		g.Heroes[0].Level, g.Heroes[1].Level, g.Heroes[1].Pos = level, level, at(900, 0)
		g.killEnemies(20)
		expect(t, "skeletons", [2]int32{g.shotCount(0, "raise-dead"), g.shotCount(1, "raise-dead")}, [2]int32{limit, limit})
		expect(t, "announced", g.eventCount(world.MinionsRaised), 2)
	}
}

func TestASecondRallyCryOrSlamRefreshesTheStunAndDoesNotAddToIt(t *testing.T) {
	for key, stuns := range map[string]string{"rally-cry": "rally-cry", "savage-slam": "slam-core"} {
		g, _, _ := newTwoHeroArena(t, key, key)
		row := g.autoWeaponRow(stuns)
		row.Knockback, g.Heroes[1].Abilities()[0].Cooldown = 0, row.Stun/2
		e := g.dummyAtAngle(0, clearance)
		var longest, stunned fixed.Ticks
		for range 3 * row.Stun {
			g.send()
			longest, stunned = max(longest, e.Statuses().Get(data.Stunned).Remaining), stunned+min(e.Statuses().Get(data.Stunned).Remaining, 1)
		}
		expect(t, key+", the longest stun", longest, row.Stun)
		expectBetween(t, key+", chained", stunned, row.Stun+row.Stun/4, row.Stun+row.Stun/2)
	}
}

func TestTwoMarksOnOneEnemyRefreshAndOnTwoBothHold(t *testing.T) {
	g, mark, _ := newTwoHeroArena(t, "hunters-mark", "hunters-mark")
	g.Heroes[1].Abilities()[0].Cooldown = second
	e := g.dummyAtAngle(0, 100*one)
	g.wait(second)
	expect(t, "the mark", [2]fixed.Num{e.Vulnerability, g.XPFactor(e)}, [2]fixed.Num{mark.Boost, mark.Extra})
	expect(t, "the mark lasts", e.Statuses().Get(data.Marked).Remaining, mark.Duration)
	g.giveAutoWeaponTo(1, "hunters-mark")
	g.Heroes[1].Pos = at(1000, 0)
	other := g.dummyAtAngle(0, 1100*one)
	g.send()
	expect(t, "both marked", e.Statuses().Get(data.Marked).Remaining > 0 && other.Statuses().Get(data.Marked).Remaining > 0, true)
}

func TestABoneWallBoostsOnlyItsCastersSkeletons(t *testing.T) {
	g, raise, _ := newTwoHeroArena(t, "raise-dead", "raise-dead")
	raise.Share, g.Heroes[1].Pos = one, at(900, 0)
	g.killEnemies(1)
	g.Shots[1].Pos, g.Heroes[1].Pos = at(0, 0), at(0, 0)
	army := g.giveAutoWeaponTo(0, "army-of-darkness")
	g.events = nil
	g.dummyAtAngle(0, clearance)
	g.wait(2 * second)
	var hitCount [2]fixed.Num
	for _, event := range g.events {
		if event.Kind == world.EnemyHit {
			hitCount[event.Seat] = event.Amount
		}
	}
	expect(t, "hits", hitCount, [2]fixed.Num{raise.Damage.Mul(one + max(army.Boost, 100)), raise.Damage})
}

func TestRewindMovesAndHealsOnlyItsCaster(t *testing.T) {
	g := newRun(t, 2, steadyDamage)
	g.giveAutoWeapon("temporal-rewind")
	g.Heroes[1].Pos, g.Heroes[1].HP = at(0, -60), one
	waiting := g.damageAfterWalk()
	expect(t, "the caster's damage", g.heroMissingHP(0), 0)
	expect(t, "the friend", world.RewindPoint{Pos: g.Heroes[1].Pos, HP: g.Heroes[1].HP}, world.RewindPoint{Pos: at(0, -60), HP: one})
	expect(t, "frozen for both", waiting.Statuses().Has(data.Frozen), true)
}

func TestBloodNovaCostsAndHealsOnlyItsCaster(t *testing.T) {
	g, _, _ := newTwoHeroArena(t, "blood-nova", "time-dilation")
	g.Heroes[1].HP = 50 * one
	withMinimalHP(g.dummyAtAngle(0, clearance))
	g.send()
	expect(t, "kills", g.Run.Kills, 1)
	expect(t, "the friend's HP", g.Heroes[1].HP, 50*one)
}
