package game_test

import (
	"math/rand/v2"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// anySpeed is from a walk to the most that a file may give, as often slow as fast.
func anySpeed(dice *rand.Rand) fixed.Num {
	return min(fixed.Whole(300+dice.Int32N(300))<<dice.IntN(9), data.MostFigure)
}

// trials plays each from the same world.
func (g *fixture) trials(count int, play func(dice *rand.Rand)) {
	dice, start := rand.New(rand.NewPCG(1, 2)), g.Clone()
	for range count {
		play(dice)
		if g.t.Failed() {
			g.t.FailNow()
		}
		g.CopyFrom(start)
		g.seen = nil
	}
}

// newQuietYard has a wave that never comes and never ends.
func newQuietYard(t *testing.T) *fixture {
	t.Helper()
	g := newBout(t, "patrols", 1)
	g.Mode().Waves.Every = fixed.Hour
	return g
}

func TestNoArmPassesThroughAWallAtAnySpeed(t *testing.T) {
	g := newBout(t, "teams", 2)
	g.trials(200, func(dice *rand.Rand) {
		arm, hop := g.hold(0, []string{"dart", "cannon", "blade", "bomb"}[dice.IntN(4)]), &g.Rules.Arms[g.Mode().Loadout.Arms[data.DashSlot].ID]
		arm.Speed, hop.Speed, arm.Reach = anySpeed(dice), anySpeed(dice), min(arm.Reach, 200*one)
		g.stand(0, -38-dice.Int32N(100), -100-dice.Int32N(60))
		g.stand(1, 38, -100-dice.Int32N(60))
		g.press(0, shoot|dash, 100, -dice.Int32N(60))
		g.wait(second + 1)
		expect(t, "harm behind the wall from "+arm.Key, g.harm(1), 0)
		expect(t, "the dasher is on its own side", g.Heroes[0].Pos.X < 0, true)
	})
}

func TestNoShotPassesThroughATargetAtAnySpeed(t *testing.T) {
	g := newBout(t, "melee", 3)
	g.trials(200, func(dice *rand.Rand) {
		arm := g.hold(0, []string{"dart", "cannon", "bomb"}[dice.IntN(3)])
		arm.Speed, arm.Blast = anySpeed(dice), min(arm.Blast, 20*one)
		g.stand(1, -340+dice.Int32N(150), dice.Int32N(31)-15)
		g.stand(2, -100, 0)
		g.press(0, shoot, 1, 0)
		g.wait(second + 1)
		expect(t, "the first and not the second is hurt by "+arm.Key, g.harm(1) > 0 && g.harm(2) == 0, true)
	})
}

func TestTwoWhoDashAtEachOtherMeetAtAnySpeed(t *testing.T) {
	g := newBout(t, "teams", 2)
	g.trials(200, func(dice *rand.Rand) {
		g.Rules.Arms[g.Mode().Loadout.Arms[data.DashSlot].ID].Speed = anySpeed(dice)
		g.stand(1, -360+dice.Int32N(200), dice.Int32N(31)-15)
		g.inputs[1] = world.Input{Buttons: dash | world.Aiming, Aim: world.Toward(at(-1, 0))}
		g.press(0, dash, 1, 0)
		g.wait(second)
		expect(t, "they keep their order", g.Heroes[0].Pos.X < g.Heroes[1].Pos.X, true)
	})
}

func TestNoClassPowerReachesThroughAWall(t *testing.T) {
	g := newQuietYard(t)
	g.Run.Invulnerable = true
	g.stand(0, -40, -150)
	for _, power := range g.Rules.Powers {
		g.trials(1, func(dice *rand.Rand) {
			row := g.arm(power.Key)
			row.Cooldown, row.Speed = min(row.Cooldown, second/4), max(row.Speed, anySpeed(dice))
			g.dummy(-80, -150) // gives it cause to fire
			hidden := g.dummy(38, -150)
			g.wait(second)
			expect(t, "what "+power.Key+" did behind the wall", [2]bool{wounds(hidden) > 0, hidden.Mark.Left+hidden.SlowFor+hidden.StunFor > 0}, [2]bool{})
			expect(t, "its hero is on its own side", g.Heroes[0].Pos.X < 0, true)
		})
	}
}

func TestNoClassMissilePassesThroughATargetAtAnySpeed(t *testing.T) {
	g := newQuietYard(t)
	g.trials(100, func(dice *rand.Rand) {
		row := g.arm("iron-shortbow")
		row.Speed, row.Count, row.Reach, row.Trigger = anySpeed(dice), 1, 2000*one, 0
		e := g.dummy(-340+dice.Int32N(200), 0)
		g.Heroes[0].Facing = 0
		g.fireOnce(second)
		expect(t, "it is hit", wounds(e) > 0, true)
	})
}

func TestNoEnemyAttackReachesThroughAWall(t *testing.T) {
	g := newQuietYard(t)
	g.stand(0, -38, -150)
	for id := range data.AttackID(len(g.Rules.Attacks)) {
		g.trials(2, func(dice *rand.Rand) {
			attack := &g.Rules.Attacks[id]
			attack.Speed, attack.Range, attack.Windup = max(attack.Speed, anySpeed(dice)), 0, 1
			attack.Reach, attack.Radius = min(attack.Reach, 200*one), min(attack.Radius, 200*one) // short of the way round
			enemy.BeginAttack(g.World, g.dummy(38, -150), id)
			g.wait(second / 2)
			expect(t, "harm from "+attack.Key, g.harm(0), 0)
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
	g.trials(100, func(dice *rand.Rand) {
		*attack = data.Attack{Behaviour: data.Shoot, Windup: 1, Count: 1, Reach: 400 * one, Radius: 6 * one, Speed: anySpeed(dice)}
		attack.Damage = 10 * one
		if dice.IntN(2) == 0 {
			attack.Behaviour, attack.Count = data.Dash, 0
		}
		g.stand(0, -300+dice.Int32N(100), 0)
		enemy.BeginAttack(g.World, g.dummy(-60, 0), 0)
		g.wait(second)
		expect(t, "it is hurt", g.harm(0) > 0, true)
	})
}

func TestNoPickupFliesThroughAWall(t *testing.T) {
	g := newQuietYard(t)
	g.stand(0, -38, 0)
	g.Heroes[0].Stats.PickupRange = 300 * one
	g.drop(world.Coin, 0, 38, 0)
	g.drop(world.Coin, 0, -138, 0)
	g.wait(second)
	expect(t, "coins taken", g.count(world.CoinTaken), 1)
}

func TestAPatrolChasesWhomItSeesAttacksAndGoesBackToItsRound(t *testing.T) {
	g := newQuietYard(t)
	g.stand(0, -38, -150)
	e := g.spawn("shambler", 60, -150)
	g.send()
	expect(t, "it is alert to a hero behind the wall", e.Alert > 0, false)
	g.stand(0, 200, -150)
	g.until(world.HeroHurt)

	g.stand(0, -400, -150)
	g.wait(fixed.Ticks(world.MostAlert) + 1)
	expect(t, "it is alert to a hero long gone", e.Alert > 0, false)
	g.Mode().Waves.Sight, g.Run.Invulnerable = 0, true
	e.Speed = 4 * one
	for post := e.Post; e.Post == post; g.send() {
		if g.Run.Clock > minute {
			t.Fatal("it reached no post of its patrol")
		}
	}
}

func TestEnemiesFindTheWayRoundAWallAndDoNotStack(t *testing.T) {
	g := newBout(t, "siege", 1)
	g.Mode().Waves.Every, g.Mode().Waves.Sight, g.Run.Crystal, g.Run.Invulnerable = fixed.Hour, 0, data.MostFigure, true
	for range 8 {
		g.spawn("shambler", -100, -150)
	}
	g.until(world.CrystalHurt)
	g.wait(5 * second)
	for i := range g.Enemies {
		for j := range i {
			expect(t, "two stand on each other", g.Enemies[i].Pos.Near(g.Enemies[j].Pos, g.KindOf(&g.Enemies[i]).Radius), false)
		}
	}
}
