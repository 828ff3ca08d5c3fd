package game_test

import (
	"testing"

	"altair/game/world"
)

func (g *fixture) move(by world.SeatID, whom int, team uint8) {
	g.send(world.Command{Kind: world.SetTeam, Seat: by, Player: player(whom), Value: team})
}

func TestTeamsBalanceOnJoining(t *testing.T) {
	expect(t, "three players", newGathering(t, "teams", 3).teams(), "010")
	expect(t, "eight", newGathering(t, "teams", 8).teams(), "01010101")
	expect(t, "each for themselves", newGathering(t, "melee", 3).teams(), "012")

	g := newBout(t, "teams", 4)
	g.send(leave(1))
	g.join(player(4))
	expect(t, "a newcomer to a match", g.teams(), "0-011")
}

func TestUnbalancedTeamsFillInTurnAndStillHaveOpponents(t *testing.T) {
	g := newGathering(t, "pairs", 1)
	g.Rules.Modes[g.Settings.Mode].Balanced = false
	g.join(player(1))
	g.join(player(2))
	expect(t, "in the lobby", g.teams(), "001")
	g.send(leave(2))
	g.start()
	expect(t, "in the match", g.teams(), "01")
}

func TestOnlyTheLeaderMovesPeopleAndOnlyBetweenMatches(t *testing.T) {
	g := newGathering(t, "teams", 4)
	g.move(1, 1, 0)
	g.move(0, 1, 2)
	expect(t, "after a guest's word, and a team that does not exist", g.teams(), "0101")
	g.move(0, 1, 0)
	g.start()
	g.move(0, 1, 1)
	expect(t, "teams", g.teams(), "0001")
}

func TestAMoveToAFullTeamIsASwap(t *testing.T) {
	g := newGathering(t, "teams", 8)
	g.move(0, 0, 1)
	expect(t, "teams", g.teams(), "11010100")
}

func TestBotsFillTheSmallerTeam(t *testing.T) {
	g := newGathering(t, "teams", 2)
	g.move(0, 1, 0)
	g.Settings.Bots, g.Settings.MaxPlayers = true, 4
	g.start()
	expect(t, "teams", g.teams(), "0011")
}

func TestATeamSurvivesDeathRespawnAndRejoining(t *testing.T) {
	g := newGathering(t, "teams", 4)
	g.move(0, 1, 0) // which balance would undo
	g.start()
	g.kill(3, 1)
	g.until(world.Respawned)
	expect(t, "after a respawn", g.teams(), "0001")
	g.send(leave(1))
	g.join(player(1))
	expect(t, "after a rejoin", g.teams(), "0001")

	g.Run.TimeLimit = 1
	g.send()
	g.send(leave(1))
	g.join(player(1))
	expect(t, "after a rejoin between matches", g.teams(), "0001")
}

func TestAKeptSeatKeepsItsPlaceOnAFullTeam(t *testing.T) {
	g := newBout(t, "pairs", 5)
	g.send(leave(0), leave(4))
	g.join(player(5))
	g.join(player(0))
	g.join(player(4))
	expect(t, "teams", g.teams(), "012301")
}

func TestARejoinNeverOverfillsATeam(t *testing.T) {
	g := newBout(t, "pairs", 5)
	g.Run.TimeLimit = 1
	g.send()
	g.send(leave(4))
	g.move(0, 1, 0)
	g.join(player(4))
	expect(t, "teams", g.teams(), "00231")
}

func TestAnotherGameTypeDealsTheTeamsAgainForTheAbsentToo(t *testing.T) {
	g := newBout(t, "melee", 4)
	g.Run.TimeLimit = 1
	g.send()
	g.send(leave(3))
	g.chooseType("teams")
	g.join(player(3))
	expect(t, "two teams", g.teams(), "0101")
	g.chooseType("patrols")
	expect(t, "together", g.teams(), "0000")
}
