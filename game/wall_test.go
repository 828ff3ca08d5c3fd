package game_test

import (
	"math/rand/v2"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// randomSpeed ranges from walking speed to the maximum that the rules allow. Slow and fast are equally likely.
func randomSpeed(rng *rand.Rand) fixed.Num {
	return min(fixed.FromInt(300+rng.Int32N(300))<<rng.IntN(9), data.MaxValue)
}

// runTrials starts each trial from a copy of the same world.
func (g *fixture) runTrials(count int, play func(rng *rand.Rand)) {
	rng, start := rand.New(rand.NewPCG(1, 2)), g.Clone()
	for range count {
		play(rng)
		if g.t.Failed() {
			g.t.FailNow()
		}
		g.CopyFrom(start)
		g.events = nil
	}
}

// newQuietYard has a wave that never comes and never ends.
func newQuietYard(t *testing.T) *fixture {
	t.Helper()
	g := newMatch(t, "patrols", 1)
	g.Mode().Waves.SpawnInterval = fixed.Hour
	return g
}

func TestNoAimedWeaponPassesThroughAWallAtAnySpeed(t *testing.T) {
	g := newMatch(t, "teams", 2)
	g.runTrials(200, func(rng *rand.Rand) {
		aimedWeapon, hop := g.giveAimedWeapon(0, []string{"dart", "cannon", "blade",
			"bomb"}[rng.IntN(4)]), &g.Rules.AimedWeapons[g.Mode().Loadout.AimedWeapons[data.DashSlot].ID]
		aimedWeapon.Speed, hop.Speed, aimedWeapon.Reach = randomSpeed(rng), randomSpeed(rng), min(aimedWeapon.Reach, 200*one)
		g.placeHero(0, -38-rng.Int32N(100), -100-rng.Int32N(60))
		g.placeHero(1, 38, -100-rng.Int32N(60))
		g.press(0, shoot|dash, 100, -rng.Int32N(60))
		g.wait(second + 1)
		expect(t, "damage behind the wall from "+aimedWeapon.Key, g.heroMissingHP(1), 0)
		expect(t, "the dasher is on its own side", g.Heroes[0].Pos.X < 0, true)
	})
}

func TestNoShotPassesThroughATargetAtAnySpeed(t *testing.T) {
	g := newMatch(t, "melee", 3)
	g.runTrials(200, func(rng *rand.Rand) {
		aimedWeapon := g.giveAimedWeapon(0, []string{"dart", "cannon", "bomb"}[rng.IntN(3)])
		aimedWeapon.Speed, aimedWeapon.BlastRadius = randomSpeed(rng), min(aimedWeapon.BlastRadius, 20*one)
		g.placeHero(1, -340+rng.Int32N(150), rng.Int32N(31)-15)
		g.placeHero(2, -100, 0)
		g.press(0, shoot, 1, 0)
		g.wait(second + 1)
		expect(t, "the first and not the second is hurt by "+aimedWeapon.Key, g.heroMissingHP(1) > 0 && g.heroMissingHP(2) == 0, true)
	})
}

func TestTwoWhoDashAtEachOtherMeetAtAnySpeed(t *testing.T) {
	g := newMatch(t, "teams", 2)
	g.runTrials(200, func(rng *rand.Rand) {
		g.Rules.AimedWeapons[g.Mode().Loadout.AimedWeapons[data.DashSlot].ID].Speed = randomSpeed(rng)
		g.placeHero(1, -360+rng.Int32N(200), rng.Int32N(31)-15)
		g.inputs[1] = world.Input{Buttons: dash | world.Aiming, Aim: world.DirectionOf(at(-1, 0))}
		g.press(0, dash, 1, 0)
		g.wait(second)
		expect(t, "they keep their order", g.Heroes[0].Pos.X < g.Heroes[1].Pos.X, true)
	})
}

func TestNoClassWeaponReachesThroughAWall(t *testing.T) {
	g := newQuietYard(t)
	g.Run.Invulnerable = true
	g.placeHero(0, -40, -150)
	for _, autoWeapon := range g.Rules.AutoWeapons {
		g.runTrials(1, func(rng *rand.Rand) {
			row := g.giveAutoWeapon(autoWeapon.Key)
			row.Cooldown, row.Speed = min(row.Cooldown, second/4), max(row.Speed, randomSpeed(rng))
			g.dummy(-80, -150) // so that it has a target
			hidden := g.dummy(38, -150)
			g.wait(second)
			expect(t, "what "+autoWeapon.Key+" did behind the wall",
				[2]bool{missingHP(hidden) > 0, hidden.Statuses().Get(data.Marked).Remaining+hidden.Statuses().Get(data.Slowed).Remaining+hidden.Statuses().Get(data.Stunned).Remaining > 0}, [2]bool{})
			expect(t, "its hero is on its own side", g.Heroes[0].Pos.X < 0, true)
		})
	}
}

func TestNoClassMissilePassesThroughATargetAtAnySpeed(t *testing.T) {
	g := newQuietYard(t)
	g.runTrials(100, func(rng *rand.Rand) {
		row := g.giveAutoWeapon("iron-shortbow")
		row.Speed, row.Count, row.Reach, row.TriggerRange = randomSpeed(rng), 1, 2000*one, 0
		e := g.dummy(-340+rng.Int32N(200), 0)
		g.Heroes[0].Facing = 0
		g.fireOnce(second)
		expect(t, "it is hit", missingHP(e) > 0, true)
	})
}

func TestNoEnemyAttackReachesThroughAWall(t *testing.T) {
	g := newQuietYard(t)
	g.placeHero(0, -38, -150)
	for id := range data.AttackID(len(g.Rules.Attacks)) {
		g.runTrials(2, func(rng *rand.Rand) {
			attack := &g.Rules.Attacks[id]
			attack.Speed, attack.Range, attack.Windup = max(attack.Speed, randomSpeed(rng)), 0, 1
			attack.Reach, attack.Radius = min(attack.Reach, 200*one), min(attack.Radius, 200*one) // too short to reach around the wall
			enemy.BeginAttack(g.World, g.dummy(38, -150), id)
			g.wait(second / 2)
			expect(t, "damage from "+attack.Key, g.heroMissingHP(0), 0)
			expect(t, "where it left the hero", g.Heroes[0].Pos, at(-38, -150))
			for i := range g.Enemies {
				expect(t, "all that "+attack.Key+" moved or summoned is behind the wall", g.Enemies[i].Pos.X > 0, true)
			}
		})
	}
}

func TestNoEnemyShotOrDashPassesThroughAHeroAtAnySpeed(t *testing.T) {
	g := newQuietYard(t)
	attack := &g.Rules.Attacks[0]
	g.runTrials(100, func(rng *rand.Rand) {
		*attack = data.Attack{Behaviour: data.Shoot, Windup: 1, Count: 1, Reach: 400 * one, Radius: 6 * one, Speed: randomSpeed(rng)}
		attack.Damage = 10 * one
		if rng.IntN(2) == 0 {
			attack.Behaviour, attack.Count = data.Dash, 0
		}
		g.placeHero(0, -300+rng.Int32N(100), 0)
		enemy.BeginAttack(g.World, g.dummy(-60, 0), 0)
		g.wait(second)
		expect(t, "it is hurt", g.heroMissingHP(0) > 0, true)
	})
}

func TestNoPickupFliesThroughAWall(t *testing.T) {
	g := newQuietYard(t)
	g.placeHero(0, -38, 0)
	g.setStats(0, func(s *data.Stats) { s.PickupRange = 300 * one })
	g.dropPickup(data.Coin, 0, 38, 0)
	g.dropPickup(data.Coin, 0, -138, 0)
	g.wait(second)
	expect(t, "coins taken", g.eventCount(world.CoinTaken), 1)
}

func TestAPatrolChasesWhomItSeesAttacksAndResumesItsRoute(t *testing.T) {
	g := newQuietYard(t)
	g.placeHero(0, -38, -150)
	e := g.spawn("shambler", 60, -150)
	g.send()
	expect(t, "it is alert to a hero behind the wall", e.AlertTimer > 0, false)
	g.placeHero(0, 200, -150)
	g.stepUntil(world.HeroHurt)

	g.placeHero(0, -400, -150)
	g.wait(fixed.Ticks(world.AlertDuration) + 1)
	expect(t, "it is alert to a hero long gone", e.AlertTimer > 0, false)
	g.Mode().Waves.SightRange, g.Run.Invulnerable = 0, true
	e.Speed = 4 * one
	for dummy := e.PatrolPoint; e.PatrolPoint == dummy; g.send() {
		if g.Run.Clock > minute {
			t.Fatal("it reached no post of its patrol")
		}
	}
}

func TestEnemiesFindTheWayRoundAWallAndDoNotStack(t *testing.T) {
	g := newMatch(t, "siege", 1)
	g.Mode().Waves.SpawnInterval, g.Mode().Waves.SightRange, g.Run.CrystalHP, g.Run.Invulnerable = fixed.Hour, 0, data.MaxValue, true
	for range 8 {
		g.spawn("shambler", -100, -150)
	}
	g.stepUntil(world.CrystalHurt)
	g.wait(5 * second)
	for i := range g.Enemies {
		for j := range i {
			expect(t, "two stand on each other", g.Enemies[i].Pos.IsWithin(g.Enemies[j].Pos, g.KindOf(&g.Enemies[i]).Radius), false)
		}
	}
}
