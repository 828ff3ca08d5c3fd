package game_test

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

func (g *fixture) expectEnd(outcome world.Outcome, winners world.SeatSet) {
	g.t.Helper()
	expect(g.t, "outcome", g.Run.Outcome, outcome)
	expect(g.t, "winners", g.Run.Winners, winners)
}

func TestNothingScoresInTheWarmUpEvenForOneWhoIsAwayAtItsEnd(t *testing.T) {
	g := newMatch(t, "teams", 3, func(s *world.Settings) { s.WarmUp, s.ScoreLimit = 2*second, 10 })
	g.killHero(2, 1)
	expect(t, "scores", g.Run.Scores, [data.MaxSeats]int32{})
	g.shootHero(0, 2)
	g.send(leave(2))
	g.stepUntil(world.WarmUpEnded)
	g.join(player(2))
	expect(t, "kills and deaths", [3]int32{g.Run.Kills, g.Heroes[2].RunStats.Kills, g.Heroes[1].RunStats.Downs}, [3]int32{})
	expect(t, "damage", g.heroMissingHP(2), 0)
	expect(t, "time in play", g.Run.TimeSinceWarmUp(), 1)
}

func TestTheScoreLimitEndsAMatchAndTheNightKeepsItsWinner(t *testing.T) {
	g := newMatch(t, "teams", 4, func(s *world.Settings) { s.ScoreLimit = 20 })
	g.killHero(1, 0)
	g.expectEnd(world.InProgress, 0)
	g.killHero(3, 2)
	g.expectEnd(world.Finished, 0b1010)
	expect(t, "the night's winners", g.Results[0].Winners, 0b1010)
	g.moveToTeam(0, 1, 0)
	team, won := g.WinningTeam()
	expect(t, "the second team won, whoever is moved later", won && team == 1, true)
}

func TestAtTheTimeLimitTheBestScoreWinsAndEqualOnesTie(t *testing.T) {
	for scores, winners := range map[[data.MaxSeats]int32]world.SeatSet{
		{1, 3, 2}: 0b010, {3, 3, 2}: 0, {2, 2, 3}: 0b100, {-1, -2, -3}: 0b001, {}: 0,
	} {
		g := newMatch(t, "melee", 3, func(s *world.Settings) { s.WarmUp, s.TimeLimit = second, 2*second })
		g.Run.Scores = scores
		g.stepUntil(world.RunEnded)
		g.expectEnd(world.Finished, winners)
		expect(t, "the clock", g.Run.Clock, 3*second)
	}
}

func TestATeamWhoseRivalsHaveLeftWaitsAWhileAndWins(t *testing.T) {
	g := newMatch(t, "teams", 3)
	g.Run.Scores[1] = 50
	for range 2 {
		g.join(player(1))
		g.send(leave(1))
		g.wait(g.Rules.Duel.ForfeitAfter - second)
		g.expectEnd(world.InProgress, 0)
	}
	g.wait(second)
	g.expectEnd(world.Finished, 0b101)
}

func TestWithNoRespawnsTheLastTeamStandingWins(t *testing.T) {
	g := newMatch(t, "teams", 3, respawning(data.RespawnOnRescue))
	g.killHero(1, 0)
	g.expectEnd(world.InProgress, 0)
	g.killHero(1, 2)
	g.expectEnd(world.Finished, 0b010)
}

// clearWave kills each enemy as it spawns.
func (g *fixture) clearWave() {
	for cleared := g.eventCount(world.WaveCleared); g.eventCount(world.WaveCleared) == cleared && g.InRun(); g.send() {
		for i := range g.Enemies {
			g.Enemies[i].Action = world.Gone
		}
	}
}

func TestADeadPlayerRespawnsWithTheNextWaveAndClearingTheLastWaveWins(t *testing.T) {
	g := newMatch(t, "patrols", 2)
	g.downHero(1)
	g.wait(5 * second)
	g.clearWave()
	expect(t, "the living in the rest", g.LivingSeats(), 0b01)
	expect(t, "the next wave", g.stepUntil(world.WaveStarted).Amount, 2*one)
	expect(t, "the living", g.LivingSeats(), 0b11)
	g.clearWave()
	g.expectEnd(world.Victory, 0b11)
	expect(t, "score", g.Run.Scores[0], 200)
}

func TestAPartyIsWipedOnlyIfEnemiesRemain(t *testing.T) {
	g := newMatch(t, "patrols", 1)
	g.downHero(0)
	g.expectEnd(world.Wiped, 0)

	g = newMatch(t, "patrols", 1)
	g.Run.Wave.RemainingSpawns = 0
	g.downHero(0)
	g.stepUntil(world.Respawned)
	g.expectEnd(world.InProgress, 0)
}

func TestASiegeContinuesAfterAWipeAndIsLostWithTheCrystal(t *testing.T) {
	g := newMatch(t, "siege", 1)
	g.downHero(0)
	g.stepUntil(world.Respawned)
	g.stepUntil(world.RunEnded)
	g.expectEnd(world.Wiped, 0)
	expect(t, "the crystal, and the living", [2]int32{int32(g.Run.CrystalHP), g.LivingSeats().Count()}, [2]int32{0, 1})
}

func TestAnOrbScoresForTheTeamAndComesBack(t *testing.T) {
	g := newMatch(t, "patrols", 1)
	g.Heroes[0].Pos, g.Run.Invulnerable = g.TileMap().PickupSpots[1].Pos, true
	first := g.stepUntil(world.OrbTaken)
	expect(t, "the delay", g.stepUntil(world.OrbTaken).Tick-first.Tick, 3*second)
	expect(t, "score", g.Run.Scores[0], 20)
}
