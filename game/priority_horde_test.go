package game_test

import (
	"slices"
	"testing"

	"altair/game"
	"altair/game/world"
)

func TestPriorityFourPlayerBossFightAtTwentyMinutesWithTheMostEnemies(t *testing.T) {
	m := newBotRun(4, 20*minute)
	w := m.World
	w.Run.Invulnerable = true
	for !w.Run.BossFights[0].IsActive() {
		m.FillHorde(550)
		m.Step()
	}
	for phase, phaseRow := range w.Rules.Enemies[w.Run.BossFights[0].Kind].Phases {
		terminus := w.Enemy(w.Run.BossFights[0].Boss)
		terminus.HP = terminus.MaxHP.Mul(phaseRow.HPThreshold - 5)
		m.FillHorde(550)
		start, frames := w.Clone(), make([]world.Frame, 4*second)
		for i := range frames {
			frames[i] = *m.NextFrame()
			frames[i].Commands = slices.Clone(frames[i].Commands)
			game.Step(w, &frames[i])
			if len(w.Enemies) >= world.MaxEnemies || len(w.Shots) >= w.PartyCapacity() ||
				len(w.Hazards) >= w.PartyCapacity() || len(w.Pickups) >= world.MaxPickups {
				t.Fatalf("full with %d enemies, %d shots, %d hazards and %d pickups", len(w.Enemies), len(w.Shots), len(w.Hazards),
					len(w.Pickups))
			}
		}
		expect(t, "the phase has come", int(w.Run.BossFights[0].Phase) >= phase, true)
		expect(t, "allocations", testing.AllocsPerRun(1, func() {
			w.CopyFrom(start)
			for i := range frames {
				game.Step(w, &frames[i])
			}
		}), 0)
		if !w.Run.BossFights[0].IsActive() {
			break
		}
	}
	expect(t, "the most enemies", w.Run.PeakEnemies, 550)
}

func TestPriorityAPlayerDisconnectsDuringABossesChangeOfPhase(t *testing.T) {
	for _, key := range []string{"hollow-king", "crimson-countess", "malachar", "terminus"} {
		g, e := newFight(t, key, 4)
		g.Run.Invulnerable = true
		g.stepUntil(world.EnemyWindupStarted)
		expect(t, "its target is the host", e.Target, 0)
		share := g.KindOf(e).Phases[1].HPThreshold - 5
		e.HP = e.MaxHP.Mul(share)

		// The successor has only a snapshot from the tick before.
		successor := &fixture{World: must(world.Restore(g.Rules, g.Snapshot())), t: t}
		for _, side := range []*fixture{g, successor} {
			side.send(leave(0), world.Command{Kind: world.TakeOver, Machine: player(1).Key})
			expect(t, "its target has left", side.Enemy(e.ID).Target == 0, false)
			side.wait(15 * second)
		}
		expect(t, key+": the difference", g.Diff(&successor.State), "")
		expect(t, key+": changes of phase", [2]int{g.eventCount(world.BossPhaseChanged), int(g.fight().Phase)}, [2]int{1, 1})
		expect(t, key+": max HP, for three", e.MaxHP, g.KindOf(e).HP.Mul(2600))
		expectNear(t, key+": the share left", e.HP.Div(e.MaxHP), share, 2)
	}
}

func TestPriorityRevivalDuringConsume(t *testing.T) {
	for _, attack := range []string{"consume", "final-consume"} {
		for _, flees := range []bool{false, true} {
			g, _ := newSingleAttackFight(t, "terminus", attack, 2)
			g.Heroes[0].Pos, g.Heroes[1].Pos = at(775, 0), at(700, 0)
			g.downHero(1)
			g.stepUntilAttack(world.EnemyAttacked, attack)
			if flees {
				g.walk(0, 1, 0)
			}
			g.wait(3*second - g.attackRow(attack).Windup - 1)
			expect(t, attack+" has moved the body", g.Heroes[1].Pos.X < 600*one, true)
			expect(t, "revived after 3 s", g.Heroes[1].Alive(), !flees)
			expect(t, "the channel left running", g.Heroes[1].RescueProgress, 0)
		}
	}
}
