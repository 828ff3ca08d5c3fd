package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/world"
)

func TestGulletsTongueDragsInEachPlayerAndThenSheBites(t *testing.T) {
	g, toad := newFight(t, "grandmother-gullet", 3)
	toad.Speed = 0
	g.surround(toad, 300)
	g.stepUntilAttack(world.EnemyAttacked, "gullet-tongue")
	g.wait(g.attackRow("gullet-tongue").Duration)
	for id := range g.LivingSeats().All() {
		expectBetween(t, "the distance", distance(toad.Pos, g.Heroes[id].Pos), 0, g.attackRow("gullet-gulp").Range.Floor())
	}
	g.stepUntilAttack(world.EnemyAttacked, "gullet-gulp")
}

func TestGulletCallsFrogsForEachPlayer(t *testing.T) {
	g, _ := newFight(t, "grandmother-gullet", 2)
	g.stepUntilAttack(world.EnemyAttacked, "gullet-brood")
	expect(t, "frogs", int32(len(g.enemiesOf("dart-frog"))), 2*max(g.attackRow("gullet-brood").Party.Count, 1))
}

func TestInHerSecondPhaseGulletHopsAtEachPlayerInTurn(t *testing.T) {
	g, toad := newFight(t, "grandmother-gullet", 2)
	g.damageToPhase(1)
	toad.Speed = 0
	first := g.nextAttackTargets("gullet-hop")
	expect(t, "the targets of two hops", first|g.nextAttackTargets("gullet-hop"), g.LivingSeats())
	g.stepUntilAttack(world.EnemyAttacked, "frogspawn")
}

func TestGulletFlopsOnTheFarthestPlayerAndIsThenStuck(t *testing.T) {
	g, toad := newFight(t, "grandmother-gullet", 2)
	g.damageToPhase(1)
	usual := g.hitEnemy(0, "broad-sword", toad, 100*one)
	g.Heroes[1].Pos, g.fight().Cooldowns[2] = at(400, 0), 0
	g.stepUntil(world.BossStaggered)
	g.send()
	expect(t, "damage to the near and the far", [2]bool{g.heroMissingHP(0) > 0, g.heroMissingHP(1) > 0}, [2]bool{false, true})
	expect(t, "she takes more", g.hitEnemy(0, "broad-sword", toad, 100*one) > usual, true)
}

func TestATidalWaveHitsOnceExceptInItsGap(t *testing.T) {
	g, _ := newSingleAttackFight(t, "lantern-below", "tidal-wave", 2)
	wave := g.attackRow("tidal-wave")
	g.stepUntilAttack(world.EnemyWindupStarted, "tidal-wave")
	shots := g.hazardsOf("tidal-wave")
	g.Heroes[0].Pos.Y = shots[0].Pos.Y + wave.Radius // between two shots
	for i := 1; i < len(shots); i++ {
		if above, below := shots[i-1].Pos.Y, shots[i].Pos.Y; below-above > 2*wave.Radius {
			g.Heroes[1].Pos.Y = (above + below) / 2
		}
	}
	g.wait(wave.Windup + wave.TravelTime())
	expect(t, "damage in the wave and in the gap", [2]fixed.Num{g.heroMissingHP(0), g.heroMissingHP(1)}, [2]fixed.Num{wave.Damage, 0})
}

func TestATidalWavesGapIsInsideTheFenceWhereverTheTargetStands(t *testing.T) {
	for _, y := range []int32{-2000, -100, 0, 100, 2000} {
		g := newDurableRun(t, 1)
		g.summonFencedLantern()
		g.Heroes[0].Pos = g.NearestReachablePos(at(0, y))
		g.stepUntilAttack(world.EnemyWindupStarted, "tidal-wave")
		shots, area, gaps := g.hazardsOf("tidal-wave"), g.Run.Fence.Area, 0
		for i := 1; i < len(shots); i++ {
			above, below := shots[i-1].Pos.Y+shots[i].Radius, shots[i].Pos.Y-shots[i].Radius
			gaps += int(world.BoolToByte(below > above && above >= area.Min.Corner().Y && below <= area.Max.Corner().Y))
		}
		expect(t, "gaps inside the fence", gaps, 1)
		expect(t, "it spans the fence", shots[0].Pos.Y < area.Min.Corner().Y && shots[len(shots)-1].Pos.Y > area.Max.Corner().Y, true)
	}
}

func (g *fixture) summonFencedLantern() {
	planned := g.unfencedBoss("lantern-below")
	planned.IsLast = true
	boss.Spawn(g.World, planned, &g.Heroes[0])
}

func TestTheLanternSendsFalseLightsAfterEachPlayer(t *testing.T) {
	g, _ := newFight(t, "lantern-below", 3)
	g.stepUntilAttack(world.EnemyAttacked, "false-lights")
	var targets world.SeatSet
	for _, light := range g.enemiesOf("false-light") {
		targets |= light.Target.AsSet()
	}
	expect(t, "targets", targets, g.LivingSeats())
}

func TestInItsSecondPhaseTheLanternCanBeHurtOnlyAfterABreach(t *testing.T) {
	g, lantern := newFight(t, "lantern-below", 1)
	usual := g.hitEnemy(0, "broad-sword", lantern, 100*one)
	g.damageToPhase(1)
	g.stepUntilAttack(world.EnemyAttacked, "geysers")
	expect(t, "damage under water", g.hitEnemy(0, "broad-sword", lantern, 100*one), 0)
	g.stepUntil(world.BossStaggered)
	expect(t, "it takes more when stranded", g.hitEnemy(0, "broad-sword", lantern, 100*one) > usual, true)
	g.wait(g.attackRow("lantern-breach").Recover + 2)
	expect(t, "damage once it has dived", g.hitEnemy(0, "broad-sword", lantern, 100*one), 0)
}

func TestInItsLastPhaseTheLanternSurfacesToFishInTheDark(t *testing.T) {
	g, lantern := newFight(t, "lantern-below", 2)
	g.damageToPhase(1)
	g.send()
	expect(t, "it is dark", g.damageToPhase(2).Dark, true)
	expect(t, "it can be hurt", g.hitEnemy(0, "broad-sword", lantern, 100*one) > 0, true)
	expect(t, "the lines' targets", g.nextAttackTargets("lantern-lines"), g.LivingSeats())
	g.stepUntilAttack(world.EnemyAttacked, "lantern-beams")
	beams, heading := g.attackRow("lantern-beams"), g.hazardsOf("lantern-beams")[0].Heading
	g.wait(second / 2)
	expect(t, "beams", int32(len(g.hazardsOf("lantern-beams"))), beams.Count+2*max(beams.Party.Count, 1))
	expect(t, "they turn", g.hazardsOf("lantern-beams")[0].Heading != heading, true)
	g.stepUntilAttack(world.EnemyWindupStarted, "spring-tide")
}
