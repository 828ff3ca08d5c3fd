package game_test

import (
	"testing"

	"altair/game/world"
)

func (g *fixture) moveToTeam(by world.SeatID, whom int, team uint8) {
	g.send(world.Command{Kind: world.SetTeam, Seat: by, Player: player(whom), Value: team})
}

func TestTeamsBalanceOnJoining(t *testing.T) {
	expect(t, "three players", newMatchLobby(t, "teams", 3).teamDigits(), "010")
	expect(t, "eight", newMatchLobby(t, "teams", 8).teamDigits(), "01010101")
	expect(t, "each for themselves", newMatchLobby(t, "melee", 3).teamDigits(), "012")

	g := newMatch(t, "teams", 4)
	g.send(leave(1))
	g.join(player(4))
	expect(t, "a newcomer to a match", g.teamDigits(), "0-011")
}

func TestUnbalancedTeamsFillInTurnAndStillHaveOpponents(t *testing.T) {
	g := newMatchLobby(t, "pairs", 1)
	g.Rules.Modes[g.Settings.Mode].Balanced = false
	g.join(player(1))
	g.join(player(2))
	expect(t, "in the lobby", g.teamDigits(), "001")
	g.send(leave(2))
	g.start()
	expect(t, "in the match", g.teamDigits(), "01")
}

func TestOnlyTheLeaderMovesPeopleAndOnlyBetweenMatches(t *testing.T) {
	g := newMatchLobby(t, "teams", 4)
	g.moveToTeam(1, 1, 0)
	g.moveToTeam(0, 1, 2)
	expect(t, "after a guest's word, and a team that does not exist", g.teamDigits(), "0101")
	g.moveToTeam(0, 1, 0)
	g.start()
	g.moveToTeam(0, 1, 1)
	expect(t, "teams", g.teamDigits(), "0001")
}

func TestAMoveToAFullTeamIsASwap(t *testing.T) {
	g := newMatchLobby(t, "teams", 8)
	g.moveToTeam(0, 0, 1)
	expect(t, "teams", g.teamDigits(), "11010100")
}

func TestBotsFillTheSmallerTeam(t *testing.T) {
	g := newMatchLobby(t, "teams", 2)
	g.moveToTeam(0, 1, 0)
	g.Settings.Bots, g.Settings.MaxPlayers = true, 4
	g.start()
	expect(t, "teams", g.teamDigits(), "0011")
}

func TestATeamSurvivesDeathRespawnAndRejoining(t *testing.T) {
	g := newMatchLobby(t, "teams", 4)
	g.moveToTeam(0, 1, 0) // team balancing would undo this
	g.start()
	g.killHero(3, 1)
	g.stepUntil(world.Respawned)
	expect(t, "after a respawn", g.teamDigits(), "0001")
	g.send(leave(1))
	g.join(player(1))
	expect(t, "after a rejoin", g.teamDigits(), "0001")

	g.Run.TimeLimit = 1
	g.send()
	g.send(leave(1))
	g.join(player(1))
	expect(t, "after a rejoin between matches", g.teamDigits(), "0001")
}

func TestAKeptSeatKeepsItsPlaceOnAFullTeam(t *testing.T) {
	g := newMatch(t, "pairs", 5)
	g.send(leave(0), leave(4))
	g.join(player(5))
	g.join(player(0))
	g.join(player(4))
	expect(t, "teams", g.teamDigits(), "012301")
}

func TestARejoinNeverOverfillsATeam(t *testing.T) {
	g := newMatch(t, "pairs", 5)
	g.Run.TimeLimit = 1
	g.send()
	g.send(leave(4))
	g.moveToTeam(0, 1, 0)
	g.join(player(4))
	expect(t, "teams", g.teamDigits(), "00231")
}

func TestAnotherGameTypeReassignsTeamsIncludingAbsentPlayers(t *testing.T) {
	g := newMatch(t, "melee", 4)
	g.Run.TimeLimit = 1
	g.send()
	g.send(leave(3))
	g.chooseGameType("teams")
	g.join(player(3))
	expect(t, "two teams", g.teamDigits(), "0101")
	g.chooseGameType("patrols")
	expect(t, "together", g.teamDigits(), "0000")
}
