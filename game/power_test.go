package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestSwordSweepsAnArcAheadAndKnocksBack(t *testing.T) {
	g := newRun(t, 1)
	sword := g.arm("broad-sword")
	ahead, aslant, beside, behind, beyond := g.dummy(60, 0), g.dummy(50, 70), g.dummy(0, -60), g.dummy(-60, 0), g.dummy(130, 0)
	g.wait(second)
	expect(t, "ahead", wounds(ahead), sword.Damage)
	expect(t, "aslant", wounds(aslant), sword.Damage)
	expect(t, "outside the arc", wounds(beside)+wounds(behind)+wounds(beyond), 0)
	expectBetween(t, "knocked back to", ahead.Pos.X.Floor(), 88, 90)
}

func TestSwordHitsOnlyItsNearestTargets(t *testing.T) {
	g := newRun(t, 1, edit("weapons.toml", "[broad-sword]\ntargets = 2"))
	sword := g.arm("broad-sword")
	far, near, middle := g.dummy(100, 0), g.dummy(40, 0), g.dummy(70, 0)
	g.send()
	expect(t, "wounds", [3]fixed.Num{wounds(near), wounds(middle), wounds(far)}, [3]fixed.Num{sword.Damage, sword.Damage, 0})
}

func TestAimTurnsAWeaponFromTheWayOfWalking(t *testing.T) {
	g := newRun(t, 1)
	sword := g.arm("broad-sword")
	ahead, aimedAt := g.dummy(60, 0), g.dummy(-60, 0)
	g.inputs[0] = world.Input{Buttons: world.Moving | world.Aiming, Aim: world.Toward(at(-1, 0))}
	g.send()
	expect(t, "wounds", [2]fixed.Num{wounds(ahead), wounds(aimedAt)}, [2]fixed.Num{0, sword.Damage})
}

func TestStatsScaleDamageAreaAndCooldown(t *testing.T) {
	g := newRun(t, 1)
	sword, stats := g.arm("broad-sword"), &g.Heroes[0].Stats
	stats.Might, stats.Area, stats.AttackSpeed, stats.Cooldown = 3*one, 2*one, 2*one, fixed.Half
	far := g.dummy(200, 0)
	g.send()
	expect(t, "wounds", wounds(far), 3*sword.Damage)
	g.wait(sword.Cooldown - 1)
	expect(t, "swings in one base cooldown", g.count(world.PowerFired), 4)
}

func TestBoltHomesOnTheNearestEnemyAndEndsThere(t *testing.T) {
	g := newRun(t, 1)
	bolt := g.arm("arcane-bolt")
	near, far := g.dummy(-200, 0), g.dummy(400, 0)
	g.wait(5)
	near.Pos = at(-150, 150)
	g.wait(bolt.Cooldown - 5)
	expect(t, "the nearest, though it sidestepped", wounds(near), bolt.Damage)
	expect(t, "the other", wounds(far), 0)
	expect(t, "bolts in flight", len(g.Shots), 0)
}

func TestArrowPiercesOneEnemyAndMoreWithPierce(t *testing.T) {
	for pierce := range int32(2) {
		g := newRun(t, 1)
		bow := g.arm("iron-shortbow")
		g.Heroes[0].Stats.Pierce = fixed.Whole(pierce)
		first, next, third := g.dummy(100, 0), g.dummy(200, 0), g.dummy(300, 0)
		g.wait(bow.Cooldown)
		expect(t, "wounds", [3]fixed.Num{wounds(first), wounds(next), wounds(third)}, [3]fixed.Num{bow.Damage, bow.Damage, bow.Damage.Ratio(pierce, 1)})
	}
}

func TestHolyWaterStaysWhereItFellAndPulses(t *testing.T) {
	g := newRun(t, 1)
	water := g.arm("holy-water")
	inside, outside := g.dummy(-60, 0), g.dummy(150, 60)
	g.walk(0, 1, 0)
	g.wait(water.Cooldown)
	expect(t, "inside", wounds(inside), water.Damage*fixed.Num(water.Duration/water.Pulse))
	expect(t, "on the hero's way", wounds(outside), 0)
}

func TestLightningStrikesAtRandomWithinReach(t *testing.T) {
	g := newRun(t, 1)
	ring := g.arm("lightning-ring")
	near, far, beyond := g.dummy(60, 0), g.dummy(-240, 0), g.dummy(0, 300)
	g.wait(20 * ring.Cooldown)
	expect(t, "all strikes", wounds(near)+wounds(far), 20*ring.Damage)
	expectBetween(t, "on the farther", wounds(far), 4*ring.Damage, 16*ring.Damage)
	expect(t, "beyond reach", wounds(beyond), 0)
}

func TestOrbsCircleTheHeroAndHitOnceInPassing(t *testing.T) {
	g := newRun(t, 1)
	orbs := g.arm("runic-orbs")
	onPath, inside := g.dummy(0, 80), g.dummy(-40, 0)
	g.wait(second)
	expect(t, "on their path", wounds(onPath), orbs.Damage)
	expect(t, "inside it", wounds(inside), 0)
	g.walk(0, -1, 0)
	g.wait(second)
	expect(t, "orbs", len(g.Shots), 2)
	expect(t, "from the hero", distance(g.Shots[0].Pos, g.Heroes[0].Pos), 80)
	expect(t, "from each other", distance(g.Shots[0].Pos, g.Shots[1].Pos), 160)
}

func TestNoWeaponHurtsATeammate(t *testing.T) {
	for _, key := range []string{"broad-sword", "arcane-bolt", "iron-shortbow", "holy-water", "lightning-ring", "runic-orbs"} {
		g := newRun(t, 2)
		g.arm(key)
		g.Heroes[1].Pos = at(60, 0)
		e := g.dummy(70, 24)
		g.wait(second)
		expect(t, key+" hurt the enemy beside them", wounds(e) > 0, true)
		expect(t, key+" hurt them", g.harm(1), 0)
	}
}

func TestShieldWallAbsorbsThirtyAndTenMoreEachTenLevels(t *testing.T) {
	g := newRun(t, 1, steadyDamage)
	g.arm("shield-wall")
	g.Heroes[0].Level = 21
	g.dummy(0, 0)
	for range 9 {
		g.until(world.HeroHurt)
	}
	expect(t, "harm from nine hits of 6", g.harm(0), 4*one)
}

func TestRallyCryWoundsStunsAndHastens(t *testing.T) {
	g := newRun(t, 1)
	g.arm("rally-cry")
	g.dummy(0, 80)
	e, beyond, speed := g.dummy(240, 0), g.dummy(-300, 0), g.Heroes[0].Speed()
	g.send()
	e.Speed = one
	g.wait(3*second/2 - 1)
	expect(t, "wounds", [2]fixed.Num{wounds(e), wounds(beyond)}, [2]fixed.Num{50 * one, 0})
	expect(t, "stunned", e.Pos, at(240, 0))
	expect(t, "own speed", g.Heroes[0].Speed(), speed.Mul(1150))
	g.wait(4 * second)
	expect(t, "own speed after 5 s", g.Heroes[0].Speed(), speed)
}

func TestManaSurgeDoublesThreeAttacksAndWidensThem(t *testing.T) {
	g := newRun(t, 1, edit("weapons.toml", "[broad-sword]\nknockback = 0"))
	g.arm("mana-surge")
	near, far := g.dummy(60, 0), g.dummy(150, 0)
	g.send()
	sword := g.arm("broad-sword")
	g.wait(4 * sword.Cooldown)
	expect(t, "within reach", wounds(near), (2+2+2+1)*sword.Damage)
	expect(t, "within half as much again", wounds(far), (2+2+2)*sword.Damage)
}

func TestArcaneNovaSpreadsHitsOnceAndSlows(t *testing.T) {
	g := newRun(t, 1)
	g.arm("arcane-nova")
	near, far, beyond := g.dummy(100, 0), g.dummy(-390, 0), g.dummy(0, 450)
	g.wait(second / 3)
	expect(t, "the far one, early", wounds(far), 0)
	g.wait(second)
	expect(t, "wounds", [3]fixed.Num{wounds(near), wounds(far), wounds(beyond)}, [3]fixed.Num{80 * one, 80 * one, 0})
	far.Speed = one
	g.wait(100)
	expect(t, "100 steps, slowed", distance(far.Pos, at(-390, 0)), 70)
}

func TestEvasionRollDashesClearUnharmed(t *testing.T) {
	g := newRun(t, 1)
	g.arm("evasion-roll")
	e := g.dummy(100, 0)
	g.wait(second)
	expect(t, "with nothing near", g.Heroes[0].Pos, at(0, 0))
	e.Pos = at(20, 0)
	g.wait(second)
	expect(t, "rolled to", g.Heroes[0].Pos, at(-150, 0))
	expect(t, "harm", g.harm(0), 0)
}

func TestHuntersMarkMakesTheToughestInViewFrailAndRich(t *testing.T) {
	g := newRun(t, 1)
	g.arm("hunters-mark")
	tough, weak, unseen := g.dummy(100, 20), g.dummy(60, -20), g.dummy(700, 0)
	weak.HP, weak.MaxHP, unseen.HP = 500*one, 500*one, 2000*one
	g.send()
	sword := g.arm("broad-sword")
	g.send()
	expect(t, "wounds", [2]fixed.Num{wounds(tough), wounds(weak)}, [2]fixed.Num{sword.Damage.Mul(1400), sword.Damage})
	g.slay(tough)
	expect(t, "its XP", g.Pickups[0].Value, 3*one)
}

func TestSecondAbilityComesAtLevelTen(t *testing.T) {
	g := newRun(t, 1)
	h := &g.Heroes[0]
	h.Level = 8
	g.levelUp(1)
	expect(t, "at level 9", h.Abilities()[1].Level, 0)
	g.levelUp(1)
	expect(t, "at level 10", g.Rules.Powers[h.Abilities()[1].ID].Key, "rally-cry")
}
