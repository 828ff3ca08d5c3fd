package game_test

import (
	"testing"

	"altair/data"
	"altair/game/history"
	"altair/game/world"
)

var (
	endMatch            = world.Command{Kind: world.EndMatch}
	callRematch         = world.Command{Kind: world.CallRematch}
	startWithoutUnready = world.Command{Kind: world.StartRun, Value: 1}
)

func setReady(id world.SeatID) world.Command {
	return world.Command{Kind: world.SetReady, Seat: id, Value: 1}
}

func TestOnlyTheLeaderEndsAMatchAndEveryoneKeepsTheirCoins(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].Earnings.Collected = 40
	g.send(world.Command{Kind: world.EndMatch, Seat: 1})
	expect(t, "running after a guest's command", g.InRun(), true)
	g.send(endMatch, endMatch)
	expect(t, "outcome", g.Run.Outcome, world.Stopped)
	expect(t, "screens", [2]world.Phase{g.PhaseOf(0), g.PhaseOf(1)}, [2]world.Phase{world.InLobby, world.InLobby})
	expect(t, "results", len(g.Results), 1)
	expect(t, "can be continued", g.Results[0].IsAbandoned(), false)
	expect(t, "coins", g.Results[0].Players[1].Coins, 40)
	run := history.CurrentRun(g.World, world.Key{})
	expect(t, "in the history", string(run.Outcome)+" "+string(run.EndCause), "unfinished ended")
	must(world.Restore(g.Rules, g.Snapshot()))
}

func TestAnEndedMatchHasNoWinnerAndWaitsForNobody(t *testing.T) {
	g := newMatch(t, "teams", 2)
	g.Run.Scores[0] = 3
	g.send(endMatch)
	expect(t, "winners", g.Run.Winners, 0)

	g = newOneHeroAlive(t)
	g.send(timeOut(2))
	expect(t, "waited for", g.WaitingFor, 0b100)
	g.send(endMatch)
	expect(t, "waited for in the lobby", g.WaitingFor, 0)
}

func TestEndingAMatchCannotLoseAClearOrAVictory(t *testing.T) {
	for _, want := range []world.Outcome{world.Cleared, world.Victory} {
		g := newOvertime(t)
		if want == world.Victory {
			g.spawnAndKillBoss("terminus")
			g.send()
		}
		g.send(endMatch)
		expect(t, "outcome", g.Run.Outcome, want)
		expect(t, "clear coins", g.Heroes[1].Earnings.Clear, 100)
		expect(t, "screen", g.PhaseOf(1), world.AtResults)
	}
}

func TestAPlayerLeftBehindIsNotAFKAndDropsInWithTheClassTheyPick(t *testing.T) {
	g := newLobby(t, 3, edit("modes/survival.toml", "spawning = 'none'"))
	g.send(setReady(1), startWithoutUnready)
	expect(t, "heroes", g.SeatsWithHero(), 0b011)
	g.walk(0, 1, 0)
	g.walk(1, 1, 0)
	g.wait(g.Rules.Presence.AFKRemoval + second)
	expect(t, "still seated", g.OccupiedSeats(), 0b111)
	expect(t, "screen", g.PhaseOf(2), world.InLobby)
	g.send(world.Command{Kind: world.SetClass, Seat: 2, Value: 2}, setReady(2))
	expect(t, "screen", g.PhaseOf(2), world.InRun)
	expect(t, "class", g.Heroes[2].Class, 2)
	expect(t, "AFK", g.IsAFK(&g.Heroes[2]), false)
}

func TestAPlayerWhoIsPickingAClassHasAGraceAfterDropInCloses(t *testing.T) {
	for _, isLate := range []bool{false, true} {
		g := newLobby(t, 2)
		g.Settings.DropIn = world.DropInNever
		g.send(startWithoutUnready)
		if g.Run.Clock = g.Rules.Presence.ChoosingGrace - 1; isLate {
			g.Run.Clock++
		}
		g.send(setReady(1))
		expect(t, "watching", g.Heroes[1].State == world.NoHero, isLate)
		expect(t, "screen", g.PhaseOf(1), world.InRun)
	}
}

func TestAMatchStartedWithoutThePlayersOfOneSideStillHasTwo(t *testing.T) {
	for players := 2; players <= data.MaxSeats; players++ {
		for ready := range world.SeatSet(1 << (players - 1)) {
			g := newMatchLobby(t, "teams", players)
			for id := range (ready << 1).All() {
				g.Seats[id].Ready = true
			}
			g.send(startWithoutUnready)
			g.send()
			if !g.InRun() {
				expect(t, "refused with room for a bot", players < data.MaxSeats || ready != 0, false)
				continue
			}
			expect(t, "has opponents", g.SeatsWithHero()&^g.TeamSeats(0) != 0, true)
			expectBetween(t, "team size", g.TeamSeats(0).Count(), 1, 4)
		}
	}
}

func TestACouchStaysAndDropsInWithItsFirstPlayer(t *testing.T) {
	g := newLobby(t, 2)
	g.send(world.Command{Kind: world.AddPlayer, Seat: 1, Player: player(2)}, setReady(2), startWithoutUnready)
	g.send(setReady(2))
	expect(t, "choosing", g.ChoosingSeats(), 0b110)
	g.send(setReady(1))
	expect(t, "heroes", g.SeatsWithHero(), 0b111)
}

func latecomer(n int) world.Player {
	p := player(n)
	p.PicksClass = true
	return p
}

func TestALatecomerPicksAClassButAReturningPlayerGetsTheirHero(t *testing.T) {
	g := newRun(t, 2)
	g.send(leave(1))
	g.join(latecomer(1))
	g.join(latecomer(2))
	g.join(player(3))
	expect(t, "on the map", g.LivingSeats(), 0b1011)
	expect(t, "choosing", g.ChoosingSeats(), 0b0100)

	g.send(leave(0), leave(1), leave(3), world.Command{Kind: world.TakeOver, Machine: player(2).Key})
	expect(t, "the screen after the run", g.PhaseOf(2), world.InLobby)
	expect(t, "choosing after the run", g.ChoosingSeats(), 0)
}

func TestABotThatTheRunNeedsPlaysOnWhileALatecomerPicksAClass(t *testing.T) {
	for _, mode := range []string{"teams", "melee", "survival"} {
		g := newMatch(t, mode, 1, func(s *world.Settings) { s.MaxPlayers, s.Bots = 2, true })
		if mode == "survival" {
			g.Heroes[0].State = world.Dead
		}
		g.join(latecomer(5))
		g.wait(second)
		expect(t, mode+": choosing, and bots", [2]world.SeatSet{g.ChoosingSeats(), g.SubstituteBots()}, [2]world.SeatSet{0b100, 0b010})
		g.send(setReady(2))
		g.wait(g.Rules.Duel.ForfeitAfter + second)
		expect(t, mode+": running", g.InRun(), true)
		expect(t, mode+": heroes", g.PlayingSeats(), 0b101)
	}
}

func TestWithNoSpareSeatALatecomerWhoReplacesTheLastHeroDropsInAtOnce(t *testing.T) {
	g := newMatch(t, "survival", 1, func(s *world.Settings) { s.MaxPlayers, s.Bots = data.MaxSeats, true })
	for id := range (world.AllSeats &^ 0b10).All() {
		g.Heroes[id].State = world.Dead
	}
	g.join(latecomer(20))
	expect(t, "running", g.InRun(), true)
	expect(t, "alive, and no bot", g.LivingSeats()&^g.SubstituteBots(), 0b10)
}

func TestALatecomerPicksAClassWhileTheRunWaitsForALostLink(t *testing.T) {
	g := newRun(t, 1)
	g.Heroes[0].Level = 20
	g.send(timeOut(0))
	g.join(latecomer(1))
	expect(t, "choosing, and waited for", [2]world.SeatSet{g.ChoosingSeats(), g.WaitingFor}, [2]world.SeatSet{0b10, 0b01})
	g.send(setReady(1))
	expect(t, "level", g.Heroes[1].Level, 18)
}

func TestAFullMatchKeepsItsOpponentsAsThoseLeftBehindDropIn(t *testing.T) {
	for players := 2; players <= 5; players++ {
		for first := 1; first < players; first++ {
			g := newMatchLobby(t, "teams", players)
			g.Settings.MaxPlayers = uint8(players)
			g.send(startWithoutUnready)
			hasOpponents := func() bool { return g.PlayingSeats()&^g.TeamSeats(0) != 0 }
			g.join(player(0))
			expect(t, "has opponents after the leader's link is renewed", hasOpponents(), true)
			for i := range players - 1 {
				g.send(setReady(world.SeatID(1 + (first+i)%(players-1))))
				expect(t, "has opponents after a drop-in", hasOpponents(), true)
			}
			expect(t, "bots", g.SubstituteBots(), 0)
			expectBetween(t, "team size", int(g.TeamSeats(0).Count()), players/2, (players+1)/2)
		}
	}
}

func TestALeaderWhoIsPickingAClassCannotRestartTheRun(t *testing.T) {
	g := newRun(t, 1)
	g.join(latecomer(1))
	settings := g.Settings
	settings.Bots = true
	g.send(world.Command{Kind: world.TakeOver, Machine: player(1).Key}, world.Command{Kind: world.StartRun, Seat: 1, Value: 1},
		world.Command{Kind: world.CallRematch, Seat: 1}, world.Command{Kind: world.Configure, Seat: 1, Settings: settings})
	expect(t, "runs", g.RunCount, 1)
	expect(t, "bots", g.Settings.Bots, false)
}

func newEndedRun(t *testing.T, players int) *fixture {
	t.Helper()
	g := newRun(t, players).withHumans()
	g.send(endMatch)
	return g
}

func TestARematchStartsWhenAllAreReadyOrTheTimeIsUp(t *testing.T) {
	g := newEndedRun(t, 1)
	g.send(callRematch)
	expect(t, "runs of a player alone", g.RunCount, 2)

	g = newEndedRun(t, 2)
	g.send(world.Command{Kind: world.CallRematch, Seat: 1})
	expect(t, "called by a guest", g.RematchAt, 0)
	g.send(callRematch)
	g.send(setReady(1))
	expect(t, "heroes once all are ready", g.InRun() && g.SeatsWithHero() == 0b11, true)

	g = newEndedRun(t, 3)
	g.send(callRematch, setReady(1))
	g.wait(g.Rules.Presence.RematchCountdown - 1)
	expect(t, "begun early", g.InRun(), false)
	g.send()
	expect(t, "left behind", g.ChoosingSeats(), 0b100)
}

func TestTheLeaderCancelsARematchOrChangesTheGame(t *testing.T) {
	for _, kind := range []world.CommandKind{world.SetReady, world.Configure} {
		g := newEndedRun(t, 2)
		g.send(callRematch)
		g.send(world.Command{Kind: kind, Settings: g.Settings})
		g.send(setReady(1))
		g.wait(g.Rules.Presence.RematchCountdown)
		expect(t, "runs", g.RunCount, 1)
	}
}

func TestShufflingGivesEvenTeamsWithNewTeammates(t *testing.T) {
	for players := 3; players <= data.MaxSeats; players++ {
		g := newMatchLobby(t, "teams", players)
		for range 20 {
			before := g.TeamSeats(0)
			g.send(world.Command{Kind: world.ShuffleTeams, Seat: 1})
			expect(t, "shuffled by a guest", g.TeamSeats(0), before)
			g.send(world.Command{Kind: world.ShuffleTeams})
			expect(t, "unchanged", g.TeamSeats(0) == before, false)
			expectBetween(t, "team size", int(g.TeamSeats(0).Count()), players/2, (players+1)/2)
		}
	}
}

func TestQuickChatInTheLobbyHasTheSameRateLimit(t *testing.T) {
	g := newLobby(t, 2)
	first := uint8(len(g.Rules.QuickChat.Messages))
	for i := range uint8(5) {
		g.send(world.Command{Kind: world.QuickChat, Seat: 1, Value: first + i})
	}
	expect(t, "messages", g.eventCount(world.Chatted), int(g.Rules.Pings.Limit))
	text, _ := g.Rules.QuickChat.Message(g.Seats[1].Signals.Chat)
	expect(t, "the last", text, "One moment")
}
